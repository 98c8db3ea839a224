//! The main program's lasso and reach, from chapter 17. Every other pick is `Program`'s own.

use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{Area, Reach, Region, pick_area};
use crate::program::{Picked, Program};
use crate::scene::Action;
use crate::tools::host::{Event, Frame, Lesson, Outcome};
use std::time::Instant;

/// Picks at a click, a drag or a lasso, and acts on the hits.
pub(super) fn handle(
    program: &mut Program,
    gl: &Gl,
    reach: Reach,
    event: Event,
    frame: &mut Frame,
) -> Outcome {
    let area: Area = match event {
        Event::Lasso(ref corners) => Area::lasso(corners, frame.size())?,
        _ if reach == Reach::Native => return program.handle(gl, event, frame),
        Event::Click(at) => Region::click(at, program.pick_size, frame.size()).into(),
        Event::Drag(from, to) => Region::drag(from, to, frame.size()).into(),
        _ => return Ok(()),
    };
    let mut picked = pick(program, gl, reach, &area)?;
    if !area.is_empty() {
        picked.actions = match event {
            Event::Click(_) => Action::for_click(&picked.hits),
            _ => Action::for_drag(&picked.hits),
        };
    }
    program.act(picked);
    Ok(())
}

/// Finds what is in the area, and changes nothing.
pub(super) fn pick(program: &Program, gl: &Gl, reach: Reach, area: &Area) -> Result<Picked, Error> {
    if let Some(region) = area.rectangle()
        && reach == Reach::Native
    {
        return program.pick(gl, region);
    }
    let method = program.method;
    let began = Instant::now();
    let hits = pick_area(gl, method, reach, area, |names| program.scene.draw(gl, names))?;
    Ok(Picked { method, time: began.elapsed(), hits, actions: Vec::new() })
}
