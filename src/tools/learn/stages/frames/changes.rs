//! The frame after a pick or a key. The scene itself has passed by then, so what differs here was
//! changed, or left unchanged, by what the check has just done. Each step gives its own advice.

use super::drawn::{Drawn, center};
use super::pair::Frames;
use super::pillars::{Pillar, at};
use super::{camera, fog, ground, round};
use crate::gl;
use crate::scene::Scene;
use crate::tools::inspector::report::Texture;
use crate::tools::inspector::words::constant;
use crate::tools::learn::stages::fault::{Check, bytes, fault};
use crate::tools::learn::stages::world::{Layout, Object};

/// These pillars of the forest are measured. Between them they show each part of its formula.
const FOREST_SAMPLE: [u32; 8] = [0, 1, 6, 7, 19, 20, 150, 299];

/// Whether the frame is drawn as it was before the pick.
pub fn state_is_restored(frames: &Frames) -> Check {
    switches_are_restored(frames)?;
    // A program that acts may have toggled the fog, and stage 9 checks that.
    if frames.may_have_acted {
        return Ok(());
    }
    fog::is_switched(frames, frames.expected.report.styles[0].is_on(gl::FOG))
}

fn switches_are_restored(frames: &Frames) -> Check {
    for switch in [gl::LIGHTING, gl::DEPTH_TEST, gl::COLOR_MATERIAL] {
        if let Some(object) = frames.own.first_with(|style| !style.is_on(switch)) {
            let name = constant(switch);
            return fault(format!("{name} is off while {object} is drawn."), "It should be on.")
                .because("The pick turned it off, and nothing turned it on again.")
                .advise(
                    "Enable it again after the pick, or put gl.PushAttrib with gl::ENABLE_BIT \
                     before the pick's first gl.Disable, and gl.PopAttrib() at its end.",
                );
        }
    }
    Ok(())
}

/// Whether the same viewer has the camera.
pub fn same_camera(frames: &Frames) -> Check {
    camera::view(frames.own.report, frames.expected.report)?;
    same_viewers(frames)
}

/// Whether the picks have done to the scene what they did to the solution's.
pub fn actions(frames: &Frames) -> Check {
    all_but_the_picture(frames)?;
    ground::picture(frames)
}

/// The same, once the ground is past its fourth texture. A student may have added more.
pub fn later_actions(frames: &Frames) -> Check {
    let has_more = frames.own.report.texture_count > frames.expected.report.texture_count;
    if has_more { all_but_the_picture(frames) } else { actions(frames) }
}

fn all_but_the_picture(frames: &Frames) -> Check {
    switches_are_restored(frames)?;
    same_camera(frames)?;
    for index in 0..Layout::Row.pillar_count() {
        same_pillar(frames, index)?;
    }
    has_texture(&frames.own)?;
    fog::is_switched(frames, frames.expected.report.styles[0].is_on(gl::FOG))
}

fn same_pillar(frames: &Frames, index: u32) -> Check {
    let Some(expected) = Pillar::find(&frames.expected, index) else { return Ok(()) };
    let place = at(frames.own.layout.place_of(index));
    let Some(own) = Pillar::find(&frames.own, index) else {
        let saw = format!("Nothing stands at {place}.");
        return Err(fault(saw, format!("Pillar {index} should stand there.")));
    };
    if own.has_size_of(&expected) && round::is_same_color(own.color, expected.color) {
        return Ok(());
    }
    if !own.is_centered() {
        return Err(fault(
            format!("A pillar stands at {}.", at(own.middle())),
            format!("Pillar {index} should stand at {place}."),
        ));
    }
    let describe = |pillar: &Pillar| format!("{}, {}", color_of(pillar), pillar.size());
    Err(fault(
        format!("Pillar {index} has {}.", describe(&own)),
        format!("It should have {}.", describe(&expected)),
    ))
}

fn color_of(pillar: &Pillar) -> String {
    let is_same = |kind: [u8; 3]| {
        round::is_same_color(kind.map(|byte| f32::from(byte) / 255.0), pillar.color)
    };
    // The scene's first row has one pillar of each kind, in order.
    match Scene::default().pillars.iter().position(|kind| is_same(kind.color)) {
        Some(kind) => format!("the colour of kind {kind}"),
        None => format!("the colour {}", bytes(pillar.color)),
    }
}

fn has_texture(own: &Drawn) -> Check {
    let is_usable = |texture: &Texture| texture.size != [0, 0] && texture.missing_level.is_none();
    if own.ground_texture().is_some_and(is_usable) {
        return Ok(());
    }
    fault("The ground is drawn with no texture, or with one that GL cannot use.", "It needs one.")
        .advise(
            "Load all four pictures with the function that loaded the first. Give gl.BindTexture \
             the number that gl.GenTextures made, not your index, and enable gl::TEXTURE_2D. \
             After the last picture comes the first: step the index with (index + 1) % 4.",
        )
}

fn same_viewers(frames: &Frames) -> Check {
    for object in (0..3).map(Object::Viewer) {
        if frames.own.has(object) != frames.expected.has(object) {
            let drawn = if frames.own.has(object) { "drawn" } else { "left out" };
            return fault(
                format!("In this frame, {object} is {drawn}."),
                "Only the viewer that has the camera should be left out.",
            )
            .advise("Let a pick and the keys set the same index, and skip that viewer.");
        }
    }
    Ok(())
}

/// After the fourth texture comes the first, or one of the student's own.
pub fn texture_wraps(frames: &Frames) -> Check {
    has_texture(&frames.own)?;
    let last_three = frames.earlier.iter().rev().take(3);
    let mut earlier = last_three.map(|report| Drawn::new(report, Layout::Row).ground_texture());
    if !earlier.any(|texture| texture == frames.own.ground_texture()) {
        return Ok(());
    }
    Err(fault(
        "The ground has its second, third or fourth texture again.",
        "After the last texture, it should have the first.",
    ))
}

pub fn forest(frames: &Frames) -> Check {
    let count = Layout::Forest.pillar_count();
    let own = &frames.own;
    let sample = FOREST_SAMPLE.into_iter();
    for index in sample.chain((0..count).find(|&index| !own.has(Object::Pillar(index)))) {
        same_pillar(frames, index)?;
    }
    let Some(stray) = own.strays.first() else { return Ok(()) };
    let [x, _, z] = center(stray);
    Err(fault(
        format!("Something else stands near x = {x:.0}, z = {z:.0}."),
        "The forest's 300 pillars should take the place of the row.",
    ))
}
