//! Chapter 6, reading the records: `cargo run --example 06_records`.
//!
//! The camera looks along the row, so one click goes through several pillars. Notice that the
//! first record is not the nearest, and what happens when the buffer is too small.

mod marks;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::pick_matrix;
use glpick::scene::{Finish, Look, Scene};
use glpick::{Gl, Region, gl};

fn main() -> std::process::ExitCode {
    let hint = "Click where pillars overlap. Green is nearest, blue furthest. ↑ ↓ size the buffer.";
    let mut scene = Scene::default();
    scene.viewers[0].eye = [25.0, 1.7, 14.7];
    scene.viewers[0].yaw = -82.0;
    Step::new("6. the records", hint).run(|gl| Row {
        scene,
        look: Look::new(gl),
        words: 28,
        region: None,
        colors: Vec::new(),
    })
}

struct Row {
    scene: Scene,
    look: Look,
    words: usize,
    region: Option<Region>,
    /// The pillars that were hit. Of two entries for one pillar, the first counts.
    colors: Vec<(u32, [f32; 3])>,
}

struct Record<'a> {
    min: u32,
    max: u32,
    names: &'a [u32],
}

// NEW: a record's first word says how long it is, so the only way to the next is through it.
fn read(mut words: &[u32], count: usize) -> Vec<Record<'_>> {
    let mut records = Vec::new();
    for _ in 0..count {
        let (record, rest) = words.split_at(3 + words[0] as usize);
        records.push(Record { min: record[1], max: record[2], names: &record[3..] });
        words = rest;
    }
    records
}

impl Row {
    /// Chapters 2 to 5. Returns what `glRenderMode` does.
    fn select(&self, gl: &Gl, region: Region, buffer: &mut [u32]) -> i32 {
        // No colour is needed. The next frame turns these on again.
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::FOG);
        let projection = gl.projection();
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&pick_matrix(region, gl.viewport()));
        gl.MultMatrixf(&projection);
        // SAFETY: the buffer is borrowed until select mode has ended.
        unsafe { gl.SelectBuffer(buffer.len() as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        gl.PushName(0);
        for (name, pillar) in (0..).zip(self.scene.pillars.iter()) {
            gl.LoadName(name);
            pillar.draw(gl, Finish::Bare);
        }
        gl.PopName();
        self.camera(gl);
        let count = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would hold on to the buffer after it is freed, so give it none in its place.
        unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
        count
    }
}

impl Lesson for Row {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(mouse) => self.region = Some(Region::click(mouse, 3, frame.size())),
            Event::Key(Key::Up) => self.words += 4,
            Event::Key(Key::Down) => self.words = (self.words - 4).max(4),
            _ => return Ok(()),
        }
        self.colors.clear();
        let Some(region) = self.region.filter(|region| !region.is_empty()) else {
            frame.say(format!("{} words: now click", self.words));
            return Ok(());
        };
        let mut buffer = vec![0; self.words];
        let count = self.select(gl, region, &mut buffer);
        frame.say(format!("{} words: glRenderMode returned {count}", self.words));

        // NEW: -1 is not a miss. There were more hits than the buffer could hold.
        let Ok(count) = usize::try_from(count) else {
            frame.say("overflow: press ↑ for a larger buffer");
            return Ok(());
        };
        let records = read(&buffer, count);
        for Record { min, max, names } in &records {
            frame.say(format!("names {names:?}  min {min}  max {max}"));
        }

        // NEW: records come in drawing order, so search. The depths are unsigned.
        let nearest = records.iter().min_by_key(|record| record.min);
        let furthest = records.iter().max_by_key(|record| record.max);
        if let (Some(nearest), Some(furthest)) = (nearest, furthest) {
            frame.say(format!("nearest {:?}, furthest {:?}", nearest.names, furthest.names));
            self.colors = vec![(nearest.names[0], marks::GREEN), (furthest.names[0], marks::BLUE)];
            self.colors.extend(records.iter().map(|record| (record.names[0], marks::ORANGE)));
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        marks::scene_and_map(gl, &self.scene, &self.look, |index| {
            let hit = self.colors.iter().find(|&&(pillar, _)| pillar == index);
            hit.map_or(marks::GREY, |&(_, color)| color)
        });
        self.region.inspect(|&region| marks::outline(gl, region, marks::DARK));
    }
}
