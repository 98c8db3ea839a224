//! The window that the course's steps and exercises run in.
//!
//! A step implements [`Lesson`] and hands it to [`Step::run`]. With `--play SCRIPT` on its
//! command line it runs with no window, as `glpick play` does.

pub use crate::platform::{Event, Frame, Key};

use crate::gl::Gl;
use crate::platform::context::Format;
use crate::platform::script::{Words, player};
use crate::platform::{Program, exit, overlay, script, window};
use anyhow::anyhow;
use clap::Parser;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// What a lesson's handler returns. Any error will do: the window shows it and goes on.
pub type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

/// A small program. The context is current and the viewport set before each call.
pub trait Lesson {
    /// Loads the projection and modelview matrices. It runs before each event and each frame.
    fn camera(&self, gl: &Gl);

    /// Clears and draws the frame.
    fn draw(&mut self, gl: &Gl);

    /// Answers an event. Events wait for the next frame, and come just before it is drawn.
    ///
    /// # Errors
    /// The lesson's own.
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome;

    /// Text for the bottom right corner, asked for at each frame. It is not printed, so it may
    /// change with every move of the pointer.
    fn status(&self) -> String {
        String::new()
    }
}

/// A lesson's window, before it opens.
#[derive(Debug, Clone)]
pub struct Step {
    title: String,
    hint: String,
    format: Format,
}

impl Step {
    /// A window with this title, and a hint on what to do in it.
    pub fn new(title: &str, hint: &str) -> Step {
        Step { title: format!("glpick: {title}"), hint: hint.into(), format: Format::default() }
    }

    /// Asks for another framebuffer than the usual 8 bits a channel with no samples.
    #[must_use]
    pub fn format(self, format: Format) -> Step {
        Step { format, ..self }
    }

    /// Reads the command line, makes the context, and runs the lesson that `new` returns.
    pub fn run<L: Lesson + 'static>(self, new: impl FnOnce(&Gl) -> L) -> ExitCode {
        exit::status(self.run_any(Box::new(|gl| Box::new(new(gl)))))
    }

    /// Not generic, so that the window's code is compiled once and not once for every step.
    fn run_any(self, new: New) -> anyhow::Result<()> {
        let Flags { file, play, size } =
            Flags::try_parse().unwrap_or_else(|error| exit::on_flags(error));
        let start = |gl: &Gl, frame: &mut Frame| {
            let mut running = Running { lesson: new(gl), hint: self.hint, shown: Vec::new() };
            if let Some(file) = file {
                running.handle(gl, Event::Open(file), frame)?;
            }
            Ok(running)
        };
        match play {
            Some(path) => player::play(script::read::<Running>(&path)?, size, self.format, start),
            None => window::open(&self.title, size, self.format, start),
        }
    }
}

type New<'a> = Box<dyn FnOnce(&Gl) -> Box<dyn Lesson> + 'a>;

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
}

struct Running {
    lesson: Box<dyn Lesson>,
    hint: String,
    shown: Vec<String>,
}

impl Program for Running {
    type Command = std::convert::Infallible;
    const COMMANDS: &[&str] = &[];

    fn parse(name: &str, _: &mut Words) -> anyhow::Result<Self::Command> {
        Err(anyhow!("a step has no command `{name}`"))
    }

    fn run(&mut self, _: &Gl, command: Self::Command, _: &mut Frame) -> anyhow::Result<()> {
        match command {}
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> anyhow::Result<()> {
        let opens_file = matches!(event, Event::Open(_));
        self.lesson.camera(gl);
        let outcome = self.lesson.handle(gl, event, frame).map_err(anyhow::Error::from_boxed);
        if !frame.said.is_empty() {
            self.shown = std::mem::take(&mut frame.said);
            self.shown.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
        }
        outcome.map_err(|error| if opens_file { exit::refused(error) } else { error })
    }

    fn draw(&mut self, gl: &Gl, _: &mut Frame) {
        self.lesson.camera(gl);
        self.lesson.draw(gl);
    }

    fn show(&mut self, egui: &egui::Context, frame: &mut Frame) {
        const MOST_LINES: usize = 12;
        if !frame.text {
            return;
        }
        overlay::note(egui, egui::Align2::CENTER_TOP, |ui| drop(ui.label(&self.hint)));
        let status = self.lesson.status();
        if !status.is_empty() {
            overlay::note(egui, egui::Align2::RIGHT_BOTTOM, |ui| {
                ui.add(egui::Label::new(egui::RichText::new(status).monospace()).extend());
            });
        }
        if !self.shown.is_empty() {
            let mut lines: Vec<&str> = self.shown.iter().flat_map(|said| said.lines()).collect();
            if lines.len() > MOST_LINES {
                lines.splice(MOST_LINES - 1.., ["… the rest is in the terminal"]);
            }
            overlay::note(egui, egui::Align2::LEFT_BOTTOM, |ui| {
                drop(ui.monospace(lines.join("\n")))
            });
        }
    }

    fn follows_pointer(&self) -> bool {
        true
    }
}
