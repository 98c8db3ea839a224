//! `glpick learn`: save an exercise or a stage, and see the verdict.
//!
//! Start at `check.rs`, which builds a snapshot of the student's files, judges it and keeps it.

mod cargo;
mod check;
mod command_line;
mod commands;
mod diff;
mod exercise;
mod files;
mod format_1;
mod handed_in;
mod package;
mod process;
mod progress;
mod snapshot;
mod solutions;
mod stages;
mod system;
mod tasks;
mod upgrade;
mod verdict;
mod watch;
mod wording;
mod work;

pub(super) use command_line::{Action, run};
