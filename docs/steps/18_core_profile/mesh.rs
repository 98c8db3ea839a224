//! The scene in a vertex buffer. The frame and the pick both draw it here.

use crate::shader::Program;
use crate::shapes::{self, Vertex};
use glpick::scene::{Object, Scene};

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
        // SAFETY: GL writes one name into each. With a buffer bound, the pointers are offsets.
        unsafe {
            gl::GenVertexArrays(1, &mut array);
            gl::BindVertexArray(array);
            gl::GenBuffers(1, &mut buffer);
            gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
            for index in 0..3 {
                let offset = index as usize * size_of::<[f32; 3]>();
                let stride = size_of::<Vertex>() as i32;
                gl::VertexAttribPointer(index, 3, gl::FLOAT, gl::FALSE, stride, offset as _);
                gl::EnableVertexAttribArray(index);
            }
        }
        let mut mesh = Mesh { objects: Vec::new(), counts: Vec::new() };
        mesh.update(scene);
        mesh
    }

    pub fn update(&mut self, scene: &Scene) {
        self.objects = vec![Object::Ground];
        self.objects.extend((0..scene.pillars.len() as u32).map(Object::Pillar));
        self.objects.extend(scene.other_viewers().map(|(index, _)| Object::Viewer(index)));

        let parts = Vec::from_iter(self.objects.iter().map(|&it| shapes::triangles(scene, it)));
        self.counts = parts.iter().map(|part| part.len() as i32).collect();
        let vertices = parts.concat();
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
