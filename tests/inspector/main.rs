//! The inspector on whole programs: a sound one gets no advice, and each slip gets its own.
//!
//! A lesson reads its command line, so this test has a `main`, and starts itself as the lesson.
//! `cases` has small programs for each kind of finding, and `seeded.rs` a game in many styles.
//! With an argument, only the part of that name runs.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod game;
mod panel;
mod run;
mod seeded;
mod sketch;

use game::{Game, Style};
use glpick::lesson::Step;
use std::env;
use std::process::ExitCode;

/// A part of the test. It returns what it found wrong.
struct Part {
    name: &'static str,
    run: fn() -> Vec<String>,
}

const PARTS: [Part; 3] = [
    Part { name: "cases", run: cases::faults },
    Part { name: "panel", run: panel::faults },
    Part { name: "seeded", run: seeded::faults },
];

fn main() -> ExitCode {
    let step = Step::new("a test", "");
    if let (Ok(seed), Ok(slip)) = (env::var("SEED"), env::var("SLIP")) {
        return step.run(|gl| Game::new(gl, Style::new(seed.parse().unwrap()), slip));
    }
    if let Ok(name) = env::var("SKETCH") {
        let mut sketches = cases::all().map(|case| case.sketch).chain(panel::SKETCHES);
        let sketch = sketches.find(|sketch| sketch.name == name).unwrap();
        return step.run(|gl| sketch.start(gl));
    }
    let only = env::args().nth(1).filter(|word| PARTS.iter().any(|part| part.name == word));
    let mut faults = Vec::new();
    for part in PARTS {
        if only.as_ref().is_none_or(|name| name == part.name) {
            faults.extend((part.run)());
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    ExitCode::SUCCESS
}
