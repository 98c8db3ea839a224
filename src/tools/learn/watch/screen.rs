//! What the watcher shows. A terminal is cleared and drawn anew each time. Anything else, such as
//! a pipe, gets each part once.

use crate::tools::learn::tasks::Task;
use crate::tools::learn::verdict::Failure;
use crate::tools::learn::wording;
use anyhow::Result;
use console::{Term, style};
use std::io::{self, IsTerminal};

const KEYS: &str = "h hint · r run · c check · s skip · l list · q quit";

/// The parts of the screen, from the top.
#[derive(Clone, Default)]
pub struct Parts {
    /// The verdict on the task that has just passed.
    pub pass: String,
    pub task: String,
    pub verdict: String,
    /// The answer to a key, or an error.
    pub note: String,
}

pub struct Screen {
    pub parts: Parts,
    /// The parts that a pipe has been given.
    printed: Parts,
    can_clear: bool,
    keys_need_enter: bool,
}

impl Screen {
    pub fn new(keys_need_enter: bool) -> Screen {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let can_clear = io::stdout().is_terminal() && !is_dumb;
        Screen { parts: Parts::default(), printed: Parts::default(), can_clear, keys_need_enter }
    }

    pub fn set_task(&mut self, task: &Task) {
        let mut lines = vec![style(&task.title).bold().to_string()];
        if !task.goal.is_empty() {
            lines.push(task.goal.clone());
        }
        if !task.pages.is_empty() {
            lines.push(format!("Read:  {}", task.pages.join(", then ")));
        }
        lines.push(format!("Edit:  {}", task.file()));
        self.parts.task = lines.join("\n");
    }

    pub fn show_busy(&mut self) -> Result<()> {
        self.show_parts()?;
        wording::print(&format!("Working…{}", self.keys("")))
    }

    pub fn show_waiting(&mut self, failure: Option<&Failure>) -> Result<()> {
        let mut more_keys = String::new();
        if failure.is_some_and(|failure| failure.picture.is_some()) {
            more_keys += "p picture · ";
        }
        if failure.is_some_and(|failure| failure.inspect.is_some()) {
            more_keys += "i inspect · ";
        }
        self.show_parts()?;
        wording::print(&format!("Waiting for a save.{}", self.keys(&more_keys)))
    }

    fn keys(&self, more_keys: &str) -> String {
        let separator = if self.can_clear { "\n" } else { " " };
        let enter = if self.keys_need_enter { " (then Enter)" } else { "" };
        format!("{separator}{more_keys}{KEYS}{enter}")
    }

    fn show_parts(&mut self) -> Result<()> {
        if self.can_clear {
            Term::stdout().clear_screen()?;
            self.printed = Parts::default();
        }
        print_if_new(&self.parts.pass, &self.printed.pass)?;
        print_if_new(&self.parts.task, &self.printed.task)?;
        print_if_new(&self.parts.verdict, &self.printed.verdict)?;
        print_if_new(&self.parts.note, "")?;
        self.parts.note.clear();
        self.printed = self.parts.clone();
        Ok(())
    }
}

fn print_if_new(part: &str, printed: &str) -> Result<()> {
    if part.is_empty() || part == printed {
        return Ok(());
    }
    wording::print(&format!("{part}\n"))
}
