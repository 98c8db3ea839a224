//! Finds the passes among the calls, as they are made.

use super::color_pass;
use super::contents::Recording;
use super::gl_state::GlState;
use super::pass::{Answer, LibraryPick, Pass};
use super::pixels::Pixels;
use super::read_call::ReadCall;
use super::select_buffer::SelectBuffer;
use crate::gl::watch::{Call, Found};
use crate::gl::{self, Gl};
use crate::picking::{Depth, Hit, Reach, Region};
use std::rc::Rc;

/// A loop that reads pixel after pixel would make a pass of each.
const MAX_PASSES: usize = 16;
/// How many pixels are kept on each side of the region, for the magnifier.
const MARGIN: i32 = 3;

#[derive(Default)]
pub(super) struct PassFinder {
    /// Whether to keep all the pixels of a colour pass, and not only those around its region.
    keeps_whole_frame: bool,
    pub is_selecting: bool,
    /// Whether the call under way is the `glRenderMode` that ends select mode.
    is_leaving_select: bool,
    /// The current pass. Drawing counts as a colour pass only once its pixels are read.
    next: NextPass,
    /// The library's pick that is under way.
    library: Option<LibraryPick>,
    passes_before_library: usize,
}

#[derive(Default)]
struct NextPass {
    /// A line is one recorded call.
    first_line: usize,
    first_shape: usize,
    select_line: Option<usize>,
    has_ids_for_names: bool,
    clears: Clears,
}

/// What `glClear` did before a pass. See [`Pixels`].
#[derive(Default)]
struct Clears {
    cleared: u32,
    masked: u32,
    color: Option<[f32; 4]>,
}

impl PassFinder {
    pub fn new(keeps_whole_frame: bool) -> PassFinder {
        PassFinder { keeps_whole_frame, ..PassFinder::default() }
    }

    pub fn first_line(&self) -> usize {
        self.next.first_line
    }

    /// `glRenderMode` is about to be called.
    pub fn render_mode(&mut self, recording: &mut Recording, mode: u32) {
        self.is_leaving_select = std::mem::take(&mut self.is_selecting);
        if mode != gl::SELECT || self.is_leaving_select {
            return;
        }
        // Of a pick that overflows and tries again, the last try is kept.
        if let Some(earlier_try) = recording.passes.pop_if(|pass| pass.has_overflowed()) {
            recording.shapes.drain(earlier_try.shapes);
            self.next.first_line = earlier_try.lines.start;
        }
        self.is_selecting = true;
        self.next.select_line = Some(recording.lines.len());
        self.next.first_shape = recording.shapes.len();
    }

    /// Is called with each GL call's result.
    pub fn returned(&mut self, gl: &Gl, recording: &mut Recording, result: i64) {
        if std::mem::take(&mut self.is_leaving_select) {
            let answer = Answer::Select(SelectBuffer::copy(gl, result));
            self.end_pass(recording, Some(answer));
        }
    }

    /// `glClear` is about to be called.
    pub fn clear(&mut self, recording: &mut Recording, bits: u32, state: &GlState) {
        if self.is_selecting {
            return;
        }
        if let Some(last_pass) = recording.passes.last_mut()
            && let Some(Answer::Color(pixels)) = &mut last_pass.answer
            && !state.is_on(gl::SCISSOR_TEST)
        {
            pixels.is_painted_over = true;
        }
        if bits & gl::COLOR_BUFFER_BIT != 0 {
            if self.next.first_shape < recording.shapes.len() {
                self.start_drawing_anew(recording);
            }
            self.next.clears.color = Some(state.clear_color);
        }
        let mut writable = 0;
        if state.writes_color {
            writable |= gl::COLOR_BUFFER_BIT;
        }
        if state.tests().writes_depth {
            writable |= gl::DEPTH_BUFFER_BIT;
        }
        self.next.clears.cleared |= bits & writable;
        self.next.clears.masked |= bits & !writable;
    }

    /// `glReadPixels` is about to be called.
    pub fn read_pixels(
        &mut self,
        gl: &Gl,
        recording: &mut Recording,
        call: &Call,
        state: &GlState,
    ) {
        if self.is_selecting || gl.has_pack_buffer() {
            return;
        }
        let read = ReadCall::of(call);
        let line = recording.lines.len();
        let has_drawn = self.has_drawn(recording);
        if let Some(last_pass) = recording.passes.last_mut()
            && last_pass.pixels().is_some_and(|pixels| pixels.region == read.region)
            && !has_drawn
        {
            // These are the depths of the colours that were just read.
            last_pass.lines.end = line + 1;
            self.next.first_line = line + 1;
        } else if read.is_of_colors() && has_drawn {
            let pixels = self.read_colors(gl, recording, &read, state);
            self.end_pass(recording, Some(Answer::Color(pixels)));
        } else if read.format == gl::DEPTH_COMPONENT
            && self.library.is_none()
            && recording.passes.len() < MAX_PASSES
        {
            // What was drawn before is the frame, and no part of this pass.
            self.next.first_shape = recording.shapes.len();
            let pixels = Pixels::read(gl, line, read.region, read.region.inside(state.viewport));
            self.end_pass(recording, Some(Answer::Depth(pixels)));
        }
    }

    pub fn library_begins(&mut self, recording: &Recording, region: Region, before: Rc<GlState>) {
        self.library = Some(LibraryPick {
            region,
            is_checked: false,
            reach: Reach::Native,
            before,
            hits: None,
            error: None,
        });
        self.passes_before_library = recording.passes.len();
        self.start_drawing_anew(recording);
    }

    /// The pick under way is `glpick::pick` or `pick_area`.
    pub fn set_checked(&mut self) {
        if let Some(library) = &mut self.library {
            library.is_checked = true;
        }
    }

    pub fn set_reach(&mut self, reach: Reach) {
        if let Some(library) = &mut self.library {
            library.reach = reach;
        }
    }

    pub fn library_ends(
        &mut self,
        recording: &mut Recording,
        result: &Result<Option<Vec<Found>>, String>,
    ) {
        let Some(mut library) = self.library.take() else { return };
        match result {
            Ok(Some(found)) => library.hits = Some(found.iter().map(as_hit).collect()),
            Ok(None) => {}
            Err(error) => library.error = Some(error.clone()),
        }
        // With an empty region, or a state that it cannot pick in, it has made no pass.
        if recording.passes.len() <= self.passes_before_library {
            self.end_pass(recording, None);
        }
        if let Some(pass) = recording.passes.last_mut() {
            pass.library = Some(library);
            pass.lines.end = recording.lines.len();
            self.next.first_line = pass.lines.end;
        }
    }

    /// The recording ends.
    pub fn finish(&mut self, recording: &mut Recording) {
        if self.is_selecting {
            self.end_pass(recording, None);
        }
    }

    /// What was drawn and cleared so far is no part of the next pass.
    fn start_drawing_anew(&mut self, recording: &Recording) {
        self.next.first_shape = recording.shapes.len();
        self.next.clears = Clears::default();
    }

    fn has_drawn(&self, recording: &Recording) -> bool {
        self.next.first_shape < recording.shapes.len()
            || self.next.clears.color.is_some()
            || recording.unrecorded.last().is_some_and(|&line| line >= self.next.first_line)
    }

    fn read_colors(
        &mut self,
        gl: &Gl,
        recording: &mut Recording,
        read: &ReadCall,
        state: &GlState,
    ) -> Pixels {
        let kept = self.pixels_to_keep(read.region, state);
        let mut pixels = Pixels::read(gl, recording.lines.len(), read.region, kept);
        pixels.padding = read.padding(gl);
        pixels.background = self.next.clears.color.unwrap_or(state.clear_color);
        if self.library.is_none() {
            self.leave_out_frame(recording);
            pixels.lost = state.lost_since(&recording.before);
            pixels.lost.retain(|&switch| switch != gl::MULTISAMPLE || pixels.samples > 1);
            let shapes = &recording.shapes[self.next.first_shape..];
            if shapes.iter().all(|shape| shape.names.is_empty()) {
                self.next.has_ids_for_names = !shapes.is_empty();
                color_pass::name_by_id(recording, self.next.first_shape, &pixels);
            }
        }
        pixels.cleared = self.next.clears.cleared;
        pixels.masked = self.next.clears.masked;
        pixels
    }

    fn pixels_to_keep(&self, region: Region, state: &GlState) -> Region {
        let [x, y, width, height] = state.viewport;
        let kept = if state.is_on(gl::SCISSOR_TEST) {
            // Outside the scissor box there is no pass to see.
            region
        } else if self.keeps_whole_frame {
            Region { x, y, width, height }
        } else {
            Region {
                x: region.x.saturating_sub(MARGIN),
                y: region.y.saturating_sub(MARGIN),
                width: region.width.saturating_add(2 * MARGIN),
                height: region.height.saturating_add(2 * MARGIN),
            }
        };
        kept.inside(state.viewport)
    }

    fn leave_out_frame(&mut self, recording: &Recording) {
        let shapes = &recording.shapes[self.next.first_shape..];
        if let Some(start) = color_pass::start_after_frame(recording, shapes) {
            self.next.first_shape += start;
            // The first clear was the frame's.
            let has_cleared_depth = shapes[start].follows_depth_clear;
            self.next.clears.cleared = if has_cleared_depth { gl::DEPTH_BUFFER_BIT } else { 0 };
        }
    }

    fn end_pass(&mut self, recording: &mut Recording, answer: Option<Answer>) {
        let end_line = match &answer {
            // The `glReadPixels` has no line yet.
            Some(Answer::Color(pixels) | Answer::Depth(pixels)) => pixels.line + 1,
            _ => recording.lines.len(),
        };
        let end_shape = recording.shapes.len();
        if recording.passes.len() < MAX_PASSES {
            recording.passes.push(Pass {
                lines: self.next.first_line..end_line,
                shapes: self.next.first_shape..end_shape,
                select_line: self.next.select_line,
                answer,
                has_ids_for_names: self.next.has_ids_for_names,
                library: None,
            });
        }
        self.next = NextPass { first_line: end_line, first_shape: end_shape, ..Default::default() };
    }
}

fn as_hit(found: &Found) -> Hit {
    Hit {
        names: found.names.clone(),
        min_depth: Depth(found.min_depth),
        max_depth: Depth(found.max_depth),
    }
}
