//! The part of GL's state that a picture or a pick depends on.

use crate::gl::spoilers::SPOILERS;
use crate::gl::{self, Gl, precise};
use cgmath::Matrix4;

/// The switches that are recorded, besides the spoilers.
const SWITCHES: [u32; 5] =
    [gl::DEPTH_TEST, gl::CULL_FACE, gl::SCISSOR_TEST, gl::POLYGON_OFFSET_FILL, gl::TEXTURE_GEN_S];

#[derive(Default, Clone)]
pub(crate) struct GlState {
    pub projection: [f32; 16],
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
    pub matrix_mode: u32,
    pub clear_color: [f32; 4],
    pub clear_depth: f32,
    pub writes_color: bool,
    pub point_size: f32,
    pub line_width: f32,
    pub texture: u32,
    pub stacks: StackDepths,
    /// The source and the destination factor of `glBlendFunc`.
    pub blend_factors: [u32; 2],
    pub has_reversed_depth: bool,
    /// Whether the stencil test is on, and can fail.
    pub has_stencil_mask: bool,
    /// Whether a shader, a clip plane or the stencil test is on.
    pub has_unrecorded_tests: bool,
    // These count only while their switches are on. Read them through `tests`.
    pub(super) depth_function: u32,
    pub(super) writes_depth: bool,
    pub(super) depth_range: [f64; 2],
    pub(super) offset: PolygonOffset,
    pub(super) culling: Culling,
    pub(super) alpha_function: u32,
    pub(super) alpha_threshold: f32,
    /// A bit for each of `switches()`.
    switches_on: u32,
}

#[derive(Default, Clone, Copy)]
pub(crate) struct StackDepths {
    pub modelview: i32,
    pub projection: i32,
    pub attribute: i32,
}

/// What decides which of a shape's pixels are visible. A test that is off is `None`.
#[derive(Default, Clone, Copy, PartialEq)]
pub(crate) struct PixelTests {
    /// The depth function.
    pub depth: Option<u32>,
    pub writes_depth: bool,
    pub depth_range: [f64; 2],
    pub offset: Option<PolygonOffset>,
    pub culling: Option<Culling>,
    pub cut_out: Option<CutOut>,
}

#[derive(Default, Clone, Copy, PartialEq)]
pub(crate) struct PolygonOffset {
    pub factor: f32,
    pub units: f32,
}

/// The values of `glCullFace` and `glFrontFace`.
#[derive(Default, Clone, Copy, PartialEq)]
pub(crate) struct Culling {
    pub faces: u32,
    pub front: u32,
}

/// The alpha test: it removes the pixels where the texture's alpha is at most the threshold.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CutOut {
    pub texture: u32,
    pub threshold: f32,
}

fn switches() -> impl Iterator<Item = u32> {
    SPOILERS.iter().map(|spoiler| spoiler.switch).chain(SWITCHES)
}

/// The bit that stands for a switch, or 0 for one that is not recorded.
fn bit_of(switch: u32) -> u32 {
    switches().position(|known| known == switch).map_or(0, |index| 1 << index)
}

impl GlState {
    pub fn of(gl: &Gl) -> GlState {
        let constant = |name| gl.integer(name) as u32;
        let float = |name| gl.floats(name)[0];
        let is_on = |switch| gl.knows(switch) && gl.is_on(switch);
        let [near, far, ..] = gl.floats(gl::DEPTH_RANGE);
        let has_clip_plane = (gl::CLIP_PLANE0..=gl::CLIP_PLANE5).any(is_on);

        let mut switches_on = 0;
        for (index, switch) in switches().enumerate() {
            if is_on(switch) {
                switches_on |= 1 << index;
            }
        }
        GlState {
            projection: gl.projection(),
            viewport: gl.viewport(),
            scissor: gl.four_floats(gl::SCISSOR_BOX).map(|number| number as i32),
            matrix_mode: constant(gl::MATRIX_MODE),
            clear_color: gl.four_floats(gl::COLOR_CLEAR_VALUE),
            clear_depth: float(gl::DEPTH_CLEAR_VALUE),
            writes_color: gl.floats(gl::COLOR_WRITEMASK)[..3] == [1.0; 3],
            point_size: float(gl::POINT_SIZE),
            line_width: float(gl::LINE_WIDTH),
            texture: constant(gl::TEXTURE_BINDING_2D),
            stacks: StackDepths {
                modelview: gl.integer(gl::MODELVIEW_STACK_DEPTH),
                projection: gl.integer(gl::PROJECTION_STACK_DEPTH),
                attribute: gl.integer(gl::ATTRIB_STACK_DEPTH),
            },
            blend_factors: [constant(gl::BLEND_SRC), constant(gl::BLEND_DST)],
            has_reversed_depth: gl.has_reversed_depth(),
            has_stencil_mask: is_on(gl::STENCIL_TEST) && constant(gl::STENCIL_FUNC) != gl::ALWAYS,
            has_unrecorded_tests: gl.has_shader() || has_clip_plane || is_on(gl::STENCIL_TEST),
            depth_function: constant(gl::DEPTH_FUNC),
            writes_depth: gl.integer(gl::DEPTH_WRITEMASK) != 0,
            depth_range: [near.into(), far.into()],
            offset: PolygonOffset {
                factor: float(gl::POLYGON_OFFSET_FACTOR),
                units: float(gl::POLYGON_OFFSET_UNITS),
            },
            culling: Culling {
                faces: constant(gl::CULL_FACE_MODE),
                front: constant(gl::FRONT_FACE),
            },
            alpha_function: constant(gl::ALPHA_TEST_FUNC),
            alpha_threshold: float(gl::ALPHA_TEST_REF),
            switches_on,
        }
    }

    pub fn is_on(&self, switch: u32) -> bool {
        self.switches_on & bit_of(switch) != 0
    }

    pub(super) fn set(&mut self, switch: u32, is_on: bool) {
        if is_on {
            self.switches_on |= bit_of(switch);
        } else {
            self.switches_on &= !bit_of(switch);
        }
    }

    pub fn tests(&self) -> PixelTests {
        let cuts_out = self.is_on(gl::ALPHA_TEST) && self.alpha_function != gl::ALWAYS;
        let cut_out = CutOut { texture: self.texture, threshold: self.alpha_threshold };
        PixelTests {
            depth: self.is_on(gl::DEPTH_TEST).then_some(self.depth_function),
            writes_depth: self.writes_depth,
            depth_range: self.depth_range,
            offset: self.is_on(gl::POLYGON_OFFSET_FILL).then_some(self.offset),
            culling: self.is_on(gl::CULL_FACE).then_some(self.culling),
            cut_out: cuts_out.then_some(cut_out),
        }
    }

    pub fn is_perspective(&self) -> bool {
        has_perspective(precise(self.projection))
    }

    /// The switches that were on `before` and are now off, and `GL_COLOR_CLEAR_VALUE` if the clear
    /// colour has changed.
    pub fn lost_since(&self, before: &GlState) -> Vec<u32> {
        // Dithering is on unless a program turns it off, and no frame depends on it.
        let is_lost =
            |&switch: &u32| switch != gl::DITHER && before.is_on(switch) && !self.is_on(switch);
        let mut lost: Vec<u32> = switches().filter(is_lost).collect();
        if self.clear_color[..3] != before.clear_color[..3] {
            lost.push(gl::COLOR_CLEAR_VALUE);
        }
        lost
    }
}

/// A matrix as GL would hold it.
pub(crate) fn single_precision(matrix: Matrix4<f64>) -> [f32; 16] {
    let numbers: &[f64; 16] = matrix.as_ref();
    numbers.map(|number| number as f32)
}

/// Whether a matrix makes w depend on z, so that far things shrink.
pub(crate) fn has_perspective(matrix: Matrix4<f64>) -> bool {
    matrix.z.w != 0.0
}
