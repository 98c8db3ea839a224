//! Names, the select buffer, and the tests that decide what is visible.

use super::{Case, slip, sound};
use crate::sketch::*;
use glpick::{Gl, Method, Names, gl};

/// A point 21 pixels wide. Its middle is 6 pixels to the right of the click.
fn wide_point(gl: &Gl) {
    gl.LoadName(7);
    gl.PointSize(21.0);
    gl.Begin(gl::POINTS);
    gl.Vertex3f(2.4, 2.0, 0.0);
    gl.End();
}

/// The cards for their depths alone, and then again where the depth is equal.
fn two_passes(gl: &Gl, mut before: impl FnMut(u32)) {
    saving_state(gl, || {
        gl.ColorMask(gl::FALSE, gl::FALSE, gl::FALSE, gl::FALSE);
        cards(gl, &mut before);
        gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
        gl.DepthFunc(gl::EQUAL);
        cards(gl, &mut before);
    });
}

fn frame_in_two_passes(gl: &Gl) {
    clear(gl);
    two_passes(gl, |_| {});
}

fn two_passes_under(gl: &Gl, names: &mut Names) {
    names.with(0, |names| two_passes(gl, |name| names.load(name)));
}

fn stencil(gl: &Gl, function: u32) {
    gl.Enable(gl::DEPTH_TEST);
    gl.Enable(gl::STENCIL_TEST);
    gl.StencilFunc(function, 1, 1);
}

fn scissored_frame(gl: &Gl, width: i32) {
    clear(gl);
    saving_state(gl, || {
        gl.Enable(gl::SCISSOR_TEST);
        gl.Scissor(0, 0, width, 150);
        colored_cards(gl);
    });
}

pub const CASES: &[Case] = &[
    // Names.
    slip(
        &["Each name is loaded after its object"],
        Sketch {
            click: |gl, at| {
                select(gl, at, |gl| {
                    for (name, place) in (5..).zip(CARDS) {
                        card(gl, place);
                        gl.LoadName(name);
                    }
                })
            },
            ..sketch("late names")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            select(gl, at, |gl| {
                for (next_name, place) in (1..).zip(CARDS) {
                    card(gl, place);
                    gl.LoadName(next_name);
                }
            })
        },
        ..sketch("the pushed name is the first object's")
    }),
    slip(
        &["still holds 4 names"],
        Sketch {
            click: |gl, at| select(gl, at, |gl| cards(gl, |name| gl.PushName(name))),
            ..sketch("a push for each object")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            select(gl, at, |gl| {
                gl.PushName(8);
                gl.PushName(9);
                named_cards(gl);
            })
        },
        ..sketch("three names stay on the stack")
    }),
    sound(Sketch {
        click: |gl, at| {
            select(gl, at, |gl| {
                gl.PushName(8);
                gl.PushName(9);
                named_cards(gl);
                gl.PopName();
                gl.PopName();
            })
        },
        ..sketch("only the first name stays on the stack")
    }),
    // The buffer.
    slip(
        &["overflowed"],
        Sketch {
            click: |gl, at| select_in(gl, region(gl, at, 1), 7, named_cards),
            ..sketch("a buffer one word short")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            select_in(gl, region(gl, at, 1), 7, named_cards);
            select_in(gl, region(gl, at, 1), 8, named_cards);
        },
        ..sketch("a buffer that grows")
    }),
    // Wide points.
    slip(
        &["card 7 is drawn 21 pixels wide"],
        Sketch { click: |gl, at| select(gl, at, wide_point), ..sketch("a wide point") },
    ),
    sound(Sketch {
        click: |gl, at| select_in(gl, region(gl, at, 21), 64, wide_point),
        ..sketch("a wide point in a wide region")
    }),
    // Tests.
    slip(
        &["The depth test (GL_DEPTH_TEST) is not as in the frame"],
        Sketch {
            click: |gl, at| {
                by_color(gl, at, || {
                    gl.Disable(gl::DEPTH_TEST);
                    clear(gl);
                    cards_in_ids(gl);
                })
            },
            ..sketch("a colour pass with no depth test")
        },
    ),
    sound(Sketch {
        draw: frame_in_two_passes,
        click: |gl, at| {
            by_color(gl, at, || {
                clear(gl);
                two_passes(gl, |name| set_id(gl, name));
            })
        },
        ..sketch("depth first and then GL_EQUAL, in raw calls")
    }),
    sound(Sketch {
        draw: frame_in_two_passes,
        click: |gl, at| by_library(gl, Method::Select, at, |names| two_passes_under(gl, names)),
        ..sketch("depth first and then GL_EQUAL, by selection")
    }),
    sound(Sketch {
        draw: frame_in_two_passes,
        click: |gl, at| by_library(gl, Method::Color, at, |names| two_passes_under(gl, names)),
        ..sketch("depth first and then GL_EQUAL, by colour")
    }),
    sound(Sketch {
        draw: frame_in_two_passes,
        click: color_pass,
        ..sketch("only the frame draws depth first")
    }),
    slip(
        &["outside the scissor box"],
        Sketch { draw: |gl| scissored_frame(gl, 100), ..sketch("a card that is cut off") },
    ),
    sound(Sketch { draw: |gl| scissored_frame(gl, 150), ..sketch("a card in the scissor box") }),
    slip(
        &["The stencil test is on"],
        Sketch { set_up: |gl| stencil(gl, gl::EQUAL), ..sketch("a stencil mask") },
    ),
    sound(Sketch { set_up: |gl| stencil(gl, gl::ALWAYS), ..sketch("a stencil that only counts") }),
];
