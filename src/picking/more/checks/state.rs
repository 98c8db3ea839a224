//! Checks GL before and after any pick.

use super::{driver, rules};
use crate::error::Error;
use crate::gl::newer::SwitchedOff;
use crate::gl::watch::{Found, Seen};
use crate::gl::{self, Gl, guard};
use crate::picking::{Hit, Hits, Region};

/// Runs a whole pick, and lets the inspector know where it begins and what it finds.
pub(crate) fn around(
    gl: &Gl,
    region: Region,
    pick: impl FnOnce() -> Result<Hits, Error>,
) -> Result<Hits, Error> {
    let found = |hit: &Hit| (hit.names.clone(), [hit.min_depth.0, hit.max_depth.0]);
    around_pass(gl, region, pick, |hits| Some(hits.iter().map(found).collect()))
}

pub(super) fn around_pass<T>(
    gl: &Gl,
    region: Region,
    pass: impl FnOnce() -> Result<T, Error>,
    found: impl FnOnce(&T) -> Option<Vec<Found>>,
) -> Result<T, Error> {
    gl.tell(|| Seen::PickBegins(region.rectangle()));
    let outcome = checked(gl, pass);
    gl.tell(|| Seen::PickEnds(outcome.as_ref().map(found).map_err(Error::to_string).into()));
    outcome
}

/// Runs `pick` if GL is ready for one, and turns an error that GL raises meanwhile into ours.
fn checked<T>(gl: &Gl, pick: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let callers_error = gl.unwatched(|| check_ready(gl).map(|()| gl.take_error()))?;
    let off = gl.unwatched(|| SwitchedOff::for_any_pick(gl));
    let outcome = pick();
    // Once it has run out of memory, Mesa may drop every vertex and raise no further error.
    let is_dead = || gl.ran_out_of_memory() && driver::known_hits(gl) == 0;
    let (raised, is_dead) = gl.unwatched(|| (gl.take_error(), is_dead()));
    drop(off);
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

fn check_ready(gl: &Gl) -> Result<(), Error> {
    match gl.integer(gl::RENDER_MODE) as u32 {
        gl::RENDER if gl.integer(gl::LIST_INDEX) != 0 => Err(rules::INSIDE_LIST),
        gl::RENDER if gl.has_integer_colors() => Err(rules::INTEGER_COLORS),
        // On a full stack `glPushAttrib` does nothing, and our pop would take the caller's entry.
        gl::RENDER if gl.attribute_room() == 0 => Err(rules::ATTRIBUTE_STACK_FULL),
        gl::RENDER => Ok(()),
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
