//! The results for programs. docs/performance.md describes every field.

use super::Results;
use super::targets::{Limit, Target};
use super::task::{Shape, Task};
use super::timing::Timing;
use serde_json::{Value, json};

impl Results {
    pub(crate) fn json(&self) -> Value {
        let (plan, start_up) = (&self.plan, &self.start_up);
        json!({
            "event": "bench", "renderer": self.renderer, "version": self.version,
            "build": if cfg!(debug_assertions) { "debug" } else { "release" },
            "size": plan.size, "seed": plan.seed,
            "start_up": {
                "pillars": plan.main_scene(), "seconds": start_up.seconds, "peak_mib": start_up.peak_mib,
            },
            "leaked_mib": self.leaked_mib(),
            "timings": self.timings.iter().map(|it| self.timing_json(it)).collect::<Value>(),
            "targets": self.targets().iter().map(target_json).collect::<Value>(),
        })
    }

    fn timing_json(&self, timing: &Timing) -> Value {
        let task = match timing.task {
            Task::Pick(Shape::Click, ..) => "click",
            Task::Pick(Shape::Drag(_), ..) => "drag",
            Task::RayCast => "ray_cast",
            Task::BareCalls => "bare_calls",
            Task::Frame => "frame",
            Task::Replace => "replace",
        };
        let mut entry = json!({
            "task": task, "pillars": timing.pillars,
            "micros": timing.median(), "samples": timing.samples.len(),
        });
        if let Task::Pick(shape, method, _) = timing.task {
            let region = shape.region(0, &self.plan);
            entry["method"] = json!(method.to_string());
            entry["culled"] = json!(!timing.task.is_brute_force());
            entry["region"] = json!([region.width, region.height]);
        }
        if let (Some(hits), false) =
            (timing.answers.first(), matches!(timing.task, Task::Frame | Task::Replace))
        {
            entry["hits"] = json!(hits.len());
            entry["nearest"] = json!(hits.nearest().map(|hit| &hit.names));
        }
        entry
    }
}

fn target_json(target: &Target) -> Value {
    let (key, limit) = match target.limit {
        Limit::AtLeast(least) => ("at_least", least),
        Limit::AtMost(most) => ("at_most", most),
    };
    json!({ "name": target.name, "measured": target.measured, key: limit, "holds": target.holds() })
}
