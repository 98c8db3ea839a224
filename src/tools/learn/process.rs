//! Runs another program within limits, and leaves nothing of it running.

use super::system::{self, Group};
use anyhow::{Context, Result};
use std::fmt;
use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const MEGABYTE: usize = 1 << 20;
const PIPE_SIZE: usize = 64 << 10;
/// How long a wait may go on before it looks at [`Cancel`] again.
pub const TICK: Duration = Duration::from_millis(5);

pub struct Limits {
    pub time: Duration,
    /// Of both streams together, in bytes.
    pub output: usize,
    /// In bytes, where the system offers a limit.
    pub memory: Option<usize>,
}

/// For a student's program.
pub const PROGRAM_LIMITS: Limits =
    Limits { time: Duration::from_secs(30), output: 16 * MEGABYTE, memory: Some(2048 * MEGABYTE) };

/// Lets one thread stop the check that another is making. Ctrl-C stops every check.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The error of a check that was stopped.
#[derive(Debug, thiserror::Error)]
#[error("the check was stopped")]
pub struct Cancelled;

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn fail_if_set(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) || system::is_interrupted() {
            return Err(Cancelled);
        }
        Ok(())
    }
}

/// A running program. Dropping this ends it, and all that it has started.
pub struct Process {
    child: Child,
    group: Option<Group>,
}

impl Process {
    pub fn start(command: &mut Command, limits: &Limits) -> Result<Process> {
        let (child, group) = system::spawn(command.stdin(Stdio::null()), limits.memory)
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        Ok(Process { child, group: Some(group) })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    fn end(&mut self) {
        self.group = None;
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// What a program printed, and how it ended.
pub struct Run {
    pub output: String,
    pub errors: String,
    pub ending: Ending,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    PrintedTooMuch,
    OutOfMemory,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Ending::Exited(status) if status.success())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let what = match self {
            Ending::Exited(status) => return write!(formatter, "The program stopped ({status})."),
            Ending::TimedOut => "did not finish in time",
            Ending::PrintedTooMuch => "printed too much",
            Ending::OutOfMemory => "took too much memory",
        };
        write!(formatter, "The program {what}, and was stopped. Look for a loop that never ends.")
    }
}

/// Runs a student's program to its end, or stops it.
pub fn run(command: &mut Command, cancel: &Cancel) -> Result<Run> {
    command.env("RUST_BACKTRACE", "0");
    let mut run = run_within(&PROGRAM_LIMITS, command, cancel, |_| {})?;
    // Rust says this, and aborts, when the system refuses it memory.
    if !run.ending.is_success() && run.errors.contains("memory allocation of") {
        run.ending = Ending::OutOfMemory;
    }
    Ok(run)
}

/// `on_errors` is given all of standard error so far, each time that it grows.
pub fn run_within(
    limits: &Limits,
    command: &mut Command,
    cancel: &Cancel,
    mut on_errors: impl FnMut(&[u8]),
) -> Result<Run> {
    cancel.fail_if_set()?;
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process::start(command, limits)?;
    let mut printed = Printed::of(&mut process.child);
    let mut time = Duration::ZERO;
    let ending = loop {
        let began = Instant::now();
        cancel.fail_if_set()?;
        if let Some(status) = process.child.try_wait()? {
            break Ending::Exited(status);
        }
        if time > limits.time {
            break Ending::TimedOut;
        }
        if printed.output.len() + printed.errors.len() > limits.output {
            break Ending::PrintedTooMuch;
        }
        match printed.receive(TICK) {
            Ok(Stream::Errors) => on_errors(&printed.errors),
            Ok(Stream::Output) | Err(RecvTimeoutError::Timeout) => {}
            // The pipes have closed, so the program is most likely about to end.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_millis(1)),
        }
        // A longer gap is Ctrl-Z or a laptop's sleep, and is not the program's time.
        time += began.elapsed().min(Duration::from_secs(1));
    };
    process.end();
    printed.receive_the_rest();
    Ok(Run {
        output: String::from_utf8_lossy(&printed.output).into(),
        errors: String::from_utf8_lossy(&printed.errors).into(),
        ending,
    })
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

struct Piece {
    stream: Stream,
    bytes: Vec<u8>,
}

/// What a program has printed so far. A thread for each of its pipes sends that here.
struct Printed {
    pieces: Receiver<Piece>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Printed {
    fn of(child: &mut Child) -> Printed {
        // With no queue, a program can print no faster than we look at its limit.
        let (sender, pieces) = mpsc::sync_channel(0);
        if let Some(pipe) = child.stdout.take() {
            forward(pipe, Stream::Output, sender.clone());
        }
        if let Some(pipe) = child.stderr.take() {
            forward(pipe, Stream::Errors, sender);
        }
        Printed { pieces, output: Vec::new(), errors: Vec::new() }
    }

    fn receive(&mut self, wait: Duration) -> Result<Stream, RecvTimeoutError> {
        let piece = self.pieces.recv_timeout(wait)?;
        match piece.stream {
            Stream::Output => self.output.extend_from_slice(&piece.bytes),
            Stream::Errors => self.errors.extend_from_slice(&piece.bytes),
        }
        Ok(piece.stream)
    }

    /// The pipes close with the program, unless it has left them to a server such as sccache.
    fn receive_the_rest(&mut self) {
        let longest_wait = Duration::from_secs(2);
        let began = Instant::now();
        while self.receive(longest_wait).is_ok() && began.elapsed() < longest_wait {}
    }
}

fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<Piece>) {
    thread::spawn(move || {
        let mut buffer = vec![0; PIPE_SIZE];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(Piece { stream, bytes: buffer[..length].to_vec() }).is_err() {
                break;
            }
        }
    });
}

/// The end of what a program printed, made short enough for a verdict and safe for a terminal.
pub fn last_lines(text: &str, count: usize) -> Vec<String> {
    const LONGEST_LINE: usize = 400;
    let mut lines = Vec::new();
    // Rust's advice on backtraces is for a program that is run by hand.
    let is_wanted = |line: &&str| !line.starts_with("note: run with `RUST_BACKTRACE");
    for line in text.trim_end().lines().rev().filter(is_wanted).take(count) {
        let mut short: String = line.chars().take(LONGEST_LINE).collect();
        if short.len() < line.len() {
            short += "…";
        }
        lines.insert(0, short.replace(char::is_control, " "));
    }
    lines.into_iter().skip_while(String::is_empty).collect()
}
