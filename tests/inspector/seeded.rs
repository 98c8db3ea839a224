//! The game in many styles: with no slip, and with one at a time.

use crate::game::{Style, Way};
use crate::run::{self, advice};

const SOUND_STYLES: u64 = 60;
const STYLES_FOR_A_SLIP: usize = 10;
/// A narrower frame has only a few pixels for each object.
const USUAL_WIDTH: u32 = 100;

// Places in the board's plane.
const SQUARE: [f32; 2] = [2.5, 2.5];
const SPRITES_HOLE: [f32; 2] = [-3.3, -2.6];
const SPRITE: [f32; 2] = [-2.0, -2.6];
const BOARD: [f32; 2] = [0.0, 0.0];
const SKY: [f32; 2] = [4.4, -4.4];

struct Slip {
    name: &'static str,
    /// What its advice says.
    says: &'static str,
    harms: fn(&Style) -> bool,
}

const fn slip(name: &'static str, says: &'static str, harms: fn(&Style) -> bool) -> Slip {
    Slip { name, says, harms }
}

const SLIPS: [Slip; 18] = [
    slip("no flip", "y flip is missing", any),
    slip("offset", "offset of 18 pixels left and 9 pixels down", any),
    slip("logical pixels", "logical and physical", any),
    slip("old aspect", "projection is not the frame's", draws_to_pick),
    slip("old view", "view is not the frame's", draws_to_pick),
    slip("no culling", "Face culling", draws_to_pick),
    slip("masked clear", "depth mask was off", |style| style.way == Way::RawColor),
    slip("fog", "GL_FOG is on", |style| style.way == Way::RawColor),
    slip("near at 0", "near plane is at 0", any),
    slip("matrix mode", "matrix mode is still GL_PROJECTION", any),
    slip("bad constant", "GL refused glEnable(", any),
    slip("no pop", "stack is unbalanced", any),
    slip("no glEnd", "no glEnd follows", any),
    slip("no depth test", "GL_DEPTH_TEST is off", any),
    slip("no depth clear", "never clears the depth buffer", any),
    slip("no mipmaps", "is incomplete", |style| style.has_sprite),
    slip("no normals", "gives no normals", any),
    slip("colours ignored", "GL_COLOR_MATERIAL", any),
];

fn any(_: &Style) -> bool {
    true
}

fn draws_to_pick(style: &Style) -> bool {
    style.way != Way::Depth
}

pub fn faults() -> Vec<String> {
    let mut faults: Vec<_> = (0..SOUND_STYLES).flat_map(sound_program).collect();
    for (index, slip) in (0..).zip(&SLIPS) {
        let suits = |&seed: &u64| {
            let style = Style::new(seed);
            (slip.harms)(&style) && style.size[0] > USUAL_WIDTH
        };
        // Each slip starts at seeds of its own.
        for seed in (7 * index..).filter(suits).take(STYLES_FOR_A_SLIP) {
            faults.extend(one_slip(seed, slip));
        }
    }
    faults
}

fn play(seed: u64, slip: &str, script: &str) -> String {
    run::play(&[("SEED", &seed.to_string()), ("SLIP", slip)], Style::new(seed).size, script)
}

/// Where a point of the board's plane is in the frame.
fn pixel(style: &Style, [x, y]: [f32; 2]) -> String {
    let [width, height] = style.size.map(|side| side as f32);
    let scale = height / 2.0 / (12.0 * 22.5f32.to_radians().tan());
    format!("{} {}", (width / 2.0 + scale * x) as i32, (height / 2.0 - scale * y) as i32)
}

fn sound_program(seed: u64) -> Vec<String> {
    let style = Style::new(seed);
    let mut clicks =
        Vec::from([SQUARE, SPRITES_HOLE, SPRITE, BOARD, SKY].map(|at| pixel(&style, at)));
    // The button is in the corner.
    clicks.push("0 0".into());
    let mut script = String::new();
    for at in &clicks {
        script += &format!("click {at}\nprint advice\nprint compare\nkey Enter\n");
    }
    let text = play(seed, "", &script);
    if text.matches("advice: none").count() != clicks.len() {
        return vec![format!("{seed} {style:?}:\n{}", advice(&text).join("\n"))];
    }
    let mut faults = Vec::new();
    for click in text.split("advice: none\n").skip(1) {
        if !click.starts_with(&expected_verdict(&style, click)) {
            faults.push(format!("{seed} {style:?}:\n{click}"));
        }
    }
    faults
}

/// How Compare must begin, going by the game's real picks, which it printed after it.
fn expected_verdict(style: &Style, printed: &str) -> String {
    let real = printed.lines().find_map(|line| line.strip_prefix("real ")).unwrap();
    let (select, color) = real.split_once(' ').unwrap();
    let [select, color] = [select, color].map(|name| if name == "0" { "nothing" } else { name });
    match style.way {
        Way::Depth => "pixel (".into(),
        // Its nearest record may be the sky, or what only cuts a corner of its region.
        Way::RawSelect if style.has_sky || style.side > 1 || style.size[0] < USUAL_WIDTH => {
            "The nearest is".into()
        }
        _ if select == color => format!("The nearest is {select} by either method."),
        _ => format!("The nearest is {select} by selection, but {color} by colour."),
    }
}

fn one_slip(seed: u64, slip: &Slip) -> Option<String> {
    let style = Style::new(seed);
    let text = play(seed, slip.name, &format!("click {}\nprint advice", pixel(&style, SQUARE)));
    let found = advice(&text);
    let is_its_own = !found.is_empty() && found.iter().all(|line| line.contains(slip.says));
    (!is_its_own).then(|| format!("{}, {seed} {style:?}:\n{text}", slip.name))
}
