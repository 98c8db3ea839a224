//! Colour passes in raw calls.

use super::{Case, slip, sound};
use crate::sketch::*;
use glpick::{Gl, Pixel, gl};

fn with_fog(gl: &Gl, at: Pixel, start: f32) {
    by_color(gl, at, || {
        gl.Enable(gl::FOG);
        gl.Fogi(gl::FOG_MODE, gl::LINEAR as i32);
        gl.Fogf(gl::FOG_START, start);
        gl.Fogf(gl::FOG_END, start + 20.0);
        clear(gl);
        cards_in_ids(gl);
    });
}

fn on_the_frames_depths(gl: &Gl, at: Pixel, function: u32) {
    by_color(gl, at, || {
        gl.DepthFunc(function);
        gl.Clear(gl::COLOR_BUFFER_BIT);
        cards_in_ids(gl);
    });
}

fn read_rgb(gl: &Gl, at: Pixel, alignment: i32) {
    clear(gl);
    cards_in_ids(gl);
    gl.PixelStorei(gl::PACK_ALIGNMENT, alignment);
    read(gl, region(gl, at, 3), gl::RGB);
}

fn turn_fog_off_for_good(gl: &Gl, at: Pixel) {
    gl.Disable(gl::FOG);
    color_pass(gl, at);
}

pub const CASES: &[Case] = &[
    sound(Sketch { click: color_pass, ..sketch("a colour pass") }),
    // Clearing.
    slip(
        &["The depth buffer was not cleared"],
        Sketch {
            click: |gl, at| on_the_frames_depths(gl, at, gl::LESS),
            ..sketch("the frame's depths hide the IDs")
        },
    ),
    sound(Sketch {
        click: |gl, at| on_the_frames_depths(gl, at, gl::LEQUAL),
        ..sketch("the frame's depths are used again")
    }),
    sound(Sketch {
        click: |gl, at| {
            by_color(gl, at, || {
                gl.Clear(gl::DEPTH_BUFFER_BIT);
                set_id(gl, 0);
                backdrop(gl);
                cards_in_ids(gl);
            })
        },
        ..sketch("a backdrop in the place of a clear")
    }),
    // Spoilers.
    slip(
        &["GL_FOG is on"],
        Sketch { click: |gl, at| with_fog(gl, at, 5.0), ..sketch("fog on the IDs") },
    ),
    sound(Sketch { click: |gl, at| with_fog(gl, at, 30.0), ..sketch("fog behind the IDs") }),
    sound(Sketch {
        click: |gl, at| {
            by_color(gl, at, || {
                gl.Enable(gl::TEXTURE_2D);
                clear(gl);
                cards_in_ids(gl);
            })
        },
        ..sketch("texturing with no texture")
    }),
    // IDs.
    slip(
        &["has the background's colour"],
        Sketch {
            click: |gl, at| {
                by_color(gl, at, || {
                    clear(gl);
                    cards(gl, |name| set_id(gl, name - 1));
                })
            },
            ..sketch("IDs from 0")
        },
    ),
    sound(Sketch {
        click: |gl, at| {
            by_color(gl, at, || {
                clear(gl);
                cards(gl, |name| set_id(gl, [0, 3, 4][name as usize - 1]));
            })
        },
        ..sketch("scenery in black")
    }),
    sound(Sketch {
        click: |gl, at| {
            by_color(gl, at, || {
                clear(gl);
                cards(gl, |name| set_id(gl, 1 + name % 2));
            })
        },
        ..sketch("an object in two parts")
    }),
    // Reading.
    slip(
        &["pads each row with 3 bytes"],
        Sketch { click: |gl, at| read_rgb(gl, at, 4), ..sketch("padded rows") },
    ),
    sound(Sketch { click: |gl, at| read_rgb(gl, at, 1), ..sketch("packed rows") }),
    // What is left.
    slip(
        &["the next frame inherits it: GL_FOG"],
        Sketch {
            set_up: |gl| {
                gl.Enable(gl::DEPTH_TEST);
                gl.Enable(gl::FOG);
            },
            click: turn_fog_off_for_good,
            ..sketch("fog stays off")
        },
    ),
    sound(Sketch {
        draw: |gl| {
            gl.Enable(gl::FOG);
            frame(gl);
        },
        click: turn_fog_off_for_good,
        ..sketch("each frame turns fog on")
    }),
];
