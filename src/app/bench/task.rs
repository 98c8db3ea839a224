//! The things that are timed.

use super::Plan;
use crate::picking::{Method, Pixel, Region};
use std::fmt;

/// Clicks take turns along the horizon, where a line of sight passes the most pillars.
pub(super) const SPOTS: usize = 15;

/// A drag's sides are the frame's divided by one of these.
pub(super) const DRAGS: [u32; 4] = [64, 16, USUAL_DRAG, 1];
pub(super) const USUAL_DRAG: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Pick(Shape, Method, Way),
    RayCast,
    BareCalls,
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
pub(super) enum Way {
    BruteForce,
    Culled,
}

impl Task {
    /// The picks of one shape by each method, both ways.
    pub fn picks(shape: Shape, plan: &Plan) -> impl Iterator<Item = Task> {
        let both =
            move |&method| [Way::BruteForce, Way::Culled].map(|way| Task::Pick(shape, method, way));
        plan.methods.iter().flat_map(both)
    }

    /// All that is timed on the scene with this many pillars.
    pub fn all(pillars: u32, plan: &Plan) -> Vec<Task> {
        let mut tasks = Vec::new();
        if pillars == plan.scenes()[0] && plan.methods.contains(&Method::Select) {
            tasks.push(Task::BareCalls);
        }
        tasks.extend(Task::picks(Shape::Click, plan).chain([Task::RayCast]));
        for part in DRAGS {
            let drags = Task::picks(Shape::Drag(part), plan);
            let grows = |drag: &Task| pillars == plan.main_scene() && !drag.is_brute_force();
            tasks.extend(drags.filter(|drag| part == USUAL_DRAG || grows(drag)));
        }
        tasks.extend([Task::Frame, Task::Replace]);
        tasks
    }

    pub fn is_brute_force(self) -> bool {
        matches!(self, Task::Pick(_, _, Way::BruteForce))
    }
}

impl Shape {
    /// Where it is the `turn`th time.
    pub fn region(self, turn: usize, plan: &Plan) -> Region {
        match self {
            Shape::Click => Region::click(spot(turn, plan.size), plan.pick_size, plan.size),
            Shape::Drag(part) => {
                let [width, height] = plan.size.map(|side| side.div_ceil(part) as i32);
                let (x, y) = (plan.size[0] as i32 - width, plan.size[1] as i32 - height);
                Region { x: x / 2, y: y / 2, width, height }
            }
        }
    }
}

/// From just right of the middle to the right edge, and on from the left one.
pub(super) fn spot(turn: usize, [width, height]: [u32; 2]) -> Pixel {
    let column = (turn + SPOTS / 2 + 1) % SPOTS;
    Pixel::at(f64::from(width) * (column as f64 + 0.75) / SPOTS as f64, f64::from(height) / 2.0)
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Task::Pick(_, method, Way::BruteForce) => write!(f, "{method}, brute force"),
            Task::Pick(_, method, Way::Culled) => write!(f, "{method}, culled"),
            Task::RayCast => write!(f, "CPU ray cast"),
            Task::BareCalls => write!(f, "select, bare calls"),
            Task::Frame => write!(f, "draw a frame"),
            Task::Replace => write!(f, "replace a pillar"),
        }
    }
}
