//! The matrices, the region, and where things are drawn.

use super::{Case, slip, sound};
use crate::sketch::*;
use cgmath::Matrix4;
use glpick::{Gl, Method, Names, Pixel, Region, gl};

/// Where card 2 is while it flies.
const IN_FLIGHT: [f32; 3] = [2.0, -2.0, 0.0];
const ON_FLYING_CARD: &str = "click 130 105";

fn fog(gl: &Gl) {
    gl.Enable(gl::DEPTH_TEST);
    gl.Enable(gl::FOG);
    gl.Fogf(gl::FOG_DENSITY, 0.02);
}

fn view_in_projection(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(perspective(1.0, 50.0).as_ref());
    gl.Translatef(0.0, 0.0, -12.0);
}

fn all_in_modelview(gl: &Gl) {
    gl.LoadMatrixf(perspective(1.0, 50.0).as_ref());
    gl.Translatef(0.0, 0.0, -12.0);
}

/// A program that places nothing by matrices, so the mode does not matter to it.
fn flat_cards(gl: &Gl) {
    for (name, [x, y, _]) in (1..).zip(&CARDS[..2]) {
        gl.LoadName(name);
        gl.Rectf(x - 1.0, y - 1.0, x + 1.0, y + 1.0);
    }
}

fn flat_frame(gl: &Gl) {
    clear(gl);
    flat_cards(gl);
}

fn flat_view(gl: &Gl) {
    gl.Ortho(-6.6, 6.6, -5.0, 5.0, -1.0, 1.0);
}

fn flat_camera(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    flat_view(gl);
}

/// Makes the pick matrix as GLU does, and never leaves projection mode.
fn flat_select(gl: &Gl, at: Pixel) {
    let [x, y] = region(gl, at, 1).center();
    gl.PushMatrix();
    gl.LoadIdentity();
    gl.Translated(200.0 - 2.0 * x, 150.0 - 2.0 * y, 0.0);
    gl.Scaled(200.0, 150.0, 1.0);
    flat_view(gl);
    in_select_mode(gl, 64, || flat_cards(gl));
    gl.PopMatrix();
}

fn select_and_leave(gl: &Gl, at: Pixel) {
    narrow(gl, region(gl, at, 1));
    gl.MatrixMode(gl::MODELVIEW);
    in_select_mode(gl, 64, || named_cards(gl));
}

fn frame_in_flight(gl: &Gl) {
    clear(gl);
    card(gl, CARDS[0]);
    card(gl, CARDS[2]);
    card(gl, IN_FLIGHT);
}

fn scaled(gl: &Gl, place: [f32; 3], scale: f32) {
    placed(gl, place, || {
        gl.Scalef(scale, scale, 1.0);
        card(gl, [0.0; 3]);
    });
}

pub const CASES: &[Case] = &[
    // The near plane.
    slip(
        &["near plane is at 0"],
        Sketch {
            camera: |gl| {
                camera(gl);
                load_projection(gl, perspective(1e-6, 50.0));
            },
            ..sketch("a near plane at almost 0")
        },
    ),
    sound(Sketch {
        camera: |gl| {
            load_projection(gl, perspective(1e-5, 5e-4));
            gl.LoadMatrixf(Matrix4::from_scale(1e-5).as_ref());
            gl.Translatef(0.0, 0.0, -12.0);
        },
        ..sketch("a tiny world")
    }),
    // The matrix mode.
    slip(
        &["matrix mode is still GL_PROJECTION at glTranslatef"],
        Sketch {
            set_up: fog,
            camera: view_in_projection,
            draw: flat_frame,
            click: |gl, at| select(gl, at, flat_cards),
            ..sketch("the view is in the projection, with fog")
        },
    ),
    sound(Sketch {
        camera: view_in_projection,
        draw: flat_frame,
        click: |gl, at| select(gl, at, flat_cards),
        ..sketch("the view is in the projection, with no fog or light")
    }),
    slip(
        &["a perspective is in the modelview matrix"],
        Sketch { set_up: fog, camera: all_in_modelview, ..sketch("one matrix, with fog") },
    ),
    sound(Sketch { camera: all_in_modelview, ..sketch("one matrix, with no fog or light") }),
    slip(
        &["matrix mode is still GL_PROJECTION at glLoadIdentity"],
        Sketch {
            camera: |gl| {
                gl.MatrixMode(gl::PROJECTION);
                gl.LoadMatrixf(perspective(1.0, 50.0).as_ref());
                gl.LoadIdentity();
            },
            draw: flat_frame,
            click: |gl, at| select(gl, at, flat_cards),
            ..sketch("the view replaces the perspective")
        },
    ),
    sound(Sketch {
        camera: flat_camera,
        draw: |gl| {
            flat_select(gl, Pixel { x: 130, y: 45 });
            flat_frame(gl);
        },
        click: |_, _| {},
        ..sketch("a 2D program selects in each frame, in projection mode")
    }),
    sound(Sketch {
        camera: flat_camera,
        draw: |gl| {
            clear(gl);
            cards(gl, |_| {});
        },
        click: |gl, at| {
            narrow(gl, region(gl, at, 1));
            in_select_mode(gl, 64, || named_cards(gl));
        },
        ..sketch("a 2D program places things in projection mode")
    }),
    // The pick matrix.
    slip(
        &["projection is not restored", "The frame is blank"],
        Sketch {
            set_up: |gl| {
                gl.Enable(gl::DEPTH_TEST);
                camera(gl);
            },
            camera: |_| {},
            click: select_and_leave,
            ..sketch("the frame relies on the projection")
        },
    )
    .after("click 100 100"),
    sound(Sketch {
        click: |gl, at| {
            for _ in 0..2 {
                camera(gl);
                select_and_leave(gl, at);
            }
        },
        ..sketch("the frame and each pick load their own projection")
    }),
    slip(
        &["There is no pick matrix"],
        Sketch {
            click: |gl, _| in_select_mode(gl, 64, || named_cards(gl)),
            ..sketch("no pick matrix")
        },
    ),
    sound(Sketch {
        click: |gl, _| {
            let buffer = vec![0; 3].leak();
            // SAFETY: the buffer is never freed.
            unsafe { gl.SelectBuffer(3, buffer.as_mut_ptr()) };
            gl.RenderMode(gl::SELECT);
            card(gl, CARDS[0]);
            gl.RenderMode(gl::RENDER);
        },
        ..sketch("selection asks whether a card is in view")
    }),
    slip(
        &["has no size"],
        Sketch {
            click: |gl, at| {
                let empty = Region { width: 0, ..region(gl, at, 1) };
                let _ = glpick::pick(gl, Method::Select, empty, |names| cards_under(gl, names));
            },
            ..sketch("a region of no width")
        },
    ),
    sound(Sketch {
        click: |gl, at| by_library(gl, Method::Select, at, |names| cards_under(gl, names)),
        ..sketch("a click outside the frame")
    })
    .after("click -5 45"),
    // The camera.
    slip(
        &["view is not the frame's"],
        Sketch {
            click: |gl, at| {
                camera_at(gl, 11.5);
                select(gl, at, named_cards);
            },
            ..sketch("another view")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            view_in_projection(gl);
            gl.MatrixMode(gl::MODELVIEW);
            gl.LoadIdentity();
            select(gl, at, named_cards);
        },
        ..sketch("the same view, in the other matrix")
    }),
    // The region.
    slip(
        &["one row off"],
        Sketch {
            click: |gl, at| select(gl, Pixel { y: at.y - 1, ..at }, named_cards),
            ..sketch("a row off")
        },
    ),
    sound(Sketch {
        click: |gl, at| select_in(gl, region(gl, at, 4), 64, named_cards),
        ..sketch("a region of an even size")
    }),
    sound(Sketch {
        click: |gl, at| select_in(gl, region(gl, at, 9), 64, named_cards),
        ..sketch("a region that the frame's corner cuts")
    })
    .after("click 0 0"),
    // Where things are drawn.
    slip(
        &["The pick draws card 2 elsewhere"],
        Sketch { draw: frame_in_flight, ..sketch("a click on a piece in flight") },
    )
    .after(ON_FLYING_CARD),
    slip(
        &["finds it where it is not"],
        Sketch { draw: frame_in_flight, ..sketch("a click where a piece in flight rests") },
    ),
    slip(
        &["The pick draws 120 elsewhere"],
        Sketch { draw: frame_in_flight, click: color_pass, ..sketch("the same by colour") },
    )
    .after(ON_FLYING_CARD),
    slip(
        &["The pick draws card 2 elsewhere"],
        Sketch {
            draw: |gl| {
                clear(gl);
                gl.Rectf(-3.0, 1.0, -1.0, 3.0);
                gl.Rectf(1.0, -3.0, 3.0, -1.0);
            },
            click: |gl, at| select(gl, at, flat_cards),
            ..sketch("a piece in flight that is moved by its vertices")
        },
    )
    .after(ON_FLYING_CARD),
    slip(
        &["The pick draws card 2 elsewhere"],
        Sketch {
            draw: |gl| {
                clear(gl);
                let mut names = Names::for_frame(gl);
                for (name, place) in [(1, CARDS[0]), (3, CARDS[2]), (2, IN_FLIGHT)] {
                    names.with(name, |_| card(gl, place));
                }
            },
            click: |gl, at| {
                by_library(gl, Method::Select, at, |names| {
                    for (name, place) in (1..).zip(CARDS) {
                        names.with(name, |_| card(gl, place));
                    }
                })
            },
            ..sketch("a named piece in flight, with the library")
        },
    )
    .after(ON_FLYING_CARD),
    sound(Sketch { draw: frame_in_flight, ..sketch("a click beside a piece in flight") })
        .after("click 70 45"),
    sound(Sketch {
        click: |gl, at| {
            select(gl, at, |gl| {
                named_cards(gl);
                gl.LoadName(2);
                scaled(gl, CARDS[1], 2.0);
            })
        },
        ..sketch("the pick draws a piece larger")
    })
    .after("click 152 45"),
    sound(Sketch {
        draw: |gl| {
            frame(gl);
            card(gl, IN_FLIGHT);
        },
        ..sketch("the frame adds a piece's reflection")
    })
    .after(ON_FLYING_CARD),
];
