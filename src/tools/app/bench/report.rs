//! The results as a table, or as the JSON that docs/performance.md describes.

use super::figures::{count, time};
use super::plan::{DRAGS, RING, Task, USUAL_DRAG, Work};
use super::timing::{Results, Timing};
use serde_json::{Value, json};

pub(super) const DEBUG_WARNING: &str =
    "this is a debug build; for figures that mean something, run `cargo run --release -- bench`";

impl Results {
    pub fn table(&self) -> String {
        let [width, height] = self.plan.size;
        let mut paragraphs = vec![
            format!("{}, OpenGL {}\n{width}x{height}, median times", self.renderer, self.version),
            self.ring_rows().join("\n"),
            self.pillar_rows().join("\n"),
            self.drag_rows().join("\n"),
        ];
        if self.timings.iter().any(|timing| timing.samples.is_empty()) {
            paragraphs.push("Brute force is left out where it would take too long.".into());
        }
        if cfg!(debug_assertions) {
            paragraphs.push(format!("Note: {DEBUG_WARNING}."));
        }
        paragraphs.join("\n\n")
    }

    fn ring_rows(&self) -> Vec<String> {
        let mut rows = vec![format!("click on {} triangles, all in view", count(self.triangles()))];
        for &method in &self.plan.methods {
            let task = |brute_force| Task { work: Work::Ring, method: Some(method), brute_force };
            let all = self.cell(task(true), RING);
            let culled = self.cell(task(false), RING);
            rows.push(format!("  {method:<8}{all} by brute force, {culled} culled"));
        }
        rows
    }

    /// A row for each task, and a column for each scene.
    fn pillar_rows(&self) -> Vec<String> {
        let scenes = self.plan.scenes();
        let times = |task| scenes.iter().map(move |&pillars| self.cell(task, pillars));
        let mut rows = vec![row("pillars", scenes.iter().copied().map(count))];
        for (name, work) in [("click", Work::Click), ("drag", USUAL_DRAG)] {
            rows.push(format!("{name} of {}", self.area(work)));
            for task in self.plan.picks(work) {
                rows.push(row(&format!("  {task}"), times(task)));
            }
        }
        for task in Task::OTHERS {
            rows.push(row(&task.to_string(), times(task)));
        }
        rows
    }

    /// Two rows for each method, and a column for each size of drag.
    fn drag_rows(&self) -> Vec<String> {
        let pillars = self.plan.main_scene();
        let title = format!("culled drags at {}", count(pillars));
        let mut rows = vec![row(&title, DRAGS.map(|work| self.area(work)))];
        for &method in &self.plan.methods {
            let tasks = DRAGS.map(|work| Task { work, method: Some(method), brute_force: false });
            let answer = |&task: &Task| self.timing(task, pillars)?.first_answer.as_ref();
            let hit_counts = tasks.iter().filter_map(answer).map(|hits| count(hits.len() as u32));
            rows.push(row(&format!("  {method}"), tasks.map(|task| self.cell(task, pillars))));
            rows.push(row("    hits", hit_counts));
        }
        rows
    }

    pub fn json(&self) -> Value {
        let timings = |of_ring: bool| -> Value {
            let chosen = self.timings.iter().filter(|timing| (timing.pillars == RING) == of_ring);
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
