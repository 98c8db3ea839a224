//! The panel: its state, and when its view is made anew.

mod drawing;
mod faults;
mod layout;
mod pick;
mod replay;
pub(crate) mod script;
mod study;
mod views;
mod widgets;

pub(crate) use drawing::{Drawing, Settings};
pub(crate) use faults::Fault;
pub(crate) use pick::Pick;
pub(crate) use replay::Replay;

use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{Pixel, Reach};
use crate::tools::host::{Aim, Event, Frame, Key};
use faults::Faults;
use std::time::{Duration, Instant};
use study::Study;
use views::{Orbit, Tab, View};

/// About how many objects can be drawn in a second. Before more, the window says that it is busy.
pub(crate) const MAX_QUICK_OBJECTS: usize = 50_000;

/// All that the student can set, by the panel or by a script.
#[derive(Debug, Clone, PartialEq, Default)]
struct Controls {
    open: bool,
    tab: Tab,
    live: bool,
    faults: Faults,
    /// The record that stays lit.
    record: Option<usize>,
    /// How many lines of the call list have run; `None` for all.
    replay: Option<usize>,
    queries: bool,
    true_colors: bool,
    orbit: Orbit,
    /// The names of the object that the panel points at.
    lit: Option<Vec<u32>>,
    requests: Vec<Request>,
}

/// What the student has asked for that only the program can do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Request {
    BruteForce(bool),
    /// Set up a pick that this fault spoils.
    Example(Fault),
    Restore,
}

#[derive(Default)]
pub(crate) struct Inspector {
    controls: Controls,
    last: Option<Pick>,
    /// Whether the last click's pass was too large to record with the panel closed.
    was_too_large: bool,
    /// The pick that the program itself made at the last move of the pointer.
    hover: Option<Pick>,
    /// Counts the picks, so that each one's lists start at the top.
    picks: u64,
    pointer: Option<Pixel>,
    /// Where the button went down, while it is down.
    pressed: Option<Pixel>,
    shown: Option<Shown>,
    /// Whether the window has said that slow work comes next.
    has_warned: bool,
    was_too_slow_for_live: bool,
}

struct Shown {
    pick: Pick,
    made_for: (Tab, Faults, Option<bool>, Reach, f32),
    view: Result<Box<dyn View>, Error>,
}

impl Inspector {
    /// Notes the last pick, or with `None` that there is none.
    pub fn set_last(&mut self, pick: Option<Pick>) {
        self.last = pick;
        self.was_too_large = false;
        self.shown = None;
        self.picks += 1;
        self.controls.record = None;
        self.controls.replay = None;
    }

    pub fn set_too_large(&mut self) {
        self.set_last(None);
        self.was_too_large = true;
    }

    pub fn set_hover(&mut self, pick: Option<Pick>) {
        self.hover = pick;
    }

    /// `key` opens and closes the panel.
    pub fn handle(&mut self, event: &Event, key: Key) {
        let controls = &mut self.controls;
        match *event {
            Event::Move(at) => return self.pointer = Some(at),
            Event::Key(pressed) if pressed == key => controls.open = !controls.open,
            Event::Key(Key::Char('L')) if controls.open => controls.live = !controls.live,
            Event::Press(at) => {
                self.pointer = Some(at);
                self.pressed = Some(at);
            }
            Event::Release(_) | Event::Cancel => self.pressed = None,
            _ => {}
        }
        self.scene_changed();
    }

    /// Live shows the scene as it is now, so its view must be made again.
    pub fn scene_changed(&mut self) {
        if self.is_live() {
            self.shown = None;
        }
    }

    pub fn is_open(&self) -> bool {
        self.controls.open
    }

    /// Whether it shows what is under the pointer, and not the last pick.
    pub fn is_live(&self) -> bool {
        self.controls.live && self.pointer.is_some()
    }

    pub fn follows_pointer(&self) -> bool {
        self.controls.open && self.controls.live
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.controls.requests)
    }

    /// The names of the object to light in the scene.
    pub fn lit(&self) -> Option<&[u32]> {
        self.controls.lit.as_deref().filter(|_| self.controls.open && self.shown.is_some())
    }

    /// The newest pick that the program itself made, of those that may be shown.
    pub fn recorded(&self) -> Option<&Pick> {
        self.hover.as_ref().filter(|_| self.is_live()).or(self.last.as_ref())
    }

    /// Runs the passes that the open view needs. They spoil the back buffer, so this comes
    /// before the frame is drawn.
    pub fn prepare(&mut self, gl: &Gl, drawing: &dyn Drawing, frame: &mut Frame) {
        let settings = drawing.settings();
        let Some(pick) = self.controls.open.then(|| self.pick(&settings, frame)).flatten() else {
            self.shown = None;
            return;
        };
        let tab = self.controls.tab;
        let faults = self.controls.faults.touching(tab, &pick);
        let made_for = (tab, faults, settings.brute_force, settings.reach, frame.text_scale);
        let serves = |old: &Shown| {
            // The ID buffer is of the whole frame, so the pointer can move without a new pass.
            let is_same_frame = old.pick.size == pick.size && pick.recording.is_none();
            old.made_for == made_for && (old.pick == pick || tab == Tab::Ids && is_same_frame)
        };
        let old = self.shown.take().filter(serves);

        let is_slow = old.is_none() && settings.objects * tab.passes() > MAX_QUICK_OBJECTS;
        if is_slow && frame.windowed && !std::mem::replace(&mut self.has_warned, true) {
            frame.busy = Some(format!("Inspecting a pick among {} objects…", settings.objects));
            return;
        }
        self.has_warned = false;

        let began = Instant::now();
        let study = Study::new(gl, drawing, &pick, faults, frame.text_scale);
        let mut view = old.map_or_else(|| study.run(|| tab.view(&study)), |old| old.view);
        if let Ok(behind) = &mut view
            && behind.is_behind(&self.controls)
        {
            view = study.run(|| behind.catch_up(&study, &self.controls)).and(view);
        }
        let was_slow = is_slow || began.elapsed() > Duration::from_secs(1);
        if self.controls.live && frame.windowed {
            self.was_too_slow_for_live = was_slow;
            self.controls.live = !was_slow;
        }
        self.shown = Some(Shown { pick, made_for, view });
    }

    /// The pick to show.
    fn pick(&self, settings: &Settings, frame: &Frame) -> Option<Pick> {
        let (Some(at), true) = (self.pointer, self.controls.live) else {
            return self.last.as_ref()?.fitted_to(frame);
        };
        // What a release would pick: a slip is still a click, where the button went down.
        let drag = frame.rectangle().map(|(from, to)| Aim::Drag(from, to));
        let lasso = frame.outline().map(|corners| Aim::Lasso(corners.into()));
        let aim = drag.or(lasso).unwrap_or(Aim::Click(self.pressed.unwrap_or(at)));
        match &self.hover {
            Some(hover) if hover.aim == aim => hover.fitted_to(frame),
            _ => Some(Pick::new(aim, settings.method?, settings.pick_size, frame)),
        }
    }
}
