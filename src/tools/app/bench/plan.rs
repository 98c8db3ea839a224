//! What to measure.

use crate::picking::{Method, Pixel, Region};
use std::fmt;

/// The tutorial's scene, then every power of ten.
const SCENES: [u32; 6] = [7, 100, 1_000, 10_000, 100_000, MILLION];
const MILLION: u32 = 1_000_000;
/// A scene goes by its number of pillars. The ring of triangles has none.
pub(super) const RING: u32 = 0;
/// How many pixels are clicked, along the horizon, where a line of sight passes the most pillars.
pub(super) const CLICKS: usize = 15;
/// A drag's sides are the frame's divided by its number.
pub(super) const DRAGS: [Work; 4] = [Work::Drag(64), Work::Drag(16), USUAL_DRAG, Work::Drag(1)];
pub(super) const USUAL_DRAG: Work = Work::Drag(4);

pub(crate) struct Plan {
    pub methods: Vec<Method>,
    pub size: [u32; 2],
    pub pick_size: u32,
    pub seed: u64,
    /// The largest scene, if not the default one.
    pub pillars: Option<u32>,
    pub quick: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Work {
    Click,
    Drag(u32),
    /// A click on the ring.
    Ring,
    Frame,
    Replace,
}

/// One thing that is timed, on any scene.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Task {
    pub work: Work,
    /// Only a pick has one.
    pub method: Option<Method>,
    pub brute_force: bool,
}

impl Plan {
    /// The number of pillars in each scene, rising. The tutorial's seven are always there.
    pub(super) fn scenes(&self) -> Vec<u32> {
        let default = if self.quick { 10_000 } else { MILLION };
        let largest = self.pillars.unwrap_or(default).max(SCENES[0]);
        SCENES.into_iter().filter(|&pillars| pillars < largest).chain([largest]).collect()
    }

    /// The scene that drags of every size are timed on.
    pub(super) fn main_scene(&self) -> u32 {
        self.scenes().into_iter().fold(0, u32::max).min(MILLION)
    }

    /// How many quads go round the ring, and round its tube.
    pub(super) fn ring_steps(&self) -> u32 {
        if self.quick { 50 } else { 500 }
    }

    /// This pick by each method, by brute force and then culled.
    pub(super) fn picks(&self, work: Work) -> Vec<Task> {
        let task = |method, brute_force| Task { work, method: Some(method), brute_force };
        self.methods.iter().flat_map(|&method| [task(method, true), task(method, false)]).collect()
    }

    /// All that is timed on the scene with this many pillars.
    pub(super) fn tasks(&self, pillars: u32) -> Vec<Task> {
        if pillars == RING {
            return self.picks(Work::Ring);
        }
        let is_timed = |drag: &Task| {
            drag.work == USUAL_DRAG || pillars == self.main_scene() && !drag.brute_force
        };
        let drags = DRAGS.into_iter().flat_map(|drag| self.picks(drag)).filter(is_timed);
        self.picks(Work::Click).into_iter().chain(drags).chain(Task::OTHERS).collect()
    }

    /// The region of a click or a drag, in one of its samples.
    pub(super) fn region(&self, work: Work, sample: usize) -> Region {
        let [columns, rows] = self.size;
        if let Work::Drag(part) = work {
            let [width, height] = self.size.map(|side| side.div_ceil(part) as i32);
            let (x, y) = ((columns as i32 - width) / 2, (rows as i32 - height) / 2);
            return Region { x, y, width, height };
        }
        // The clicks start just right of the middle, and wrap round at the right edge.
        let column = ((sample + CLICKS / 2 + 1) % CLICKS) as f64 + 0.75;
        let at = Pixel::at(f64::from(columns) * column / CLICKS as f64, f64::from(rows) / 2.0);
        Region::click(at, self.pick_size, self.size)
    }
}

impl Task {
    /// The tasks that are not picks.
    pub const OTHERS: [Task; 2] = [
        Task { work: Work::Frame, method: None, brute_force: false },
        Task { work: Work::Replace, method: None, brute_force: false },
    ];
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.method {
            Some(method) if self.brute_force => write!(f, "{method}, brute force"),
            Some(method) => write!(f, "{method}, culled"),
            None if self.work == Work::Frame => write!(f, "draw a frame"),
            None => write!(f, "replace a pillar"),
        }
    }
}
