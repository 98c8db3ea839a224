//! The IDs of a colour pass that a program numbered itself.

use super::checked::CheckedPick;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Pixels, Shape};
use crate::tools::inspector::words::bytes;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// How many IDs a byte gives before it wraps round, without 0 and with it.
const ONE_BYTE_OF_IDS: RangeInclusive<usize> = 255..=256;

/// IDs that cannot be told from one another, or from the background.
pub(super) fn not_distinct(checked: &CheckedPick) -> Option<Finding> {
    let pixels = checked.colors()?;
    if checked.pick.pass().library.is_some() {
        return None;
    }
    // The first shape of each run that is drawn in one colour.
    let runs = checked.pick.shapes().chunk_by(|a, b| checked.color_of(a) == checked.color_of(b));
    let objects: Vec<&Shape> = runs.map(|run| &run[0]).collect();
    shared_id(checked, pixels, &objects)
        .or_else(|| between_levels(checked, pixels, &objects))
        .or_else(|| same_as_background(checked, pixels, &objects))
}

fn shared_id(checked: &CheckedPick, pixels: &Pixels, objects: &[&Shape]) -> Option<Finding> {
    let mut seen: HashMap<u32, &Shape> = HashMap::new();
    for &object in objects {
        let color = checked.color_of(object);
        let Some(earlier) = seen.insert(pixels.id_of(color), object) else { continue };
        let earlier_color = checked.color_of(earlier);
        let both = || format!("{} and {}", checked.call(earlier.line), checked.call(object.line));
        if earlier_color[..3] != color[..3] {
            return Some(Kind::Ids.finding(format!(
                "Two IDs become one: {} draw in {:?} and {:?}, and {}, keeps them as one colour. \
                 Spread the IDs over the levels that it has.",
                both(),
                &earlier_color[..3],
                &color[..3],
                framebuffer(pixels)
            )));
        }
        // An object may be drawn in parts, but then its colour comes again long before this.
        if ONE_BYTE_OF_IDS.contains(&seen.len()) {
            return Some(Kind::Ids.finding(format!(
                "The IDs repeat after {} objects: {} both draw in {}. Carry into the next channel \
                 when a byte is full.",
                seen.len(),
                both(),
                bytes(color)
            )));
        }
    }
    None
}

/// An object under the pointer whose colour the framebuffer has rounded to another.
fn between_levels(checked: &CheckedPick, pixels: &Pixels, objects: &[&Shape]) -> Option<Finding> {
    const ONE_BYTE_STEP: f32 = 1.0 / 255.0;
    let read = pixels.ids_in_region();
    let object = objects.iter().find(|object| {
        let color = checked.color_of(object);
        let id = pixels.id_of(color);
        let stored = pixels.code().encode(id);
        let is_rounded = (0..3).any(|rgb| (stored[rgb] - color[rgb]).abs() >= ONE_BYTE_STEP);
        is_rounded && read.contains_key(&id)
    })?;
    Some(Kind::Ids.finding(format!(
        "Another colour is read back than was drawn: {} draws in {:?}, which {}, cannot hold. \
         Count IDs in the levels that it has.",
        checked.call(object.line),
        &checked.color_of(object)[..3],
        framebuffer(pixels)
    )))
}

fn framebuffer(pixels: &Pixels) -> String {
    let [red, green, blue, _] = pixels.bits;
    format!("a framebuffer with {red}, {green} and {blue} bits, each from 0 to 1")
}

/// Scenery that only hides things may be drawn in the background's colour on purpose. The sign of
/// an ID is that the next two count on from it.
fn same_as_background(
    checked: &CheckedPick,
    pixels: &Pixels,
    objects: &[&Shape],
) -> Option<Finding> {
    let &[first, second, third, ..] = objects else { return None };
    let id = |object| i64::from(pixels.id_of(checked.color_of(object)));
    let counts_on = id(second) - id(first) == id(third) - id(second);
    let is_object = first.has_color && first.state.tests().writes_depth;
    let is_backdrop = checked.pick.recording.fills_view(first);
    if id(first) != i64::from(pixels.background_id()) || !counts_on || !is_object || is_backdrop {
        return None;
    }
    Some(Kind::Ids.finding(format!(
        "The first object, at {}, has the background's colour, {}, so it cannot be told from a \
         miss. If it is to be picked, count IDs from 1.",
        checked.call(first.line),
        bytes(pixels.background)
    )))
}

/// A colour that was read, though nothing was drawn in it and no cause is known.
pub(super) fn unknown_color(checked: &CheckedPick) -> Option<Finding> {
    let pixels = checked.colors()?;
    let pick = checked.pick;
    if pick.pass().library.is_some() || !pick.is_complete() {
        return None;
    }
    let known = pick.recording.names_by_id(pick.pass(), pixels);
    let id = pixels.ids_in_region().into_keys().find(|id| !known.contains_key(id))?;
    Some(Kind::Spoiler.finding(format!(
        "{} finds {}, which no object of the pass was drawn in. Turn off whatever changes \
         colours, and read from the buffer that the pass drew in.",
        checked.call(pixels.line),
        bytes(pixels.code().encode(id))
    )))
}
