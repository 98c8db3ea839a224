//! Draws egui's triangles with OpenGL 1.1.

use crate::gl::guard::Saved;
use crate::gl::{self, Gl, pixels};
use crate::picking::Region;
use egui::epaint::{ClippedPrimitive, ImageData, ImageDelta, Mesh, Primitive, WHITE_UV};
use egui::{TextureFilter, TextureId, TexturesDelta, Vec2, vec2};
use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Painter {
    textures: HashMap<TextureId, Texture>,
}

/// Sides must be powers of two, so a picture may fill only a corner of its texture.
#[derive(Default)]
struct Texture {
    name: u32,
    size: Vec2,
    filled: Vec2,
}

impl Painter {
    pub fn largest_texture(gl: &Gl) -> usize {
        (gl.integer(gl::MAX_TEXTURE_SIZE) as usize).clamp(1024, 2048)
    }

    pub fn paint(
        &mut self,
        gl: &Gl,
        size: [u32; 2],
        scale: f32,
        mut changes: TexturesDelta,
        meshes: &[ClippedPrimitive],
    ) {
        let saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
        for (id, images) in changes.set.drain() {
            images.iter().for_each(|image| self.textures.entry(id).or_default().upload(gl, image));
        }
        for switch in [gl::DEPTH_TEST, gl::LIGHTING, gl::FOG, gl::CULL_FACE] {
            gl.Disable(switch);
        }
        for switch in [gl::BLEND, gl::TEXTURE_2D, gl::SCISSOR_TEST] {
            gl.Enable(switch);
        }
        // egui's colours are multiplied by their alpha already.
        gl.BlendFunc(gl::ONE, gl::ONE_MINUS_SRC_ALPHA);
        gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
        gl.Viewport(0, 0, size[0] as i32, size[1] as i32);
        let [width, height] = size.map(|side| f64::from(side as f32 / scale));
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Ortho(0.0, width, height, 0.0, -1.0, 1.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();

        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let edge =
                |points: f32, most: u32| (points * scale).round().clamp(0.0, most as f32) as i32;
            let (left, right) = (edge(clip_rect.min.x, size[0]), edge(clip_rect.max.x, size[0]));
            let (top, bottom) = (edge(clip_rect.min.y, size[1]), edge(clip_rect.max.y, size[1]));
            gl.Scissor(left, size[1] as i32 - bottom, (right - left).max(0), (bottom - top).max(0));
            texture.draw(gl, mesh);
        }
        drop(saved);
        for texture in changes.free.drain().filter_map(|id| self.textures.remove(&id)) {
            // SAFETY: GL reads one name.
            unsafe { gl.DeleteTextures(1, &texture.name) };
        }
    }
}

/// Copies the picture in the bottom left corner up by `rows` pixels.
pub(super) fn raise(gl: &Gl, size: [u32; 2], rows: u32) {
    let [width, height] = size.map(|side| side as i32);
    let _saved = pixels::start_at(gl, 0, rows as i32);
    gl.CopyPixels(0, 0, width, height, gl::COLOR);
}

/// The rectangle of a drag on a core profile, as four thin clears, which need no shader.
pub(super) fn outline(gl: &Gl, Region { x, y, width, height }: Region) {
    gl.Enable(gl::SCISSOR_TEST);
    gl.ClearColor(0.12, 0.35, 1.0, 1.0);
    let (right, top) = (x + width - 2, y + height - 2);
    for [x, y, width, height] in
        [[x, y, width, 2], [x, top, width, 2], [x, y, 2, height], [right, y, 2, height]]
    {
        gl.Scissor(x, y, width, height);
        gl.Clear(gl::COLOR_BUFFER_BIT);
    }
    gl.Disable(gl::SCISSOR_TEST);
}

impl Texture {
    fn draw(&self, gl: &Gl, mesh: &Mesh) {
        gl.BindTexture(gl::TEXTURE_2D, self.name);
        gl.Begin(gl::TRIANGLES);
        for &index in &mesh.indices {
            let vertex = mesh.vertices[index as usize];
            // Plain shapes use the font's corner texel. With no clamp to the edge, aim at its middle.
            let plain = vertex.uv == WHITE_UV && mesh.texture_id == TextureId::default();
            let texel = if plain { vec2(0.5, 0.5) } else { vertex.uv.to_vec2() * self.filled };
            gl.TexCoord2f(texel.x / self.size.x, texel.y / self.size.y);
            gl.Color4ubv(&vertex.color.to_array());
            gl.Vertex2f(vertex.pos.x, vertex.pos.y);
        }
        gl.End();
    }

    fn upload(&mut self, gl: &Gl, delta: &ImageDelta) {
        const TARGET: u32 = gl::TEXTURE_2D;
        let ImageData::Color(image) = &delta.image;
        if self.name == 0 {
            // SAFETY: GL writes one name.
            unsafe { gl.GenTextures(1, &mut self.name) };
        }
        gl.BindTexture(TARGET, self.name);
        if delta.pos.is_none() {
            let [w, h] = image.resolution().map(|side| side.next_power_of_two() as i32);
            pixels::allocate(gl, 0, gl::RGBA8, [w, h]);
            let smooth = delta.options.magnification == TextureFilter::Linear;
            let filter = if smooth { gl::LINEAR } else { gl::NEAREST };
            for name in [gl::TEXTURE_MIN_FILTER, gl::TEXTURE_MAG_FILTER] {
                gl.TexParameteri(TARGET, name, filter as i32);
            }
            self.size = vec2(w as f32, h as f32);
            self.filled = vec2(image.width() as f32, image.height() as f32);
        }
        let [x, y] = delta.pos.unwrap_or_default().map(|n| n as i32);
        let [w, h] = image.resolution().map(|n| n as i32);
        let colors: Vec<_> = image.pixels().iter().map(|color| color.to_array()).collect();
        pixels::upload(gl, 0, [x, y, w, h], &colors);
    }
}
