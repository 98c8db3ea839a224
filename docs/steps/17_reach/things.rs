//! A board, four pieces and a fence, and how they look.

use glpick::{Gl, Names, gl};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Board,
    Piece,
    Fence,
}

/// A box, which may be flat.
pub struct Thing {
    pub name: &'static str,
    pub kind: Kind,
    /// The middle of its base.
    pub place: [f64; 3],
    size: [f64; 3],
    color: [f32; 3],
}

/// The blue piece hides the white one.
pub fn all() -> Vec<Thing> {
    let things = [
        ("board", Kind::Board, [0.0, -0.3, 0.0], [12.0, 0.3, 8.0], [0.42, 0.56, 0.38]),
        ("red", Kind::Piece, [-3.2, 0.0, 0.0], [1.6, 1.6, 1.6], [0.9, 0.3, 0.25]),
        ("blue", Kind::Piece, [0.0, 0.0, 1.0], [2.0, 2.2, 1.6], [0.25, 0.5, 0.95]),
        ("white", Kind::Piece, [0.0, 0.0, -0.8], [0.8, 0.8, 0.8], [0.95, 0.95, 0.95]),
        ("violet", Kind::Piece, [3.2, 0.0, -1.0], [1.6, 1.6, 1.6], [0.65, 0.4, 0.85]),
        ("fence", Kind::Fence, [-3.4, 0.0, 2.0], [4.0, 2.4, 0.0], [0.8, 0.6, 0.35]),
    ];
    Vec::from(things.map(|(name, kind, place, size, color)| Thing {
        name,
        kind,
        place,
        size,
        color,
    }))
}

/// Makes the bound texture six white posts and two rails, with clear gaps.
pub fn make_fence_texture(gl: &Gl) {
    let is_wood = |x: usize, y: usize| x % 6 < 2 || [6, 7, 22, 23].contains(&y);
    let texel = |index: usize| [255, 255, 255, 255 * u8::from(is_wood(index % 32, index / 32))];
    let texels: [[u8; 4]; 32 * 32] = std::array::from_fn(texel);
    let (target, format, bytes) = (gl::TEXTURE_2D, gl::RGBA, texels.as_ptr().cast());
    // SAFETY: there are 32 × 32 texels of four bytes.
    unsafe { gl.TexImage2D(target, 0, format as i32, 32, 32, 0, format, gl::UNSIGNED_BYTE, bytes) };
    for filter in [gl::TEXTURE_MIN_FILTER, gl::TEXTURE_MAG_FILTER] {
        gl.TexParameteri(target, filter, gl::NEAREST as i32);
    }
}

impl Thing {
    /// Corners 0 to 7. Bit 0 of the number says right, bit 1 top, and bit 2 front.
    fn corner(&self, number: u32) -> [f32; 3] {
        let start = [-0.5, 0.0, -0.5];
        let share = |axis: usize| start[axis] + f64::from(number >> axis & 1);
        [0, 1, 2].map(|axis| (self.place[axis] + share(axis) * self.size[axis]) as f32)
    }

    pub fn draw(&self, gl: &Gl, names: &mut Names, is_picked: bool) {
        let color = if is_picked { [1.0, 0.9, 0.1] } else { self.color };
        let is_frame = !names.is_picking();
        let face = |corners: [u32; 4], shade: f32| {
            if is_frame {
                gl.Color3fv(&color.map(|channel| channel * shade));
            }
            let vertices = [0, 1, 2, 3].map(|n| {
                let [x, y, z] = self.corner(corners[n]);
                [(n % 2) as f32, (n / 2) as f32, x, y, z]
            });
            gl.draw_vertices(gl::TRIANGLE_STRIP, &vertices);
        };
        if self.kind == Kind::Fence {
            // NEW: the same holes in the frame and for both methods.
            return names.cut_out(0.5, || face([0, 1, 2, 3], 1.0));
        }
        face([2, 3, 6, 7], 1.0);
        face([4, 5, 6, 7], 0.8);
        for side in [[0, 1, 2, 3], [0, 1, 4, 5], [0, 2, 4, 6], [1, 3, 5, 7]] {
            face(side, 0.6);
        }
    }

    pub fn draw_corner(&self, gl: &Gl, number: u32) {
        gl.draw_vertices(gl::POINTS, &[self.corner(number)]);
    }
}
