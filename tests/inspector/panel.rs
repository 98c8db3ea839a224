//! What the panel shows of a lesson's pick.

use crate::run::{advice, play};
use crate::sketch::*;
use glpick::{Gl, Method, Names, Pixel, gl};
use image::{Rgb, RgbImage};

/// The panel takes 504 of its columns.
const WINDOW: [u32; 2] = [1000, 600];
const BESIDE_PANEL: u32 = 496;
const BUTTON: Rgb<u8> = Rgb([0, 0, 255]);
const RING: Rgb<u8> = Rgb([255, 255, 255]);

pub const SKETCHES: [Sketch; 11] = [
    Sketch { click: |_, _| {}, ..sketch("no pick") },
    Sketch {
        click: |gl, at| {
            select(gl, at, |_| {});
            select(gl, at, named_cards);
        },
        ..sketch("two picks")
    },
    Sketch { click: color_pass, ..sketch("raw IDs") },
    Sketch {
        click: |gl, at| select(gl, Pixel { y: at.y - 1, ..at }, named_cards),
        ..sketch("off")
    },
    Sketch {
        click: |gl, at| by_library(gl, Method::Color, at, |names| cards_under(gl, names)),
        ..sketch("library's IDs")
    },
    Sketch {
        draw: |gl| {
            clear(gl);
            cards_under(gl, &mut Names::for_frame(gl));
        },
        click: |gl, at| by_library(gl, Method::Select, at, |names| cards_under(gl, names)),
        ..sketch("named frame")
    },
    Sketch {
        click: |gl, at| {
            by_library(gl, Method::Select, at, |names| {
                gl.Disable(gl::DEPTH_TEST);
                cards_under(gl, names);
            })
        },
        ..sketch("last on top")
    },
    Sketch {
        click: |gl, at| {
            by_library(gl, Method::Select, at, |names| {
                gl.Enable(gl::SCISSOR_TEST);
                gl.Scissor(0, 0, 100, 150);
                cards_under(gl, names);
            })
        },
        ..sketch("cut off")
    },
    Sketch {
        camera: in_pixels,
        draw: |gl| button_frame(gl, 40.0),
        click: |gl, at| pick_button(gl, at, 40.0),
        ..sketch("left button")
    },
    Sketch {
        camera: in_pixels,
        draw: |gl| button_frame(gl, near_right_edge(gl)),
        click: |gl, at| pick_button(gl, at, near_right_edge(gl)),
        ..sketch("right button")
    },
    Sketch {
        set_up: list_of_two_kinds,
        draw: |gl| {
            clear(gl);
            gl.CallList(1);
        },
        click: |gl, at| {
            select(gl, at, |gl| {
                gl.LoadName(2);
                gl.CallList(1);
            })
        },
        ..sketch("list")
    },
];

fn in_pixels(gl: &Gl) {
    let [_, _, width, height] = gl.viewport().map(f64::from);
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(0.0, width, height, 0.0, -1.0, 1.0);
    gl.MatrixMode(gl::MODELVIEW);
}

fn near_right_edge(gl: &Gl) -> f32 {
    gl.viewport()[2] as f32 - 160.0
}

fn button(gl: &Gl, left: f32) {
    gl.Rectf(left, 100.0, left + 120.0, 160.0);
}

fn button_frame(gl: &Gl, left: f32) {
    clear(gl);
    gl.Color3ubv(&BUTTON.0);
    button(gl, left);
}

fn pick_button(gl: &Gl, at: Pixel, left: f32) {
    by_library(gl, Method::Select, at, |names| names.with(1, |_| button(gl, left)));
}

/// A fan on the left, and a strip where card 2 is. Mesa 22.3 would lose the strip's hits.
fn list_of_two_kinds(gl: &Gl) {
    gl.NewList(1, gl::COMPILE);
    for (mode, left) in [(gl::TRIANGLE_FAN, -3.0), (gl::TRIANGLE_STRIP, 1.0)] {
        gl.Begin(mode);
        for [x, y] in [[0.0, 1.0], [2.0, 1.0], [0.0, 3.0], [2.0, 3.0]] {
            gl.Vertex2f(left + x, y);
        }
        gl.End();
    }
    gl.EndList();
}

/// Each check panics if it fails.
pub fn faults() -> Vec<String> {
    a_raw_id_gets_no_label();
    the_librarys_id_is_the_same_in_both_views();
    selection_and_its_colour_pass_are_one_pick();
    a_record_that_is_not_visible_is_said_to_be_a_miss();
    a_list_of_two_kinds_is_hit();
    hold_picks_in_the_frame_and_keeps_the_click_from_the_lesson();
    the_ring_stays_on_a_button_that_is_laid_out_in_pixels();
    every_view_says_that_advice_has_a_finding();
    the_panel_opens_on_what_the_method_gave();
    each_of_several_picks_says_what_it_found();
    a_click_that_makes_no_pick_is_told_from_no_click();
    Vec::new()
}

/// The lines that a view prints after a click on card 2.
fn view(sketch: &str, view: &str) -> Vec<String> {
    let text = play(&[("SKETCH", sketch)], SIZE, &format!("{ON_CARD}\nprint {view}"));
    text.lines().skip(1).map(String::from).collect()
}

struct Screenshot {
    picture: RgbImage,
    text: String,
}

fn screenshot(sketch: &str, script: &str) -> Screenshot {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("shot.png");
    let text = folder.path().join("shot.txt");
    let variables = [("SKETCH", sketch), ("GLPICK_SCREENSHOT_TEXT", text.to_str().unwrap())];
    play(&variables, WINDOW, &format!("{script}\nscreenshot \"{}\"", picture.display()));
    Screenshot {
        picture: image::open(picture).unwrap().into_rgb8(),
        text: std::fs::read_to_string(text).unwrap(),
    }
}

fn a_raw_id_gets_no_label() {
    assert_eq!(view("raw IDs", "ids")[3..], ["= ID 120", "120"]);
    for name in ["calls", "buffer", "volume", "compare"] {
        let text = view("raw IDs", name).join("\n");
        assert!(text.contains("120") && !text.contains("card"), "{text}");
    }
}

fn the_librarys_id_is_the_same_in_both_views() {
    let ids = view("library's IDs", "ids");
    let calls = view("library's IDs", "calls");
    let card = calls.iter().position(|line| line.starts_with("… card 2")).unwrap();
    assert_eq!(ids[4], "card 2");
    assert!(calls[card - 1].ends_with(ids[3].trim_start_matches('=')), "{ids:?} {calls:#?}");
}

/// With no depth test, card 3 is painted over card 2, though it is further.
fn selection_and_its_colour_pass_are_one_pick() {
    let buffer = view("last on top", "buffer");
    assert!(buffer[0].starts_with("glRenderMode returned 2"), "{buffer:#?}");
    assert!(buffer[8].ends_with("card 3  ◀ wins: visible"), "{buffer:#?}");
    let calls = view("last on top", "calls");
    assert!(!calls.iter().any(|line| line.starts_with("glReadPixels")), "{calls:#?}");
    assert!(calls.last().unwrap().ends_with("It puts card 3 first."), "{calls:#?}");
    assert!(view("last on top", "compare")[0].starts_with("The nearest is card 3 by either"));
    let text = screenshot("last on top", "click 650 180\nkey I").text;
    assert!(text.contains("glRenderMode returned 2") && !text.contains("several picks"), "{text}");
}

fn a_record_that_is_not_visible_is_said_to_be_a_miss() {
    let buffer = view("cut off", "buffer");
    assert!(buffer.last().unwrap().ends_with("so it is a miss."), "{buffer:#?}");
    assert!(!buffer.concat().contains("wins"), "{buffer:#?}");
}

fn a_list_of_two_kinds_is_hit() {
    assert_eq!(advice(&view("list", "advice").join("\n")), [""; 0]);
    assert_eq!(view("list", "compare")[2], "card 2: found by both");
}

fn hold_picks_in_the_frame_and_keeps_the_click_from_the_lesson() {
    let held = "inspect buffer\nhold on\nclick 70 45\nmove 5 5\nprint volume";
    let text = play(&[("SKETCH", "named frame")], SIZE, held);
    assert!(!text.contains("clicked") && text.ends_with("touches card 1\n"), "{text}");
    // A frame with no names tells nothing, but an earlier click does.
    let text = play(&[("SKETCH", "nothing wrong")], SIZE, &format!("{ON_CARD}\n{held}"));
    assert!(text.matches("clicked").count() == 1 && text.ends_with("touches card 1\n"), "{text}");
}

fn the_ring_stays_on_a_button_that_is_laid_out_in_pixels() {
    for (sketch, click) in [("left button", "click 100 130"), ("right button", "click 900 130")] {
        let picture = screenshot(sketch, &format!("{click}\nkey I")).picture;
        let [button_x, button_y] = middle_of(&picture, BUTTON);
        let [ring_x, ring_y] = middle_of(&picture, RING);
        let distance = (ring_x - button_x).hypot(ring_y - button_y);
        assert!(distance < 3.0, "{sketch}: the ring is {distance} pixels from the middle");
    }
}

/// The middle of the scene's pixels of one colour.
fn middle_of(picture: &RgbImage, color: Rgb<u8>) -> [f64; 2] {
    let mut sum = [0.0, 0.0];
    let mut count = 0.0;
    for (x, y, pixel) in picture.enumerate_pixels() {
        if x < BESIDE_PANEL && *pixel == color {
            sum = [sum[0] + f64::from(x), sum[1] + f64::from(y)];
            count += 1.0;
        }
    }
    sum.map(|total| total / count)
}

fn every_view_says_that_advice_has_a_finding() {
    for name in ["buffer", "calls", "volume", "ids", "compare"] {
        let text = screenshot("off", &format!("click 650 180\ninspect {name}")).text;
        assert!(text.contains("Advice has 1 finding."), "{name}: {text}");
    }
    assert!(!screenshot("nothing wrong", "click 650 180\nkey I").text.contains("Advice has"));
}

fn the_panel_opens_on_what_the_method_gave() {
    for script in ["click 650 180\nkey I", "key I\nclick 650 180"] {
        let text = screenshot("raw IDs", script).text;
        assert!(text.contains("= ID 120") && !text.contains("glRenderMode"), "{text}");
    }
    let chosen = screenshot("raw IDs", "inspect buffer\nclick 650 180").text;
    assert!(chosen.contains("glRenderMode returned 2"), "{chosen}");
}

fn each_of_several_picks_says_what_it_found() {
    let text = screenshot("two picks", "click 650 180\nkey I").text;
    assert!(text.contains("0: nothing") && text.contains("1: card 2"), "{text}");
}

fn a_click_that_makes_no_pick_is_told_from_no_click() {
    assert!(view("no pick", "buffer")[0].starts_with("The last click made no pick"));
    assert!(
        play(&[("SKETCH", "no pick")], SIZE, "print buffer").starts_with("There is no pick yet")
    );
}
