//! The results for programs. docs/performance.md describes every field.

use super::results::Results;
use super::task::{Shape, Task};
use super::timing::Timing;
use serde_json::{Value, json};

impl Results {
    pub(crate) fn json(&self) -> Value {
        let plan = &self.plan;
        let timings = |of_ring: bool| -> Value {
            let chosen = self.timings.iter().filter(|timing| (timing.pillars == 0) == of_ring);
            chosen.map(|timing| self.timing_json(timing)).collect()
        };
        json!({
            "event": "bench", "renderer": self.renderer, "version": self.version,
            "build": if cfg!(debug_assertions) { "debug" } else { "release" },
            "size": plan.size, "seed": plan.seed,
            "ring": { "triangles": 2 * plan.ring_steps().pow(2), "timings": timings(true) },
            "timings": timings(false),
        })
    }

    fn timing_json(&self, timing: &Timing) -> Value {
        let task = match timing.task {
            Task::Pick(Shape::Click, ..) | Task::Ring(..) => "click",
            Task::Pick(Shape::Drag(_), ..) => "drag",
            Task::Frame => "frame",
            Task::Replace => "replace",
        };
        let mut entry = json!({
            "task": task, "pillars": timing.pillars,
            "micros": timing.median(), "samples": timing.samples.len(),
        });
        if let Task::Pick(_, method, _) | Task::Ring(method, _) = timing.task {
            entry["method"] = json!(method.to_string());
            entry["culled"] = json!(!timing.task.is_brute_force());
        }
        if let Task::Pick(shape, ..) = timing.task {
            let region = shape.region(0, &self.plan);
            entry["region"] = json!([region.width, region.height]);
        }
        if let Some(hits) = &timing.first_answer
            && !matches!(timing.task, Task::Frame | Task::Replace)
        {
            entry["hits"] = json!(hits.len());
            entry["nearest"] = json!(hits.nearest().map(|hit| &hit.names));
        }
        entry
    }
}
