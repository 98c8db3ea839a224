//! The results for people.

use super::figures::{count, number, time};
use super::targets::Limit;
use super::task::{DRAGS, Shape, Task, USUAL_DRAG, Way};
use super::{DEBUG_WARNING, Results};

const NOT_TIMED: &str = "-";

impl Results {
    pub(crate) fn table(&self) -> String {
        let (plan, [width, height]) = (&self.plan, self.plan.size);
        let mut parts = vec![
            format!("{}, OpenGL {}\n{width}x{height}, median times", self.renderer, self.version),
            columns(&self.by_scene()),
            columns(&self.by_drag()),
            columns(&self.by_target()),
        ];
        if self.timings.iter().any(|timing| timing.samples.is_empty()) {
            parts.push("Brute force is left out where it needs too much time or memory.".into());
        }
        if self.leaked_mib() > 500.0 {
            let leaked = number(self.leaked_mib());
            parts.push(format!("This driver leaked {leaked} MiB: see docs/performance.md."));
        }
        if plan.main_scene() < super::MILLION {
            parts.push("Run without --quick and --pillars to measure the other targets.".into());
        }
        if cfg!(debug_assertions) {
            parts.push(format!("Note: {DEBUG_WARNING}."));
        }
        parts.join("\n\n")
    }

    fn by_scene(&self) -> Vec<Vec<String>> {
        let (plan, scenes) = (&self.plan, self.plan.scenes());
        let times = |name: String, task: Task| {
            row(name, scenes.iter().map(|&pillars| self.cell(task, pillars)))
        };
        let mut rows = vec![row("pillars".into(), scenes.iter().copied().map(count))];
        for (name, shape) in [("click", Shape::Click), ("drag", Shape::Drag(USUAL_DRAG))] {
            rows.push(vec![format!("{name} of {}", self.area(shape))]);
            let yardstick = (shape == Shape::Click).then_some(Task::RayCast);
            let tasks = Task::picks(shape, plan).chain(yardstick);
            rows.extend(tasks.map(|task| times(format!("  {task}"), task)));
        }
        rows.extend([Task::Frame, Task::Replace].map(|task| times(task.to_string(), task)));
        rows
    }

    fn by_drag(&self) -> Vec<Vec<String>> {
        let (pillars, shapes) = (self.plan.main_scene(), DRAGS.map(Shape::Drag));
        let title = format!("culled drags at {}", count(pillars));
        let mut rows = vec![row(title, shapes.map(|shape| self.area(shape)))];
        for &method in &self.plan.methods {
            let tasks = shapes.map(|shape| Task::Pick(shape, method, Way::Culled));
            let hits = |task| {
                let first = self.timing(task, pillars).and_then(|timing| timing.answers.first());
                first.map_or(NOT_TIMED.into(), |hits| count(hits.len() as u32))
            };
            rows.push(row(format!("  {method}"), tasks.map(|task| self.cell(task, pillars))));
            rows.push(row("    hits".into(), tasks.map(hits)));
        }
        rows
    }

    fn by_target(&self) -> Vec<Vec<String>> {
        let mut rows = vec![["target", "measured", "limit"].map(String::from).to_vec()];
        for target in self.targets() {
            let limit = match target.limit {
                Limit::AtLeast(least) => format!(">= {}", number(least)),
                Limit::AtMost(most) => format!("<= {}", number(most)),
            };
            let verdict = target.holds().map_or("", |holds| if holds { "ok" } else { "MISSED" });
            let measured = target.measured.map_or(NOT_TIMED.into(), number);
            rows.push(vec![format!("  {}", target.name), measured, limit, verdict.into()]);
        }
        rows
    }

    fn cell(&self, task: Task, pillars: u32) -> String {
        self.micros(task, pillars).map_or(NOT_TIMED.into(), time)
    }

    fn area(&self, shape: Shape) -> String {
        let region = shape.region(0, &self.plan);
        format!("{}x{}", region.width, region.height)
    }
}

fn row(name: String, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [name].into_iter().chain(cells).collect()
}

/// The first column lines up on the left, and the others on the right.
fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).fold(0, usize::max)
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| match column {
            0 => format!("{cell:0$}", width(column)),
            _ => format!("  {cell:>0$}", width(column)),
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
