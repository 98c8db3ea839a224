//! The things that are timed.

use super::plan::Plan;
use crate::picking::{Method, Pixel, Region};
use std::fmt;

/// How many pixels are clicked, along the horizon, where a line of sight passes the most pillars.
pub(super) const CLICKS: usize = 15;

/// A drag's sides are the frame's divided by one of these.
pub(super) const DRAGS: [u32; 4] = [64, 16, DEFAULT_DRAG, 1];
pub(super) const DEFAULT_DRAG: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Pick(Shape, Method, Mode),
    /// A click on the ring, which has no pillars.
    Ring(Method, Mode),
    Frame,
    Replace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Click,
    /// In the middle of the frame. See [`DRAGS`].
    Drag(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    BruteForce,
    Culled,
}

impl Task {
    /// The picks of one shape by each method, with and without culling.
    pub fn picks(shape: Shape, plan: &Plan) -> impl Iterator<Item = Task> {
        let both = move |&method| {
            [Mode::BruteForce, Mode::Culled].map(|mode| Task::Pick(shape, method, mode))
        };
        plan.methods.iter().flat_map(both)
    }

    /// All that is timed on the scene with this many pillars. With none, that is the ring.
    pub fn all(pillars: u32, plan: &Plan) -> Vec<Task> {
        let mut tasks = Vec::new();
        if pillars == 0 {
            for &method in &plan.methods {
                tasks.extend([Mode::BruteForce, Mode::Culled].map(|mode| Task::Ring(method, mode)));
            }
            return tasks;
        }
        tasks.extend(Task::picks(Shape::Click, plan));
        for part in DRAGS {
            let drags = Task::picks(Shape::Drag(part), plan);
            let grows = |drag: &Task| pillars == plan.main_scene() && !drag.is_brute_force();
            tasks.extend(drags.filter(|drag| part == DEFAULT_DRAG || grows(drag)));
        }
        tasks.extend([Task::Frame, Task::Replace]);
        tasks
    }

    pub fn is_brute_force(self) -> bool {
        matches!(self, Task::Pick(_, _, Mode::BruteForce) | Task::Ring(_, Mode::BruteForce))
    }
}

impl Shape {
    /// Its region in that sample.
    pub fn region(self, sample: usize, plan: &Plan) -> Region {
        match self {
            Shape::Click => {
                Region::click(click_pixel(sample, plan.size), plan.pick_size, plan.size)
            }
            Shape::Drag(part) => {
                let [width, height] = plan.size.map(|side| side.div_ceil(part) as i32);
                let x = (plan.size[0] as i32 - width) / 2;
                let y = (plan.size[1] as i32 - height) / 2;
                Region { x, y, width, height }
            }
        }
    }
}

/// The samples start just right of the middle, and wrap round at the right edge.
fn click_pixel(sample: usize, [width, height]: [u32; 2]) -> Pixel {
    let column = (sample + CLICKS / 2 + 1) % CLICKS;
    Pixel::at(f64::from(width) * (column as f64 + 0.75) / CLICKS as f64, f64::from(height) / 2.0)
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Task::Pick(_, method, Mode::BruteForce) => write!(f, "{method}, brute force"),
            Task::Pick(_, method, Mode::Culled) => write!(f, "{method}, culled"),
            Task::Ring(method, mode) => Task::Pick(Shape::Click, *method, *mode).fmt(f),
            Task::Frame => write!(f, "draw a frame"),
            Task::Replace => write!(f, "replace a pillar"),
        }
    }
}
