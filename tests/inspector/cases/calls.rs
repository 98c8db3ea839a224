//! GL errors, `glBegin`, the stacks, and the library's errors.

use super::{Case, slip, sound};
use crate::sketch::*;
use glpick::{Gl, Method, gl};

fn point_with(gl: &Gl, inside: impl FnOnce()) {
    frame(gl);
    gl.Begin(gl::POINTS);
    inside();
    gl.Vertex2f(0.0, 0.0);
    gl.End();
}

pub const CASES: &[Case] = &[
    sound(sketch("nothing wrong")),
    slip(
        &["may not stand between glBegin and glEnd"],
        Sketch { draw: |gl| point_with(gl, || gl.PointSize(2.0)), ..sketch("a size in glBegin") },
    ),
    sound(Sketch {
        draw: |gl| point_with(gl, || gl.Materialf(gl::FRONT, gl::SHININESS, 2.0)),
        ..sketch("a material in glBegin")
    }),
    slip(
        &["no glEnd follows"],
        Sketch {
            draw: |gl| {
                frame(gl);
                gl.Begin(gl::POINTS);
            },
            ..sketch("no glEnd")
        },
    ),
    sound(Sketch {
        set_up: |gl| {
            gl.Enable(gl::DEPTH_TEST);
            gl.NewList(1, gl::COMPILE);
            gl.Vertex2f(1.0, 0.0);
            gl.EndList();
        },
        draw: |gl| point_with(gl, || gl.CallList(1)),
        ..sketch("a list of vertices in glBegin")
    }),
    slip(
        &["projection matrix stack is unbalanced"],
        Sketch {
            click: |gl, at| {
                gl.MatrixMode(gl::PROJECTION);
                gl.PushMatrix();
                select(gl, at, named_cards);
            },
            ..sketch("a push with no pop")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            gl.MatrixMode(gl::PROJECTION);
            gl.PushMatrix();
            select(gl, at, named_cards);
            gl.MatrixMode(gl::PROJECTION);
            gl.PopMatrix();
        },
        ..sketch("a pop after select mode has ended")
    }),
    slip(
        &["No glRenderMode(GL_RENDER) follows"],
        Sketch {
            click: |gl, at| {
                select(gl, at, named_cards);
                gl.RenderMode(gl::SELECT);
            },
            ..sketch("select mode is not left")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            select(gl, at, named_cards);
            gl.RenderMode(gl::RENDER);
        },
        ..sketch("select mode is left twice")
    }),
    slip(
        &["The pick gave an error"],
        Sketch {
            click: |gl, at| {
                by_library(gl, Method::Select, at, |names| cards(gl, |name| names.load(name)));
            },
            ..sketch("the library refuses a load with no push")
        },
    ),
    sound(Sketch {
        click: |gl, at| by_library(gl, Method::Select, at, |names| cards_under(gl, names)),
        ..sketch("the library selects")
    }),
];
