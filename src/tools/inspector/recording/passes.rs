//! Finds the picks among the calls.

use super::answer::{Answer, Pixels, SelectBuffer};
use super::record::{Library, Pass, Recording};
use super::shapes::Shape;
use super::state::State;
use crate::gl::watch::{Call, Found, Seen};
use crate::gl::{self, Gl};
use crate::picking::{Depth, Hit, Reach, Region};
use std::rc::Rc;

/// A loop that reads pixel after pixel would make a pick of each.
const MAX_PASSES: usize = 16;
/// How many pixels are kept on each side of the region, for the magnifier.
const MARGIN: i32 = 3;

#[derive(Default)]
pub(super) struct Passes {
    pub is_selecting: bool,
    is_leaving_select: bool,
    /// Where the next pass would begin.
    pub first_line: usize,
    first_shape: usize,
    select_line: Option<usize>,
    /// The buffers that were cleared for it, those that a mask kept, and the clear colour.
    clear: (u32, u32, Option<[f32; 4]>),
    /// The library's pick that is under way, and how many passes came before it.
    library: Option<(Library, usize)>,
}

impl Passes {
    pub fn call(
        &mut self,
        gl: &Gl,
        recording: &mut Recording,
        call: &Call,
        state: &State,
        keeps_all: bool,
    ) {
        let first = call.number(0) as u32;
        match call.name {
            "glRenderMode" => {
                self.is_leaving_select = std::mem::take(&mut self.is_selecting);
                if first == gl::SELECT && !self.is_leaving_select {
                    // Of a pick that overflows and tries again, the last try is kept.
                    let has_overflowed =
                        |pass: &mut Pass| pass.select_buffer().is_some_and(|it| it.count.is_none());
                    if let Some(earlier) = recording.passes.pop_if(has_overflowed) {
                        recording.shapes.drain(earlier.shapes);
                        self.first_line = earlier.lines.start;
                    }
                    (self.is_selecting, self.select_line) = (true, Some(recording.lines.len()));
                    self.first_shape = recording.shapes.len();
                }
            }
            "glClear" if !self.is_selecting => self.clear(recording, first, state),
            "glReadPixels" if !self.is_selecting && !gl.has_pack_buffer() => {
                self.read_pixels(gl, recording, call, state, keeps_all);
            }
            // A picture at the raster position counts as a point that reaches as far.
            "glBitmap" | "glDrawPixels" => {
                if let Some(shape) = recording.shapes.last_mut().filter(|it| it.mode == gl::POINTS)
                {
                    Rc::make_mut(&mut shape.state).point_size =
                        2.0 * call.number(0).hypot(call.number(1)).round() as f32;
                }
            }
            _ => {}
        }
    }

    pub fn returned(&mut self, gl: &Gl, recording: &mut Recording, result: i64) {
        if std::mem::take(&mut self.is_leaving_select) {
            self.end(recording, Some(Answer::Select(SelectBuffer::copy(gl, result))), 0);
        }
    }

    pub fn library(&mut self, recording: &mut Recording, seen: &Seen, before: Rc<State>) {
        match (seen, &mut self.library) {
            (&Seen::PickBegins([x, y, width, height]), _) => {
                let library = Library {
                    region: Region { x, y, width, height },
                    reach: Reach::Native,
                    before,
                    result: None,
                };
                self.library = Some((library, recording.passes.len()));
                (self.first_shape, self.clear) = (recording.shapes.len(), Default::default());
            }
            (&Seen::Reach { is_all }, Some((library, _))) => {
                library.reach = if is_all { Reach::All } else { Reach::Visible }
            }
            (Seen::PickEnds(result), Some((library, count))) => {
                let hit = |found: &Found| Hit {
                    names: found.names.clone(),
                    min_depth: Depth(found.min_depth),
                    max_depth: Depth(found.max_depth),
                };
                library.result = match &**result {
                    Ok(found) => found.as_ref().map(|found| Ok(found.iter().map(hit).collect())),
                    Err(error) => Some(Err(error.clone())),
                };
                // With an empty region, or a state that it cannot pick in, it has made no pass.
                if recording.passes.len() <= *count {
                    self.end(recording, None, 0);
                }
                if let Some(pass) = recording.passes.last_mut() {
                    pass.library = self.library.take().map(|(library, _)| library);
                    pass.lines.end = recording.lines.len();
                    self.first_line = pass.lines.end;
                }
            }
            _ => {}
        }
    }

    pub fn finish(&mut self, recording: &mut Recording) {
        if self.is_selecting {
            self.end(recording, None, 0);
        }
        if self.has_lost_state(recording) {
            self.note_restored(recording, &Rc::clone(&recording.after));
        }
    }

    pub fn has_lost_state(&self, recording: &Recording) -> bool {
        recording.passes.iter().flat_map(Pass::pixels).any(|pixels| !pixels.lost.is_empty())
    }

    pub fn note_restored(&self, recording: &mut Recording, now: &State) {
        let still_lost = now.lost_since(&recording.before);
        for pass in &mut recording.passes {
            if let Some(Answer::Color(pixels)) = &mut pass.answer {
                pixels.lost.retain(|setting| still_lost.contains(setting));
            }
        }
    }

    /// `more_lines` is 1 if the call that ends it has no line yet.
    fn end(&mut self, recording: &mut Recording, answer: Option<Answer>, more_lines: usize) {
        let (lines, shapes) = (recording.lines.len() + more_lines, recording.shapes.len());
        // A read of depths has drawn nothing of its own.
        let first_shape =
            if let Some(Answer::Depth(_)) = answer { shapes } else { self.first_shape };
        let select_line = self.select_line.take();
        if recording.passes.len() < MAX_PASSES {
            let pass = Pass {
                lines: self.first_line..lines,
                shapes: first_shape..shapes,
                select_line,
                answer,
                library: None,
            };
            recording.passes.push(pass);
        }
        (self.first_line, self.first_shape, self.clear) = (lines, shapes, Default::default());
    }

    fn clear(&mut self, recording: &mut Recording, bits: u32, state: &State) {
        if let Some(Pass { answer: Some(Answer::Color(pixels)), .. }) = recording.passes.last_mut()
        {
            pixels.is_painted_over |= !state.is_on(gl::SCISSOR_TEST);
        }
        if bits & gl::COLOR_BUFFER_BIT != 0 {
            if self.first_shape < recording.shapes.len() {
                (self.first_shape, self.clear) = (recording.shapes.len(), Default::default());
            }
            self.clear.2 = Some(state.clear_color);
        }
        let masks = [
            (state.writes_color, gl::COLOR_BUFFER_BIT),
            (state.tests().writes_depth, gl::DEPTH_BUFFER_BIT),
        ];
        for (is_written, bit) in masks {
            *if is_written { &mut self.clear.0 } else { &mut self.clear.1 } |= bits & bit;
        }
    }

    fn read_pixels(
        &mut self,
        gl: &Gl,
        recording: &mut Recording,
        call: &Call,
        state: &State,
        keeps_all: bool,
    ) {
        let [x, y, width, height, format, kind] =
            [0, 1, 2, 3, 4, 5].map(|index| call.number(index) as i32);
        let (region, line) = (Region { x, y, width, height }, recording.lines.len());
        let has_drawn = self.first_shape < recording.shapes.len()
            || self.clear.2.is_some()
            || recording.unrecorded.last().is_some_and(|&line| line >= self.first_line);
        let kept = match state.viewport {
            // Outside the scissor box there is no pass to see.
            _ if state.is_on(gl::SCISSOR_TEST) => region,
            [x, y, width, height] if keeps_all => Region { x, y, width, height },
            _ => Region {
                x: x.saturating_sub(MARGIN),
                y: y.saturating_sub(MARGIN),
                width: width.saturating_add(2 * MARGIN),
                height: height.saturating_add(2 * MARGIN),
            },
        };
        let is_same = |pass: &&mut Pass| pass.pixels().is_some_and(|it| it.region == region);
        if let Some(pass) = recording.passes.last_mut().filter(is_same).filter(|_| !has_drawn) {
            // These are the depths of the colours that were just read.
            (pass.lines.end, self.first_line) = (line + 1, line + 1);
            return;
        }
        if format as u32 == gl::DEPTH_COMPONENT
            && self.library.is_none()
            && recording.passes.len() < MAX_PASSES
        {
            let pixels = Pixels::read(gl, line, region, region.inside(state.viewport));
            return self.end(recording, Some(Answer::Depth(pixels)), 1);
        } else if !matches!(format as u32, gl::RED..=gl::LUMINANCE_ALPHA | ::gl::BGR | ::gl::BGRA)
            || !has_drawn
        {
            return;
        }
        let mut pixels = Pixels::read(gl, line, region, kept.inside(state.viewport));
        self.leave_out_frame(recording);
        if [format as u32, kind as u32] == [gl::RGB, gl::UNSIGNED_BYTE] && height > 1 {
            pixels.padding =
                width.wrapping_mul(-3).rem_euclid(gl.integer(gl::PACK_ALIGNMENT).max(1));
        }
        (pixels.cleared, pixels.masked) = (self.clear.0, self.clear.1);
        pixels.background = self.clear.2.unwrap_or(state.clear_color);
        if self.library.is_none() {
            pixels.lost = state.lost_since(&recording.before);
            pixels.lost.retain(|&switch| switch != gl::MULTISAMPLE || pixels.samples > 1);
            if recording.shapes[self.first_shape..].iter().all(|shape| shape.names.is_empty()) {
                name_by_color(recording, self.first_shape, &pixels);
            }
        }
        self.end(recording, Some(Answer::Color(pixels)), 1);
    }

    /// A program may draw its frame and then its IDs, with no clear of the colours between. The
    /// pass then begins where the first shape comes again, with something turned off.
    fn leave_out_frame(&mut self, recording: &Recording) {
        let shapes = &recording.shapes[self.first_shape..];
        let is_repeat = |shape: &Shape| {
            (shape.key, shape.modelview) == (shapes[0].key, shapes[0].modelview)
                && !shape.state.lost_since(&shapes[0].state).is_empty()
                && recording.color_of(shape) != recording.color_of(&shapes[0])
        };
        if let Some(start) = shapes.iter().position(is_repeat).filter(|_| self.library.is_none()) {
            self.clear.0 = if shapes[start].follows_depth_clear { gl::DEPTH_BUFFER_BIT } else { 0 };
            self.first_shape += start;
        }
    }
}

/// Calls each shape by its ID. One `glBegin` may hold many objects, each in its own colour.
fn name_by_color(recording: &mut Recording, first: usize, pixels: &Pixels) {
    for shape in recording.shapes.split_off(first) {
        let corners = match shape.mode {
            gl::POINTS => 1,
            gl::LINES => 2,
            gl::TRIANGLES => 3,
            gl::QUADS => 4,
            _ => shape.vertices.len(),
        };
        let starts = Vec::from_iter(shape.vertices.clone().step_by(corners));
        let color = |start: &usize| recording.vertices[*start].color;
        for run in starts.chunk_by(|a, b| color(a) == color(b)) {
            let vertices = run[0]..(run[run.len() - 1] + corners).min(shape.vertices.end);
            let names = [pixels.id_of(color(&run[0]))].into();
            recording.shapes.push(Shape { names, vertices, ..shape.clone() });
        }
    }
}
