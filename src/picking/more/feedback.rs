//! A lasso by selection. A pick matrix can only make a rectangle, so feedback mode is asked where
//! in that rectangle each hit lies.

use super::checks::drawing::{self, Draw};
use super::checks::rules;
use crate::error::Error;
use crate::gl::guard::{Saved, SelectMode};
use crate::gl::{self, Gl};
use crate::picking::names::{Names, Pass};
use crate::picking::{Hits, Region, pick_matrix};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// What `glPassThrough` sends when the names change. The drawing code may send numbers too.
const NEW_NAMES: f32 = -27.25;
const MAX_FLOATS: usize = 1 << 28;
/// Only x and y for each vertex. The bindings leave out the names that begin with a digit.
const GL_2D: u32 = 0x0600;

/// The x and y of a point, a line's two ends, or a convex polygon's corners.
type Primitive<'a> = &'a [[f32; 2]];

/// Keeps those hits of `region` that touch one of the `strips`.
pub(super) fn narrow(
    gl: &Gl,
    region: Region,
    strips: &[Region],
    hits: &mut Hits,
    draw: Draw,
) -> Result<(), Error> {
    let viewport = gl.viewport();
    let region = region.inside(viewport);
    let mut size = hits.len().saturating_mul(2048).clamp(1 << 18, MAX_FLOATS);
    let feedback = loop {
        match pass(gl, region, size, draw)? {
            Some(feedback) => break feedback,
            None if size == MAX_FLOATS => return Err(rules::TOO_MUCH_FEEDBACK),
            None => size = size.saturating_mul(8).min(MAX_FLOATS),
        }
    };
    // The pick matrix has blown the region up to fill the viewport. Do the same to the strips.
    let [x, y, width, height] = viewport.map(|n| n as f32);
    let zoom = [width / region.width as f32, height / region.height as f32];
    let place = |column: i32, row: i32| {
        [x + (column - region.x) as f32 * zoom[0], y + (row - region.y) as f32 * zoom[1]]
    };
    let strips = strips.iter().map(|strip| strip.inside(region.rectangle()));
    let strips: Vec<_> = strips
        .filter(|strip| !strip.is_empty())
        .map(|it| Rectangle { min: place(it.x, it.y), max: place(it.x + it.width, it.y + 1) })
        .collect();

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

struct Feedback {
    floats: Vec<f32>,
    /// Each state of the name stack. What was drawn under it ends with [`NEW_NAMES`].
    stacks: Vec<Vec<u32>>,
}

/// A select pass, but in feedback mode. `None` if `size` floats are too few.
fn pass(gl: &Gl, region: Region, size: usize, draw: Draw) -> Result<Option<Feedback>, Error> {
    let saved =
        Saved::new(gl, gl::POLYGON_BIT | gl::ENABLE_BIT | gl::CURRENT_BIT | gl::DEPTH_BUFFER_BIT);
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
    let mut names = Names::new(gl, Pass::Select(region));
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
    // SAFETY: GL held this very pointer before the pass: null, or one the caller vouched for.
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
        primitives.extend(floats.split_off(..2 * vertices).map(|it| it.as_chunks::<2>().0));
    }
}

fn any_touches(primitives: &[Primitive], strips: &[Rectangle]) -> bool {
    // Most objects are near few strips, or none.
    let all = Rectangle::around(primitives.iter().copied().flatten());
    let rows = &strips[strips.partition_point(|strip| strip.max[1] < all.min[1])..];
    let rows = rows.iter().take_while(|strip| strip.min[1] <= all.max[1]);
    let near: Vec<_> = rows.filter(|strip| strip.overlaps(&all)).collect();
    primitives.iter().any(|&primitive| {
        let bounds = Rectangle::around(primitive);
        near.iter().any(|strip| strip.overlaps(&bounds) && !strip.is_beside(primitive))
    })
}

struct Rectangle {
    min: [f32; 2],
    max: [f32; 2],
}

impl Rectangle {
    fn around<'a>(points: impl IntoIterator<Item = &'a [f32; 2]>) -> Rectangle {
        let none = Rectangle { min: [f32::MAX; 2], max: [f32::MIN; 2] };
        points.into_iter().fold(none, |Rectangle { min, max }, &[x, y]| Rectangle {
            min: [min[0].min(x), min[1].min(y)],
            max: [max[0].max(x), max[1].max(y)],
        })
    }

    fn overlaps(&self, other: &Rectangle) -> bool {
        (0..2).all(|axis| self.min[axis] <= other.max[axis] && other.min[axis] <= self.max[axis])
    }

    /// Whether a line along one of the primitive's edges runs between the two.
    fn is_beside(&self, primitive: Primitive) -> bool {
        let Rectangle { min, max } = *self;
        let corners = [min, [max[0], min[1]], max, [min[0], max[1]]];
        primitive.iter().zip(primitive.iter().cycle().skip(1)).any(|(from, to)| {
            let across = |&[x, y]: &[f32; 2]| {
                (x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0])
            };
            let extent = |points: Primitive| {
                let none = (f32::MAX, f32::MIN);
                points.iter().map(across).fold(none, |(low, high), n| (low.min(n), high.max(n)))
            };
            let (ours, theirs) = (extent(&corners), extent(primitive));
            ours.1 < theirs.0 || theirs.1 < ours.0
        })
    }
}
