//! Watches the calls as they are made, and fills a recording.

use super::color_pass;
use super::contents::{GlError, Projection, Recording};
use super::folding;
use super::gl_state::GlState;
use super::keep::Keep;
use super::line::{Line, Role};
use super::list_state::ListState;
use super::pass_finder::PassFinder;
use super::shape_builder::ShapeBuilder;
use crate::gl::watch::{Call, Kind, Seen};
use crate::gl::{self, Gl};
use crate::picking::{Reach, Region};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

/// What `work` returns, and what it did. GL's state and its unread error stay as it leaves them.
pub(crate) fn record<T>(gl: &Gl, keep: Keep, work: impl FnOnce() -> T) -> (T, Recording) {
    let recorder = Rc::new(RefCell::new(gl.unwatched(|| Recorder::new(gl, keep))));
    let watcher = Rc::clone(&recorder);
    let result = gl.watch(move |gl: &Gl, seen: &Seen| watcher.borrow_mut().see(gl, seen), work);
    let recording = gl.unwatched(|| recorder.borrow_mut().finish(gl));
    (result, recording)
}

pub(crate) struct Recorder {
    recording: Recording,
    keep: Keep,
    passes: PassFinder,
    builder: ShapeBuilder,
    /// It is there while a display list is being called.
    list: Option<ListState>,
    /// The last call outside a list. If it draws, it may begin a new line of geometry.
    last_call: Option<Rc<Call>>,
    /// The line of the first call since `glBegin` that GL refuses. GL says so only after `glEnd`.
    first_refused: Option<usize>,
    /// Whether the last call changed the projection matrix.
    has_new_projection: bool,
}

impl Recorder {
    pub fn new(gl: &Gl, keep: Keep) -> Recorder {
        // An error from before is not this recording's.
        gl.peek_new_error();
        let before = Rc::new(GlState::of(gl));
        let view = gl.modelview();
        Recorder {
            builder: ShapeBuilder::new(gl, Rc::clone(&before), view),
            recording: Recording {
                // Growing from nothing would take much of a small pick's time.
                lines: Vec::with_capacity(256),
                shapes: Vec::with_capacity(128),
                vertices: Vec::with_capacity(512),
                before,
                view,
                ..Recording::default()
            },
            keep,
            passes: PassFinder::new(keep == Keep::Frame),
            list: None,
            last_call: None,
            first_refused: None,
            has_new_projection: false,
        }
    }

    /// Takes the next thing that the watch has seen. `Break` asks it to stop.
    pub fn see(&mut self, gl: &Gl, seen: &Seen) -> ControlFlow<()> {
        match *seen {
            Seen::Call(ref call) => self.call(gl, call),
            Seen::Returned(result) => self.returned(gl, result),
            Seen::Begin(mode) => self.begin(gl, mode),
            Seen::Color(color) => self.color(color),
            Seen::Normal([x, y, z, _]) => self.builder.set_normal([x, y, z]),
            Seen::TexCoord([s, t, ..]) => self.builder.set_texel([s, t]),
            Seen::Vertex(position) => self.vertex(position),
            Seen::End => self.end(),
            Seen::Unrecorded => self.note_unrecorded(),
            Seen::List(true) => self.enter_list(gl),
            Seen::List(false) => self.leave_list(),
            // In select mode GL's own calls tell the names.
            Seen::Names(_) if self.passes.is_selecting => {}
            Seen::Names(ref names) => self.builder.shape.names = Rc::clone(names),
            Seen::PickBegins([x, y, width, height]) => {
                let before = self.builder.state(gl);
                self.passes.library_begins(&self.recording, Region { x, y, width, height }, before);
                self.builder.is_state_stale = true;
            }
            Seen::Checked => self.passes.set_checked(),
            Seen::Reach { is_all: true } => self.passes.set_reach(Reach::All),
            Seen::Reach { is_all: false } => self.passes.set_reach(Reach::Visible),
            Seen::PickEnds(ref result) => {
                self.passes.library_ends(&mut self.recording, result);
                // The library's further passes were not watched.
                self.builder.is_state_stale = true;
            }
        }
        if self.recording.is_cut && self.keep == Keep::Small {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    pub fn finish(&mut self, gl: &Gl) -> Recording {
        if self.builder.is_drawing {
            // After a `glBegin` that stays open, GL answers no question.
            self.recording.after = Rc::clone(&self.recording.before);
            self.builder.end(&mut self.recording);
        } else {
            self.note_effects_of_last_call(gl);
            self.recording.after = Rc::new(GlState::of(gl));
        }
        self.passes.finish(&mut self.recording);
        let after = Rc::clone(&self.recording.after);
        color_pass::forget_restored(&mut self.recording, &after);
        std::mem::take(&mut self.recording)
    }

    /// This call is about to be made.
    fn call(&mut self, gl: &Gl, call: &Rc<Call>) {
        if call.kind == Kind::Material {
            self.recording.has_materials = true;
        }
        if self.builder.is_drawing {
            self.call_inside_begin(call);
        } else if self.list.is_some() {
            self.call_inside_list(call);
        } else {
            self.note_effects_of_last_call(gl);
            folding::fold_pop(&mut self.recording);
            self.last_call = Some(Rc::clone(call));
            self.ordinary_call(gl, call);
        }
    }

    fn call_inside_begin(&mut self, call: &Rc<Call>) {
        if !matches!(call.kind, Kind::InShape | Kind::Material | Kind::List) {
            self.first_refused.get_or_insert(self.recording.lines.len());
            self.add_line(call, Role::Refused);
        }
    }

    fn call_inside_list(&mut self, call: &Rc<Call>) {
        if let Some(list) = &mut self.list
            && list.follow(call).is_err()
        {
            self.note_unrecorded();
        }
        if call.kind == Kind::Name {
            self.name_call(call);
            self.add_line(call, Role::Name);
        }
    }

    fn ordinary_call(&mut self, gl: &Gl, call: &Rc<Call>) {
        let role = match call.kind {
            // These get a line once they have drawn something.
            Kind::Draw | Kind::List => return,
            Kind::Name => {
                self.name_call(call);
                Role::Name
            }
            Kind::Query => Role::Query,
            // `Seen::Color` follows, with the colour.
            Kind::Color => Role::Color([0.0; 4]),
            Kind::Array => Role::Placing,
            Kind::Matrix => self.matrix_call(gl),
            _ if call.name == "glRenderMode" => {
                self.builder.shape.names = Rc::default();
                self.passes.render_mode(&mut self.recording, call.number(0) as u32);
                Role::RenderMode
            }
            _ => {
                self.other_call(gl, call);
                Role::Other
            }
        };
        self.add_line(call, role);
    }

    fn other_call(&mut self, gl: &Gl, call: &Call) {
        match call.name {
            "glClear" => self.clear(gl, call.number(0) as u32),
            "glReadPixels" => {
                let state = self.builder.state(gl);
                self.passes.read_pixels(gl, &mut self.recording, call, &state);
            }
            "glBitmap" | "glDrawPixels" => self.widen_raster_position(call),
            _ => self.builder.is_state_stale = true,
        }
    }

    fn matrix_call(&mut self, gl: &Gl) -> Role {
        let mode = gl.integer(gl::MATRIX_MODE) as u32;
        if mode == gl::PROJECTION {
            self.has_new_projection = true;
            self.builder.is_state_stale = true;
            Role::Other
        } else if mode == gl::TEXTURE {
            Role::Other
        } else {
            self.builder.is_modelview_stale = true;
            Role::Placing
        }
    }

    fn name_call(&mut self, call: &Call) {
        // Outside select mode GL ignores these calls.
        if self.passes.is_selecting {
            self.builder.change_names(call);
        }
    }

    fn clear(&mut self, gl: &Gl, bits: u32) {
        let state = self.builder.state(gl);
        if bits & gl::DEPTH_BUFFER_BIT != 0 && state.tests().writes_depth {
            self.builder.shape.follows_depth_clear = true;
            self.recording.has_cleared_depth = true;
        }
        self.passes.clear(&mut self.recording, bits, &state);
    }

    /// A raster position is recorded as a point. A picture there makes it as large as the picture.
    fn widen_raster_position(&mut self, call: &Call) {
        if let Some(shape) = self.recording.shapes.last_mut()
            && shape.mode == gl::POINTS
        {
            let diagonal = call.number(0).hypot(call.number(1)).round();
            Rc::make_mut(&mut shape.state).point_size = 2.0 * diagonal as f32;
        }
    }

    fn returned(&mut self, gl: &Gl, result: i64) {
        if let Some(line) = self.recording.lines.last_mut()
            && !self.recording.is_cut
        {
            line.result = Some(result);
        }
        self.passes.returned(gl, &mut self.recording, result);
    }

    fn begin(&mut self, gl: &Gl, mode: u32) {
        if self.builder.is_drawing {
            return;
        }
        if let Some(list) = &self.list {
            self.builder.shape.state = Rc::clone(&list.state);
            self.builder.shape.modelview = list.modelview;
        } else if !self.recording.is_cut {
            self.builder.refresh(gl);
        }
        let line = self.geometry_line();
        self.builder.begin(&self.recording, mode, line);
        self.recording.open_begin = Some(line);
    }

    fn color(&mut self, color: [f32; 4]) {
        self.builder.set_color(color);
        if let Some(line) = self.recording.lines.last_mut()
            && matches!(line.role, Role::Color(_))
        {
            line.role = Role::Color(color);
        }
    }

    fn vertex(&mut self, position: [f32; 4]) {
        if self.recording.vertices.len() >= self.keep.max_vertices() {
            self.recording.is_cut = true;
        }
        if !self.recording.is_cut {
            self.builder.add_vertex(&mut self.recording, position);
        }
    }

    fn end(&mut self) {
        self.builder.end(&mut self.recording);
        self.recording.open_begin = None;
    }

    fn note_unrecorded(&mut self) {
        let line =
            if self.builder.is_drawing { self.builder.shape.line } else { self.geometry_line() };
        if self.recording.unrecorded.last() != Some(&line) {
            self.recording.unrecorded.push(line);
        }
    }

    fn enter_list(&mut self, gl: &Gl) {
        if self.list.is_none() && !self.builder.is_drawing {
            self.builder.refresh(gl);
        }
        let shape = &self.builder.shape;
        let start = || ListState::new(Rc::clone(&shape.state), shape.modelview);
        self.list.get_or_insert_with(start).nesting += 1;
    }

    fn leave_list(&mut self) {
        let Some(list) = &mut self.list else { return };
        list.nesting -= 1;
        if list.nesting == 0 {
            self.list = None;
            self.builder.is_state_stale = true;
            self.builder.is_modelview_stale = true;
        }
    }

    /// The line of the object that is being drawn: the last one, or else a new one.
    fn geometry_line(&mut self) -> usize {
        folding::fold_placing(&mut self.recording, self.passes.first_line());
        if let Some(call) = self.last_call.clone() {
            let is_same_object = self.recording.lines.last().is_some_and(|line| {
                line.is_geometry()
                    && line.names == self.builder.shape.names
                    && line.call.name == call.name
            });
            if !is_same_object {
                self.add_line(&call, Role::Geometry { vertices: 0 });
            }
        }
        self.recording.lines.len().saturating_sub(1)
    }

    fn add_line(&mut self, call: &Rc<Call>, role: Role) {
        if self.recording.lines.len() >= self.keep.max_lines() {
            self.recording.is_cut = true;
        }
        if !self.recording.is_cut {
            let names = Rc::clone(&self.builder.shape.names);
            self.recording.lines.push(Line { call: Rc::clone(call), role, result: None, names });
        }
    }

    /// The watch tells of a call before it is made, so its effects are asked for at the next one.
    fn note_effects_of_last_call(&mut self, gl: &Gl) {
        if self.recording.is_cut || self.recording.lines.is_empty() {
            return;
        }
        let last_line = self.recording.lines.len() - 1;
        let refused_line = self.first_refused.take().unwrap_or(last_line).min(last_line);
        if let Some(code) = gl.peek_new_error() {
            self.recording.errors.push(GlError { line: refused_line, code });
        }
        if std::mem::take(&mut self.has_new_projection) {
            let projection = Projection { line: last_line, matrix: gl.projection() };
            self.recording.projections.push(projection);
        }
        if self.builder.is_state_stale && color_pass::has_lost_state(&self.recording) {
            let state = self.builder.state(gl);
            color_pass::forget_restored(&mut self.recording, &state);
        }
    }
}
