//! Times every task in turn, round after round, so that a busy moment slows them all alike.

use super::progress::Progress;
use super::rig::Rig;
use super::task::{SPOTS, Task};
use super::timing::Timing;
use super::{Plan, figures, memory};
use anyhow::Result;

/// A task's share of each round, in microseconds.
const SLICE: f64 = 5e3;
/// A task that has had this many sits out the remaining rounds.
const ENOUGH: f64 = 2e6;
/// Brute force is left out where one pick promises to take longer than this.
const TOO_LONG: f64 = 20e6;

pub(super) fn measure(plan: &Plan, rig: &mut Rig) -> Result<Vec<Timing>> {
    let (rounds, scenes) = (if plan.quick { 3 } else { 20 }, plan.scenes());
    let mut timings = Vec::new();
    for &pillars in &scenes {
        timings.extend(Task::all(pillars, plan).into_iter().map(|task| Timing::new(task, pillars)));
    }
    // Drivers compile code the first time they meet a state. That is not what we are timing.
    for task in Task::all(scenes[0], plan).into_iter().filter(|&task| task != Task::Replace) {
        (0..SPOTS).try_for_each(|turn| rig.time(task, scenes[0], turn).map(drop))?;
    }

    let most_mib = memory::used().zip(memory::free()).map(|(used, free)| used + free / 2.0);
    let turns = turns(&timings, rounds);
    let mut progress = Progress::new(turns.iter().map(|turn| turn.1).sum());
    for (index, guess) in turns {
        let room_mib = most_mib.zip(memory::used()).map_or(f64::MAX, |(most, used)| most - used);
        if timings[index].spent() < ENOUGH && is_affordable(&timings[..=index], room_mib) {
            let timing = &mut timings[index];
            progress.show(&format!("{} pillars: {}", figures::count(timing.pillars), timing.task));
            timing.repeat(rig, SLICE)?;
        }
        progress.advance(guess);
    }
    Ok(timings)
}

/// Whose turn it is, from first to last, each with a guess at its time for the progress bar.
fn turns(timings: &[Timing], rounds: u32) -> Vec<(usize, f64)> {
    let mut turns = Vec::new();
    for round in 0..rounds {
        for (index, Timing { task, pillars, .. }) in timings.iter().enumerate() {
            let drawn = if task.is_brute_force() { *pillars } else { 2000.min(*pillars) };
            let guess = SLICE.max(6.0 * f64::from(drawn));
            turns.push((index, if f64::from(round) * guess < ENOUGH { guess } else { 0.0 }));
        }
    }
    // Replacing comes last, so that all the picks of a scene meet the same pillars.
    turns.sort_by_key(|&(index, _)| timings[index].task == Task::Replace);
    turns
}

/// Whether there is time and memory for another go at the last of `timings`. Brute force grows
/// with the pillars, so the largest scene that it has been timed on tells what to expect.
fn is_affordable(timings: &[Timing], room_mib: f64) -> bool {
    let Some(next) = timings.last().filter(|next| next.task.is_brute_force()) else { return true };
    let known = timings.iter().rfind(|it| it.task == next.task && !it.samples.is_empty());
    known.is_none_or(|known| {
        let growth = f64::from(next.pillars) / f64::from(known.pillars);
        let expect = |total: f64| total / known.samples.len() as f64 * growth;
        // The smallest scenes are mostly fixed costs, which do not grow.
        next.pillars <= 1000
            || expect(known.spent()) <= TOO_LONG && expect(known.leaked_mib) <= room_mib
    })
}

#[test]
fn only_brute_force_is_left_out_and_only_for_want_of_time_or_memory() {
    use super::task::{Shape, Way};

    let tenfold = |way, seconds: f64, leaked_mib| {
        let task = Task::Pick(Shape::Click, crate::picking::Method::Select, way);
        let known = Timing { samples: vec![seconds * 1e6], leaked_mib, ..Timing::new(task, 1000) };
        is_affordable(&[known, Timing::new(task, 10_000)], 1000.0)
    };
    assert!(tenfold(Way::BruteForce, 1.9, 99.0) && tenfold(Way::Culled, 2.1, 101.0));
    assert!(!tenfold(Way::BruteForce, 2.1, 99.0) && !tenfold(Way::BruteForce, 1.9, 101.0));
}
