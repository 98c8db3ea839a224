//! The steps of chapters 15 to 17 in a real window, with a real pointer.

use super::editor::{BALL, CRATE, camera};
use super::handles::{X, on_handle, placed};
use super::models::{LINES_A_CLICK, facing, square};
use super::{EDITOR, VIEWER, numbers};
use crate::common;
use crate::common::x11::{Window, Xvfb};
use cgmath::{InnerSpace, vec3};

#[test]
fn a_mouse_reaches_the_pearl_and_drags_it_out_of_the_crate() {
    for by_color in [false, true] {
        let window = Window::open(Xvfb::start("960x540x24"), &mut EDITOR.command());
        if by_color {
            window.xdotool("key m");
            assert_eq!(window.line(), "method color");
        }
        for name in ["crate", "pearl"] {
            window.click(camera().pixel(CRATE).0);
            assert_eq!(window.line(), format!("selected {name}"));
        }
        let goal = CRATE + X * 3.0;
        let grabbed = on_handle(camera(), CRATE, X * 0.9);
        let [from, to] = [grabbed, grabbed + X * 3.0].map(|point| camera().pixel(point));
        window.drag(from.0, to.0);
        assert!(window.line().ends_with("along x"));
        assert!((placed(&window.line()).0 - goal).magnitude() < 0.04);

        window.xdotool(&format!(
            "keydown shift mousemove {} click 1 keyup shift",
            camera().pixel(BALL)
        ));
        assert_eq!(window.line(), "selected pearl, ball");
    }
}

#[test]
fn a_mouse_picks_a_triangle_of_the_file_on_the_command_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tile.obj");
    std::fs::write(&path, format!("o floor\ng tile\n{}", square(0))).unwrap();
    let window = Window::open(Xvfb::start("960x540x24"), VIEWER.command().arg(path));
    assert_eq!([window.line(), window.line()][0], "opened tile.obj");
    for method in ["select", "color"] {
        window.click(facing(1.0, 1.0).pixel(vec3(0.3, 0.7, 0.0)).0);
        let [names, _, time, _] = [(); LINES_A_CLICK].map(|()| window.line());
        assert_eq!(names, "[0, 0, 1] floor / tile / triangle 1");
        assert!(time.starts_with(method), "{time}");
        window.xdotool("key m");
    }
}

/// Mesa 22.3 keeps about half a megabyte for each select pass that calls `glBegin`.
#[test]
#[ignore = "a long sweep, which .ci/run makes"]
fn memory_stays_flat_while_the_pointer_moves_and_clicks() {
    for (name, key, lines_a_click) in
        [("15_editor", "e", 1), ("16_model_viewer", "e", LINES_A_CLICK + 1), ("17_reach", "o", 1)]
    {
        let window = Window::open(Xvfb::start("960x540x24"), &mut common::example(name));
        window.xdotool(&format!("key {key}"));
        let kilobytes_after = |clicks: i32| {
            for click in 0..clicks {
                window.click([470 + click % 2 * 20, 270]);
                (0..lines_a_click).for_each(|_| drop(window.line()));
            }
            let status = std::fs::read_to_string(format!("/proc/{}/status", window.program.0.id()));
            numbers(status.unwrap().lines().find(|line| line.starts_with("VmRSS")).unwrap())[0]
        };
        let [before, after] = [20, 100].map(kilobytes_after);
        assert!(after < before + 15_000.0, "{name}: from {before} to {after} kB");
    }
}
