//! Runs chapter 18's step. It is no part of the library's stable interface.

pub use crate::tools::host::core_profile::CoreLesson;

use super::running::Running;
use crate::tools::host::core_profile::{New, player, window};
use crate::tools::host::script;
use crate::tools::output;
use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;

/// Makes an OpenGL 3.3 core context, calls `gl::load_with`, and runs the lesson that `new` returns.
pub fn run(title: &str, new: New) -> ExitCode {
    let Flags { play, size } = Flags::try_parse().unwrap_or_else(|error| output::on_flags(error));
    output::status(match play {
        Some(path) => script::read::<Running>(&path).and_then(|it| player::play(it, size, new)),
        None => window::open(&format!("glpick: {title}"), size, new),
    })
}

/// A step of the glpick course, on a core profile.
#[derive(Parser)]
struct Flags {
    /// Run this script with no window ("-" is standard input)
    #[arg(long, value_name = "SCRIPT")]
    play: Option<PathBuf>,
    /// The size of the frame
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = script::parse_size)]
    size: [u32; 2],
}
