//! A pass in select mode: its buffer, its state, its names and its records.

use super::pair::Picks;
use super::parts::{self, Placed};
use super::region;
use crate::gl;
use crate::tools::inspector::report::{Answer, PickReport, Selection};
use crate::tools::inspector::words::constant;
use crate::tools::learn::stages::fault::{Check, capital, fault};
use crate::tools::learn::stages::world::{FOREST_STAGE, Object};
use std::collections::BTreeSet;

/// The ground's record, and those of seven pillars and two viewers with two names each.
const WORDS_FOR_THE_ROW: usize = 4 + 9 * 5;
const MOST_OBJECTS_LISTED: usize = 12;

pub fn check_pass(picks: &Picks, own: &PickReport, buffer: &Selection) -> Check {
    has_room(picks, buffer)?;
    draws_plainly(picks, own)?;
    if picks.stage >= 6 {
        region::check_pick_matrix(picks.aim, own, picks.expected)?;
    }
    // Under matrices that are wrong, an object cannot be told by its place.
    if own.styles.iter().any(|style| style.matrix_mode != gl::MODELVIEW) {
        return Ok(());
    }
    let placed = parts::placed(own, picks.layout);
    draws_in_place(&placed)?;
    has_names(picks, own, &placed)?;
    // A program that has gone on to stage 6 hits less than stage 5's solution does.
    let is_further_on = picks.stage == 5 && own.projection != own.camera;
    if picks.aim.is_certain && !is_further_on { same_records(picks, own, buffer) } else { Ok(()) }
}

fn has_room(picks: &Picks, buffer: &Selection) -> Check {
    let size = buffer.size;
    let advice = match picks.asked {
        FOREST_STAGE.. => {
            "Size the buffer at each pick, with 5 words for each object that there is then."
        }
        _ => "Make room for 5 words for each of the 11 objects, and give GL the buffer's length.",
    };
    if buffer.has_overflowed {
        return fault(
            format!("The select buffer overflowed: it has {size} words, and needs more."),
            "All the records should fit, so that gl.RenderMode returns their count and not -1.",
        )
        .advise(advice);
    }
    let has_grown = picks.clicks.iter().any(|click| click.report.select_passes > 1);
    if picks.stage == 5 && size < WORDS_FOR_THE_ROW && !has_grown {
        return fault(
            format!("The select buffer has {size} words, so a later drag will overflow it."),
            "It should have room for a record of every object: 3 words and up to 2 names each.",
        )
        .advise(advice);
    }
    if picks.own.report.handled.has_freed_buffer {
        return fault(
            "After the pick, GL still holds the address of a select buffer that has been freed.",
            "The buffer should outlive the pick.",
        )
        .advise("Make it a Vec<u32> in your struct, and not a local variable.");
    }
    Ok(())
}

fn draws_plainly(picks: &Picks, own: &PickReport) -> Check {
    if own.parts.is_empty() {
        return fault("Nothing is drawn in select mode.", "All the objects should be drawn there.")
            .advise("Draw them between gl.RenderMode(gl::SELECT) and gl.RenderMode(gl::RENDER).");
    }
    if own.clears {
        return fault("gl.Clear is called in select mode.", "The pick should draw only objects.")
            .advise("Move their drawing into a function with no gl.Clear, and call that.");
    }
    for switch in [gl::LIGHTING, gl::FOG] {
        if let Some(object) = parts::first_with(own, picks.layout, switch, true) {
            let name = constant(switch);
            return fault(
                format!("{name} is on while {object} is drawn in select mode."),
                "Lighting and fog should be off in the pick: some drivers crash with them on.",
            )
            .advise(format!(
                "Disable {name} before the pick, and keep its gl.Enable out of the function that \
                 draws the objects."
            ));
        }
    }
    Ok(())
}

pub fn draws_in_place(placed: &[Placed]) -> Check {
    if !placed.is_empty() {
        return Ok(());
    }
    fault(
        "Nothing that the pick draws is where the frame has it.",
        "It should draw under the view that `camera` loaded, as the frame does.",
    )
    .advise(
        "Leave the modelview alone. Any gl.LoadIdentity, gl.Translatef and gl.Scalef of a pick \
         matrix belong after gl.MatrixMode(gl::PROJECTION).",
    )
}

/// As many of a list of names as the stage asks for.
fn asked<'a>(picks: &Picks, names: &'a [u32]) -> &'a [u32] {
    if picks.stage < 7 { &names[..names.len().min(1)] } else { names }
}

fn has_names(picks: &Picks, pick: &PickReport, placed: &[Placed]) -> Check {
    let is_wrong =
        |each: &&Placed| asked(picks, &each.part.names) != asked(picks, &each.object.names());
    let Some(Placed { object, part }) = placed.iter().find(is_wrong) else { return Ok(()) };
    let right = object.names();
    // A program that has second names is told of both, whichever stage has found the mistake.
    let is_nested = picks.stage >= 7 || pick.parts.iter().any(|part| part.names.len() > 1);
    let (own, right) = (&part.names[..], if is_nested { &right[..] } else { &right[..1] });
    let seen = if own.is_empty() { "no name".into() } else { format!("the names {own:?}") };
    let mut failure = fault(
        format!("{} is drawn under {seen}.", capital(object)),
        format!("It should be drawn under {right:?}."),
    );
    let mut later = placed.iter().skip_while(|each| each.object != *object);
    let is_passed_on = later.any(|each| each.part.names == right);
    if is_passed_on && pick.loads_name_in_vain {
        failure = failure.because("A name is loaded after its object, and not before it.");
    }
    failure.advise(advice_on_names(is_nested, *object, own, right))
}

fn advice_on_names(is_nested: bool, object: Object, own: &[u32], right: &[u32]) -> &'static str {
    match object {
        _ if !is_nested => {
            "After gl.InitNames() and gl.PushName(0), call gl.LoadName before each kind of \
             object: 1 for the ground, 2 for the pillars and 3 for the viewers."
        }
        _ if own.len() > right.len() => {
            "Give each gl.PushName its gl.PopName. Push once before a group's loop, load each \
             index in it, and pop after it. The ground has only one name."
        }
        _ if own.len() < right.len() => {
            "Keep the group's name on the stack: call gl.PushName(0) before the loop, \
             gl.LoadName(index) before each object, and gl.PopName() after the loop."
        }
        _ if own[0] != right[0] => {
            "Load the group's name first: 1 for the ground, 2 for the pillars and 3 for the \
             viewers. Then push a second name for the index."
        }
        Object::Viewer(_) => {
            "Call gl.LoadName with the viewer's own index before all its parts. It keeps that \
             index when another viewer is left out."
        }
        _ => "Call gl.LoadName with the pillar's index, counted from 0, before you draw it.",
    }
}

fn same_records(picks: &Picks, own: &PickReport, buffer: &Selection) -> Check {
    let Answer::Records(right) = &picks.expected.answer else { return Ok(()) };
    let [seen, right] = [buffer, right].map(|buffer| {
        BTreeSet::from_iter(buffer.records.iter().map(|record| asked(picks, &record.names)))
    });
    if seen == right {
        return one_record_each(buffer);
    }
    let list = |names: &BTreeSet<&[u32]>| match names.len() {
        0 => "no record".to_string(),
        count if count > MOST_OBJECTS_LISTED => format!("records of {count} objects"),
        _ => format!("records with the names {:?}", Vec::from_iter(names)),
    };
    let mut failure =
        fault(format!("GL made {}.", list(&seen)), format!("It should make {}.", list(&right)));
    failure.cause = other_objects(picks, own);
    failure.advise("Draw the pick's objects with the same function as the frame's.")
}

fn one_record_each(buffer: &Selection) -> Check {
    let mut earlier = BTreeSet::new();
    let Some(repeated) = buffer.records.iter().find(|record| !earlier.insert(&record.names)) else {
        return Ok(());
    };
    let saw = format!("GL made several records with the names {:?}.", repeated.names);
    fault(saw, "It should make only one.")
        .because("Every name call ends a record, even if the names stay the same.")
        .advise("Load a name once, before all that has it, and not again inside that loop.")
}

/// Names an object that only one of the two picks draws.
pub fn other_objects(picks: &Picks, own: &PickReport) -> Option<String> {
    let [seen, right] = [own, picks.expected].map(|pick| {
        BTreeSet::from_iter(parts::placed(pick, picks.layout).iter().map(|each| each.object))
    });
    if let Some(object) = seen.difference(&right).next() {
        return Some(format!("The pick draws {object}, which the frame leaves out."));
    }
    let object = right.difference(&seen).next()?;
    Some(format!("The pick draws nothing at the place of {object}."))
}
