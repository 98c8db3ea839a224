//! Writes a script, and notes what each of its frames and picks should give.

use super::scene::State;

/// One run of the student's program.
pub struct Script {
    /// What its files are called.
    pub name: &'static str,
    pub flags: &'static [&'static str],
    pub text: String,
    pub steps: Vec<Step>,
    /// As a right program is at the end of `text`.
    pub state: State,
    /// The stage that the next steps test, from 1.
    pub stage: usize,
    /// The last thing done, as in "the key F".
    last: String,
    screenshots: usize,
}

/// A frame or a pick to judge.
pub struct Step {
    pub stage: usize,
    pub state: State,
    /// What was done, as a message begins.
    pub story: String,
    pub expected: Expected,
}

pub enum Expected {
    /// The screenshot with this file name shows the step's state.
    Frame(String),
    Pick(Pick),
}

pub struct Pick {
    /// The names of all that is in the region, nearest first.
    pub hits: Vec<Vec<u32>>,
    /// Whether `hits` is only a sample of them.
    pub is_sample: bool,
    /// The names to act on.
    pub picked: Vec<Vec<u32>>,
}

impl Script {
    pub fn new(name: &'static str, flags: &'static [&'static str], size: [i32; 2]) -> Script {
        Script {
            name,
            flags,
            text: format!("resize {} {}\n", size[0], size[1]),
            steps: Vec::new(),
            state: State::new(size),
            stage: 1,
            last: "start-up".into(),
            screenshots: 0,
        }
    }

    pub fn resize(&mut self, size: [i32; 2]) {
        self.text += &format!("resize {} {}\n", size[0], size[1]);
        self.state.size = size;
        self.last = "a resize".into();
    }

    pub fn key(&mut self, key: char) {
        self.text += &format!("key {key}\n");
        match key {
            '0'..='2' => self.state.viewer = key as usize - '0' as usize,
            'F' => self.state.fog = !self.state.fog,
            'M' => self.state.by_color = !self.state.by_color,
            _ => {}
        }
        self.last = format!("the key {key}");
    }

    /// Looks at the frame. Two looks with nothing between them share a screenshot.
    pub fn frame(&mut self) {
        if !self.text.ends_with(".png\n") {
            self.screenshots += 1;
            self.text += &format!("screenshot {}-{}.png\n", self.name, self.screenshots);
        }
        let file = format!("{}-{}.png", self.name, self.screenshots);
        self.expect(format!("The frame after {}", self.last), Expected::Frame(file));
    }

    /// `place` is as in "on the ground", and `hits` come nearest first.
    pub fn click(&mut self, [x, y]: [i32; 2], place: &str, hits: &[&[u32]]) {
        self.text += &format!("click {x} {y}\n");
        self.last = format!("a click at ({x}, {y}), {place}");
        self.pick(hits, &hits[..hits.len().min(1)], false);
    }

    pub fn drag(&mut self, from: [i32; 2], to: [i32; 2], place: &str, hits: &[&[u32]]) {
        self.write_drag(from, to, place);
        self.pick(hits, hits, false);
    }

    /// A drag over the whole frame, which hits these among others.
    pub fn drag_over_all(&mut self, place: &str, sample: &[&[u32]]) {
        self.write_drag([1, 1], self.state.size.map(|side| side - 1), place);
        self.pick(sample, sample, true);
    }

    fn write_drag(&mut self, [x0, y0]: [i32; 2], [x1, y1]: [i32; 2], place: &str) {
        self.text += &format!("drag {x0} {y0} {x1} {y1}\n");
        self.last = format!("a drag from ({x0}, {y0}) to ({x1}, {y1}), {place}");
    }

    fn pick(&mut self, hits: &[&[u32]], chosen: &[&[u32]], is_sample: bool) {
        let view = if self.state.by_color { "calls" } else { "buffer" };
        self.text += &format!("print {view}\nprint advice\n");

        let hits = hits.iter().map(|names| names.to_vec()).collect();
        let mut picked: Vec<_> = chosen.iter().map(|names| names.to_vec()).collect();
        if picked.is_empty() {
            picked.push(Vec::new());
        }
        let story = self.last.replacen('a', "A", 1);
        self.expect(story, Expected::Pick(Pick { hits, is_sample, picked: picked.clone() }));
        for names in picked {
            self.state.act(&names);
        }
    }

    fn expect(&mut self, story: String, expected: Expected) {
        self.steps.push(Step { stage: self.stage, state: self.state, story, expected });
    }
}
