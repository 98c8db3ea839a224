//! Keeps GL from reading a vertex array that is enabled but has no pointer.
//!
//! Enabling an array is a safe call, and so is drawing from it. GL would read address 0. In place
//! of that the draw does nothing, and raises `GL_INVALID_OPERATION`.

use crate::gl::{self, Gl};

/// The names by which GL tells of one array.
#[derive(Clone, Copy)]
pub(super) struct ArrayNames {
    pub switch: u32,
    pub pointer: u32,
    /// The binding of its buffer object, from OpenGL 1.5.
    pub buffer: u32,
}

const fn array(switch: u32, pointer: u32, buffer: u32) -> ArrayNames {
    ArrayNames { switch, pointer, buffer }
}

// The `gl` crate has no names for what only the compatibility profile has gained since 1.1.
pub(super) const POSITIONS: ArrayNames = array(gl::VERTEX_ARRAY, gl::VERTEX_ARRAY_POINTER, 0x8896);
pub(super) const NORMALS: ArrayNames = array(gl::NORMAL_ARRAY, gl::NORMAL_ARRAY_POINTER, 0x8897);
pub(super) const COLORS: ArrayNames = array(gl::COLOR_ARRAY, gl::COLOR_ARRAY_POINTER, 0x8898);
pub(super) const TEXTURE_COORDINATES: ArrayNames =
    array(gl::TEXTURE_COORD_ARRAY, gl::TEXTURE_COORD_ARRAY_POINTER, 0x889A);
const COLOR_INDICES: ArrayNames = array(gl::INDEX_ARRAY, gl::INDEX_ARRAY_POINTER, 0x8899);
const EDGE_FLAGS: ArrayNames = array(gl::EDGE_FLAG_ARRAY, gl::EDGE_FLAG_ARRAY_POINTER, 0x889B);
const SECONDARY_COLORS: ArrayNames = array(0x845E, 0x845D, 0x889C);
const FOG_COORDINATES: ArrayNames = array(0x8457, 0x8456, 0x889D);

const ARRAYS: [ArrayNames; 8] = [
    POSITIONS,
    NORMALS,
    COLORS,
    TEXTURE_COORDINATES,
    COLOR_INDICES,
    EDGE_FLAGS,
    SECONDARY_COLORS,
    FOG_COORDINATES,
];

impl Gl {
    /// `switch` is being enabled, and may be an array's.
    pub(super) fn note_array(&self, switch: u32) {
        if let Some(index) = ARRAYS.iter().position(|array| array.switch == switch) {
            self.flags.used_arrays.update(|used| used | 1 << index);
            self.flags.has_unchecked_array.set(true);
        }
    }

    #[inline]
    pub(super) fn note_arrays_restored(&self) {
        self.flags.has_unchecked_array.set(self.flags.used_arrays.get() != 0);
    }

    /// This runs before `glBegin` too, since GL answers no query after it.
    #[inline]
    pub(super) fn check_arrays(&self) {
        if self.flags.has_unchecked_array.get() && !self.is_inside_begin() {
            let are_safe = self.unwatched(|| self.arrays_have_pointers());
            self.flags.has_unchecked_array.set(!are_safe);
        }
    }

    #[inline]
    pub(super) fn may_read_arrays(&self) -> bool {
        self.check_arrays();
        let is_unsafe = self.flags.has_unchecked_array.get();
        if is_unsafe && self.flags.unread_error.get().is_none() {
            self.keep_error(Some(gl::INVALID_OPERATION));
        }
        !is_unsafe
    }

    fn arrays_have_pointers(&self) -> bool {
        if !self.answers() {
            return false;
        }
        for (index, array) in ARRAYS.iter().enumerate() {
            let is_used = self.flags.used_arrays.get() & 1 << index != 0;
            // In a buffer object, a null pointer is the offset 0.
            if is_used
                && self.is_on(array.switch)
                && self.pointer(array.pointer).is_null()
                && !self.has_array_buffer(array.buffer)
            {
                return false;
            }
        }
        true
    }
}
