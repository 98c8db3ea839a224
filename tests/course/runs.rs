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

/// The share of a picture's pixels that may change. A time moves the edge of its card.
const MAX_CHANGED: f64 = 0.005;

#[test]
fn outputs_are_the_real_ones() {
    check("output", |marker| {
        let printed = run(&mut command(marker)?, marker.body)?;
        Ok((!says_the_same(&printed, marker.shown, *IS_LLVMPIPE)).then_some(printed))
    });
}

/// A changed word is too few pixels to notice, so each picture's text is kept in `picture_text`.
#[test]
fn pictures_are_the_real_ones() {
    check("picture", |marker| {
        let link = marker.shown.rsplit_once("](").and_then(|(_, link)| link.strip_suffix(')'));
        let path = marker.page.with_file_name(link.ok_or("a picture should follow the marker")?);
        let text_path = pages::root().join("tests/course/picture_text");
        let text_path = text_path.join(path.file_name().unwrap()).with_extension("txt");

        let (picture, text) = screenshot(marker)?;
        let old_text = pages::read(&text_path).unwrap_or_default();
        let same_text = says_the_same(&text, &old_text, *IS_LLVMPIPE);
        let changed =
            image::open(&path).map_or(1.0, |old| changed_share(&old.into_rgb8(), &picture));
        if pages::rewriting() {
            if !same_text || changed > 0.0002 {
                save(&picture, &path);
                fs::write(text_path, text).unwrap();
            }
        } else if !same_text {
            return Err(format!(
                "the picture says\n{old_text}\nand `./dev docs` would draw\n{text}"
            ));
        } else if *IS_LLVMPIPE && changed > MAX_CHANGED {
            return Err(format!(
                "{:.1}% of the picture is stale: run `./dev docs`",
                100.0 * changed
            ));
        }
        Ok(None)
    });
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
    let folder = common::scratch();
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

/// Equal but for times, and for the last digits of long numbers, which each Mesa rounds its own way.
fn says_the_same(real: &str, shown: &str, compare_numbers: bool) -> bool {
    let real_words = words(real);
    let shown_words = words(shown);
    let alike = |(index, (a, b)): (usize, (&&str, &&str))| {
        let is_unit = |word: &&str| word.starts_with(" µs") || word.starts_with(" ms");
        let is_time = real_words.get(index + 1).is_some_and(is_unit)
            || real_words[..index].last().is_some_and(|word| word.ends_with("micros\":"));
        match (a.parse::<f64>(), b.parse::<f64>()) {
            (Ok(_), Ok(_)) if is_time || !compare_numbers => true,
            (Ok(x), Ok(y)) => x == y || a.len() > 5 && (x - y).abs() <= 2e-5 * x,
            _ if is_unit(a) && is_unit(b) => {
                a.split_once('s').unwrap().1.trim() == b.split_once('s').unwrap().1.trim()
            }
            _ => a.split_whitespace().eq(b.split_whitespace()),
        }
    };
    real.lines().count() == shown.lines().count()
        && real_words.len() == shown_words.len()
        && real_words.iter().zip(&shown_words).enumerate().all(alike)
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
        pixels.filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 40));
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
