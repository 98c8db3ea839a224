//! Times every task in turn, round after round, so that a busy moment slows them all alike.

use super::figures;
use super::plan::{CLICKS, Plan, RING, Task, Work};
use super::ring::Ring;
use super::timing::{Results, Timing};
use crate::gl::{self, Gl};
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
/// Up to this many pillars, a pick is mostly fixed costs, which do not grow with the scene.
const SMALL_SCENE: u32 = 1000;
/// A very quick task stops at this count, before its turn's time is up.
const MAX_SAMPLES_PER_TURN: usize = 20 * CLICKS;
const ROUNDS: usize = 20;
const QUICK_ROUNDS: usize = 3;
/// A prime number of pillars, so that the next one to be replaced is not in the cache already.
const STRIDE: usize = 7919;
/// The length of the progress bar, in characters.
const BAR: usize = 24;

pub(super) fn all(plan: Plan, pictures: Vec<RgbImage>) -> Result<Results> {
    let context = Headless::new(plan.size)?;
    let gl = context.gl();
    let mut runner = Runner {
        gl,
        plan: &plan,
        look: Look::with_pictures(gl, pictures),
        ring: Ring::new(gl, &plan)?,
        scenes: BTreeMap::new(),
    };
    let mut timings = Vec::new();
    timings.extend(plan.tasks(RING).into_iter().map(|task| Timing::new(task, RING)));
    for pillars in plan.scenes() {
        runner.scenes.insert(pillars, Scene::new(pillars, plan.seed));
        timings.extend(plan.tasks(pillars).into_iter().map(|task| Timing::new(task, pillars)));
    }
    runner.warm_up()?;
    runner.take_all_turns(&mut timings)?;
    let renderer = gl.string(gl::RENDERER).unwrap_or_default();
    let version = gl.string(gl::VERSION).unwrap_or_default();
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
    let micros_per_pillar = |timing: &Timing| Some(timing.median()? / f64::from(timing.pillars));
    let per_pillar = smaller.rev().find_map(micros_per_pillar);
    let expected = per_pillar.unwrap_or(0.0) * f64::from(next.pillars);
    next.task.brute_force && next.pillars > SMALL_SCENE && expected > MAX_MICROS_PER_PICK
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
    /// Drivers compile code the first time they meet a state. That is not what we are timing.
    fn warm_up(&mut self) -> Result<()> {
        let smallest = self.plan.scenes()[0];
        for task in self.plan.tasks(smallest) {
            if task.work != Work::Replace {
                let mut unused = Timing::new(task, smallest);
                (0..CLICKS).try_for_each(|_| self.sample(&mut unused))?;
            }
        }
        Ok(())
    }

    fn take_all_turns(&mut self, timings: &mut [Timing]) -> Result<()> {
        let rounds = if self.plan.quick { QUICK_ROUNDS } else { ROUNDS };
        let mut turns = Vec::from_iter(0..timings.len()).repeat(rounds);
        // Replacing comes last, so that all the picks of a scene meet the same pillars.
        turns.sort_by_key(|&index| timings[index].task.work == Work::Replace);
        for (done, &index) in turns.iter().enumerate() {
            let next = &timings[index];
            if next.total() < MAX_MICROS_PER_TASK && !is_too_slow(next, &timings[..index]) {
                let bar = "#".repeat(BAR * done / turns.len());
                let pillars = figures::count(next.pillars);
                show(&format!("[{bar:-<BAR$}] {pillars} pillars: {}", next.task));
                self.take_turn(&mut timings[index])?;
            }
        }
        show("");
        Ok(())
    }

    fn take_turn(&mut self, timing: &mut Timing) -> Result<()> {
        let start = timing.samples.len();
        while timing.samples.len() - start < MAX_SAMPLES_PER_TURN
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
            (Some(scene), None) => {
                scene.apply(Action::ReplacePillar((sample * STRIDE) as u32 % timing.pillars));
            }
        }
        timing.samples.push(began.elapsed().as_nanos() as f64 / 1000.0);
        if timing.first_answer.is_none() {
            timing.first_answer = hits;
        }
        Ok(())
    }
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
