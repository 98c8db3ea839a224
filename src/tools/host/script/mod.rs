//! Turns a script into commands. All of it is checked before any of it runs.
//!
//! To add a line, add its `Syntax` to one of three tables: `common_lines.rs` for every program,
//! `inspector_lines.rs` for all that have the inspector, or `main_lines.rs` for `glpick play`.
//! If no `Command` does what it needs, add one, and run it in `player.rs`. A line of the main
//! program is a `MainCommand` in `event.rs`, which `app/lesson.rs` runs. Then list the line in
//! docs/scripts.md or docs/inspector.md.

mod command;
mod common_lines;
mod files;
mod inspector_lines;
mod main_lines;
mod parse;
mod syntax;
mod words;

pub(super) use command::Command;
pub(crate) use main_lines::parse_method;
pub(crate) use parse::Script;
pub(crate) use words::{MAX_SIDE, parse_size};
