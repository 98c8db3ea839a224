//! Chapter 8, acting on a pick: `cargo run --example 08_acting`.
//!
//! These are Tutorial 27's four clicks. Notice that once the names are in hand, no GL is left:
//! a click changes the scene, and the next frame shows it.

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::select;
use glpick::scene::{Action, GROUND, Look, OBJECTS, Scene, VIEWERS};
use glpick::{Gl, Region};

fn main() -> std::process::ExitCode {
    let hint = "Click the ground, a pillar, a viewer and the sky. R starts again.";
    Step::new("8. acting on a pick", hint)
        .run(|gl| Clicks { scene: Scene::default(), look: Look::new(gl) })
}

struct Clicks {
    scene: Scene,
    look: Look,
}

// NEW: a pattern checks how many names there are, and binds the index, in one go.
fn action_for(names: &[u32]) -> Action {
    match *names {
        [GROUND] => Action::NextTexture,
        [OBJECTS, index] => Action::ReplacePillar(index),
        [VIEWERS, index] => Action::AttachCamera(index),
        _ => Action::ToggleFog,
    }
}

impl Lesson for Clicks {
    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(mouse) => {
                // Chapters 2 to 7, in two lines.
                let region = Region::click(mouse, 1, frame.size());
                let hits = select::pick(gl, region, |names| self.scene.draw(gl, names))?;

                // NEW: the nearest hit decides. A miss has no names, and that means something too.
                let names = hits.nearest().map_or(&[][..], |hit| &hit.names);
                let action = action_for(names);
                self.scene.apply(action);
                frame.say(format!("{names:?}: {action}"));
            }
            Event::Key(Key::Char('R')) => self.scene = Scene::default(),
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
    }
}
