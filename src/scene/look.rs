//! How the scene looks: sky, light, fog and textures. No pick pass comes here.

use super::{Scene, textures};
use crate::gl::{self, Gl};
use crate::picking::Names;
use image::RgbImage;

/// The fog has the sky's colour, so that far things fade into it.
const SKY: [f32; 4] = [0.62, 0.78, 0.94, 1.0];

/// The scene's textures, and the state that a visible frame needs.
#[derive(Debug)]
pub struct Look {
    textures: Vec<u32>,
}

impl Look {
    /// With the textures built into the program. They last as long as the context.
    pub fn new(gl: &Gl) -> Look {
        Look::with_pictures(gl, textures::embedded())
    }

    pub(crate) fn with_pictures(gl: &Gl, pictures: Vec<RgbImage>) -> Look {
        let mut look = Look { textures: Vec::new() };
        look.add(gl, pictures);
        look
    }

    pub(crate) fn add(&mut self, gl: &Gl, pictures: Vec<RgbImage>) {
        self.textures.extend(pictures.into_iter().map(|picture| textures::upload(gl, picture)));
    }

    pub(crate) fn textures(&self) -> usize {
        self.textures.len()
    }

    /// Draws the visible frame under the current matrices.
    pub fn draw(&self, gl: &Gl, scene: &Scene) {
        self.prepare(gl, scene);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        scene.draw(gl, &mut Names::for_frame(gl));
    }

    /// Sets the frame's state, and leaves it set, as most programs do.
    pub(crate) fn prepare(&self, gl: &Gl, scene: &Scene) {
        gl.ClearColor(SKY[0], SKY[1], SKY[2], SKY[3]);
        gl.Enable(gl::DEPTH_TEST);
        gl.BindTexture(gl::TEXTURE_2D, self.textures[scene.ground.texture % self.textures.len()]);

        for switch in [gl::LIGHTING, gl::LIGHT0, gl::COLOR_MATERIAL] {
            gl.Enable(switch);
        }
        // SAFETY: each of these settings is four floats.
        unsafe {
            gl.Lightfv(gl::LIGHT0, gl::POSITION, [0.55, 0.7, -0.45, 0.0].as_ptr());
            gl.Lightfv(gl::LIGHT0, gl::DIFFUSE, [0.8, 0.76, 0.68, 1.0].as_ptr());
            gl.Lightfv(gl::LIGHT0, gl::AMBIENT, [0.22, 0.24, 0.3, 1.0].as_ptr());
            gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr());
        }
        gl.Fogi(gl::FOG_MODE, gl::EXP2 as i32);
        gl.Fogf(gl::FOG_DENSITY, 0.05);
        if scene.fog { gl.Enable(gl::FOG) } else { gl.Disable(gl::FOG) }
    }
}

/// Tints the visible parts of what `draw` draws again, over a finished frame.
/// `color` is red, green, blue and opacity.
pub fn highlight(gl: &Gl, color: [f32; 4], draw: impl FnOnce()) {
    let buffers = gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT;
    gl.PushAttrib(buffers | gl::ENABLE_BIT | gl::CURRENT_BIT | gl::POLYGON_BIT);
    for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
        gl.Disable(switch);
    }
    gl.Enable(gl::BLEND);
    gl.BlendFunc(gl::SRC_ALPHA, gl::ONE_MINUS_SRC_ALPHA);
    // The surface is in the depth buffer already, and must not lose to itself.
    gl.DepthFunc(gl::LEQUAL);
    gl.DepthMask(gl::FALSE);
    gl.Enable(gl::POLYGON_OFFSET_FILL);
    gl.PolygonOffset(-0.25, -2.0);
    gl.Color4fv(&color);
    draw();
    gl.PopAttrib();
}
