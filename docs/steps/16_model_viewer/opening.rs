//! Reads a file on another thread, so that the window stays alive.

use crate::load::{self, Loaded};
use crate::text;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How long a frame waits for the thread. A small file needs less, and so opens at once.
const WAIT: Duration = Duration::from_millis(250);

pub struct Opening {
    pub name: String,
    began: Instant,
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
            let _ = result_sender.send(load::open(&path, |step| _ = step_sender.send(step)));
        });
        Opening {
            name,
            began: Instant::now(),
            step: "step 1 of 3: reading the faces",
            steps,
            result,
        }
    }

    /// `None` while the thread is still at work.
    pub fn poll(&mut self) -> Option<Result<Loaded, String>> {
        let received = self.result.recv_timeout(WAIT);
        self.step = self.steps.try_iter().last().unwrap_or(self.step);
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
