//! A colour pass: its state, its IDs, and whether the program turns them back into names.

use super::pair::Picks;
use super::parts::{self, Placed};
use super::{lines, region, said, selection};
use crate::gl;
use crate::tools::inspector::report::{Answer, ColorRead, PickReport};
use crate::tools::inspector::words::constant;
use crate::tools::learn::stages::fault::{Check, bytes, capital, fault, numbers};
use crate::tools::learn::stages::world::{FOREST_STAGE, Object};
use std::collections::{BTreeMap, BTreeSet};

/// A colour as the framebuffer keeps it: one of its levels for each channel.
type Levels = [u32; 3];

const BLACK: Levels = [0; 3];
const RED_BYTE: &str = "Count the IDs from 1, and call gl.Color3ub(id, 0, 0) before each object.";
const DIGITS: &str = "Count the IDs from 1. Write each as three digits that count in their \
    channels' levels, from gl.color_bits(), and give gl.Color3f each digit ÷ (levels - 1), \
    in f32.";

pub fn check_pass(picks: &Picks, own: &PickReport, read: &ColorRead) -> Check {
    is_flat(picks, own, read)?;
    is_cleared(read)?;
    if own.projection != own.camera {
        return fault(
            "The colour pass changes the projection.",
            "It should use the camera's own matrices, with no pick matrix.",
        )
        .advise("Take the pick matrix out of this pass: gl.ReadPixels chooses the region.");
    }
    let placed = parts::placed(own, picks.layout);
    selection::draws_in_place(&placed)?;
    one_color_each(&placed)?;
    ids_differ(picks, &placed, read)?;
    region::check_read(picks.aim, own, picks.expected)?;
    same_objects(picks, own, read)
}

fn is_flat(picks: &Picks, own: &PickReport, read: &ColorRead) -> Check {
    for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D, gl::BLEND, gl::DITHER] {
        if let Some(object) = parts::first_with(own, picks.layout, switch, true) {
            let name = constant(switch);
            return fault(
                format!("{name} is on while {object} is drawn in the colour pass."),
                "It should be off, since it can change an ID's colour.",
            )
            .advise(format!(
                "Disable {name} at the start of the pass, and see that your drawing functions do \
                 not enable it again."
            ));
        }
    }
    if read.samples > 1 && parts::first_with(own, picks.layout, gl::MULTISAMPLE, true).is_some() {
        let saw = "GL_MULTISAMPLE is on in the colour pass.";
        return fault(saw, "It should be off, since it mixes two IDs at an edge.")
            .advise("In the pass, call gl.Disable(gl::MULTISAMPLE) if gl.has_multisampling().");
    }
    if parts::first_with(own, picks.layout, gl::DEPTH_TEST, false).is_some() {
        let saw = "GL_DEPTH_TEST is off in the colour pass.";
        return fault(saw, "It should stay on, so that the nearest object's ID is the one left.")
            .advise("Disable only what the page lists.");
    }
    Ok(())
}

fn is_cleared(read: &ColorRead) -> Check {
    let advice = "Before the pass draws, call gl.ClearColor(0.0, 0.0, 0.0, 1.0), and then \
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT).";
    let saw = if read.cleared & gl::COLOR_BUFFER_BIT == 0 {
        "The colour buffer was not cleared, so the last frame's colours are read as IDs.".into()
    } else if read.cleared & gl::DEPTH_BUFFER_BIT == 0 {
        "The depth buffer was not cleared, so the last frame's depths hide the IDs.".into()
    } else if read.background != [0.0; 3] {
        format!("The pass clears to the colour {}, which is read as an ID.", bytes(read.background))
    } else {
        return Ok(());
    };
    fault(saw, "The pass should begin with black, and with no depths.").advise(advice)
}

fn one_color_each(placed: &[Placed]) -> Check {
    let mut colors = BTreeMap::new();
    for Placed { object, part } in placed {
        if part.color.iter().any(|&channel| channel > 1.0) {
            let saw = format!("{} is given the colour {}.", capital(object), numbers(&part.color));
            return fault(saw, "Colours given as floats run from 0 to 1, and more counts as 1.")
                .advise("Give bytes to gl.Color3ub, or a digit ÷ (levels - 1) to gl.Color3f.");
        }
        let first = *colors.entry(object).or_insert(part.color);
        if first != part.color {
            let (first, second) = (bytes(first), bytes(part.color));
            return fault(
                format!("In the colour pass, {object} is drawn in both {first} and {second}."),
                "All of an object should have the one colour of its ID.",
            )
            .advise(
                "Set the ID's colour before the object, and let none of its parts set another.",
            );
        }
    }
    Ok(())
}

fn levels(color: [f32; 3], bits: [u32; 3]) -> Levels {
    // No more than a byte is read of each channel.
    let top_level = |channel: usize| ((1 << bits[channel].min(8)) - 1) as f32;
    [0, 1, 2].map(|channel| (color[channel].clamp(0.0, 1.0) * top_level(channel)).round() as u32)
}

fn ids_differ(picks: &Picks, placed: &[Placed], read: &ColorRead) -> Check {
    let [red, green, blue] = read.bits;
    let screen = match picks.stage {
        FOREST_STAGE.. => format!(", on a screen with {red}, {green} and {blue} bits"),
        _ => String::new(),
    };
    let advice = if picks.asked >= FOREST_STAGE { DIGITS } else { RED_BYTE };
    let mut objects = BTreeMap::new();
    for Placed { object, part } in placed {
        let id = levels(part.color, read.bits);
        if id == BLACK {
            let saw = format!("{} comes out black in the colour pass{screen}.", capital(object));
            return fault(saw, "Black is ID 0, which means the sky.").advise(advice);
        }
        let first = *objects.entry(id).or_insert(object);
        if first != object {
            return fault(
                format!("{} and {object} come out in one colour{screen}.", capital(first)),
                "Each object should have an ID of its own.",
            )
            .advise(advice);
        }
    }
    Ok(())
}

/// The objects whose colours GL read. `None` if one of the colours cannot be placed.
fn objects_read(picks: &Picks, pick: &PickReport, read: &ColorRead) -> Option<BTreeSet<Object>> {
    let placed = parts::placed(pick, picks.layout);
    let by_color: BTreeMap<Levels, Object> =
        placed.iter().map(|each| (levels(each.part.color, read.bits), each.object)).collect();
    let ids = read.colors.iter().map(|&color| levels(color, read.bits));
    ids.filter(|&id| id != BLACK).map(|id| by_color.get(&id).copied()).collect()
}

fn expected_objects(picks: &Picks) -> Option<BTreeSet<Object>> {
    match &picks.expected.answer {
        Answer::Colors(read) if picks.aim.is_certain => objects_read(picks, picks.expected, read),
        _ => None,
    }
}

fn list(objects: &BTreeSet<Object>) -> String {
    let names = Vec::from_iter(objects.iter().map(Object::to_string));
    match &names[..] {
        [] => "the ID of the sky".into(),
        [name] => format!("the ID of {name}"),
        _ if names.len() > 6 => format!("the IDs of {} objects", names.len()),
        [most @ .., last] => format!("the IDs of {} and {last}", most.join(", ")),
    }
}

fn same_objects(picks: &Picks, own: &PickReport, read: &ColorRead) -> Check {
    let (seen, right) = (objects_read(picks, own, read), expected_objects(picks));
    let Some((seen, right)) = seen.zip(right).filter(|(seen, right)| seen != right) else {
        return Ok(());
    };
    let mut failure = fault(
        format!("In the region, your pass has drawn {}.", list(&seen)),
        format!("It should have drawn {} there.", list(&right)),
    );
    failure.cause = selection::other_objects(picks, own);
    failure.advise("Draw the same shapes in the pass as in the frame, and read after the last.")
}

/// Whether the driver has mixed samples though multisampling was off, as zink does. Only that
/// gives a colour between two of the framebuffer's levels.
pub fn is_mixed_by_driver(read: &ColorRead) -> bool {
    const ROUNDING: f32 = 0.2;
    let is_between_levels = |color: &[f32; 3]| {
        (0..3).any(|channel| {
            let level = color[channel] * ((1_u64 << read.bits[channel]) - 1) as f32;
            (level - level.round()).abs() > ROUNDING
        })
    };
    read.samples > 1 && read.colors.iter().any(is_between_levels)
}

pub fn check_lines(picks: &Picks, own: &PickReport, read: &ColorRead) -> Check {
    // No program could tell which objects those colours stand for.
    if is_mixed_by_driver(read) {
        return Ok(());
    }
    let Some(objects) = objects_read(picks, own, read).or_else(|| expected_objects(picks)) else {
        return Ok(());
    };
    let mut names = Vec::from_iter(objects.iter().map(|object| object.names()));
    if names.is_empty() {
        names.push(Vec::new());
    }
    let lists = said::lists(picks.own.said, "picked:");
    if said::are_same(&lists, &names) {
        return Ok(());
    }
    let fact = match read.colors[..] {
        [color] => format!("You read the colour {}, which is {}.", bytes(color), list(&objects)),
        _ => format!("The pixels that you read have {}.", list(&objects)),
    };
    let failure = lines::wrong_lines(picks, &fact, "picked:", &names);
    let different = Vec::from_iter(BTreeSet::from_iter(lists.iter().cloned()));
    let named = Vec::from_iter(lists.iter().filter(|names| !names.is_empty()).cloned());
    if lists.is_empty() {
        failure.advise("Say `picked:` for each object, or `picked: []` if there is none.")
    } else if said::are_same(&different, &names) {
        failure.because("An object is picked more than once.").advise("Put the IDs in a set first.")
    } else if said::are_same(&named, &names) {
        failure
            .because("The sky is picked as if it were an object.")
            .advise("Leave ID 0 out, and say `picked: []` only if no other ID is left.")
    } else if read.has_padding {
        failure
            .because("You read gl::RGB, which gives 3 bytes a pixel, and pads each row.")
            .advise("Read gl::RGBA, 4 bytes a pixel.")
    } else if lists.iter().all(|list| names.contains(list)) {
        let cause = "Some objects are left out, though their colours are among the pixels.";
        failure.because(cause).advise(way_back(picks.asked))
    } else {
        let cause = "Each object has a colour of its own, and you read the right pixels. But a \
            colour does not lead back to the object that was drawn in it.";
        failure.because(cause).advise(way_back(picks.asked))
    }
}

fn way_back(asked: usize) -> &'static str {
    if asked >= FOREST_STAGE {
        "Turn each byte into a digit with (byte × (levels - 1) + 127) ÷ 255, in u32: without the \
         127 it rounds down. Then put the digits together in the order that you took them apart, \
         and keep the ID in more than a byte."
    } else {
        "Set an ID's colour before its object, and add the names to your list in the same order. \
         Since ID 0 is the sky's, the list needs an unused first entry. Look at the red byte of \
         every pixel that was read: they lie 4 bytes apart."
    }
}
