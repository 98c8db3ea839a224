//! Chapter 9, dragging: `cargo run --example 09_dragging`.
//!
//! A drag is a click with a larger region, and every hit counts. Notice on the map that it takes
//! pillars which you cannot see.

mod marks;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::{read_records, select};
use glpick::scene::{Action, Look, OBJECTS, Scene};
use glpick::{Gl, Region};
use std::collections::BTreeSet;

fn main() -> std::process::ExitCode {
    let hint = "Drag a box over some pillars. Shift adds to them, and Space replaces them.";
    let mut scene = Scene::new(25, 27);
    scene.viewers[0].eye = [10.0, 1.7, 8.5];
    Step::new("9. dragging", hint).run(|gl| Band {
        scene,
        look: Look::new(gl),
        region: None,
        selected: BTreeSet::new(),
    })
}

struct Band {
    scene: Scene,
    look: Look,
    region: Option<Region>,
    selected: BTreeSet<u32>,
}

impl Lesson for Band {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        // NEW: the two gestures differ in their region, and in how many hits they keep.
        let (region, keep) = match event {
            Event::Click(at) => (Region::click(at, 1, frame.size()), 1),
            Event::Drag(from, to) => (Region::drag(from, to, frame.size()), usize::MAX),
            Event::Key(Key::Char(' ')) => {
                for &index in &self.selected {
                    self.scene.apply(Action::ReplacePillar(index));
                }
                frame.say(format!("replaced {:?}", self.selected));
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.region = Some(region).filter(|region| !region.is_empty());

        // NEW: a drag can hit everything, so leave room for everything.
        let objects = 1 + self.scene.pillars.len() + self.scene.viewers.len();
        let mut buffer = vec![0; select::words_for(objects, 2)];
        let count = select::pass(gl, region, &mut buffer, |names| self.scene.draw(gl, names))?;
        let mut records = read_records(&buffer, count)?;
        records.sort_by_key(|record| record.min_depth);

        // NEW: a set holds each pillar once, however many records name it.
        if !frame.shift() {
            self.selected.clear();
        }
        for record in records.iter().take(keep) {
            if let [OBJECTS, index] = record.names[..] {
                self.selected.insert(index);
            }
        }
        frame.say(format!("{} x {} pixels, {count} record(s)", region.width, region.height));
        frame.say(format!("selected {:?}", self.selected));
        Ok(())
    }

    fn draw(&mut self, gl: &Gl) {
        marks::scene_and_map(gl, &self.scene, &self.look, |index| {
            if self.selected.contains(&index) { marks::ORANGE } else { marks::GREY }
        });
        self.region.inspect(|&region| marks::outline(gl, region, marks::BLUE));
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }
}
