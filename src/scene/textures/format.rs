//! Tells a file's format from its first bytes.

use image::ImageFormat::{self, *};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const SUPPORTED: &str = "PNG, JPEG, BMP, TGA, GIF or WebP";
pub const CONVERT: &str = "export as JPEG or PNG from a photo viewer";

pub enum Format {
    Supported(ImageFormat),
    /// A picture that we cannot decode, with its format's name.
    Unsupported(&'static str),
    NoPicture,
}

/// Only TGA, which has no signature, is known by the file's name.
pub fn of(path: &Path) -> io::Result<Format> {
    let mut start = Vec::new();
    File::open(path)?.take(18).read_to_end(&mut start)?;
    let is_tga = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tga"));
    Ok(match image::guess_format(&start) {
        Ok(format @ (Png | Jpeg | Gif | WebP)) => Format::Supported(format),
        // Text can begin with "BM" too, but has no zeros in it.
        Ok(Bmp) if start.contains(&0) => Format::Supported(Bmp),
        _ if is_tga => Format::Supported(Tga),
        // Most cameras' raw files are TIFF inside.
        Ok(Tiff) => Format::Unsupported("TIFF or raw"),
        Ok(Dds) => Format::Unsupported("DDS"),
        Ok(Hdr) => Format::Unsupported("HDR"),
        Ok(OpenExr) => Format::Unsupported("EXR"),
        _ => unknown_to_image(&start).map_or(Format::NoPicture, Format::Unsupported),
    })
}

fn unknown_to_image(start: &[u8]) -> Option<&'static str> {
    if start.starts_with(b"8BPS") {
        return Some("PSD");
    }
    if start.starts_with(b"\xFF\x0A") {
        return Some("JPEG XL");
    }
    // These begin as a video does: a length, and then the kind of content.
    match start.get(4..12)? {
        b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1" => Some("HEIC"),
        b"ftypavif" | b"ftypavis" => Some("AVIF"),
        b"JXL \r\n\x87\n" => Some("JPEG XL"),
        _ => None,
    }
}
