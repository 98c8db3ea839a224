//! Says what the driver is, and makes picks on it whose answers are known.

use crate::gl::{self, Gl};
use crate::picking::{Method, Names, Region};
use crate::tools::host::context::{GET_DRIVER, Headless};
use crate::tools::host::{Event, Frame, Lesson, Outcome, Step};
use crate::tools::output;
use anyhow::{Result, ensure};
use serde_json::json;
use std::error::Error;
use std::sync::mpsc::{self, Sender};

const NEITHER: &str = "neither method works";
const ADVICE: &str = "`glpick doctor` says what to try.";

const SIZE: [u32; 2] = [64, 64];

pub(super) fn run(as_json: bool) -> Result<()> {
    // On Linux a context with no window takes the first GPU, and a window takes the desktop's.
    let (result, results) = mpsc::channel();
    if cfg!(target_os = "linux") {
        let _ = Step::new("doctor", "").start(
            SIZE,
            None,
            None,
            Box::new(|_| Box::new(InWindow { as_json, result })),
        );
    }
    results.try_recv().unwrap_or_else(|_| examine(Headless::new(SIZE)?.gl(), SIZE, false, as_json))
}

/// Examines the window's driver after its first frame, and closes the window.
struct InWindow {
    as_json: bool,
    result: Sender<Result<()>>,
}

impl Lesson for InWindow {
    fn camera(&self, _: &Gl) {}

    fn draw(&mut self, _: &Gl) {}

    fn handle(&mut self, _: &Gl, _: Event, _: &mut Frame) -> Outcome {
        Ok(())
    }

    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool, Box<dyn Error + Send + Sync>> {
        frame.quit = true;
        let _ = self.result.send(examine(gl, frame.size, true, self.as_json));
        Ok(false)
    }
}

fn examine(gl: &Gl, size: [u32; 2], in_window: bool, as_json: bool) -> Result<()> {
    let [vendor, renderer, version] =
        [gl::VENDOR, gl::RENDERER, gl::VERSION].map(|name| gl.string(name).unwrap_or_default());
    let (bits, depth_bits) = (gl.color_bits(), gl.integer(gl::DEPTH_BITS));
    let samples = if gl.has_multisampling() { gl.integer(gl::SAMPLES) } else { 0 };
    let names = gl.integer(gl::MAX_NAME_STACK_DEPTH);
    let color_ids = crate::picking::ColorCode::new(bits).last_id();

    let checks = [Method::Select, Method::Color].map(|method| check(gl, method, size));
    let verdict = match &checks {
        [Ok(()), Ok(())] => "both methods work on this machine".into(),
        [Err(_), Ok(())] => format!("{}. {GET_DRIVER}", only(Method::Color)),
        [Ok(()), Err(_)] => format!("{}. {GET_DRIVER}", only(Method::Select)),
        [Err(_), Err(_)] => format!("{NEITHER}. {GET_DRIVER}"),
    };
    let [select, color] =
        checks.clone().map(|check| check.err().map_or("ok".into(), |why| format!("failed: {why}")));
    if as_json {
        output::line(&json!({
            "event": "doctor", "vendor": vendor, "renderer": renderer, "version": version,
            "profile": "compatibility", "color_bits": bits, "depth_bits": depth_bits,
            "samples": samples, "name_stack_depth": names, "color_ids": color_ids,
            "select": select, "color": color, "verdict": verdict, "window": in_window,
        }))?;
    } else {
        let [red, green, blue, alpha] = bits;
        let tried = if in_window { "in a window" } else { "with no window" };
        output::line(&format!(
            "tried:            {tried}\n\
             driver:           {renderer} ({vendor})\n\
             version:          {version}\n\
             profile:          compatibility\n\
             channel bits:     red {red}, green {green}, blue {blue}, alpha {alpha}, depth {depth_bits}\n\
             colour IDs:       {color_ids}\n\
             samples:          {samples}\n\
             name stack depth: {names}\n\
             select pick:      {select}\n\
             color pick:       {color}\n\
             verdict:          {verdict}"
        ))?;
    }
    ensure!(checks.iter().all(Result::is_ok), "this driver got a known pick wrong");
    Ok(())
}

/// What the window says when it gives up a method.
pub(super) fn failure_message(method: Method, why: &str) -> String {
    format!("On this driver {}: in a known pick {why}. {ADVICE}", only(method.other()))
}

pub(super) fn neither(why: &str) -> String {
    format!("On this driver {NEITHER}: in a known pick {why}. {ADVICE}")
}

fn only(working: Method) -> String {
    format!("the {} method fails, so the window picks by {working}", working.other())
}

/// Picks in the middle of the frame, where a slanted triangle half covers a square.
pub(super) fn check(gl: &Gl, method: Method, size: [u32; 2]) -> Result<(), String> {
    let [width, height] = size.map(|side| side.min(16) as i32);
    let (x, y) = ((size[0] as i32 - width) / 2, (size[1] as i32 - height) / 2);
    gl.Viewport(x, y, width, height);
    gl.Enable(gl::DEPTH_TEST);
    for matrix in [gl::PROJECTION, gl::MODELVIEW] {
        gl.MatrixMode(matrix);
        gl.LoadIdentity();
    }
    let found = crate::picking::pick(gl, method, Region { x, y, width, height }, |names| {
        known_scene(gl, names)
    });
    let found = found.map_err(|error| error.to_string())?;
    let found: Vec<_> = found.iter().map(|hit| (&hit.names[..], hit.min_depth.window())).collect();

    let all: [(&[u32], f64); 3] = [(&[7, 1], 0.25), (&[7, 300], 0.6), (&[9], 0.75)];
    let expected = match method {
        Method::Select => &all[..],
        // Too few pixels to be sure of seeing both.
        Method::Color if width.min(height) < 4 => return Ok(()),
        Method::Color => &all[..2],
    };
    let (expected, found) = (describe(expected), describe(&found));
    if found == expected { Ok(()) } else { Err(format!("it found {found} in place of {expected}")) }
}

/// Depths are rounded, so that a 16-bit depth buffer gives the same text as a 32-bit one.
fn describe(hits: &[(&[u32], f64)]) -> String {
    const MAX_LISTED: usize = 4;
    let hit = |(names, depth): &(&[u32], f64)| format!("{names:?} at {depth:.2}");
    match hits.len() {
        0 => "nothing".into(),
        1..=MAX_LISTED => hits.iter().map(hit).collect::<Vec<_>>().join(", "),
        many => format!("{many} objects"),
    }
}

fn known_scene(gl: &Gl, names: &mut Names) {
    let triangle = |corners: [[f32; 2]; 3], z: f32| {
        gl.Begin(gl::TRIANGLES);
        corners.iter().for_each(|&[x, y]| gl.Vertex3f(x, y, z));
        gl.End();
    };
    let everywhere = [[-2.0, -2.0], [6.0, -2.0], [-2.0, 6.0]];
    names.with(9, |_| triangle(everywhere, 0.5));
    names.with(7, |names| {
        names.with(1, |_| triangle([[-1.0, -1.0], [1.0, -0.7], [-0.8, 1.0]], -0.5));
        // These are out of sight. Their IDs lie between the two that show, so that a driver
        // which blends the edge makes one of them appear.
        for name in 2..300 {
            names.with(name, |_| triangle([[3.0, 0.0], [4.0, 0.0], [3.0, 1.0]], 0.0));
        }
        names.with(300, |_| triangle(everywhere, 0.2));
    });
}

#[test]
fn a_working_driver_passes_in_a_frame_of_any_size() {
    let mut context = Headless::new([1, 1]).unwrap();
    let sides = [1, 2, 3, 4, 5, 15, 16, 17, 300];
    for size in sides.into_iter().flat_map(|width| sides.map(|height| [width, height])) {
        context.resize(size).unwrap();
        for method in [Method::Select, Method::Color] {
            assert_eq!(check(context.gl(), method, size), Ok(()), "{method} in {size:?}");
        }
    }
}
