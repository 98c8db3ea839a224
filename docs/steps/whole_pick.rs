//! Tutorial 27's pick from top to bottom, in raw GL calls: `cargo run --example whole_pick`.
//!
//! Only the window and the bindings come from glpick. Notice that `draw_scene` serves both the
//! frame and the pick, and that a click on a box finds the ground behind it too.

use glpick::lesson::{Event, Frame, Lesson, Outcome, Step};
use glpick::{Gl, Pixel, gl};

const GROUND: u32 = 1;
const OBJECTS: u32 = 2;

/// Where each box stands, as x and z, and its colour.
const BOXES: [([f32; 2], [f32; 3]); 4] = [
    ([-3.0, 0.5], [0.85, 0.25, 0.2]),
    ([-0.4, 1.5], [0.2, 0.45, 0.9]),
    ([0.5, -1.5], [0.6, 0.3, 0.8]),
    ([3.0, 0.0], [0.1, 0.65, 0.6]),
];

fn main() -> std::process::ExitCode {
    let hint = "Click a box or the ground. The nearest hit turns yellow.";
    Step::new("the whole pick", hint).run(|_| WholePick { picked: Vec::new() })
}

/// A hit record. Depths are unsigned, from 0 at the near plane to 2³² − 1 at the far one.
struct Record {
    min_depth: u32,
    names: Vec<u32>,
}

impl WholePick {
    fn pick(&self, gl: &Gl, mouse: Pixel) -> Result<Vec<Record>, &'static str> {
        // 1. Give GL a buffer, and switch to select mode. A record is 3 words and the names.
        let mut buffer = [0u32; (1 + BOXES.len()) * (3 + 2)];
        // SAFETY: the buffer stays put until select mode ends below; nothing between can panic.
        unsafe { gl.SelectBuffer(buffer.len() as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);

        // 2. Find the pixel's centre. The mouse counts rows from the top, GL from the bottom.
        let [vx, vy, vw, vh] = gl.viewport().map(|n| n as f32);
        let (x, y) = (mouse.x as f32 + 0.5, vh - (mouse.y as f32 + 0.5));

        // 3. gluPickMatrix(x, y, 3, 3, viewport), in front of the projection.
        let (w, h) = (3.0, 3.0);
        let projection = gl.projection();
        gl.MatrixMode(gl::PROJECTION);
        gl.PushMatrix();
        gl.LoadIdentity();
        gl.Translatef((vw - 2.0 * (x - vx)) / w, (vh - 2.0 * (y - vy)) / h, 0.0);
        gl.Scalef(vw / w, vh / h, 1.0);
        gl.MultMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);

        // 4. Draw under names. No pixel changes; whatever survives clipping is a hit.
        self.draw_scene(gl);

        // 5. Put the projection back, and leave select mode. -1 is an overflow, not a miss.
        gl.MatrixMode(gl::PROJECTION);
        gl.PopMatrix();
        gl.MatrixMode(gl::MODELVIEW);
        let count = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would hold on to the buffer after it is freed, so give it none in its place.
        unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
        if count < 0 {
            return Err("the select buffer overflowed: make it larger");
        }

        // 6. Read the records: how many names, minimum depth, maximum depth, the names.
        let mut records = Vec::new();
        let mut words = &buffer[..];
        for _ in 0..count {
            let end = 3 + words[0] as usize;
            records.push(Record { min_depth: words[1], names: words[3..end].to_vec() });
            words = &words[end..];
        }
        Ok(records)
    }

    /// Outside select mode, GL ignores the name calls.
    fn draw_scene(&self, gl: &Gl) {
        let color = |names: &[u32], own| if self.picked == names { [1.0, 0.85, 0.2] } else { own };
        gl.InitNames();
        gl.PushName(0);

        gl.LoadName(GROUND);
        draw_box(gl, [-5.0, -0.2, -4.0], [5.0, 0.0, 3.5], color(&[GROUND], [0.5, 0.66, 0.4]));

        gl.LoadName(OBJECTS);
        gl.PushName(0);
        for (index, ([x, z], own)) in (0..).zip(BOXES) {
            gl.LoadName(index);
            let color = color(&[OBJECTS, index], own);
            draw_box(gl, [x - 0.7, 0.0, z - 0.7], [x + 0.7, 1.8, z + 0.7], color);
        }
        gl.PopName();

        gl.PopName();
    }
}

struct WholePick {
    /// The names of the last nearest hit.
    picked: Vec<u32>,
}

impl Lesson for WholePick {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let Event::Click(mouse) = event else { return Ok(()) };
        let records = self.pick(gl, mouse)?;
        for Record { min_depth, names } in &records {
            frame.say(format!("hit {names:?} at depth {min_depth}"));
        }

        // 7. Act on the record with the least minimum depth.
        let nearest = records.into_iter().min_by_key(|record| record.min_depth);
        self.picked = nearest.map(|record| record.names).unwrap_or_default();
        frame.say(match self.picked[..] {
            [GROUND] => "nearest: the ground".into(),
            [OBJECTS, index] => format!("nearest: box {index}"),
            _ => "nothing there".into(),
        });
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        let half_width = 0.4 * f64::from(width) / f64::from(height);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-half_width, half_width, -0.4, 0.4, 1.0, 50.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Translatef(0.0, 0.0, -11.5);
        gl.Rotatef(25.0, 1.0, 0.0, 0.0);
        gl.Rotatef(-15.0, 0.0, 1.0, 0.0);
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(0.62, 0.78, 0.94, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        gl.Enable(gl::DEPTH_TEST);
        self.draw_scene(gl);
    }
}

/// Two faces across each axis, each pair in a shade of its own.
fn draw_box(gl: &Gl, min: [f32; 3], max: [f32; 3], color: [f32; 3]) {
    for (axis, shade) in [0.65, 1.0, 0.82].into_iter().enumerate() {
        gl.Color3fv(&color.map(|channel| channel * shade));
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        for mut corner in [min, max] {
            gl.Begin(gl::TRIANGLE_STRIP);
            for (along_u, along_v) in [(min, min), (max, min), (min, max), (max, max)] {
                (corner[u], corner[v]) = (along_u[u], along_v[v]);
                gl.Vertex3fv(&corner);
            }
            gl.End();
        }
    }
}
