//! Chooses the pick that a view shows, or makes it.

use super::controls::{Controls, Tab};
use super::faults::Faults;
use super::inspection::Inspection;
use super::pick_style::PickStyle;
use super::subject::Subject;
use crate::picking::Method;
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::{Pick, Replay};
use crate::tools::inspector::words::title;
use std::rc::Rc;

#[derive(Clone, Default)]
pub(super) struct Chosen {
    /// Advice looks at all the picks of a click.
    pub picks: Vec<Pick>,
    /// The one that the other views show.
    index: usize,
    /// The faults that are in it, or that "Break it" is to try on it.
    pub faults: Faults,
    /// What the student must know to read the view.
    pub remarks: Vec<String>,
    /// Whether it was made for Live or Hold, and so stands for no click that the program got.
    is_panels_own: bool,
}

impl Chosen {
    /// One of the picks that the program made.
    pub fn among(picks: &[Pick], index: usize, subject: &Subject) -> Chosen {
        let mut picks = picks.to_vec();
        picks.retain(|pick| fits_window(pick, subject));
        let index = index.min(picks.len().saturating_sub(1));
        Chosen { picks, index, ..Chosen::default() }
    }

    /// The panel's own pick at a pointer, which the program knows nothing of. `last` is a pick that
    /// the program made.
    pub fn at_pointer(
        subject: &Subject,
        pointer: &Pointer,
        frame: Option<&Rc<Recording>>,
        last: Option<&Pick>,
    ) -> Chosen {
        let mut chosen = Chosen { is_panels_own: true, ..Chosen::default() };
        let last = last.filter(|pick| fits_window(pick, subject));
        if let Some(again) = &subject.again {
            let faults = Faults::default();
            chosen.set(subject.pick_in_scene(pointer, again.method, faults, frame.cloned()));
        } else if let Some(pick) = frame.and_then(|frame| in_frame(subject, pointer, frame, last)) {
            chosen.set(Some(pick));
            chosen.remark("This is glpick's own pass, over what the frame draws under names.");
        } else if let Some(last) = last {
            chosen.set(in_last_pick(subject, pointer, last));
            chosen.remark("This is glpick's own pass, over what the last click drew.");
        } else {
            chosen.remark("Your program must pick once first. Click in the scene, with Hold off.");
        }
        chosen
    }

    pub fn pick(&self) -> Option<&Pick> {
        self.picks.get(self.index)
    }

    pub fn fits_window(&self, subject: &Subject) -> bool {
        self.picks.iter().all(|pick| fits_window(pick, subject))
    }

    /// The pick as a tab needs it: by the tab's method, and with the faults that are on.
    pub fn for_tab(mut self, subject: &Subject, controls: &Controls, tab: Tab) -> Chosen {
        let Some(pick) = self.pick().cloned() else { return self };
        let Some(own_method) = pick.pass().method() else { return self };
        let method = tab.method().unwrap_or(own_method);
        self.faults = controls.faults_in(tab, own_method);

        if method != own_method {
            let (own, other) = (title(own_method), title(method));
            self.remark(format!("This pick was by {own}. Here it is by {other}."));
        }
        let was_made_again = subject.again.is_some() && pick.is_frame_later && !self.is_panels_own;
        if was_made_again && tab != Tab::Break {
            self.remark("This pick was made again, in the scene as it is now.");
        }
        self.remarks.extend(pick.gaps());

        // "Break it" tries each fault by itself.
        let is_broken = !self.faults.is_empty() && tab != Tab::Break;
        if is_broken && let Some(pointer) = &pick.pointer {
            self.set(subject.pick_in_scene(pointer, method, self.faults, pick.frame.clone()));
        } else if method != own_method {
            self.set(by_other_method(subject, &pick, method));
        }
        self
    }

    /// Puts another pick in the place of all that were chosen, if one could be made.
    fn set(&mut self, pick: Option<Pick>) {
        if let Some(pick) = pick {
            self.picks = vec![pick];
            self.index = 0;
        }
    }

    fn remark(&mut self, text: impl Into<String>) {
        self.remarks.push(text.into());
    }
}

/// A window that has shrunk has no room to draw an older pick again.
fn fits_window(pick: &Pick, subject: &Subject) -> bool {
    let [columns, rows] = subject.window;
    pick.pointer.as_ref().is_none_or(|pointer| {
        let [width, height] = pointer.frame;
        width <= columns && height <= rows
    })
}

fn by_other_method(subject: &Subject, pick: &Pick, method: Method) -> Option<Pick> {
    if !pick.is_complete() && subject.again.is_none() {
        return None;
    }
    let inspection = Inspection::new(subject, pick, Faults::default());
    let recording = match method {
        Method::Select => PickStyle::like(pick.pass(), method)
            .record_replay(&inspection.study.replay(), &inspection.area()),
        // The ID buffer is a picture of everything, with the IDs 1, 2, 3.
        Method::Color => PickStyle::plain(method)
            .record_replay(&inspection.pickable(), &inspection.study.region().into()),
    };
    made_from(pick, recording, pick.pointer.clone())
}

/// A pick among the shapes that the frame draws under names, if it has any.
fn in_frame(
    subject: &Subject,
    pointer: &Pointer,
    frame: &Rc<Recording>,
    last: Option<&Pick>,
) -> Option<Pick> {
    let mut named: Vec<_> = frame.shown().filter(|shape| !shape.names.is_empty()).collect();
    // Buttons over a scene have a camera of their own, and the scene's is the one to show.
    let scene =
        named.iter().find(|shape| shape.state.is_perspective()).or(named.first()).copied()?;
    named.retain(|shape| shape.state.viewport == scene.state.viewport);
    if !frame.is_complete() {
        return None;
    }
    let replay = Replay {
        shapes: Replay::of_frame(subject.gl, frame, &named).shapes,
        ..Replay::of_frame(subject.gl, frame, &[scene])
    };
    let side = last.map_or(1, |last| click_side(subject, last));
    let area = pointer.aim.area(side, pointer.frame).ok()?;
    let style = last.and_then(style_of).unwrap_or(PickStyle::plain(Method::Select));
    let recording = style.record_replay(&replay, &area);
    Pick::all(recording, Some(pointer.clone()), Some(Rc::clone(frame))).pop()
}

fn in_last_pick(subject: &Subject, pointer: &Pointer, last: &Pick) -> Option<Pick> {
    let inspection = Inspection::new(subject, last, Faults::default());
    let pointer = pointer.in_frame(inspection.frame_size());
    let area = pointer.aim.area(click_side(subject, last), pointer.frame).ok()?;
    let recording = style_of(last)?.record_replay(&inspection.study.replay(), &area);
    made_from(last, recording, Some(pointer))
}

fn style_of(pick: &Pick) -> Option<PickStyle> {
    Some(PickStyle::like(pick.pass(), pick.pass().method()?))
}

/// The side of the region that the program gives a click, going by one of its picks.
fn click_side(subject: &Subject, pick: &Pick) -> u32 {
    if !pick.pointer.as_ref().is_some_and(|pointer| pointer.aim.is_click()) {
        return 1;
    }
    Inspection::new(subject, pick, Faults::default()).study.region().width.max(1) as u32
}

/// The pick in a recording of `source`'s shapes, drawn again.
fn made_from(source: &Pick, recording: Recording, pointer: Option<Pointer>) -> Option<Pick> {
    let pick = Pick::all(recording, pointer, source.frame.clone()).pop()?;
    Some(Pick { has_ids_for_names: source.has_ids_for_names, ..pick })
}
