//! Known geometry gives the hit records that the OpenGL specification demands.

use crate::common::shapes::{METHODS, flat, names, ramp, rectangle, region};
use glpick::picking::select;
use glpick::{Error, Gl, Method, Names, Region, gl, pick};

const ALL: Region = Region { x: 0, y: 0, width: 16, height: 16 };
const MIDDLE: Region = Region { x: 4, y: 4, width: 8, height: 8 };

/// The specification's scale, within a 24-bit depth buffer's rounding.
#[track_caller]
fn assert_depth(word: u32, depth: f64) {
    assert!((f64::from(word) - depth * 4294967295.0).abs() <= 2048.0, "{word} is not {depth}");
}

fn layers(gl: &Gl, names: &mut Names, count: u32) {
    for layer in 0..count {
        names.with(layer, |_| rectangle(gl, ALL, 0.1 + 0.8 * layer as f32 / count as f32));
    }
}

#[test]
fn a_record_is_the_count_both_depths_and_the_names_bottom_first() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let mut words = [99; 15];
    let count = select::pass(gl, MIDDLE, &mut words, |names| {
        rectangle(gl, ALL, 0.5);
        names.push(7);
        names.with(8, |names| names.with(9, |_| ramp(gl, ALL, [0.0, 1.0])));
        names.with(5, |_| rectangle(gl, region(0, 0, 3, 3), 0.5));
        names.load(6);
        rectangle(gl, ALL, 0.125);
        names.pop();
    });
    assert_eq!(count, Ok(3));
    let [0, a, b, 3, c, d, 7, 8, 9, 1, e, f, 6, 99, 99] = words else { panic!("{words:?}") };
    // The region cuts the ramp to its middle half.
    for (word, depth) in [(a, 0.5), (b, 0.5), (c, 0.25), (d, 0.75), (e, 0.125), (f, 0.125)] {
        assert_depth(word, depth);
    }
}

#[test]
fn nearest_and_furthest_are_right_on_both_sides_of_two_to_the_31() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let hits = pick(gl, Method::Select, ALL, |names| {
        // Object 1 ends furthest away, though it begins neither first nor last.
        for (name, depths) in [(1, [0.6, 0.9]), (2, [0.4, 0.45]), (3, [0.3, 0.7]), (4, [0.8, 0.85])]
        {
            names.with(name, |_| ramp(gl, ALL, depths));
        }
    })
    .unwrap();
    assert_eq!(names(&hits), [[3], [2], [1], [4]]);
    assert_eq!(hits.nearest().unwrap().names, [3]);
    assert_eq!(hits.furthest().unwrap().names, [1]);
}

#[test]
fn an_overflow_is_an_error_of_one_pass_and_never_of_a_pick() {
    let context = flat([16, 16]);
    let gl = context.gl();
    assert_eq!(select::pass(gl, ALL, &mut [0; 40], |names| layers(gl, names, 10)), Ok(10));
    let short = select::pass(gl, ALL, &mut [0; 39], |names| layers(gl, names, 10));
    assert!(matches!(short, Err(Error::Overflow { enough: 40.. })), "{short:?}");

    let hits = glpick::pick(gl, glpick::Method::Select, ALL, |names| layers(gl, names, 500));
    assert_eq!(names(&hits.unwrap()), (0..500).map(|layer| [layer]).collect::<Vec<_>>());
}

#[test]
fn names_nest_as_deep_as_the_driver_allows_and_no_deeper() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let mut limit = 0;
    // SAFETY: the limit is one integer.
    unsafe { gl.GetIntegerv(gl::MAX_NAME_STACK_DEPTH, &mut limit) };
    let limit = limit as u32;
    for method in METHODS {
        let nested = |depth| {
            pick(gl, method, ALL, |names| {
                (0..depth).for_each(|name| names.push(u32::MAX - name));
                rectangle(gl, ALL, 0.5);
                (0..depth).for_each(|_| names.pop());
            })
        };
        assert_eq!(
            names(&nested(limit).unwrap()),
            [Vec::from_iter((0..limit).map(|n| u32::MAX - n))]
        );
        assert_eq!(nested(limit + 1), Err(Error::NamesTooDeep { limit: limit as usize }));
    }
}

#[test]
fn an_object_drawn_in_two_pieces_is_one_hit_with_the_depths_of_both() {
    let context = flat([16, 16]);
    let gl = context.gl();
    for method in METHODS {
        let hits = pick(gl, method, ALL, |names| {
            for (name, x, depth) in [(1, 0, 0.75), (2, 5, 0.5), (1, 10, 0.25)] {
                names.with(name, |_| rectangle(gl, region(x, 0, 5, 16), depth));
            }
        })
        .unwrap();
        assert_eq!(names(&hits), [[1], [2]]);
        assert_depth(hits[0].min_depth.0, 0.25);
        assert_depth(hits[0].max_depth.0, 0.75);
    }
}

#[test]
fn depths_on_the_near_and_far_planes_do_not_wrap() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let ramps = [[0.0, 0.0], [0.125, 2.0], [0.5, 0.5], [1.0, 1.0]];
    let hits = pick(gl, Method::Select, ALL, |names| {
        (0..).zip(ramps).for_each(|(name, depths)| names.with(name, |_| ramp(gl, ALL, depths)));
    })
    .unwrap();
    assert_eq!(names(&hits), [[0], [1], [2], [3]]);
    for (hit, [min, max]) in hits.iter().zip(ramps) {
        assert_depth(hit.min_depth.0, min.into());
        assert_depth(hit.max_depth.0, max.min(1.0).into());
    }

    let through =
        pick(gl, Method::Select, ALL, |names| names.with(1, |_| ramp(gl, ALL, [-1.0, 2.0])));
    let through = &through.unwrap()[0];
    assert_depth(through.min_depth.0, 0.0);
    assert_depth(through.max_depth.0, 1.0);
}
