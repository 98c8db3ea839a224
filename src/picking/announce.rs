//! Lets the inspector know where a pick begins, and what it finds. No answer depends on this.

use super::hit::{Hit, Hits};
use super::region::Region;
use crate::error::Error;
use crate::gl::Gl;
use crate::gl::watch::{Found, Seen};

/// Runs `pick`, and returns what it returns.
pub(super) fn announced(
    gl: &Gl,
    region: Region,
    pick: impl FnOnce() -> Result<Hits, Error>,
) -> Result<Hits, Error> {
    begin(gl, region);
    let outcome = pick();
    end(gl, outcome.as_ref().map(Some));
    outcome
}

pub(super) fn begin(gl: &Gl, region: Region) {
    gl.tell(|| Seen::PickBegins(region.rectangle()));
}

/// A pass whose caller reads the records has no hits to tell.
pub(super) fn end(gl: &Gl, outcome: Result<Option<&Hits>, &Error>) {
    gl.tell(|| {
        let told = match outcome {
            Ok(hits) => Ok(hits.map(|hits| hits.iter().map(found).collect())),
            Err(error) => Err(error.to_string()),
        };
        Seen::PickEnds(told.into())
    });
}

fn found(hit: &Hit) -> Found {
    Found { names: hit.names.clone(), min_depth: hit.min_depth.0, max_depth: hit.max_depth.0 }
}
