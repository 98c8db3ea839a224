//! Only what shows, or all that is there, by either method and in an area of any shape.

use super::checks::{self, extra_pass, rules};
use super::color::Fill;
use super::{Area, Hits, Method, Names, Region, feedback, select};
use crate::error::Error;
use crate::gl::Gl;
use crate::gl::watch::Seen;
use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

/// How far into the scene a pick reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Reach {
    /// What the method gives by itself: all by selection, and what shows by colour.
    #[default]
    Native,
    /// Only what shows. Selection takes one more pass, which needs all that the colour method does.
    Visible,
    /// All, hidden or not. Colour IDs take a pass for each layer, and one that finds nothing.
    All,
}

impl Reach {
    /// The one after this, for a key that goes round all three.
    pub fn next(self) -> Reach {
        match self {
            Reach::Native => Reach::Visible,
            Reach::Visible => Reach::All,
            Reach::All => Reach::Native,
        }
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Reach::Native => "native",
            Reach::Visible => "visible",
            Reach::All => "all",
        })
    }
}

/// As [`pick`](super::pick), with a choice of reach, and in an area that may be a lasso.
///
/// By selection, a hit's depths are those of all that it has in the box around the area.
///
/// # Errors
/// As [`pick`](super::pick). `draw` must name things through its [`Names`], and set no scissor box.
pub fn pick_area(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    mut draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    pick(gl, method, reach, area, select::words_for(256, 3), &mut draw)
}

/// The same, with a select buffer that starts at `words` words.
pub(crate) fn pick(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    words: usize,
    draw: checks::Draw,
) -> Result<Hits, Error> {
    if reach != Reach::Native {
        gl.tell(Seen::Reach { is_all: reach == Reach::All });
    }
    match (method, reach) {
        (Method::Color, Reach::Native | Reach::Visible) => showing(gl, area, draw),
        (Method::Color, Reach::All) => all_by_color(gl, area, draw),
        (Method::Select, _) => {
            let mut hits = select::pick(gl, area.region, words, &mut *draw)?;
            if hits.is_empty() {
                return Ok(hits);
            }
            if reach == Reach::Visible {
                // The depth test says which name is in front at each pixel.
                let shown = names_of(&extra_pass(gl, || showing(gl, area, draw))?);
                hits.retain(|hit| shown.contains(&hit.names));
            } else if let Some(strips) = &area.strips {
                extra_pass(gl, || feedback::narrow(gl, area.region, strips, &mut hits, draw))?;
            }
            Ok(hits)
        }
    }
}

/// One colour pass over the box, of which only the area's pixels count.
fn showing(gl: &Gl, area: &Area, draw: impl FnMut(&mut Names)) -> Result<Hits, Error> {
    checks::color::pick_with(gl, area.region, Fill::Region, draw, |image| {
        image.hits_in(area.ranges(gl.unwatched(|| gl.viewport())))
    })
}

/// Draws again without what was found, until nothing is left.
fn all_by_color(gl: &Gl, area: &Area, draw: checks::Draw) -> Result<Hits, Error> {
    let mut hits = showing(gl, area, &mut *draw)?;
    loop {
        let mut found = names_of(&hits);
        // What has no name is never a hit, but it hides others too.
        found.insert(Vec::new());
        let found = Rc::new(found);
        let layer = extra_pass(gl, || {
            showing(gl, area, |names| {
                leave_out(names, area.region.inside(gl.viewport()), Rc::clone(&found));
                draw(names);
            })
        })?;
        if layer.is_empty() {
            return Ok(hits);
        } else if layer.iter().any(|hit| found.contains(&hit.names)) {
            return Err(rules::SCISSOR);
        }
        hits.extend(layer);
    }
}

/// The drawing code still draws what was found, but into a scissor box with no pixels.
fn leave_out(names: &mut Names, region: Region, found: Rc<HashSet<Vec<u32>>>) {
    names.sees_hidden = true;
    names.follow(move |gl, stack| {
        let width = if found.contains(stack) { 0 } else { region.width };
        gl.Scissor(region.x, region.y, width, region.height);
    });
}

fn names_of(hits: &Hits) -> HashSet<Vec<u32>> {
    hits.iter().map(|hit| hit.names.clone()).collect()
}
