//! `glpick bench`: times both methods side by side, with and without culling.

mod figures;
mod json;
mod plot;
mod ring;
mod rounds;
mod runner;
mod table;
mod task;
mod timing;

pub(crate) use plot::PlotFile;

use crate::gl;
use crate::picking::Method;
use crate::scene::Look;
use crate::tools::host::context::Headless;
use anyhow::Result;
use image::RgbImage;
use runner::Runner;
use task::Task;
use timing::Timing;

/// The tutorial's scene, then every power of ten.
const SCENES: [u32; 6] = [7, 100, 1_000, 10_000, 100_000, MILLION];
const MILLION: u32 = 1_000_000;

pub(crate) const DEBUG_WARNING: &str =
    "this is a debug build; for figures that mean something, run `cargo run --release -- bench`";

/// What to measure.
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
    fn scenes(&self) -> Vec<u32> {
        let default = if self.quick { 10_000 } else { MILLION };
        let largest = self.pillars.unwrap_or(default).max(SCENES[0]);
        SCENES.into_iter().filter(|&pillars| pillars < largest).chain([largest]).collect()
    }

    fn ring_steps(&self) -> u32 {
        if self.quick { 50 } else { 500 }
    }

    /// The scene that growing drags are timed on.
    fn main_scene(&self) -> u32 {
        self.scenes().into_iter().fold(0, u32::max).min(MILLION)
    }
}

/// All that one run has measured.
pub(crate) struct Results {
    plan: Plan,
    renderer: String,
    version: String,
    timings: Vec<Timing>,
}

impl Results {
    fn timing(&self, task: Task, pillars: u32) -> Option<&Timing> {
        self.timings.iter().find(|timing| (timing.task, timing.pillars) == (task, pillars))
    }

    /// The median time, if that task was timed on that scene.
    fn micros(&self, task: Task, pillars: u32) -> Option<f64> {
        self.timing(task, pillars)?.median()
    }
}

/// Measures, with these pictures on the ground.
pub(crate) fn run(plan: Plan, pictures: Vec<RgbImage>) -> Result<Results> {
    let context = Headless::new(plan.size)?;
    let gl = context.gl();
    let mut runner = Runner::new(gl, Look::with_pictures(gl, pictures), &plan)?;
    let timings = rounds::measure(&plan, &mut runner)?;
    let [renderer, version] =
        [gl::RENDERER, gl::VERSION].map(|it| gl.string(it).unwrap_or_default());
    Ok(Results { plan, renderer, version, timings })
}
