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

    /// Which of them the ground has.
    pub(crate) fn texture_of(&self, scene: &Scene) -> usize {
        scene.ground.texture % self.textures.len()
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
        gl.BindTexture(gl::TEXTURE_2D, self.textures[self.texture_of(scene)]);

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
