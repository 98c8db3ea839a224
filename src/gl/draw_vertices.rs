//! A safe way to draw a list of vertices.

use super::seen::{Arg, Call, Kind, Seen};
use crate::gl::{self, Gl};
use std::rc::Rc;

/// Every driver's client attribute stack is at least this deep.
const CLIENT_STACK_DEPTH: i32 = 16;

/// One vertex of [`Gl::draw_vertices`], taken apart.
struct Vertex {
    texel: Option<[f32; 2]>,
    normal: Option<[f32; 3]>,
    position: [f32; 3],
}

impl Vertex {
    #[inline]
    fn from_numbers(numbers: &[f32]) -> Vertex {
        match *numbers {
            [s, t, x, y, z] => Vertex { texel: Some([s, t]), normal: None, position: [x, y, z] },
            [a, b, c, x, y, z] => {
                Vertex { texel: None, normal: Some([a, b, c]), position: [x, y, z] }
            }
            [x, y, z] => Vertex { texel: None, normal: None, position: [x, y, z] },
            _ => Vertex { texel: None, normal: None, position: [numbers[0], numbers[1], 0.0] },
        }
    }
}

impl Gl {
    /// Draws vertices of 2 or 3 numbers. With 5 each has s and t first, and with 6 a normal.
    ///
    /// It is `glBegin` in render mode, where that is quicker. In select mode it is an array,
    /// because there Mesa 22.3 never frees the memory behind a `glBegin` or a `glRect`.
    pub fn draw_vertices<const N: usize>(&self, mode: u32, vertices: &[[f32; N]]) {
        if self.unwatched(|| self.should_use_array()) {
            self.tell_array(mode, vertices);
            return self.unwatched(|| self.draw_array(mode, vertices));
        }
        self.Begin(mode);
        for numbers in vertices {
            let Vertex { texel, normal, position: [x, y, z] } = Vertex::from_numbers(numbers);
            if let Some([s, t]) = texel {
                self.TexCoord2f(s, t);
            }
            if let Some([a, b, c]) = normal {
                self.Normal3f(a, b, c);
            }
            self.Vertex3f(x, y, z);
        }
        self.End();
    }

    fn should_use_array(&self) -> bool {
        // Only a pop can make GL forget the array's pointer, so there must be room for a push.
        matches!(self.integer(gl::RENDER_MODE) as u32, gl::SELECT | gl::FEEDBACK)
            && self.integer(gl::CLIENT_ATTRIB_STACK_DEPTH) < CLIENT_STACK_DEPTH
    }

    fn draw_array<const N: usize>(&self, mode: u32, vertices: &[[f32; N]]) {
        let format = const {
            match N {
                2 => gl::V2F,
                3 => gl::V3F,
                5 => gl::T2F_V3F,
                6 => gl::N3F_V3F,
                _ => panic!("a vertex has 2, 3, 5 or 6 numbers"),
            }
        };
        self.without_vertex_array_object(|| {
            self.PushClientAttrib(gl::CLIENT_VERTEX_ARRAY_BIT);
            self.use_plain_vertex_pointer();
            // SAFETY: GL reads `vertices` in the next call, and then forgets the pointer.
            unsafe { self.InterleavedArrays(format, 0, vertices.as_ptr().cast()) };
            self.DrawArrays(mode, 0, vertices.len() as i32);
            self.PopClientAttrib();
        });
    }

    /// Tells a watcher of the array. Asking GL for it would take longer than the drawing.
    fn tell_array<const N: usize>(&self, mode: u32, vertices: &[[f32; N]]) {
        if !self.is_watched() {
            return;
        }
        let args = vec![Arg::Enum(mode), Arg::Number(0.0), Arg::Number(vertices.len() as f64)];
        let call = Call { name: "glDrawArrays", family: "DrawArrays", kind: Kind::Draw, args };
        self.tell(|| Seen::Call(Rc::new(call)));
        if mode > gl::POLYGON {
            return;
        }
        self.tell(|| Seen::Begin(mode));
        for numbers in vertices {
            let Vertex { texel, normal, position: [x, y, z] } = Vertex::from_numbers(numbers);
            if let Some([s, t]) = texel {
                self.tell(|| Seen::TexCoord([s, t, 0.0, 1.0]));
            }
            if let Some([a, b, c]) = normal {
                self.tell(|| Seen::Normal([a, b, c, 1.0]));
            }
            self.tell(|| Seen::Vertex([x, y, z, 1.0]));
        }
        self.tell(|| Seen::End);
    }
}
