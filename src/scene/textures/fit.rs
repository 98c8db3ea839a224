//! Turns a picture of any size and kind into one that OpenGL 1.1 takes as a texture.

use image::{DynamicImage, RgbImage, imageops::FilterType, metadata::Orientation};

/// The largest texture of Windows' built-in driver.
const LARGEST_TEXTURE: u32 = 1024;
/// The grey that shows through a transparent picture.
const BACKGROUND: u16 = 128;

pub fn fit(mut picture: DynamicImage, orientation: Orientation) -> RgbImage {
    let [width, height] = [picture.width(), picture.height()]
        .map(|side| side.next_power_of_two().min(LARGEST_TEXTURE));
    // A photo is averaged in blocks, which is much quicker than filtering all of it.
    if picture.width() >= 2 * width && picture.height() >= 2 * height {
        picture = picture.thumbnail_exact(width, height);
    }
    if picture.has_alpha() {
        picture = flatten(picture);
    }
    if (picture.width(), picture.height()) != (width, height) {
        picture = picture.resize_exact(width, height, FilterType::Triangle);
    }
    picture.apply_orientation(orientation);
    picture.into_rgb8()
}

fn flatten(picture: DynamicImage) -> DynamicImage {
    let mut rgba = picture.into_rgba8();
    for [red, green, blue, alpha] in rgba.as_chunks_mut().0 {
        if *alpha < 255 {
            let over = |color| {
                ((color as u16 * *alpha as u16 + BACKGROUND * (255 - *alpha as u16)) / 255) as u8
            };
            [*red, *green, *blue, *alpha] = [over(*red), over(*green), over(*blue), 255];
        }
    }
    rgba.into()
}
