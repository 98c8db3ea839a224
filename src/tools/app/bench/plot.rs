//! The results as a log-log plot, in SVG.

use super::figures;
use super::plan::{Task, USUAL_DRAG, Work};
use super::timing::Results;
use crate::picking::Method;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

/// Each of the two panels' size, and where the top edge of both is.
const WIDTH: f64 = 350.0;
const HEIGHT: f64 = 320.0;
const TOP: f64 = 50.0;
/// A logarithmic axis has no place for 0.
const LEAST_VALUE: f64 = 0.01;

/// Checks that the file can be written, before a minute is spent measuring. Changes nothing.
pub(super) fn check_path(path: &Path) -> Result<()> {
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "the plot is an SVG file, and cannot be {path:?}; end its name in .svg");
    let is_new = path.symlink_metadata().is_err();
    fs::File::options().append(true).create(true).open(path).with_context(|| save_error(path))?;
    if is_new {
        fs::remove_file(path)?;
    }
    Ok(())
}

pub(super) fn save(results: &Results, path: &Path) -> Result<()> {
    fs::write(path, svg(results)).with_context(|| save_error(path))
}

fn save_error(path: &Path) -> String {
    format!("cannot save the plot as {path:?}; try another place")
}

/// Whole powers of ten, laid along a line.
struct Axis {
    lowest_power: i32,
    highest_power: i32,
    /// Where those two lie in the picture.
    start: f64,
    end: f64,
}

impl Axis {
    fn around(values: impl Iterator<Item = f64> + Clone, [start, end]: [f64; 2]) -> Axis {
        let powers = values.map(|value| value.max(LEAST_VALUE).log10());
        let low = powers.clone().fold(f64::MAX, f64::min).floor() as i32;
        let high = powers.fold(f64::MIN, f64::max).ceil() as i32;
        Axis { lowest_power: low, highest_power: high.max(low + 1), start, end }
    }

    fn position(&self, value: f64) -> f64 {
        let powers = f64::from(self.highest_power - self.lowest_power);
        let above_lowest = value.max(LEAST_VALUE).log10() - f64::from(self.lowest_power);
        self.start + (self.end - self.start) * above_lowest / powers
    }

    /// Each power of ten, and its position.
    fn ticks(&self) -> impl Iterator<Item = (f64, f64)> {
        (self.lowest_power..=self.highest_power)
            .map(|power| 10f64.powi(power))
            .map(|n| (n, self.position(n)))
    }
}

fn svg(results: &Results) -> String {
    let plan = &results.plan;
    let (clicks, drags) = (plan.picks(Work::Click), plan.picks(USUAL_DRAG));
    let shown = |task: &Task| clicks.contains(task) || drags.contains(task);
    let timings = results.timings.iter().filter(|timing| shown(&timing.task));
    let times = timings.filter_map(|timing| timing.median());
    let y = Axis::around(times, [TOP + HEIGHT, TOP]);

    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="880" height="490" viewBox="0 0 880 490" font-family="sans-serif" font-size="12">"#.into(),
        r#"<rect width="880" height="490" fill="white"/>"#.into(),
        panel(results, "One click", &clicks, 70.0, &y),
        panel(results, "One drag", &drags, 495.0, &y),
    ];
    for (index, &task) in clicks.iter().enumerate() {
        let x = 130.0 + 170.0 * index as f64;
        parts.push(line(&[[x, 440.0], [x + 30.0, 440.0]], &stroke(task)));
        parts.push(text([x + 36.0, 444.0], "start", &task.to_string()));
    }
    let build = if cfg!(debug_assertions) { ", debug build" } else { "" };
    let [width, height] = plan.size;
    let setting = format!("Medians on {}, {width}×{height}{build}", results.renderer);
    parts.extend([text([440.0, 474.0], "middle", &setting), "</svg>\n".into()]);
    parts.join("\n")
}

fn panel(results: &Results, title: &str, tasks: &[Task], left: f64, y: &Axis) -> String {
    const GRID: &str = r##"stroke="#ddd""##;
    let scenes = results.plan.scenes();
    let right = left + WIDTH;
    let bottom = TOP + HEIGHT;
    let x = Axis::around(scenes.iter().map(|&pillars| f64::from(pillars)), [left, right]);
    let mut parts = vec![
        format!(
            r#"<g font-size="16">{}</g>"#,
            text([left + WIDTH / 2.0, TOP - 16.0], "middle", title)
        ),
        text([left + WIDTH / 2.0, bottom + 40.0], "middle", "pillars"),
    ];
    for (pillars, at) in x.ticks() {
        parts.push(line(&[[at, TOP], [at, bottom]], GRID));
        let label = text([at, bottom + 18.0], "middle", &figures::number(pillars));
        parts.push(format!(r#"<g font-size="10">{label}</g>"#));
    }
    for (micros, at) in y.ticks() {
        parts.push(line(&[[left, at], [right, at]], GRID));
        parts.push(text([left - 6.0, at + 4.0], "end", &figures::time(micros)));
    }
    for &task in tasks {
        let micros = |pillars| results.timing(task, pillars)?.median();
        let point = |&n: &u32| Some([x.position(n.into()), y.position(micros(n)?)]);
        let points: Vec<_> = scenes.iter().filter_map(point).collect();
        parts.push(line(&points, &stroke(task)));
        let fill = color(task);
        let dot = |&[x, y]: &[f64; 2]| {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{fill}"/>"#)
        };
        parts.extend(points.iter().map(dot));
    }
    parts.join("\n")
}

/// Blue and orange, which most colour-blind readers can tell apart too.
fn color(task: Task) -> &'static str {
    if task.method == Some(Method::Select) { "#0072b2" } else { "#d55e00" }
}

fn stroke(task: Task) -> String {
    let dashes = if task.brute_force { r#" stroke-dasharray="6 4""# } else { "" };
    format!(r#"stroke="{}" stroke-width="2"{dashes}"#, color(task))
}

fn line(points: &[[f64; 2]], stroke: &str) -> String {
    let points: Vec<_> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polyline points="{}" fill="none" {stroke}/>"#, points.join(" "))
}

fn text([x, y]: [f64; 2], anchor: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}
