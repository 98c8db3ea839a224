//! What to measure.

use crate::picking::Method;

/// The tutorial's scene, then every power of ten.
const SCENES: [u32; 6] = [7, 100, 1_000, 10_000, 100_000, MILLION];
const MILLION: u32 = 1_000_000;

pub(crate) struct Plan {
    pub methods: Vec<Method>,
    pub size: [u32; 2],
    pub pick_size: u32,
    pub seed: u64,
    /// The largest scene, if not the default one.
    pub pillars: Option<u32>,
    pub quick: bool,
}

impl Plan {
    /// The number of pillars in each scene, rising. The tutorial's seven are always there.
    pub fn scenes(&self) -> Vec<u32> {
        let default = if self.quick { 10_000 } else { MILLION };
        let largest = self.pillars.unwrap_or(default).max(SCENES[0]);
        SCENES.into_iter().filter(|&pillars| pillars < largest).chain([largest]).collect()
    }

    pub fn ring_steps(&self) -> u32 {
        if self.quick { 50 } else { 500 }
    }

    /// The scene that growing drags are timed on.
    pub fn main_scene(&self) -> u32 {
        self.scenes().into_iter().fold(0, u32::max).min(MILLION)
    }
}
