//! `--texture`, from the file to the ground. `src/scene/textures/tests.rs` tries each format.

use crate::common::play::{feed, play};
use crate::common::{glpick, ray_caster::RayCaster};
use crate::{assert_says, failure};
use image::{Rgb, RgbImage};
use std::path::Path;

/// Red and green above, blue and black below.
const QUARTERS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]];

/// For each texture in turn, the quarters of one repeat as the first viewer sees them. The light
/// dims them, so each channel is only on or off.
fn on_the_ground(paths: &[&Path]) -> Vec<[[u8; 3]; 4]> {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let mut flags = vec!["--size", "64x64"];
    flags.extend(paths.iter().flat_map(|path| ["--texture", path.to_str().unwrap()]));
    let shot = |turn| folder.join(format!("{turn}.png"));
    let mut script = "key F\ncamera 10 4 6 0 -90\nstate\n".to_string();
    for turn in 0..4 {
        script += &format!("screenshot \"{}\"\nclick 9 9\n", shot(turn).display());
    }
    let state = &play(&flags, &script)[0];

    // A repeat is 4 units wide, and +x is to the left.
    let places = [[11.0, 7.0], [9.0, 7.0], [11.0, 5.0], [9.0, 5.0]];
    let pixels = places.map(|[x, z]| RayCaster::new(state).pixel([x, 0.0, z]));
    let quarters = |turn| {
        let picture = image::open(shot(turn)).unwrap().into_rgb8();
        pixels.map(|[x, y]| picture[(x as u32, y as u32)].0.map(|c| if c > 100 { 255 } else { 0 }))
    };
    (0..state["textures"].as_u64().unwrap()).map(quarters).collect()
}

#[test]
fn a_photo_of_24_megapixels_lies_upright_on_the_ground() {
    // Rows are copied, as an unoptimised test takes long to make pixels one by one.
    let row = |left: usize| [QUARTERS[left].repeat(3000), QUARTERS[left + 1].repeat(3000)].concat();
    let pixels = [row(0).repeat(2000), row(2).repeat(2000)].concat();
    let folder = tempfile::tempdir().unwrap();
    let photo = folder.path().join("photo.png");
    image::save_buffer(&photo, &pixels, 6000, 4000, image::ColorType::Rgb8).unwrap();
    assert_eq!(on_the_ground(&[&photo]), [QUARTERS]);
}

/// A JPEG of four 8×8 blocks, each flat, as print software saves it: four channels, inverted.
fn cmyk_jpeg(inks: [[u8; 4]; 4]) -> Vec<u8> {
    let segment =
        |marker: u8, body: &[u8]| [&[0xFF, marker, 0, body.len() as u8 + 2], body].concat();
    let mut counts = [0; 16];
    // Four bits give the size of a block's difference from the last. One bit ends the block.
    counts[3] = 12;
    let sizes = [&[0x00], &counts[..], &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]].concat();
    let end_of_block = [&[0x10, 1][..], &[0; 16]].concat();
    let mut jpeg = [
        vec![0xFF, 0xD8],
        segment(0xEE, b"Adobe\0\x64\0\0\0\0\0"),
        segment(0xDB, &[&[0][..], &[8; 64]].concat()),
        segment(0xC0, b"\x08\0\x10\0\x10\x04C\x11\0M\x11\0Y\x11\0K\x11\0"),
        segment(0xC4, &sizes),
        segment(0xC4, &end_of_block),
        segment(0xDA, b"\x04C\0M\0Y\0K\0\0\x3f\0"),
    ]
    .concat();

    let (mut bits, mut last) = (String::new(), [0; 4]);
    for (channel, &ink) in inks.as_flattened().iter().enumerate() {
        let level = 127 - i32::from(ink);
        let step = level - std::mem::replace(&mut last[channel % 4], level);
        let size = 32 - step.unsigned_abs().leading_zeros() as usize;
        let code = format!("{:032b}", if step < 0 { step - 1 } else { step });
        bits += &format!("{size:04b}{}0", &code[32 - size..]);
    }
    for byte in bits.as_bytes().chunks(8) {
        let byte =
            u8::from_str_radix(&format!("{:1<8}", str::from_utf8(byte).unwrap()), 2).unwrap();
        jpeg.push(byte);
        // Otherwise it would begin a marker.
        if byte == 0xFF {
            jpeg.push(0);
        }
    }
    [jpeg, vec![0xFF, 0xD9]].concat()
}

#[test]
fn a_cmyk_jpeg_keeps_its_colors() {
    let inks = [[0, 255, 255, 0], [255, 0, 255, 0], [255, 255, 0, 0], [0, 0, 0, 255]];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("print.jpg");
    std::fs::write(&file, cmyk_jpeg(inks)).unwrap();
    assert_eq!(on_the_ground(&[&file]), [QUARTERS]);
}

#[test]
fn clicks_go_through_a_folder_in_name_order_and_then_the_next_flag() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("holiday");
    std::fs::create_dir(&folder).unwrap();
    let last = temporary.path().join("a.gif");
    let files = [folder.join("a.webp"), folder.join("B.tga"), folder.join("c.bmp"), last.clone()];
    for (file, color) in files.iter().zip(QUARTERS).rev() {
        RgbImage::from_pixel(37, 11, Rgb(color)).save(file).unwrap();
    }
    std::fs::write(folder.join("about.txt"), "Holiday pictures").unwrap();
    assert_eq!(on_the_ground(&[&folder, &last]), QUARTERS.map(|color| [color; 4]));
}

#[test]
fn a_broken_file_is_refused_with_its_name_and_the_cause_before_anything_runs() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let whole = include_bytes!("../../textures/2-lawn.png");
    for (name, bytes, cause) in [
        ("half.png", &whole[..whole.len() / 2], "cut short"),
        ("empty.png", b"", "is empty"),
        ("login.jpg", b"<html>Please log in</html>", "not a PNG, JPEG"),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
        for command in [&["play", "-"][..], &[]] {
            let mut glpick = glpick();
            glpick.args(command).args(["--texture", name]).current_dir(folder);
            assert_says(&failure(2, &mut glpick, "state"), &[name, cause]);
        }
    }
}

#[test]
fn each_file_that_is_left_out_of_a_folder_is_named_with_what_to_do() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    // The first bytes of each, which are all that is read.
    for (name, bytes) in [
        ("a.heic", &b"\0\0\0\x1cftypheic\0\0\0\0mif1"[..]),
        ("b.jpg", b"\0\0\0\x18ftypmif1\0\0\0\0heic"),
        ("c.avif", b"\0\0\0\x1cftypavif\0\0\0\0avif"),
        ("d.tif", b"II*\0\x96\x01\0\0"),
        ("e.mov", b"\0\0\0\x14ftypqt  \0\0\0\0qt  "),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let with_texture = |path: &Path| {
        let mut glpick = glpick();
        glpick.args(["play", "-", "--size", "8x8", "--texture"]).arg(path);
        glpick
    };
    let advice = ["a.heic, b.jpg, c.avif, d.tif, e.mov", "PNG, JPEG"];
    assert_says(&failure(2, &mut with_texture(folder), ""), &advice);
    assert_says(&failure(2, &mut with_texture(&folder.join("b.jpg")), ""), &["b.jpg", advice[1]]);

    RgbImage::new(2, 2).save(folder.join("f.png")).unwrap();
    let dropped = feed(glpick().args(["play", "-"]), format!("open {}", folder.display()));
    for output in [feed(&mut with_texture(folder), ""), dropped] {
        assert!(output.status.success(), "{output:?}");
        assert_says(&String::from_utf8_lossy(&output.stderr), &advice);
    }
}
