//! The one call that most programs need, and the same for any reach and any area.

use super::area::Area;
use super::checks::around::around;
use super::checks::drawing::Draw;
use super::checks::{color, rules, select};
use super::reach::Reach;
use super::{feedback, leave_out, visible};
use crate::error::Error;
use crate::gl::Gl;
use crate::gl::watch::Seen;
use crate::picking::{Hits, Method, Names, Region};
use std::collections::HashSet;
use std::rc::Rc;

/// Finds what `draw` puts in `region`, under the current viewport and matrices.
///
/// Selection lists what is there, and a colour pass says which hit is visible. That one comes
/// first, and if nothing with a name is visible, the pick is a miss. The colour method makes only
/// the colour pass, so it lists no hidden object.
///
/// What is drawn under no name is never a hit. By colour it hides what lies behind it. By
/// selection it does not, so a click goes through a highlight. Only if `draw` changes how depth is
/// tested and also uses a scissor box, a stencil test or a depth clear, do its depths count.
///
/// The colour method paints over the region in the back buffer, so pick before you draw the
/// frame. Selection puts the pixels back.
///
/// # The drawing code
/// `draw` runs more than once, and must draw the same each time. It must leave the projection
/// and the viewport alone, pop what it pushes, and change no name between `glBegin` and `glEnd`.
/// While [`Names::is_picking`] it must set no colour, lighting or texture.
///
/// Where no colour pass can be trusted, selection gives its records nearest first. That is so if
/// `draw` sets colours or makes GL's own name calls, or if the framebuffer does not suit colour
/// IDs. If `draw` also changes how depth is tested, or masks pixels, that is an error.
///
/// # Errors
/// When `draw` breaks those rules, misuses its [`Names`] or panics, when GL refuses a call, or
/// when GL's state or framebuffer does not suit the method.
pub fn pick(
    gl: &Gl,
    method: Method,
    region: Region,
    draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    pick_area(gl, method, Reach::Native, &region.into(), draw)
}

/// As [`pick`], with a choice of reach, and in an area that may be a lasso.
///
/// By selection, a hit's depths are those of all that it has in the box around the area.
///
/// # Errors
/// As [`pick`]. For a lasso, `draw` must name things through its [`Names`]. For [`Reach::All`] by
/// colour, it must leave the scissor test alone.
pub fn pick_area(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    mut draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    around(gl, area.region, || hits_in(gl, method, reach, area, &mut draw))
}

pub(super) fn hits_in(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    draw: Draw,
) -> Result<Hits, Error> {
    gl.tell(|| Seen::Checked);
    if reach != Reach::Native {
        gl.tell(|| Seen::Reach { is_all: reach == Reach::All });
    }
    match method {
        Method::Select => by_selection(gl, reach, area, draw),
        Method::Color => by_color(gl, reach, area, draw),
    }
}

fn by_selection(gl: &Gl, reach: Reach, area: &Area, draw: Draw) -> Result<Hits, Error> {
    let selection = select::selection(gl, area.region, draw)?;
    if selection.records.is_empty() {
        return Ok(Hits::default());
    }
    // The inspector shows the first pass of a pick, and no other.
    gl.unwatched(|| {
        if reach == Reach::Visible {
            return visible::only_visible(gl, area, &selection, draw);
        }
        let mut hits = visible::visible_first(gl, reach, area, &selection, draw)?;
        if let Some(strips) = &area.strips {
            feedback::narrow(gl, area.region, strips, &mut hits, draw)?;
        }
        Ok(hits)
    })
}

fn by_color(gl: &Gl, reach: Reach, area: &Area, draw: Draw) -> Result<Hits, Error> {
    let mut hits = color::hits(gl, area, draw)?;
    if reach == Reach::All {
        gl.unwatched(|| add_hidden(gl, area, &mut hits, draw))?;
    }
    Ok(hits)
}

/// Draws again without what was found, until nothing is left.
fn add_hidden(gl: &Gl, area: &Area, hits: &mut Hits, draw: Draw) -> Result<(), Error> {
    let region = area.region.inside(gl.viewport());
    loop {
        let found: HashSet<_> = hits.iter().map(|hit| hit.names.clone()).collect();
        let found = Rc::new(found);
        let layer = color::hits(gl, area, &mut |names| {
            leave_out::found(names, region, Rc::clone(&found), &mut *draw);
        })?;
        if layer.is_empty() {
            return Ok(());
        }
        if layer.iter().any(|hit| found.contains(&hit.names)) {
            return Err(rules::SCISSOR);
        }
        hits.extend(layer);
    }
}
