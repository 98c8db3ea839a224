//! The window in which an exercise shows its symptom.

use crate::{Exercise, Pick, World, between};
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Gl, gl};
use std::cell::Cell;
use std::process::ExitCode;

impl Exercise {
    pub(crate) fn show(&self) -> ExitCode {
        let (world, pick) = ((self.world)(), self.pick);
        let step = Step::new("an exercise", self.hint).format(world.format);
        step.run(|_| Window { world, pick, picked: Vec::new(), set_up_for: Cell::new(None) })
    }
}

struct Window {
    world: World,
    pick: Pick,
    picked: Vec<usize>,
    /// The viewport that the world was last set up for.
    set_up_for: Cell<Option<[i32; 4]>>,
}

impl Lesson for Window {
    /// Sets up only when the size changes, so that what a pick leaves behind stays to be seen.
    fn camera(&self, gl: &Gl) {
        if self.set_up_for.replace(Some(gl.viewport())) != Some(gl.viewport()) {
            self.world.set_up(gl);
        }
        gl.MatrixMode(gl::MODELVIEW);
    }

    fn draw(&mut self, gl: &Gl) {
        self.world.draw_frame(gl, &self.picked);
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let takes_drags = self.pick.takes_drags();
        let (from, to) = match event {
            Event::Click(at) => (at, at),
            Event::Drag(from, to) => (from, if takes_drags { to } else { from }),
            Event::Press(_) if !takes_drags => {
                frame.hide_rectangle();
                return Ok(());
            }
            Event::Key(Key::Char('R')) => {
                self.picked.clear();
                self.set_up_for.set(None);
                frame.say("The scene is set up again.");
                return Ok(());
            }
            _ => return Ok(()),
        };
        if !between(gl, from, to).is_empty() {
            let verdict = self.pick.judge(gl, &self.world, from, to);
            frame.say(match verdict.mistake {
                Some(mistake) => format!("Wrong: the code {mistake}."),
                None => format!(
                    "The code picked {}, as it should.",
                    self.world.describe(&verdict.picked)
                ),
            });
            self.picked = verdict.picked;
        }
        Ok(())
    }
}
