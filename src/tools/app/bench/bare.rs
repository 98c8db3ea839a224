//! A brute-force select pick as bare GL calls: no scene, names, guards or hits.

use crate::gl::{self, Gl};
use crate::picking::{Hits, Method, Region, pick_matrix, read_records};
use crate::scene::Scene;
use crate::tools::inspector::recording::{self, Keep, Recording};
use anyhow::{Context, Result};
use std::time::{Duration, Instant};

/// The geometry is recorded from a real pass, so it follows any change to the scene.
pub(super) struct Bare {
    recording: Recording,
    /// A normal and a position each, as the scene's shapes send them.
    vertices: Vec<[f32; 6]>,
    buffer: Vec<u32>,
}

impl Bare {
    pub fn record(gl: &Gl, mut scene: Scene, region: Region) -> Result<Bare> {
        scene.brute_force = true;
        scene.set_camera(gl);
        let (hits, recording) =
            recording::record(gl, Keep::Region, || scene.pick(gl, Method::Select, region));
        hits?;
        let size = recording.select_buffer().map_or(0, |buffer| buffer.size);
        let vertices =
            recording.vertices.iter().map(|&[x, y, z, _]| [0.0, 1.0, 0.0, x, y, z]).collect();
        Ok(Bare { recording, vertices, buffer: vec![0; size.max(scene.select_words())] })
    }

    /// The clock runs from the select buffer to the count of records.
    pub fn time(&mut self, gl: &Gl, region: Region) -> Result<(Duration, Hits)> {
        let (pick, projection) = (pick_matrix(region, gl.viewport()), gl.projection());
        let mut modelview = gl.modelview();
        let began = Instant::now();
        gl.PushAttrib(gl::ENABLE_BIT);
        for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
            gl.Disable(switch);
        }
        // SAFETY: the buffer lives as long as we do, and only this function selects into it.
        unsafe { gl.SelectBuffer(self.buffer.len() as i32, self.buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&pick);
        gl.MultMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);
        for object in self.recording.shapes.chunk_by(|a, b| a.names == b.names) {
            gl.InitNames();
            object[0].names.iter().for_each(|&name| gl.PushName(name));
            for shape in object {
                if std::mem::replace(&mut modelview, shape.modelview) != shape.modelview {
                    gl.LoadMatrixf(&shape.modelview);
                }
                let vertices = &self.vertices[shape.vertices.clone()];
                gl.PushClientAttrib(gl::CLIENT_VERTEX_ARRAY_BIT);
                // SAFETY: GL reads just these vertices, and the pop makes it forget them.
                unsafe { gl.InterleavedArrays(gl::N3F_V3F, 0, vertices.as_ptr().cast()) };
                gl.DrawArrays(shape.mode, 0, vertices.len() as i32);
                gl.PopClientAttrib();
            }
        }
        let count = gl.RenderMode(gl::RENDER);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);
        gl.PopAttrib();
        let time = began.elapsed();

        let count = usize::try_from(count).context("the bare calls overflowed their buffer")?;
        Ok((time, read_records(&self.buffer, count)?.into()))
    }
}
