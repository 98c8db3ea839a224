//! Checks GL before and after any pick.

use super::rules;
use crate::error::Error;
use crate::gl::switched_off::SwitchedOff;
use crate::gl::{self, Gl, guard};
use crate::picking::announce::announced;
use crate::picking::{Hits, Region};

/// Runs a whole pick with the checks, and lets the inspector know.
pub(crate) fn around(
    gl: &Gl,
    region: Region,
    pick: impl FnOnce() -> Result<Hits, Error>,
) -> Result<Hits, Error> {
    announced(gl, region, || checked(gl, pick))
}

/// Runs `pick` if GL is ready for one, and turns an error that GL raises meanwhile into ours.
pub(super) fn checked<T>(gl: &Gl, pick: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    gl.unwatched(|| check_ready(gl))?;
    let callers_error = gl.unwatched(|| gl.take_error());
    let off = gl.unwatched(|| SwitchedOff::for_any_pick(gl));
    let outcome = pick();
    let raised = gl.unwatched(|| gl.take_error());
    let is_out_of_memory =
        raised == Some(gl::OUT_OF_MEMORY) || gl.unwatched(|| gl.has_stopped_drawing());
    drop(off);
    gl.keep_error(callers_error);
    if is_out_of_memory {
        return Err(Error::OutOfMemory);
    }
    match (outcome, raised) {
        // These two may only be what came of the refusal. Other errors know the cause.
        (Ok(_) | Err(Error::UnknownColor { .. } | Error::Overflow { .. }), Some(code)) => {
            Err(Error::Refused { code })
        }
        (outcome, _) => outcome,
    }
}

fn check_ready(gl: &Gl) -> Result<(), Error> {
    match gl.integer(gl::RENDER_MODE) as u32 {
        gl::RENDER if gl.integer(gl::LIST_INDEX) != 0 => Err(rules::INSIDE_LIST),
        gl::RENDER if gl.has_integer_colors() => Err(rules::INTEGER_COLORS),
        // On a full stack `glPushAttrib` does nothing, and our pop would take the caller's entry.
        gl::RENDER if gl.attribute_room() == 0 => Err(rules::ATTRIBUTE_STACK_FULL),
        gl::RENDER => Ok(()),
        gl::SELECT | gl::FEEDBACK => Err(rules::NOT_RENDERING),
        // GL has not answered.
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
