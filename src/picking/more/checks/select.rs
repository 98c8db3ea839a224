//! The checks around a select pass.

use super::around::checked;
use super::drawing::{self, Draw};
use super::other_bindings::{self, PixelTests};
use super::rules;
use crate::error::Error;
use crate::gl::notes::{Note, Notes};
use crate::gl::{self, Gl};
use crate::picking::select::depth_wrap;
use crate::picking::select::pass::plain_pass;
use crate::picking::select::records::collect_records;
use crate::picking::{Hit, Hits, Names, Region, announce};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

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
    announce::begin(gl, region);
    let outcome = checked(gl, || {
        gl.check_selection()?;
        let mut notes = Notes::default();
        let count = checked_pass(gl, region, buffer, &mut notes, draw)?;
        // It cannot draw again to be sure, so any loaded projection counts as the wrong one.
        if count > 0 && notes.has(Note::ProjectionLoaded) {
            return Err(rules::PROJECTION);
        }
        Ok(count)
    });
    announce::end(gl, outcome.as_ref().map(|_| None));
    outcome
}

/// What a select pass found, and what was seen of its drawing code.
#[derive(Default)]
pub(crate) struct Selection {
    /// Those that have a name, in the order of the drawing.
    pub records: Vec<Hit>,
    pub notes: Notes,
    /// Whether a record was named by GL's own calls, which a colour pass cannot see.
    pub has_raw_names: bool,
}

impl Selection {
    /// Each object once, nearest first.
    pub fn hits(&self) -> Hits {
        let mut hits = Hits::from(self.records.clone());
        if self.notes.has(Note::ReversedDepth) {
            hits.reverse_depth();
        }
        hits
    }
}

/// Everything with a name that `draw` puts in `region`.
pub(crate) fn selection(gl: &Gl, region: Region, draw: Draw) -> Result<Selection, Error> {
    if region.is_empty() {
        return Ok(Selection::default());
    }
    gl.check_selection()?;
    let viewport = gl.unwatched(|| gl.viewport());
    if region.inside(viewport).is_empty() {
        // That is a miss, unless the drawing code sets a viewport of its own. A pass will tell.
        gl.unwatched(|| select_in(gl, Region::corner_of(viewport), draw))?;
        return Ok(Selection::default());
    }
    let selection = select_in(gl, region, draw)?;
    if !selection.records.is_empty() && gl.unwatched(|| ignores_pick_matrix(gl, region, draw)) {
        let has_shader = selection.notes.has(Note::Shader);
        return Err(if has_shader { rules::SHADER } else { rules::PROJECTION });
    }
    Ok(selection)
}

fn select_in(gl: &Gl, region: Region, draw: Draw) -> Result<Selection, Error> {
    let mut notes = Notes::default();
    // Every state of the stack that came about through `Names`.
    let stacks = Rc::new(RefCell::new(HashSet::new()));
    let mut pass = |buffer: &mut [u32]| {
        checked_pass(gl, region, buffer, &mut notes, |names| {
            let stacks = Rc::clone(&stacks);
            names.follow(move |_, stack| _ = stacks.borrow_mut().insert(stack.to_vec()));
            draw(names);
        })
    };
    let mut records = collect_records(&mut pass)?;
    depth_wrap::correct(gl, &mut records, pass)?;
    let has_raw_names = records.iter().any(|record| !stacks.borrow().contains(&record.names));
    Ok(Selection { records, notes, has_raw_names })
}

/// One plain pass. What was seen of the drawing code goes into `notes`.
fn checked_pass(
    gl: &Gl,
    region: Region,
    buffer: &mut [u32],
    notes: &mut Notes,
    draw: impl FnOnce(&mut Names),
) -> Result<usize, Error> {
    let mut drawn = Ok(Notes::default());
    let count = plain_pass(gl, region, buffer, |names| {
        let before = gl.unwatched(|| PixelTests::current(gl));
        let look = move |gl: &Gl| gl.unwatched(|| other_bindings::note_in_select_pass(gl, before));
        drawn = drawing::run(gl, names, |names| {
            names.follow(move |gl, _| look(gl));
            draw(names);
            look(gl);
        });
    });
    *notes = drawn?;
    if notes.has(Note::RenderMode) {
        Err(rules::RENDER_MODE)
    } else if notes.has(Note::NameInsideBegin) {
        Err(rules::NAME_INSIDE_BEGIN)
    } else if notes.has(Note::Viewport) {
        Err(rules::VIEWPORT)
    } else {
        count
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
        // Every vertex goes to x = 2, outside the view.
        gl.Translatef(2.0, 0.0, 0.0);
        gl.Scalef(0.0, 0.0, 0.0);
        gl.MatrixMode(gl::MODELVIEW);
        // The first pass has reported any fault.
        let _ = drawing::run(gl, names, draw);
    });
    // No record fits in one word.
    matches!(records, Err(Error::Overflow { .. }))
}
