//! The visible frame: sky, light, fog and textures. No pick comes here.

use crate::mesh::Mesh;
use crate::shader::Program;
use cgmath::Matrix4;

const SKY: [f32; 3] = [0.62, 0.78, 0.94];
const FOG_DENSITY: f32 = 0.05;
const PICTURES: [&[u8]; 4] = [
    include_bytes!("../../../textures/1-sandstone.png"),
    include_bytes!("../../../textures/2-lawn.png"),
    include_bytes!("../../../textures/3-planks.png"),
    include_bytes!("../../../textures/4-tiles.png"),
];

pub struct Look {
    program: Program,
    /// The first of these is on the ground.
    textures: [u32; 4],
}

impl Look {
    pub fn new() -> Look {
        Look { program: Program::new(include_str!("look.frag")), textures: PICTURES.map(texture) }
    }

    pub fn next_texture(&mut self) {
        self.textures.rotate_left(1);
    }

    pub fn draw(&self, mesh: &Mesh, camera: Matrix4<f32>, size: [u32; 2], fog: bool) {
        self.program.start(camera);
        // SAFETY: the context is current.
        unsafe {
            gl::Viewport(0, 0, size[0] as i32, size[1] as i32);
            gl::ClearColor(SKY[0], SKY[1], SKY[2], 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            gl::Enable(gl::DEPTH_TEST);
            gl::BindTexture(gl::TEXTURE_2D, self.textures[0]);
            gl::Uniform3f(self.program.uniform(c"sky"), SKY[0], SKY[1], SKY[2]);
            gl::Uniform1f(self.program.uniform(c"fog"), if fog { FOG_DENSITY } else { 0.0 });
        }
        mesh.draw(&self.program);
    }
}

fn texture(png: &[u8]) -> u32 {
    let picture = image::load_from_memory(png).expect("these are PNG files").into_rgba8();
    let width = picture.width() as i32;
    let height = picture.height() as i32;
    let pixels = picture.as_ptr().cast();
    let mut texture = 0;
    // SAFETY: GL writes one integer, and reads `width` by `height` pixels of four bytes.
    unsafe {
        gl::GenTextures(1, &mut texture);
        gl::BindTexture(gl::TEXTURE_2D, texture);
        gl::TexImage2D(
            gl::TEXTURE_2D,
            0,
            gl::RGB8 as i32,
            width,
            height,
            0,
            gl::RGBA,
            gl::UNSIGNED_BYTE,
            pixels,
        );
        gl::GenerateMipmap(gl::TEXTURE_2D);
        gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::LINEAR_MIPMAP_LINEAR as i32);
    }
    texture
}
