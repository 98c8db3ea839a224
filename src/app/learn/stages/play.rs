//! Plays a script in the student's program, and judges its steps in order.

use super::script::{Expected, Script, Step};
use super::{STAGES, frames, picks};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MAX_OUTPUT: u64 = 16 << 20;

/// What a run left behind, besides its screenshots.
struct Run {
    printed: String,
    /// Why it did not reach the end of the script, if it did not.
    stop: Option<String>,
}

/// The script and the screenshots stay in a folder beside the program, for the student to see.
pub fn judge(script: &Script, program: &Path) -> Result<(), String> {
    let folder = program.with_extension(format!("{}-check", script.name));
    let run = play(script, program, &folder)
        .map_err(|error| format!("Cannot run {}: {error}", program.display()))?;
    let stopped = || run.stop.clone().unwrap_or("The program ended too soon.".into());

    let lines: Vec<&str> = run.printed.lines().collect();
    let is_advice = |line: &str| line.starts_with("advice: ");
    let sections = lines.chunk_by(|line, next| !is_advice(line) || is_advice(next));
    let mut picks = sections.filter(|section| section.last().is_some_and(|line| is_advice(line)));
    for step in &script.steps {
        let verdict = match &step.expected {
            Expected::Frame(file) => match screenshot(&folder.join(file)) {
                Some(picture) => frames::judge(&picture, step.state, step.stage)
                    .map_err(|fault| format!("{fault}\nSee {}", folder.join(file).display())),
                None => Err(stopped()),
            },
            Expected::Pick(pick) => match picks.next() {
                Some(lines) => picks::judge(lines, step, pick),
                None => Err(stopped()),
            },
        };
        verdict.map_err(|fault| report(script, step, &fault))?;
    }
    run.stop.map_or(Ok(()), Err)
}

/// Not `image::open`, which is generic: it would be compiled here, with no optimisation.
fn screenshot(path: &Path) -> Option<image::RgbImage> {
    Some(image::load_from_memory(&fs::read(path).ok()?).ok()?.into_rgb8())
}

fn report(script: &Script, step: &Step, fault: &str) -> String {
    let [width, height] = step.state.size;
    let mut setting = format!("{width}×{height}, from viewer {}", step.state.viewer);
    if step.state.by_color {
        setting += ", by colour IDs";
    }
    if !script.flags.is_empty() {
        setting += &format!(", with {}", script.flags.join(" "));
    }
    let page = STAGES[step.stage - 1].page;
    format!("{} ({setting}):\n{fault}\nThis is part of stage {}: {page}", step.story, step.stage)
}

fn play(script: &Script, program: &Path, folder: &Path) -> io::Result<Run> {
    // An old screenshot must not stand in for one that this run fails to make.
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    let [input, output, errors] =
        ["script.txt", "output.txt", "errors.txt"].map(|n| folder.join(n));
    let mut text = String::new();
    for line in script.text.lines() {
        text += &match line.strip_prefix("screenshot ") {
            Some(file) => format!("screenshot \"{}\"\n", folder.join(file).display()),
            None => format!("{line}\n"),
        };
    }
    fs::write(&input, text)?;

    let mut command = Command::new(program);
    command.args(script.flags).arg("--play").arg(&input).stdin(Stdio::null());
    let mut child =
        command.stdout(File::create(&output)?).stderr(File::create(&errors)?).spawn()?;
    let began = Instant::now();
    let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let stop = loop {
        if let Some(status) = child.try_wait()? {
            let said = read(&errors)?;
            let stop = format!("The program stopped ({status}):\n{}", said.trim());
            break (!status.success()).then_some(stop);
        }
        let printed = output.metadata()?.len() + errors.metadata()?.len();
        if began.elapsed() > TIME_LIMIT || printed > MAX_OUTPUT {
            child.kill()?;
            child.wait()?;
            break Some("The program did not finish. Look for a loop that never ends.".into());
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    Ok(Run { printed: read(&output)?, stop })
}
