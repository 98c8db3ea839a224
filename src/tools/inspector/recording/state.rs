//! The part of GL's state that a picture or a pick depends on.

use crate::gl::spoilers::SPOILERS;
use crate::gl::{self, Gl};

/// The switches that are recorded, besides the spoilers.
const SWITCHES: [u32; 5] =
    [gl::DEPTH_TEST, gl::CULL_FACE, gl::SCISSOR_TEST, gl::POLYGON_OFFSET_FILL, gl::TEXTURE_GEN_S];

#[derive(Default, Clone)]
pub(crate) struct State {
    pub projection: [f32; 16],
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
    pub matrix_mode: u32,
    pub clear_color: [f32; 4],
    pub writes_color: bool,
    pub point_size: f32,
    pub line_width: f32,
    pub texture: u32,
    /// The depths of the modelview, projection and attribute stacks.
    pub stacks: [i32; 3],
    /// Whether the blend function, if it is on, mixes anything in.
    pub blend_mixes: bool,
    /// Whether it is the usual one, which leaves an opaque colour as it is.
    pub blends_by_alpha: bool,
    pub has_reversed_depth: bool,
    pub has_unrecorded_tests: bool,
    /// The values of the tests. [`State::tests`] also heeds their switches.
    pub(super) values: Tests,
    switches: u32,
}

/// What decides which of a shape's pixels show.
#[derive(Default, Clone, Copy, PartialEq)]
pub(crate) struct Tests {
    /// The depth function, if the test is on.
    pub depth: Option<u32>,
    pub writes_depth: bool,
    pub depth_range: [f64; 2],
    pub offset: Option<[f32; 2]>,
    /// The faces that are culled, and the winding of the front.
    pub culling: Option<[u32; 2]>,
    /// A cut-out's texture, and the alpha at which it is cut away.
    pub cut_out: Option<(u32, f32)>,
}

fn switches() -> impl Iterator<Item = u32> {
    SPOILERS.iter().map(|spoiler| spoiler.switch).chain(SWITCHES)
}

impl State {
    pub fn of(gl: &Gl) -> State {
        let (number, float) = (|name| gl.integer(name) as u32, |name| gl.floats(name)[0]);
        let [near, far, ..] = gl.floats(gl::DEPTH_RANGE).map(f64::from);
        let blend = [gl::BLEND_SRC, gl::BLEND_DST].map(number);
        let is_on = |switch| gl.knows(switch) && gl.is_on(switch);
        let mut unrecorded = (gl::CLIP_PLANE0..=gl::CLIP_PLANE5).chain([gl::STENCIL_TEST]);
        State {
            projection: gl.projection(),
            viewport: gl.viewport(),
            scissor: gl.four_floats(gl::SCISSOR_BOX).map(|n| n as i32),
            matrix_mode: number(gl::MATRIX_MODE),
            clear_color: gl.four_floats(gl::COLOR_CLEAR_VALUE),
            writes_color: gl.floats(gl::COLOR_WRITEMASK)[..3] == [1.0; 3],
            point_size: float(gl::POINT_SIZE),
            line_width: float(gl::LINE_WIDTH),
            texture: number(gl::TEXTURE_BINDING_2D),
            stacks: [gl::MODELVIEW_STACK_DEPTH, gl::PROJECTION_STACK_DEPTH, gl::ATTRIB_STACK_DEPTH]
                .map(|stack| gl.integer(stack)),
            blend_mixes: blend != [gl::ONE, gl::ZERO],
            blends_by_alpha: blend == [gl::SRC_ALPHA, gl::ONE_MINUS_SRC_ALPHA],
            has_reversed_depth: gl.has_reversed_depth(),
            has_unrecorded_tests: gl.has_shader() || unrecorded.any(is_on),
            values: Tests {
                depth: Some(number(gl::DEPTH_FUNC)),
                writes_depth: number(gl::DEPTH_WRITEMASK) != 0,
                depth_range: [near, far],
                offset: Some([gl::POLYGON_OFFSET_FACTOR, gl::POLYGON_OFFSET_UNITS].map(float)),
                culling: Some([gl::CULL_FACE_MODE, gl::FRONT_FACE].map(number)),
                cut_out: (number(gl::ALPHA_TEST_FUNC) != gl::ALWAYS)
                    .then(|| (0, float(gl::ALPHA_TEST_REF))),
            },
            switches: (0..)
                .zip(switches())
                .map(|(bit, switch)| u32::from(is_on(switch)) << bit)
                .sum(),
        }
    }

    pub fn is_on(&self, switch: u32) -> bool {
        switches().position(|each| each == switch).is_some_and(|bit| self.switches >> bit & 1 == 1)
    }

    pub(super) fn set(&mut self, switch: u32, is_on: bool) {
        if let Some(bit) = switches().position(|each| each == switch) {
            self.switches = self.switches & !(1 << bit) | u32::from(is_on) << bit;
        }
    }

    pub fn tests(&self) -> Tests {
        let Tests { depth, offset, culling, cut_out, .. } = self.values;
        Tests {
            depth: depth.filter(|_| self.is_on(gl::DEPTH_TEST)),
            offset: offset.filter(|_| self.is_on(gl::POLYGON_OFFSET_FILL)),
            culling: culling.filter(|_| self.is_on(gl::CULL_FACE)),
            cut_out: cut_out
                .filter(|_| self.is_on(gl::ALPHA_TEST))
                .map(|(_, alpha)| (self.texture, alpha)),
            ..self.values
        }
    }

    pub fn is_perspective(&self) -> bool {
        self.projection[11] != 0.0
    }

    /// What a frame would miss of `before`: the switches that are now off, and
    /// `GL_COLOR_CLEAR_VALUE` if that differs.
    pub fn lost_since(&self, before: &State) -> Vec<u32> {
        // Dithering is on unless a program turns it off, and no frame depends on it.
        let is_lost =
            |&switch: &u32| switch != gl::DITHER && before.is_on(switch) && !self.is_on(switch);
        let has_other_color = self.clear_color[..3] != before.clear_color[..3];
        switches().filter(is_lost).chain(has_other_color.then_some(gl::COLOR_CLEAR_VALUE)).collect()
    }
}
