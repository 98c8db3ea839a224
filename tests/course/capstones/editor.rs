//! Selecting in the editor.

use super::camera::{At, Camera, Point};
use super::{EDITOR, METHODS};
use cgmath::vec3;

pub const CRATE: Point = vec3(0.0, 1.0, 0.0);
pub const BALL: Point = vec3(-3.5, 0.8, 2.0);
pub const CONE: Point = vec3(3.5, 1.1, -2.0);
const TOWER: Point = vec3(-2.0, 1.5, -3.5);

pub fn camera() -> Camera {
    Camera::framing(CRATE, 4.5)
}

#[test]
fn a_click_selects_shift_adds_and_the_background_clears() {
    let [ball, cone] = [BALL, CONE].map(|point| camera().pixel(point));
    for method in METHODS {
        let script = format!(
            "{method}click {ball}\nclick {cone}\nshift on\nclick {ball}\nclick 5 5\n\
             shift off\nclick 5 5"
        );
        let expected = ["ball", "cone", "cone, ball", "cone, ball", "nothing"];
        assert_eq!(EDITOR.play(&script), expected.map(|names| format!("selected {names}")));
    }
}

#[test]
fn a_click_beside_an_outline_takes_what_is_visible_at_that_pixel() {
    // These columns go down from the violet tower on to the grey crate.
    let frame = EDITOR.picture("");
    let pixels = Vec::from_iter(
        [455, 480, 505].into_iter().flat_map(|x| (183..205).map(move |y| At([x, y]))),
    );
    let shown = Vec::from_iter(pixels.iter().map(|at| match at.color_in(&frame) {
        [red, green, _] if red > green => "selected tower",
        _ => "selected crate",
    }));
    assert_eq!(shown.chunk_by(|a, b| a == b).count(), 6);
    let clicks = String::from_iter(pixels.iter().map(|at| format!("click {at}\nclick 5 5\n")));
    for method in METHODS {
        let printed = EDITOR.play(&format!("{method}{clicks}"));
        assert_eq!(Vec::from_iter(printed.iter().step_by(2)), shown, "{method}");
    }
}

#[test]
fn a_second_click_that_slips_off_the_object_takes_nothing() {
    // The middle of the plank's near left edge, which stands upright.
    let At([x, y]) = camera().pixel(vec3(1.8, 0.2, 3.0));
    for method in METHODS {
        let printed = EDITOR.play(&format!("{method}click {} {y}\nclick {} {y}", x + 2, x - 2));
        assert_eq!(printed, ["selected plank", "selected nothing"]);
    }
}

#[test]
fn clicking_again_reaches_each_object_behind_and_then_the_first_again() {
    // From low down, the tower stands behind the crate. The y handle comes up under this spot.
    let (camera, turn) = camera().moved(-30.0, 5.0, 0);
    let spot = camera.pixel(CRATE + vec3(0.0, 0.42, 0.0));
    assert!(camera.miss(TOWER, spot) < 25.0);
    let slipped = format!("{} {}", spot.0[0] + 2, spot.0[1] - 1);
    for method in METHODS {
        let again = format!("click {spot}\npress {spot}\nrelease {slipped}\nclick {slipped}\n");
        let expected = ["crate", "pearl", "tower", "crate", "pearl", "tower"];
        let printed = EDITOR.play(&format!("{method}{turn}{again}{again}"));
        assert_eq!(printed, expected.map(|name| format!("selected {name}")));
    }
}

#[test]
fn leaving_the_spot_or_zooming_starts_from_the_front_again() {
    let spot = camera().pixel(CRATE);
    for method in METHODS {
        let script =
            format!("{method}click {spot}\nmove 5 5\nclick {spot}\nscroll 1\nclick {spot}");
        assert_eq!(EDITOR.play(&script), ["selected crate"; 3]);
    }
}

#[test]
fn a_box_takes_the_hidden_pearl_by_selection_but_not_by_color() {
    let (from, to) = (camera().pixel(BALL + vec3(-1.5, -0.5, 0.0)), camera().pixel(CRATE));
    let cone = camera().pixel(CONE);
    for (method, expected) in METHODS.into_iter().zip([&["pearl"][..], &[]]) {
        let printed = EDITOR.play(&format!("{method}click {cone}\nshift on\ndrag {from} {to}"));
        let mut names: Vec<_> = printed[1]["selected ".len()..].split(", ").collect();
        names.sort_unstable();
        assert_eq!(names, [&["ball", "cone", "crate"], expected].concat());
    }
}

#[test]
fn hover_lightens_what_a_click_would_take_and_nothing_else() {
    let [ball, cone, pearl, corner] =
        [BALL, CONE, CRATE + vec3(0.0, -0.35, 0.0), vec3(-0.7, 0.4, 1.0)]
            .map(|p| camera().pixel(p));
    for method in METHODS {
        for (before, lit, same) in
            [(String::new(), ball, cone), (format!("click {pearl}\n"), pearl, corner)]
        {
            let away = EDITOR.picture(&format!("{method}{before}move 5 5"));
            let over = EDITOR.picture(&format!("{method}{before}move {lit}"));
            assert!(lit.color_in(&over)[0] > lit.color_in(&away)[0] + 25, "{method}{before}");
            assert_eq!(same.color_in(&over), same.color_in(&away), "{method}{before}");
        }
    }
}
