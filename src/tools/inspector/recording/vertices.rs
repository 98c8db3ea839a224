//! Every way to send a vertex in OpenGL 1.1, turned into four floats.

use crate::gl::watch::Arg;
use crate::gl::{self, Gl};
use std::ffi::c_void;

pub(super) type Vertex = [f32; 4];

/// A call's number `index`, whether it came alone or in an array of known length.
pub(super) fn number(args: &[Arg], index: usize) -> Option<f64> {
    match (args.first()?, args.get(index)) {
        (Arg::Numbers(numbers), _) => numbers.get(index).copied(),
        (_, Some(&Arg::Number(number))) => Some(number),
        (_, Some(&(Arg::Enum(value) | Arg::Bits(value)))) => Some(value.into()),
        _ => None,
    }
}

/// The arguments of `glVertex` or `glRasterPos`. z is 0 and w is 1 unless given.
pub(super) fn vertex(args: &[Arg]) -> Vertex {
    let at = |index, or| number(args, index).unwrap_or(or) as f32;
    [at(0, 0.0), at(1, 0.0), at(2, 0.0), at(3, 1.0)]
}

/// The arguments of `glColor`, from 0 to 1 for any type.
pub(super) fn color(name: &str, args: &[Arg]) -> [f32; 4] {
    let top = match name["glColor3".len()..].trim_end_matches('v') {
        "b" => i8::MAX.into(),
        "ub" => u8::MAX.into(),
        "s" => i16::MAX.into(),
        "us" => u16::MAX.into(),
        "i" => i32::MAX.into(),
        "ui" => u32::MAX.into(),
        _ => 1.0,
    };
    [0, 1, 2, 3].map(|index| (number(args, index).unwrap_or(top) / top) as f32)
}

/// The numbers of `glRect` or `glEvalCoord`. Their `v` forms point at `each` numbers a pointer.
pub(super) fn numbers(name: &str, args: &[Arg], each: usize) -> Vec<f64> {
    let kind = match name.trim_end_matches('v').chars().last() {
        Some('s') => gl::SHORT,
        Some('i') => gl::INT,
        Some('f') => gl::FLOAT,
        _ => gl::DOUBLE,
    };
    let behind = |arg: &Arg| match *arg {
        Arg::Number(number) => vec![number],
        // SAFETY: the caller has vouched that GL may read these numbers.
        Arg::Pointer(pointer) => (0..each).map(|n| unsafe { read(pointer, kind, n) }).collect(),
        _ => Vec::new(),
    };
    args.iter().flat_map(behind).collect()
}

/// # Safety
/// `pointer` must point at more than `index` numbers of the GL type `kind`.
pub(super) unsafe fn read(pointer: *const c_void, kind: u32, index: usize) -> f64 {
    // SAFETY: as above.
    unsafe {
        match kind {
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

/// The vertex array, if it is on and in our own memory.
pub(super) struct Array {
    pointer: *const c_void,
    size: usize,
    kind: u32,
    stride: usize,
}

impl Array {
    pub fn current(gl: &Gl) -> Option<Array> {
        const VERTEX_ARRAY_BUFFER_BINDING: u32 = 0x8896;
        if !gl.is_on(gl::VERTEX_ARRAY) || gl.has_array_buffer(VERTEX_ARRAY_BUFFER_BINDING) {
            return None;
        }
        let pointer = gl.pointer(gl::VERTEX_ARRAY_POINTER).cast_const();
        let size = gl.integer(gl::VERTEX_ARRAY_SIZE) as usize;
        let kind = gl.integer(gl::VERTEX_ARRAY_TYPE) as u32;
        let bytes = match kind {
            gl::SHORT => 2,
            gl::INT | gl::FLOAT => 4,
            gl::DOUBLE => 8,
            _ => return None,
        };
        let stride = match gl.integer(gl::VERTEX_ARRAY_STRIDE) {
            0 => size * bytes,
            stride => stride as usize,
        };
        (!pointer.is_null()).then_some(Array { pointer, size, kind, stride })
    }

    /// # Safety
    /// GL must be about to read this very element.
    pub unsafe fn element(&self, index: usize) -> Vertex {
        let start = self.pointer.wrapping_byte_add(index * self.stride);
        let mut vertex = [0.0, 0.0, 0.0, 1.0];
        for (axis, number) in vertex.iter_mut().enumerate().take(self.size) {
            // SAFETY: whoever set the pointer has vouched for all that GL reads through it.
            *number = unsafe { read(start, self.kind, axis) } as f32;
        }
        vertex
    }
}

/// An evaluator: a Bézier curve or surface, and the grid of `glMapGrid`.
pub(super) struct Map {
    /// The control points: a row along v for each step along u. A curve's rows have one point.
    rows: Vec<Vec<Vertex>>,
    /// u1, u2, v1 and v2, of the map and of the grid.
    domain: [f32; 4],
    grid: [f32; 16],
    segments: [f32; 16],
}

impl Map {
    /// The map that gives `glEvalCoord1` or `glEvalCoord2` its vertices, if one is on.
    pub fn current(gl: &Gl, dimensions: usize) -> Option<Map> {
        let [four, three, grid, segments] = match dimensions {
            1 => {
                [gl::MAP1_VERTEX_4, gl::MAP1_VERTEX_3, gl::MAP1_GRID_DOMAIN, gl::MAP1_GRID_SEGMENTS]
            }
            _ => {
                [gl::MAP2_VERTEX_4, gl::MAP2_VERTEX_3, gl::MAP2_GRID_DOMAIN, gl::MAP2_GRID_SEGMENTS]
            }
        };
        let is_on = |&(target, _): &(u32, usize)| gl.is_on(target);
        let (target, size) = [(four, 4), (three, 3)].into_iter().find(is_on)?;
        let mut order = [1; 2];
        let mut domain = [0.0, 1.0, 0.0, 1.0];
        // SAFETY: a map has one order and two ends for each dimension.
        unsafe {
            gl.GetMapiv(target, gl::ORDER, order.as_mut_ptr());
            gl.GetMapfv(target, gl::DOMAIN, domain.as_mut_ptr());
        }
        let [u_order, v_order] = order.map(|order| order as usize);
        let mut numbers = vec![0.0; u_order * v_order * size];
        // SAFETY: that is how many numbers its control points have.
        unsafe { gl.GetMapfv(target, gl::COEFF, numbers.as_mut_ptr()) };
        let point = |p: &[f32]| [p[0], p[1], p[2], p.get(3).copied().unwrap_or(1.0)];
        let rows = numbers.chunks(v_order * size).map(|row| row.chunks(size).map(point).collect());
        Some(Map {
            rows: rows.collect(),
            domain,
            grid: gl.floats(grid),
            segments: gl.floats(segments),
        })
    }

    pub fn at(&self, u: f32, v: f32) -> Vertex {
        let [u1, u2, v1, v2] = self.domain;
        let column = self.rows.iter().map(|row| bezier(row.clone(), (v - v1) / (v2 - v1)));
        bezier(column.collect(), (u - u1) / (u2 - u1))
    }

    pub fn on_grid(&self, i: i32, j: i32) -> Vertex {
        let [u1, u2, v1, v2, ..] = self.grid;
        let [across, along] = [self.segments[0], self.segments[1].max(1.0)];
        self.at(u1 + (u2 - u1) * i as f32 / across, v1 + (v2 - v1) * j as f32 / along)
    }
}

/// De Casteljau's rule.
fn bezier(mut points: Vec<Vertex>, t: f32) -> Vertex {
    while points.len() > 1 {
        let between =
            |pair: &[Vertex]| [0, 1, 2, 3].map(|n| pair[0][n] * (1.0 - t) + pair[1][n] * t);
        points = points.windows(2).map(between).collect();
    }
    points[0]
}
