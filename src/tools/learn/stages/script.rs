//! One run of a program: what the check does to it, and the steps at which it looks.

use super::fault::Check;
use super::frames::Frames;
use super::picks::Aim;
use super::world::Layout;
use crate::picking::Pixel;
use crate::scene::{self, Scene};
use cgmath::Transform;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

/// The frame's size, unless a step needs another.
pub const WIDE: [u32; 2] = [320, 180];

pub struct Script {
    pub flags: &'static [&'static str],
    pub steps: Vec<Step>,
    /// The stage that the next steps belong to.
    pub stage: usize,
    size: [u32; 2],
    layout: Layout,
    /// The script's lines since the last step.
    lines: Vec<String>,
    /// The keys since the last step.
    keys: Vec<String>,
    /// The last step's action, if it was a pick, such as "clicked on the sky".
    last_pick: Option<String>,
}

/// A moment at which the program writes a report.
pub struct Step {
    pub stage: usize,
    pub subject: Subject,
    pub layout: Layout,
    /// What the check did, as a sentence.
    pub did: String,
    /// What to look at, if this step fails and the comparison has no advice of its own.
    pub advice: &'static str,
    /// The lines that come before it.
    lines: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Subject {
    /// The next frame, and how it is compared.
    Frame(fn(&Frames) -> Check),
    Pick(Aim),
}

impl Step {
    pub fn advise(&mut self, advice: &'static str) -> &mut Step {
        self.advice = advice;
        self
    }

    /// What is hit here depends on what a program is free to choose, such as a click's size.
    pub fn uncertain(&mut self) -> &mut Step {
        if let Subject::Pick(aim) = &mut self.subject {
            aim.is_certain = false;
        }
        self
    }

    /// Its own script line, without the `report`.
    fn line(&self) -> String {
        match self.subject {
            Subject::Frame(_) => "frame".into(),
            Subject::Pick(aim) if aim.is_click() => format!("click {} {}", aim.to.x, aim.to.y),
            Subject::Pick(Aim { from, to, .. }) => {
                format!("drag {} {} {} {}", from.x, from.y, to.x, to.y)
            }
        }
    }
}

impl Script {
    pub fn new(flags: &'static [&'static str]) -> Script {
        let mut script = Script {
            flags,
            steps: Vec::new(),
            stage: 0,
            size: WIDE,
            layout: Layout::Row,
            lines: Vec::new(),
            keys: Vec::new(),
            last_pick: None,
        };
        script.resize(WIDE);
        script
    }

    pub fn begin_stage(&mut self, stage: usize) {
        self.stage = stage;
        self.keys.clear();
        self.last_pick = None;
    }

    pub fn stages(&self) -> RangeInclusive<usize> {
        self.steps[0].stage..=self.stage
    }

    /// The numbers of a stage's steps.
    pub fn steps_of(&self, stage: usize) -> Range<usize> {
        let first = self.steps.partition_point(|step| step.stage < stage);
        first..self.steps.partition_point(|step| step.stage <= stage)
    }

    /// The script up to the end of a stage. Step N writes its report to `folder/N`.
    pub fn text(&self, last_stage: usize, folder: &Path) -> String {
        let mut lines = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            if step.stage <= last_stage {
                lines.extend(step.lines.iter().cloned());
                let file = folder.join(index.to_string());
                lines.push(format!("report {} \"{}\"", step.line(), file.display()));
            }
        }
        lines.join("\n")
    }

    /// The same input up to one step, for a window that then shows the inspector.
    pub fn replay(&self, last_step: usize) -> String {
        let mut lines = Vec::new();
        for step in &self.steps[..=last_step] {
            lines.extend(step.lines.iter().cloned());
            if let Subject::Pick(_) = step.subject {
                lines.push(step.line());
            }
        }
        let is_pick = matches!(self.steps[last_step].subject, Subject::Pick(_));
        lines.push(if is_pick { "inspect calls\n" } else { "inspect advice\n" }.into());
        lines.join("\n")
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) {
        self.size = [width, height];
        self.lines.push(format!("resize {width} {height}"));
    }

    pub fn key(&mut self, key: char) {
        self.lines.push(format!("key {key}"));
        self.keys.push(key.to_string());
    }

    pub fn plant_forest(&mut self) {
        self.key('P');
        self.layout = Layout::Forest;
    }

    /// Squeezes all depths into the range from 0 to `far`.
    pub fn depth_range(&mut self, far: f64) {
        self.lines.push(format!("depth-range {far}"));
    }

    /// Where viewer 0 sees a point of the world.
    pub fn pixel(&self, point: [f32; 3]) -> Pixel {
        let camera = scene::projection(self.size) * Scene::new(0, 0).camera().view();
        let seen = camera.transform_point(point.into());
        let [width, height] = self.size.map(f64::from);
        // The middle of the frame is on the edge between two pixels. This chooses one.
        const NUDGE: f64 = 0.01;
        let x = (1.0 + f64::from(seen.x)) * width / 2.0 + NUDGE;
        let y = (1.0 - f64::from(seen.y)) * height / 2.0 + NUDGE;
        Pixel::at(x, y)
    }

    /// Such as "pressed 1, then 2", if any key was since the last step.
    fn keys_pressed(&mut self) -> Option<String> {
        let keys = std::mem::take(&mut self.keys);
        (!keys.is_empty()).then(|| format!("pressed {}", keys.join(", then ")))
    }

    pub fn look(&mut self, compare: fn(&Frames) -> Check) -> &mut Step {
        let mut actions = Vec::from_iter(self.last_pick.take());
        actions.extend(self.keys_pressed());
        let did = match (self.steps.is_empty(), actions.is_empty()) {
            (true, true) => "started your program and looked at its first frame".into(),
            (false, true) => "looked at a frame of your program".into(),
            (_, false) => format!("{}, and looked at the next frame", actions.join(", ")),
        };
        self.add(Subject::Frame(compare), &did)
    }

    /// `place` is such as "on pillar 3".
    pub fn click(&mut self, point: [f32; 3], place: &str) -> &mut Step {
        self.click_pixel(self.pixel(point), place)
    }

    pub fn click_pixel(&mut self, pixel: Pixel, place: &str) -> &mut Step {
        let at = format!("at ({}, {})", pixel.x, pixel.y);
        self.pick(pixel, pixel, format!("clicked {place}"), &at)
    }

    pub fn drag(&mut self, from: Pixel, to: Pixel, place: &str) -> &mut Step {
        let at = format!("from ({}, {}) to ({}, {})", from.x, from.y, to.x, to.y);
        self.pick(from, to, format!("dragged {place}"), &at)
    }

    fn pick(&mut self, from: Pixel, to: Pixel, action: String, at: &str) -> &mut Step {
        let mut actions = Vec::from_iter(self.keys_pressed());
        actions.push(action.clone());
        let did = format!("{}, {at}", actions.join(" and "));
        self.last_pick = Some(action);
        self.add(Subject::Pick(Aim { from, to, frame: self.size, is_certain: true }), &did)
    }

    fn add(&mut self, subject: Subject, did: &str) -> &mut Step {
        let [width, height] = self.size;
        let mut did = format!("The check {did}.");
        if self.size != WIDE || matches!(subject, Subject::Pick(_)) {
            did += &format!(" The frame was {width} × {height} pixels.");
        }
        let lines = std::mem::take(&mut self.lines);
        let step = Step { stage: self.stage, subject, layout: self.layout, did, advice: "", lines };
        self.steps.push_mut(step)
    }
}
