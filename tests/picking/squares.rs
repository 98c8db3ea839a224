//! Three squares in a row, named 1, 2 and 3, for the tests of what can go wrong in a pick.

use crate::common::shapes::{METHODS, names};
use crate::gl_state::state;
use glpick::context::Headless;
use glpick::{Error, Gl, Hits, Method, Names, Pixel, Region, gl, pick};

pub const FRAME: [u32; 2] = [400, 300];

pub fn context() -> Headless {
    let context = Headless::new(FRAME).unwrap();
    camera(context.gl());
    context.gl().Enable(gl::DEPTH_TEST);
    context
}

pub fn camera(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(0.0, 400.0, 300.0, 0.0, -10.0, 10.0);
    gl.MatrixMode(gl::MODELVIEW);
}

fn middle(name: u32) -> f32 {
    130.0 * name as f32 - 60.0
}

pub fn square(gl: &Gl, name: u32) {
    gl.Rectf(middle(name) - 40.0, 110.0, middle(name) + 40.0, 190.0);
}

/// A click on a square. One on "square 0" hits nothing.
pub fn on(name: u32) -> Region {
    Region::click(Pixel::at(middle(name).max(9.0).into(), 150.0), 3, FRAME)
}

/// Calls `each` under each square's name. More names follow, so that most colours are an ID.
pub fn draw_with(names: &mut Names, each: impl Fn(u32)) {
    (1..=3).for_each(|name| names.with(name, |_| each(name)));
    (4..=300).for_each(|name| names.with(name, |_| {}));
}

pub fn draw(gl: &Gl, names: &mut Names) {
    draw_with(names, |name| square(gl, name));
}

/// A pick that must leave all of GL's state as it was.
#[track_caller]
pub fn click(gl: &Gl, by: Method, at: Region, draw: impl FnMut(&mut Names)) -> Result<Hits, Error> {
    assert_eq!(gl.GetError(), gl::NO_ERROR, "before {by}");
    let before = state(gl);
    let outcome = pick(gl, by, at, draw);
    assert_eq!(gl.GetError(), gl::NO_ERROR, "after {by}");
    for (before, after) in before.iter().zip(&state(gl)) {
        assert_eq!(before, after, "{by} changed {:#06x}", before.0);
    }
    outcome
}

#[track_caller]
pub fn assert_hits(outcome: Result<Hits, Error>, expected: &[u32]) {
    assert_eq!(outcome.map(|hits| names(&hits).concat()), Ok(expected.to_vec()));
}

#[track_caller]
pub fn assert_says(outcome: Result<impl std::fmt::Debug, Error>, words: &str) {
    let message = outcome.expect_err(words).to_string();
    assert!(message.contains(words), "{message:?} does not say {words:?}");
}

#[track_caller]
pub fn assert_picks_rightly(gl: &Gl) {
    for method in METHODS {
        assert_hits(click(gl, method, on(3), |names| draw(gl, names)), &[3]);
        assert_hits(pick(gl, method, on(0), |names| draw(gl, names)), &[]);
    }
}

/// Makes the bound texture one grey texel, and turns texturing on.
pub fn grey_texture(gl: &Gl) {
    let (target, texel) = (gl::TEXTURE_2D, [170u8, 170, 170, 255]);
    let (format, bytes) = (gl::RGBA, texel.as_ptr().cast());
    // SAFETY: one RGBA texel is four bytes.
    unsafe { gl.TexImage2D(target, 0, format as i32, 1, 1, 0, format, gl::UNSIGNED_BYTE, bytes) };
    gl.Enable(target);
}

pub fn list(gl: &Gl, calls: impl FnOnce()) -> u32 {
    let list = gl.GenLists(1);
    gl.NewList(list, gl::COMPILE);
    calls();
    gl.EndList();
    list
}

/// A rectangle in the squares' frame. A greater `z` is nearer.
pub fn card(gl: &Gl, [left, top, right, bottom]: [f32; 4], z: f32) {
    gl.Begin(gl::TRIANGLE_STRIP);
    for (s, t, x, y) in
        [(0, 0, left, top), (1, 0, right, top), (0, 1, left, bottom), (1, 1, right, bottom)]
    {
        gl.TexCoord2i(s, t);
        gl.Vertex3f(x, y, z);
    }
    gl.End();
}

/// The whole frame, for [`card`].
pub const ALL: [f32; 4] = [0.0, 0.0, 400.0, 300.0];
