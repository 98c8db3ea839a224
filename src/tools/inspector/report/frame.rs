//! The report of a frame: its camera, its light and fog, and its triangles in the world.

use super::common::{BadCalls, Picture, Style, Styles, ToWorld, finite, opaque};
use super::texture::{self, Texture};
use crate::gl::{self, Gl};
use crate::tools::inspector::findings::Finding;
use crate::tools::inspector::recording::{Line, Recording, Shape, Vertex};
use bytemuck::{Pod, Zeroable};
use cgmath::{Matrix, Matrix4, SquareMatrix};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Serialize, Deserialize)]
pub(crate) struct FrameReport {
    pub calls: BadCalls,
    /// The modelview matrix that `camera` loaded, and the one that it loaded the time before.
    pub view: [f32; 16],
    pub earlier_view: [f32; 16],
    /// The projection of the first shape.
    pub projection: [f32; 16],
    /// The bits of each `glClear` before the first shape, and of each one after it.
    pub cleared_first: u32,
    pub cleared_late: u32,
    pub sky: [f32; 3],
    pub sets_color_first: bool,
    pub light: Light,
    pub fog: Fog,
    pub is_flat_shaded: bool,
    pub normalizes: bool,
    pub has_texture_matrix: bool,
    pub uploads_texture: bool,
    /// How many textures the program has made, drawn with or not.
    pub texture_count: usize,
    pub styles: Vec<Style>,
    /// The state that the frame ends in.
    pub style_after: Style,
    textures: Vec<Texture>,
    #[serde(skip)]
    pub triangles: Vec<Triangle>,
    pub picture: Picture,
}

/// `GL_LIGHT0`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Light {
    pub is_on: bool,
    pub diffuse: [f32; 3],
    pub ambient: [f32; 3],
    /// As the eye sees it.
    pub position: [f32; 4],
    /// When the frame first gives the position.
    pub placed: When,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum When {
    Never,
    BeforeDrawing,
    AfterDrawing,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Fog {
    pub mode: u32,
    pub density: f32,
    pub color: [f32; 3],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Triangle {
    pub corners: [Corner; 3],
    pub color: [f32; 3],
    /// The same for the triangles of one `glBegin`.
    pub shape: u32,
    /// An index into the report's styles.
    pub style: u32,
}

/// In the world's coordinates.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Corner {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub texel: [f32; 2],
}

// SAFETY: it is made of numbers alone, and any of them may be zero.
unsafe impl Zeroable for Triangle {}
// SAFETY: each of those numbers has four bytes, so there is no padding, and any bits are valid.
unsafe impl Pod for Triangle {}

impl FrameReport {
    /// `frame` has just been drawn. `set_up` has the findings on the program's `new`.
    pub fn new(
        gl: &Gl,
        frame: &Recording,
        set_up: &[Finding],
        earlier_view: [f32; 16],
        picture: Picture,
    ) -> Self {
        let mut calls = BadCalls::of(frame, "the frame");
        if let Some(finding) = set_up.first() {
            calls.refused = Some(finding.text.clone());
        }
        let first = frame.shown().next();
        let (before, after) = frame.lines.split_at(first.map_or(frame.lines.len(), |at| at.line));
        let state = first.map_or(&frame.after, |shape| &shape.state);
        let mut styles = Styles::default();
        let triangles = triangles(frame, &mut styles);

        FrameReport {
            calls,
            view: finite(frame.view),
            earlier_view: finite(earlier_view),
            projection: finite(state.projection),
            cleared_first: cleared(before),
            cleared_late: cleared(after),
            sky: opaque(state.clear_color),
            sets_color_first: first.is_some_and(|shape| shape.has_color),
            light: Light::read(gl, before, after),
            fog: Fog::read(gl),
            is_flat_shaded: gl.integer(gl::SHADE_MODEL) as u32 == gl::FLAT,
            normalizes: gl.is_on(gl::NORMALIZE),
            has_texture_matrix: gl.floats(gl::TEXTURE_MATRIX)[0] != 1.0,
            uploads_texture: frame.lines.iter().any(|line| line.call.name == "glTexImage2D"),
            texture_count: texture::count(gl),
            textures: textures(gl, &styles.list),
            styles: styles.list,
            style_after: Style::of(&frame.after),
            triangles,
            picture,
        }
    }

    /// `None` if texturing is off.
    pub fn texture_of(&self, style: &Style) -> Option<&Texture> {
        if !style.is_on(gl::TEXTURE_2D) {
            return None;
        }
        self.textures.iter().find(|texture| texture.number == style.texture)
    }
}

fn cleared(lines: &[Line]) -> u32 {
    let clears = lines.iter().filter(|line| line.call.name == "glClear");
    clears.fold(0, |bits, line| bits | line.call.number(0) as u32)
}

fn textures(gl: &Gl, styles: &[Style]) -> Vec<Texture> {
    let textured = styles.iter().filter(|style| style.is_on(gl::TEXTURE_2D));
    let numbers: BTreeSet<u32> = textured.map(|style| style.texture).collect();
    numbers.into_iter().map(|number| Texture::read(gl, number)).collect()
}

impl Light {
    /// `before` and `after` are the frame's lines on either side of its first shape.
    fn read(gl: &Gl, before: &[Line], after: &[Line]) -> Light {
        let setting = |name| {
            let mut numbers = [0.0; 4];
            // SAFETY: each of the three settings below is four floats.
            unsafe { gl.GetLightfv(gl::LIGHT0, name, numbers.as_mut_ptr()) };
            finite(numbers)
        };
        let places_it = |line: &Line| {
            let arguments = [0, 1].map(|index| line.call.number(index) as u32);
            line.call.name == "glLightfv" && arguments == [gl::LIGHT0, gl::POSITION]
        };
        let placed = if before.iter().any(places_it) {
            When::BeforeDrawing
        } else if after.iter().any(places_it) {
            When::AfterDrawing
        } else {
            When::Never
        };
        Light {
            is_on: gl.is_on(gl::LIGHT0),
            diffuse: opaque(setting(gl::DIFFUSE)),
            ambient: opaque(setting(gl::AMBIENT)),
            position: setting(gl::POSITION),
            placed,
        }
    }
}

impl Fog {
    fn read(gl: &Gl) -> Fog {
        Fog {
            mode: gl.integer(gl::FOG_MODE) as u32,
            density: finite(gl.floats(gl::FOG_DENSITY))[0],
            color: opaque(gl.four_floats(gl::FOG_COLOR)),
        }
    }
}

fn triangles(frame: &Recording, styles: &mut Styles) -> Vec<Triangle> {
    let to_world = ToWorld::new(frame);
    let mut triangles = Vec::with_capacity(frame.vertices.len());
    for (number, shape) in (0..).zip(frame.shown()) {
        let style = styles.index_of(shape);
        let vertices = in_world(frame, shape, to_world.matrix_of(shape));
        for [a, b, c] in shape.triangles(&vertices) {
            let corners = [corner(a), corner(b), corner(c)];
            let color = [a.color[0], a.color[1], a.color[2]];
            triangles.push(Triangle { corners, color, shape: number, style });
        }
    }
    triangles
}

fn in_world(frame: &Recording, shape: &Shape, matrix: Matrix4<f32>) -> Vec<Vertex> {
    // As in GL, a normal is multiplied by the transpose of the inverse.
    let for_normals = matrix.invert().unwrap_or(matrix).transpose();
    let moved = |vertex: &Vertex| {
        let [x, y, z] = vertex.normal;
        let [x, y, z, _] = times(&for_normals, [x, y, z, 0.0]);
        Vertex { position: times(&matrix, vertex.position), normal: [x, y, z], ..*vertex }
    };
    frame.vertices_of(shape).iter().map(moved).collect()
}

/// cgmath's own product is many times slower in a debug build, which a student's is.
fn times(Matrix4 { x, y, z, w }: &Matrix4<f32>, [a, b, c, d]: [f32; 4]) -> [f32; 4] {
    [
        x.x * a + y.x * b + z.x * c + w.x * d,
        x.y * a + y.y * b + z.y * c + w.y * d,
        x.z * a + y.z * b + z.z * c + w.z * d,
        x.w * a + y.w * b + z.w * c + w.w * d,
    ]
}

fn corner(vertex: &Vertex) -> Corner {
    let [x, y, z, _] = vertex.position;
    Corner { position: [x, y, z], normal: vertex.normal, texel: vertex.texel }
}
