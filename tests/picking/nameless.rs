//! What has no name is never a hit, and lets a click by selection through.

use crate::squares::*;
use glpick::Method::{Color, Select};
use glpick::{Names, Region, gl};

#[test]
#[cfg(target_os = "linux")]
fn a_stencil_mask_with_no_name_cuts_its_hole() {
    let context = context();
    let gl = context.gl();
    if crate::own_bindings::is_old(gl) {
        return assert_picks_rightly(gl);
    }
    crate::own_bindings::add_stencil_buffer(gl);
    let draw = |names: &mut Names| {
        gl.Clear(gl::STENCIL_BUFFER_BIT);
        card(gl, ALL, -5.0);
        gl.Enable(gl::STENCIL_TEST);
        gl.Disable(gl::ALPHA_TEST);
        // The mask paints nothing, and leaves a 1 where square 3 is.
        gl.StencilFunc(gl::NEVER, 1, 1);
        gl.StencilOp(gl::REPLACE, gl::KEEP, gl::KEEP);
        square(gl, 3);
        gl.StencilFunc(gl::NOTEQUAL, 1, 1);
        gl.StencilOp(gl::KEEP, gl::KEEP, gl::KEEP);
        names.with(9, |_| card(gl, ALL, 0.0));
    };
    for method in [Select, Color] {
        assert_hits(click(gl, method, on(2), draw), &[9]);
        assert_hits(click(gl, method, on(3), draw), &[]);
    }
}

#[test]
fn selection_goes_through_what_has_no_name_to_what_would_be_visible() {
    let context = context();
    let gl = context.gl();
    for is_veil_first in [false, true] {
        let draw = |names: &mut Names| {
            if is_veil_first {
                card(gl, ALL, 8.0);
            }
            // This one is the nearest with a name, and is painted over.
            gl.DepthMask(gl::FALSE);
            names.with(9, |_| card(gl, ALL, 5.0));
            gl.DepthMask(gl::TRUE);
            draw(gl, names);
            card(gl, ALL, 9.0);
        };
        assert_hits(click(gl, Select, on(2), draw), &[2, 9]);
        assert_hits(click(gl, Color, on(2), draw), &[]);
    }
}

#[test]
fn a_highlight_lets_a_wide_click_through_though_a_neighbour_is_visible_too() {
    let context = context();
    let gl = context.gl();
    let left_half = [0.0, 0.0, 200.0, 300.0];
    let draw = |names: &mut Names| {
        names.with(1, |_| card(gl, ALL, -5.0));
        names.with(2, |_| card(gl, left_half, 0.0));
        card(gl, left_half, 5.0);
    };
    assert_hits(click(gl, Select, on(2), draw), &[2, 1]);
}

#[test]
fn glass_with_no_name_lets_a_click_through_under_a_scissor_or_a_stencil_test() {
    let context = context();
    let gl = context.gl();
    gl.Scissor(0, 0, 400, 300);
    for test in [gl::SCISSOR_TEST, gl::STENCIL_TEST] {
        let behind_glass = |names: &mut Names| {
            gl.Enable(test);
            card(gl, ALL, 5.0);
            draw(gl, names);
        };
        assert_hits(click(gl, Select, on(2), behind_glass), &[2]);
    }
}

#[test]
fn a_floor_with_no_name_that_is_drawn_last_makes_no_selection_ambiguous() {
    let context = context();
    let gl = context.gl();
    gl.Disable(gl::DEPTH_TEST);
    let with_floor = |names: &mut Names| {
        draw(gl, names);
        card(gl, ALL, -5.0);
    };
    for side in [1, 3] {
        let region = Region { width: side, height: side, ..on(2) };
        assert_hits(click(gl, Select, region, with_floor), &[2]);
    }
}
