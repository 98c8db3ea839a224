//! The checks around a pick by colour. Most picks need one pass, and each check says when it needs
//! another.

use super::color_pass::ColorPass;
use super::color_state::ColorState;
use super::drawing::Draw;
use super::rules;
use crate::error::Error;
use crate::gl::notes::{Note, Notes};
use crate::gl::{self, Gl};
use crate::picking::more::area::Area;
use crate::picking::more::cut_out::keep_holes;
use crate::picking::{Hits, Names, Region};

/// These choose the colours of the IDs.
const FIRST_KEY: u32 = 1;
const SECOND_KEY: u32 = 2;

/// What `draw` leaves visible in `area`. Geometry with no name hides, but is not a hit.
pub(crate) fn hits(gl: &Gl, area: &Area, draw: Draw) -> Result<Hits, Error> {
    if area.region.is_empty() {
        return Ok(Hits::default());
    }
    let mut state = gl.unwatched(|| ColorState::prepare(gl))?;
    prepared_hits(&mut state, area, draw)
}

pub(crate) fn prepared_hits(
    state: &mut ColorState,
    area: &Area,
    draw: Draw,
) -> Result<Hits, Error> {
    let gl = state.gl;
    let viewport = gl.unwatched(|| gl.viewport());
    let region = area.region.inside(viewport);
    if region.is_empty() {
        // That is a miss, unless the drawing code sets a viewport of its own. A pass will tell.
        let corner = Region::corner_of(viewport);
        let pass = gl.unwatched(|| ColorPass::run(state, corner, FIRST_KEY, draw))?;
        if pass.notes.has(Note::Viewport) {
            return Err(rules::VIEWPORT);
        }
        return Ok(Hits::default());
    }
    gl.check_multisampling(region.rectangle())?;
    let mut first = ColorPass::run(state, region, FIRST_KEY, &mut *draw)?;

    // The inspector shows the first pass of a pick, and no other.
    gl.unwatched(|| {
        if state.allow_for(first.notes) {
            first = ColorPass::run(state, region, FIRST_KEY, &mut *draw)?;
        }
        let hits = first.hits(area, viewport)?;
        if first.is_crowded() {
            let second = ColorPass::run(state, region, SECOND_KEY, &mut *draw)?;
            if !first.agrees_with(&second) {
                return Err(first.spoiled());
            }
        }
        let mut again = Again { state, area, draw };
        again.check_alpha_test(&hits, first.notes)?;
        again.settle_depth_test(hits, first.notes)
    })
}

/// More passes, for state from before the pick that may have been meant for it.
struct Again<'a> {
    state: &'a ColorState<'a>,
    area: &'a Area,
    draw: Draw<'a>,
}

impl Again<'_> {
    fn hits(&mut self, set_up: impl FnOnce(&mut Names)) -> Result<Hits, Error> {
        let viewport = self.state.gl.viewport();
        let region = self.area.region.inside(viewport);
        let pass = ColorPass::run(self.state, region, FIRST_KEY, |names| {
            set_up(names);
            (self.draw)(names);
        })?;
        pass.hits(self.area, viewport)
    }

    /// An alpha test that was left on is ignored, unless it would change the answer.
    fn check_alpha_test(&mut self, hits: &Hits, notes: Notes) -> Result<(), Error> {
        if !self.state.was_set_for_sprites || !notes.has(Note::TextureCoordinates) {
            return Ok(());
        }
        let gl = self.state.gl;
        gl.PushAttrib(gl::TEXTURE_BIT);
        let with_holes = self.hits(|names| names.follow(|gl, _| keep_holes(gl)));
        gl.PopAttrib();
        match with_holes {
            Ok(with_holes) if names_in(&with_holes) != names_in(hits) => Err(rules::ALPHA_TEST),
            _ => Ok(()),
        }
    }

    /// The pass has had the depth test on. If it was off before, the frame may not have.
    fn settle_depth_test(&mut self, hits: Hits, notes: Notes) -> Result<Hits, Error> {
        let gl = self.state.gl;
        if gl.is_on(gl::DEPTH_TEST) {
            return Ok(hits);
        }
        if notes.has(Note::DepthTestOn) {
            // The drawing code turns the test on, so ties go as the caller's function says.
            let is_less = gl.integer(gl::DEPTH_FUNC) == gl::LESS as i32;
            return if is_less { self.hits(|_| gl.DepthFunc(gl::LESS)) } else { Ok(hits) };
        }
        // In perspective, the last frame has only ended with the test off, as after drawing text.
        if gl.is_flat_view()
            && let Some(nearest) = hits.nearest()
        {
            let painted = self.hits(|_| gl.Disable(gl::DEPTH_TEST))?;
            if !names_in(&painted).contains(&&nearest.names) {
                return Err(rules::DEPTH_TEST);
            }
        }
        Ok(hits)
    }
}

fn names_in(hits: &Hits) -> Vec<&Vec<u32>> {
    hits.iter().map(|hit| &hit.names).collect()
}
