//! Lines on standard output, and from an error to a message and an exit status.

use anyhow::Result;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Not `println!`, which panics when the pipe is closed.
pub(crate) fn line(text: &(impl Display + ?Sized)) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// A wrong flag, script or file: something that the user can correct.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub(crate) struct Refused(anyhow::Error);

pub(crate) fn refused(error: anyhow::Error) -> anyhow::Error {
    Refused(error).into()
}

/// Whether the reader of our output has gone, as `head` does when it has seen enough.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub(crate) fn complain(error: &anyhow::Error) {
    print_to_stderr(&format!("error: {error:#}"));
}

pub(crate) fn print_to_stderr(message: &str) {
    // A file's name may hold control characters, which a terminal would take as commands.
    let message = message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn status(result: Result<()>) -> ExitCode {
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&error);
            ExitCode::from(if error.is::<Refused>() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Ends the program over its flags. clap quotes a wrong word as it is, and that may be a file's name.
pub(crate) fn on_flags(error: clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    print_to_stderr(error.to_string().trim_end());
    std::process::exit(error.exit_code())
}
