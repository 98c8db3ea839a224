//! A window, a board, a pick and the inspector. Chapter 19 says how to make a game of it.

use glpick::lesson::{Event, Frame, Lesson, Outcome, Step};
use glpick::{Gl, Method, Names, Region, gl};

/// The board has this many rows and columns. Square 0 is a1, and square 1 is b1.
const SIDE: u32 = 8;

const DARK: [f32; 3] = [0.3, 0.4, 0.5];
const LIGHT: [f32; 3] = [0.85, 0.85, 0.85];
const YELLOW: [f32; 3] = [1.0, 0.8, 0.1];

fn main() -> std::process::ExitCode {
    let hint = "Click a square. Then press I to see inside the pick.";
    Step::new("starter", hint).run(|_| Board { picked: None })
}

struct Board {
    picked: Option<u32>,
}

impl Board {
    /// Serves both the frame and the pick.
    fn draw_squares(&self, gl: &Gl, names: &mut Names) {
        for square in 0..SIDE * SIDE {
            // In a pick, a colour would overwrite the colour ID.
            if !names.is_picking() {
                gl.Color3fv(&self.color(square));
            }
            let [x, y, z] = center(square);
            let corners = [
                [x - 0.5, y, z + 0.5],
                [x + 0.5, y, z + 0.5],
                [x + 0.5, y, z - 0.5],
                [x - 0.5, y, z - 0.5],
            ];
            // The board faces up. That matters once you turn lighting on.
            gl.Normal3f(0.0, 1.0, 0.0);
            names.with(square, |_| gl.draw_vertices(gl::QUADS, &corners));
        }
    }

    fn color(&self, square: u32) -> [f32; 3] {
        if self.picked == Some(square) {
            YELLOW
        } else if square % SIDE % 2 == square / SIDE % 2 {
            DARK
        } else {
            LIGHT
        }
    }
}

/// The squares are one unit wide, and lie around the origin. y is up.
fn center(square: u32) -> [f32; 3] {
    let column = (square % SIDE) as f32;
    let row = (square / SIDE) as f32;
    let middle = (SIDE - 1) as f32 / 2.0;
    [column - middle, 0.0, middle - row]
}

impl Lesson for Board {
    /// Runs before each event and each frame.
    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(f64::from);
        let aspect = width / height;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-0.4 * aspect, 0.4 * aspect, -0.4, 0.4, 1.0, 50.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Translatef(0.0, 0.0, -12.0);
        gl.Rotatef(45.0, 1.0, 0.0, 0.0);
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(0.1, 0.12, 0.18, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        gl.Enable(gl::DEPTH_TEST);
        self.draw_squares(gl, &mut Names::for_frame(gl));
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let Event::Click(mouse) = event else { return Ok(()) };
        let region = Region::click(mouse, 1, frame.size());
        let hits = glpick::pick(gl, Method::Select, region, |names| self.draw_squares(gl, names))?;
        self.picked = hits.nearest().map(|hit| hit.names[0]);
        match self.picked {
            Some(square) => frame.say(self.label(&[square])),
            None => frame.say("nothing"),
        }
        Ok(())
    }

    /// What the inspector calls a square, such as "e5".
    fn label(&self, names: &[u32]) -> String {
        let [square] = names else { return format!("{names:?}") };
        let letter = char::from(b'a' + (square % SIDE) as u8);
        format!("{letter}{}", square / SIDE + 1)
    }
}
