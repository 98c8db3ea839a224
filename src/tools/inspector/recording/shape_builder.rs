//! Gathers vertices into shapes, each with the names and the state that it is drawn under.

use super::contents::Recording;
use super::gl_state::GlState;
use super::line::Role;
use super::shape::{Shape, Vertex};
use crate::gl::watch::Call;
use crate::gl::{self, Gl};
use std::rc::Rc;

/// No driver's name stack is this deep, and each line keeps a copy of the stack.
const MAX_NAMES: usize = 256;

pub(super) struct ShapeBuilder {
    /// The shape that is being drawn, or what is known so far of the next one.
    pub shape: Shape,
    /// The colour, normal and texture coordinates that the next vertex will get.
    pub vertex: Vertex,
    /// Whether we are between `glBegin` and `glEnd`.
    pub is_drawing: bool,
    /// Whether a call may have changed GL's state since GL was last asked. Asking is slow, so it
    /// waits until the answer is needed.
    pub is_state_stale: bool,
    /// Likewise for the modelview matrix.
    pub is_modelview_stale: bool,
}

impl ShapeBuilder {
    pub fn new(gl: &Gl, state: Rc<GlState>, modelview: [f32; 16]) -> ShapeBuilder {
        let color = gl.four_floats(gl::CURRENT_COLOR);
        let [x, y, z, _] = gl.four_floats(gl::CURRENT_NORMAL);
        ShapeBuilder {
            shape: Shape { state, modelview, ..Shape::default() },
            vertex: Vertex { color, normal: [x, y, z], ..Vertex::default() },
            is_drawing: false,
            is_state_stale: false,
            is_modelview_stale: false,
        }
    }

    /// GL's state now.
    pub fn state(&mut self, gl: &Gl) -> Rc<GlState> {
        self.refresh(gl);
        Rc::clone(&self.shape.state)
    }

    /// Asks GL for whatever is stale.
    pub fn refresh(&mut self, gl: &Gl) {
        if std::mem::take(&mut self.is_state_stale) {
            self.shape.state = Rc::new(GlState::of(gl));
            // `glPopAttrib` may have brought back another colour.
            self.vertex.color = gl.four_floats(gl::CURRENT_COLOR);
        }
        if std::mem::take(&mut self.is_modelview_stale) {
            self.shape.modelview = gl.modelview();
        }
    }

    /// Does to the next shape's names what the call does to GL's name stack.
    pub fn change_names(&mut self, call: &Call) {
        let name = call.number(0) as u32;
        let mut names = self.shape.names.to_vec();
        match call.name {
            "glInitNames" => names.clear(),
            "glPushName" if names.len() < MAX_NAMES => names.push(name),
            "glLoadName" if !names.is_empty() => {
                names.pop();
                names.push(name);
            }
            "glPopName" => {
                names.pop();
            }
            _ => {}
        }
        self.shape.names = names.into();
    }

    pub fn set_color(&mut self, color: [f32; 4]) {
        self.vertex.color = color;
        self.shape.has_color = true;
    }

    pub fn set_normal(&mut self, normal: [f32; 3]) {
        self.vertex.normal = normal;
        self.shape.has_normal = true;
    }

    pub fn set_texel(&mut self, texel: [f32; 2]) {
        self.vertex.texel = texel;
        self.shape.has_texels = true;
    }

    pub fn begin(&mut self, recording: &Recording, mode: u32, line: usize) {
        let start = recording.vertices.len();
        self.shape.line = line;
        self.shape.mode = mode;
        self.shape.vertices = start..start;
        self.shape.key = mode.into();
        self.is_drawing = true;
    }

    pub fn add_vertex(&mut self, recording: &mut Recording, position: [f32; 4]) {
        if !self.is_drawing {
            return;
        }
        recording.vertices.push(Vertex { position, ..self.vertex });
        self.shape.vertices.end += 1;
        for number in position {
            self.shape.key = mix_into_hash(self.shape.key, number);
        }
    }

    pub fn end(&mut self, recording: &mut Recording) {
        let was_drawing = std::mem::take(&mut self.is_drawing);
        if !was_drawing || self.shape.vertices.is_empty() {
            return;
        }
        if let Role::Geometry { vertices } = &mut recording.lines[self.shape.line].role {
            *vertices += self.shape.vertices.len();
        }
        recording.shapes.push(self.shape.clone());
        self.shape.has_color = false;
        self.shape.has_normal = false;
        self.shape.has_texels = false;
        self.shape.follows_depth_clear = false;
    }
}

/// This runs for every number of every vertex, where the standard hasher would be too slow.
fn mix_into_hash(hash: u64, number: f32) -> u64 {
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    (hash.rotate_left(5) ^ u64::from(number.to_bits())).wrapping_mul(FNV_PRIME)
}
