//! Draws egui's triangles with OpenGL 1.1.

use crate::gl::guard::Saved;
use crate::gl::{self, Gl, pixels};
use egui::epaint::{ClippedPrimitive, ImageData, ImageDelta, Mesh, Primitive, WHITE_UV};
use egui::{Rect, TextureFilter, TextureId, TexturesDelta, Vec2, vec2};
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

    /// `size` is the window's, and `scale` is its pixels to a point.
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
            for image in &images {
                self.textures.entry(id).or_default().upload(gl, image);
            }
        }
        set_up(gl, size, scale);
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            if let Primitive::Mesh(mesh) = primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
            {
                scissor(gl, *clip_rect, size, scale);
                texture.draw(gl, mesh);
            }
        }
        drop(saved);
        for texture in changes.free.drain().filter_map(|id| self.textures.remove(&id)) {
            // SAFETY: GL reads one name.
            unsafe { gl.DeleteTextures(1, &texture.name) };
        }
    }
}

/// Sets the state for flat, blended drawing, in points from the top left corner.
fn set_up(gl: &Gl, [width, height]: [u32; 2], scale: f32) {
    for switch in [gl::DEPTH_TEST, gl::LIGHTING, gl::FOG, gl::CULL_FACE] {
        gl.Disable(switch);
    }
    for switch in [gl::BLEND, gl::TEXTURE_2D, gl::SCISSOR_TEST] {
        gl.Enable(switch);
    }
    // egui's colours are multiplied by their alpha already.
    gl.BlendFunc(gl::ONE, gl::ONE_MINUS_SRC_ALPHA);
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
    gl.Viewport(0, 0, width as i32, height as i32);
    let in_points = |pixels: u32| f64::from(pixels as f32 / scale);
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(0.0, in_points(width), in_points(height), 0.0, -1.0, 1.0);
    gl.MatrixMode(gl::MODELVIEW);
    gl.LoadIdentity();
}

/// `clip` is in points from the top left, and GL counts pixels from the bottom left.
fn scissor(gl: &Gl, clip: Rect, [width, height]: [u32; 2], scale: f32) {
    let in_pixels = |points: f32, max: u32| (points * scale).round().clamp(0.0, max as f32) as i32;
    let (left, right) = (in_pixels(clip.min.x, width), in_pixels(clip.max.x, width));
    let (top, bottom) = (in_pixels(clip.min.y, height), in_pixels(clip.max.y, height));
    gl.Scissor(left, height as i32 - bottom, (right - left).max(0), (bottom - top).max(0));
}

impl Texture {
    fn draw(&self, gl: &Gl, mesh: &Mesh) {
        gl.BindTexture(gl::TEXTURE_2D, self.name);
        gl.Begin(gl::TRIANGLES);
        for &index in &mesh.indices {
            let vertex = mesh.vertices[index as usize];
            // Plain shapes use the font's corner texel. OpenGL 1.1 cannot clamp to the edge, so
            // aim at the middle of that texel.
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
        // With no position, it is a whole new picture.
        if delta.pos.is_none() {
            let [width, height] = image.resolution().map(|side| side.next_power_of_two() as i32);
            pixels::allocate(gl, 0, gl::RGBA8, [width, height]);
            let smooth = delta.options.magnification == TextureFilter::Linear;
            let filter = if smooth { gl::LINEAR } else { gl::NEAREST };
            for name in [gl::TEXTURE_MIN_FILTER, gl::TEXTURE_MAG_FILTER] {
                gl.TexParameteri(TARGET, name, filter as i32);
            }
            self.size = vec2(width as f32, height as f32);
            self.filled = vec2(image.width() as f32, image.height() as f32);
        }
        let [x, y] = delta.pos.unwrap_or_default().map(|n| n as i32);
        let [width, height] = image.resolution().map(|n| n as i32);
        let colors: Vec<_> = image.pixels().iter().map(|color| color.to_array()).collect();
        pixels::upload(gl, 0, [x, y, width, height], &colors);
    }
}
