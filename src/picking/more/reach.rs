//! Only what shows, or all that is there, by either method and in an area of any shape.

use super::area::Area;
use super::checks::drawing::Draw;
use super::checks::{self, color, rules, select};
use super::feedback;
use crate::error::Error;
use crate::gl::Gl;
use crate::gl::watch::Seen;
use crate::picking::{Hits, Method, Names};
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

/// As [`pick`](crate::pick), with a choice of reach, and in an area that may be a lasso.
///
/// By selection, a hit's depths are those of all that it has in the box around the area.
///
/// # Errors
/// As [`pick`](crate::pick). `draw` must name things through its [`Names`], and set no scissor box.
pub fn pick_area(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    mut draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    checks::around(gl, area.region, || hits(gl, method, reach, area, &mut draw))
}

pub(super) fn hits(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    draw: Draw,
) -> Result<Hits, Error> {
    if reach != Reach::Native {
        gl.tell(|| Seen::Reach { is_all: reach == Reach::All });
    }
    let mut hits = match method {
        Method::Select => select::hits(gl, area.region, draw)?,
        Method::Color => color::hits(gl, area, draw)?,
    };
    gl.unwatched(|| {
        match (method, reach, &area.strips) {
            (Method::Color, Reach::All, _) => add_hidden(gl, area, &mut hits, draw)?,
            (Method::Color, ..) => {}
            _ if hits.is_empty() => {}
            (Method::Select, Reach::Visible, _) => {
                // The depth test says which name is in front at each pixel.
                let shown = names_of(&color::hits(gl, area, draw)?);
                hits.retain(|hit| shown.contains(&hit.names));
            }
            (Method::Select, _, Some(strips)) => {
                feedback::narrow(gl, area.region, strips, &mut hits, draw)?
            }
            (Method::Select, _, None) => {}
        }
        Ok(hits)
    })
}

/// Draws again without what was found, until nothing is left.
fn add_hidden(gl: &Gl, area: &Area, hits: &mut Hits, draw: Draw) -> Result<(), Error> {
    loop {
        let found = Rc::new(names_of(hits));
        let layer = color::hits(gl, area, &mut |names| {
            let found = Rc::clone(&found);
            // What has no name is never a hit, but it hides others too.
            let is_found = move |stack: &[u32]| stack.is_empty() || found.contains(stack);
            color::leave_out(names, area.region.inside(gl.viewport()), is_found);
            draw(names);
        })?;
        if layer.is_empty() {
            return Ok(());
        } else if layer.iter().any(|hit| found.contains(&hit.names)) {
            return Err(rules::SCISSOR);
        }
        hits.extend(layer);
    }
}

fn names_of(hits: &Hits) -> HashSet<Vec<u32>> {
    hits.iter().map(|hit| hit.names.clone()).collect()
}
