//! Drawing code that goes wrong in the middle of a pick.

use crate::common::shapes::{METHODS, flat, names, rectangle, region};
use crate::integer;
use glpick::{Error, Gl, Names, Region, gl, pick};

const ALL: Region = Region { x: 0, y: 0, width: 16, height: 16 };

/// Each method must give this error, put GL back as it was, and get the next pick right.
#[track_caller]
fn fails_with(error: Error, draw: impl Fn(&Gl, &mut Names)) {
    let context = flat([16, 16]);
    let gl = context.gl();
    let state = || {
        let stacks =
            [gl::MODELVIEW_STACK_DEPTH, gl::PROJECTION_STACK_DEPTH, gl::ATTRIB_STACK_DEPTH];
        (stacks.map(|stack| integer(gl, stack)), gl.projection(), gl.modelview())
    };
    let before = state();
    for method in METHODS {
        let outcome = pick(gl, method, ALL, |names| {
            names.with(1, |_| rectangle(gl, ALL, 0.125));
            draw(gl, names);
        });
        assert_eq!(outcome, Err(error.clone()), "{method}");
        assert_eq!(integer(gl, gl::RENDER_MODE), gl::RENDER as i32, "{method}");
        assert_eq!((gl.GetError(), state()), (gl::NO_ERROR, before), "{method}");

        for next in METHODS {
            let hits = pick(gl, next, region(2, 2, 3, 3), |names| {
                names.with(8, |_| rectangle(gl, region(0, 0, 8, 16), 0.5));
                names.with(9, |_| rectangle(gl, region(8, 0, 8, 16), 0.5));
            });
            assert_eq!(names(&hits.unwrap()), [[8]], "{next} after {method}");
        }
    }
}

#[test]
fn a_panic_under_two_names_is_an_error_with_its_message() {
    fails_with(Error::Panicked { message: "no mesh 7".into() }, |_, names| {
        names.with(2, |names| names.with(7, |_| panic!("no mesh {}", std::hint::black_box(7))));
    });
}

#[test]
fn a_panic_after_begin_and_pushes_leaves_nothing_open() {
    fails_with(Error::Panicked { message: "no vertex".into() }, |gl, names| {
        names.push(2);
        gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        for matrix in [gl::MODELVIEW, gl::PROJECTION] {
            gl.MatrixMode(matrix);
            gl.PushMatrix();
            gl.Translatef(8.0, 0.0, 0.0);
        }
        gl.Begin(gl::TRIANGLES);
        gl.Vertex3f(0.0, 0.0, 0.5);
        panic!("no vertex");
    });
}

#[test]
fn names_left_on_the_stack_are_counted() {
    fails_with(Error::Unbalanced { left: 2 }, |gl, names| {
        names.push(2);
        names.push(3);
        rectangle(gl, ALL, 0.25);
    });
}

#[test]
fn a_pop_or_a_load_on_an_empty_stack_is_named() {
    fails_with(Error::EmptyNameStack { call: "pop" }, |_, names| names.pop());
    fails_with(Error::EmptyNameStack { call: "load" }, |_, names| names.load(2));
}

#[test]
fn a_raw_push_with_no_pop_is_an_error_too() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let outcome = pick(gl, glpick::Method::Select, ALL, |_| gl.PushName(4));
    assert_eq!(outcome, Err(Error::Unbalanced { left: 1 }));
}
