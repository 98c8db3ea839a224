//! The checks around a select pass, and which of its hits shows.

use super::drawing::{self, Draw};
use super::state::around_pass;
use super::{color, depth_wrap, driver, rules};
use crate::error::Error;
use crate::gl::notes::Notes;
use crate::gl::{self, Gl};
use crate::picking::select::pass::{MAX_WORDS, plain_pass};
use crate::picking::select::records::{read_records, words_for};
use crate::picking::{Hit, Hits, Names, Region};

/// Depths this close are one depth: drivers work them out with 24 bits.
pub(crate) const TIE: u32 = 1 << 9;
/// A region of no more pixels than this is a click, in which one object is meant.
const MAX_CLICK: i32 = 32 * 32;

/// Draws once in select mode, and returns how many records GL wrote into `buffer`.
///
/// They are as GL wrote them: in the order of the drawing, with or without names.
///
/// # Errors
/// [`Error::Overflow`] if they did not fit, and as [`pick`](crate::pick).
pub fn pass(
    gl: &Gl,
    region: Region,
    buffer: &mut [u32],
    draw: impl FnOnce(&mut Names),
) -> Result<usize, Error> {
    let mut draw = Some(draw);
    let mut once = |names: &mut Names| draw.take().into_iter().for_each(|draw| draw(names));
    let pass = || {
        driver::check(gl)?;
        match checked_pass(gl, region, buffer, &mut once)? {
            // It cannot draw again to be sure, so any loaded projection counts as the wrong one.
            (1.., notes) if notes.has(Notes::PROJECTION_LOADED) => Err(rules::PROJECTION),
            (count, _) => Ok(count),
        }
    };
    around_pass(gl, region, pass, |_| None)
}

/// Everything with a name that `draw` puts in `region`, with the one that shows first.
pub(crate) fn hits(gl: &Gl, region: Region, draw: Draw) -> Result<Hits, Error> {
    let viewport @ [x, y, ..] = gl.unwatched(|| gl.viewport());
    if region.is_empty() {
        return Ok(Hits::default());
    }
    driver::check(gl)?;
    if region.inside(viewport).is_empty() {
        // That is a miss, unless the drawing code sets a viewport of its own.
        let corner = Region { x: x.max(0), y: y.max(0), width: 1, height: 1 };
        return gl.unwatched(|| records(gl, corner, draw)).map(|_| Hits::default());
    }
    let (records, notes) = records(gl, region, draw)?;
    gl.unwatched(|| {
        let middle = middle_records(gl, region, &records, notes, draw)?;
        // What ignores the pick matrix has the same depths in a thinner volume.
        let has_same_depth =
            |a: &Hit, b: &Hit| a.min_depth == b.min_depth || a.max_depth == b.max_depth;
        let is_in_doubt = middle.as_ref().is_none_or(|middle| {
            middle
                .iter()
                .any(|a| records.iter().any(|b| a.names == b.names && has_same_depth(a, b)))
        });
        if is_in_doubt && !records.is_empty() && ignores_pick_matrix(gl, region, draw) {
            return Err(if notes.has(Notes::SHADER) { rules::SHADER } else { rules::PROJECTION });
        }
        let mut hits = sorted(gl, &records, notes);
        let rivals = middle.filter(|middle| !middle.is_empty()).unwrap_or(records);
        put_shown_first(gl, region, &mut hits, &rivals, notes, draw)?;
        Ok(hits)
    })
}

fn sorted(gl: &Gl, records: &[Hit], notes: Notes) -> Hits {
    let mut hits = Hits::from(records.to_vec());
    if notes.has(Notes::REVERSED_DEPTH) || gl.has_reversed_depth() {
        hits.reverse_depth();
    }
    hits
}

/// One pixel shows what is at its middle, and selection also finds what only cuts its corner.
/// So this asks again, in a volume much thinner than the pixel. That would miss a line or a point.
fn middle_records(
    gl: &Gl,
    region: Region,
    found: &[Hit],
    notes: Notes,
    draw: Draw,
) -> Result<Option<Vec<Hit>>, Error> {
    if (region.width, region.height) != (1, 1) || found.len() < 2 || notes.has(Notes::THIN) {
        return Ok(None);
    }
    let (records, _) = records(gl, region, &mut |names| {
        let projection = gl.projection();
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Scalef(32.0, 32.0, 1.0);
        gl.MultMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);
        draw(names);
    })?;
    Ok(Some(records))
}

/// `rivals` are the records that may show, in the order of the drawing.
fn put_shown_first(
    gl: &Gl,
    region: Region,
    hits: &mut Hits,
    rivals: &[Hit],
    notes: Notes,
    draw: Draw,
) -> Result<(), Error> {
    let by_depth = sorted(gl, rivals, notes);
    let (Some(nearest), Some(last)) = (by_depth.nearest(), rivals.last()) else { return Ok(()) };
    let is_tested = gl.is_on(gl::DEPTH_TEST) || notes.has(Notes::DEPTH_TEST_ON);
    let mut level = rivals.iter().filter(|hit| hit.min_depth == nearest.min_depth);
    let first_wins = is_tested && gl.integer(gl::DEPTH_FUNC) == gl::LESS as i32;
    let winner = if first_wins { level.next() } else { level.next_back() }.unwrap_or(nearest);
    hits.put_first(&winner.names);

    // In a scene that simply uses the depth test, that is the answer. Otherwise GL must draw it.
    let is_near = |a: u32, b: u32| a.abs_diff(b) <= TIE;
    let is_tie = by_depth.get(1).is_some_and(|second| {
        let is_flush = is_near(nearest.max_depth.0, second.max_depth.0);
        is_near(nearest.min_depth.0, second.min_depth.0)
            && region.width.saturating_mul(region.height) <= MAX_CLICK
            && (is_flush || region.width == 1 || notes.has(Notes::OFFSET))
    });
    let is_unordered = notes.has(Notes::UNORDERED) && hits.len() > 1;
    let must_draw = is_unordered || notes.has(Notes::CUT);
    let may_be_painted = !is_tested && gl.is_flat_view() && winner.names != last.names;
    let may_be_sprite = notes.has(Notes::TEXTURE_COORDINATES) && color::is_set_for_sprites(gl);
    if !(must_draw || may_be_painted || may_be_sprite || is_tie) {
        return Ok(());
    }
    match color::shown(gl, region, draw) {
        Ok(shown) if shown.is_empty() && notes.has(Notes::CUT) => hits.retain(|_| false),
        Ok(shown) => drop(shown.iter().find(|hit| hits.put_first(&hit.names))),
        Err(error) if must_draw || error == rules::ALPHA_TEST => return Err(error),
        Err(_) if may_be_painted => return Err(rules::DEPTH_TEST),
        // The records' own order is the best answer to a tie that cannot be drawn.
        Err(_) => drop(gl.take_error()),
    }
    Ok(())
}

/// The records that have a name. If they overflow the buffer, it grows and the pass runs again.
fn records(gl: &Gl, region: Region, draw: Draw) -> Result<(Vec<Hit>, Notes), Error> {
    let mut buffer = vec![0; words_for(256, 3)];
    let mut noted = Notes::default();
    let mut records = depth_wrap::corrected(gl, || {
        loop {
            match checked_pass(gl, region, &mut buffer, draw) {
                Err(Error::Overflow { enough }) if buffer.len() < MAX_WORDS => {
                    buffer = vec![0; enough.max(2 * buffer.len()).min(MAX_WORDS)];
                }
                outcome => {
                    let (count, notes) = outcome?;
                    noted = notes;
                    return read_records(&buffer, count);
                }
            }
        }
    })?;
    records.retain(|hit| !hit.names.is_empty());
    Ok((records, noted))
}

fn checked_pass(
    gl: &Gl,
    region: Region,
    buffer: &mut [u32],
    draw: Draw,
) -> Result<(usize, Notes), Error> {
    let mut outcome = Ok(Notes::default());
    let count = plain_pass(gl, region, buffer, |names| {
        // What other bindings do shows only in GL's state, so look at that at each name.
        let before = gl.unwatched(|| gl.depth_state());
        outcome = drawing::run(gl, names, &mut |names| {
            names.follow(move |gl, _| gl.unwatched(|| gl.note_state(before)));
            draw(names);
            gl.unwatched(|| gl.note_state(before));
        });
    });
    match outcome? {
        notes if notes.has(Notes::RENDER_MODE) => Err(rules::RENDER_MODE),
        notes if notes.has(Notes::NAME_INSIDE_BEGIN) => Err(rules::NAME_INSIDE_BEGIN),
        notes if notes.has(Notes::VIEWPORT) => Err(rules::VIEWPORT),
        notes => Ok((count?, notes)),
    }
}

/// Draws again, under a projection that clips everything away. Whatever still hits was drawn
/// under another one. Drawing code that only multiplies the projection does no harm, and passes.
fn ignores_pick_matrix(gl: &Gl, region: Region, draw: Draw) -> bool {
    let records = plain_pass(gl, region, &mut [0], |names| {
        // Culling must choose as it did before, or the drawing code would see the difference.
        names.culling_projection = Some(gl.projection());
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Translatef(2.0, 0.0, 0.0);
        gl.Scalef(0.0, 0.0, 0.0);
        gl.MatrixMode(gl::MODELVIEW);
        // The first pass has reported any fault.
        let _ = drawing::run(gl, names, draw);
    });
    // No record fits in one word.
    matches!(records, Err(Error::Overflow { .. }))
}
