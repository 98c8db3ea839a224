//! The stacks that drawing code can push and pop.

use crate::gl::{self, Gl};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stack {
    Attribute,
    ClientAttribute,
    Matrix { mode: u32, depth_name: u32 },
}

impl Stack {
    /// Attributes come first, since popping them can change which texture matrix is meant.
    pub const ALL: [Stack; 5] = [
        Stack::Attribute,
        Stack::ClientAttribute,
        Stack::Matrix { mode: gl::MODELVIEW, depth_name: gl::MODELVIEW_STACK_DEPTH },
        Stack::Matrix { mode: gl::PROJECTION, depth_name: gl::PROJECTION_STACK_DEPTH },
        Stack::Matrix { mode: gl::TEXTURE, depth_name: gl::TEXTURE_STACK_DEPTH },
    ];

    pub fn depth(self, gl: &Gl) -> i32 {
        gl.integer(match self {
            Stack::Matrix { depth_name, .. } => depth_name,
            Stack::Attribute => gl::ATTRIB_STACK_DEPTH,
            Stack::ClientAttribute => gl::CLIENT_ATTRIB_STACK_DEPTH,
        })
    }

    /// Pops or pushes until it is `depth` deep, and returns whether that was needed.
    pub fn restore(self, gl: &Gl, depth: i32) -> bool {
        let now = self.depth(gl);
        if now == depth {
            return false;
        }
        if let Stack::Matrix { mode, .. } = self {
            gl.MatrixMode(mode);
        }
        for _ in depth..now {
            match self {
                Stack::Matrix { .. } => gl.PopMatrix(),
                Stack::Attribute => gl.PopAttrib(),
                Stack::ClientAttribute => gl.PopClientAttrib(),
            }
        }
        for _ in now..depth {
            match self {
                Stack::Matrix { .. } => gl.PushMatrix(),
                Stack::Attribute => gl.PushAttrib(0),
                Stack::ClientAttribute => gl.PushClientAttrib(0),
            }
        }
        true
    }
}
