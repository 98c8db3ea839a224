//! The inspector as text, for a program with a window of its own.

use super::advice::{self, Pointer};
use super::numbered;
use super::recording::{self, Answer, Keep, Recording};
use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{self, Hit, Hits, Method, Names, Pixel, Region};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

/// How many records, colours or hits are listed.
const MAX_LISTED: usize = 50;

static IS_ASKED: LazyLock<bool> = LazyLock::new(|| {
    std::env::var_os("GLPICK_EXPLAIN").is_some_and(|value| !value.is_empty() && value != "0")
});

/// Finds what `draw` puts in `region`, under the current viewport and matrices.
///
/// This is [`picking::pick`]. With `GLPICK_EXPLAIN=1` in the environment it also writes to
/// standard error what [`explain`] returns.
///
/// # Errors
/// As [`picking::pick`].
pub fn pick(
    gl: &Gl,
    method: Method,
    region: Region,
    draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    explained(gl, || picking::pick(gl, method, region, draw))
}

/// Runs a pick, and explains it if `GLPICK_EXPLAIN` asks for that.
pub(crate) fn explained(
    gl: &Gl,
    pick: impl FnOnce() -> Result<Hits, Error>,
) -> Result<Hits, Error> {
    if !*IS_ASKED {
        return pick();
    }
    let (result, recording) = recording::record(gl, Keep::Region, pick);
    let error = result.as_ref().err().map(|error| format!("error: {error}\n")).unwrap_or_default();
    let text = text(&recording, result.as_deref().unwrap_or_default(), None);
    // A closed standard error is no reason to lose the pick.
    let _ = writeln!(io::stderr(), "{error}{text}");
    result
}

/// Runs `pick`, and returns its result with an account of it: its region, its records or pixels,
/// its hits, and lines of advice on what is wrong.
///
/// `pick` may call [`pick`], or be written in raw calls on `gl`. `pointer` is where the user
/// aimed in a framebuffer of size `frame`: one pixel for a click, or a drag's two corners. If it
/// is empty, the region is taken to be right.
///
/// ```
/// # #[cfg(feature = "app")] {
/// # let context = glpick::context::Headless::new([640, 480])?;
/// # let gl = context.gl();
/// use glpick::{Method, Pixel, Region};
///
/// let mouse = Pixel { x: 320, y: 100 };
/// let not_flipped = Region { x: mouse.x, y: mouse.y, width: 1, height: 1 };
/// let (_hits, text) = glpick::explain(gl, &[mouse], [640, 480], || {
///     glpick::pick(gl, Method::Select, not_flipped, |names| {
///         names.with(1, |_| gl.Rectf(-0.5, 0.0, 0.5, 0.9));
///     })
/// });
/// assert!(text.contains("advice: The y flip is missing"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain<T>(
    gl: &Gl,
    pointer: &[Pixel],
    frame: [u32; 2],
    pick: impl FnOnce() -> T,
) -> (T, String) {
    let (result, recording) = recording::record(gl, Keep::Region, pick);
    let pointer =
        pointer.first().zip(pointer.last()).map(|(&from, &to)| Pointer { from, to, frame });
    (result, text(&recording, &recording.hits(), pointer))
}

fn text(recording: &Recording, hits: &[Hit], pointer: Option<Pointer>) -> String {
    let mut lines = vec![match recording.area().filter(|_| recording.answer.is_some()) {
        Some(area) => {
            let ([width, height], [x, y]) = (area.size, area.center);
            format!("region: {width}×{height} pixels around ({x}, {y}), from the bottom left")
        }
        None => "region: none".into(),
    }];
    match &recording.answer {
        Some(Answer::Select(buffer)) => {
            lines.push(buffer.summary());
            lines.extend(listed(buffer.records().iter().enumerate().map(|(index, (_, hit))| {
                let (min, max) = (hit.min_depth.0, hit.max_depth.0);
                format!("record {index}: names {:?}, min depth {min}, max depth {max}", hit.names)
            })));
        }
        Some(Answer::Color(pixels)) => {
            let mut counts = BTreeMap::new();
            pixels.in_region().for_each(|(color, _)| *counts.entry(color).or_insert(0) += 1);
            lines.extend(listed(counts.into_iter().map(|(color, count)| {
                let [red, green, blue, _] = color.map(|channel| channel >> 8);
                format!(
                    "pixels: {count} of ({red}, {green}, {blue}), ID {}",
                    pixels.code().decode(color)
                )
            })));
        }
        None => {}
    }
    let hit =
        |hit: &Hit| format!("hit: {} at depth {:.5}", numbered(&hit.names), hit.min_depth.window());
    lines.extend(listed(hits.iter().map(hit)));
    if hits.is_empty() {
        lines.push("hits: none".into());
    }
    lines.extend(recording.gaps());
    lines.extend(advice::lines(&advice::findings(recording, pointer, &numbered)));
    lines.join("\n")
}

fn listed(lines: impl ExactSizeIterator<Item = String>) -> impl Iterator<Item = String> {
    let more = lines.len().saturating_sub(MAX_LISTED);
    lines.take(MAX_LISTED).chain((more > 0).then(|| format!("… and {more} more")))
}
