//! A frame's textures.

use super::checked::CheckedFrame;
use crate::gl::guard::Saved;
use crate::gl::{self, Gl};
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::Line;
use std::collections::HashSet;

pub(super) fn incomplete(frame: &CheckedFrame) -> Option<Finding> {
    // Binding texture 0 is a common way to draw something with no texture.
    let unbinds = |line: &Line| line.call.name == "glBindTexture" && line.call.number(1) == 0.0;
    let mut seen = HashSet::new();
    if frame.recording.lines.iter().any(unbinds) {
        seen.insert(0);
    }
    for shape in &frame.shapes {
        let texture = shape.state.texture;
        if shape.state.is_on(gl::TEXTURE_2D)
            && shape.has_texels
            && seen.insert(texture)
            && let Some(why) = ask_texture(frame.gl, texture, why_incomplete).flatten()
        {
            return Some(Kind::IncompleteTexture.finding(format!(
                "Texture {texture} is incomplete, so GL ignores it at {}: {why}.",
                frame.call_of(shape)
            )));
        }
    }
    None
}

pub(super) fn left_on(frame: &CheckedFrame) -> Option<Finding> {
    // One texel for a whole shape is a chosen colour, and may be meant for the next shapes too.
    let mut is_texel_chosen = false;
    let mut harmless = HashSet::from([0]);
    for shape in &frame.shapes {
        let state = &shape.state;
        if shape.has_texels {
            let vertices = frame.recording.vertices_of(shape);
            is_texel_chosen = vertices.iter().all(|vertex| vertex.texel == vertices[0].texel);
        } else if state.is_on(gl::TEXTURE_2D)
            && !state.is_on(gl::TEXTURE_GEN_S)
            && !state.has_unrecorded_tests
            && !is_texel_chosen
            && harmless.insert(state.texture)
            && ask_texture(frame.gl, state.texture, has_several_texels) == Some(true)
        {
            return Some(Kind::TextureLeftOn.finding(format!(
                "GL_TEXTURE_2D is on at {}, which gives no texture coordinates, so one texel \
                 tints all of it. Disable texturing for it, or call glTexCoord before each vertex.",
                frame.call_of(shape)
            )));
        }
    }
    None
}

/// Runs `ask` with the texture bound, unless the program has deleted it by now.
fn ask_texture<T>(gl: &Gl, texture: u32, ask: fn(&Gl) -> T) -> Option<T> {
    if texture != 0 && gl.IsTexture(texture) == gl::FALSE {
        return None;
    }
    let _saved = Saved::new(gl, gl::TEXTURE_BIT);
    gl.BindTexture(gl::TEXTURE_2D, texture);
    Some(ask(gl))
}

/// A texture of one texel needs no coordinates, and an incomplete one tints nothing.
fn has_several_texels(gl: &Gl) -> bool {
    gl.texture_size(0) != [1, 1] && why_incomplete(gl).is_none()
}

fn why_incomplete(gl: &Gl) -> Option<String> {
    let size @ [width, height] = gl.texture_size(0);
    if width == 0 {
        return Some("it has no picture. Bind it, and then call glTexImage2D".into());
    }
    if matches!(gl.texture_setting(gl::TEXTURE_MIN_FILTER) as u32, gl::NEAREST | gl::LINEAR) {
        return None;
    }
    let last_level = (width.max(height).ilog2() as i32).min(gl.last_texture_level());
    let size_at = |level: i32| size.map(|side| (side >> level).max(1));
    let level = (1..=last_level).find(|&level| gl.texture_size(level) != size_at(level))?;
    Some(format!(
        "its GL_TEXTURE_MIN_FILTER needs mipmaps, and level {level} is missing or of the wrong \
         size. Upload every level down to 1×1, or set that filter to GL_LINEAR"
    ))
}
