//! The inspector as text, for a program with a window of its own.

use super::aim::{Aim, Pointer};
use super::depth_read::depth_read;
use super::findings;
use super::recording::{self, Answer, Keep, Pixels, Recorder, Recording, SelectBuffer};
use super::study::{Pick, Study};
use super::words::numbered;
use crate::gl::Gl;
use crate::gl::watch::Seen;
use crate::picking::{Hit, Pixel};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

/// How many records, colours or hits are listed.
const MAX_LISTED: usize = 50;

/// Runs `pick`, and returns its result with an account of it: its region, its records or pixels,
/// its hits, and lines of advice on what is wrong.
///
/// `pick` may call [`pick`](crate::pick), or be written in raw calls on `gl`. If it draws the frame
/// too, the pick is compared with that. `pointer` is where the user aimed in a framebuffer of size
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
    let aim = match *pointer {
        [] => None,
        [from, .., to] if from != to => Some(Aim::Drag(from, to)),
        [at, ..] => Some(Aim::Click(at)),
    };
    let pointer = aim.map(|aim| Pointer { aim, frame, earlier_frames: Vec::new() });
    (result, gl.unwatched(|| text(gl, recording, pointer)))
}

/// From now on, writes an account of each of the library's picks to standard error.
pub(crate) fn every_pick(gl: &Gl) {
    let mut under_way = None;
    gl.watch_always(move |gl, seen| {
        if let Seen::PickBegins(_) = seen {
            under_way = Some(Recorder::new(gl, Keep::Region));
        }
        if let Some(recorder) = &mut under_way {
            // Only `Keep::Small` ever asks to stop.
            let _ = recorder.see(gl, seen);
            if let Seen::PickEnds(_) = seen {
                // A closed standard error is no reason to lose the pick.
                let _ = writeln!(io::stderr(), "{}", text(gl, recorder.finish(gl), None));
                under_way = None;
            }
        }
        ControlFlow::Continue(())
    });
}

fn text(gl: &Gl, recording: Recording, pointer: Option<Pointer>) -> String {
    let mut lines = Vec::new();
    // After a `glBegin` that stays open, nothing can be drawn again.
    if recording.passes.is_empty() || !gl.answers() {
        lines.push("region: none".into());
        lines.push("hits: none".into());
        lines.extend(findings::lines(&findings::of_calls(&recording, "the pick")));
    } else {
        let picks = Pick::all(recording, pointer, None);
        for pick in &picks {
            lines.extend(account(&Study::new(gl, pick)));
        }
        lines.extend(findings::lines(&findings::of_recording(gl, &picks)));
    }
    lines.join("\n")
}

fn account(study: &Study) -> Vec<String> {
    let pass = study.pick.pass();
    let mut lines = Vec::new();
    if let Some(error) = pass.error() {
        lines.push(format!("error: {error}"));
    }
    lines.push(region_line(study));
    match &pass.answer {
        Some(Answer::Select(buffer)) => lines.extend(record_lines(buffer)),
        Some(Answer::Color(pixels)) => lines.extend(color_lines(pixels)),
        Some(Answer::Depth(pixels)) => {
            lines.extend(depth_read(study, pixels));
            return lines;
        }
        None => {}
    }
    lines.extend(hit_lines(&study.pick.hits()));
    lines.extend(study.pick.gaps());
    lines
}

fn region_line(study: &Study) -> String {
    match study.camera.looked {
        Some(looked) if study.pick.pass().answer.is_some() => {
            let [width, height] = looked.size;
            let [x, y] = looked.center;
            format!("region: {width}×{height} pixels around ({x}, {y}), from the bottom left")
        }
        _ => "region: none".into(),
    }
}

fn record_lines(buffer: &SelectBuffer) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, record) in buffer.records().into_iter().enumerate() {
        let Hit { names, min_depth, max_depth } = record.hit;
        lines.push(format!(
            "record {index}: names {names:?}, min depth {}, max depth {}",
            min_depth.0, max_depth.0
        ));
    }
    let mut lines = shortened(lines);
    lines.insert(0, buffer.summary());
    lines
}

fn color_lines(pixels: &Pixels) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for pixel in pixels.in_region() {
        *counts.entry(pixel.color).or_insert(0) += 1;
    }
    let mut lines = Vec::new();
    for (color, count) in counts {
        let [red, green, blue, _] = color.map(|channel| channel >> 8);
        let id = pixels.code().decode(color);
        lines.push(format!("pixels: {count} of ({red}, {green}, {blue}), ID {id}"));
    }
    shortened(lines)
}

fn hit_lines(hits: &[Hit]) -> Vec<String> {
    if hits.is_empty() {
        return vec!["hits: none".into()];
    }
    let line =
        |hit: &Hit| format!("hit: {} at depth {:.5}", numbered(&hit.names), hit.min_depth.window());
    shortened(hits.iter().map(line).collect())
}

fn shortened(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MAX_LISTED {
        let more = lines.len() - MAX_LISTED;
        lines.truncate(MAX_LISTED);
        lines.push(format!("… and {more} more"));
    }
    lines
}
