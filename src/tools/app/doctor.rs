//! `glpick doctor`: says what the driver is, and tests both methods on it.

use super::known_pick::{self, BOTH_FAIL, Failure};
use crate::gl::{self, Gl};
use crate::picking::{ColorCode, Method};
use crate::tools::host::context::{GET_DRIVER, Headless};
use crate::tools::host::script::Script;
use crate::tools::host::{self, Event, Frame, Lesson, MakeLesson, Outcome, Settings};
use crate::tools::output;
use anyhow::{Result, ensure};
use serde::Serialize;
use std::error::Error;
use std::fmt::{self, Display};
use std::sync::mpsc::{self, Sender};

const SIZE: [u32; 2] = [64, 64];

/// The fields are those of the JSON event.
#[derive(Serialize)]
#[serde(tag = "event", rename = "doctor")]
struct Diagnosis {
    vendor: String,
    renderer: String,
    version: String,
    profile: &'static str,
    color_bits: [u32; 4],
    depth_bits: i32,
    samples: i32,
    name_stack_depth: i32,
    color_ids: u32,
    select: String,
    color: String,
    verdict: String,
    window: bool,
    #[serde(skip)]
    both_work: bool,
}

pub(super) fn run(as_json: bool) -> Result<()> {
    // On Linux a context with no window takes the first GPU, and a window takes the desktop's.
    let in_window = if cfg!(target_os = "linux") { examine_in_window() } else { None };
    let diagnosis = match in_window {
        Some(diagnosis) => diagnosis,
        None => examine(Headless::new(SIZE)?.gl(), SIZE),
    };
    if as_json {
        output::line(&serde_json::to_string(&diagnosis)?)?;
    } else {
        output::line(&diagnosis)?;
    }
    ensure!(diagnosis.both_work, "this driver got a known pick wrong");
    Ok(())
}

/// Gives `None` if no window opens.
fn examine_in_window() -> Option<Diagnosis> {
    let (sender, receiver) = mpsc::channel();
    let settings = Settings { size: SIZE, ..Settings::new("doctor", "") };
    let make: MakeLesson = Box::new(|_, _| Box::new(Examiner(sender)));
    let _ = host::open_window(Script::default(), settings, make);
    receiver.try_recv().ok()
}

/// Examines the window's driver after its first frame, and closes the window.
struct Examiner(Sender<Diagnosis>);

impl Lesson for Examiner {
    fn camera(&self, _: &Gl) {}

    fn draw(&mut self, _: &Gl) {}

    fn handle(&mut self, _: &Gl, _: Event, _: &mut Frame) -> Outcome {
        Ok(())
    }

    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool, Box<dyn Error + Send + Sync>> {
        frame.quit = true;
        self.0.send(Diagnosis { window: true, ..examine(gl, frame.size) })?;
        Ok(false)
    }
}

fn examine(gl: &Gl, size: [u32; 2]) -> Diagnosis {
    let select = known_pick::check(gl, Method::Select, size);
    let color = known_pick::check(gl, Method::Color, size);
    let verdict = match (&select, &color) {
        (Ok(()), Ok(())) => "both methods work on this machine".into(),
        (Err(_), Err(_)) => format!("{BOTH_FAIL}. {GET_DRIVER}"),
        (Err(failure), _) | (_, Err(failure)) => format!("{}. {GET_DRIVER}", failure.consequence()),
    };
    Diagnosis {
        vendor: gl.string(gl::VENDOR).unwrap_or_default(),
        renderer: gl.string(gl::RENDERER).unwrap_or_default(),
        version: gl.string(gl::VERSION).unwrap_or_default(),
        profile: "compatibility",
        color_bits: gl.color_bits(),
        depth_bits: gl.integer(gl::DEPTH_BITS),
        samples: if gl.has_multisampling() { gl.integer(gl::SAMPLES) } else { 0 },
        name_stack_depth: gl.integer(gl::MAX_NAME_STACK_DEPTH),
        color_ids: ColorCode::new(gl.color_bits()).last_id(),
        select: ok_or_failed(&select),
        color: ok_or_failed(&color),
        verdict,
        window: false,
        both_work: select.is_ok() && color.is_ok(),
    }
}

fn ok_or_failed(result: &Result<(), Failure>) -> String {
    match result {
        Ok(()) => "ok".into(),
        Err(failure) => format!("failed: {}", failure.cause),
    }
}

impl Display for Diagnosis {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tried = if self.window { "in a window" } else { "with no window" };
        let [red, green, blue, alpha] = self.color_bits;
        let bits = format!("red {red}, green {green}, blue {blue}, alpha {alpha}");
        writeln!(out, "tried:            {tried}")?;
        writeln!(out, "driver:           {} ({})", self.renderer, self.vendor)?;
        writeln!(out, "version:          {}", self.version)?;
        writeln!(out, "profile:          {}", self.profile)?;
        writeln!(out, "channel bits:     {bits}, depth {}", self.depth_bits)?;
        writeln!(out, "colour IDs:       {}", self.color_ids)?;
        writeln!(out, "samples:          {}", self.samples)?;
        writeln!(out, "name stack depth: {}", self.name_stack_depth)?;
        writeln!(out, "select pick:      {}", self.select)?;
        writeln!(out, "color pick:       {}", self.color)?;
        write!(out, "verdict:          {}", self.verdict)
    }
}
