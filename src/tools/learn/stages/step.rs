//! Judges the steps of one stage, from the reports that the two programs wrote.

use super::fault::{Check, fault};
use super::frames::{Drawn, Frames};
use super::picks::{self, Aim, Picks, Reply};
use super::play::Played;
use super::script::{Step, Subject};
use crate::tools::inspector::report::{BadCalls, ClickReport, FrameReport, Report};
use crate::tools::learn::process::{self, Ending};

const MOST_QUOTED: usize = 12;
const FIND_THE_CALL: &str =
    "Find that call in your code, and compare it and those before it with the page.";

/// What the student's program reported and said in one stage.
pub struct StageRun<'a> {
    pub played: &'a Played,
    /// The stage that the student is at. It may choose advice, but never whether a step passes.
    pub asked: usize,
    /// The number of the stage's first step in its script.
    pub first: usize,
    /// From that step on, until the stage ends or the program stops.
    pub reports: Vec<Report>,
}

impl StageRun<'_> {
    pub fn report(&self, number: usize) -> Option<&Report> {
        self.reports.get(number - self.first)
    }

    pub fn judge(&self, step: &Step, number: usize, expected: &Report) -> Check {
        match (step.subject, self.report(number), expected) {
            (Subject::Frame(compare), Some(Report::Frame(own)), Report::Frame(expected)) => {
                is_accepted(&own.calls, FIND_THE_CALL)?;
                is_balanced(&own.calls)?;
                compare(&self.frames(step, number, own, expected))
            }
            (Subject::Pick(aim), Some(Report::Click(own)), Report::Click(expected)) => {
                let own = Reply { report: own, said: &self.played.said[number] };
                self.judge_pick(step, aim, own, expected)
            }
            _ => self.stopped(self.advice_between_steps(step, number)),
        }
    }

    fn frames<'a>(
        &'a self,
        step: &Step,
        number: usize,
        own: &'a FrameReport,
        expected: &'a FrameReport,
    ) -> Frames<'a> {
        let frame = |report: &'a Report| match report {
            Report::Frame(frame) => Some(&**frame),
            Report::Click(_) => None,
        };
        Frames {
            own: Drawn::new(own, step.layout),
            expected: Drawn::new(expected, step.layout),
            earlier: self.reports[..number - self.first].iter().filter_map(frame).collect(),
            may_have_acted: self.played.run.output.contains("picked:"),
        }
    }

    fn clicks(&self) -> Vec<Reply<'_>> {
        let mut clicks = Vec::new();
        for (report, said) in self.reports.iter().zip(&self.played.said[self.first..]) {
            if let Report::Click(report) = report {
                clicks.push(Reply { report, said });
            }
        }
        clicks
    }

    fn judge_pick(&self, step: &Step, aim: Aim, own: Reply, expected: &ClickReport) -> Check {
        let Some(expected) = &expected.pick else {
            let saw = "The stage's own solution makes no pick with this driver.";
            return fault(saw, "").advise("Run `cargo run -- doctor`, which tries the driver.");
        };
        let (stage, layout) = (step.stage, step.layout);
        let picks =
            Picks { stage, asked: self.asked, aim, layout, own, expected, clicks: self.clicks() };
        // At an unusual drag, the likely reason for a refused call is a region that is wrong.
        is_accepted(&own.report.calls, if aim.is_simple() { FIND_THE_CALL } else { step.advice })?;
        if !own.report.handled.has_stopped {
            picks::check_pass(&picks)?;
            return picks::check_answer(&picks);
        }
        // What GL did before the program stopped may be the reason, as with an overflow.
        if own.report.pick.is_some() {
            picks::check_pass(&picks).map_err(|mut failure| {
                failure.saw += " Your program then stopped:";
                failure.quoting(self.last_errors())
            })?;
        }
        self.stopped(picks::advice_after_stop(&picks).unwrap_or(step.advice))
    }

    /// The program has stopped in `new`, at a key, or in a frame.
    fn advice_between_steps(&self, step: &Step, number: usize) -> &'static str {
        let is_pick = matches!(step.subject, Subject::Pick(_));
        match number {
            0 => "",
            // What an earlier click did has made the frame fail.
            _ if is_pick && self.asked >= 9 => picks::HOW_TO_ACT,
            _ => step.advice,
        }
    }

    fn stopped(&self, advice: &str) -> Check {
        let run = &self.played.run;
        let expected = "It should go on running.";
        if run.ending.is_success() {
            return fault("Your program ended before the check was over.", expected)
                .advise("Keep `main` as it was given, and leave it to Esc to end the program.");
        }
        let errors = self.last_errors();
        let first = match run.ending {
            Ending::Exited(_) if !errors.is_empty() => "Begin with that message.",
            Ending::Exited(_) => {
                "A crash comes from an `unsafe` call whose pointer or size is wrong, or from a \
                 driver that cannot select with lighting or fog on."
            }
            _ => "",
        };
        fault(run.ending.to_string(), expected)
            .quoting(errors)
            .advise(format!("{first} {advice}").trim())
    }

    fn last_errors(&self) -> Vec<String> {
        let mut lines = process::last_lines(&self.played.run.errors, MOST_QUOTED);
        lines.retain(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
        for line in &mut lines {
            // The number of a line in the check's script would mean nothing to the student.
            if let Some((_, error)) =
                line.strip_prefix("error: line ").and_then(|rest| rest.split_once(": "))
            {
                *line = format!("error: {error}");
            }
        }
        lines
    }
}

fn is_accepted(calls: &BadCalls, advice: &str) -> Check {
    match &calls.refused {
        Some(finding) if calls.is_on_stack => fault(finding, "").advise(
            "Pair each push with one pop. Each matrix mode has a stack of its own, so call \
             gl.MatrixMode before a pop if the mode has changed since its push.",
        ),
        // The finding also says what was expected.
        Some(finding) => fault(finding, "").advise(advice),
        None => Ok(()),
    }
}

fn is_balanced(calls: &BadCalls) -> Check {
    match &calls.unbalanced {
        Some(finding) => fault(finding, "Each stack should end as it began.")
            .advise("Look for a push whose pop is missing, lies outside its loop, or is skipped."),
        None => Ok(()),
    }
}
