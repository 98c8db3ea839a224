//! Where the region is, and how much it holds.

use crate::common::shapes::{METHODS, flat, names, rectangle, region};
use glpick::picking::ColorCode;
use glpick::{Gl, Method, Pixel, Region, gl, pick};

/// What is in `region` when objects 1 to 4 fill the quarters of a 20×20 view, in reading order.
fn quarters(gl: &Gl, method: Method, at: Region) -> Vec<u32> {
    let hits = pick(gl, method, at, |names| {
        for (name, [x, y]) in (1..).zip([[0.0, 10.0], [10.0, 10.0], [0.0, 0.0], [10.0, 0.0]]) {
            // A hair smaller: what only touches a region's border may or may not be selected.
            names.with(name, |_| gl.Rectf(x + 0.05, y + 0.05, x + 9.95, y + 9.95));
        }
    });
    let mut found =
        names(&hits.unwrap_or_else(|error| panic!("{method} at {at:?}: {error}"))).concat();
    found.sort();
    found
}

#[test]
fn a_fractional_cursor_beside_an_edge_picks_its_own_side() {
    let context = flat([20, 20]);
    for method in METHODS {
        for (x, y, expected) in [
            (9.99, 9.99, &[1][..]),
            (10.0, 9.5, &[2]),
            (9.5, 10.0, &[3]),
            (19.99, 19.99, &[4]),
            (0.0, 0.0, &[1]),
            (-0.01, 5.0, &[]),
            (5.0, 20.0, &[]),
        ] {
            let click = Region::click(Pixel::at(x, y), 1, [20, 20]);
            assert_eq!(quarters(context.gl(), method, click), expected, "{method} at ({x}, {y})");
        }
    }
}

#[test]
fn a_viewport_away_from_the_origin_picks_inside_it_and_nothing_outside() {
    let mut context = flat([20, 20]);
    context.resize([64, 48]).unwrap();
    let gl = context.gl();
    // The second hangs over the left and the bottom of the frame.
    for [left, bottom] in [[31, 7], [-6, -3]] {
        gl.Viewport(left, bottom, 20, 20);
        let top = 48 - bottom - 20;
        let offsets = [-1, 0, 9, 10, 19, 20];
        for (across, down) in offsets.into_iter().flat_map(|x| offsets.map(|y| (x, y))) {
            let at = Pixel { x: left + across, y: top + down };
            let shown = [(across, 20), (down, 20), (at.x, 64), (at.y, 48)];
            let shown = shown.iter().all(|(value, end)| (0..*end).contains(value));
            let expected = Vec::from_iter(shown.then(|| (1 + across / 10 + down / 10 * 2) as u32));
            for method in METHODS {
                let found = quarters(gl, method, Region::click(at, 1, [64, 48]));
                assert_eq!(found, expected, "{method} at {at:?}");
            }
        }
        for method in METHODS {
            assert_eq!(quarters(gl, method, region(0, 0, 64, 48)), [1, 2, 3, 4], "{method}");
        }
    }
}

#[test]
fn a_drag_with_no_width_or_no_height_is_a_line_and_not_the_whole_view() {
    let context = flat([20, 20]);
    let drag = |[x0, y0, x1, y1]: [i32; 4]| {
        Region::drag(Pixel { x: x0, y: y0 }, Pixel { x: x1, y: y1 }, [20, 20])
    };
    for method in METHODS {
        assert_eq!(quarters(context.gl(), method, drag([4, 2, 4, 17])), [1, 3]);
        assert_eq!(quarters(context.gl(), method, drag([99, 12, -99, 12])), [3, 4]);
        assert_eq!(quarters(context.gl(), method, drag([12, 3, 12, 3])), [2]);
    }
}

#[test]
fn a_minimised_window_has_nothing_to_hit() {
    let context = flat([20, 20]);
    context.gl().Viewport(0, 0, 0, 0);
    for method in METHODS {
        for at in [Region::click(Pixel { x: 0, y: 0 }, 3, [0, 0]), region(0, 0, 3, 3)] {
            assert_eq!(quarters(context.gl(), method, at), [0; 0], "{method}");
        }
    }
    assert_eq!(context.gl().GetError(), gl::NO_ERROR);
}

#[test]
fn a_drag_over_ten_thousand_objects_returns_them_all() {
    let context = flat([100, 100]);
    let gl = context.gl();
    for method in METHODS {
        let hits = pick(gl, method, region(0, 0, 100, 100), |names| {
            for n in 0..10_000 {
                let depth = 0.1 + n as f32 / 12_500.0;
                names.with(n as u32, |_| rectangle(gl, region(n % 100, n / 100, 1, 1), depth));
            }
        });
        assert!(names(&hits.unwrap()).into_iter().eq((0..10_000).map(|n| [n])), "{method}");
    }
}

#[test]
fn a_colored_sky_is_no_object_and_the_very_first_object_is_no_sky() {
    let context = flat([20, 20]);
    let gl = context.gl();
    let first_id = ColorCode::new(gl.color_bits()).encode(1);
    for [red, green, blue, alpha] in [first_id, [0.6, 0.8, 0.9, 0.0], [1.0; 4]] {
        gl.ClearColor(red, green, blue, alpha);
        for method in METHODS {
            let at = |x| {
                gl.Clear(gl::COLOR_BUFFER_BIT);
                let hits = pick(gl, method, region(x, 5, 3, 3), |names| {
                    names.with(0, |_| rectangle(gl, region(0, 0, 10, 20), 0.5));
                });
                names(&hits.unwrap())
            };
            assert_eq!((at(2), at(14)), (vec![vec![0]], vec![]), "{method}");
        }
    }
}
