//! Turns a script into commands. All of it is checked before any of it runs.

mod command;
mod files;
mod parse;
mod words;

pub(crate) use command::{Command, Lines, METHODS, MainCommand};
pub(crate) use parse::{Script, read};
pub(crate) use words::{Words, parse_size};
