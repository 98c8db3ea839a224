//! A recording, and the picks in it.

use super::answer::{Answer, Pixels, SelectBuffer};
use super::line::{Line, Role};
use super::shapes::{Shape, Vertex};
use super::state::State;
use crate::picking::{Depth, Hit, Hits, Method, Reach, Region};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Recording {
    pub lines: Vec<Line>,
    pub shapes: Vec<Shape>,
    pub vertices: Vec<Vertex>,
    pub passes: Vec<Pass>,
    /// GL's state before the first call, and after the last.
    pub before: Rc<State>,
    pub after: Rc<State>,
    /// The modelview matrix before the first call. It stands for the camera's view of the world.
    pub view: [f32; 16],
    /// Each new projection matrix, after the line that made it.
    pub projections: Vec<(usize, [f32; 16])>,
    /// Each GL error, after the line that raised it.
    pub errors: Vec<(usize, u32)>,
    /// The line whose `glBegin` never met its `glEnd`.
    pub open_begin: Option<usize>,
    /// The lines that drew something whose vertices only GL knows.
    pub unrecorded: Vec<usize>,
    pub has_cleared_depth: bool,
    pub has_materials: bool,
    /// Whether it grew too long, and stopped.
    pub is_cut: bool,
}

/// One pick: a pass in select mode, drawing that ends in a read of colours, or a read of depths.
#[derive(Default)]
pub(crate) struct Pass {
    /// From the end of the pass before, so that it has the calls that set it up.
    pub lines: Range<usize>,
    pub shapes: Range<usize>,
    /// The line that entered select mode.
    pub select_line: Option<usize>,
    /// `None` if it did not come to its end.
    pub answer: Option<Answer>,
    pub library: Option<Library>,
}

/// What is known of a pick that the library made.
pub(crate) struct Library {
    pub region: Region,
    pub reach: Reach,
    /// GL's state as the pick found it.
    pub before: Rc<State>,
    /// `None` for `select::pass`, which leaves the records to its caller.
    pub result: Option<Result<Vec<Hit>, String>>,
}

impl Pass {
    /// A read of depths has none.
    pub fn method(&self) -> Option<Method> {
        match self.answer {
            Some(Answer::Color(_)) => Some(Method::Color),
            Some(Answer::Depth(_)) => None,
            _ => Some(Method::Select),
        }
    }

    /// The region that the library was given, or that the program read.
    pub fn asked(&self) -> Option<Region> {
        self.library.as_ref().map(|it| it.region).or(self.pixels().map(|it| it.region))
    }

    pub fn select_buffer(&self) -> Option<&SelectBuffer> {
        if let Some(Answer::Select(buffer)) = &self.answer { Some(buffer) } else { None }
    }

    pub fn pixels(&self) -> Option<&Pixels> {
        if let Some(Answer::Color(pixels) | Answer::Depth(pixels)) = &self.answer {
            Some(pixels)
        } else {
            None
        }
    }
}

impl Recording {
    pub fn vertices_of(&self, shape: &Shape) -> &[Vertex] {
        &self.vertices[shape.vertices.clone()]
    }

    /// GL's state as a pick found it.
    pub fn state_before<'a>(&'a self, pass: &'a Pass) -> &'a State {
        pass.library.as_ref().map_or(&self.before, |library| &library.before)
    }

    /// The colour that a shape begins in.
    pub fn color_of(&self, shape: &Shape) -> [f32; 4] {
        self.vertices_of(shape).first().map_or([0.0; 4], |vertex| vertex.color)
    }

    /// What was drawn outside every pick.
    pub fn shown(&self) -> impl Iterator<Item = &Shape> {
        let is_shown = |index: &usize| !self.passes.iter().any(|pass| pass.shapes.contains(index));
        (0..self.shapes.len()).filter(is_shown).map(|index| &self.shapes[index])
    }

    /// The names behind each ID that a colour pass drew with. Of two with one ID, the first.
    pub fn names_by_id(&self, pass: &Pass, pixels: &Pixels) -> HashMap<u32, Rc<[u32]>> {
        let shapes = self.shapes[pass.shapes.clone()].iter().rev();
        shapes.map(|shape| (pixels.id_of(self.color_of(shape)), Rc::clone(&shape.names))).collect()
    }

    /// What a pick found: the library's answer, or else all that GL gave, nearest first.
    /// A colour that no object has is named by its ID.
    pub fn hits(&self, pass: &Pass) -> Vec<Hit> {
        let mut hits = Vec::new();
        match (&pass.library, &pass.answer) {
            (Some(Library { result: Some(Ok(found)), .. }), _) => return found.clone(),
            (_, Some(Answer::Select(buffer))) if buffer.count.is_some() => {
                hits.extend(buffer.records().into_iter().map(|(_, hit)| hit));
            }
            (_, Some(Answer::Color(pixels))) => {
                let known = self.names_by_id(pass, pixels);
                for (id, [min, max]) in pixels.ids_in_region() {
                    let names = known.get(&id).map_or(vec![id], |names| names.to_vec());
                    hits.push(Hit { names, min_depth: Depth(min), max_depth: Depth(max) });
                }
            }
            _ => {}
        }
        let mut hits = Hits::from(hits);
        if self.before.has_reversed_depth {
            hits.reverse_depth();
        }
        hits.to_vec()
    }

    /// Why what lies on these lines cannot be drawn again as it was, a sentence for each reason.
    pub fn gaps(&self, lines: &Range<usize>) -> Vec<String> {
        let shapes = || self.shapes.iter().filter(|shape| lines.contains(&shape.line));
        let has_answer = |pass: &Pass| pass.lines == *lines && !self.hits(pass).is_empty();
        let gaps = [
            (
                self.is_cut,
                "The recording is cut: it holds 100,000 lines or 500,000 vertices at most.",
            ),
            (
                self.unrecorded.iter().any(|line| lines.contains(line)),
                "Some of the drawing is not recorded: a buffer object, an evaluator, or a display \
                 list that is very large or that other bindings compiled.",
            ),
            (
                shapes().next().is_none() && self.passes.iter().any(has_answer),
                "What was drawn through other bindings than `Gl` is not recorded.",
            ),
            (
                shapes().any(|shape| shape.state.has_unrecorded_tests),
                "Shaders, clip planes and the stencil test are not recorded.",
            ),
        ];
        gaps.into_iter().filter(|gap| gap.0).map(|gap| gap.1.into()).collect()
    }

    /// A line, with its number in the list of calls.
    pub fn call(&self, index: usize) -> String {
        let Some(line) = self.lines.get(index) else { return "a call past the cut".into() };
        let number = self.lines[..=index].iter().filter(|line| line.role != Role::Query).count();
        match line.role {
            Role::Geometry { .. } => format!("the {} of call {number}", line.call.name),
            // A matrix is too long for a sentence.
            _ if line.call.name.contains("Matrix") => format!("{} (call {number})", line.call.name),
            _ => format!("{} (call {number})", line.text()),
        }
    }
}
