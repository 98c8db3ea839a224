//! Vertex arrays: a safe way to draw one, and keeping GL from reading one that is enabled but has no pointer.
//!
//! Enabling an array is a safe call, and so is drawing from it. GL would read address 0. In place
//! of that the draw does nothing, and raises `GL_INVALID_OPERATION`.

use crate::gl::{self, Gl};
use std::cell::Cell;

/// For each array: its switch, and the names of its pointer and of its buffer object.
const ARRAYS: [(u32, u32, u32); 8] = [
    (gl::VERTEX_ARRAY, gl::VERTEX_ARRAY_POINTER, 0x8896),
    (gl::NORMAL_ARRAY, gl::NORMAL_ARRAY_POINTER, 0x8897),
    (gl::COLOR_ARRAY, gl::COLOR_ARRAY_POINTER, 0x8898),
    (gl::INDEX_ARRAY, gl::INDEX_ARRAY_POINTER, 0x8899),
    (gl::TEXTURE_COORD_ARRAY, gl::TEXTURE_COORD_ARRAY_POINTER, 0x889A),
    (gl::EDGE_FLAG_ARRAY, gl::EDGE_FLAG_ARRAY_POINTER, 0x889B),
    // Secondary colours and fog coordinates, from OpenGL 1.4.
    (0x845E, 0x845D, 0x889C),
    (0x8457, 0x8456, 0x889D),
];

#[derive(Default)]
pub(super) struct Arrays {
    /// Which of `ARRAYS` have ever been enabled by a safe call.
    used: [Cell<bool>; ARRAYS.len()],
    /// Whether one of those may now be enabled with no pointer.
    unchecked: Cell<bool>,
}

impl Gl {
    /// Draws vertices of 2 or 3 numbers. With 5 each has s and t first, and with 6 a normal.
    ///
    /// It is `glBegin` in render mode, where that is quicker. In select mode it is an array,
    /// because there Mesa 22.3 never frees the memory behind a `glBegin` or a `glRect`.
    pub fn draw_vertices<const N: usize>(&self, mode: u32, vertices: &[[f32; N]]) {
        let format = const {
            match N {
                2 => gl::V2F,
                3 => gl::V3F,
                5 => gl::T2F_V3F,
                6 => gl::N3F_V3F,
                _ => panic!("a vertex has 2, 3, 5 or 6 numbers"),
            }
        };
        if self.unwatched(|| self.integer(gl::RENDER_MODE)) != gl::RENDER as i32 {
            if self.is_watched() {
                self.tell_array(mode, vertices);
            }
            return self.unwatched(|| {
                self.PushClientAttrib(gl::CLIENT_VERTEX_ARRAY_BIT);
                // SAFETY: GL reads `vertices` in the next call, and then forgets the pointer.
                unsafe { self.InterleavedArrays(format, 0, vertices.as_ptr().cast()) };
                self.DrawArrays(mode, 0, vertices.len() as i32);
                self.PopClientAttrib();
            });
        }
        self.Begin(mode);
        for vertex in vertices {
            match vertex[..] {
                [s, t, _, _, _] => self.TexCoord2f(s, t),
                [x, y, z, _, _, _] => self.Normal3f(x, y, z),
                _ => {}
            }
            match vertex[..] {
                [.., x, y, z] => self.Vertex3f(x, y, z),
                _ => self.Vertex2f(vertex[0], vertex[1]),
            }
        }
        self.End();
    }

    pub(super) fn note_array(&self, switch: u32) {
        if let Some(index) = ARRAYS.iter().position(|array| array.0 == switch) {
            self.arrays.used[index].set(true);
            self.arrays.unchecked.set(true);
        }
    }

    #[inline]
    pub(super) fn note_arrays_restored(&self) {
        self.arrays.unchecked.set(self.arrays.used.iter().any(Cell::get));
    }

    /// This runs before `glBegin` too, since GL answers no query after it.
    #[inline]
    pub(super) fn check_arrays(&self) {
        if self.arrays.unchecked.get() && !self.is_inside_begin() {
            self.arrays.unchecked.set(!self.unwatched(|| self.arrays_have_pointers()));
        }
    }

    #[inline]
    pub(super) fn may_read_arrays(&self) -> bool {
        self.check_arrays();
        if self.arrays.unchecked.get() {
            self.keep_error(self.unread_error.get().or(Some(gl::INVALID_OPERATION)));
        }
        !self.arrays.unchecked.get()
    }

    fn arrays_have_pointers(&self) -> bool {
        // In a buffer object, a null pointer is the offset 0.
        let mut used = ARRAYS.into_iter().zip(&self.arrays.used).filter(|(_, used)| used.get());
        self.answers()
            && used.all(|((switch, pointer, buffer), _)| {
                !self.is_on(switch)
                    || !self.pointer(pointer).is_null()
                    || self.has_array_buffer(buffer)
            })
    }
}
