//! Reads a lesson's command line, and starts it in a window or under a script.

use super::context::Format;
use super::event::Key;
use super::lesson::{Lesson, MakeLesson};
use super::player::play;
use super::script::{self, Script};
use super::settings::{ProgramKind, Settings};
use super::window::open_window;
use crate::gl::Gl;
use crate::tools::output;
use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;

/// A lesson's window, before it opens.
#[derive(Debug, Clone)]
pub struct Step(Settings);

impl Step {
    /// A window with this title, and a hint on what to do in it.
    pub fn new(title: &str, hint: &str) -> Step {
        Step(Settings::new(title, hint))
    }

    /// Asks for another framebuffer than the usual 8 bits a channel with no samples.
    #[must_use]
    pub fn format(self, format: Format) -> Step {
        Step(Settings { format, ..self.0 })
    }

    /// Opens the inspector with another key than I. The lesson still gets every key.
    #[must_use]
    pub fn inspector_key(self, inspector_key: Key) -> Step {
        let key_hint = match inspector_key {
            Key::Char(' ') => "Space  inspector".into(),
            Key::Char(label) => format!("{label}  inspector"),
            Key::F(number) => format!("F{number}  inspector"),
            named => format!("{named:?}  inspector"),
        };
        Step(Settings { inspector_key, key_hint, ..self.0 })
    }

    /// For chapter 18: an OpenGL 3.3 core context, with the `gl` crate loaded. Text and the
    /// inspector are drawn with OpenGL 1.1, so it has neither. Its title bar shows what it says.
    #[doc(hidden)]
    #[must_use]
    pub fn core_profile(self) -> Step {
        Step(Settings { kind: ProgramKind::CoreStep, ..self.0 })
    }

    /// Reads the command line, makes the context, and runs the lesson that `new` returns.
    pub fn run<L: Lesson + 'static>(self, new: impl FnOnce(&Gl) -> L) -> ExitCode {
        output::status(run(self.0, Box::new(|gl, _| Box::new(new(gl)))))
    }
}

/// Not generic, so that the window's code is compiled once and not once for every step.
fn run(mut settings: Settings, make: MakeLesson) -> Result<()> {
    let flags = Flags::try_parse().unwrap_or_else(|error| output::exit_over_flags(error));
    settings.size = flags.size;
    settings.file = flags.file;
    settings.format.bits = flags.bits.unwrap_or(settings.format.bits);
    settings.format.samples = flags.samples.unwrap_or(settings.format.samples);
    match (flags.play, flags.begin) {
        (Some(path), _) => play(Script::read(&path, settings.kind)?, settings, make),
        (None, Some(path)) => open_window(Script::read(&path, settings.kind)?, settings, make),
        (None, None) => open_window(Script::default(), settings, make),
    }
}

/// A step of the glpick course.
#[derive(Parser)]
struct Flags {
    /// A file to open, for the steps that take one
    file: Option<PathBuf>,
    /// Run this script with no window ("-" is standard input)
    #[arg(long, value_name = "SCRIPT")]
    play: Option<PathBuf>,
    /// Open the window where this script ends
    #[arg(long, value_name = "SCRIPT", conflicts_with = "play")]
    begin: Option<PathBuf>,
    /// The size of the frame
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = script::parse_size)]
    size: [u32; 2],
    /// Ask for these bits of red, green and blue, such as 5,6,5. A fourth number is alpha
    #[arg(long, value_name = "R,G,B", value_parser = parse_bits)]
    bits: Option<[u8; 4]>,
    /// Ask for this many samples a pixel
    #[arg(long, value_name = "N")]
    samples: Option<u8>,
}

fn parse_bits(text: &str) -> Result<[u8; 4], &'static str> {
    match text.split([',', ' ']).map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(red), Ok(green), Ok(blue)] => Ok([red, green, blue, 0]),
        [Ok(red), Ok(green), Ok(blue), Ok(alpha)] => Ok([red, green, blue, alpha]),
        _ => Err("write three numbers, like 5,6,5, or four with alpha"),
    }
}
