//! The window on Weston. Weston itself shows on Xvfb, so that xdotool's clicks reach it.

use crate::common::x11::{KillOnDrop, Window, Xvfb};
use crate::common::{self, ray_caster::RayCaster};
use crate::{file_manager, gestures::drag, picks_to_the_pixel, state_at, switch};
use serde_json::Value;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// A compositor of 400×240 logical pixels.
struct Weston {
    _process: KillOnDrop,
    /// It has the compositor's socket.
    folder: TempDir,
}

impl Weston {
    fn start(flags: &[&str], display: &str) -> Weston {
        let folder = tempfile::tempdir().unwrap();
        std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o700)).unwrap();
        let mut weston = Command::new("weston");
        // Not `--use-pixman`: that renderer can crash when a window's border changes scale.
        weston.args(["--no-config", "--socket=test", "--idle-time=0"]);
        weston.args(["--width=400", "--height=240"]).args(flags).stderr(Stdio::null());
        common::on_system_mesa(&mut weston)
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("DISPLAY", display);
        let mut process =
            KillOnDrop(weston.spawn().expect("weston is missing: ./dev test installs it"));
        while !folder.path().join("test").exists() {
            assert_eq!(process.0.try_wait().unwrap(), None, "weston did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        Weston { folder, _process: process }
    }

    /// Starts the program, with no X11 to fall back on, and waits until it has the keyboard.
    fn open(&self, server: Xvfb, flags: &[&str]) -> Window {
        let mut glpick = common::glpick();
        // Another Mesa may be built without Wayland.
        common::on_system_mesa(&mut glpick);
        glpick.env("XDG_RUNTIME_DIR", self.folder.path()).env("WAYLAND_DISPLAY", "test");
        glpick.args(["--json", "--pick-size", "1", "--size", "301x151"]).args(flags);
        let window =
            Window::inside("--class weston", server, glpick.env("WAYLAND_DEBUG", "client"));
        // A busy Weston may take a key before the window's first frame, and give it to nobody.
        let is_entered = |line: String| line.contains("wl_keyboard") && line.contains(".enter(");
        assert!(window.stderr().any(is_entered), "the window never got the keyboard");
        window
    }
}

/// The kiosk shell stretches the window over the whole compositor.
fn kiosk(scale: u32) -> (Weston, Window, Value) {
    let server = Xvfb::start("1000x600x24");
    let flags = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", &format!("--scale={scale}")];
    let weston = Weston::start(&flags, &server.display);
    let window = weston.open(server, &[]);
    window.event("state");
    let state = state_at(&window, [400 * scale, 240 * scale]);
    (weston, window, state)
}

fn picks_at(scale: u32) {
    let (_weston, mut window, state) = kiosk(scale);
    picks_to_the_pixel(&window, &state);

    let caster = RayCaster::new(&state);
    let [from, to] = [[7.0, 1.5, 16.0], [13.0, 1.0, 16.0]].map(|point| caster.pixel(point));
    for _ in 0..2 {
        assert_eq!(drag(&window, from, to), [[2, 2], [2, 3], [2, 4]]);
        switch(&window);
    }
    window.xdotool("key Escape");
    assert!(window.end().success());
}

#[test]
fn clicks_and_drags_land_on_their_pixel() {
    picks_at(1);
}

#[test]
fn clicks_and_drags_land_on_their_pixel_at_a_scale_factor_of_two() {
    picks_at(2);
}

/// Under the desktop shell the window has the size that it asks for, and draws its own border.
#[test]
fn a_window_of_odd_size_goes_from_factor_one_to_two_and_keeps_both_methods() {
    let server = Xvfb::start("1000x600x24");
    let weston = Weston::start(&["--backend=x11-backend.so", "--scale=2"], &server.display);
    let mut window = weston.open(server, &["--method", "color"]);
    assert_eq!(window.event("state")["method"], "color");
    state_at(&window, [602, 302]);
    window.xdotool("key Escape");
    assert!(window.end().success());
}

#[test]
fn a_dropped_picture_goes_on_the_ground() {
    let (weston, mut window, _) = kiosk(1);
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("my föto.png");
    image::RgbImage::new(30, 20).save(&picture).unwrap();
    file_manager::drop_on(&window, &weston.folder.path().join("test"), &picture);
    // The click gives the keyboard back.
    window.xdotool("mousemove 200 10 click 1");
    let (_, state) = window.pick();
    assert_eq!([&state["texture"], &state["textures"]], [4, 5]);
    window.xdotool("key Escape");
    assert!(window.end().success());
}
