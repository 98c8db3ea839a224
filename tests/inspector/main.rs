//! The inspector on seeded programs: none gets advice when it is right, and each slip gets its own.
//!
//! A lesson reads its command line, so this test has a `main`, and starts itself as the lesson.

mod game;

use game::{Game, Style, Way};
use glpick::lesson::Step;
use std::env;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};

/// A slip, what its advice says, and the styles that it does harm in.
type Slip = (&'static str, &'static str, fn(&Style) -> bool);

const SLIPS: [Slip; 18] = [
    ("no flip", "y flip is missing", |_| true),
    ("offset", "offset of 18 pixels left and 9 pixels down", |_| true),
    ("logical pixels", "logical and physical", |_| true),
    ("old aspect", "projection is not the frame's", |it| it.way != Way::Depth),
    ("old view", "view is not the frame's", |it| it.way != Way::Depth),
    ("no culling", "Face culling", |it| it.way != Way::Depth),
    ("masked clear", "depth mask was off", |it| it.way == Way::RawColor),
    ("fog", "GL_FOG is on", |it| it.way == Way::RawColor),
    ("near at 0", "near plane is at 0", |_| true),
    ("matrix mode", "matrix mode is still GL_PROJECTION", |_| true),
    ("bad constant", "GL refused glEnable(", |_| true),
    ("no pop", "stack is unbalanced", |_| true),
    ("no glEnd", "no glEnd follows", |_| true),
    ("no depth test", "GL_DEPTH_TEST is off", |_| true),
    ("no depth clear", "never clears the depth buffer", |_| true),
    ("no mipmaps", "is incomplete", |it| it.has_sprite),
    ("no normals", "gives no normals", |_| true),
    ("colours ignored", "GL_COLOR_MATERIAL", |_| true),
];

fn main() -> ExitCode {
    if let (Ok(seed), Ok(slip)) = (env::var("SEED"), env::var("SLIP")) {
        return Step::new("game", "")
            .run(|gl| Game::new(gl, Style::new(seed.parse().unwrap()), slip));
    }
    let mut faults = Vec::from_iter((0..60).flat_map(right_program));
    for (index, slip) in (0..).zip(SLIPS) {
        let suits = |seed: &u64| slip.2(&Style::new(*seed)) && Style::new(*seed).size[0] > 100;
        faults.extend((7 * index..).filter(suits).take(10).filter_map(|seed| one_slip(seed, slip)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    ExitCode::SUCCESS
}

fn play(seed: u64, slip: &str, script: &str) -> String {
    let [width, height] = Style::new(seed).size;
    let mut game = Command::new(env::current_exe().unwrap());
    game.args(["--play", "-", "--size", &format!("{width}x{height}")]);
    game.env("SEED", seed.to_string()).env("SLIP", slip);
    let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success(), "{seed}, {slip}");
    String::from_utf8(output.stdout).unwrap()
}

/// Where a point of the board's plane shows.
fn pixel(style: &Style, [x, y]: [f32; 2]) -> String {
    let [width, height] = style.size.map(|side| side as f32);
    let scale = height / 2.0 / (12.0 * 22.5f32.to_radians().tan());
    format!("{} {}", (width / 2.0 + scale * x) as i32, (height / 2.0 - scale * y) as i32)
}

fn right_program(seed: u64) -> Vec<String> {
    let style = Style::new(seed);
    // A square, the sprite's hole and its solid half, the board, the sky, and the button.
    let places = [[2.5, 2.5], [-3.3, -2.6], [-2.0, -2.6], [0.0, 0.0], [4.4, -4.4]];
    let clicks = places.map(|place| pixel(&style, place)).into_iter().chain(["0 0".into()]);
    let script = clicks.map(|at| format!("click {at}\nprint advice\nprint compare\nkey Enter\n"));
    let text = play(seed, "", &String::from_iter(script));
    let mut faults = Vec::new();
    for click in text.split("advice: none\n").skip(1) {
        let real = click.lines().find_map(|line| line.strip_prefix("real ")).unwrap();
        let [select, color] = [0, 1].map(|n| real.split(' ').nth(n).unwrap());
        let [select, color] =
            [select, color].map(|name| if name == "0" { "nothing" } else { name });
        let verdict = match style.way {
            Way::Depth => "pixel (".into(),
            // Its nearest record may be the sky, or what only cuts a corner of its region.
            Way::RawSelect if style.has_sky || style.side > 1 || style.size[0] < 100 => {
                "The nearest is".into()
            }
            _ if select == color => format!("The nearest is {select} by either method."),
            _ => format!("The nearest is {select} by selection, but {color} by colour."),
        };
        faults
            .extend((!click.starts_with(&verdict)).then(|| format!("{seed} {style:?}:\n{click}")));
    }
    if text.matches("advice: none").count() != 6 {
        faults = vec![format!("{seed} {style:?}:\n{}", advice(&text).join("\n"))];
    }
    faults
}

fn one_slip(seed: u64, (slip, says, _): Slip) -> Option<String> {
    let style = Style::new(seed);
    let text = play(seed, slip, &format!("click {}\nprint advice", pixel(&style, [2.5, 2.5])));
    let is_its_own =
        !advice(&text).is_empty() && advice(&text).iter().all(|line| line.contains(says));
    (!is_its_own).then(|| format!("{slip}, {seed} {style:?}:\n{text}"))
}

fn advice(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("advice: ") && *line != "advice: none").collect()
}
