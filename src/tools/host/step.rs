//! Reads a lesson's command line, and starts it in a window or under a script.

use super::context::{Format, Profile};
use super::event::{Event, Key};
use super::frame::Frame;
use super::lesson::Lesson;
use super::running::{Running, Settings};
use super::script::{self, Command, Lines, Script};
use super::{player, window};
use crate::gl::Gl;
use crate::tools::output;
use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;

/// A lesson's window, before it opens.
#[derive(Debug, Clone)]
pub struct Step(Settings);

type New<'a> = Box<dyn FnOnce(&Gl) -> Box<dyn Lesson> + 'a>;

impl Step {
    /// A window with this title, and a hint on what to do in it.
    pub fn new(title: &str, hint: &str) -> Step {
        Step(Settings {
            title: format!("glpick: {title}"),
            hint: hint.into(),
            format: Format::default(),
            profile: Profile::Compatibility,
            inspector_key: Key::Char('I'),
        })
    }

    /// Asks for another framebuffer than the usual 8 bits a channel with no samples.
    #[must_use]
    pub fn format(self, format: Format) -> Step {
        Step(Settings { format, ..self.0 })
    }

    /// Opens the inspector with another key than I. The lesson still gets every key.
    #[must_use]
    pub fn inspector_key(self, inspector_key: Key) -> Step {
        Step(Settings { inspector_key, ..self.0 })
    }

    /// For chapter 18: an OpenGL 3.3 core context, with the `gl` crate loaded. Text and the
    /// inspector are drawn with OpenGL 1.1, so it has neither, and its title bar shows what it says.
    #[doc(hidden)]
    #[must_use]
    pub fn core_profile(self) -> Step {
        Step(Settings { profile: Profile::Core, ..self.0 })
    }

    /// Reads the command line, makes the context, and runs the lesson that `new` returns.
    pub fn run<L: Lesson + 'static>(self, new: impl FnOnce(&Gl) -> L) -> ExitCode {
        output::status(self.run_any(Box::new(|gl| Box::new(new(gl)))))
    }

    /// Not generic, so that the window's code is compiled once and not once for every step.
    fn run_any(self, new: New) -> Result<()> {
        let Flags { file, play, size, bits, samples } =
            Flags::try_parse().unwrap_or_else(|error| output::on_flags(error));
        let usual = self.0.format;
        let format = Format {
            bits: bits.unwrap_or(usual.bits),
            samples: samples.unwrap_or(usual.samples),
            ..usual
        };
        let lines = if self.0.profile == Profile::Core { Lines::Core } else { Lines::Lesson };
        let script = play.map(|path| script::read(&path, lines)).transpose()?;
        self.format(format).start(size, script, file, new)
    }

    pub(crate) fn start(
        self,
        size: [u32; 2],
        script: Option<Script>,
        file: Option<PathBuf>,
        new: New,
    ) -> Result<()> {
        // A script that never turns to the inspector need not pay for recording.
        let is_inspected = script.iter().flatten().any(|(_, command)| match command {
            Command::Event(event) => *event == Event::Key(self.0.inspector_key),
            command => matches!(command, Command::Set(_) | Command::Print(_) | Command::Report(_)),
        });
        let start = Box::new(|gl: &Gl, frame: Frame| {
            let mut running = Running::new(gl, self.0.clone(), frame, is_inspected, new);
            file.into_iter().try_for_each(|file| running.handle(gl, Event::Open(file)))?;
            Ok(running)
        });
        match script {
            Some(script) => player::play(script, size, &self.0, start),
            None => window::open(size, &self.0, start),
        }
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
    /// The size of the frame
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = script::parse_size)]
    size: [u32; 2],
    /// Ask for a framebuffer with these bits of red, green and blue, such as 5,6,5. A fourth is alpha
    #[arg(long, value_name = "R,G,B", value_parser = parse_bits)]
    bits: Option<[u8; 4]>,
    /// Ask for a framebuffer with this many samples a pixel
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
