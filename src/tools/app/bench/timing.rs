//! One task on one scene, and all the times that it has taken.

use super::runner::Runner;
use super::task::{CLICKS, Task};
use crate::picking::Hits;
use anyhow::Result;

pub(super) struct Timing {
    pub task: Task,
    pub pillars: u32,
    /// In microseconds.
    pub samples: Vec<f64>,
    pub first_answer: Option<Hits>,
}

impl Timing {
    pub fn new(task: Task, pillars: u32) -> Timing {
        Timing { task, pillars, samples: Vec::new(), first_answer: None }
    }

    pub fn median(&self) -> Option<f64> {
        let mut sorted = self.samples.clone();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        Some(sorted[last / 2].midpoint(sorted[last.div_ceil(2)]))
    }

    pub fn total(&self) -> f64 {
        self.samples.iter().sum()
    }

    /// Does the task over and over for this many microseconds, but at least once.
    pub fn repeat(&mut self, runner: &mut Runner, mut micros: f64) -> Result<()> {
        // A very quick task stops at this count, before its time is up.
        for _ in 0..20 * CLICKS {
            let (time, hits) = runner.time(self.task, self.pillars, self.samples.len())?;
            let sample = time.as_nanos() as f64 / 1000.0;
            self.samples.push(sample);
            self.first_answer.get_or_insert(hits);
            micros -= sample;
            if micros <= 0.0 {
                break;
            }
        }
        Ok(())
    }
}

#[test]
fn the_median_ignores_an_outlier() {
    let median = |samples: &[f64]| {
        Timing { samples: samples.to_vec(), ..Timing::new(Task::Frame, 7) }.median()
    };
    assert_eq!(median(&[900.0, 1.0, 2.0]), Some(2.0));
    assert_eq!(median(&[900.0, 1.0, 4.0, 2.0]), Some(3.0));
    assert_eq!(median(&[]), None);
}
