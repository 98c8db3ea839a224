//! The results for people.

use super::figures::{count, time};
use super::results::{DEBUG_WARNING, Results};
use super::task::{DEFAULT_DRAG, DRAGS, Mode, Shape, Task};

const NOT_TIMED: &str = "-";

impl Results {
    pub(crate) fn table(&self) -> String {
        let [width, height] = self.plan.size;
        let mut parts = vec![
            format!("{}, OpenGL {}\n{width}x{height}, median times", self.renderer, self.version),
            columns(&self.by_ring()),
            columns(&self.by_scene()),
            columns(&self.by_drag()),
        ];
        if self.timings.iter().any(|timing| timing.samples.is_empty()) {
            parts.push("Brute force is left out where it would take too long.".into());
        }
        if cfg!(debug_assertions) {
            parts.push(format!("Note: {DEBUG_WARNING}."));
        }
        parts.join("\n\n")
    }

    fn by_ring(&self) -> Vec<Vec<String>> {
        let title =
            format!("click on {} triangles, all in view", count(2 * self.plan.ring_steps().pow(2)));
        let mut rows = vec![row(title, ["brute force", "culled"].map(String::from))];
        for &method in &self.plan.methods {
            let tasks = [Mode::BruteForce, Mode::Culled].map(|mode| Task::Ring(method, mode));
            rows.push(row(format!("  {method}"), tasks.map(|task| self.cell(task, 0))));
        }
        rows
    }

    fn by_scene(&self) -> Vec<Vec<String>> {
        let scenes = self.plan.scenes();
        let times = |name: String, task: Task| {
            row(name, scenes.iter().map(|&pillars| self.cell(task, pillars)))
        };
        let mut rows = vec![row("pillars".into(), scenes.iter().copied().map(count))];
        for (name, shape) in [("click", Shape::Click), ("drag", Shape::Drag(DEFAULT_DRAG))] {
            rows.push(vec![format!("{name} of {}", self.area(shape))]);
            let tasks = Task::picks(shape, &self.plan);
            rows.extend(tasks.map(|task| times(format!("  {task}"), task)));
        }
        rows.extend([Task::Frame, Task::Replace].map(|task| times(task.to_string(), task)));
        rows
    }

    fn by_drag(&self) -> Vec<Vec<String>> {
        let pillars = self.plan.main_scene();
        let shapes = DRAGS.map(Shape::Drag);
        let title = format!("culled drags at {}", count(pillars));
        let mut rows = vec![row(title, shapes.map(|shape| self.area(shape)))];
        for &method in &self.plan.methods {
            let tasks = shapes.map(|shape| Task::Pick(shape, method, Mode::Culled));
            let hits = |task| {
                let first =
                    self.timing(task, pillars).and_then(|timing| timing.first_answer.as_ref());
                first.map_or(NOT_TIMED.into(), |hits| count(hits.len() as u32))
            };
            rows.push(row(format!("  {method}"), tasks.map(|task| self.cell(task, pillars))));
            rows.push(row("    hits".into(), tasks.map(hits)));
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
