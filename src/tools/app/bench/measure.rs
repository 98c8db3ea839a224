//! Times every task in turn, round after round, so that a busy moment slows them all alike.

use super::figures;
use super::plan::{CLICKS, Plan, Task, Work};
use super::ring::Ring;
use crate::gl::{self, Gl};
use crate::picking::Hits;
use crate::scene::{Action, Look, Scene};
use crate::tools::host::context::Headless;
use anyhow::Result;
use image::RgbImage;
use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

/// How long a task is repeated in one round.
const MICROS_PER_TURN: f64 = 5e3;
/// A task that has used this much time is skipped in the remaining rounds.
const MAX_MICROS_PER_TASK: f64 = 2e6;
/// Brute force is left out where one pick would take longer than this.
const MAX_MICROS_PER_PICK: f64 = 20e6;

pub(super) struct Results {
    pub plan: Plan,
    pub renderer: String,
    pub version: String,
    pub timings: Vec<Timing>,
}

/// One task on one scene, and all the times that it has taken.
pub(super) struct Timing {
    pub task: Task,
    pub pillars: u32,
    /// In microseconds.
    pub samples: Vec<f64>,
    pub first_answer: Option<Hits>,
}

pub(super) fn all(plan: Plan, pictures: Vec<RgbImage>) -> Result<Results> {
    let context = Headless::new(plan.size)?;
    let (gl, sizes) = (context.gl(), plan.scenes());
    let (look, ring) = (Look::with_pictures(gl, pictures), Ring::new(gl, &plan)?);
    let scenes = sizes.iter().map(|&pillars| (pillars, Scene::new(pillars, plan.seed))).collect();
    let mut runner = Runner { gl, plan: &plan, look, ring, scenes };

    // Drivers compile code the first time they meet a state. That is not what we are timing.
    for task in plan.tasks(sizes[0]).into_iter().filter(|task| task.work != Work::Replace) {
        let mut unused = Timing::new(task, sizes[0]);
        (0..CLICKS).try_for_each(|_| runner.sample(&mut unused))?;
    }
    let mut timings = Vec::new();
    for pillars in [0].into_iter().chain(sizes) {
        timings.extend(plan.tasks(pillars).into_iter().map(|task| Timing::new(task, pillars)));
    }
    let mut turns = Vec::from_iter(0..timings.len()).repeat(if plan.quick { 3 } else { 20 });
    // Replacing comes last, so that all the picks of a scene meet the same pillars.
    turns.sort_by_key(|&index| timings[index].task.work == Work::Replace);
    for (done, &index) in turns.iter().enumerate() {
        let next = &timings[index];
        if next.total() < MAX_MICROS_PER_TASK && !is_too_slow(next, &timings[..index]) {
            let bar = "#".repeat(24 * done / turns.len());
            show(&format!("[{bar:-<24}] {} pillars: {}", figures::count(next.pillars), next.task));
            runner.take_turn(&mut timings[index])?;
        }
    }
    show("");
    let [renderer, version] =
        [gl::RENDERER, gl::VERSION].map(|it| gl.string(it).unwrap_or_default());
    Ok(Results { plan, renderer, version, timings })
}

/// Writes over the terminal's last line.
fn show(progress: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{progress:76}\r");
    }
}

/// Brute force grows with the pillars, so its time on a smaller scene tells what to expect.
fn is_too_slow(next: &Timing, earlier: &[Timing]) -> bool {
    let smaller = earlier.iter().filter(|timing| timing.task == next.task);
    let per_pillar = smaller.rev().find_map(|it| Some(it.median()? / f64::from(it.pillars)));
    let expected = per_pillar.unwrap_or(0.0) * f64::from(next.pillars);
    // The smallest scenes are mostly fixed costs, which do not grow.
    next.task.brute_force && next.pillars > 1000 && expected > MAX_MICROS_PER_PICK
}

struct Runner<'a> {
    gl: &'a Gl,
    plan: &'a Plan,
    look: Look,
    ring: Ring,
    /// By their number of pillars.
    scenes: BTreeMap<u32, Scene>,
}

impl Runner<'_> {
    fn take_turn(&mut self, timing: &mut Timing) -> Result<()> {
        let start = timing.samples.len();
        // A very quick task stops at this count, before its time is up.
        while timing.samples.len() - start < 20 * CLICKS
            && timing.samples[start..].iter().sum::<f64>() < MICROS_PER_TURN
        {
            self.sample(timing)?;
        }
        Ok(())
    }

    fn sample(&mut self, timing: &mut Timing) -> Result<()> {
        let (gl, sample) = (self.gl, timing.samples.len());
        let Task { work, method, brute_force } = timing.task;
        let mut scene = self.scenes.get_mut(&timing.pillars);
        match &mut scene {
            Some(scene) => {
                scene.brute_force = brute_force;
                scene.set_camera(gl);
            }
            None => Ring::set_camera(gl, self.plan.size),
        }
        let began = Instant::now();
        let mut hits = None;
        match (scene, method) {
            (None, _) => hits = Some(self.ring.click(gl, timing.task, sample)?),
            (Some(scene), Some(method)) => {
                hits = Some(scene.pick(gl, method, self.plan.region(work, sample))?);
            }
            (Some(scene), None) if work == Work::Frame => {
                self.look.draw(gl, scene);
                gl.Finish();
            }
            // A prime stride, so that the next pillar is not in the cache already.
            (Some(scene), None) => {
                scene.apply(Action::ReplacePillar((sample * 7919) as u32 % timing.pillars));
            }
        }
        timing.samples.push(began.elapsed().as_nanos() as f64 / 1000.0);
        timing.first_answer = timing.first_answer.take().or(hits);
        Ok(())
    }
}

impl Results {
    pub fn timing(&self, task: Task, pillars: u32) -> Option<&Timing> {
        self.timings.iter().find(|timing| (timing.task, timing.pillars) == (task, pillars))
    }
}

impl Timing {
    fn new(task: Task, pillars: u32) -> Timing {
        Timing { task, pillars, samples: Vec::new(), first_answer: None }
    }

    pub fn median(&self) -> Option<f64> {
        let mut sorted = self.samples.clone();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        Some(sorted[last / 2].midpoint(sorted[last.div_ceil(2)]))
    }

    fn total(&self) -> f64 {
        self.samples.iter().sum()
    }
}

#[test]
fn the_median_ignores_an_outlier() {
    let median = |samples: &[f64]| {
        Timing { samples: samples.to_vec(), ..Timing::new(Task::OTHERS[0], 7) }.median()
    };
    assert_eq!(median(&[900.0, 1.0, 2.0]), Some(2.0));
    assert_eq!(median(&[900.0, 1.0, 4.0, 2.0]), Some(3.0));
    assert_eq!(median(&[]), None);
}

#[test]
fn only_brute_force_is_left_out_and_only_for_want_of_time() {
    let tenfold_is_too_slow = |brute_force, seconds: f64| {
        let task = Task { work: Work::Click, method: Some(Default::default()), brute_force };
        let known = Timing { samples: vec![seconds * 1e6], ..Timing::new(task, 1000) };
        is_too_slow(&Timing::new(task, 10_000), &[known])
    };
    assert!(tenfold_is_too_slow(true, 2.1));
    assert!(!tenfold_is_too_slow(true, 1.9));
    assert!(!tenfold_is_too_slow(false, 2.1));
}
