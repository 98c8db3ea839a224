//! One task on one scene, and all the times that it has taken.

use super::memory;
use super::rig::Rig;
use super::task::{SPOTS, Task};
use crate::picking::Hits;
use anyhow::Result;

pub(super) struct Timing {
    pub task: Task,
    pub pillars: u32,
    /// In microseconds.
    pub samples: Vec<f64>,
    /// What it found at each spot, as far as it has come.
    pub answers: Vec<Hits>,
    /// Mesa 22.3 never frees the vertices of a select pass: 2 GiB for a million pillars.
    pub leaked_mib: f64,
}

impl Timing {
    pub fn new(task: Task, pillars: u32) -> Timing {
        Timing { task, pillars, samples: Vec::new(), answers: Vec::new(), leaked_mib: 0.0 }
    }

    pub fn median(&self) -> Option<f64> {
        let mut sorted = self.samples.clone();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        Some(sorted[last / 2].midpoint(sorted[last.div_ceil(2)]))
    }

    pub fn spent(&self) -> f64 {
        self.samples.iter().sum()
    }

    /// Does the task over and over for this many microseconds, but at least once.
    pub fn repeat(&mut self, rig: &mut Rig, mut micros: f64) -> Result<()> {
        let used_before = memory::used();
        // The count is for tasks that are too quick for the clock.
        for _ in 0..20 * SPOTS {
            let (time, hits) = rig.time(self.task, self.pillars, self.samples.len())?;
            let sample = time.as_nanos() as f64 / 1000.0;
            self.samples.push(sample);
            if self.answers.len() < SPOTS {
                self.answers.push(hits);
            }
            micros -= sample;
            if micros <= 0.0 {
                break;
            }
        }
        self.leaked_mib += memory::used().zip(used_before).map_or(0.0, |(now, then)| now - then);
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
