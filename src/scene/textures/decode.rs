//! Reads one picture file, and refuses it if it is too large or broken.

use super::fit::fit;
use anyhow::{Context, Error, Result, anyhow, ensure};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

pub const SUPPORTED: &str = "PNG, JPEG, BMP, TGA, GIF or WebP";

const MAX_MEGABYTES: u64 = 200;
const MAX_MEGAPIXELS: u64 = 65;
const MAX_SIDE: u32 = 32_768;
/// Every format can be told from this much of its start.
const SIGNATURE_BYTES: u64 = 18;

/// The file's format, if we can read that. Only TGA, which has no signature, goes by its name.
pub fn format(path: &Path) -> io::Result<Option<ImageFormat>> {
    let mut start = Vec::new();
    File::open(path)?.take(SIGNATURE_BYTES).read_to_end(&mut start)?;
    if let Ok(format) = image::guess_format(&start) {
        // Text can begin with BMP's two letters too, but has no zeros in it.
        let is_text = format == ImageFormat::Bmp && !start.contains(&0);
        if format.reading_enabled() && !is_text {
            return Ok(Some(format));
        }
    }
    Ok(ImageFormat::from_path(path).ok().filter(|&format| format == ImageFormat::Tga))
}

pub fn decode(path: &Path) -> Result<RgbImage> {
    let (format, orientation) = header(path)?;
    let bytes = fs::read(path).map_err(unreadable)?;
    ensure!(format != ImageFormat::Jpeg || jpeg_is_whole(&bytes), damaged("it has no end marker"));
    let picture = image::load_from_memory_with_format(&bytes, format).map_err(explain)?;
    Ok(fit(picture, orientation))
}

/// Refuses what can be refused without decoding any pixels.
pub fn header(path: &Path) -> Result<(ImageFormat, Orientation)> {
    let file = fs::metadata(path).map_err(unreadable)?;
    ensure!(file.is_file(), "it is not an ordinary file; give a picture or a folder");
    ensure!(file.len() > 0, "the file is empty; save or download it again");
    let unknown =
        || format!("what it holds is not a {SUPPORTED} picture; export it as one of those");
    let format = format(path).map_err(unreadable)?.with_context(unknown)?;
    ensure!(
        file.len() <= MAX_MEGABYTES * 1_000_000,
        "the file is larger than the limit of {MAX_MEGABYTES} MB; scale the picture down"
    );

    let file = BufReader::new(File::open(path).map_err(unreadable)?);
    let mut header = ImageReader::with_format(file, format).into_decoder().map_err(explain)?;
    let (width, height) = header.dimensions();
    ensure!(width > 0 && height > 0, "it has no pixels ({width}x{height}); save it again");
    ensure!(
        width.max(height) <= MAX_SIDE
            && u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000,
        "{width}x{height} pixels is past the limit of {MAX_MEGAPIXELS} megapixels and \
         {MAX_SIDE} a side; scale the picture down"
    );
    // A broken EXIF note is no reason to refuse the pixels.
    Ok((format, header.orientation().unwrap_or(Orientation::NoTransforms)))
}

/// The JPEG decoder paints a missing part grey and says nothing, so look for the end marker.
fn jpeg_is_whole(mut rest: &[u8]) -> bool {
    loop {
        rest = match rest {
            // The pixels start here. An end marker before this belongs to a thumbnail.
            [0xFF, 0xDA, ..] => return rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9]),
            // Any other segment starts with its length.
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, after @ ..] => after,
            [] => return false,
        };
    }
}

fn explain(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => anyhow!(
            "it needs more memory than the limit of {MAX_MEGAPIXELS} megapixels allows; scale \
             the picture down"
        ),
        ImageError::Unsupported(cause) => {
            anyhow!("it is damaged or of a rare kind ({cause}); save it again as PNG or JPEG")
        }
        cause => damaged(cause.to_string().trim()),
    }
}

fn damaged(cause: &str) -> Error {
    anyhow!("the file is damaged or cut short ({cause}); save or download it again")
}

fn unreadable(error: io::Error) -> Error {
    anyhow!("{error}; check the path, and that you may read the file")
}
