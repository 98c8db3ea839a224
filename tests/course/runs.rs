//! `<!-- output: COMMAND` and `<!-- picture: COMMAND`, each with a script in the lines below.

use crate::common::{self, play};
use crate::pages::{self, Marker};
use glpick::context::Headless;
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// Whether this is the driver that the pages were made on. Another has its own edges, depths and
/// framebuffers, so there only the words are compared, and neither numbers nor pixels.
static IS_LLVMPIPE: LazyLock<bool> = LazyLock::new(|| {
    let renderer = Headless::new([1, 1]).unwrap().gl().string(glpick::gl::RENDERER).unwrap();
    cfg!(target_os = "linux") && renderer.starts_with("llvmpipe")
});

/// The share of a picture's pixels that may differ. A longer time moves the edge of its card.
const MAX_CHANGED: f64 = 0.005;
/// `./dev docs` saves a picture again if more than this share differs.
const MAX_CHANGED_UNSAVED: f64 = 0.0002;
/// How much JPEG may change a channel.
const JPEG_NOISE: u8 = 40;

#[test]
fn outputs_are_the_real_ones() {
    check("output", |marker| {
        let printed = run(&mut command(marker)?, marker.body)?;
        let is_right = says_the_same(&printed, marker.shown, *IS_LLVMPIPE);
        Ok(if is_right { None } else { Some(printed) })
    });
}

#[test]
#[ignore = "a long sweep: it draws every picture of the docs"]
fn pictures_are_the_real_ones() {
    check("picture", |marker| check_picture(marker).map(|()| None));
}

/// A changed word is too few pixels to notice, so each picture's text is kept in `picture_text`.
fn check_picture(marker: &Marker) -> Result<(), String> {
    let link = marker.shown.rsplit_once("](").and_then(|(_, link)| link.strip_suffix(')'));
    let path = marker.page.with_file_name(link.ok_or("a picture should follow the marker")?);
    let text_folder = pages::root().join("tests/course/picture_text");
    let text_path = text_folder.join(path.file_name().unwrap()).with_extension("txt");

    let (picture, text) = screenshot(marker)?;
    let old_text = pages::read(&text_path).unwrap_or_default();
    let has_same_text = says_the_same(&text, &old_text, *IS_LLVMPIPE);
    let changed = match image::open(&path) {
        Ok(old) => changed_share(&old.into_rgb8(), &picture),
        Err(_) => 1.0,
    };
    if pages::rewriting() {
        if !has_same_text || changed > MAX_CHANGED_UNSAVED {
            save(&picture, &path);
            fs::write(text_path, text).unwrap();
        }
        Ok(())
    } else if !has_same_text {
        Err(format!("the picture says\n{old_text}\nand `./dev docs` would draw\n{text}"))
    } else if *IS_LLVMPIPE && changed > MAX_CHANGED {
        Err(format!("{:.1}% of the picture is out of date: run `./dev docs`", 100.0 * changed))
    } else {
        Ok(())
    }
}

/// As [`pages::check`], for the markers that this system can reproduce.
fn check(kind: &str, judge: impl Fn(&Marker) -> Result<Option<String>, String>) {
    pages::check(kind, |marker| {
        let lacks_compiler = marker.head.starts_with("solution ") && common::is_under_wine();
        // Even this step's words depend on the samples and bits that the driver grants.
        let lacks_framebuffer = marker.head.contains("11_framebuffers") && !*IS_LLVMPIPE;
        if lacks_compiler || lacks_framebuffer { Ok(None) } else { judge(marker) }
    });
}

/// The frame at the end of the marker's script, and all the text in it.
fn screenshot(marker: &Marker) -> Result<(RgbImage, String), String> {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let [picture, text] = ["shot.png", "shot.txt"].map(|name| folder.join(name));
    let script = format!("{}screenshot \"{}\"\n", marker.body, picture.display());
    run(command(marker)?.env("GLPICK_SCREENSHOT_TEXT", &text), &script)?;
    let picture = image::open(picture).map_err(|error| error.to_string())?;
    Ok((picture.into_rgb8(), pages::read(&text)?))
}

/// The program that `cargo run [--example NAME] -- ARGS` would start.
fn command(marker: &Marker) -> Result<Command, String> {
    let words: Vec<&str> = marker.head.split_whitespace().collect();
    let (mut command, args) = match &words[..] {
        ["cargo", "run", "--example", name, "--", args @ ..] => (common::example(name), args),
        ["cargo", "run", "--", args @ ..] => (common::glpick(), args),
        ["solution", stage, "--", args @ ..] => (crate::stages::solution_command(stage), args),
        _ => return Err("write `cargo run [--example NAME] -- ARGS`".into()),
    };
    command.args(args).current_dir(pages::root());
    Ok(command)
}

fn run(command: &mut Command, script: &str) -> Result<String, String> {
    let output = play::feed(command, script);
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// Times may differ. So may the last digits of long numbers, which each Mesa rounds its own way.
fn says_the_same(real: &str, shown: &str, compare_numbers: bool) -> bool {
    let (real_words, shown_words) = (words(real), words(shown));
    let is_alike = |index: usize| {
        let (real, shown) = (real_words[index], shown_words[index]);
        match (real.parse::<f64>(), shown.parse::<f64>()) {
            (Ok(_), Ok(_)) if !compare_numbers || is_time(&real_words, index) => true,
            (Ok(x), Ok(y)) if real.len() > 5 => (x - y).abs() <= 2e-5 * x,
            (Ok(x), Ok(y)) => x == y,
            _ => match (after_time_unit(real), after_time_unit(shown)) {
                (Some(real), Some(shown)) => real.trim() == shown.trim(),
                _ => real.split_whitespace().eq(shown.split_whitespace()),
            },
        }
    };
    real.lines().count() == shown.lines().count()
        && real_words.len() == shown_words.len()
        && (0..real_words.len()).all(is_alike)
}

fn is_time(words: &[&str], index: usize) -> bool {
    let has_unit = words.get(index + 1).is_some_and(|next| after_time_unit(next).is_some());
    let is_json_time = index > 0 && words[index - 1].ends_with("micros\":");
    has_unit || is_json_time
}

fn after_time_unit(text: &str) -> Option<&str> {
    text.strip_prefix(" µs").or(text.strip_prefix(" ms"))
}

/// Numbers, and the text between them.
fn words(text: &str) -> Vec<&str> {
    let numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let runs = text.as_bytes().chunk_by(|a, b| numeric(a) == numeric(b));
    runs.map(|run| str::from_utf8(run).unwrap()).collect()
}

#[test]
fn only_times_and_last_digits_may_differ_and_on_another_driver_any_number() {
    for (shown, here, elsewhere) in [
        ("3 at 0.994113 (1.2 ms)", true, true),
        ("4 at 0.994112 (41 µs)", false, true),
        ("3 at 0.995112 (41 µs)", false, true),
        ("3 on 0.994112 (41 µs)", false, false),
    ] {
        let same = [true, false].map(|exact| says_the_same("3 at 0.994112 (41 µs)", shown, exact));
        assert_eq!(same, [here, elsewhere], "{shown}");
    }
}

/// The share of pixels that differ by more than JPEG's own noise.
fn changed_share(old: &RgbImage, new: &RgbImage) -> f64 {
    if old.dimensions() != new.dimensions() {
        return 1.0;
    }
    let pixels = old.as_raw().as_chunks::<3>().0.iter().zip(new.as_raw().as_chunks::<3>().0);
    let changed =
        pixels.filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > JPEG_NOISE));
    changed.count() as f64 / f64::from(new.width() * new.height())
}

fn save(picture: &RgbImage, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = std::io::BufWriter::new(fs::File::create(path).unwrap());
    if path.extension().is_some_and(|extension| extension == "jpg") {
        picture.write_with_encoder(JpegEncoder::new_with_quality(file, 90)).unwrap();
    } else {
        let encoder =
            PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive);
        picture.write_with_encoder(encoder).unwrap();
    }
}
