//! Chapter 19's game, played with the mouse by both methods.

use super::{Shown, step};
use cgmath::{Vector3, vec3};

const STEP: &str = "19_game";
/// The script lines that choose selection, and colour IDs.
const METHODS: [&str; 2] = ["", "key M\n"];
const BACKGROUND: [u8; 3] = [26, 31, 46];
const UNDO: &str = "click 410 448\n";
const RESTART: &str = "click 550 448\n";

/// The game's camera as a pinhole, with no matrix and no GL. The angles are degrees.
#[derive(Clone, Copy)]
struct Camera {
    yaw: f64,
    pitch: f64,
}

const FRONT: Camera = Camera { yaw: 0.0, pitch: 30.0 };

impl Camera {
    fn pixel(self, point: Vector3<f64>) -> [i32; 2] {
        const FOCAL_LENGTH: f64 = 900.0;
        let (yaw, pitch) = (self.yaw.to_radians(), self.pitch.to_radians());
        let right = point.x * yaw.cos() + point.z * yaw.sin();
        let toward = point.z * yaw.cos() - point.x * yaw.sin();
        let up = point.y * pitch.cos() - toward * pitch.sin() - 0.5;
        let ahead = 14.0 - point.y * pitch.sin() - toward * pitch.cos();
        let scale = FOCAL_LENGTH / ahead;
        [(480.0 + right * scale) as i32, (270.0 - up * scale) as i32]
    }

    /// The pixel of a point beside a peg, on the camera's side of it.
    fn beside(self, peg: usize, distance: f64, height: f64) -> [i32; 2] {
        let yaw = self.yaw.to_radians();
        let foot = vec3(3.8 * (peg as f64 - 1.0), 0.0, 0.0);
        self.pixel(foot + vec3(-distance * yaw.sin(), height, distance * yaw.cos()))
    }

    /// A pixel on the top of a stack of this many discs.
    fn top(self, peg: usize, discs: usize) -> [i32; 2] {
        self.beside(peg, 0.4, 0.2 + 0.4 * discs as f64)
    }

    /// A pixel on the rim of a peg's base, which no disc covers.
    fn base(self, peg: usize) -> [i32; 2] {
        self.beside(peg, 1.6, 0.2)
    }

    fn script(self) -> String {
        format!("look {} {}\n", self.yaw - FRONT.yaw, self.pitch - FRONT.pitch)
    }
}

fn line(command: &str, [x, y]: [i32; 2]) -> String {
    format!("{command} {x} {y}\n")
}

fn drag(from: [i32; 2], to: [i32; 2]) -> String {
    line("press", from) + &line("move", to) + &line("release", to) + "wait 1\n"
}

struct Move {
    from: usize,
    to: usize,
}

/// The shortest solution, by the usual recursion.
fn solve(discs: usize, from: usize, to: usize, moves: &mut Vec<Move>) {
    if discs > 0 {
        let spare = 3 - from - to;
        solve(discs - 1, from, spare, moves);
        moves.push(Move { from, to });
        solve(discs - 1, spare, to, moves);
    }
}

/// Only the smallest disc is red.
fn is_red(shown: &Shown, pixel: [i32; 2]) -> bool {
    let [red, green, _] = shown.at(pixel).map(u32::from);
    red > 2 * green
}

#[test]
fn the_shortest_solution_wins_by_either_method_and_from_behind() {
    let mut moves = Vec::new();
    solve(4, 0, 2, &mut moves);
    for method in METHODS {
        for camera in [FRONT, Camera { yaw: 150.0, pitch: 55.0 }] {
            let mut script = method.to_string() + &camera.script();
            let mut heights = [4, 0, 0];
            for &Move { from, to } in &moves {
                script += &drag(camera.top(from, heights[from]), camera.base(to));
                heights[from] -= 1;
                heights[to] += 1;
            }
            let lines = step(STEP, &script).lines;
            assert_eq!(lines.len(), 16, "{lines:?}");
            assert_eq!(lines[7], "Disc 3 goes to the third peg.");
            assert_eq!(lines[15], "Solved in 15 moves!");
        }
    }
}

#[test]
fn a_move_against_the_rules_changes_nothing() {
    let first_move = drag(FRONT.top(0, 4), FRONT.base(1));
    let look_away = "move 5 5\n";
    let before = step(STEP, &(first_move.clone() + look_away));
    let lowest_disc = FRONT.beside(0, 1.35, 0.4);
    for (wrong, answer) in [
        (drag(FRONT.top(0, 3), FRONT.top(1, 1)), Some("A disc cannot lie on a smaller one.")),
        (drag(lowest_disc, FRONT.base(2)), Some("Take a disc from the top.")),
        (drag(FRONT.top(0, 3), [480, 100]), None),
        (drag(FRONT.top(0, 3), [-50, 900]), None),
        (drag(FRONT.top(0, 3), [410, 448]), None),
    ] {
        let after = step(STEP, &(first_move.clone() + &wrong + look_away));
        assert_eq!(after.lines.get(1).map(String::as_str), answer, "{wrong}");
        assert!(after.picture == before.picture, "{wrong}");
    }
}

#[test]
fn only_what_is_under_the_pointer_is_highlighted() {
    let things = [FRONT.top(0, 4), FRONT.beside(0, 1.35, 0.4), [365, 435], [595, 435]];
    let plain = step(STEP, "");
    for method in METHODS {
        for pointer in things {
            let shown = step(STEP, &(method.to_string() + &line("move", pointer)));
            for thing in things {
                let is_paler = shown.at(thing)[1] > plain.at(thing)[1] + 20;
                assert_eq!(is_paler, thing == pointer, "{thing:?} with the pointer at {pointer:?}");
            }
        }
    }
}

#[test]
fn a_held_disc_follows_the_pointer_with_no_rectangle_and_highlights_its_target() {
    let plain = step(STEP, "");
    // This is beside the thin peg, and above its base.
    let pointer = FRONT.pixel(vec3(4.4, 2.0, 0.0));
    let script = line("press", FRONT.top(0, 4)) + &line("move", pointer) + "wait 1\n";
    let shown = step(STEP, &script);
    assert!(is_red(&shown, pointer) && !is_red(&shown, FRONT.top(0, 4)));
    assert!(shown.is([600, 200], BACKGROUND), "a rectangle would cover this pixel");
    let is_paler = |peg| shown.at(FRONT.base(peg))[1] > plain.at(FRONT.base(peg))[1] + 20;
    assert_eq!([0, 1, 2].map(is_paler), [false, false, true]);
}

#[test]
fn a_dropped_disc_glides_to_its_peg() {
    let pointer = FRONT.base(2);
    let carry = line("press", FRONT.top(0, 4)) + &line("move", pointer) + "wait 1\n";
    let dropped = carry + &line("release", pointer);
    let resting = FRONT.top(2, 1);
    let at_first = step(STEP, &dropped);
    assert!(is_red(&at_first, pointer));
    let on_the_way = step(STEP, &(dropped.clone() + "wait 0.03"));
    let at_last = step(STEP, &(dropped + "wait 1"));
    assert!(is_red(&at_last, resting) && !is_red(&at_last, pointer));
    assert!(on_the_way.picture != at_first.picture && on_the_way.picture != at_last.picture);
}

#[test]
fn undo_takes_back_one_move_and_restart_all() {
    let one_move = drag(FRONT.top(0, 4), FRONT.base(1));
    let two_moves = one_move.clone() + &drag(FRONT.top(0, 3), FRONT.base(2));
    for method in METHODS {
        let picture =
            |script: &str| step(STEP, &format!("{method}{script}move 5 5\nwait 1")).picture;
        let (at_start, after_one) = (picture(""), picture(&one_move));
        assert!(at_start != after_one);
        assert!(picture(&(two_moves.clone() + UNDO)) == after_one);
        assert!(picture(&(two_moves.clone() + &UNDO.repeat(3))) == at_start);
        assert!(picture(&(two_moves.clone() + RESTART + UNDO)) == at_start);
    }
}

#[test]
fn a_button_wins_over_the_disc_behind_it() {
    let camera = Camera { yaw: 72.0, pitch: 45.0 };
    let [x, y] = camera.top(0, 4);
    assert!((360..465).contains(&x) && (432..465).contains(&y), "({x}, {y}) is not on Undo");
    for method in METHODS {
        let script = method.to_string() + &camera.script() + &drag([x, y], camera.base(2));
        assert_eq!(step(STEP, &script).lines, [""; 0]);
    }
}

#[test]
fn advice_has_nothing_to_say_at_any_point_of_a_game() {
    let orbited = Camera { yaw: 40.0, pitch: 50.0 };
    let gestures = [
        line("press", FRONT.top(0, 4)),
        line("move", FRONT.top(2, 4)) + "wait 0.02\n",
        line("release", FRONT.top(2, 4)),
        // The disc is still in flight.
        "wait 0.02\n".to_string() + &line("click", FRONT.top(2, 4)),
        "wait 1\n".to_string() + UNDO,
        "wait 1\nclick 480 100\n".to_string(),
        orbited.script() + &drag(orbited.top(0, 4), orbited.base(1)),
        RESTART.to_string(),
    ];
    for method in METHODS {
        for panel in ["", "key I\nlive on\n"] {
            let script = format!("{method}{panel}{}print advice", gestures.join("print advice\n"));
            let mut lines = step(STEP, &script).lines;
            lines.retain(|line| line.starts_with("advice: "));
            assert_eq!(lines, vec!["advice: none"; gestures.len()], "{method}{panel}");
        }
    }
}
