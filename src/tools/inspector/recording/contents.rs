//! What a recording holds, and what can be read from it.

use super::gl_state::GlState;
use super::line::{Line, Role};
use super::pass::{Answer, Pass};
use super::pixels::Pixels;
use super::shape::{Shape, Vertex};
use crate::picking::{Hit, Hits};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// Wherever a "line" is a number, it is an index into `lines`.
#[derive(Default)]
pub(crate) struct Recording {
    pub lines: Vec<Line>,
    pub shapes: Vec<Shape>,
    pub vertices: Vec<Vertex>,
    pub passes: Vec<Pass>,
    /// GL's state before the first call.
    pub before: Rc<GlState>,
    /// GL's state after the last call.
    pub after: Rc<GlState>,
    /// The modelview matrix before the first call. It stands for the camera's view of the world.
    pub view: [f32; 16],
    /// One for each matrix call that was made in `GL_PROJECTION` mode.
    pub projections: Vec<Projection>,
    pub errors: Vec<GlError>,
    /// The line whose `glBegin` never met its `glEnd`.
    pub open_begin: Option<usize>,
    /// The lines that drew something whose vertices only GL knows.
    pub unrecorded: Vec<usize>,
    pub has_cleared_depth: bool,
    pub has_materials: bool,
    /// Whether it grew too long, and stopped.
    pub is_cut: bool,
}

/// The projection matrix as a line left it.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub line: usize,
    pub matrix: [f32; 16],
}

/// The error that a line raised.
#[derive(Clone, Copy)]
pub(crate) struct GlError {
    pub line: usize,
    pub code: u32,
}

impl Recording {
    pub fn vertices_of(&self, shape: &Shape) -> &[Vertex] {
        &self.vertices[shape.vertices.clone()]
    }

    /// The colour of a shape's first vertex.
    pub fn color_of(&self, shape: &Shape) -> [f32; 4] {
        self.vertices_of(shape).first().map_or([0.0; 4], |vertex| vertex.color)
    }

    pub fn shapes_of(&self, pass: &Pass) -> &[Shape] {
        &self.shapes[pass.shapes.clone()]
    }

    /// The shapes that were drawn for the user to see: those outside every pass.
    pub fn shown(&self) -> impl Iterator<Item = &Shape> {
        let is_in_pass = |index| self.passes.iter().any(|pass| pass.shapes.contains(&index));
        let indices = (0..self.shapes.len()).filter(move |&index| !is_in_pass(index));
        indices.map(|index| &self.shapes[index])
    }

    /// The lines that drew what is `shown`, from the end of any pass before them.
    pub fn frame_lines(&self) -> &[Line] {
        let (Some(first), Some(last)) = (self.shown().next(), self.shown().last()) else {
            return &[];
        };
        let pass_ends = self.passes.iter().map(|pass| pass.lines.end);
        let start = pass_ends.filter(|&end| end <= first.line).max().unwrap_or(0);
        &self.lines[start..=last.line]
    }

    /// Whether a shape is a flat backdrop that reaches every edge of the viewport.
    pub fn fills_view(&self, shape: &Shape) -> bool {
        // The edges are at ±1, give or take a rounding error.
        const EDGE: f64 = 0.999;
        let reaches = |side: [f64; 2]| {
            self.vertices_of(shape).iter().map(|vertex| shape.in_clip(vertex)).any(|clip| {
                clip.w > 0.0
                    && clip.x * side[0] >= EDGE * clip.w
                    && clip.y * side[1] >= EDGE * clip.w
            })
        };
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        shape.has_area() && corners.into_iter().all(reaches)
    }

    /// GL's state as a pass found it.
    pub fn state_before<'a>(&'a self, pass: &'a Pass) -> &'a GlState {
        match &pass.library {
            Some(library) => &library.before,
            None => &self.before,
        }
    }

    /// The calls that together made the projection that `line` found, from the last load on.
    pub fn projection_calls(&self, line: usize) -> Vec<Projection> {
        let mut calls = Vec::new();
        let mut pushed = Vec::new();
        for &projection in self.projections.iter().take_while(|made| made.line < line) {
            let made_by = &self.lines[projection.line];
            match made_by.call.name {
                "glPushMatrix" => pushed.push(calls.clone()),
                "glPopMatrix" => calls = pushed.pop().unwrap_or_default(),
                _ if made_by.loads_matrix() => calls = vec![projection],
                _ => calls.push(projection),
            }
        }
        calls
    }

    /// The names behind each ID that a colour pass drew with. Of two with one ID, the first.
    pub fn names_by_id(&self, pass: &Pass, pixels: &Pixels) -> HashMap<u32, Rc<[u32]>> {
        let mut names = HashMap::new();
        for shape in self.shapes_of(pass) {
            let id = pixels.id_of(self.color_of(shape));
            names.entry(id).or_insert_with(|| Rc::clone(&shape.names));
        }
        names
    }

    /// What a pass found: the library's answer, or else all that GL gave, nearest first.
    pub fn hits(&self, pass: &Pass) -> Vec<Hit> {
        if let Some(library) = &pass.library
            && let Some(hits) = &library.hits
        {
            return hits.clone();
        }
        let found = match &pass.answer {
            Some(Answer::Select(buffer)) if !buffer.has_overflowed() => {
                buffer.records().into_iter().map(|record| record.hit).collect()
            }
            Some(Answer::Color(pixels)) => self.color_hits(pass, pixels),
            _ => Vec::new(),
        };
        let mut hits = Hits::from(found);
        if self.before.has_reversed_depth {
            hits.reverse_depth();
        }
        hits.to_vec()
    }

    /// A colour that no object has is named by its ID.
    fn color_hits(&self, pass: &Pass, pixels: &Pixels) -> Vec<Hit> {
        let known = self.names_by_id(pass, pixels);
        let mut hits = Vec::new();
        for (id, depths) in pixels.ids_in_region() {
            let names = known.get(&id).map_or(vec![id], |names| names.to_vec());
            hits.push(Hit { names, min_depth: depths.min, max_depth: depths.max });
        }
        hits
    }

    /// Whether all of it can be drawn again as it was.
    pub fn is_complete(&self) -> bool {
        self.gaps(&(0..self.lines.len())).is_empty()
    }

    /// Why what lies on these lines cannot be drawn again as it was: a sentence for each reason.
    pub fn gaps(&self, lines: &Range<usize>) -> Vec<String> {
        let shapes = || self.shapes.iter().filter(|shape| lines.contains(&shape.line));
        let has_hits = |pass: &Pass| pass.lines == *lines && !self.hits(pass).is_empty();
        let mut gaps = Vec::new();
        if self.is_cut {
            gaps.push("The recording is cut: it holds 100,000 lines or 500,000 vertices at most.");
        }
        if self.unrecorded.iter().any(|line| lines.contains(line)) {
            gaps.push(
                "Some of the drawing is not recorded: a buffer object, an evaluator, or a display \
                 list that is very large or that other bindings compiled.",
            );
        }
        if shapes().next().is_none() && self.passes.iter().any(has_hits) {
            gaps.push("What was drawn through other bindings than `Gl` is not recorded.");
        }
        if shapes().any(|shape| shape.state.has_unrecorded_tests) {
            gaps.push("Shaders, clip planes and the stencil test are not recorded.");
        }
        gaps.into_iter().map(String::from).collect()
    }

    /// A line as a sentence names it, with its number in the Calls view.
    pub fn call(&self, index: usize) -> String {
        let Some(line) = self.lines.get(index) else {
            return "a call after the end of the recording".into();
        };
        let number = self.lines[..=index].iter().filter(|line| line.role != Role::Query).count();
        if line.is_geometry() {
            format!("the {} of call {number}", line.call.name)
        } else if line.matrix().is_some() {
            // Sixteen numbers are too many for a sentence.
            format!("{} (call {number})", line.call.name)
        } else {
            format!("{} (call {number})", line.text())
        }
    }
}
