//! Mipmapped textures, in place of `gluBuild2DMipmaps`.

use crate::gl::{self, Gl, pixels};
use image::{DynamicImage, RgbImage};

/// `GL_TEXTURE_MAX_ANISOTROPY_EXT`, without which ground seen from eye height is a blur.
const MAX_ANISOTROPY: u32 = 0x84FE;

/// Makes a texture of a picture whose sides are powers of two, and returns its name.
pub fn upload(gl: &Gl, picture: RgbImage) -> u32 {
    let mut texture = 0;
    // SAFETY: GL writes one name.
    unsafe { gl.GenTextures(1, &mut texture) };
    gl.BindTexture(gl::TEXTURE_2D, texture);
    gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::LINEAR_MIPMAP_LINEAR as i32);
    if gl.has_extension("GL_EXT_texture_filter_anisotropic") && !is_software(gl) {
        gl.TexParameterf(gl::TEXTURE_2D, MAX_ANISOTROPY, 8.0);
    }

    let largest = gl.integer(gl::MAX_TEXTURE_SIZE) as u32;
    let mut picture = DynamicImage::from(picture);
    let mut level = 0;
    loop {
        let (width, height) = (picture.width(), picture.height());
        if width.max(height) <= largest {
            let (w, h) = (width as i32, height as i32);
            pixels::allocate(gl, level, gl::RGB8, [w, h]);
            pixels::upload(gl, level, [0, 0, w, h], picture.as_bytes().as_chunks::<3>().0);
            level += 1;
        }
        if (width, height) == (1, 1) {
            return texture;
        }
        picture = picture.thumbnail_exact(width.div_ceil(2), height.div_ceil(2));
    }
}

/// Mesa's software drivers offer anisotropic filtering, but are very slow at it.
fn is_software(gl: &Gl) -> bool {
    let renderer = gl.string(gl::RENDERER).unwrap_or_default();
    renderer.contains("llvmpipe") || renderer.contains("softpipe")
}
