//! A progress bar on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};

const BAR: usize = 24;
/// A line that wrapped could not be written over.
const LINE: usize = 76;

pub(super) struct Progress {
    done: f64,
    total: f64,
}

impl Progress {
    pub fn new(total: f64) -> Progress {
        Progress { done: 0.0, total }
    }

    pub fn advance(&mut self, work: f64) {
        self.done += work;
    }

    pub fn show(&self, doing: &str) {
        let share = (self.done / self.total).min(1.0);
        let bar = "#".repeat((share * BAR as f64) as usize);
        write_over(&format!("[{bar:-<BAR$}] {:3.0}%  {doing}", share * 100.0));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        write_over("");
    }
}

fn write_over(line: &str) {
    if io::stderr().is_terminal() {
        // The run is worth finishing even if nobody can watch it.
        let _ = io::stderr().write_all(format!("{line:LINE$}\r").as_bytes());
    }
}
