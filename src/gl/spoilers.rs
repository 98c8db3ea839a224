//! What can change a colour on its way to the framebuffer, and so spoil a colour ID.

use super::constants as gl;

pub(crate) struct Spoiler {
    pub switch: u32,
    /// What it is called in a sentence.
    pub name: &'static str,
    /// What it does to an ID.
    pub harm: &'static str,
}

const fn spoiler(switch: u32, name: &'static str, harm: &'static str) -> Spoiler {
    Spoiler { switch, name, harm }
}

pub(crate) const SPOILERS: [Spoiler; 19] = [
    spoiler(gl::LIGHTING, "lighting", "replaces or scales the ID"),
    spoiler(gl::FOG, "fog", "mixes its own colour into the ID"),
    spoiler(gl::TEXTURE_1D, "a texture", "multiplies the ID by a texel"),
    spoiler(gl::TEXTURE_2D, "a texture", "multiplies the ID by a texel"),
    spoiler(gl::BLEND, "blending", "mixes the ID with the one behind it"),
    spoiler(gl::COLOR_LOGIC_OP, "a logic operation", "mixes the ID with the one behind it"),
    spoiler(gl::DITHER, "dithering", "may move an ID to the next level"),
    spoiler(gl::MULTISAMPLE, "multisampling", "averages two IDs at an edge"),
    spoiler(gl::FRAMEBUFFER_SRGB, "sRGB conversion", "brightens the ID"),
    spoiler(gl::POINT_SMOOTH, "smoothing", "fades the ID at an edge"),
    spoiler(gl::LINE_SMOOTH, "smoothing", "fades the ID at an edge"),
    spoiler(gl::POLYGON_SMOOTH, "smoothing", "fades the ID at an edge"),
    spoiler(gl::LINE_STIPPLE, "stipple", "leaves pixels out"),
    spoiler(gl::POLYGON_STIPPLE, "stipple", "leaves pixels out"),
    spoiler(gl::ALPHA_TEST, "the alpha test", "leaves pixels out"),
    spoiler(gl::STENCIL_TEST, "the stencil test", "leaves pixels out"),
    spoiler(gl::COLOR_MATERIAL, "colour material", "copies the ID into the material"),
    spoiler(gl::MAP1_COLOR_4, "a colour evaluator", "replaces the ID"),
    spoiler(gl::MAP2_COLOR_4, "a colour evaluator", "replaces the ID"),
];
