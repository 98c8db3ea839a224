use super::fit;
use super::load::{MAX_PICTURES, embedded, load};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use std::{fs, io::Cursor, path::PathBuf};

const FORMATS: [ImageFormat; 6] = {
    use ImageFormat::*;
    [Png, Jpeg, Bmp, Tga, Gif, WebP]
};
const CORNERS: [[u8; 3]; 4] = [[220, 30, 30], [30, 200, 30], [30, 30, 220], [230, 220, 40]];

/// A folder that is removed after the test.
struct Folder {
    path: PathBuf,
    _remover: tempfile::TempDir,
}

impl Folder {
    fn new() -> Folder {
        let folder = tempfile::tempdir().unwrap();
        Folder { path: folder.path().into(), _remover: folder }
    }

    fn file(&self, name: &str, bytes: &[u8]) -> PathBuf {
        fs::write(self.path.join(name), bytes).unwrap();
        self.path.join(name)
    }
}

/// A picture with one of `CORNERS` in each quarter, in reading order.
fn quarters(width: u32, height: u32) -> DynamicImage {
    let color = |x, y| Rgb(CORNERS[(2 * x / width + 2 * (2 * y / height)) as usize]);
    RgbImage::from_fn(width, height, color).into()
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A JPEG with `exif` in a segment after its first marker.
fn with_exif(jpeg: &[u8], exif: &[u8]) -> Vec<u8> {
    let length = (exif.len() as u16 + 8).to_be_bytes();
    [&jpeg[..2], &[0xFF, 0xE1], &length, b"Exif\0\0", exif, &jpeg[2..]].concat()
}

fn loaded(path: PathBuf) -> RgbImage {
    load(&[path]).unwrap().0.remove(0)
}

fn refusal(path: PathBuf) -> String {
    let name = path.display().to_string();
    let message = load(&[path]).map(drop).expect_err(&name).to_string();
    assert!(message.contains(&name), "{message}");
    message
}

fn assert_corners(picture: &RgbImage, expected: [[u8; 3]; 4]) {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    for ((x, y), color) in [(0, 0), (right, 0), (0, bottom), (right, bottom)].iter().zip(expected) {
        let found = picture.get_pixel(*x, *y).0;
        assert!((0..3).all(|i| found[i].abs_diff(color[i]) <= 8), "{found:?} is not {color:?}");
    }
}

#[test]
fn embedded_textures_are_four_different_squares() {
    let all = embedded();
    assert_eq!(all.len(), 4);
    for (index, picture) in all.iter().enumerate() {
        assert_eq!(picture.dimensions(), (256, 256));
        assert!(!all[..index].contains(picture));
    }
}

#[test]
fn formats_are_known_by_content_and_tga_by_name() {
    let folder = Folder::new();
    for format in FORMATS {
        let name = if format == ImageFormat::Tga { "a.TGA" } else { "a.txt" };
        assert_corners(&loaded(folder.file(name, &encode(&quarters(32, 32), format))), CORNERS);
    }
    let png = encode(&quarters(32, 32), ImageFormat::Png);
    assert_corners(&loaded(folder.file("png.tga", &png)), CORNERS);
}

#[test]
fn sides_become_powers_of_two_up_to_1024() {
    let folder = Folder::new();
    for (from, to) in [((2, 2), (2, 2)), ((37, 100), (64, 128)), ((5000, 6), (1024, 8))] {
        let png = encode(&quarters(from.0, from.1), ImageFormat::Png);
        let picture = loaded(folder.file("a.png", &png));
        assert_eq!(picture.dimensions(), to);
        assert_corners(&picture, CORNERS);
    }
    let photo = fit::fit(quarters(2100, 2050), image::metadata::Orientation::NoTransforms);
    assert_eq!(photo.dimensions(), (1024, 1024));
    assert_corners(&photo, CORNERS);
}

#[test]
fn exif_turns_a_phone_photo_upright() {
    // One entry: tag 0x112, the orientation, is 6, a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = with_exif(&encode(&quarters(32, 64).rotate270(), ImageFormat::Jpeg), exif);
    let picture = loaded(Folder::new().file("a.jpg", &jpeg));
    assert_eq!(picture.dimensions(), (32, 64));
    assert_corners(&picture, CORNERS);
}

#[test]
fn deep_grey_and_transparent_pictures_become_rgb() {
    let folder = Folder::new();
    let through_png = |p: DynamicImage| loaded(folder.file("a", &encode(&p, ImageFormat::Png)));
    assert_corners(&through_png(quarters(8, 8).into_rgb16().into()), CORNERS);
    let grey = image::GrayImage::from_pixel(1, 1, image::Luma([77]));
    assert_eq!(through_png(grey.into()).as_raw(), &[77; 3]);
    let fading = RgbaImage::from_fn(4, 1, |x, _| Rgba([255, 0, 0, [255, 128, 0, 0][x as usize]]));
    assert_eq!(through_png(fading.into()).as_raw()[..9], [255, 0, 0, 191, 63, 63, 128, 128, 128]);
}

#[test]
fn folder_loads_in_name_order_and_passes_over_the_rest() {
    let folder = Folder::new();
    folder.file("notes.txt", b"BMW photos, from the trip");
    folder.file("._a.tga", b"\0\x05\x16\x07");
    fs::create_dir(folder.path.join("more.png")).unwrap();
    assert!(refusal(folder.path.clone()).contains("has no picture"));

    for (name, side) in [("c.png", 8), ("a.png", 2), ("B", 4)] {
        folder.file(name, &encode(&quarters(side, side), ImageFormat::Png));
    }
    let (pictures, warnings) = load(&[folder.path.clone(), folder.path.join("a.png")]).unwrap();
    assert!(warnings[0].contains("left out notes.txt;"), "{warnings:?}");
    assert_eq!(pictures.iter().map(RgbImage::width).collect::<Vec<_>>(), [2, 4, 8, 2]);
}

#[test]
fn what_is_no_picture_is_refused_with_the_cause() {
    let folder = Folder::new();
    assert!(refusal(folder.path.join("missing.png")).contains("check the path"));
    assert!(refusal(folder.file("empty.png", b"")).contains("the file is empty"));
    assert!(refusal(folder.file("page.jpg", b"<!doctype html>")).contains("not a PNG, JPEG"));
}

#[test]
fn file_cut_short_is_refused_in_every_format() {
    let folder = Folder::new();
    let picture = DynamicImage::from(embedded().remove(0)).crop_imm(0, 0, 64, 64);
    for format in FORMATS {
        let mut bytes = encode(&picture, format);
        if format == ImageFormat::Jpeg {
            // A thumbnail has an end marker of its own.
            bytes = with_exif(&bytes, &encode(&quarters(2, 2), format));
        }
        for tenths in 1..10 {
            let name = format!("{tenths}.{}", format.extensions_str()[0]);
            let message = refusal(folder.file(&name, &bytes[..bytes.len() * tenths / 10]));
            assert!(message.contains("cut short"), "{message}");
        }
    }
}

#[test]
fn limits_are_refused_from_the_header_alone() {
    let folder = Folder::new();
    for (width, height) in [(9000u16, 9000u16), (40_000, 1)] {
        let mut tga = encode(&quarters(2, 2), ImageFormat::Tga);
        tga[12..16].copy_from_slice(&[width.to_le_bytes(), height.to_le_bytes()].concat());
        assert!(refusal(folder.file("huge.tga", &tga)).contains("past the limit"));
    }
    let png = folder.file("a.png", &encode(&quarters(2, 2), ImageFormat::Png));
    let many = load(&vec![png.clone(); MAX_PICTURES + 1]).unwrap_err();
    assert!(many.to_string().contains("more than 256 pictures"));
    fs::File::options().write(true).open(&png).unwrap().set_len(200_000_001).unwrap();
    assert!(refusal(png).contains("200 MB"));
}

#[test]
fn scrambled_files_load_or_are_refused_but_never_panic() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(27));
    for format in FORMATS {
        let whole = encode(&quarters(16, 16), format);
        for _ in 0..100 {
            let mut bytes = whole.clone();
            bytes[random.usize(..whole.len())] ^= 1 << random.u8(..8);
            match load(&[folder.file("scrambled.tga", &bytes)]) {
                Ok((pictures, _)) => assert!(pictures[0].width().is_power_of_two()),
                Err(error) => assert!(error.to_string().contains("scrambled.tga")),
            }
        }
    }
}
