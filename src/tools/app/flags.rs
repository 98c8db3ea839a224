//! The command line.

use super::bench::{self, Plan};
use super::lesson::App;
use super::options::SceneOptions;
use super::report::Printer;
use super::{doctor, hud};
use crate::scene::Look;
use crate::tools::host::script::Script;
use crate::tools::host::{self, MakeLesson, ProgramKind, Settings};
use crate::tools::{learn, output};
use anyhow::Result;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::path::PathBuf;
use std::process::ExitCode;

const BENCH_HELP: &str = "Here --pillars is the largest scene (1000000 unless given), --method \
    leaves out the other method, and brute force is timed with or without --brute-force.";

/// Object picking in OpenGL, by GL_SELECT and by unique colour IDs.
/// With no command it opens the scene in a window.
#[derive(Parser)]
#[command(name = "glpick", version)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: SceneOptions,
    /// Print events as JSON Lines
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Take the exercises and build Tutorial 27, with a verdict at each save
    Learn {
        #[command(subcommand)]
        command: Option<learn::Action>,
    },
    /// Run a script with no window
    Play {
        /// The script, or "-" for standard input
        script: PathBuf,
    },
    /// Say what this machine's OpenGL can do, and test both methods on it
    Doctor,
    /// Time both methods side by side, with and without culling, in about a minute
    #[command(after_help = BENCH_HELP)]
    Bench {
        /// Save a log-log plot of the times, as an SVG file
        #[arg(long, value_name = "FILE")]
        plot: Option<PathBuf>,
        /// Take a few seconds: fewer samples, and up to 10000 pillars
        #[arg(long)]
        quick: bool,
    },
}

/// The whole `glpick` program.
pub fn run_program() -> ExitCode {
    let parser = Flags::command()
        .mut_subcommand("learn", hide_scene_options)
        .mut_subcommand("doctor", hide_scene_options);
    let given = parser.try_get_matches().unwrap_or_else(|error| output::exit_over_flags(error));
    run(&given).unwrap_or_else(|error| output::status(Err(error)))
}

/// clap copies a global flag into each command, unless the command has its own of that name.
fn hide_scene_options(command: clap::Command) -> clap::Command {
    let options = SceneOptions::augment_args(clap::Command::default());
    command.args(options.get_arguments().map(|flag| flag.clone().global(false).hide(true)))
}

fn run(given: &ArgMatches) -> Result<ExitCode> {
    let Flags { command, options, json } = Flags::from_arg_matches(given)?;
    match command {
        None => {
            let settings = settings(&options, json);
            host::open_window(Script::default(), settings, make_app(options, json)?)?;
        }
        Some(Command::Play { script }) => {
            let script = Script::read(&script, ProgramKind::Main)?;
            let settings = settings(&options, json);
            host::play(script, settings, make_app(options, json)?)?;
        }
        Some(Command::Learn { command }) => return learn::run(command, json),
        Some(Command::Doctor) => doctor::run(json)?,
        Some(Command::Bench { plot, quick }) => {
            let pictures = options.ground_pictures()?;
            bench::run(plan(&options, given, quick), pictures, plot.as_deref(), json)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn settings(options: &SceneOptions, json: bool) -> Settings {
    Settings {
        kind: ProgramKind::Main,
        key_hint: hud::KEY_HINT.into(),
        size: options.size,
        json,
        ..Settings::new("object selection", hud::HINT)
    }
}

/// The pictures are read now, so that a wrong file is refused before any window opens.
fn make_app(options: SceneOptions, json: bool) -> Result<MakeLesson<'static>> {
    let pictures = options.ground_pictures()?;
    Ok(Box::new(move |gl, frame| {
        let look = Look::with_pictures(gl, pictures);
        Box::new(App::new(look, options, Printer { json }, frame))
    }))
}

/// The defaults of `--method` and `--pillars` are the window's. The bench has its own.
fn plan(options: &SceneOptions, given: &ArgMatches, quick: bool) -> Plan {
    let is_given = |flag| given.value_source(flag) == Some(ValueSource::CommandLine);
    let SceneOptions { method, size, pick_size, seed, pillars, .. } = *options;
    let methods = if is_given("method") { vec![method] } else { vec![method, method.other()] };
    Plan { methods, size, pick_size, seed, pillars: is_given("pillars").then_some(pillars), quick }
}
