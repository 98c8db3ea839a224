//! A board, four pieces and a fence, and how they look.

use glpick::{Gl, Names, gl};

const LIT: [f32; 3] = [1.0, 0.9, 0.1];

/// One side of a box. There is no light, so each side has a brightness of its own.
struct Face {
    /// In the order of a triangle strip.
    corners: [u32; 4],
    brightness: f32,
}

const BACK: Face = Face { corners: [0, 1, 2, 3], brightness: 0.6 };
const FACES: [Face; 6] = [
    Face { corners: [2, 3, 6, 7], brightness: 1.0 }, // top
    Face { corners: [4, 5, 6, 7], brightness: 0.8 }, // front
    BACK,
    Face { corners: [0, 1, 4, 5], brightness: 0.6 }, // bottom
    Face { corners: [0, 2, 4, 6], brightness: 0.6 }, // left
    Face { corners: [1, 3, 5, 7], brightness: 0.6 }, // right
];
const TEXTURE_CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];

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
    vec![
        thing("board", Kind::Board, [0.0, -0.3, 0.0], [12.0, 0.3, 8.0], [0.42, 0.56, 0.38]),
        thing("red", Kind::Piece, [-3.2, 0.0, 0.0], [1.6, 1.6, 1.6], [0.9, 0.3, 0.25]),
        thing("blue", Kind::Piece, [0.0, 0.0, 1.0], [2.0, 2.2, 1.6], [0.25, 0.5, 0.95]),
        thing("white", Kind::Piece, [0.0, 0.0, -0.8], [0.8, 0.8, 0.8], [0.95, 0.95, 0.95]),
        thing("violet", Kind::Piece, [3.2, 0.0, -1.0], [1.6, 1.6, 1.6], [0.65, 0.4, 0.85]),
        thing("fence", Kind::Fence, [-3.4, 0.0, 2.0], [4.0, 2.4, 0.0], [0.8, 0.6, 0.35]),
    ]
}

fn thing(
    name: &'static str,
    kind: Kind,
    place: [f64; 3],
    size: [f64; 3],
    color: [f32; 3],
) -> Thing {
    Thing { name, kind, place, size, color }
}

/// Makes the bound texture six white posts and two rails, with clear gaps.
pub fn make_fence_texture(gl: &Gl) {
    const SIDE: i32 = 32;
    const RAILS: [i32; 4] = [6, 7, 22, 23];
    let mut texels: Vec<[u8; 4]> = Vec::new();
    for row in 0..SIDE {
        for column in 0..SIDE {
            let is_post = column % 6 < 2;
            let alpha = if is_post || RAILS.contains(&row) { 255 } else { 0 };
            texels.push([255, 255, 255, alpha]);
        }
    }
    let format = gl::RGBA as i32;
    let bytes = texels.as_ptr().cast();
    // SAFETY: there are SIDE × SIDE texels of four bytes.
    unsafe {
        gl.TexImage2D(gl::TEXTURE_2D, 0, format, SIDE, SIDE, 0, gl::RGBA, gl::UNSIGNED_BYTE, bytes);
    }
    gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::NEAREST as i32);
    gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MAG_FILTER, gl::NEAREST as i32);
}

impl Thing {
    pub fn draw(&self, gl: &Gl, names: &mut Names, is_lit: bool) {
        let color = if is_lit { LIT } else { self.color };
        if self.kind == Kind::Fence {
            if !names.is_picking() {
                gl.Color3fv(&color);
            }
            // NEW: the same holes in the frame and in a colour pass.
            names.cut_out(0.5, || self.draw_face(gl, &BACK));
            return;
        }
        for face in &FACES {
            if !names.is_picking() {
                gl.Color3fv(&color.map(|channel| channel * face.brightness));
            }
            self.draw_face(gl, face);
        }
    }

    pub fn draw_corner(&self, gl: &Gl, number: u32) {
        gl.draw_vertices(gl::POINTS, &[self.corner(number)]);
    }

    fn draw_face(&self, gl: &Gl, face: &Face) {
        let mut vertices = Vec::new();
        for (number, [s, t]) in face.corners.into_iter().zip(TEXTURE_CORNERS) {
            let [x, y, z] = self.corner(number);
            vertices.push([s, t, x, y, z]);
        }
        gl.draw_vertices(gl::TRIANGLE_STRIP, &vertices);
    }

    /// Corners 0 to 7. The number counts 1 for the right, 2 for the top, and 4 for the front.
    fn corner(&self, number: u32) -> [f32; 3] {
        let [x, y, z] = self.place;
        let [width, height, depth] = self.size;
        let x = if number & 1 == 0 { x - width / 2.0 } else { x + width / 2.0 };
        let y = if number & 2 == 0 { y } else { y + height };
        let z = if number & 4 == 0 { z - depth / 2.0 } else { z + depth / 2.0 };
        [x as f32, y as f32, z as f32]
    }
}
