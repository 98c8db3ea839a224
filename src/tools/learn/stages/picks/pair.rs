//! The two picks that are compared.

use crate::picking::Pixel;
use crate::tools::inspector::report::{ClickReport, PickReport};
use crate::tools::learn::stages::world::Layout;

/// A click, or a drag from one corner to the other.
#[derive(Clone, Copy)]
pub struct Aim {
    pub from: Pixel,
    pub to: Pixel,
    /// The size of the frame.
    pub frame: [u32; 2],
    /// Whether every right program hits the same things here. If not, the student's lines are
    /// compared only with their own records.
    pub is_certain: bool,
}

impl Aim {
    pub fn is_click(&self) -> bool {
        self.from == self.to
    }

    /// Whether it is a drag to the left or upward.
    pub fn is_backward(&self) -> bool {
        self.to.x < self.from.x || self.to.y < self.from.y
    }

    pub fn leaves_frame(&self) -> bool {
        let [columns, rows] = self.frame.map(|side| side as i32);
        !(0..columns).contains(&self.to.x) || !(0..rows).contains(&self.to.y)
    }

    /// Whether it is a click, or a drag to the right and down that stays in the frame.
    pub fn is_simple(&self) -> bool {
        let has_area = self.to.x > self.from.x && self.to.y > self.from.y;
        self.is_click() || has_area && !self.leaves_frame()
    }
}

/// What a program did and said in answer to a click or a drag.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub report: &'a ClickReport,
    pub said: &'a str,
}

pub struct Picks<'a> {
    /// The stage that this step checks.
    pub stage: usize,
    /// The stage that the student is at. It may choose advice, but never whether a step passes.
    pub asked: usize,
    pub aim: Aim,
    pub layout: Layout,
    pub own: Reply<'a>,
    pub expected: &'a PickReport,
    /// The student's replies to all of this stage's clicks.
    pub clicks: Vec<Reply<'a>>,
}
