//! A watcher for a test to talk to, through pipes.

use super::programs::STAGE_FILE;
use crate::checkout::Checkout;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Another test may have Cargo to itself for a long time.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Watching {
    pub process: Child,
    lines: Receiver<String>,
}

impl Watching {
    pub fn start(checkout: &Checkout) -> Watching {
        Watching::of(checkout.command(""))
    }

    pub fn of(mut command: Command) -> Watching {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Watching { process, lines }
    }

    /// At the first exercise, with a stage that fails quickly.
    pub fn start_at_first_exercise(checkout: &Checkout) -> Watching {
        checkout.write(STAGE_FILE, "no program");
        checkout.write(".learn/current", "ex1");
        Watching::start(checkout)
    }

    /// What it prints until it waits again, or has ended.
    pub fn said(&self) -> String {
        let mut said = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            said += &format!("{line}\n");
            if line.starts_with("Waiting") {
                break;
            }
        }
        said
    }

    pub fn press(&self, keys: &str) -> &Watching {
        self.process.stdin.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        // The test may have ended it already.
        let _ = self.process.stdin.as_ref().map(|mut keys| keys.write_all(b"q"));
        self.process.wait().unwrap();
    }
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "it never came about");
        thread::sleep(Duration::from_millis(10));
    }
}
