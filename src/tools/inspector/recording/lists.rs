//! Follows the state through a display list, in the middle of which GL can be asked nothing.

use super::state::State;
use crate::gl::watch::Call;
use crate::gl::{self, precise};
use cgmath::{Deg, InnerSpace, Matrix4, SquareMatrix, vec3};
use std::rc::Rc;

pub(super) struct InList {
    pub nesting: usize,
    pub state: Rc<State>,
    pub modelview: [f32; 16],
    matrices: Vec<[f32; 16]>,
    states: Vec<Rc<State>>,
}

impl InList {
    pub fn new(state: Rc<State>, modelview: [f32; 16]) -> InList {
        InList { nesting: 0, state, modelview, matrices: Vec::new(), states: Vec::new() }
    }

    /// Does what the call does. `None` if that cannot be known.
    pub fn follow(&mut self, call: &Call) -> Option<()> {
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| call.number(index));
        let given = || precise(std::array::from_fn(|index| call.number(index) as f32));
        let now = precise(self.modelview);
        let matrix = match call.name.trim_end_matches(['f', 'd']) {
            "glTranslate" => now * Matrix4::from_translation(vec3(a, b, c)),
            "glRotate" => now * Matrix4::from_axis_angle(vec3(b, c, d).normalize(), Deg(a)),
            "glScale" => now * Matrix4::from_nonuniform_scale(a, b, c),
            "glMultMatrix" => now * given(),
            "glLoadMatrix" => given(),
            "glLoadIdentity" => Matrix4::identity(),
            "glPopMatrix" => precise(self.matrices.pop()?),
            "glPushMatrix" => {
                self.matrices.push(self.modelview);
                now
            }
            _ => return self.follow_state(call),
        };
        self.modelview = AsRef::<[f64; 16]>::as_ref(&matrix).map(|n| n as f32);
        (self.state.matrix_mode == gl::MODELVIEW).then_some(())
    }

    fn follow_state(&mut self, call: &Call) -> Option<()> {
        let (first, second) = (call.number(0), call.number(1));
        let mut state = State::clone(&self.state);
        match call.name {
            "glEnable" | "glDisable" => state.set(first as u32, call.name == "glEnable"),
            "glMatrixMode" => state.matrix_mode = first as u32,
            "glBindTexture" => state.texture = second as u32,
            "glPointSize" => state.point_size = first as f32,
            "glLineWidth" => state.line_width = first as f32,
            "glDepthMask" => state.values.writes_depth = first != 0.0,
            "glDepthFunc" => state.values.depth = Some(first as u32),
            "glDepthRange" => state.values.depth_range = [first, second],
            "glAlphaFunc" => state.values.cut_out = Some((0, second as f32)),
            "glPolygonOffset" => state.values.offset = Some([first as f32, second as f32]),
            "glCullFace" => state.values.culling.as_mut()?[0] = first as u32,
            "glFrontFace" => state.values.culling.as_mut()?[1] = first as u32,
            "glPushAttrib" => self.states.push(Rc::clone(&self.state)),
            "glPopAttrib" => state = State::clone(&*self.states.pop()?),
            "glClear" | "glViewport" | "glScissor" | "glOrtho" | "glFrustum" | "glRenderMode" => {
                return None;
            }
            _ => return Some(()),
        }
        self.state = Rc::new(state);
        Some(())
    }
}
