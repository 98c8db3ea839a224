//! Times every task in turn, round after round, so that a busy moment slows them all alike.

use super::runner::Runner;
use super::task::{CLICKS, Task};
use super::timing::Timing;
use super::{figures, plan::Plan};
use anyhow::Result;
use std::io::{self, IsTerminal, Write};

/// How long a task is repeated in one round.
const MICROS_PER_TURN: f64 = 5e3;
/// A task that has used this much time is skipped in the remaining rounds.
const MAX_MICROS_PER_TASK: f64 = 2e6;
/// Brute force is left out where one pick would take longer than this.
const MAX_MICROS_PER_PICK: f64 = 20e6;

pub(super) fn measure(plan: &Plan, runner: &mut Runner) -> Result<Vec<Timing>> {
    let scenes = plan.scenes();
    let mut timings = Vec::new();
    for &pillars in [0].iter().chain(&scenes) {
        timings.extend(Task::all(pillars, plan).into_iter().map(|task| Timing::new(task, pillars)));
    }
    // Drivers compile code the first time they meet a state. That is not what we are timing.
    for task in Task::all(scenes[0], plan).into_iter().filter(|&task| task != Task::Replace) {
        for sample in 0..CLICKS {
            runner.time(task, scenes[0], sample)?;
        }
    }

    let rounds = if plan.quick { 3 } else { 20 };
    let mut turns = Vec::from_iter(0..timings.len()).repeat(rounds);
    // Replacing comes last, so that all the picks of a scene meet the same pillars.
    turns.sort_by_key(|&index| timings[index].task == Task::Replace);
    for (done, &index) in turns.iter().enumerate() {
        let next = &timings[index];
        if next.total() < MAX_MICROS_PER_TASK && !is_too_slow(next, &timings[..index]) {
            let bar = "#".repeat(24 * done / turns.len());
            show(&format!("[{bar:-<24}] {} pillars: {}", figures::count(next.pillars), next.task));
            timings[index].repeat(runner, MICROS_PER_TURN)?;
        }
    }
    show("");
    Ok(timings)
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
    next.task.is_brute_force() && next.pillars > 1000 && expected > MAX_MICROS_PER_PICK
}

#[test]
fn only_brute_force_is_left_out_and_only_for_want_of_time() {
    use super::task::{Mode, Shape};

    let tenfold_is_too_slow = |mode, seconds: f64| {
        let task = Task::Pick(Shape::Click, crate::picking::Method::Select, mode);
        let known = Timing { samples: vec![seconds * 1e6], ..Timing::new(task, 1000) };
        is_too_slow(&Timing::new(task, 10_000), &[known])
    };
    assert!(tenfold_is_too_slow(Mode::BruteForce, 2.1));
    assert!(!tenfold_is_too_slow(Mode::BruteForce, 1.9));
    assert!(!tenfold_is_too_slow(Mode::Culled, 2.1));
}
