//! Follows GL's state through a display list, in the middle of which GL can be asked nothing.

use super::gl_state::{GlState, single_precision};
use crate::gl::watch::{Call, Kind};
use crate::gl::{self, precise};
use cgmath::{Deg, InnerSpace, Matrix4, SquareMatrix, vec3};
use std::rc::Rc;

pub(super) struct ListState {
    /// How many lists are being called, one inside the other.
    pub nesting: usize,
    pub state: Rc<GlState>,
    pub modelview: [f32; 16],
    pushed_matrices: Vec<[f32; 16]>,
    pushed_states: Vec<Rc<GlState>>,
}

/// The list did something whose effect only GL knows.
pub(super) struct Unknown;

impl ListState {
    pub fn new(state: Rc<GlState>, modelview: [f32; 16]) -> ListState {
        ListState {
            nesting: 0,
            state,
            modelview,
            pushed_matrices: Vec::new(),
            pushed_states: Vec::new(),
        }
    }

    /// Does to our copy of the state what the call does to GL's.
    pub fn follow(&mut self, call: &Call) -> Result<(), Unknown> {
        if call.kind == Kind::Matrix { self.follow_matrix(call) } else { self.follow_state(call) }
    }

    fn follow_matrix(&mut self, call: &Call) -> Result<(), Unknown> {
        if self.state.matrix_mode != gl::MODELVIEW {
            return Err(Unknown);
        }
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| call.number(index));
        let given = || precise(std::array::from_fn(|index| call.number(index) as f32));
        let now = precise(self.modelview);
        let matrix = match call.family {
            "Translate" => now * Matrix4::from_translation(vec3(a, b, c)),
            "Rotate" => now * Matrix4::from_axis_angle(vec3(b, c, d).normalize(), Deg(a)),
            "Scale" => now * Matrix4::from_nonuniform_scale(a, b, c),
            "MultMatrix" => now * given(),
            "LoadMatrix" => given(),
            "LoadIdentity" => Matrix4::identity(),
            "PopMatrix" => precise(self.pushed_matrices.pop().ok_or(Unknown)?),
            "PushMatrix" => {
                self.pushed_matrices.push(self.modelview);
                now
            }
            _ => return Err(Unknown),
        };
        self.modelview = single_precision(matrix);
        Ok(())
    }

    fn follow_state(&mut self, call: &Call) -> Result<(), Unknown> {
        let first = call.number(0);
        let second = call.number(1);
        let mut state = GlState::clone(&self.state);
        match call.name {
            "glEnable" => state.set(first as u32, true),
            "glDisable" => state.set(first as u32, false),
            "glMatrixMode" => state.matrix_mode = first as u32,
            "glBindTexture" => state.texture = second as u32,
            "glPointSize" => state.point_size = first as f32,
            "glLineWidth" => state.line_width = first as f32,
            "glDepthMask" => state.writes_depth = first != 0.0,
            "glDepthFunc" => state.depth_function = first as u32,
            "glDepthRange" => state.depth_range = [first, second],
            "glAlphaFunc" => {
                state.alpha_function = first as u32;
                state.alpha_threshold = second as f32;
            }
            "glPolygonOffset" => {
                state.offset.factor = first as f32;
                state.offset.units = second as f32;
            }
            "glCullFace" => state.culling.faces = first as u32,
            "glFrontFace" => state.culling.front = first as u32,
            "glPushAttrib" => self.pushed_states.push(Rc::clone(&self.state)),
            "glPopAttrib" => state = Rc::unwrap_or_clone(self.pushed_states.pop().ok_or(Unknown)?),
            "glClear" | "glViewport" | "glScissor" | "glRenderMode" => return Err(Unknown),
            _ => return Ok(()),
        }
        self.state = Rc::new(state);
        Ok(())
    }
}
