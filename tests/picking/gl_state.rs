//! Both methods leave GL's state as they found it.

use crate::common::shapes::{METHODS, flat, names, rectangle, region};
use glpick::{Gl, gl, pick};

/// Every piece of state that this driver will report, by asking for every name in turn.
pub fn state(gl: &Gl) -> Vec<(u32, Vec<f64>)> {
    state_of(gl, (0x0B00..0x0E00).chain(0x4000..0x4008).chain(0x8000..0x9000))
}

pub fn state_of(gl: &Gl, names: impl Iterator<Item = u32>) -> Vec<(u32, Vec<f64>)> {
    const TIMESTAMP: u32 = 0x8E28;
    // The amounts of free video memory.
    const MEMORY: [u32; 7] = [0x87FB, 0x87FC, 0x87FD, 0x9049, 0x904A, 0x904B, 0x9048];
    let mut state = Vec::new();
    let mut values = vec![0.0; 4096];
    for name in names {
        values[..16].fill(0.0);
        // SAFETY: no state, not even the list of compressed formats, has 4096 values.
        unsafe { gl.GetDoublev(name, values.as_mut_ptr()) };
        if gl.GetError() == gl::NO_ERROR && name != TIMESTAMP && !MEMORY.contains(&name) {
            state.push((name, values[..16].to_vec()));
        }
    }
    state
}

#[test]
fn a_pick_changes_no_state_and_is_not_misled_by_any() {
    let context = flat([32, 32]);
    let gl = context.gl();
    for switch in [
        gl::LIGHTING,
        gl::FOG,
        gl::BLEND,
        gl::TEXTURE_2D,
        gl::SCISSOR_TEST,
        gl::ALPHA_TEST,
        gl::COLOR_MATERIAL,
    ] {
        gl.Enable(switch);
    }
    gl.Scissor(1, 2, 3, 4);
    gl.AlphaFunc(gl::NEVER, 0.0);
    gl.BlendFunc(gl::ZERO, gl::ONE);
    gl.ClearColor(0.1, 0.2, 0.3, 0.4);
    gl.ClearDepth(0.25);
    gl.DepthFunc(gl::GREATER);
    gl.DepthMask(gl::FALSE);
    gl.ColorMask(gl::FALSE, gl::TRUE, gl::FALSE, gl::TRUE);
    gl.Color3f(0.9, 0.8, 0.7);
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::LINE);
    gl.PixelStorei(gl::PACK_ALIGNMENT, 8);
    gl.PixelStorei(gl::PACK_ROW_LENGTH, 999);
    gl.PixelStorei(gl::PACK_SKIP_ROWS, 5);
    gl.Translatef(2.0, 0.0, 0.0);
    gl.MatrixMode(gl::PROJECTION);
    gl.PushMatrix();
    gl.MatrixMode(gl::TEXTURE);

    let before = state(gl);
    assert!(before.len() > 200, "only {} pieces of state were read", before.len());
    for method in METHODS {
        let hits = pick(gl, method, region(15, 15, 3, 3), |names| {
            gl.Translatef(3.0, 0.0, 0.0);
            names.with(4, |_| rectangle(gl, region(0, 0, 32, 32), 0.5));
        });
        assert_eq!(names(&hits.unwrap()), [[4]], "{method}");
        assert_eq!(gl.GetError(), gl::NO_ERROR, "{method}");
        for (before, after) in before.iter().zip(&state(gl)) {
            assert_eq!(before, after, "{method} changed {:#06x}", before.0);
        }
    }
}

/// Mesa's glthread reports a matrix mode of 0 until one is set.
#[test]
fn a_pick_may_be_the_first_thing_that_a_context_does() {
    for method in METHODS {
        let context = glpick::context::Headless::new([32, 32]).unwrap();
        let gl = context.gl();
        let hits = pick(gl, method, region(15, 15, 1, 1), |names| {
            names.with(4, |_| gl.Rectf(-0.5, -0.5, 0.5, 0.5));
        });
        assert_eq!(names(&hits.unwrap()), [[4]], "{method}");
        assert_eq!(gl.GetError(), gl::NO_ERROR, "{method}");
        assert_eq!(crate::integer(gl, gl::MATRIX_MODE), gl::MODELVIEW as i32, "{method}");
    }
}
