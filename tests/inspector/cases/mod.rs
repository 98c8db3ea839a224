//! For each kind of finding: a program with the slip, and a sound one that looks like it.

mod calls;
mod color;
mod frame;
mod matrices;
mod selection;

use crate::run::{advice, play};
use crate::sketch::{ON_CARD, SIZE, Sketch};

#[derive(Clone, Copy)]
pub struct Case {
    pub sketch: Sketch,
    /// What each finding says, in their order. A sound program has none.
    says: &'static [&'static str],
    script: &'static str,
}

const fn slip(says: &'static [&'static str], sketch: Sketch) -> Case {
    Case { sketch, says, script: ON_CARD }
}

const fn sound(sketch: Sketch) -> Case {
    slip(&[], sketch)
}

impl Case {
    const fn after(self, script: &'static str) -> Case {
        Case { script, ..self }
    }

    fn fault(self) -> Option<String> {
        let script = format!("{}\nprint advice", self.script);
        let text = play(&[("SKETCH", self.sketch.name)], SIZE, &script);
        let found = advice(&text);
        let is_right = text.contains("advice: ")
            && !text.contains("No pick was recorded")
            && found.len() == self.says.len()
            && found.iter().zip(self.says).all(|(line, words)| line.contains(words));
        (!is_right).then(|| format!("{} should say {:?}:\n{text}", self.sketch.name, self.says))
    }
}

pub fn all() -> impl Iterator<Item = Case> {
    [calls::CASES, frame::CASES, matrices::CASES, selection::CASES, color::CASES]
        .concat()
        .into_iter()
}

pub fn faults() -> Vec<String> {
    all().filter_map(Case::fault).collect()
}
