//! Turns a panic in the student's code into words.

use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
use std::sync::mpsc;

/// Runs `work`. If it panics, the error is a sentence that says where and why.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    // Only a hook learns the line of a panic.
    let (sender, receiver) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = sender.send(describe(panic));
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    // One panic may lead to another. The first is the one to fix.
    outcome.map_err(|_| receiver.try_recv().unwrap_or("Your code panicked.".into()))
}

fn describe(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or("no message").replace('\n', " ");
    let Some(place) = panic.location() else {
        return format!("Your code panicked: {message}.");
    };
    let file = Path::new(place.file()).file_name().unwrap_or_default().display();
    format!("Your code panicked at line {} of {file}: {message}.", place.line())
}
