//! One run of the bench.

use super::plan::Plan;
use super::rounds;
use super::runner::Runner;
use super::task::Task;
use super::timing::Timing;
use crate::gl;
use crate::scene::Look;
use crate::tools::host::context::Headless;
use anyhow::Result;
use image::RgbImage;

pub(crate) const DEBUG_WARNING: &str =
    "this is a debug build; for figures that mean something, run `cargo run --release -- bench`";

/// All that one run has measured.
pub(crate) struct Results {
    pub(super) plan: Plan,
    pub(super) renderer: String,
    pub(super) version: String,
    pub(super) timings: Vec<Timing>,
}

impl Results {
    pub(super) fn timing(&self, task: Task, pillars: u32) -> Option<&Timing> {
        self.timings.iter().find(|timing| (timing.task, timing.pillars) == (task, pillars))
    }

    /// The median time, if that task was timed on that scene.
    pub(super) fn micros(&self, task: Task, pillars: u32) -> Option<f64> {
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
