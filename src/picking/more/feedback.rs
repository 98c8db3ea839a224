//! A lasso by selection. A pick matrix can only make a rectangle, so feedback mode is asked where
//! in that rectangle each hit lies.

use super::checks::drawing::{self, Draw};
use super::checks::rules;
use super::overlap::{Primitive, Rectangle, any_touches};
use crate::error::Error;
use crate::gl::guard::{Saved, SelectMode};
use crate::gl::{self, Gl};
use crate::picking::names::{Names, Purpose};
use crate::picking::{Hits, Region, pick_matrix};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// What `glPassThrough` sends when the names change. The drawing code may send numbers too.
const NEW_NAMES: f32 = -27.25;
/// The buffer's size is a guess at first, and grows by `GROWTH` times after each overflow.
const FLOATS_PER_HIT: usize = 2048;
const GROWTH: usize = 8;
const MIN_FLOATS: usize = 1 << 18;
const MAX_FLOATS: usize = 1 << 28;
/// Only x and y for each vertex. The bindings leave out the names that begin with a digit.
const GL_2D: u32 = 0x0600;

/// Keeps those hits of `region` that touch one of the `strips`.
pub(super) fn narrow(
    gl: &Gl,
    region: Region,
    strips: &[Region],
    hits: &mut Hits,
    draw: Draw,
) -> Result<(), Error> {
    if hits.is_empty() {
        return Ok(());
    }
    let viewport = gl.viewport();
    let region = region.inside(viewport);
    let mut size = hits.len().saturating_mul(FLOATS_PER_HIT).clamp(MIN_FLOATS, MAX_FLOATS);
    let feedback = loop {
        match pass(gl, region, size, draw)? {
            Some(feedback) => break feedback,
            None if size == MAX_FLOATS => return Err(rules::TOO_MUCH_FEEDBACK),
            None => size = size.saturating_mul(GROWTH).min(MAX_FLOATS),
        }
    };
    let strips = zoomed(strips, region, viewport);

    let mut is_inside = HashMap::new();
    let mut floats = &feedback.floats[..];
    let mut primitives = Vec::new();
    for names in &feedback.stacks {
        read_primitives(&mut floats, &mut primitives);
        let is_inside = is_inside.entry(names).or_insert(false);
        *is_inside = *is_inside || any_touches(&primitives, &strips);
    }
    if hits.iter().any(|hit| !is_inside.contains_key(&hit.names)) {
        return Err(rules::RAW_NAMES_IN_LASSO);
    }
    hits.retain(|hit| is_inside[&hit.names]);
    Ok(())
}

/// The pick matrix has blown the region up to fill the viewport. This does the same to the strips.
fn zoomed(strips: &[Region], region: Region, viewport: [i32; 4]) -> Vec<Rectangle> {
    let [x, y, width, height] = viewport.map(|n| n as f32);
    let zoom_x = width / region.width as f32;
    let zoom_y = height / region.height as f32;
    let place = |column: i32, row: i32| {
        [x + (column - region.x) as f32 * zoom_x, y + (row - region.y) as f32 * zoom_y]
    };
    let mut zoomed = Vec::new();
    for strip in strips.iter().map(|strip| strip.inside(region.rectangle())) {
        if !strip.is_empty() {
            let min = place(strip.x, strip.y);
            let max = place(strip.x + strip.width, strip.y + 1);
            zoomed.push(Rectangle { min, max });
        }
    }
    zoomed
}

struct Feedback {
    floats: Vec<f32>,
    /// Each state of the name stack. What was drawn under it ends with [`NEW_NAMES`].
    stacks: Vec<Vec<u32>>,
}

/// A select pass, but in feedback mode. `None` if `size` floats are too few.
fn pass(gl: &Gl, region: Region, size: usize, draw: Draw) -> Result<Option<Feedback>, Error> {
    let saved = Saved::for_pass(gl);
    for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
        gl.Disable(switch);
    }
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&pick_matrix(region, gl.viewport()));
    gl.MultMatrixf(&saved.projection);
    gl.MatrixMode(gl::MODELVIEW);
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);

    let stacks = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&stacks);
    let mut names = Names::new(gl, Purpose::Select(region));
    names.follow(move |gl, stack| {
        // The first call comes before feedback mode, and sends nothing.
        gl.PassThrough(NEW_NAMES);
        log.borrow_mut().push(stack.to_vec());
    });

    let mut floats = Vec::with_capacity(size);
    let callers_buffer = gl.pointer(gl::FEEDBACK_BUFFER_POINTER).cast();
    let [callers_size, callers_type] =
        [gl::FEEDBACK_BUFFER_SIZE, gl::FEEDBACK_BUFFER_TYPE].map(|name| gl.integer(name));
    let leave = SelectMode::guard(gl);
    // SAFETY: there is room for `size` floats, and `run` catches panics, so we take it back below.
    unsafe { gl.FeedbackBuffer(size as i32, GL_2D, floats.as_mut_ptr()) };
    gl.RenderMode(gl::FEEDBACK);
    let outcome = drawing::run(gl, &mut names, draw);
    let count = gl.RenderMode(gl::RENDER);
    drop(leave);
    // SAFETY: GL held this very pointer before the pass: null, or one of the caller's own.
    unsafe { gl.FeedbackBuffer(callers_size, callers_type as u32, callers_buffer) };
    outcome?;
    let Some(count) = usize::try_from(count).ok().filter(|&count| count <= size) else {
        return Ok(None);
    };
    // SAFETY: GL has written this many.
    unsafe { floats.set_len(count) };
    Ok(Some(Feedback { floats, stacks: stacks.take() }))
}

/// Reads up to the next change of names.
fn read_primitives<'a>(floats: &mut &'a [f32], primitives: &mut Vec<Primitive<'a>>) {
    primitives.clear();
    while let Some(&token) = floats.split_off_first() {
        let vertices = match token as u32 {
            gl::PASS_THROUGH_TOKEN => match floats.split_off_first() {
                Some(&number) if number != NEW_NAMES => continue,
                _ => return,
            },
            gl::POLYGON_TOKEN => floats.split_off_first().map_or(0, |&count| count as usize),
            gl::LINE_TOKEN | gl::LINE_RESET_TOKEN => 2,
            _ => 1,
        };
        if let Some(numbers) = floats.split_off(..2 * vertices) {
            let (corners, _) = numbers.as_chunks::<2>();
            primitives.push(corners);
        }
    }
}
