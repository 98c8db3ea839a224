//! Plays the steps of chapters 1 to 13 and 17 to 20, and checks what they print and show.

mod color_ids;
mod core_profile;
mod game;
mod ray;
mod reach;
mod selection;

use crate::common;
use crate::common::play;
use crate::common::ray_caster::RayCaster;
use image::RgbImage;

const SKY: [u8; 3] = [158, 199, 240];
const ORANGE: [u8; 3] = [255, 128, 13];
const GREEN: [u8; 3] = [26, 204, 64];
const BLUE: [u8; 3] = [38, 89, 255];

/// What a step printed, and its last frame.
struct Shown {
    lines: Vec<String>,
    picture: RgbImage,
}

/// `command` is the step's name, and any arguments of its own.
fn step(command: &str, script: &str) -> Shown {
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("shot.png");
    let script = format!("{script}\nscreenshot \"{}\"\n", shot.display());
    let mut words = command.split(' ');
    let mut program = common::example(words.next().unwrap());
    let printed = play::printed(program.args(words).args(["--play", "-"]), script);
    let picture = image::open(shot).unwrap().into_rgb8();
    Shown { lines: printed.lines().map(String::from).collect(), picture }
}

impl Shown {
    fn at(&self, [x, y]: [i32; 2]) -> [u8; 3] {
        self.picture.get_pixel(x as u32, y as u32).0
    }

    fn is(&self, pixel: [i32; 2], color: [u8; 3]) -> bool {
        alike(self.at(pixel), color)
    }

    /// The pixels of this colour in the inset, which is at the bottom right.
    fn in_inset(&self, color: [u8; 3]) -> usize {
        let pixels = (723..948).flat_map(|x| (303..528).map(move |y| [x, y]));
        pixels.filter(|&pixel| self.is(pixel, color)).count()
    }

    /// The numbers on one line.
    fn numbers(&self, line: usize) -> Vec<f64> {
        let words = self.lines[line].split(|c: char| !c.is_ascii_digit() && !".-".contains(c));
        words.filter_map(|word| word.parse().ok()).collect()
    }
}

fn alike(a: [u8; 3], b: [u8; 3]) -> bool {
    (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= 2)
}

fn click([x, y]: [i32; 2]) -> String {
    format!("click {x} {y}\n")
}

/// A step's scene worked out on the CPU. `camera` is the eye, the yaw and the pitch.
fn geometry(pillars: &str, camera: &str) -> RayCaster {
    let flags = ["--size", "960x540", "--pillars", pillars];
    RayCaster::new(&play::play(&flags, &format!("camera {camera}\nstate"))[0])
}

fn first_view() -> RayCaster {
    geometry("7", "10 1.7 1 0 0")
}

fn grid() -> RayCaster {
    geometry("25", "10 1.7 8.5 0 0")
}

/// The indices of the pillars behind a pixel, nearest first.
fn pillars_behind(scene: &RayCaster, pixel: [i32; 2]) -> Vec<u32> {
    scene.cast(pixel).iter().filter(|hit| hit.0[0] == 2).map(|hit| hit.0[1]).collect()
}

fn window_depth(word: f64) -> f64 {
    word / f64::from(u32::MAX)
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64], within: f64) {
    let near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= within);
    assert!(near && found.len() == expected.len(), "{found:?} should be {expected:?}");
}

#[test]
fn every_step_marks_what_is_new_and_survives_odd_input() {
    let clicks = "click 0 0\nclick 959 539\nclick -5 900\ndrag -50 -50 2000 2000\ndrag 9 9 9 90\n";
    let script = format!("key Space\nkey Down\nkey Space\n{clicks}resize 1 1\n{clicks}");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/steps");
    let mut played = 0;
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ("01".."14").contains(&name) {
            assert!(std::fs::read_to_string(&path).unwrap().contains("// NEW:"), "{name}");
            assert!(!step(name, &script).lines.is_empty(), "{name} says nothing");
            played += 1;
        }
    }
    assert_eq!(played, 13);
}
