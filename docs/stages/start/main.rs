//! Your Tutorial 27. The stages in docs/stages/README.md take it from here to the whole program.

// Some of what is here waits for a later stage.
#![allow(dead_code, unused_imports, unused_variables)]

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Gl, Pixel, gl};

const SKY: [f32; 4] = [0.62, 0.78, 0.94, 1.0];

fn main() -> std::process::ExitCode {
    Step::new("my Tutorial 27", "Esc leaves.").run(Tutorial27::new)
}

/// All that the program remembers from one frame to the next.
struct Tutorial27 {}

impl Tutorial27 {
    /// Runs once, when there is a context.
    fn new(gl: &Gl) -> Tutorial27 {
        Tutorial27 {}
    }
}

impl Lesson for Tutorial27 {
    /// Answers a click, a drag or a key.
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        Ok(())
    }

    /// Loads the projection and modelview matrices. It runs before each event and each frame.
    fn camera(&self, gl: &Gl) {}

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(SKY[0], SKY[1], SKY[2], SKY[3]);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    }
}
