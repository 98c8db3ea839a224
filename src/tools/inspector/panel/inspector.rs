//! Which pick the panel shows, and when its view is made anew.

use super::controls::{Controls, Tab};
use super::faults::Faults;
use super::inspection::Inspection;
use super::subject::Subject;
use super::views::{self, View};
use crate::gl::{self, highlight::highlight};
use crate::picking::{Method, Region};
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::findings::Finding;
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::{Pick, Replay};
use crate::tools::inspector::words::title;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// About how many objects can be drawn in a second. Before more, the window says that it is busy.
pub(crate) const MAX_QUICK_OBJECTS: usize = 50_000;

#[derive(Default)]
pub(crate) struct Inspector {
    pub controls: Controls,
    /// The picks of the last click, and of the last move of the pointer.
    pub picks: Vec<Pick>,
    pub hover: Vec<Pick>,
    /// The last click, if its pick was not recorded.
    pub unrecorded: Option<(Pointer, Option<Method>)>,
    /// What a release of the button would pick now.
    pub pointer: Option<Pointer>,
    /// The frame, if it was recorded since the last event that could change it.
    pub frame: Option<Rc<Recording>>,
    /// What GL refused while the program set itself up.
    pub at_start: Vec<Finding>,
    /// What it refused in a click that made no pick.
    pub in_click: Vec<Finding>,
    /// Counts the clicks, so that each one's lists start at the top.
    pub(super) clicks: u64,
    pub(super) shown: Option<Shown>,
    /// Whether the window has said that slow work comes next.
    pub(super) has_warned: bool,
    pub(super) was_too_slow_for_live: bool,
}

pub(super) struct Shown {
    pub pick: Option<Pick>,
    pub region: Region,
    pub faults: Faults,
    /// What the student must know to read the view.
    pub remarks: Vec<String>,
    pub view: Box<dyn View>,
    made_for: Settings,
}

/// The tab, the faults, the pick's number, Live's pointer, and the text's scale.
type Settings = (Tab, Faults, usize, Option<Pointer>, f32);

impl Inspector {
    /// Takes the picks of a click, and turns to the one that gave the answer.
    pub fn set_picks(&mut self, picks: Vec<Pick>) {
        let first_hit = picks.iter().position(|pick| !pick.hits().is_empty());
        self.controls.pick = first_hit.unwrap_or(picks.len().saturating_sub(1));
        (self.controls.record, self.controls.replay) = (None, None);
        (self.picks, self.unrecorded, self.shown) = (picks, None, None);
        self.clicks += 1;
    }

    pub fn set_unrecorded(&mut self, pointer: Pointer, method: Option<Method>) {
        self.set_picks(Vec::new());
        self.unrecorded = Some((pointer, method));
    }

    /// Takes a frame that was just recorded. It stands in for one that a pick lacks, if the
    /// camera's projection and the viewport are still the pick's.
    pub fn set_frame(&mut self, frame: Rc<Recording>) {
        for pick in self.picks.iter_mut().filter(|pick| pick.frame.is_none()) {
            let [then, now] =
                [&pick.recording, &frame].map(|it| (it.before.projection, it.before.viewport));
            if then == now && pick.recording.shown().next().is_none() {
                (pick.frame, pick.is_frame_later) = (Some(Rc::clone(&frame)), true);
            }
        }
        self.frame = Some(frame);
        self.shown.take_if(|_| self.controls.live || self.controls.tab == Tab::Advice);
    }

    /// Makes up for a click that was not recorded, if the program can pick again.
    pub fn catch_up(&mut self, subject: &Subject) {
        if let Some(again) = &subject.again
            && let Some((pointer, method)) = self.unrecorded.take()
        {
            let (method, frame) = (method.unwrap_or(again.method), self.frame.clone());
            self.picks.extend(subject.pick_again(&pointer, method, Faults::default(), frame));
        }
    }

    /// Runs the passes that the open view needs. They spoil the back buffer, so this comes before
    /// the frame is drawn. If it can wait, it may return a busy sign to show first.
    pub fn prepare(&mut self, subject: &Subject, can_wait: bool) -> Option<String> {
        let (tab, settings) = (self.controls.tab, self.settings(subject));
        self.shown.take_if(|shown| shown.made_for != settings);
        let objects = subject.again.as_ref().map_or(0, |again| again.objects);
        let passes = if matches!(tab, Tab::Compare | Tab::Break) { 8 } else { 2 };
        let is_slow = self.shown.is_none() && objects * passes > MAX_QUICK_OBJECTS;
        self.has_warned = is_slow && can_wait && !self.has_warned;
        if self.has_warned {
            return Some(format!("Inspecting a pick among {objects} objects…"));
        }
        let began = Instant::now();
        let mut shown = self.shown.take().unwrap_or_else(|| self.make(subject, tab));
        if let Some(pick) = shown.pick.as_ref().filter(|_| shown.view.is_behind(&self.controls)) {
            shown.view.catch_up(&Inspection::new(subject, pick, shown.faults), &self.controls);
        }
        self.shown = Some(shown);
        if self.controls.live && can_wait {
            self.was_too_slow_for_live = is_slow || began.elapsed() > Duration::from_secs(1);
            self.controls.live = !self.was_too_slow_for_live;
        }
        None
    }

    /// A view as text.
    pub fn print(&mut self, subject: &Subject, tab: Tab) -> Vec<String> {
        let Shown { pick, faults, mut view, .. } = self.make(subject, tab);
        let inspection = pick.as_ref().map(|pick| Inspection::new(subject, pick, faults));
        inspection.inspect(|inspection| view.finish(inspection));
        let gaps = pick.filter(|_| tab != Tab::Advice).map(|pick| pick.gaps());
        [view.lines(&self.controls, subject.label), gaps.unwrap_or_default()].concat()
    }

    /// Tints the object that the panel points at, over a finished frame of this size.
    pub fn light(&self, subject: &Subject, size: [u32; 2]) {
        let pick = self.shown.as_ref().and_then(|shown| shown.pick.as_ref());
        let Some((pick, names)) = pick.zip(self.controls.lit.as_ref()) else { return };
        let (gl, inspection) = (subject.gl, Inspection::new(subject, pick, Faults::default()));
        let object = inspection.pickable().only(|shape| *shape.names == **names);
        let viewport = object.viewport.map(|n| n * size[0] as i32 / inspection.size()[0] as i32);
        Replay { viewport, ..object.clone() }.run(|| {
            highlight(gl, [1.0, 0.9, 0.2, 0.35], || object.draw_bare());
            // Fainter, through whatever hides it.
            gl.Disable(gl::DEPTH_TEST);
            highlight(gl, [1.0, 0.9, 0.2, 0.15], || object.draw_bare());
        });
    }

    fn settings(&self, subject: &Subject) -> Settings {
        let Controls { tab, faults, pick, live, .. } = self.controls;
        (tab, faults, pick, self.pointer.clone().filter(|_| live), subject.scale)
    }

    fn make(&mut self, subject: &Subject, tab: Tab) -> Shown {
        self.catch_up(subject);
        let made_for = self.settings(subject);
        let (mut remarks, mut faults) = (Vec::new(), Faults::default());
        let (mut picks, mut index) = self.aimed(subject, &mut remarks);
        let own_method = picks.get(index).and_then(|pick| pick.pass().method());
        if let Some(own) = own_method {
            let method = match tab {
                Tab::Buffer | Tab::Volume => Method::Select,
                Tab::Ids => Method::Color,
                _ => own,
            };
            if method != own {
                remarks.push(format!(
                    "This pick was by {}. Here it is by {}.",
                    title(own),
                    title(method)
                ));
            }
            if subject.again.is_some()
                && picks[index].is_frame_later
                && !self.controls.live
                && tab != Tab::Break
            {
                remarks.push("This pick was made again, in the scene as it is now.".into());
            }
            remarks.extend(picks[index].gaps());
            faults = self.controls.faults_in(tab, own);
            let Pick { pointer, frame, .. } = picks[index].clone();
            let other = match pointer {
                Some(pointer) if faults != Faults::default() && tab != Tab::Break => {
                    subject.pick_again(&pointer, method, faults, frame)
                }
                // The ID buffer makes its own pass.
                _ if method == own || tab == Tab::Ids || !picks[index].gaps().is_empty() => None,
                _ => {
                    let inspection = Inspection::new(subject, &picks[index], faults);
                    inspection.pick_again(method, &inspection.area(), pointer)
                }
            };
            if let Some(other) = other {
                (picks, index) = (vec![other], 0);
            }
        }
        let pick = picks.get(index).cloned();
        let inspection = pick.as_ref().map(|pick| Inspection::new(subject, pick, faults));
        let region = inspection.as_ref().map_or(Region::EMPTY, |it| it.study.region());
        let view = match &inspection {
            _ if tab == Tab::Advice => views::advice(
                subject,
                &[&self.at_start[..], &self.in_click].concat(),
                &picks,
                self.frame.as_deref(),
            ),
            Some(inspection) => views::of_pick(tab, inspection),
            None => views::text(match self.unrecorded {
                Some(_) => "Click again: that was too much to record with the panel closed.",
                None => "There is no pick yet: click or drag in the scene.",
            }),
        };
        Shown { pick, region, faults, remarks, view, made_for }
    }

    /// The picks of the last click or, for Live, those under the pointer, and which one to show.
    fn aimed(&self, subject: &Subject, remarks: &mut Vec<String>) -> (Vec<Pick>, usize) {
        // A window that has shrunk has no room to draw an older pick again.
        let fits =
            |pointer: &Pointer| (0..2).all(|axis| pointer.frame[axis] <= subject.window[axis]);
        let usable = |picks: &[Pick]| {
            Vec::from_iter(picks.iter().filter(|it| it.pointer.as_ref().is_none_or(fits)).cloned())
        };
        let (picks, hover) = (usable(&self.picks), usable(&self.hover));
        let Some(pointer) = self.pointer.as_ref().filter(|_| self.controls.live) else {
            let index = self.controls.pick.min(picks.len().saturating_sub(1));
            return (picks, index);
        };
        let pick = if let Some(again) = &subject.again {
            subject.pick_again(pointer, again.method, Faults::default(), self.frame.clone())
        } else if hover.first().is_some_and(|pick| pick.pointer.as_ref() == Some(pointer)) {
            let index = hover.iter().position(|pick| !pick.hits().is_empty());
            return (hover, index.unwrap_or(0));
        } else {
            picks.get(self.controls.pick).and_then(|last| {
                remarks.push("This is glpick's own pass, over what the last click drew.".into());
                let inspection = Inspection::new(subject, last, Faults::default());
                let pointer = pointer.in_frame(inspection.size());
                let was_click = last.pointer.as_ref().is_some_and(|it| it.aim.is_click());
                let side = if was_click { inspection.study.region().width as u32 } else { 1 };
                let area = pointer.aim.area(side.max(1), pointer.frame).ok()?;
                inspection.pick_again(last.pass().method()?, &area, Some(pointer))
            })
        };
        (Vec::from_iter(pick), 0)
    }
}
