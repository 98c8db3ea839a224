//! The order in which a pick is checked: first the pass, then what the program makes of it.

use super::pair::Picks;
use super::{colors, lines, said, selection};
use crate::tools::inspector::report::{Answer, PickReport};
use crate::tools::learn::stages::fault::{Check, fault};

pub const HOW_TO_ACT: &str = "Check the actions. Match the whole slice of names, since the ground \
    has one name and the sky none. Step a kind and a texture's index with + 1 and %, so that the \
    first comes after the last. A viewer's second name is its index, from 0 to 2.";

const MIXED_IDS: &str = "Your pass is right, but this driver mixes IDs at edges even with \
    multisampling off. So look an ID up with `get`, and ignore one that is not in your list.";

/// Checks what GL was given and what it answered. This holds even if the program then stopped.
pub fn check_pass(picks: &Picks) -> Check {
    let wants_colors = matches!(picks.expected.answer, Answer::Colors(_));
    if picks.own.report.uses_library {
        return fault(
            "Your program has the glpick library make the pick.",
            "The stages ask for a pick of your own, made with GL's calls.",
        )
        .advise("Write the pick as this stage's page describes it, and call that.");
    }
    let Some(own) = &picks.own.report.pick else { return no_pick(picks, wants_colors) };
    match (&own.answer, wants_colors) {
        (Answer::Records(buffer), false) => selection::check_pass(picks, own, buffer),
        (Answer::Colors(read), true) => colors::check_pass(picks, own, read),
        (Answer::Records(_), true) => no_pick(picks, true),
        (Answer::Colors(_), false) => {
            fault("Your program picked by colour IDs.", "It should pick in select mode here.")
                .advise("Begin with selection, and let each press of M switch to the other method.")
        }
    }
}

fn no_pick(picks: &Picks, wants_colors: bool) -> Check {
    let event = if picks.aim.is_click() { "Event::Click(mouse)" } else { "Event::Drag(from, to)" };
    // Simpler drags have come first and made a pick, so the step's own advice is the better one.
    if !picks.aim.is_simple() {
        return Err(fault("Your program made no pick for this drag.", "Every drag should pick."));
    }
    if !wants_colors {
        return fault(
            format!("At {event}, GL never entered select mode."),
            "It should pick there.",
        )
        .advise(
            "In `handle`, answer that event with the whole pick, from gl.SelectBuffer onward.",
        );
    }
    let expected = "After M, it should draw the IDs and then read them with gl.ReadPixels.";
    if picks.own.report.pick.is_some() {
        return fault("Your program picked in select mode.", expected).advise(format!(
            "Let Key::Char('M') flip a bool. While that is true, answer {event} by colour alone."
        ));
    }
    fault("GL saw no drawing whose pixels were then read.", expected)
        .advise(format!("Answer {event} with the whole pass, in the order of the page's table."))
}

/// For a program that stopped after a sound pass: advice on the first thing that it did not say.
/// A later stage's code runs at the earlier stages' clicks too.
pub fn advice_after_stop(picks: &Picks) -> Option<&'static str> {
    let asked = picks.asked;
    let buffer = match &picks.own.report.pick.as_ref()?.answer {
        Answer::Records(buffer) => buffer,
        Answer::Colors(read) => return colors::is_mixed_by_driver(read).then_some(MIXED_IDS),
    };
    let said_hits = said::lists(picks.own.said, "hit:").len();
    if asked >= 7 && said_hits != buffer.records.len() {
        Some(lines::HOW_TO_READ)
    } else if asked >= 8 && buffer.records.is_empty() {
        Some("This pick has no record, and so no names. Allow for that, and say `picked: []`.")
    } else if asked >= 9 {
        Some(HOW_TO_ACT)
    } else {
        None
    }
}

/// Checks the state that the pick leaves, and the lines that the program says.
pub fn check_answer(picks: &Picks) -> Check {
    let Some(own) = &picks.own.report.pick else { return Ok(()) };
    puts_matrices_back(picks, own)?;
    match &own.answer {
        Answer::Records(buffer) => lines::of_selection(picks, buffer),
        Answer::Colors(read) => colors::check_lines(picks, own, read),
    }
}

fn puts_matrices_back(picks: &Picks, own: &PickReport) -> Check {
    let report = picks.own.report;
    // Until stage 6 a pick leaves the matrices alone.
    if picks.stage < 6 {
        return Ok(());
    }
    if report.projection_after != own.camera {
        return fault(
            "The projection is not restored: after the pick, it is not the camera's.",
            "It should be as it was before the pick.",
        )
        .advise(
            "Under gl::PROJECTION, call gl.PushMatrix() before gl.LoadIdentity(). After drawing, \
             go back to gl::PROJECTION for the gl.PopMatrix().",
        );
    }
    if let Some(finding) = &report.calls.unbalanced {
        return fault(finding, "Each stack should end as it began.")
            .advise("Find the push that has no pop, or the pop with no push.");
    }
    if !report.ends_in_modelview {
        let saw = "After the pick, the matrix mode is not GL_MODELVIEW.";
        return fault(saw, "It should be, as it was before.")
            .advise("Call gl.MatrixMode(gl::MODELVIEW) after the projection's gl.PopMatrix().");
    }
    Ok(())
}
