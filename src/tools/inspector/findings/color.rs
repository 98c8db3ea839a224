//! What is wrong with a colour pass.

use super::finding::{Finding, Kind};
use crate::gl;
use crate::gl::spoilers::{SPOILERS, Spoiler};
use crate::tools::inspector::recording::{Line, Pixels, Recording, Shape};
use crate::tools::inspector::study::{Pick, Study};
use crate::tools::inspector::words::{bytes, constant, counted};
use std::collections::HashMap;

pub(super) fn findings(
    study: &Study,
    pixels: &Pixels,
    next_frame: Option<&Recording>,
) -> Vec<Finding> {
    let pick = study.pick;
    let mut found = Vec::from_iter(not_cleared(pick, pixels));
    found.extend(SPOILERS.iter().filter_map(|spoiler| spoiled(pick, pixels, spoiler)));
    if pick.pass().library.is_none() {
        found.extend(shared_colors(pick, pixels).or_else(|| same_as_background(study, pixels)));
        if found.is_empty() && pick.gaps().is_empty() {
            found.extend(unknown_color(pick, pixels));
        }
    }
    if pixels.padding > 0 {
        let (call, padding) =
            (pick.recording.call(pixels.line), counted(pixels.padding as usize, "byte"));
        found.push(Kind::Padding.finding(format!(
            "{call} pads each row with {padding}, so pixels taken three bytes apart go wrong from the second \
             row. Set GL_PACK_ALIGNMENT to 1, or read GL_RGBA."
        )));
    }
    found.extend(state_lost(pixels, next_frame));
    found
}

fn not_cleared(pick: &Pick, pixels: &Pixels) -> Option<Finding> {
    let first = pick.shapes().first()?;
    let is_tested = pick.shapes().iter().any(|shape| shape.state.is_on(gl::DEPTH_TEST));
    let missing =
        (gl::COLOR_BUFFER_BIT | if is_tested { gl::DEPTH_BUFFER_BIT } else { 0 }) & !pixels.cleared;
    let (buffers, result, mask) = match missing {
        0 => return None,
        gl::COLOR_BUFFER_BIT => {
            ("colour buffer was", "a miss reads the last frame's colour as an ID", "colour")
        }
        gl::DEPTH_BUFFER_BIT => {
            ("depth buffer was", "the IDs are hidden by the last frame's depths", "depth")
        }
        _ => (
            "colour and depth buffers were",
            "the last frame's colours are read as IDs",
            "colour or depth",
        ),
    };
    let remedy = match pixels.masked & missing {
        0 => "Call glClear first".into(),
        _ => format!("glClear was called, but the {mask} mask was off. Turn the mask on first"),
    };
    let call = pick.recording.call(first.line);
    Some(
        Kind::NotCleared
            .finding(format!("The {buffers} not cleared before {call}, so {result}. {remedy}.")),
    )
}

fn spoiled(
    pick: &Pick,
    pixels: &Pixels,
    &Spoiler { switch, harm, .. }: &Spoiler,
) -> Option<Finding> {
    let does_harm = |shape: &Shape| match switch {
        // A cut-out needs its texture's alpha.
        gl::TEXTURE_2D => !shape.state.is_on(gl::ALPHA_TEST),
        gl::BLEND => {
            shape.state.blend_mixes
                && !(shape.state.blends_by_alpha && pick.recording.color_of(shape)[3] == 1.0)
        }
        gl::DITHER => pixels.bits[..3].iter().any(|&bits| bits < 8),
        gl::MULTISAMPLE => pixels.samples > 1,
        gl::LIGHTING | gl::FOG | gl::TEXTURE_1D | gl::COLOR_LOGIC_OP => true,
        _ => false,
    };
    let shape = pick.shapes().iter().find(|shape| shape.state.is_on(switch) && does_harm(shape))?;
    let (switch, call) = (constant(switch), pick.recording.call(shape.line));
    Some(
        Kind::Spoiler.finding(format!(
            "{switch} is on at {call}, and {harm}. Turn it off for the colour pass."
        )),
    )
}

/// Scenery that only hides things may be drawn so on purpose. The sign of an ID is that the next
/// two count on from it.
fn same_as_background(study: &Study, pixels: &Pixels) -> Option<Finding> {
    let (recording, shapes) = (&study.pick.recording, study.pick.shapes());
    let objects = shapes.chunk_by(|a, b| recording.color_of(a) == recording.color_of(b));
    let ids = Vec::from_iter(
        objects.take(3).map(|it| i64::from(pixels.id_of(recording.color_of(&it[0])))),
    );
    let counts_on = matches!(ids[..], [a, b, c] if b - a == c - b) && shapes[0].has_color;
    let is_background = ids.first() == Some(&pixels.id_of(pixels.background).into());
    (counts_on && is_background && shapes[0].state.tests().writes_depth).then(|| {
        let (call, color) = (recording.call(shapes[0].line), bytes(pixels.background));
        Kind::Ids.finding(format!(
            "The first object, at {call}, has the background's colour, {color}, so it cannot be told from a \
             miss. If it is to be picked, count IDs from 1."
        ))
    })
}

fn shared_colors(pick: &Pick, pixels: &Pixels) -> Option<Finding> {
    let color = |shape: &Shape| pick.recording.color_of(shape);
    let mut seen: HashMap<u32, &Shape> = HashMap::new();
    for object in pick.shapes().chunk_by(|a, b| color(a) == color(b)) {
        let (shape, count) = (&object[0], seen.len());
        let id = pixels.id_of(color(shape));
        let [red, green, blue, _] = pixels.bits;
        let framebuffer =
            format!("a framebuffer with {red}, {green} and {blue} bits, each from 0 to 1");
        let [call, own] = [pick.recording.call(shape.line), format!("{:?}", &color(shape)[..3])];
        match seen.insert(id, shape) {
            Some(earlier) if color(earlier)[..3] != color(shape)[..3] => {
                let (first, its) = (pick.recording.call(earlier.line), &color(earlier)[..3]);
                return Some(Kind::Ids.finding(format!(
                    "Two IDs become one: {first} and {call} draw in {its:?} and {own}, and {framebuffer}, keeps \
                     them as one colour. Spread the IDs over the levels that it has."
                )));
            }
            // An object may be drawn in parts, but then its colour comes again long before this.
            Some(earlier) if (255..=256).contains(&count) => {
                let (first, both) = (pick.recording.call(earlier.line), bytes(color(shape)));
                return Some(Kind::Ids.finding(format!(
                    "The IDs repeat after {count} objects: {first} and {call} both draw in {both}. Carry into the \
                     next channel when a byte is full."
                )));
            }
            _ if !is_held(color(shape), pixels) && pixels.ids_in_region().contains_key(&id) => {
                return Some(Kind::Ids.finding(format!(
                    "{call} draws in {own}, which {framebuffer}, cannot hold, so another colour is read back. \
                     Count IDs in the levels that it has."
                )));
            }
            _ => {}
        }
    }
    None
}

/// Whether a colour is one of the framebuffer's own, as nearly as a byte can say.
fn is_held(color: [f32; 4], pixels: &Pixels) -> bool {
    let held = pixels.code().encode(pixels.id_of(color));
    (0..3).all(|channel| (held[channel] - color[channel]).abs() < 1.0 / 255.0)
}

fn unknown_color(pick: &Pick, pixels: &Pixels) -> Option<Finding> {
    let known = pick.recording.names_by_id(pick.pass(), pixels);
    let id = pixels.ids_in_region().into_keys().find(|id| !known.contains_key(id))?;
    let (call, color) = (pick.recording.call(pixels.line), bytes(pixels.code().encode(id)));
    Some(
        Kind::Spoiler
            .finding(format!("{call} finds {color}, which no object of the pass was drawn in.")),
    )
}

/// What the next frame sets for itself before it draws does no harm.
fn state_lost(pixels: &Pixels, next_frame: Option<&Recording>) -> Option<Finding> {
    let is_inherited = |&&setting: &&u32| {
        let Some(frame) = next_frame else { return true };
        let sets = |line: &Line| match line.call.name {
            "glEnable" | "glDisable" => line.call.number(0) as u32 == setting,
            name => name == "glClearColor" && setting == gl::COLOR_CLEAR_VALUE,
        };
        !frame.lines.iter().any(sets)
    };
    let lost: Vec<_> =
        pixels.lost.iter().filter(is_inherited).map(|&setting| constant(setting)).collect();
    (!lost.is_empty()).then(|| {
        Kind::StateLost.finding(format!(
            "The colour pass leaves state changed, and the next frame inherits it: {}. Put glPushAttrib before \
             the pass, and glPopAttrib after it.",
            lost.join(", ")
        ))
    })
}
