//! `glpick bench`: times both methods side by side, with and without culling.

mod bare;
mod figures;
mod json;
mod plot;
mod ray;
mod reach;
mod ring;
mod rounds;
mod runner;
mod table;
mod targets;
mod task;
mod timing;

pub(crate) use plot::PlotFile;

use crate::gl;
use crate::picking::Method;
use crate::scene::{Look, Scene};
use crate::tools::host::context::Headless;
use anyhow::Result;
use image::RgbImage;
use runner::Runner;
use std::time::Instant;
use targets::Target;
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

    /// The largest scene that the targets speak of. Start-up and growing drags are timed on it.
    fn main_scene(&self) -> u32 {
        self.scenes().into_iter().fold(0, u32::max).min(MILLION)
    }
}

/// All that one run has measured.
pub(crate) struct Results {
    plan: Plan,
    renderer: String,
    version: String,
    start_up: StartUp,
    timings: Vec<Timing>,
    /// Those of the lasso and the reach, which are measured apart.
    reach_targets: Vec<Target>,
    /// How much the process grew while it was timing.
    leaked_mib: f64,
}

/// From nothing to the first finished frame.
struct StartUp {
    seconds: f64,
    peak_mib: Option<f64>,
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

/// Measures. `pictures` reads the ground's textures, which is part of starting up.
pub(crate) fn run(plan: Plan, pictures: impl FnOnce() -> Result<Vec<RgbImage>>) -> Result<Results> {
    // This comes first, while the process holds no more than the program would.
    let began = Instant::now();
    let pictures = pictures()?;
    let context = Headless::new(plan.size)?;
    let gl = context.gl();
    let look = Look::with_pictures(gl, pictures);
    let scene = Scene::new(plan.main_scene(), plan.seed);
    scene.set_camera(gl);
    look.draw(gl, &scene);
    gl.Finish();
    let start_up =
        StartUp { seconds: began.elapsed().as_secs_f64(), peak_mib: memory_mib("VmHWM:") };
    drop(scene);

    let mut runner = Runner::new(gl, look, &plan)?;
    let before = memory_mib("VmRSS:");
    let timings = rounds::measure(&plan, &mut runner)?;
    let reach_targets = reach::targets(gl, &plan)?;
    let leaked_mib = memory_mib("VmRSS:").zip(before).map_or(0.0, |(now, before)| now - before);
    let [renderer, version] =
        [gl::RENDERER, gl::VERSION].map(|it| gl.string(it).unwrap_or_default());
    Ok(Results { plan, renderer, version, start_up, timings, reach_targets, leaked_mib })
}

/// A figure that Linux keeps about this process: `VmRSS:` is its memory, and `VmHWM:` the peak.
fn memory_mib(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.split_once(field)?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
