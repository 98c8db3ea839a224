//! Scale factors, resizes, and windows with almost no pixels.

use crate::common::play::{names, play};
use crate::common::ray_caster::RayCaster;
use crate::common::x11::Xvfb;
use crate::x_client::XClient;
use crate::{click, open, open_on, picks_to_the_pixel, state_at, switch};
use serde_json::json;

#[test]
fn clicks_land_on_their_pixel_at_scale_factors_one_to_two() {
    for (factor, size) in [("1", [320, 180]), ("1.5", [480, 270]), ("2", [640, 360])] {
        let (window, state) = open(&[("WINIT_X11_SCALE_FACTOR", factor)], &[]);
        assert_eq!(state["size"], json!(size));
        picks_to_the_pixel(&window, &state);
    }
}

#[test]
fn the_scale_factor_may_change_while_running_and_ends_a_drag() {
    let server = Xvfb::start("800x600x24");
    let settings = XClient::connect(&server);
    settings.set_dpi(96);
    let (window, _) = open_on(server, &[("WINIT_X11_SCALE_FACTOR", "")], &[]);
    for (dpi, size) in [(192, [640, 360]), (144, [480, 270])] {
        window.xdotool("mousemove 20 20 mousedown 1 mousemove 200 150");
        switch(&window);
        settings.set_dpi(dpi);
        let state = state_at(&window, size);
        window.xdotool("mouseup 1");
        picks_to_the_pixel(&window, &state);
    }
}

#[test]
fn a_click_straight_after_a_resize_is_in_the_new_frame() {
    let (window, _) = open(&[], &[]);
    for [width, height] in [[700, 400], [200, 300], [780, 580], [400, 120]] {
        let resized = &play(&["--size", &format!("{width}x{height}")], "state")[0];
        let [x, y] = RayCaster::new(resized).pixel([7.0, 0.8, 16.0]);
        let (id, right, bottom) = (&window.id, width - 1, height - 1);
        window.xdotool(&format!(
            "windowsize {id} {width} {height} mousemove {right} {bottom} click --delay 0 1 \
             mousemove {x} {y} click --delay 0 1"
        ));
        assert_eq!(names(&window.pick().0), [[1]], "{width}x{height}");
        let (pick, state) = window.pick();
        assert_eq!((&names(&pick)[0], &state["size"]), (&vec![2, 2], &resized["size"]));
        // The colour method meets both a larger frame and a smaller one, and so does selection.
        if width == 200 {
            switch(&window);
        }
    }
}

#[test]
fn a_window_of_one_pixel_keeps_both_methods_and_can_grow() {
    let (window, state) = open(&[], &["--size", "1x1", "--method", "color"]);
    assert_eq!((&state["size"], &state["method"]), (&json!([1, 1]), &json!("color")));
    assert_eq!(click(&window, [0, 0]), [2, 3]);
    assert_eq!(switch(&window)["method"], "select");
    window.xdotool(&format!("key r windowsize {} 400 240", window.id));
    picks_to_the_pixel(&window, &state_at(&window, [400, 240]));
}

#[test]
fn a_window_picks_again_after_being_minimised() {
    let (window, state) = open(&[], &[]);
    // To minimise a window, a window manager unmaps it. The click's mark is still fading then.
    assert_eq!(click(&window, [160, 170]), [1]);
    let id = &window.id;
    window.xdotool(&format!("windowunmap --sync {id} sleep 0.2 windowmap --sync {id}"));
    window.xdotool(&format!("windowfocus --sync {id}"));
    picks_to_the_pixel(&window, &state);
}
