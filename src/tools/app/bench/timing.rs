//! The times that were measured.

use super::plan::{Plan, Task};
use crate::picking::Hits;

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

impl Results {
    pub fn timing(&self, task: Task, pillars: u32) -> Option<&Timing> {
        self.timings.iter().find(|timing| (timing.task, timing.pillars) == (task, pillars))
    }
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
