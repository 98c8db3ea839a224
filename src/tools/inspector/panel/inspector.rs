//! Keeps the picks that the host hands in, and makes the open view anew when it must.

use super::chosen::Chosen;
use super::controls::{Controls, Tab};
use super::faults::Faults;
use super::inspection::Inspection;
use super::shown::{Shown, ViewSettings};
use super::subject::Subject;
use super::views::{self, Advice, View};
use crate::picking::{Hit, Method};
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::findings::Finding;
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::Pick;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// About how many objects can be drawn in a second. Before more, the window says that it is busy.
pub(crate) const MAX_QUICK_OBJECTS: usize = 50_000;
/// Live turns itself off if a view takes longer than this.
const MAX_LIVE_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Inspector {
    pub controls: Controls,
    /// The picks of the last click.
    pub picks: Vec<Pick>,
    /// The first hit of each of those, for its button.
    pub(super) first_hits: Vec<Option<Hit>>,
    /// The picks of the last move of the pointer.
    pub hover: Vec<Pick>,
    /// The last click, if its pick was not recorded.
    pub unrecorded: Option<Unrecorded>,
    /// What a release of the button would pick now.
    pub pointer: Option<Pointer>,
    /// The frame, if it was recorded since the last event that could change it.
    pub frame: Option<Rc<Recording>>,
    /// What GL refused while the program set itself up.
    pub at_start: Vec<Finding>,
    /// What it refused in a click that made no pick.
    pub in_click: Vec<Finding>,
    /// The size of the program's picture.
    frame_size: [u32; 2],
    /// The pick of the last click, if Hold kept that from the program.
    pub(super) held: Option<Chosen>,
    /// Counts the clicks, so that each one's lists start at the top.
    pub(super) clicks: u64,
    pub(super) shown: Option<Shown>,
    /// The scale of the text that `shown` was made for.
    scale: f32,
    /// How many findings Advice has, which its tab shows whichever view is open.
    pub(super) advice: Option<AdviceCount>,
    /// Whether the window has said that slow work comes next.
    pub(super) has_warned: bool,
    pub(super) was_too_slow_for_live: bool,
}

pub(crate) struct Unrecorded {
    pointer: Pointer,
    /// `None` for the program's method now.
    method: Option<Method>,
}

pub(super) struct AdviceCount {
    pub findings: usize,
    faults: Faults,
}

// What the host tells the inspector.
impl Inspector {
    /// Opens or closes the panel.
    pub fn toggle(&mut self) {
        self.controls.open = !self.controls.open;
        self.advice = None;
        if matches!(self.controls.tab, Tab::Buffer | Tab::Ids) {
            self.controls.has_chosen_tab = false;
        }
    }

    /// Takes the picks of a click, and turns to the one that gave the answer.
    pub fn set_picks(&mut self, picks: Vec<Pick>) {
        self.controls.pick = first_hit(&picks).unwrap_or(picks.len().saturating_sub(1));
        self.first_hits = picks.iter().map(|pick| pick.hits().into_iter().next()).collect();
        self.picks = picks;
        self.unrecorded = None;
        self.held = None;
        self.begin_new_pick();
    }

    pub fn set_unrecorded(&mut self, pointer: Pointer, method: Option<Method>) {
        self.set_picks(Vec::new());
        self.unrecorded = Some(Unrecorded { pointer, method });
    }

    /// Has the last click's pick made anew, as the program would make it now.
    pub fn forget_recording(&mut self) {
        let last = self.held.as_ref().map_or(self.picks.first(), Chosen::pick);
        if let Some(last) = last
            && let Some(pointer) = last.pointer.clone()
        {
            self.set_unrecorded(pointer, last.pass().method());
        }
    }

    /// Whether clicks and drags are to go to `hold`, and not to the program.
    pub fn takes_clicks(&self) -> bool {
        self.controls.open && self.controls.hold
    }

    /// Picks for the panel alone, and keeps that pick.
    pub fn hold(&mut self, subject: &Subject, pointer: &Pointer) {
        self.held = Some(self.at_pointer(subject, pointer));
        self.unrecorded = None;
        self.in_click.clear();
        self.controls.live = false;
        self.begin_new_pick();
    }

    /// Takes the size of the program's picture. A frame of another size is out of date.
    pub fn set_frame_size(&mut self, size: [u32; 2]) {
        if size != self.frame_size {
            self.frame_size = size;
            self.frame = None;
        }
    }

    /// Whether `prepare` will look at the frame.
    pub fn needs_frame(&self) -> bool {
        let is_current = self.shown.as_ref().is_some_and(|shown| shown.made_for == self.settings());
        !is_current || self.advice.is_none() || self.follows_frame()
    }

    /// Takes a frame that was just recorded. It stands in for one that a pick lacks, if the
    /// camera's projection and the viewport are still the pick's.
    pub fn set_frame(&mut self, frame: Rc<Recording>) {
        for pick in &mut self.picks {
            let then = &pick.recording.before;
            let lacks_frame = pick.frame.is_none() && pick.recording.shown().next().is_none();
            let has_same_camera = then.projection == frame.before.projection
                && then.viewport == frame.before.viewport;
            if lacks_frame && has_same_camera {
                pick.frame = Some(Rc::clone(&frame));
                pick.is_frame_later = true;
            }
        }
        self.frame = Some(frame);
        if self.follows_frame() {
            self.shown = None;
        }
    }

    /// Makes up for a click that was not recorded, if the program lends its drawing code.
    pub fn catch_up(&mut self, subject: &Subject) {
        if let Some(again) = &subject.again
            && let Some(Unrecorded { pointer, method }) = self.unrecorded.take()
        {
            let method = method.unwrap_or(again.method);
            let frame = self.frame.clone();
            self.picks.extend(subject.pick_in_scene(&pointer, method, Faults::default(), frame));
        }
    }

    fn begin_new_pick(&mut self) {
        self.controls.record = None;
        self.controls.replay = None;
        self.shown = None;
        self.advice = None;
        self.clicks += 1;
    }

    /// Whether the open view changes with every frame.
    fn follows_frame(&self) -> bool {
        self.controls.live || self.controls.tab == Tab::Advice
    }
}

// What the inspector makes of it.
impl Inspector {
    /// Runs the passes that the open view needs. They spoil the back buffer, so this comes before
    /// the frame is drawn. If it can wait, it may return a busy sign to show first.
    pub fn prepare(&mut self, subject: &Subject, can_wait: bool) -> Option<String> {
        let is_stale = |shown: &Shown| shown.made_for != self.settings();
        if self.shown.as_ref().is_some_and(is_stale) || self.scale != subject.scale {
            self.shown = None;
        }
        let objects = subject.again.as_ref().map_or(0, |again| again.objects);
        let is_slow = self.shown.is_none() && objects * self.passes_needed() > MAX_QUICK_OBJECTS;
        self.has_warned = is_slow && can_wait && !self.has_warned;
        if self.has_warned {
            return Some(format!("Inspecting a pick among {objects} objects…"));
        }
        self.catch_up(subject);
        self.count_advice(subject);

        let began = Instant::now();
        if self.shown.is_none() {
            self.make_shown(subject);
        }
        self.draw_more_for_view(subject);
        if self.controls.live && can_wait {
            self.was_too_slow_for_live = is_slow || began.elapsed() > MAX_LIVE_TIME;
            self.controls.live = !self.was_too_slow_for_live;
        }
        None
    }

    /// A view as text.
    pub fn print(&mut self, subject: &Subject, tab: Tab) -> Vec<String> {
        self.catch_up(subject);
        let chosen = self.choose(subject).for_tab(subject, &self.controls, tab);
        let mut view = self.make_view(subject, &chosen, tab);
        let Some(pick) = chosen.pick() else {
            return view.lines(&self.controls, subject.label);
        };
        view.draw_all(&Inspection::new(subject, pick, chosen.faults));
        let mut lines = view.lines(&self.controls, pick.labels(subject.label));
        if tab != Tab::Advice {
            lines.extend(pick.gaps());
        }
        lines
    }

    /// Tints the object that the panel points at, over a finished frame.
    pub fn light(&self, subject: &Subject) {
        if let (Some(shown), Some(names)) = (&self.shown, &self.controls.lit) {
            shown.light(subject, names);
        }
    }

    fn settings(&self) -> ViewSettings {
        let Controls { tab, faults, pick, live, .. } = self.controls;
        let pointer = if live { self.pointer.clone() } else { None };
        ViewSettings { tab, faults, pick, pointer, frame_size: self.frame_size }
    }

    /// About how often the open view draws the scene.
    fn passes_needed(&self) -> usize {
        if matches!(self.controls.tab, Tab::Compare | Tab::Break) { 8 } else { 2 }
    }

    fn make_shown(&mut self, subject: &Subject) {
        let chosen = self.choose(subject);
        if let Some(pick) = chosen.pick()
            && !self.controls.has_chosen_tab
        {
            let is_by_color = pick.pass().method() == Some(Method::Color);
            self.controls.tab = if is_by_color { Tab::Ids } else { Tab::Buffer };
        }
        let chosen = chosen.for_tab(subject, &self.controls, self.controls.tab);
        let view = self.make_view(subject, &chosen, self.controls.tab);
        self.shown = Some(Shown::new(subject, chosen, view, self.settings(), self.frame.clone()));
        self.scale = subject.scale;
    }

    fn make_view(&mut self, subject: &Subject, chosen: &Chosen, tab: Tab) -> Box<dyn View> {
        if tab == Tab::Advice {
            return Box::new(self.make_advice(subject, chosen));
        }
        match chosen.pick() {
            Some(pick) => views::of_pick(tab, &Inspection::new(subject, pick, chosen.faults)),
            None if self.unrecorded.is_some() => {
                views::text("Click again: that was too much to record with the panel closed.")
            }
            None if self.clicks > 0 && self.picks.is_empty() && self.held.is_none() => {
                views::text("The last click made no pick with GL, so there is nothing to show.")
            }
            None => views::text("There is no pick yet: click or drag in the scene."),
        }
    }

    fn make_advice(&mut self, subject: &Subject, chosen: &Chosen) -> Advice {
        let frame = self.frame.as_deref();
        let advice = Advice::new(subject, &chosen.picks, frame, &self.in_click, &self.at_start);
        self.advice = Some(AdviceCount { findings: advice.count(), faults: self.controls.faults });
        advice
    }

    fn count_advice(&mut self, subject: &Subject) {
        let faults = self.controls.faults;
        let is_counted = self.advice.as_ref().is_some_and(|count| count.faults == faults);
        // Advice itself counts them, when it is open.
        if !is_counted && (self.controls.tab != Tab::Advice || self.shown.is_some()) {
            let chosen = self.of_last_click(subject).for_tab(subject, &self.controls, Tab::Advice);
            self.make_advice(subject, &chosen);
        }
    }

    fn draw_more_for_view(&mut self, subject: &Subject) {
        if let Some(Shown { chosen, view, .. }) = &mut self.shown
            && let Some(pick) = chosen.pick()
            && view.needs_drawing(&self.controls)
        {
            view.draw_more(&Inspection::new(subject, pick, chosen.faults), &self.controls);
        }
    }

    /// The pick under the pointer for Live, and else the last click's.
    fn choose(&self, subject: &Subject) -> Chosen {
        match &self.pointer {
            Some(pointer) if self.controls.live => self.at_pointer(subject, pointer),
            _ => self.of_last_click(subject),
        }
    }

    fn of_last_click(&self, subject: &Subject) -> Chosen {
        match &self.held {
            Some(held) if held.fits_window(subject) => held.clone(),
            _ => Chosen::among(&self.picks, self.controls.pick, subject),
        }
    }

    fn at_pointer(&self, subject: &Subject, pointer: &Pointer) -> Chosen {
        // A program that picks at each move has made this pick itself.
        if self.hover.first().is_some_and(|pick| pick.pointer.as_ref() == Some(pointer)) {
            return Chosen::among(&self.hover, first_hit(&self.hover).unwrap_or(0), subject);
        }
        let last = self.picks.get(self.controls.pick);
        Chosen::at_pointer(subject, pointer, self.frame.as_ref(), last)
    }
}

fn first_hit(picks: &[Pick]) -> Option<usize> {
    picks.iter().position(|pick| !pick.hits().is_empty())
}
