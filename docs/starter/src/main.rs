//! A window, a pick and the inspector. Copy this folder, and make it your own.

use glpick::lesson::{Event, Frame, Lesson, Outcome, Step};
use glpick::{Gl, Method, Names, Region, gl};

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
        for square in 0..64 {
            let (column, row) = (square % 8, square / 8);
            // A colour would overwrite the colour ID.
            if !names.is_picking() {
                let own = if (column + row) % 2 == 0 { [0.3, 0.4, 0.5] } else { [0.85; 3] };
                gl.Color3fv(if self.picked == Some(square) { &[1.0, 0.8, 0.1] } else { &own });
            }
            let (x, y) = (column as f32 - 4.0, row as f32 - 4.0);
            let corners = [[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]];
            names.with(square, |_| gl.draw_vertices(gl::QUADS, &corners));
        }
    }
}

impl Lesson for Board {
    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(f64::from);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-0.4 * width / height, 0.4 * width / height, -0.4, 0.4, 1.0, 50.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Translatef(0.0, 0.0, -12.0);
        gl.Rotatef(-45.0, 1.0, 0.0, 0.0);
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
        frame.say(self.picked.map_or("nothing".into(), |square| self.label(&[square])));
        Ok(())
    }

    fn label(&self, names: &[u32]) -> String {
        let [square] = names else { return format!("{names:?}") };
        format!("{}{}", char::from(b'a' + (square % 8) as u8), square / 8 + 1)
    }
}
