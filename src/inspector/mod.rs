//! The panel that shows the inside of a pick.
//!
//! A pick leaves only a note of what it was asked. When a view is open, the inspector runs the
//! same picking functions again on the scene as it was, and keeps what they normally throw away.

mod broken;
mod buffer;
mod call_log;
mod calls;
mod command;
mod compare;
mod faults;
mod id_buffer;
mod outside;
mod panel;
mod rerun;
mod subject;
mod volume;
mod widgets;

pub(crate) use command::Command;
pub(crate) use subject::{Aim, Subject};

use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::{Method, Pixel};
use crate::platform::{Event, Frame, Key};
use crate::scene::{self, Action, Look, Object, Scene};
use faults::{Fault, Faults};
use outside::Orbit;
use rerun::Rerun;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum Tab {
    #[default]
    Buffer,
    Calls,
    Volume,
    Ids,
    Compare,
    Break,
}

/// What one tab has found out about one pick.
trait View {
    fn show(&mut self, ui: &mut egui::Ui, controls: &mut Controls, subject: &Subject);

    /// The same as text, for a script.
    fn lines(&mut self, rerun: &Rerun, controls: &Controls) -> Result<Vec<String>, Error>;

    /// Whether the controls ask for something that takes more drawing.
    fn is_behind(&self, _: &Controls) -> bool {
        false
    }

    fn catch_up(&mut self, _: &Rerun, _: &Controls) -> Result<(), Error> {
        Ok(())
    }
}

/// All that the student can set, by the panel or by a script.
#[derive(Debug, Clone, PartialEq, Default)]
struct Controls {
    open: bool,
    tab: Tab,
    live: bool,
    faults: Faults,
    brute_force: bool,
    /// The record that stays lit.
    record: Option<usize>,
    /// How many lines of the call list have run; `None` for all.
    replay: Option<usize>,
    queries: bool,
    true_colors: bool,
    orbit: Orbit,
    /// A request to set up a pick that this fault spoils.
    example: Option<Fault>,
    /// The object that the panel points at.
    lit: Option<Object>,
}

pub(crate) struct Inspector {
    controls: Controls,
    /// `--brute-force`, which "restore" goes back to.
    began_brute_force: bool,
    last: Option<Subject>,
    /// Counts the picks, so that each one's lists start at the top.
    picks: u64,
    /// Where the pointer is, and where its button went down.
    pointer: (Option<Pixel>, Option<Pixel>),
    shown: Option<Shown>,
}

struct Shown {
    subject: Subject,
    made_for: (Tab, Faults, bool, f32),
    view: Result<Box<dyn View>, Error>,
}

/// What the inspector needs of the app.
pub(crate) struct World<'a> {
    pub gl: &'a Gl,
    pub scene: &'a mut Scene,
    pub look: &'a Look,
    pub method: Method,
    pub pick_size: u32,
    pub frame: &'a Frame,
}

impl Inspector {
    pub fn new(brute_force: bool) -> Inspector {
        let controls = Controls { brute_force, ..Controls::default() };
        let pointer = (None, None);
        Inspector {
            controls,
            began_brute_force: brute_force,
            last: None,
            picks: 0,
            pointer,
            shown: None,
        }
    }

    /// Notes the last pick, or with `None` that the scene has started again.
    pub fn note(&mut self, subject: Option<Subject>) {
        (self.last, self.shown) = (subject, None);
        self.picks += 1;
        (self.controls.record, self.controls.replay) = (None, None);
    }

    /// Call this before the last pick's actions are applied.
    pub fn note_actions(&mut self, actions: &[Action], scene: &Scene) {
        if let Some(last) = &mut self.last {
            last.keep(actions, scene);
        }
    }

    pub fn handle(&mut self, event: &Event) {
        let controls = &mut self.controls;
        match *event {
            Event::Key(Key::Char('I')) => controls.open = !controls.open,
            Event::Key(Key::Char('L')) if controls.open => controls.live = !controls.live,
            Event::Move(at) => self.pointer.0 = Some(at),
            Event::Press(at) => self.pointer = (Some(at), Some(at)),
            Event::Release(_) | Event::Cancel => self.pointer.1 = None,
            _ => {}
        }
    }

    pub fn follows_pointer(&self) -> bool {
        self.controls.open && self.controls.live
    }

    /// Runs the passes that the open view needs. They spoil the back buffer, so this comes
    /// before the frame is drawn.
    pub fn prepare(&mut self, mut world: World) {
        self.obey(&mut world);
        let Some(subject) = self.controls.open.then(|| self.subject(&world)).flatten() else {
            self.shown = None;
            return;
        };
        let Controls { tab, faults, brute_force, .. } = self.controls;
        let made_for = (tab, faults, brute_force, world.frame.text_scale);
        // The ID buffer is of the whole frame, so the pointer can move without a new pass.
        let serves = |old: &Subject| *old == subject || tab == Tab::Ids && old.sees_as(&subject);
        let old = self.shown.take().filter(|old| old.made_for == made_for && serves(&old.subject));
        let mut view = match old {
            Some(old) => old.view,
            None => Rerun::of(&mut world, &subject, faults, |rerun| study(tab, rerun)),
        };
        if let Ok(behind) = &mut view
            && behind.is_behind(&self.controls)
        {
            let catch_up = |rerun: &Rerun| behind.catch_up(rerun, &self.controls);
            view = Rerun::of(&mut world, &subject, faults, catch_up).and(view);
        }
        self.shown = Some(Shown { subject, made_for, view });
    }

    /// Lights the object that the panel points at, over the finished frame.
    pub fn draw_light(&self, gl: &Gl, scene: &Scene) {
        let Some(object) = self.controls.lit.filter(|_| self.shown.is_some()) else { return };
        scene::highlight(gl, [1.0, 0.9, 0.2, 0.45], || {
            // A hidden object shows through what hides it.
            if object != Object::Ground {
                gl.Disable(gl::DEPTH_TEST);
            }
            scene.draw_object(gl, object);
        });
    }

    /// Carries out the two controls that reach the scene itself.
    fn obey(&mut self, world: &mut World) {
        world.scene.brute_force = self.controls.brute_force;
        if let Some(fault) = self.controls.example.take() {
            let aim = fault.set_up_example(world.scene, world.frame.size);
            let method = fault.spoils().unwrap_or(world.method);
            self.note(Some(Subject { method, ..Subject::new(world, aim) }));
            self.controls.live = false;
        }
    }

    fn subject(&self, world: &World) -> Option<Subject> {
        match self.pointer {
            (Some(at), pressed) if self.controls.live => {
                // What a release would pick: a slip is still a click, where the button went down.
                let drag = world.frame.rectangle().map(|(from, to)| Aim::Drag(from, to));
                Some(Subject::new(world, drag.unwrap_or(Aim::Click(pressed.unwrap_or(at)))))
            }
            _ => self.last.as_ref().map(|last| last.fitted_to(world.frame.size)),
        }
    }
}

fn study(tab: Tab, rerun: &Rerun) -> Result<Box<dyn View>, Error> {
    Ok(match tab {
        Tab::Buffer => Box::new(buffer::Buffer::new(rerun)?),
        Tab::Calls => Box::new(calls::Calls::new(rerun)?),
        Tab::Volume => Box::new(volume::Volume::new(rerun)?),
        Tab::Ids => Box::new(id_buffer::IdBuffer::new(rerun)?),
        Tab::Compare => Box::new(compare::Compare::new(rerun)?),
        Tab::Break => Box::new(broken::Broken::new(rerun)?),
    })
}
