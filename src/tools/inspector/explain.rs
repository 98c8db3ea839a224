//! The inspector as text, for a program with a window of its own.

use super::aim::{Aim, Pointer};
use super::findings;
use super::recording::{self, Answer, Keep, Recorder, Recording};
use super::study::{Pick, Study};
use super::words::numbered;
use crate::gl::Gl;
use crate::gl::watch::Seen;
use crate::picking::{Depth, Hit, Pixel};
use cgmath::{Point3, SquareMatrix, vec4};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

/// How many records, colours or hits are listed.
const MAX_LISTED: usize = 50;

/// Runs `pick`, and returns its result with an account of it: its region, its records or pixels,
/// its hits, and lines of advice on what is wrong.
///
/// `pick` may call [`pick`](crate::pick), or be written in raw calls on `gl`. If it draws the frame
/// too, the pick is held against that. `pointer` is where the user aimed in a framebuffer of size
/// `frame`: one pixel for a click, or a drag's two corners. If it is empty, the region is taken to
/// be right.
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
    let aim = |(&from, &to)| if from == to { Aim::Click(from) } else { Aim::Drag(from, to) };
    let aim = pointer.first().zip(pointer.last()).map(aim);
    let pointer = aim.map(|aim| Pointer { aim, frame, earlier_frames: Vec::new() });
    (result, gl.unwatched(|| text(gl, recording, pointer)))
}

/// From now on, writes an account of each of the library's picks to standard error.
pub(crate) fn every_pick(gl: &Gl) {
    let mut recorder = None;
    gl.watch_always(move |gl, seen| {
        if let Seen::PickBegins(_) = seen {
            recorder = Some(Recorder::new(gl, Keep::Region));
        }
        let _ = recorder.as_mut().map(|recorder| recorder.see(gl, seen));
        if let Some(mut recorder) = recorder.take_if(|_| matches!(seen, Seen::PickEnds(_))) {
            // A closed standard error is no reason to lose the pick.
            let _ = writeln!(io::stderr(), "{}", text(gl, recorder.finish(gl), None));
        }
        ControlFlow::Continue(())
    });
}

fn text(gl: &Gl, recording: Recording, pointer: Option<Pointer>) -> String {
    let mut found = Vec::new();
    if recording.passes.is_empty() || !gl.answers() {
        found = findings::of_calls(&recording, "the pick");
    }
    let picks = if gl.answers() { Pick::all(recording, pointer, None) } else { Vec::new() };
    let mut lines: Vec<_> = picks.iter().flat_map(|pick| account(&Study::new(gl, pick))).collect();
    if picks.is_empty() {
        lines.extend(["region: none".into(), "hits: none".into()]);
    }
    found.extend(findings::of_picks(gl, &picks, None, &numbered));
    lines.extend(findings::lines(&found));
    lines.join("\n")
}

fn account(study: &Study) -> Vec<String> {
    let (pass, hits) = (study.pick.pass(), study.pick.hits());
    let error = pass.library.as_ref().and_then(|library| library.result.clone()?.err());
    let mut lines = Vec::from_iter(error.map(|error| format!("error: {error}")));
    lines.push(study.sight.looked.filter(|_| pass.answer.is_some()).map_or(
        "region: none".into(),
        |looked| {
            let ([width, height], [x, y]) = (looked.size, looked.center);
            format!("region: {width}×{height} pixels around ({x}, {y}), from the bottom left")
        },
    ));
    match &pass.answer {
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
                let ([red, green, blue, _], id) =
                    (color.map(|it| it >> 8), pixels.code().decode(color));
                format!("pixels: {count} of ({red}, {green}, {blue}), ID {id}")
            })));
        }
        Some(Answer::Depth(_)) => return [lines, depth_read(study)].concat(),
        None => {}
    }
    let hit =
        |hit: &Hit| format!("hit: {} at depth {:.5}", numbered(&hit.names), hit.min_depth.window());
    lines.extend(listed(hits.iter().map(hit)));
    lines.extend(hits.is_empty().then(|| "hits: none".into()));
    [lines, study.pick.gaps()].concat()
}

/// The first pixel whose depth was read, that depth, and the point that it unprojects to.
pub(crate) fn depth_read(study: &Study) -> Vec<String> {
    let Some(pixels) = study.pick.pass().pixels() else { return Vec::new() };
    let (x, y) = (pixels.kept.x, pixels.kept.y);
    let Some((_, depth)) = pixels.in_region().next() else {
        return vec![format!(
            "pixel ({}, {}) is outside the viewport",
            pixels.region.x, pixels.region.y
        )];
    };
    let (recording, depth) = (&study.pick.recording, Depth(depth).window());
    let [left, bottom, width, height] = study.sight.viewport.map(f64::from);
    let [near, far] = recording.before.tests().depth_range;
    let share = [
        (f64::from(x) + 0.5 - left) / width,
        (f64::from(y) + 0.5 - bottom) / height,
        (depth - near) / (far - near),
    ];
    let [right, up, away] = share.map(|share| 2.0 * share - 1.0);
    let back = (study.sight.camera * crate::gl::precise(recording.view)).invert();
    let point = match back.map(|back| Point3::from_homogeneous(back * vec4(right, up, away, 1.0))) {
        _ if depth > 1.0 - 1e-7 => {
            "that is the far plane: nothing was drawn there since the last clear".into()
        }
        Some(Point3 { x, y, z }) => {
            format!("point ({x:.2}, {y:.2}, {z:.2}), under the camera's matrices")
        }
        None => "no point: the camera's matrices cannot be undone".into(),
    };
    vec![format!("pixel ({x}, {y}), from the bottom left"), format!("depth {depth:.6}"), point]
}

fn listed(lines: impl ExactSizeIterator<Item = String>) -> impl Iterator<Item = String> {
    let more = lines.len().saturating_sub(MAX_LISTED);
    lines.take(MAX_LISTED).chain((more > 0).then(|| format!("… and {more} more")))
}
