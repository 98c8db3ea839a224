//! Chapter 2, the render modes: `cargo run --example 02_render_modes`.
//!
//! One triangle is drawn in all three modes. Notice that select mode reports it exactly when some
//! of it is inside the view volume, which here is the light box.

use glpick::lesson::{Event, Frame, Lesson, Outcome, Step};
use glpick::{Gl, gl};

/// Feed back x and y. The bindings lack the constants whose names begin with a digit.
const GL_2D: u32 = 0x0600;

fn main() -> std::process::ExitCode {
    let hint = "Click to move the triangle: inside the light box, across its edge, and outside.";
    Step::new("2. the render modes", hint).run(|_| Triangle { x: 0.0, y: 0.0 })
}

struct Triangle {
    x: f32,
    y: f32,
}

impl Triangle {
    /// It leans away from us, so it has a nearest and a furthest corner.
    fn send(&self, gl: &Gl) {
        gl.Begin(gl::TRIANGLES);
        gl.Vertex3f(self.x - 0.25, self.y - 0.3, -0.5);
        gl.Vertex3f(self.x + 0.25, self.y - 0.3, 0.0);
        gl.Vertex3f(self.x, self.y + 0.45, 0.5);
        gl.End();
    }

    fn select(&self, gl: &Gl) -> (i32, [u32; 4]) {
        // NEW: give GL a buffer, and only then switch to select mode.
        let mut buffer = [0u32; 4];
        // SAFETY: the buffer stays put until select mode ends, three lines down.
        unsafe { gl.SelectBuffer(buffer.len() as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        self.send(gl);
        // NEW: leaving select mode returns the number of hit records.
        let records = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would hold on to the buffer after it is freed, so give it none in its place.
        unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
        (records, buffer)
    }

    fn feedback(&self, gl: &Gl) -> i32 {
        // NEW: feedback mode has a buffer of its own, and counts in floats.
        let mut floats = [0.0f32; 64];
        // SAFETY: the floats stay put until feedback mode ends.
        unsafe { gl.FeedbackBuffer(floats.len() as i32, GL_2D, floats.as_mut_ptr()) };
        gl.RenderMode(gl::FEEDBACK);
        self.send(gl);
        let count = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would hold on to the buffer after it is freed, so give it none in its place.
        unsafe { gl.FeedbackBuffer(0, GL_2D, std::ptr::null_mut()) };
        count
    }
}

impl Lesson for Triangle {
    /// With no projection, the view volume is the cube from -1 to 1.
    fn camera(&self, gl: &Gl) {
        for matrix in [gl::PROJECTION, gl::MODELVIEW] {
            gl.MatrixMode(matrix);
            gl.LoadIdentity();
        }
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let Event::Click(mouse) = event else { return Ok(()) };
        let [width, height] = frame.size().map(|side| side as f32);
        self.x = 4.0 * mouse.x as f32 / width - 2.0;
        self.y = 2.0 - 4.0 * mouse.y as f32 / height;

        let (records, buffer) = self.select(gl);
        frame.say(format!("GL_SELECT:   {records} record(s), buffer {buffer:?}"));
        frame.say(format!("GL_FEEDBACK: {} float(s)", self.feedback(gl)));
        Ok(())
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(0.2, 0.23, 0.3, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT);

        // A grey ghost at half size, so that you can see the triangle where GL would clip it.
        gl.Scalef(0.5, 0.5, 1.0);
        gl.Color3f(0.4, 0.43, 0.5);
        self.send(gl);

        // The real thing, in render mode. The middle of the window is the whole viewport.
        let [_, _, width, height] = gl.viewport();
        gl.Viewport(width / 4, height / 4, width / 2, height / 2);
        gl.LoadIdentity();
        gl.Color3f(0.85, 0.9, 0.97);
        gl.Rectf(-1.0, -1.0, 1.0, 1.0);
        gl.Color3f(1.0, 0.5, 0.05);
        self.send(gl);
    }
}
