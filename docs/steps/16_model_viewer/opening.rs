//! Reads a file on another thread, so that the window stays alive. GL calls stay on the window's.

use crate::load::{self, Loaded};
use crate::wavefront::text;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How long a frame waits for the thread. A small file needs less, and so opens at once.
const WAIT: Duration = Duration::from_millis(250);

pub struct Opening {
    pub name: String,
    began: Instant,
    /// The last step that the thread has told of.
    step: &'static str,
    steps: Receiver<&'static str>,
    result: Receiver<Result<Loaded, String>>,
}

impl Opening {
    pub fn start(path: PathBuf) -> Opening {
        let name = text::printable(path.file_name().unwrap_or_default().as_encoded_bytes());
        let (step_sender, steps) = mpsc::channel();
        let (result_sender, result) = mpsc::channel();
        // Sending fails only if another file has been opened since.
        thread::spawn(move || {
            let loaded = load::open(&path, |step| {
                let _ = step_sender.send(step);
            });
            let _ = result_sender.send(loaded);
        });
        let step = "step 1 of 3: reading the faces";
        Opening { name, began: Instant::now(), step, steps, result }
    }

    /// `None` while the thread is still at work.
    pub fn poll(&mut self) -> Option<Result<Loaded, String>> {
        let received = self.result.recv_timeout(WAIT);
        if let Some(step) = self.steps.try_iter().last() {
            self.step = step;
        }
        match received {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(format!("cannot open {}", self.name))),
        }
    }

    pub fn progress(&self) -> String {
        let seconds = self.began.elapsed().as_secs();
        // Padded, so that the text stays in one place from step to step.
        format!("opening {}, {seconds} s so far\n{:40}", self.name, self.step)
    }
}
