//! A real window, with real clicks.

use crate::common;
use crate::common::play::{names, numbers};
use crate::common::ray_caster::RayCaster;
use crate::common::x11::{Window, Xvfb};
use serde_json::{Value, json};
use std::time::Duration;

fn open(flags: &[&str]) -> (Window, Value) {
    let mut glpick = common::glpick();
    let window = Window::open(
        Xvfb::start("800x600x24"),
        glpick.args(["--json", "--size", "640x360"]).args(flags),
    );
    let state = window.event("state");
    (window, state)
}

#[test]
fn clicks_and_a_drag_do_each_of_the_four_things_by_each_method() {
    let (mut window, start) = open(&[]);
    let caster = RayCaster::new(&start);
    for method in ["select", "color"] {
        window.click(caster.pixel_of(&[1]));
        let (pick, state) = window.pick();
        assert_eq!((&pick["method"], &state["texture"]), (&json!(method), &json!(1)));

        window.click(caster.pixel_of(&[2, 5]));
        assert_ne!(window.pick().1["pillars"][5], start["pillars"][5]);

        // This is on the hint, which takes no click.
        window.click([320, 20]);
        assert_eq!(window.pick().1["fog"], false);

        window.drag(caster.pixel([7.0, 2.0, 16.0]), caster.pixel([13.0, 1.0, 16.0]));
        let mut dragged = names(&window.pick().0);
        dragged.sort();
        assert_eq!(dragged, [[2, 2], [2, 3], [2, 4]]);

        window.click(caster.pixel_of(&[3, 1]));
        assert_eq!(window.pick().1["attached"], 1);

        window.xdotool("key r m");
        assert_ne!(window.event("state")["method"], method);
    }
    window.xdotool("key Escape");
    assert!(window.end().success());
}

#[test]
fn a_small_move_is_a_click_and_no_quick_click_is_lost() {
    let (window, start) = open(&[]);
    // The ground is behind this point, so a drag would change its texture too.
    let [x, y] = RayCaster::new(&start).pixel([10.0, 0.2, 15.5]);
    window.drag([x, y], [x + 2, y - 1]);
    let (pick, _) = window.pick();
    assert_eq!((names(&pick).len(), &pick["actions"]), (2, &json!(["replaced pillar 3"])));

    window.xdotool("mousemove 320 300 click --repeat 21 --delay 1 1");
    for click in 1..=21 {
        assert_eq!(window.pick().1["texture"], click % 4);
    }
}

#[test]
fn keys_walk_and_the_right_button_looks() {
    let (window, _) = open(&[]);
    window.xdotool("keydown w sleep 0.3 keyup w");
    window.xdotool("mousemove 300 200 mousedown 3 mousemove 400 220 mouseup 3 key m");
    let viewer = &window.event("state")["viewers"][0];
    assert!(numbers::<3>(&viewer["eye"])[2] > 1.0, "{viewer}");
    assert_eq!([&viewer["yaw"], &viewer["pitch"]], [-15.0, -3.0]);
}

#[test]
fn a_captured_mouse_picks_in_the_middle() {
    let (window, _) = open(&[]);
    window.xdotool("mousemove 20 20 key c m");
    window.event("state");
    window.xdotool("click 1");
    assert_eq!(names(&window.pick().0), [[2, 3]]);
}

#[test]
fn capturing_brings_a_pointer_from_outside_to_the_middle_and_turns_no_camera() {
    let (window, start) = open(&[]);
    window.xdotool("mousemove 750 550 key c m");
    window.event("state");
    window.xdotool("click 1");
    let (pick, state) = window.pick();
    assert_eq!((names(&pick), &state["view"]), (vec![vec![2, 3]], &start["view"]));
    assert!(window.xdotool("getmouselocation").starts_with("x:320 y:180 "));
}

#[test]
fn the_window_comes_to_rest_and_then_uses_no_cpu() {
    let (window, _) = open(&[]);
    window.click([320, 300]);
    window.pick();
    // How often the main thread has run: a count of wake-ups, not a time.
    let wakeups = || {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", window.program.0.id())).unwrap();
        status.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>()
    };
    let is_asleep = || {
        let before = wakeups();
        std::thread::sleep(Duration::from_millis(1200));
        !before.is_empty() && wakeups() == before
    };
    assert!((0..20).any(|_| is_asleep()), "the window keeps waking up");
}
