//! Real windows on X11 and on Wayland, in the situations that students' desktops bring.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod drivers;
mod drops;
mod file_manager;
mod gestures;
mod inspector;
mod sizes;
mod wayland;
mod window;
mod x_client;

use common::play::names;
use common::ray_caster::RayCaster;
use common::x11::{Window, Xvfb};
use serde_json::{Value, json};

/// A window of 320×180 logical pixels, and its first state.
fn open(variables: &[(&str, &str)], flags: &[&str]) -> (Window, Value) {
    open_on(Xvfb::start("800x600x24"), variables, flags)
}

fn open_on(server: Xvfb, variables: &[(&str, &str)], flags: &[&str]) -> (Window, Value) {
    let mut glpick = common::glpick();
    glpick.envs(variables.iter().copied()).args(["--json", "--pick-size", "1"]).args(flags);
    if !flags.contains(&"--size") {
        glpick.args(["--size", "320x180"]);
    }
    let window = Window::open(server, &mut glpick);
    let state = window.event("state");
    (window, state)
}

/// Switches to the other method, which makes the window print its state.
fn switch(window: &Window) -> Value {
    window.xdotool("key m");
    window.event("state")
}

/// The state, once the window has taken this size.
fn state_at(window: &Window, size: [u32; 2]) -> Value {
    let found = (0..100).map(|_| switch(window)).find(|state| state["size"] == json!(size));
    found.unwrap_or_else(|| panic!("the window is not {size:?}: {}", switch(window)["size"]))
}

/// The names of the nearest hit of a real click.
fn click(window: &Window, at: [i32; 2]) -> Vec<u32> {
    window.click(at);
    names(&window.pick().0).into_iter().next().unwrap_or_default()
}

/// Clicks on both sides of an edge and in the frame's last pixel, by each method. `state` must
/// be the window's present one.
#[track_caller]
fn picks_to_the_pixel(window: &Window, state: &Value) {
    let caster = RayCaster::new(state);
    let [width, height] = common::play::numbers(&state["size"]).map(|side| side as i32);
    // The ground's far edge lies level in the frame, between two pillars.
    let [x, y] = caster.pixel([12.0, 0.0, 20.0]);
    for _ in 0..2 {
        assert_eq!(click(window, [x, y - 1]), [0; 0], "above the ground");
        assert_eq!(click(window, [x, y + 1]), [1], "on the ground");
        assert_eq!(click(window, [width - 1, height - 1]), [1], "in the corner");
        assert_eq!(click(window, caster.pixel([13.0, 0.8, 16.0])), [2, 4]);
        window.xdotool("key r");
        switch(window);
    }
}
