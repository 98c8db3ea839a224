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
}

/// What a program did and said in answer to a click or a drag.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub report: &'a ClickReport,
    pub said: &'a str,
}

pub struct Picks<'a> {
    pub stage: usize,
    pub aim: Aim,
    pub layout: Layout,
    pub own: Reply<'a>,
    pub expected: &'a PickReport,
    /// The student's replies to all of this stage's clicks.
    pub clicks: Vec<Reply<'a>>,
}
