//! The checks around the two plain passes: a pick is right, or it says why not.
//!
//! You need none of this to learn how picking works. This file checks GL before and after any
//! pick. The monitor watches the drawing code, and `select` and `color` judge what it saw.

pub(super) mod color;
mod monitor;
pub(super) mod rules;
pub(super) mod select;

pub(super) use monitor::Monitor;

use super::select::plain_pass;
use super::{Hits, Names, Region};
use crate::error::Error;
use crate::gl::guard::{self, Saved};
use crate::gl::{self, Gl, notes};

/// Whether to run the checks that would slow a pick down, as Rust does with overflow checks.
const THOROUGH: bool = cfg!(debug_assertions);

pub(crate) type Draw<'a> = &'a mut dyn FnMut(&mut Names);

/// Runs `pick` if GL is ready for one, and turns an error that GL raises meanwhile into ours.
pub(super) fn with_gl_checked<T>(
    gl: &Gl,
    pick: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    let callers_error = gl.unwatched(|| check_ready(gl).map(|()| gl.take_error()))?;
    let outcome = pick();
    let (raised, is_dead) = gl.unwatched(|| (gl.take_error(), has_stopped_drawing(gl)));
    gl.keep_error(callers_error);
    match (outcome, raised) {
        _ if is_dead => Err(Error::OutOfMemory),
        (_, Some(gl::OUT_OF_MEMORY)) => Err(Error::OutOfMemory),
        // These two may only be what came of the refusal. Other errors know the cause.
        (Ok(_) | Err(Error::UnknownColor { .. } | Error::Overflow { .. }), Some(code)) => {
            Err(Error::Refused { code })
        }
        (outcome, _) => outcome,
    }
}

pub(super) fn check_ready(gl: &Gl) -> Result<(), Error> {
    match gl.integer(gl::RENDER_MODE) as u32 {
        gl::RENDER if gl.integer(gl::LIST_INDEX) != 0 => Err(rules::INSIDE_LIST),
        gl::RENDER => room_to_save(gl),
        gl::SELECT | gl::FEEDBACK => Err(rules::NOT_RENDERING),
        _ if guard::close_begin(gl) => Err(rules::INSIDE_BEGIN),
        _ if gl.ran_out_of_memory() => Err(Error::OutOfMemory),
        _ => Err(match gl.string(gl::VERSION) {
            Some(version) => Error::NoCompatibility { version },
            None => {
                gl.keep_error(None);
                Error::NoContext
            }
        }),
    }
}

/// On a full stack `glPushAttrib` does nothing, and our pop would take the caller's entry.
pub(super) fn room_to_save(gl: &Gl) -> Result<(), Error> {
    let has_room = gl.integer(gl::ATTRIB_STACK_DEPTH) < gl.integer(gl::MAX_ATTRIB_STACK_DEPTH);
    if has_room { Ok(()) } else { Err(rules::ATTRIBUTE_STACK_FULL) }
}

/// Once it has run out of memory, Mesa may drop every vertex and raise no further error.
/// So select a square that cannot be missed.
fn has_stopped_drawing(gl: &Gl) -> bool {
    if !gl.ran_out_of_memory() {
        return false;
    }
    let pixel = Region { x: 0, y: 0, width: 1, height: 1 };
    let _saved = blank_view(gl, pixel);
    let square = |_: &mut Names| gl.Rectf(-1.0, -1.0, 1.0, 1.0);
    let records = room_to_save(gl).and_then(|()| plain_pass(gl, pixel, &mut [0; 4], square));
    gl.take_error();
    records == Ok(0) || !gl.answers()
}

/// Until the result is dropped, x and y from -1 to 1 fill `region`, and nothing there is hidden.
pub(super) fn blank_view(gl: &Gl, region: Region) -> Saved<'_> {
    let saved = Saved::new(gl, gl::VIEWPORT_BIT | gl::ENABLE_BIT);
    gl.Viewport(region.x, region.y, region.width, region.height);
    for matrix in [gl::PROJECTION, gl::MODELVIEW] {
        gl.MatrixMode(matrix);
        gl.LoadIdentity();
    }
    let clip_planes = gl::CLIP_PLANE0..=gl::CLIP_PLANE5;
    for test in clip_planes.chain([gl::DEPTH_TEST, gl::SCISSOR_TEST, gl::CULL_FACE]) {
        gl.Disable(test);
    }
    saved
}

/// A region outside the viewport is a miss, unless the drawing code sets a viewport of its own.
/// To find that out, this runs `pass` on one pixel inside.
fn outside_viewport(
    gl: &Gl,
    region: Region,
    draw: Draw,
    pass: impl FnOnce(Region, Draw) -> Option<Error>,
) -> Result<Hits, Error> {
    if region.is_empty() {
        return Ok(Hits::default());
    }
    let mut noted = 0;
    let error = extra_pass(gl, || {
        let [x, y, ..] = gl.viewport();
        let corner = Region { x, y, width: 1, height: 1 };
        let error = pass(corner, &mut |names| noted = monitor::run(gl, names, &mut *draw));
        gl.take_error();
        error
    });
    match error {
        Some(panic @ Error::Panicked { .. }) => Err(panic),
        _ if noted & notes::VIEWPORT != 0 => Err(rules::VIEWPORT),
        _ => Ok(Hits::default()),
    }
}

/// Runs a pass that is no part of the pick, where the inspector does not see it.
pub(super) fn extra_pass<T>(gl: &Gl, pass: impl FnOnce() -> T) -> T {
    gl.checking(|| gl.unwatched(pass))
}
