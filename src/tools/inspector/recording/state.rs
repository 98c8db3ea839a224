//! The part of GL's state that a pick depends on.

use crate::gl::{self, Gl};

/// The `glEnable` switches that are recorded.
const SWITCHES: [u32; 13] = [
    gl::LIGHTING,
    gl::FOG,
    gl::TEXTURE_1D,
    gl::TEXTURE_2D,
    gl::BLEND,
    gl::COLOR_LOGIC_OP,
    gl::DITHER,
    gl::MULTISAMPLE,
    gl::DEPTH_TEST,
    gl::ALPHA_TEST,
    gl::SCISSOR_TEST,
    gl::CULL_FACE,
    gl::COLOR_ARRAY,
];

#[derive(Default, Clone)]
pub(crate) struct State {
    pub projection: [f32; 16],
    pub modelview: [f32; 16],
    pub viewport: [i32; 4],
    pub depth_range: [f64; 2],
    pub clear_color: [f32; 4],
    pub point_size: f32,
    pub line_width: f32,
    pub cull_face: u32,
    pub front_face: u32,
    /// The depths of the modelview, projection and attribute stacks.
    pub stacks: [i32; 3],
    /// Whether the blend function, if it is on, mixes anything in.
    pub blend_mixes: bool,
    pub has_reversed_depth: bool,
    switches: [bool; SWITCHES.len()],
}

impl State {
    pub fn of(gl: &Gl) -> State {
        let [near, far, ..] = gl.floats(gl::DEPTH_RANGE).map(f64::from);
        let [red, green, blue, alpha, ..] = gl.floats(gl::COLOR_CLEAR_VALUE);
        let exists = |switch| switch != gl::MULTISAMPLE || gl.has_multisampling();
        let blend = [gl::BLEND_SRC, gl::BLEND_DST].map(|factor| gl.integer(factor) as u32);
        State {
            projection: gl.projection(),
            modelview: gl.modelview(),
            viewport: gl.viewport(),
            depth_range: [near, far],
            clear_color: [red, green, blue, alpha],
            point_size: gl.floats(gl::POINT_SIZE)[0],
            line_width: gl.floats(gl::LINE_WIDTH)[0],
            cull_face: gl.integer(gl::CULL_FACE_MODE) as u32,
            front_face: gl.integer(gl::FRONT_FACE) as u32,
            stacks: [gl::MODELVIEW_STACK_DEPTH, gl::PROJECTION_STACK_DEPTH, gl::ATTRIB_STACK_DEPTH]
                .map(|stack| gl.integer(stack)),
            blend_mixes: blend != [gl::ONE, gl::ZERO],
            has_reversed_depth: gl.has_reversed_depth(),
            switches: SWITCHES.map(|switch| exists(switch) && gl.is_on(switch)),
        }
    }

    pub fn is_on(&self, switch: u32) -> bool {
        SWITCHES.iter().zip(self.switches).any(|(&each, on)| each == switch && on)
    }

    /// What a frame would miss of `before`: the switches that are now off, and
    /// `GL_COLOR_CLEAR_VALUE` if that differs.
    pub fn lost_since(&self, before: &State) -> Vec<u32> {
        // Dithering is on unless a program turns it off, and no frame depends on it.
        let is_lost =
            |&switch: &u32| switch != gl::DITHER && before.is_on(switch) && !self.is_on(switch);
        let mut lost: Vec<u32> = SWITCHES.into_iter().filter(is_lost).collect();
        if self.clear_color[..3] != before.clear_color[..3] {
            lost.push(gl::COLOR_CLEAR_VALUE);
        }
        lost
    }
}
