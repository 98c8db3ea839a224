//! The results as a table, or as the JSON that docs/performance.md describes.

use super::figures::{count, time};
use super::measure::{Results, Timing};
use super::plan::{DRAGS, Task, USUAL_DRAG, Work};
use serde_json::{Value, json};

pub(super) const DEBUG_WARNING: &str =
    "this is a debug build; for figures that mean something, run `cargo run --release -- bench`";

impl Results {
    pub fn table(&self) -> String {
        let (plan, [width, height]) = (&self.plan, self.plan.size);
        let mut lines = vec![format!("{}, OpenGL {}", self.renderer, self.version)];
        lines.push(format!("{width}x{height}, median times\n"));

        lines.push(format!("click on {} triangles, all in view", count(self.triangles())));
        for pair in plan.picks(Work::Ring).chunks(2) {
            let [all, culled] = [0, 1].map(|index| self.cell(pair[index], 0));
            let method = pair[0].method.unwrap_or_default();
            lines.push(format!("  {method:<8}{all} by brute force, {culled} culled"));
        }

        let scenes = plan.scenes();
        let times = |task| scenes.iter().map(move |&pillars| self.cell(task, pillars));
        lines.extend([String::new(), row("pillars", scenes.iter().copied().map(count))]);
        for (name, work) in [("click", Work::Click), ("drag", USUAL_DRAG)] {
            lines.push(format!("{name} of {}", self.area(work)));
            lines.extend(plan.picks(work).iter().map(|&it| row(&format!("  {it}"), times(it))));
        }
        lines.extend(Task::OTHERS.map(|task| row(&task.to_string(), times(task))));

        let pillars = plan.main_scene();
        let title = format!("culled drags at {}", count(pillars));
        lines.extend([String::new(), row(&title, DRAGS.map(|work| self.area(work)))]);
        for &method in &plan.methods {
            let tasks = DRAGS.map(|work| Task { work, method: Some(method), brute_force: false });
            let answers =
                tasks.iter().flat_map(|&it| self.timing(it, pillars)?.first_answer.as_ref());
            lines.push(row(&format!("  {method}"), tasks.map(|task| self.cell(task, pillars))));
            lines.push(row("    hits", answers.map(|hits| count(hits.len() as u32))));
        }

        if self.timings.iter().any(|timing| timing.samples.is_empty()) {
            lines.push("\nBrute force is left out where it would take too long.".into());
        }
        lines.extend(cfg!(debug_assertions).then(|| format!("\nNote: {DEBUG_WARNING}.")));
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let timings = |of_ring: bool| -> Value {
            let chosen = self.timings.iter().filter(|timing| (timing.pillars == 0) == of_ring);
            chosen.map(|timing| self.timing_json(timing)).collect()
        };
        json!({
            "event": "bench", "renderer": self.renderer, "version": self.version,
            "build": if cfg!(debug_assertions) { "debug" } else { "release" },
            "size": self.plan.size, "seed": self.plan.seed,
            "ring": { "triangles": self.triangles(), "timings": timings(true) },
            "timings": timings(false),
        })
    }

    fn timing_json(&self, timing: &Timing) -> Value {
        let Task { work, method, brute_force } = timing.task;
        let task = match work {
            Work::Click | Work::Ring => "click",
            Work::Drag(_) => "drag",
            Work::Frame => "frame",
            Work::Replace => "replace",
        };
        let mut entry = json!({
            "task": task, "pillars": timing.pillars,
            "micros": timing.median(), "samples": timing.samples.len(),
        });
        if let Some(method) = method {
            entry["method"] = json!(method.to_string());
            entry["culled"] = json!(!brute_force);
        }
        if let Work::Click | Work::Drag(_) = work {
            let region = self.plan.region(work, 0);
            entry["region"] = json!([region.width, region.height]);
        }
        if let Some(hits) = &timing.first_answer {
            entry["hits"] = json!(hits.len());
            entry["nearest"] = json!(hits.nearest().map(|hit| &hit.names));
        }
        entry
    }

    fn triangles(&self) -> u32 {
        2 * self.plan.ring_steps().pow(2)
    }

    fn cell(&self, task: Task, pillars: u32) -> String {
        self.timing(task, pillars).and_then(Timing::median).map_or("-".into(), time)
    }

    fn area(&self, work: Work) -> String {
        let region = self.plan.region(work, 0);
        format!("{}x{}", region.width, region.height)
    }
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    cells.into_iter().fold(format!("{name:<25}"), |line, cell| format!("{line} {cell:>9}"))
}
