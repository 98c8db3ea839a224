//! State that was on before the pick.

use crate::common::shapes::{METHODS, region};
use crate::integer;
use crate::squares::*;
use glpick::picking::Layer;
use glpick::{Gl, Method, Names, gl, pick};

#[test]
fn pixel_transfer_changes_no_id_and_no_depth() {
    let context = context();
    let gl = context.gl();
    for (setting, value) in [
        (gl::RED_SCALE, 0.5),
        (gl::GREEN_BIAS, 0.01),
        (gl::MAP_COLOR, 1.0),
        (gl::DEPTH_SCALE, 0.5),
        (gl::DEPTH_BIAS, 0.1),
    ] {
        gl.PixelTransferf(setting, value);
    }
    let hits = click(gl, Method::Color, on(2), |names| draw(gl, names));
    assert!((hits.as_ref().unwrap()[0].min_depth.window() - 0.5).abs() < 1e-4, "{hits:?}");
    assert_hits(hits, &[2]);
}

#[test]
fn a_stippled_line_is_hit_in_its_gaps() {
    let context = context();
    let gl = context.gl();
    gl.LineStipple(1, 0);
    gl.Enable(gl::LINE_STIPPLE);
    for method in METHODS {
        let hits = click(gl, method, on(2), |names| {
            names.with(7, |_| {
                gl.Begin(gl::LINES);
                gl.Vertex2f(0.0, 150.5);
                gl.Vertex2f(400.0, 150.5);
                gl.End();
            })
        });
        assert_hits(hits, &[7]);
    }
}

#[test]
fn a_color_array_is_left_out() {
    static CORNERS: [f32; 6] = [160.0, 110.0, 240.0, 110.0, 200.0, 190.0];
    static COLORS: [u8; 9] = [1, 0, 0, 1, 0, 0, 1, 0, 0];
    let context = context();
    let gl = context.gl();
    // SAFETY: each array is static, and holds the three vertices that are drawn.
    unsafe {
        gl.VertexPointer(2, gl::FLOAT, 0, CORNERS.as_ptr().cast());
        gl.ColorPointer(3, gl::UNSIGNED_BYTE, 0, COLORS.as_ptr().cast());
    }
    gl.EnableClientState(gl::VERTEX_ARRAY);
    gl.EnableClientState(gl::COLOR_ARRAY);
    let hits = click(gl, Method::Color, on(2), |names| {
        names.with(1, |_| square(gl, 1));
        names.with(2, |_| gl.DrawArrays(gl::TRIANGLES, 0, 3));
    });
    assert_hits(hits, &[2]);
}

#[test]
fn no_draw_buffer_hides_nothing() {
    let context = context();
    context.gl().DrawBuffer(gl::NONE);
    assert_picks_rightly(context.gl());
}

fn in_depth(gl: &Gl, names: &mut Names, name: u32, z: f32) {
    gl.LoadIdentity();
    gl.Translatef(0.0, 0.0, z);
    names.with(name, |_| square(gl, 2));
}

#[test]
fn reversed_depth_picks_the_near_object() {
    for by_range in [false, true] {
        let context = context();
        let gl = context.gl();
        if by_range {
            gl.DepthRange(1.0, 0.0);
        } else {
            gl.MatrixMode(gl::PROJECTION);
            gl.LoadIdentity();
            gl.Ortho(0.0, 400.0, 300.0, 0.0, 10.0, -10.0);
        }
        gl.ClearDepth(0.0);
        gl.DepthFunc(gl::GREATER);
        let three = |names: &mut Names| {
            [(1, 0.0), (2, 5.0), (3, -5.0)].iter().for_each(|&(n, z)| in_depth(gl, names, n, z));
        };
        let hits = click(gl, Method::Select, on(2), three);
        assert_eq!(hits.as_ref().unwrap().furthest().unwrap().names, [3]);
        assert_hits(hits, &[2, 1, 3]);
        assert_hits(click(gl, Method::Color, on(2), three), &[2]);
        assert_hits(click(gl, Method::Color, on(0), three), &[]);

        for method in METHODS {
            let hits = pick(gl, method, on(2), |names| {
                Layer::Back.with(gl, || in_depth(gl, names, 1, 5.0));
                Layer::Front.with(gl, || in_depth(gl, names, 2, -5.0));
            });
            assert_eq!(hits.unwrap()[0].names, [2], "{method}");
        }
    }
}

#[test]
fn a_full_attribute_stack_is_named_and_a_full_client_one_does_no_harm() {
    let context = context();
    let gl = context.gl();
    for _ in 0..integer(gl, gl::MAX_CLIENT_ATTRIB_STACK_DEPTH) {
        gl.PushClientAttrib(gl::CLIENT_PIXEL_STORE_BIT);
    }
    for _ in 1..integer(gl, gl::MAX_ATTRIB_STACK_DEPTH) {
        gl.PushAttrib(gl::FOG_BIT);
    }
    assert_picks_rightly(gl);
    gl.PushAttrib(gl::FOG_BIT);
    for method in METHODS {
        assert_says(click(gl, method, on(2), |names| draw(gl, names)), "attribute stack");
    }
}

#[test]
fn the_callers_unread_error_is_not_blamed_on_the_pick_and_stays_unread() {
    let context = context();
    let gl = context.gl();
    for method in METHODS {
        gl.LineWidth(-1.0);
        assert_hits(pick(gl, method, on(2), |names| draw(gl, names)), &[2]);
        assert_eq!([gl.GetError(), gl.GetError()], [gl::INVALID_VALUE, gl::NO_ERROR]);
    }
}

#[test]
fn an_open_begin_list_or_render_mode_is_named() {
    let context = context();
    let gl = context.gl();
    let mut buffer = [0; 8];
    // SAFETY: select mode is not entered after this function.
    unsafe { gl.SelectBuffer(8, buffer.as_mut_ptr()) };
    for method in METHODS {
        let says = |words| assert_says(pick(gl, method, region(0, 0, 3, 3), |_| {}), words);
        gl.Begin(gl::POINTS);
        says("glEnd");
        gl.NewList(1, gl::COMPILE);
        says("glEndList");
        gl.EndList();
        gl.RenderMode(gl::SELECT);
        says("glRenderMode");
        gl.RenderMode(gl::RENDER);
    }
    assert_picks_rightly(gl);
}
