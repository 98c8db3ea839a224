//! The frame: a blank one, the depth buffer, textures and lighting.

use super::{Case, slip, sound};
use crate::sketch::*;
use cgmath::{Matrix4, Point3, Vector3};
use glpick::{Gl, Method, gl};

fn look_down(gl: &Gl, up: Vector3<f32>) {
    camera(gl);
    let view = Matrix4::look_at_rh(Point3::new(0.0, 10.0, 0.0), Point3::new(0.0, 0.0, 0.0), up);
    gl.LoadMatrixf(view.as_ref());
}

fn cull(gl: &Gl, faces: u32) {
    gl.Enable(gl::DEPTH_TEST);
    gl.Enable(gl::CULL_FACE);
    gl.CullFace(faces);
}

/// A triangle on the floor, with texture coordinates that differ or not.
fn floor(gl: &Gl, spread: f32) {
    gl.Begin(gl::TRIANGLES);
    for [x, z] in [[0.0, 0.0], [1.0, 0.0], [0.0, -1.0]] {
        gl.TexCoord2f(spread * x, spread * z);
        gl.Vertex3f(x, -3.0, z);
    }
    gl.End();
}

fn only_a_floor(gl: &Gl, lift: f32) {
    clear(gl);
    placed(gl, [0.0, lift, 0.0], || floor(gl, 0.0));
}

/// The floor with texturing on, and then the cards.
fn textured_frame(gl: &Gl, spread: f32, stays_on: bool) {
    clear(gl);
    gl.Enable(gl::TEXTURE_2D);
    floor(gl, spread);
    if !stays_on {
        gl.Disable(gl::TEXTURE_2D);
    }
    colored_cards(gl);
    gl.Disable(gl::TEXTURE_2D);
}

fn with_texture(gl: &Gl, side: i32, filter: u32) {
    gl.Enable(gl::DEPTH_TEST);
    texture(gl, side, filter);
}

fn lit_frame(gl: &Gl, draw: impl FnOnce()) {
    clear(gl);
    saving_state(gl, || {
        gl.Enable(gl::LIGHTING);
        gl.Enable(gl::LIGHT0);
        draw();
    });
}

pub const CASES: &[Case] = &[
    // A matrix that is not a number.
    slip(
        &["modelview matrix is not a number"],
        Sketch { camera: |gl| look_down(gl, Vector3::unit_y()), ..sketch("looking along up") },
    ),
    slip(
        &["modelview matrix is not a number"],
        Sketch {
            camera: |gl| look_down(gl, Vector3::unit_y()),
            click: |gl, at| by_library(gl, Method::Color, at, |names| cards_under(gl, names)),
            ..sketch("looking along up, with the library")
        },
    ),
    slip(
        &["projection matrix is not a number"],
        Sketch {
            camera: |gl| {
                camera(gl);
                load_projection(gl, perspective(1.0, 50.0) * Matrix4::from_scale(f32::NAN));
            },
            ..sketch("a projection of NaN")
        },
    ),
    sound(Sketch { camera: |gl| look_down(gl, Vector3::unit_z()), ..sketch("looking down") }),
    sound(Sketch {
        camera: |gl| {
            look_down(gl, Vector3::unit_y());
            camera(gl);
        },
        ..sketch("NaN is replaced before anything is drawn")
    }),
    // A blank frame.
    slip(
        &["all that is drawn lies behind the eye"],
        Sketch { camera: |gl| camera_at(gl, -12.0), ..sketch("all behind the eye") },
    ),
    slip(
        &["beyond the far plane"],
        Sketch { camera: |gl| camera_at(gl, 60.0), ..sketch("all too far") },
    ),
    slip(
        &["the eye's side of the near plane"],
        Sketch {
            camera: |gl| {
                camera(gl);
                load_projection(gl, perspective(20.0, 50.0));
            },
            ..sketch("all too near")
        },
    ),
    slip(
        &["outside the view"],
        Sketch {
            camera: |gl| {
                camera(gl);
                gl.Translatef(30.0, 0.0, 0.0);
            },
            ..sketch("all to one side")
        },
    ),
    slip(
        &["All that is drawn in perspective"],
        Sketch {
            camera: |gl| camera_at(gl, -12.0),
            draw: |gl| {
                frame(gl);
                load_projection(gl, Matrix4::from_scale(1.0));
                gl.LoadIdentity();
                gl.Rectf(-1.0, -1.0, -0.8, -0.8);
            },
            ..sketch("only a button is in view")
        },
    ),
    slip(
        &["is seen edge-on"],
        Sketch { draw: |gl| only_a_floor(gl, 3.0), ..sketch("the eye is in the floor's plane") },
    ),
    sound(Sketch { draw: |gl| only_a_floor(gl, 2.0), ..sketch("the eye is just above the floor") }),
    sound(Sketch {
        draw: |gl| {
            frame(gl);
            card(gl, [0.0, 0.0, 20.0]);
        },
        ..sketch("one card behind the eye")
    }),
    slip(
        &["GL_CULL_FACE removes every polygon"],
        Sketch { set_up: |gl| cull(gl, gl::FRONT), ..sketch("all culled") },
    ),
    sound(Sketch { set_up: |gl| cull(gl, gl::BACK), ..sketch("back faces culled") }),
    slip(
        &["comes after the drawing"],
        Sketch {
            draw: |gl| {
                colored_cards(gl);
                clear(gl);
            },
            ..sketch("cleared last")
        },
    ),
    sound(Sketch {
        draw: |gl| {
            frame(gl);
            gl.Enable(gl::SCISSOR_TEST);
            gl.Scissor(0, 0, 10, 10);
            clear(gl);
            gl.Disable(gl::SCISSOR_TEST);
        },
        ..sketch("a corner is cleared last")
    }),
    slip(
        &["the depth buffer is cleared to 0"],
        Sketch {
            set_up: |gl| {
                gl.Enable(gl::DEPTH_TEST);
                gl.ClearDepth(0.0);
            },
            ..sketch("depth cleared to 0")
        },
    ),
    sound(Sketch {
        set_up: |gl| {
            gl.Enable(gl::DEPTH_TEST);
            gl.ClearDepth(0.0);
            gl.DepthFunc(gl::GREATER);
            gl.DepthRange(1.0, 0.0);
        },
        ..sketch("reversed depth")
    }),
    slip(
        &["has the background's colour"],
        Sketch {
            draw: |gl| {
                gl.ClearColor(1.0, 1.0, 1.0, 1.0);
                clear(gl);
                cards(gl, |_| {});
            },
            ..sketch("white on white")
        },
    ),
    sound(Sketch { draw: clear, click: |gl, at| select(gl, at, |_| {}), ..sketch("no scene yet") }),
    // The depth buffer.
    slip(&["GL_DEPTH_TEST is off"], Sketch { set_up: |_| {}, ..sketch("no depth test") }),
    sound(Sketch {
        set_up: |_| {},
        draw: |gl| {
            clear(gl);
            for (shade, place) in (1..).zip(CARDS.into_iter().rev()) {
                set_id(gl, shade);
                card(gl, place);
            }
        },
        click: |gl, at| {
            select(gl, at, |gl| {
                gl.LoadName(2);
                card(gl, CARDS[1]);
            })
        },
        ..sketch("painted from back to front")
    }),
    slip(
        &["never clears the depth buffer"],
        Sketch {
            draw: |gl| {
                gl.Clear(gl::COLOR_BUFFER_BIT);
                colored_cards(gl);
            },
            ..sketch("no depth clear")
        },
    ),
    sound(Sketch {
        draw: |gl| {
            gl.DepthFunc(gl::ALWAYS);
            backdrop(gl);
            gl.DepthFunc(gl::LESS);
            colored_cards(gl);
        },
        ..sketch("a backdrop resets the depths")
    }),
    // Textures.
    slip(
        &["Texture 1 is incomplete"],
        Sketch {
            set_up: |gl| with_texture(gl, 2, gl::LINEAR_MIPMAP_LINEAR),
            draw: |gl| textured_frame(gl, 1.0, false),
            ..sketch("no mipmaps")
        },
    ),
    sound(Sketch {
        draw: |gl| {
            gl.BindTexture(gl::TEXTURE_2D, 0);
            textured_frame(gl, 1.0, true);
        },
        ..sketch("texture 0 stands for none")
    }),
    slip(
        &["gives no texture coordinates"],
        Sketch {
            set_up: |gl| with_texture(gl, 2, gl::LINEAR),
            draw: |gl| textured_frame(gl, 1.0, true),
            ..sketch("texturing left on")
        },
    ),
    sound(Sketch {
        set_up: |gl| with_texture(gl, 2, gl::LINEAR),
        draw: |gl| textured_frame(gl, 0.0, true),
        ..sketch("one texel of a palette for several shapes")
    }),
    sound(Sketch {
        set_up: |gl| with_texture(gl, 1, gl::LINEAR),
        draw: |gl| textured_frame(gl, 1.0, true),
        ..sketch("a texture of one texel")
    }),
    // Lighting.
    slip(
        &["gives no normals"],
        Sketch { draw: |gl| lit_frame(gl, || floor(gl, 1.0)), ..sketch("no normals") },
    ),
    sound(Sketch {
        draw: |gl| {
            lit_frame(gl, || {
                gl.Normal3f(0.0, 1.0, 0.0);
                cards(gl, |_| {});
            })
        },
        ..sketch("grass is lit like the ground")
    }),
    slip(
        &["Enable GL_COLOR_MATERIAL"],
        Sketch { draw: |gl| lit_frame(gl, || colored_cards(gl)), ..sketch("colours ignored") },
    ),
    sound(Sketch {
        draw: |gl| {
            lit_frame(gl, || {
                gl.Materialf(gl::FRONT, gl::SHININESS, 9.0);
                colored_cards(gl);
            })
        },
        ..sketch("materials and colours")
    }),
    slip(
        &["GL_LIGHTING is on", "Enable GL_COLOR_MATERIAL"],
        Sketch {
            set_up: |gl| {
                gl.Enable(gl::DEPTH_TEST);
                gl.Enable(gl::LIGHTING);
                gl.Enable(gl::LIGHT0);
            },
            click: |gl, at| {
                by_color(gl, at, || {
                    clear(gl);
                    cards_in_ids(gl);
                })
            },
            ..sketch("the pick's finding comes before the frame's")
        },
    ),
];
