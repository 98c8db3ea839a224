//! Chapter 5, the pick matrix: `cargo run --example 05_pick_matrix`.
//!
//! The inset is the scene drawn through the pick matrix, in render mode. Notice that the pillars
//! you see in it are the ones that select mode reports.

mod marks;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::scene::{Finish, Look, Scene};
use glpick::{Gl, Pixel, Region, gl};

fn main() -> std::process::ExitCode {
    let hint = "Click anywhere. Keys 1, 2 and 3 make the region 3, 15 or 75 pixels wide.";
    Step::new("5. the pick matrix", hint).run(|gl| Zoom {
        scene: Scene::default(),
        look: Look::new(gl),
        side: 75,
        mouse: None,
    })
}

struct Zoom {
    scene: Scene,
    look: Look,
    side: u32,
    mouse: Option<Pixel>,
}

/// Shrinks the view volume to `region`, and returns the pick matrix that did it.
fn narrow(gl: &Gl, region: Region, viewport: [i32; 4]) -> [f32; 16] {
    let [x, y] = region.center().map(|n| n as f32);
    let (w, h) = (region.width as f32, region.height as f32);
    let [vx, vy, vw, vh] = viewport.map(|n| n as f32);
    let projection = gl.projection();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();

    // NEW: this is all that gluPickMatrix(x, y, w, h, viewport) does.
    gl.Translatef((vw - 2.0 * (x - vx)) / w, (vh - 2.0 * (y - vy)) / h, 0.0);
    gl.Scalef(vw / w, vh / h, 1.0);
    let pick_matrix = gl.projection();

    // NEW: the matrix multiplied in last is the first to act on a vertex.
    gl.MultMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);
    pick_matrix
}

impl Zoom {
    fn region(&self, gl: &Gl) -> Option<Region> {
        let [_, _, width, height] = gl.viewport().map(|n| n as u32);
        let region = Region::click(self.mouse?, self.side, [width, height]);
        if region.is_empty() { None } else { Some(region) }
    }

    /// Chapters 2 and 3: the names of the pillars that reach into the view volume.
    fn pillars_in_view(&self, gl: &Gl) -> Vec<u32> {
        // No colour is needed. The next frame turns these on again.
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::FOG);
        let mut records = vec![[0u32; 4]; self.scene.pillars.len()];
        // SAFETY: the records stay put until select mode ends.
        unsafe { gl.SelectBuffer(4 * records.len() as i32, records.as_mut_ptr().cast()) };
        gl.RenderMode(gl::SELECT);
        for (index, pillar) in (0..).zip(self.scene.pillars.iter()) {
            gl.PushName(index);
            pillar.draw(gl, Finish::Bare);
            gl.PopName();
        }
        records.truncate(gl.RenderMode(gl::RENDER) as usize);
        // SAFETY: GL would hold on to the buffer after it is freed, so give it none in its place.
        unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
        records.iter().map(|record| record[3]).collect()
    }
}

impl Lesson for Zoom {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(mouse) => self.mouse = Some(mouse),
            Event::Key(Key::Char('1')) => self.side = 3,
            Event::Key(Key::Char('2')) => self.side = 15,
            Event::Key(Key::Char('3')) => self.side = 75,
            _ => return Ok(()),
        }
        let Some(region) = self.region(gl) else { return Ok(()) };

        // NEW: save the projection, narrow it for the pick, and put it back.
        gl.MatrixMode(gl::PROJECTION);
        gl.PushMatrix();
        let matrix = narrow(gl, region, gl.viewport());
        let pillars = self.pillars_in_view(gl);
        gl.MatrixMode(gl::PROJECTION);
        gl.PopMatrix();
        gl.MatrixMode(gl::MODELVIEW);

        frame.say(format!("{} x {} around {:?}", region.width, region.height, region.center()));
        for row in 0..4 {
            // GL keeps a matrix column by column.
            frame.say([0, 4, 8, 12].map(|column| format!("{:8.2}", matrix[column + row])).concat());
        }
        frame.say(format!("pillars hit: {pillars:?}"));
        Ok(())
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
        let Some(region) = self.region(gl) else { return };
        marks::outline(gl, region, marks::DARK);
        let viewport = gl.viewport();
        marks::inset(gl, 1.0, || {
            narrow(gl, region, viewport);
            self.look.draw(gl, &self.scene);
        });
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }
}
