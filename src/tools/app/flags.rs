//! The command line.

use super::bench::{self, Plan};
use super::doctor;
use super::report::Printer;
use super::state::App;
use crate::picking::{Method, Reach};
use crate::program::Program;
use crate::scene::{Look, Scene, textures};
use crate::tools::host::Step;
use crate::tools::host::script::{self, Lines, Script};
use crate::tools::learn;
use crate::tools::output;
use anyhow::Result;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use image::RgbImage;
use std::path::PathBuf;
use std::process::ExitCode;

const MAX_PILLARS: i64 = 2_000_000;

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
    options: Options,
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
    /// Say what this machine's OpenGL can do, and prove both methods on it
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

#[derive(Args)]
pub(super) struct Options {
    /// How to pick
    #[arg(long, global = true, value_name = "select|color", default_value = "select", value_parser = method)]
    pub method: Method,
    /// The window in logical pixels, or play's frame in pixels
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x720", value_parser = script::parse_size)]
    pub size: [u32; 2],
    /// The side of a click's region, in pixels
    #[arg(long, global = true, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=8192))]
    pub pick_size: u32,
    /// Chooses the pillars
    #[arg(long, global = true, value_name = "N", default_value_t = 27)]
    pub seed: u64,
    /// How many pillars, up to 2000000
    #[arg(long, global = true, value_name = "N", default_value_t = 7, value_parser = value_parser!(u32).range(..=MAX_PILLARS))]
    pub pillars: u32,
    /// A picture for the ground, or a folder of them; may be repeated
    #[arg(long, global = true, value_name = "PATH")]
    pub texture: Vec<PathBuf>,
    /// Pick as the originals do: every object, and the whole frame for colour IDs
    #[arg(long, global = true)]
    pub brute_force: bool,
    /// Print events as JSON Lines
    #[arg(long, global = true)]
    pub json: bool,
}

fn method(text: &str) -> Result<Method> {
    let mut words = script::Words(text);
    let method = words.one_of(script::METHODS)?;
    words.end().map(|()| method)
}

/// The whole `glpick` program.
pub fn run_program() -> ExitCode {
    let given = Flags::command().try_get_matches().unwrap_or_else(|error| output::on_flags(error));
    let Flags { command, options } = Flags::from_arg_matches(&given).unwrap_or_else(|e| e.exit());
    output::status(match command {
        None => start(&options, None),
        Some(Command::Learn { command }) => match learn::run(command, options.json) {
            Ok(status) => return status,
            Err(error) => Err(error),
        },
        Some(Command::Play { script }) => {
            script::read(&script, Lines::Main).and_then(|it| start(&options, Some(it)))
        }
        Some(Command::Doctor) => doctor::run(options.json),
        Some(Command::Bench { plot, quick }) => ground_pictures(&options).and_then(|pictures| {
            bench::run(plan(&options, &given, quick), pictures, plot.as_deref(), options.json)
        }),
    })
}

fn start(options: &Options, script: Option<Script>) -> Result<()> {
    // A wrong file is refused before any window opens.
    let pictures = ground_pictures(options)?;
    let Options { method, size, pick_size, seed, pillars, brute_force, json, .. } = *options;
    let mut scene = Scene::new(0, seed);
    scene.brute_force = brute_force;
    Step::new("object selection", "").start(
        size,
        script,
        None,
        Box::new(|gl| {
            let look = Look::with_pictures(gl, pictures);
            Box::new(App {
                program: Program { scene, look, method, pick_size, picked: None },
                reach: Reach::Native,
                seed,
                pillars,
                began_brute_force: brute_force,
                broken: None,
                has_started: false,
                walk: Default::default(),
                hud: Default::default(),
                report: Printer { json },
            })
        }),
    )
}

/// The defaults of `--method` and `--pillars` are the window's. The bench has its own.
fn plan(options: &Options, given: &ArgMatches, quick: bool) -> Plan {
    let is_given = |flag| given.value_source(flag) == Some(ValueSource::CommandLine);
    let Options { method, size, pick_size, seed, pillars, .. } = *options;
    let methods = if is_given("method") { vec![method] } else { vec![method, method.other()] };
    Plan { methods, size, pick_size, seed, pillars: is_given("pillars").then_some(pillars), quick }
}

fn ground_pictures(options: &Options) -> Result<Vec<RgbImage>> {
    match &options.texture[..] {
        [] => Ok(textures::embedded()),
        paths => {
            let (pictures, warnings) = textures::load(paths).map_err(output::refused)?;
            warnings.iter().for_each(|warning| output::print_to_stderr(warning));
            Ok(pictures)
        }
    }
}
