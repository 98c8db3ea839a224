//! What GL holds of a texture.

use crate::gl::guard::Saved;
use crate::gl::{self, Gl};
use serde::{Deserialize, Serialize};

/// A larger picture is none of the course's, and is not read.
const LARGEST_SIDE: i32 = 1024;
/// A sample of the texels is enough. The step is prime, so that it follows no pattern in them.
const STEP: usize = 23;

#[derive(Serialize, Deserialize, PartialEq)]
pub(crate) struct Texture {
    pub(super) number: u32,
    /// Of level 0.
    pub size: [i32; 2],
    /// The first mipmap that its filter needs and that it lacks.
    pub missing_level: Option<i32>,
    /// Whether level 1 is in use, and is no smaller copy of level 0.
    pub has_unlike_mipmap: bool,
    pub is_clamped: bool,
    /// In bytes. It tells the pictures apart, whichever way round they lie.
    pub mean_color: [f32; 3],
}

impl Texture {
    pub(super) fn read(gl: &Gl, number: u32) -> Texture {
        let _saved = Saved::new(gl, gl::TEXTURE_BIT);
        gl.BindTexture(gl::TEXTURE_2D, number);
        let size = gl.texture_size(0);
        let setting = |name| gl.texture_setting(name) as u32;
        let needs_mipmaps = !matches!(setting(gl::TEXTURE_MIN_FILTER), gl::NEAREST | gl::LINEAR);
        let wraps = [gl::TEXTURE_WRAP_S, gl::TEXTURE_WRAP_T].map(setting);
        let missing_level = if needs_mipmaps { missing_level(gl, size) } else { None };
        let has_mipmaps = needs_mipmaps && missing_level.is_none();
        let picture = texels(gl, 0);
        Texture {
            number,
            size,
            missing_level,
            has_unlike_mipmap: has_mipmaps && is_unlike(&texels(gl, 1), &picture, size[0] as usize),
            is_clamped: wraps.iter().any(|wrap| [gl::CLAMP, ::gl::CLAMP_TO_EDGE].contains(wrap)),
            mean_color: mean_color(&picture),
        }
    }
}

/// GL has no query for this, but drivers number textures from 1.
pub(super) fn count(gl: &Gl) -> usize {
    const LAST_TRIED: u32 = 64;
    (1..=LAST_TRIED).filter(|&number| gl.IsTexture(number) != gl::FALSE).count()
}

fn missing_level(gl: &Gl, size: [i32; 2]) -> Option<i32> {
    let last = (size[0].max(size[1]).max(1).ilog2() as i32).min(gl.last_texture_level());
    (1..=last).find(|&level| gl.texture_size(level) != size.map(|side| (side >> level).max(1)))
}

/// In a smaller copy, a texel is much more like the texels that it stands for than like others.
fn is_unlike(mipmap: &[[u8; 4]], picture: &[[u8; 4]], width: usize) -> bool {
    const GREEN: usize = 1;
    let half = (width / 2).max(1);
    let (mut here, mut elsewhere) = (0, 0);
    for index in (0..mipmap.len().min(picture.len())).step_by(STEP) {
        let place = 2 * (index / half) * width + 2 * (index % half);
        let other_place = place + picture.len() / 3;
        let difference = |place: usize| {
            u32::from(mipmap[index][GREEN].abs_diff(picture[place % picture.len()][GREEN]))
        };
        here += difference(place);
        elsewhere += difference(other_place);
    }
    4 * here > 3 * elsewhere
}

/// A level of the bound texture.
fn texels(gl: &Gl, level: i32) -> Vec<[u8; 4]> {
    let [width, height] = gl.texture_size(level);
    if width.min(height) < 1 || width.max(height) > LARGEST_SIDE {
        return Vec::new();
    }
    let mut texels = vec![[0; 4]; (width * height) as usize];
    gl.PushClientAttrib(gl::CLIENT_PIXEL_STORE_BIT);
    gl.PixelStorei(gl::PACK_ALIGNMENT, 1);
    for name in [gl::PACK_ROW_LENGTH, gl::PACK_SKIP_ROWS, gl::PACK_SKIP_PIXELS] {
        gl.PixelStorei(name, 0);
    }
    let bytes = texels.as_mut_ptr().cast();
    // SAFETY: rows now have no gaps, and the list has four bytes for each texel.
    unsafe { gl.GetTexImage(gl::TEXTURE_2D, level, gl::RGBA, gl::UNSIGNED_BYTE, bytes) };
    gl.PopClientAttrib();
    texels
}

pub(crate) fn mean_color(texels: &[[u8; 4]]) -> [f32; 3] {
    let mut sum = [0.0; 3];
    for &[red, green, blue, _] in texels.iter().step_by(STEP) {
        sum = [sum[0] + f32::from(red), sum[1] + f32::from(green), sum[2] + f32::from(blue)];
    }
    sum.map(|channel| channel / texels.len().div_ceil(STEP).max(1) as f32)
}
