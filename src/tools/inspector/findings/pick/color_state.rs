//! The state that a colour pass draws and reads in, and the state that it leaves.

use super::checked::CheckedPick;
use crate::gl;
use crate::gl::spoilers::SPOILERS;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Line, Pixels, Shape};
use crate::tools::inspector::study::Replay;
use crate::tools::inspector::words::{constant, counted};

pub(super) fn not_cleared(checked: &CheckedPick) -> Option<Finding> {
    let pixels = checked.colors()?;
    let first = checked.pick.shapes().first()?;
    let mut needed = 0;
    // A backdrop paints over the old colours, as a clear would.
    if !checked.pick.recording.fills_view(first) {
        needed |= gl::COLOR_BUFFER_BIT;
    }
    if needs_depth_clear(checked) {
        needed |= gl::DEPTH_BUFFER_BIT;
    }
    let missing = needed & !pixels.cleared;
    let call = checked.call(first.line);
    let fault = match missing {
        0 => return None,
        gl::COLOR_BUFFER_BIT => format!(
            "The colour buffer was not cleared before {call}, so a miss reads the last frame's \
             colour as an ID."
        ),
        gl::DEPTH_BUFFER_BIT => format!(
            "The depth buffer was not cleared before {call}, so the IDs are hidden by the last \
             frame's depths."
        ),
        _ => format!(
            "The colour and depth buffers were not cleared before {call}, so the last frame's \
             colours are read as IDs."
        ),
    };
    let remedy = match pixels.masked & missing {
        0 => "Call glClear first.",
        gl::DEPTH_BUFFER_BIT => "glClear was called, but the depth mask was off. Turn it on first.",
        _ => "glClear was called, but the colour mask was off. Turn it on first.",
    };
    Some(Kind::NotCleared.finding(format!("{fault} {remedy}")))
}

/// A pass may keep the frame's depths, if it draws the frame's shapes and lets an equal depth pass.
fn needs_depth_clear(checked: &CheckedPick) -> bool {
    let mut shapes = checked.pick.shapes().iter().zip(&checked.study.copies);
    shapes.any(|(shape, copy)| match shape.state.tests().depth {
        None | Some(gl::ALWAYS) => false,
        Some(gl::LEQUAL | gl::EQUAL | gl::GEQUAL) => copy.is_none(),
        Some(_) => true,
    })
}

/// Lighting, fog and the like, where they have changed a pixel of the pass.
pub(super) fn spoilers(checked: &CheckedPick) -> Option<Finding> {
    let pixels = checked.colors()?;
    let mut sentences = Vec::new();
    for spoiler in &SPOILERS {
        let is_spoiled = |shape: &&Shape| can_spoil(checked, pixels, spoiler.switch, shape);
        if let Some(shape) = checked.pick.shapes().iter().find(is_spoiled) {
            let switch = constant(spoiler.switch);
            let call = checked.call(shape.line);
            sentences.push(format!("{switch} is on at {call}, and {}.", spoiler.harm));
        }
    }
    if sentences.is_empty() || is_as_drawn(checked, pixels) {
        return None;
    }
    let which = if sentences.len() == 1 { "it" } else { "them" };
    let faults = sentences.join(" ");
    Some(Kind::Spoiler.finding(format!("{faults} Turn {which} off for the colour pass.")))
}

fn can_spoil(checked: &CheckedPick, pixels: &Pixels, switch: u32, shape: &Shape) -> bool {
    let state = &shape.state;
    if !state.is_on(switch) {
        return false;
    }
    match switch {
        gl::LIGHTING | gl::FOG | gl::TEXTURE_1D | gl::COLOR_LOGIC_OP => true,
        // A cut-out needs its texture's alpha.
        gl::TEXTURE_2D => !state.is_on(gl::ALPHA_TEST),
        gl::BLEND => match state.blend_factors {
            [gl::ONE, gl::ZERO] => false,
            [gl::SRC_ALPHA, gl::ONE_MINUS_SRC_ALPHA] => checked.color_of(shape)[3] < 1.0,
            _ => true,
        },
        gl::DITHER => pixels.bits[..3].iter().any(|&bits| bits < 8),
        gl::MULTISAMPLE => pixels.samples > 1,
        _ => false,
    }
}

/// Whether every pixel that was kept has the very colour of the shape that is visible there.
fn is_as_drawn(checked: &CheckedPick, pixels: &Pixels) -> bool {
    let camera = &checked.study.camera;
    let viewport = checked.pick.shapes()[0].state.viewport;
    let replay = Replay { camera: camera.projection, viewport, ..checked.study.replay() };
    let visible = replay.shapes_shown(pixels.kept);
    let is_right = |(shape, &read): (&Option<&Shape>, &[u16; 4])| {
        let drawn = shape.map_or(pixels.background, |shape| checked.color_of(shape));
        pixels.code().decode(read) == pixels.id_of(drawn)
    };
    checked.pick.is_complete() && visible.iter().zip(&pixels.colors).all(is_right)
}

pub(super) fn padded_rows(checked: &CheckedPick) -> Option<Finding> {
    let pixels = checked.colors()?;
    if pixels.padding == 0 {
        return None;
    }
    Some(Kind::Padding.finding(format!(
        "{} pads each row with {}, so pixels taken three bytes apart go wrong from the second \
         row. Set GL_PACK_ALIGNMENT to 1, or read GL_RGBA.",
        checked.call(pixels.line),
        counted(pixels.padding as usize, "byte")
    )))
}

pub(super) fn not_restored(checked: &CheckedPick) -> Option<Finding> {
    let mut inherited = checked.colors()?.lost.clone();
    // What the frame sets for itself does no harm.
    if let Some(frame) = checked.any_frame() {
        let lines = frame.frame_lines();
        inherited.retain(|&setting| !lines.iter().any(|line| sets(line, setting)));
    }
    if inherited.is_empty() {
        return None;
    }
    let names: Vec<_> = inherited.into_iter().map(constant).collect();
    Some(Kind::StateLost.finding(format!(
        "The colour pass leaves state changed, and the next frame inherits it: {}. Put \
         glPushAttrib before the pass, and glPopAttrib after it.",
        names.join(", ")
    )))
}

fn sets(line: &Line, setting: u32) -> bool {
    if setting == gl::COLOR_CLEAR_VALUE {
        line.call.name == "glClearColor"
    } else {
        line.sets_switch(setting)
    }
}
