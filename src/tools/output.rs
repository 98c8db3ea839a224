//! Prints lines and errors, and chooses the exit status.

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

pub(crate) fn print_error(error: &anyhow::Error) {
    print_to_stderr(&format!("error: {error:#}"));
}

pub(crate) fn print_to_stderr(message: &str) {
    // A file's name may hold control characters, which a terminal would take as commands.
    let message = message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    // If standard error is closed too, nothing can be done.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints the error, if there is one. The status is 2 if it was [`Refused`], and otherwise 1.
pub(crate) fn status(result: Result<()>) -> ExitCode {
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            print_error(&error);
            ExitCode::from(if error.is::<Refused>() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Prints the help or a wrong flag's error, and ends the program. clap would print a wrong word
/// with its control characters.
pub(crate) fn exit_over_flags(error: clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    print_to_stderr(error.to_string().trim_end());
    std::process::exit(error.exit_code())
}
