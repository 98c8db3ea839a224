//! Points, lines, cut-outs, 2D scenes and planes.

use crate::common::play::play;
use crate::common::ray_caster::RayCaster;
use crate::common::shapes::{METHODS, flat, flat_in, names, rectangle, region};
use crate::gl_state::state;
use glpick::context::{Format, Headless};
use glpick::picking::{Reach, View, closest, pick_area};
use glpick::scene::Scene;
use glpick::{Gl, Method, Names, Pixel, gl, pick};

const FRAME: [u32; 2] = [40, 30];

/// Through the middles of these pixels.
fn primitive(gl: &Gl, mode: u32, pixels: &[[i32; 2]], depth: f32) {
    gl.Begin(mode);
    pixels.iter().for_each(|&[x, y]| gl.Vertex3f(x as f32 + 0.5, 29.5 - y as f32, depth));
    gl.End();
}

#[test]
fn the_closest_point_is_the_closest_on_the_screen_and_within_the_radius() {
    let (context, mut random) = (flat(FRAME), fastrand::Rng::with_seed(17));
    let gl = context.gl();
    // Nearest first. A wall with no name hides the further half of those on the left.
    let points = Vec::from_iter((0..24).map(|_| [random.i32(0..40), random.i32(0..30)]));
    let draw = |names: &mut Names| {
        rectangle(gl, region(0, 0, 20, 30), 0.215);
        for (name, &point) in (0..).zip(&points) {
            names.with(name, |_| primitive(gl, gl::POINTS, &[point], 0.1 + name as f32 / 100.0));
        }
    };
    let mut misses = 0;
    for _ in 0..12 {
        let at = Pixel { x: random.i32(0..40), y: random.i32(0..30) };
        for reach in [Reach::Visible, Reach::All] {
            let reached =
                (0..24).zip(&points).filter(|(n, p)| reach == Reach::All || *n < 12 || p[0] >= 20);
            let squares = reached.map(|(n, [x, y])| ((x - at.x).pow(2) + (y - at.y).pow(2), n));
            let expected = squares.filter(|it| it.0 <= 36).min().map(|(_, name)| vec![name]);
            misses += usize::from(expected.is_none());
            for method in METHODS {
                let hit = closest(gl, method, reach, at, 6, FRAME, draw).unwrap();
                assert_eq!(hit.map(|hit| hit.names), expected, "{method}, {reach}, {at:?}");
            }
        }
    }
    assert!((1..16).contains(&misses), "{misses}");
}

#[test]
fn the_closest_line_is_measured_to_its_middle_too() {
    let context = flat(FRAME);
    let gl = context.gl();
    let draw = |names: &mut Names| {
        names.with(1, |_| primitive(gl, gl::LINES, &[[-50, 10], [90, 10]], 0.2));
        names.with(2, |_| primitive(gl, gl::LINES, &[[-50, 17], [90, 17]], 0.8));
    };
    for method in METHODS {
        let name = |y, radius| {
            let hit = closest(gl, method, Reach::Native, Pixel { x: 20, y }, radius, FRAME, draw);
            hit.unwrap().map(|hit| hit.names[0])
        };
        let found =
            [name(13, 9), name(14, 9), name(14, 2), name(17, 0), name(29, u32::MAX), name(-1, 99)];
        assert_eq!(found, [Some(1), Some(2), None, Some(2), Some(2), None], "{method}");
    }
}

/// A fence, named 300, whose left half is clear. Its right half fades, and has a colour of its own.
fn draw_fence_and_cow(gl: &Gl, names: &mut Names) {
    (1..200).for_each(|name| names.with(name, |_| {}));
    names.push(300);
    names.cut_out(0.5, || {
        gl.Begin(gl::TRIANGLE_STRIP);
        for [x, y] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
            gl.TexCoord2f(x, y);
            gl.Vertex3f(40.0 * x, 30.0 * y, 0.2);
        }
        gl.End();
    });
    names.load(400);
    rectangle(gl, region(0, 0, 40, 30), 0.6);
    names.pop();
}

#[test]
fn a_click_through_a_cut_out_reaches_what_is_behind() {
    for bits in [[8, 8, 8, 0], [8, 8, 8, 8]] {
        let context = flat_in(FRAME, Format { bits, ..Format::default() });
        let gl = context.gl();
        let texels = [[9u8, 9, 9, 0], [200, 0, 9, 100], [31, 200, 77, 160], [130, 99, 1, 255]];
        let (target, format, bytes) = (gl::TEXTURE_2D, gl::RGBA, texels.as_ptr().cast());
        // SAFETY: there are four texels of four bytes.
        unsafe {
            gl.TexImage2D(target, 0, format as i32, 4, 1, 0, format, gl::UNSIGNED_BYTE, bytes)
        };
        for filter in [gl::TEXTURE_MIN_FILTER, gl::TEXTURE_MAG_FILTER] {
            gl.TexParameteri(target, filter, gl::NEAREST as i32);
        }
        let before = state(gl);
        let nearest = |method, reach| {
            [5, 15, 25, 35].map(|x| {
                let draw = |names: &mut Names| draw_fence_and_cow(gl, names);
                pick_area(gl, method, reach, &region(x, 9, 3, 3).into(), draw).unwrap()[0].names[0]
            })
        };
        assert_eq!(nearest(Method::Color, Reach::Native), [400, 400, 300, 300]);
        assert_eq!(nearest(Method::Color, Reach::All), [400, 400, 300, 300]);
        assert_eq!(nearest(Method::Select, Reach::Visible), [400, 400, 300, 300]);
        assert_eq!(nearest(Method::Select, Reach::Native), [400, 400, 300, 300]);
        assert!(before == state(gl));
    }
}

#[test]
fn with_no_depth_test_the_first_hit_is_the_last_drawn_whatever_its_name_and_depth() {
    let context = flat(FRAME);
    let gl = context.gl();
    let draw = |names: &mut Names| {
        gl.Disable(gl::DEPTH_TEST);
        rectangle(gl, region(0, 0, 40, 30), 0.0);
        names.with(5, |names| {
            rectangle(gl, region(0, 0, 30, 30), 0.5);
            names.with(9, |_| rectangle(gl, region(10, 0, 15, 30), 0.5));
            names.with(1, |_| rectangle(gl, region(20, 0, 5, 30), 0.9));
        });
        (10..3000).for_each(|name| names.with(name, |_| {}));
        names.with(5, |_| rectangle(gl, region(0, 20, 30, 10), 1.0));
    };
    let before = state(gl);
    for method in METHODS {
        let top =
            |x, y| names(&pick(gl, method, region(x, y, 1, 1), draw).unwrap()).into_iter().next();
        let found = [top(2, 2), top(10, 2), top(20, 2), top(20, 20), top(35, 2)];
        assert_eq!(
            found,
            [Some(vec![5]), Some(vec![5, 9]), Some(vec![5, 1]), Some(vec![5]), None],
            "{method}"
        );
    }
    assert!(before == state(gl));
}

#[test]
fn a_backdrop_with_no_name_is_no_hit() {
    let context = flat(FRAME);
    let gl = context.gl();
    let hits = pick(gl, Method::Select, region(2, 2, 3, 3), |names| {
        rectangle(gl, region(0, 0, 9, 9), 0.1);
        names.with(1, |_| rectangle(gl, region(0, 0, 9, 9), 0.7));
        names.with(2, |_| rectangle(gl, region(0, 0, 9, 9), 0.4));
    });
    let hits = hits.unwrap();
    assert_eq!(names(&hits), [[2], [1]]);
}

#[test]
fn a_point_on_a_plane_is_on_it_and_under_the_pointer() {
    let context = Headless::new([160, 90]).unwrap();
    Scene::default().set_camera(context.gl());
    let view = View::current(context.gl(), [160, 90]);
    let caster = RayCaster::new(&play(&["--size", "160x90"], "state")[0]);
    for normal in [[0.0, 1.0, 0.0], [1.0, 4.0, -3.0]] {
        for [x, y] in [[3, 88], [80, 60], [150, 70]] {
            let point = view.on_plane(Pixel { x, y }, [10.0, 0.5, 7.0], normal).unwrap();
            let height: f64 = (0..3).map(|i| (point[i] - [10.0, 0.5, 7.0][i]) * normal[i]).sum();
            assert!(height.abs() < 1e-6, "{point:?}");
            assert_eq!(caster.pixel(point), [x, y]);
        }
    }
    let sky = Pixel { x: 80, y: 10 };
    assert_eq!(view.on_plane(sky, [0.0; 3], [0.0, 1.0, 0.0]), None);
    assert_eq!(view.on_plane(sky, [0.0; 3], [0.0; 3]), None);
}
