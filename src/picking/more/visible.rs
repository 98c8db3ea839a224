//! The rule of [`pick`](crate::pick): selection lists what is there, and a colour pass says which
//! hit is visible.

use super::area::Area;
use super::checks::color_state::ColorState;
use super::checks::drawing::Draw;
use super::checks::select::Selection;
use super::checks::{color, rules};
use super::leave_out;
use super::reach::Reach;
use crate::error::Error;
use crate::gl::notes::Note;
use crate::gl::{self, Gl, pixels};
use crate::picking::{Hits, Names};
use std::collections::HashSet;

/// The selection's hits, with the visible one first.
pub(super) fn visible_first(
    gl: &Gl,
    reach: Reach,
    area: &Area,
    selection: &Selection,
    draw: Draw,
) -> Result<Hits, Error> {
    let visible = match through_nameless(gl, area, selection, draw) {
        Ok(visible) => visible,
        // These two say that the frame may show either of two objects.
        Err(error) if error == rules::DEPTH_TEST || error == rules::ALPHA_TEST => {
            return Err(error);
        }
        Err(error) => return without_color_pass(gl, selection, error),
    };
    if visible.is_empty() && reach != Reach::All {
        return Ok(Hits::default());
    }
    Ok(ordered(selection, &visible))
}

/// Only those of its hits that are visible. Here what has no name does hide them.
pub(super) fn only_visible(
    gl: &Gl,
    area: &Area,
    selection: &Selection,
    draw: Draw,
) -> Result<Hits, Error> {
    let visible = color_pass(gl, area, selection, draw)?;
    let names: HashSet<_> = visible.iter().map(|hit| &hit.names).collect();
    let mut hits = ordered(selection, &visible);
    hits.retain(|hit| names.contains(&hit.names));
    Ok(hits)
}

fn ordered(selection: &Selection, visible: &Hits) -> Hits {
    let mut hits = selection.hits();
    // A wide line or a large point may be visible, and still have no record.
    for hit in visible {
        if hits.put_first(&hit.names) {
            break;
        }
    }
    hits
}

/// What would be visible without the things that have no name.
fn through_nameless(
    gl: &Gl,
    area: &Area,
    selection: &Selection,
    draw: Draw,
) -> Result<Hits, Error> {
    // If the one pixel of a click has a named object in the frame, nothing was in the way.
    let is_one_pixel = area.region.width == 1 && area.region.height == 1;
    if is_one_pixel
        && let Ok(visible) = color_pass(gl, area, selection, draw)
        && !visible.is_empty()
    {
        return Ok(visible);
    }
    let region = area.region.inside(gl.viewport());
    let mut draw_named =
        |names: &mut Names| leave_out::nameless(names, region, selection.notes, &mut *draw);
    color_pass(gl, area, selection, &mut draw_named)
}

/// A pick by colour that leaves the frame's pixels as they were.
fn color_pass(gl: &Gl, area: &Area, selection: &Selection, draw: Draw) -> Result<Hits, Error> {
    if selection.has_raw_names {
        return Err(rules::RAW_NAMES);
    }
    let mut state = ColorState::prepare(gl)?;
    state.allow_for(selection.notes);
    // Drawing code that has a scissor box of its own cannot be kept inside the region.
    let viewport = gl.viewport();
    let painted =
        if state.has_own_scissor { viewport } else { area.region.inside(viewport).rectangle() };
    let selections_error = gl.take_error();
    let visible = pixels::keeping(gl, painted, || color::prepared_hits(&mut state, area, draw));
    // A colour pass that has failed must not fail the selection too.
    let mut raised = gl.take_error();
    if visible.is_err() && raised != Some(gl::OUT_OF_MEMORY) {
        raised = None;
    }
    gl.keep_error(selections_error.or(raised));
    visible
}

/// The records' own order, as far as that is the frame's. `why` is what is wrong with a colour pass.
fn without_color_pass(gl: &Gl, selection: &Selection, why: Error) -> Result<Hits, Error> {
    let Selection { records, notes, .. } = selection;
    let mut hits = selection.hits();
    let may_be_out_of_order = notes.has(Note::DepthTestChanged) && hits.len() > 1;
    if may_be_out_of_order || notes.has(Note::PixelsLeftOut) {
        return Err(why);
    }
    // The records are in drawing order. Of equal depths, only GL_LESS keeps the first.
    let is_tested = gl.is_on(gl::DEPTH_TEST) || notes.has(Note::DepthTestOn);
    let first_wins = is_tested && gl.integer(gl::DEPTH_FUNC) == gl::LESS as i32;
    let least_depth = hits[0].min_depth;
    let mut nearest = records.iter().filter(|record| record.min_depth == least_depth);
    if let Some(winner) = if first_wins { nearest.next() } else { nearest.next_back() } {
        hits.put_first(&winner.names);
    }
    let is_drawn_last = records.last().is_some_and(|last| last.names == hits[0].names);
    if !is_tested && gl.is_flat_view() && !is_drawn_last {
        return Err(rules::DEPTH_TEST);
    }
    Ok(hits)
}
