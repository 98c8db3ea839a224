//! The window in which an exercise shows its fault.

use crate::gesture::Gesture;
use crate::judge;
use crate::pick::Pick;
use crate::regions::between;
use crate::world::World;
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Gl, gl};
use std::cell::Cell;
use std::process::ExitCode;

pub fn show(hint: &str, world: World, pick: Pick) -> ExitCode {
    let step = Step::new("an exercise", hint).format(world.format);
    step.run(|_| Window { world, pick, picked: Vec::new(), set_up_for: Cell::new(None) })
}

struct Window {
    world: World,
    pick: Pick,
    picked: Vec<usize>,
    /// The viewport that the world was last set up for.
    set_up_for: Cell<Option<[i32; 4]>>,
}

impl Window {
    fn try_pick(&mut self, gl: &Gl, gesture: Gesture, frame: &mut Frame) {
        let is_outside_frame = between(gl, gesture.from, gesture.to).is_empty();
        if is_outside_frame {
            return;
        }
        let trial = judge::try_pick(gl, &self.world, self.pick, gesture);
        self.picked = trial.picked;
        if let Some(mistake) = trial.mistake {
            frame.say(format!("Wrong. {}", mistake.saw));
            frame.say(mistake.expected);
        } else {
            let picked = self.world.describe(&self.picked);
            frame.say(format!("Your code picked {picked}, as it should."));
        }
    }
}

impl Lesson for Window {
    /// Sets up only when the size changes, so that what a pick leaves behind stays to be seen.
    fn camera(&self, gl: &Gl) {
        let viewport = Some(gl.viewport());
        if self.set_up_for.get() != viewport {
            self.set_up_for.set(viewport);
            self.world.set_up(gl);
        }
        gl.MatrixMode(gl::MODELVIEW);
    }

    fn draw(&mut self, gl: &Gl) {
        self.world.draw_frame(gl, &self.picked);
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let takes_drags = self.pick.takes_drags();
        match event {
            Event::Drag(from, to) if takes_drags => self.try_pick(gl, Gesture { from, to }, frame),
            Event::Click(at) | Event::Drag(at, _) => self.try_pick(gl, Gesture::click(at), frame),
            Event::Press(_) if !takes_drags => frame.hide_rectangle(),
            Event::Key(Key::Char('R')) => {
                self.picked.clear();
                self.set_up_for.set(None);
                frame.say("The scene is set up again.");
            }
            _ => {}
        }
        Ok(())
    }
}
