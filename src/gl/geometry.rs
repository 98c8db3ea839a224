//! Tells a watcher of geometry in one form, however it was sent.

use super::arrays::{self, ArrayNames};
use super::seen::{Arg, Call, Kind, Seen};
use crate::gl::{self, Gl};
use std::ffi::c_void;
use std::rc::Rc;

/// One of the parts of a vertex, such as `Seen::Normal`.
type Part = fn([f32; 4]) -> Seen;

/// The names by which GL tells how an array is laid out.
struct Layout {
    array: ArrayNames,
    /// `None` for normals, which always have three numbers.
    size: Option<u32>,
    number_type: u32,
    stride: u32,
    part: Part,
}

/// The position comes last, as it does after `glBegin`.
const LAYOUTS: [Layout; 4] = [
    Layout {
        array: arrays::COLORS,
        size: Some(gl::COLOR_ARRAY_SIZE),
        number_type: gl::COLOR_ARRAY_TYPE,
        stride: gl::COLOR_ARRAY_STRIDE,
        part: Seen::Color,
    },
    Layout {
        array: arrays::NORMALS,
        size: None,
        number_type: gl::NORMAL_ARRAY_TYPE,
        stride: gl::NORMAL_ARRAY_STRIDE,
        part: Seen::Normal,
    },
    Layout {
        array: arrays::TEXTURE_COORDINATES,
        size: Some(gl::TEXTURE_COORD_ARRAY_SIZE),
        number_type: gl::TEXTURE_COORD_ARRAY_TYPE,
        stride: gl::TEXTURE_COORD_ARRAY_STRIDE,
        part: Seen::TexCoord,
    },
    Layout {
        array: arrays::POSITIONS,
        size: Some(gl::VERTEX_ARRAY_SIZE),
        number_type: gl::VERTEX_ARRAY_TYPE,
        stride: gl::VERTEX_ARRAY_STRIDE,
        part: Seen::Vertex,
    },
];

/// An array that is enabled, and lies in our own memory.
struct Array {
    pointer: *const c_void,
    size: usize,
    number_type: u32,
    stride: usize,
    /// The number that stands for 1.
    one: f64,
    part: Part,
}

/// Up to four numbers divided by `one`, and filled up as GL does: with 0, and last 1.
pub(super) fn padded(numbers: &[f64], one: f64) -> [f32; 4] {
    let mut all = [0.0, 0.0, 0.0, 1.0];
    for (index, number) in numbers.iter().enumerate() {
        all[index] = (number / one) as f32;
    }
    all
}

impl Gl {
    /// Tells of a call, and then of the geometry that it sends.
    #[cold]
    pub(super) fn tell_call(&self, call: Call) {
        let call = Rc::new(call);
        self.tell(|| Seen::Call(Rc::clone(&call)));
        match call.family {
            "Begin" => self.tell(|| Seen::Begin(call.number(0) as u32)),
            "End" => self.tell(|| Seen::End),
            "ArrayElement" | "EvalCoord" | "EvalPoint" | "CallLists" => {
                self.tell(|| Seen::Unrecorded)
            }
            // GL refuses a whole shape between glBegin and glEnd.
            _ if call.kind == Kind::Draw && !self.is_inside_begin() => self.tell_shape(&call),
            _ => {}
        }
    }

    fn tell_shape(&self, call: &Call) {
        let numbers = [0, 1, 2, 3].map(|index| call.number(index));
        match (call.family, &call.args[..]) {
            ("DrawArrays", _) => {
                let [mode, first, count, _] = numbers.map(|number| number as usize);
                self.tell_elements(mode as u32, first..first + count);
            }
            (
                "DrawElements",
                &[Arg::Enum(mode), _, Arg::Enum(index_type), Arg::Pointer(indices)],
            ) if self.can_read_indices(index_type) => {
                // SAFETY: the caller has promised this many indices of this type.
                let index = |nth| unsafe { read(indices, index_type, nth) } as usize;
                self.tell_elements(mode, (0..call.number(1) as usize).map(index));
            }
            ("Rect", [Arg::Number(_), ..]) => {
                let [x1, y1, x2, y2] = numbers;
                self.tell_corners(gl::POLYGON, &[&[x1, y1], &[x2, y1], &[x2, y2], &[x1, y2]]);
            }
            ("RasterPos", _) => self.tell_corners(gl::POINTS, &[&numbers[..3]]),
            _ => self.tell(|| Seen::Unrecorded),
        }
    }

    fn can_read_indices(&self, index_type: u32) -> bool {
        matches!(index_type, gl::UNSIGNED_BYTE | gl::UNSIGNED_SHORT | gl::UNSIGNED_INT)
            && !self.unwatched(|| self.has_array_buffer(::gl::ELEMENT_ARRAY_BUFFER_BINDING))
    }

    fn tell_corners(&self, mode: u32, corners: &[&[f64]]) {
        self.tell(|| Seen::Begin(mode));
        for corner in corners {
            self.tell(|| Seen::Vertex(padded(corner, 1.0)));
        }
        self.tell(|| Seen::End);
    }

    /// Tells of these elements of the enabled arrays.
    fn tell_elements(&self, mode: u32, indices: impl Iterator<Item = usize>) {
        let arrays = match self.unwatched(|| self.enabled_arrays()) {
            Some(arrays) if mode <= gl::POLYGON => arrays,
            _ => return self.tell(|| Seen::Unrecorded),
        };
        self.tell(|| Seen::Begin(mode));
        for index in indices.take_while(|_| self.is_watched()) {
            for array in &arrays {
                let start = array.pointer.wrapping_byte_add(index * array.stride);
                let mut numbers = [0.0; 4];
                for (nth, number) in numbers[..array.size].iter_mut().enumerate() {
                    // SAFETY: whoever set the pointer promised that GL may read this element.
                    *number = unsafe { read(start, array.number_type, nth) };
                }
                self.tell(|| (array.part)(padded(&numbers[..array.size], array.one)));
            }
        }
        self.tell(|| Seen::End);
    }

    /// `None` if one of them cannot be read.
    fn enabled_arrays(&self) -> Option<Vec<Array>> {
        let is_enabled = |layout: &&Layout| self.answers() && self.is_on(layout.array.switch);
        LAYOUTS.iter().filter(is_enabled).map(|layout| self.array(layout)).collect()
    }

    fn array(&self, layout: &Layout) -> Option<Array> {
        let pointer = self.pointer(layout.array.pointer).cast_const();
        let size = layout.size.map_or(3, |name| self.integer(name) as usize);
        // A size may also be `GL_BGRA`.
        if size > 4 || pointer.is_null() || self.has_array_buffer(layout.array.buffer) {
            return None;
        }
        let number_type = self.integer(layout.number_type) as u32;
        let bytes = match number_type {
            gl::BYTE | gl::UNSIGNED_BYTE => 1,
            gl::SHORT | gl::UNSIGNED_SHORT => 2,
            gl::INT | gl::UNSIGNED_INT | gl::FLOAT => 4,
            gl::DOUBLE => 8,
            _ => return None,
        };
        let stride = match self.integer(layout.stride) {
            0 => size * bytes,
            stride => stride as usize,
        };
        let is_color = layout.array.switch == gl::COLOR_ARRAY;
        let one = if is_color && number_type == gl::UNSIGNED_BYTE { 255.0 } else { 1.0 };
        Some(Array { pointer, size, number_type, stride, one, part: layout.part })
    }
}

/// # Safety
/// `pointer` must point at more than `index` numbers of the GL type `number_type`.
unsafe fn read(pointer: *const c_void, number_type: u32, index: usize) -> f64 {
    // SAFETY: as above.
    unsafe {
        match number_type {
            gl::BYTE => pointer.cast::<i8>().add(index).read().into(),
            gl::UNSIGNED_BYTE => pointer.cast::<u8>().add(index).read().into(),
            gl::UNSIGNED_SHORT => pointer.cast::<u16>().add(index).read_unaligned().into(),
            gl::UNSIGNED_INT => pointer.cast::<u32>().add(index).read_unaligned().into(),
            gl::SHORT => pointer.cast::<i16>().add(index).read_unaligned().into(),
            gl::INT => pointer.cast::<i32>().add(index).read_unaligned().into(),
            gl::FLOAT => pointer.cast::<f32>().add(index).read_unaligned().into(),
            _ => pointer.cast::<f64>().add(index).read_unaligned(),
        }
    }
}
