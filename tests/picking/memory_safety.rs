//! Safe calls that would have GL read or write where it must not.

use crate::squares::*;
use glpick::picking::select;
use glpick::scene::Look;
use glpick::{Gl, Method, gl, pick};

fn pointer(gl: &Gl, name: u32) -> *mut std::ffi::c_void {
    let mut pointer = std::ptr::dangling_mut();
    // SAFETY: GL writes one pointer.
    unsafe { gl.GetPointerv(name, &raw mut pointer) };
    pointer
}

#[test]
fn gl_holds_no_buffer_after_a_pick_that_left_a_begin_open() {
    let context = context();
    let gl = context.gl();
    let begins = list(gl, || gl.Begin(gl::TRIANGLES));
    let openers: [&dyn Fn(); 2] = [&|| gl.Begin(gl::TRIANGLES), &|| gl.CallList(begins)];
    for open in openers {
        assert_says(pick(gl, Method::Select, on(2), |_| open()), "glEnd");
        assert!(pointer(gl, gl::SELECTION_BUFFER_POINTER).is_null());
    }
}

#[track_caller]
fn assert_draws_are_refused(gl: &Gl) {
    gl.DrawArrays(gl::POINTS, 0, 3);
    assert_eq!(gl.GetError(), gl::INVALID_OPERATION);
    gl.Begin(gl::POINTS);
    gl.ArrayElement(0);
    gl.End();
    assert_eq!(gl.GetError(), gl::INVALID_OPERATION);
    list(gl, || gl.DrawArrays(gl::POINTS, 0, 3));
    assert_eq!(gl.GetError(), gl::INVALID_OPERATION);
}

#[test]
fn an_array_with_no_pointer_is_not_read() {
    static CORNERS: [f32; 6] = [160.0, 110.0, 240.0, 110.0, 200.0, 190.0];
    let context = context();
    let gl = context.gl();
    gl.EnableClientState(gl::VERTEX_ARRAY);
    assert_draws_are_refused(gl);

    gl.PushClientAttrib(gl::CLIENT_VERTEX_ARRAY_BIT);
    // SAFETY: the array is static, and holds the three vertices that are drawn.
    unsafe { gl.VertexPointer(2, gl::FLOAT, 0, CORNERS.as_ptr().cast()) };
    for array in [gl::NORMAL_ARRAY, gl::COLOR_ARRAY, gl::TEXTURE_COORD_ARRAY, gl::EDGE_FLAG_ARRAY] {
        gl.EnableClientState(array);
        assert_draws_are_refused(gl);
        gl.DisableClientState(array);
    }
    let hits = pick(gl, Method::Select, on(2), |names| {
        names.push(2);
        gl.Begin(gl::TRIANGLES);
        (0..3).for_each(|index| gl.ArrayElement(index));
        gl.End();
        names.pop();
    });
    assert_hits(hits, &[2]);

    gl.PopClientAttrib();
    assert_draws_are_refused(gl);
}

#[test]
fn textures_load_alike_under_any_unpack_settings() {
    let first_texture = |settings: &[u32]| {
        let context = context();
        let gl = context.gl();
        settings.iter().for_each(|&setting| gl.PixelStorei(setting, 1 << 24));
        Look::new(gl);
        let mut side = 0;
        // SAFETY: the width is one integer.
        unsafe { gl.GetTexLevelParameteriv(gl::TEXTURE_2D, 0, gl::TEXTURE_WIDTH, &mut side) };
        let mut texels = vec![0u32; 4 * (side * side) as usize];
        let into = texels.as_mut_ptr().cast();
        // SAFETY: there is room for a texture four times as tall as it is wide.
        unsafe { gl.GetTexImage(gl::TEXTURE_2D, 0, gl::RGBA, gl::UNSIGNED_BYTE, into) };
        assert_eq!(gl.GetError(), gl::NO_ERROR);
        assert!(texels[0] != 0);
        texels
    };
    let all = [gl::UNPACK_ROW_LENGTH, gl::UNPACK_SKIP_ROWS, gl::UNPACK_SKIP_PIXELS];
    assert!(first_texture(&all) == first_texture(&[]));
}

#[test]
fn gl_holds_no_vertices_after_draw_vertices_though_the_client_stack_is_full() {
    let context = context();
    let gl = context.gl();
    for _ in 0..crate::integer(gl, gl::MAX_CLIENT_ATTRIB_STACK_DEPTH) {
        gl.PushClientAttrib(gl::CLIENT_PIXEL_STORE_BIT);
    }
    let triangle = [[160.0, 110.0], [240.0, 110.0], [200.0, 190.0]];
    let hits = click(gl, Method::Select, on(2), |names| {
        names.with(2, |_| gl.draw_vertices(gl::TRIANGLES, &triangle));
    });
    assert_hits(hits, &[2]);
    assert!(pointer(gl, gl::VERTEX_ARRAY_POINTER).is_null());
}

#[test]
fn gl_holds_no_buffer_after_a_plain_pass_that_left_a_begin_open() {
    let context = context();
    let gl = context.gl();
    assert_hits(select::pick(gl, on(2), |_| gl.Begin(gl::TRIANGLES)), &[]);
    assert_eq!(crate::integer(gl, gl::RENDER_MODE), gl::RENDER as i32);
    assert!(pointer(gl, gl::SELECTION_BUFFER_POINTER).is_null());
}
