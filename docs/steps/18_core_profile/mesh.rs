//! The scene in a vertex buffer. The frame and the pick both draw it here.

use crate::shader::Program;
use crate::shapes::{self, Vertex};
use glpick::scene::{Object, Scene};
use std::mem::offset_of;

pub struct Mesh {
    /// The object with ID 1, then the one with ID 2, and so on.
    pub objects: Vec<Object>,
    /// How many vertices each has.
    counts: Vec<i32>,
}

impl Mesh {
    /// The step has one vertex array and one vertex buffer, so they stay bound.
    pub fn new(scene: &Scene) -> Mesh {
        let mut array = 0;
        let mut buffer = 0;
        // In the order of the locations in `scene.vert`.
        let offsets =
            [offset_of!(Vertex, position), offset_of!(Vertex, normal), offset_of!(Vertex, color)];
        let stride = size_of::<Vertex>() as i32;
        // SAFETY: GL writes one integer into each. With a buffer bound, the pointers are offsets.
        unsafe {
            gl::GenVertexArrays(1, &mut array);
            gl::BindVertexArray(array);
            gl::GenBuffers(1, &mut buffer);
            gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
            for (index, offset) in (0..).zip(offsets) {
                gl::VertexAttribPointer(index, 3, gl::FLOAT, gl::FALSE, stride, offset as _);
                gl::EnableVertexAttribArray(index);
            }
        }
        let mut mesh = Mesh { objects: Vec::new(), counts: Vec::new() };
        mesh.update(scene);
        mesh
    }

    /// Fills the buffer anew, after the scene has changed.
    pub fn update(&mut self, scene: &Scene) {
        self.objects = vec![Object::Ground];
        self.objects.extend((0..scene.pillars.len() as u32).map(Object::Pillar));
        self.objects.extend(scene.other_viewers().map(|(index, _)| Object::Viewer(index)));

        let mut vertices = Vec::new();
        self.counts.clear();
        for &object in &self.objects {
            let triangles = shapes::triangles(scene, object);
            self.counts.push(triangles.len() as i32);
            vertices.extend(triangles);
        }
        let bytes = size_of_val(&vertices[..]) as isize;
        // SAFETY: `vertices` holds that many bytes, and GL copies them.
        unsafe {
            gl::BufferData(gl::ARRAY_BUFFER, bytes, vertices.as_ptr().cast(), gl::STATIC_DRAW)
        };
    }

    pub fn draw(&self, program: &Program) {
        let mut first = 0;
        for (id, &count) in (1..).zip(&self.counts) {
            // SAFETY: the buffer holds these vertices.
            unsafe {
                // NEW: a uniform, where chapter 10 calls `glColor`.
                gl::Uniform1ui(program.uniform(c"id"), id);
                gl::DrawArrays(gl::TRIANGLES, first, count);
            }
            first += count;
        }
    }
}
