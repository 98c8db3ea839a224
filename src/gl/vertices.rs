//! Tells a watcher of geometry in one form, however it was sent.

use crate::gl::watch::{Arg, Call, Seen};
use crate::gl::{self, Gl};
use std::ffi::c_void;
use std::rc::Rc;

type Tell = fn([f32; 4]) -> Seen;

/// For each array: its switch, and the names of its pointer, size, type, stride and buffer object.
#[rustfmt::skip]
const ARRAYS: [([u32; 6], Tell); 4] = [
    ([gl::COLOR_ARRAY, gl::COLOR_ARRAY_POINTER, gl::COLOR_ARRAY_SIZE, gl::COLOR_ARRAY_TYPE, gl::COLOR_ARRAY_STRIDE, 0x8898], Seen::Color),
    ([gl::NORMAL_ARRAY, gl::NORMAL_ARRAY_POINTER, 0, gl::NORMAL_ARRAY_TYPE, gl::NORMAL_ARRAY_STRIDE, 0x8897], Seen::Normal),
    ([gl::TEXTURE_COORD_ARRAY, gl::TEXTURE_COORD_ARRAY_POINTER, gl::TEXTURE_COORD_ARRAY_SIZE, gl::TEXTURE_COORD_ARRAY_TYPE, gl::TEXTURE_COORD_ARRAY_STRIDE, 0x889A], Seen::TexCoord),
    ([gl::VERTEX_ARRAY, gl::VERTEX_ARRAY_POINTER, gl::VERTEX_ARRAY_SIZE, gl::VERTEX_ARRAY_TYPE, gl::VERTEX_ARRAY_STRIDE, 0x8896], Seen::Vertex),
];
const ELEMENT_ARRAY_BUFFER_BINDING: u32 = 0x8895;

/// An array that is enabled, and lies in our own memory.
struct Array {
    pointer: *const c_void,
    size: usize,
    kind: u32,
    stride: usize,
    is_color: bool,
    seen: Tell,
}

/// Up to four numbers, filled up as GL does: with 0, and last 1.
pub(super) fn padded(numbers: &[f64], divisor: f64) -> [f32; 4] {
    let mut all = [0.0, 0.0, 0.0, 1.0];
    for (index, number) in numbers.iter().enumerate() {
        all[index] = (number / divisor) as f32;
    }
    all
}

impl Gl {
    #[cold]
    pub(super) fn tell_call(&self, name: &'static str, args: Vec<Arg>) -> Rc<Call> {
        let call = Rc::new(Call { name, args });
        self.tell_now(Seen::Call(Rc::clone(&call)));
        call
    }

    #[cold]
    pub(super) fn tell_geometry(&self, call: &Call) {
        let [a, b, c, d] = [call.number(0), call.number(1), call.number(2), call.number(3)];
        let (name, mode, second, third) = (call.name, a as u32, b as usize, c as usize);
        let shape = |mode, corners: &[[f64; 3]]| {
            self.tell(|| Seen::Begin(mode));
            corners.iter().for_each(|corner| self.tell(|| Seen::Vertex(padded(corner, 1.0))));
            self.tell(|| Seen::End);
        };
        match (name, &call.args[..]) {
            ("glBegin", _) => self.tell(|| Seen::Begin(mode)),
            ("glEnd", _) => self.tell(|| Seen::End),
            // GL refuses the others here.
            _ if self.is_inside_begin()
                && !name.starts_with("glEval")
                && name != "glArrayElement" => {}
            ("glDrawArrays", _) => self.tell_elements(mode, second..second + third),
            ("glDrawElements", &[_, _, Arg::Enum(kind), Arg::Pointer(indices)])
                if [gl::UNSIGNED_BYTE, gl::UNSIGNED_SHORT, gl::UNSIGNED_INT].contains(&kind)
                    && !self.unwatched(|| self.has_array_buffer(ELEMENT_ARRAY_BUFFER_BINDING)) =>
            {
                // SAFETY: the caller has vouched for this many indices of this type.
                let index = |n| unsafe { read(indices, kind, n) } as usize;
                self.tell_elements(mode, (0..second).map(index));
            }
            (_, [Arg::Number(_), ..]) if name.starts_with("glRect") => {
                shape(gl::POLYGON, &[[a, b, 0.0], [c, b, 0.0], [c, d, 0.0], [a, d, 0.0]]);
            }
            _ if name.starts_with("glRasterPos") => shape(gl::POINTS, &[[a, b, c]]),
            _ => self.tell(|| Seen::Unrecorded),
        }
    }

    /// The array of [`Gl::draw_vertices`]. Asking GL for it would take longer than the drawing.
    #[cold]
    pub(super) fn tell_array<const N: usize>(&self, mode: u32, vertices: &[[f32; N]]) {
        let count = Arg::Number(vertices.len() as f64);
        self.tell_call("glDrawArrays", vec![Arg::Enum(mode), Arg::Number(0.0), count]);
        if mode > gl::POLYGON {
            return;
        }
        self.tell(|| Seen::Begin(mode));
        for vertex in vertices {
            match vertex[..] {
                [s, t, _, _, _] => self.tell(|| Seen::TexCoord([s, t, 0.0, 1.0])),
                [x, y, z, _, _, _] => self.tell(|| Seen::Normal([x, y, z, 1.0])),
                _ => {}
            }
            self.tell(|| match vertex[..] {
                [.., x, y, z] => Seen::Vertex([x, y, z, 1.0]),
                _ => Seen::Vertex([vertex[0], vertex[1], 0.0, 1.0]),
            });
        }
        self.tell(|| Seen::End);
    }

    fn tell_elements(&self, mode: u32, indices: impl Iterator<Item = usize>) {
        let arrays = self.unwatched(|| self.enabled_arrays());
        let Some(arrays) = arrays.filter(|_| mode <= gl::POLYGON) else {
            return self.tell(|| Seen::Unrecorded);
        };
        self.tell(|| Seen::Begin(mode));
        for index in indices.take_while(|_| self.is_watched()) {
            for &Array { pointer, size, kind, stride, is_color, seen } in &arrays {
                let start = pointer.wrapping_byte_add(index * stride);
                // SAFETY: GL is about to read this element, and whoever set the pointer vouched for it.
                let number = |n| unsafe { read(start, kind, n) };
                let numbers = [0, 1, 2, 3].map(|n| if n < size { number(n) } else { 0.0 });
                let divisor = if is_color && kind == gl::UNSIGNED_BYTE { 255.0 } else { 1.0 };
                self.tell(|| seen(padded(&numbers[..size], divisor)));
            }
        }
        self.tell(|| Seen::End);
    }

    /// `None` if one of them cannot be read.
    fn enabled_arrays(&self) -> Option<Vec<Array>> {
        let enabled =
            ARRAYS.into_iter().filter(|(names, _)| self.answers() && self.is_on(names[0]));
        let array = |([switch, pointer, size, kind, stride, buffer], seen): ([u32; 6], _)| {
            let (pointer, kind) = (self.pointer(pointer).cast_const(), self.integer(kind) as u32);
            let size = if size == 0 { 3 } else { self.integer(size) as usize };
            let bytes = match kind {
                gl::BYTE | gl::UNSIGNED_BYTE => 1,
                gl::SHORT | gl::UNSIGNED_SHORT => 2,
                gl::INT | gl::UNSIGNED_INT | gl::FLOAT => 4,
                gl::DOUBLE => 8,
                _ => return None,
            };
            let stride =
                Some(self.integer(stride) as usize).filter(|&it| it > 0).unwrap_or(size * bytes);
            let array =
                Array { pointer, size, kind, stride, is_color: switch == gl::COLOR_ARRAY, seen };
            (size <= 4 && !pointer.is_null() && !self.has_array_buffer(buffer)).then_some(array)
        };
        enabled.map(array).collect()
    }
}

/// # Safety
/// `pointer` must point at more than `index` numbers of the GL type `kind`.
unsafe fn read(pointer: *const c_void, kind: u32, index: usize) -> f64 {
    // SAFETY: as above.
    unsafe {
        match kind {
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
