//! Follows the calls as they are made, and keeps their lines and their shapes.

use super::line::{Line, Role};
use super::lists::InList;
use super::passes::Passes;
use super::record::Recording;
use super::shapes::{Shape, Vertex};
use super::state::State;
use crate::gl::watch::{Call, Kind, Seen};
use crate::gl::{self, Gl};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

/// How much to keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    /// As `Region`, if there is little. Much is cut, and then goes on at its full speed.
    Small,
    /// The pixels that a pass read, and a few around them.
    Region,
    /// All the pixels that it painted, which takes a millisecond or so.
    Frame,
}

/// What `work` returns, and what it did. GL's state and its unread error stay as it leaves them.
pub(crate) fn record<T>(gl: &Gl, keep: Keep, work: impl FnOnce() -> T) -> (T, Recording) {
    let recorder = Rc::new(RefCell::new(gl.unwatched(|| Recorder::new(gl, keep))));
    let shared = Rc::clone(&recorder);
    let result = gl.watch(move |gl: &Gl, seen: &Seen| shared.borrow_mut().see(gl, seen), work);
    let recording = gl.unwatched(|| recorder.borrow_mut().finish(gl));
    (result, recording)
}

pub(crate) struct Recorder {
    pub(super) recording: Recording,
    pub(super) passes: Passes,
    pub(super) keep: Keep,
    /// The shape that is being drawn, or that the next one will be like.
    pub(super) next: Shape,
    pub(super) vertex: Vertex,
    pub(super) is_drawing: bool,
    /// The first call since `glBegin` that GL refuses. It can be asked only after `glEnd`.
    first_refused: Option<usize>,
    pub(super) in_list: Option<InList>,
    /// The call that would begin a new line of geometry.
    pub(super) last_call: Option<Rc<Call>>,
    // What the last call may have changed. GL is asked when it matters.
    is_state_stale: bool,
    is_modelview_stale: bool,
    is_projection_stale: bool,
}

impl Recorder {
    pub fn new(gl: &Gl, keep: Keep) -> Recorder {
        // An error from before is not this recording's.
        gl.peek_new_error();
        let (before, view) = (Rc::new(State::of(gl)), gl.modelview());
        let [x, y, z, _] = gl.four_floats(gl::CURRENT_NORMAL);
        // Growing from nothing would take much of a small pick's time.
        let (lines, shapes, vertices) =
            (Vec::with_capacity(256), Vec::with_capacity(128), Vec::with_capacity(512));
        Recorder {
            next: Shape { state: Rc::clone(&before), modelview: view, ..Shape::default() },
            recording: Recording { lines, shapes, vertices, before, view, ..Recording::default() },
            passes: Passes::default(),
            keep,
            vertex: Vertex {
                color: gl.four_floats(gl::CURRENT_COLOR),
                normal: [x, y, z],
                ..Vertex::default()
            },
            is_drawing: false,
            first_refused: None,
            in_list: None,
            last_call: None,
            is_state_stale: false,
            is_modelview_stale: false,
            is_projection_stale: false,
        }
    }

    pub fn see(&mut self, gl: &Gl, seen: &Seen) -> ControlFlow<()> {
        match *seen {
            Seen::Vertex(position) => self.add_vertex(position),
            Seen::Normal([x, y, z, _]) => {
                (self.vertex.normal, self.next.has_normal) = ([x, y, z], true)
            }
            Seen::TexCoord([s, t, ..]) => {
                (self.vertex.texel, self.next.has_texels) = ([s, t], true)
            }
            Seen::Color(color) => self.set_color(color),
            Seen::Begin(mode) => self.begin(gl, mode),
            Seen::End => self.end(),
            Seen::Unrecorded => self.add_gap(),
            Seen::List(begins) => self.list(gl, begins),
            Seen::Call(ref call) => self.call(gl, call),
            // In select mode GL's own calls tell the names.
            Seen::Names(ref names) if !self.passes.is_selecting => {
                self.next.names = Rc::clone(names)
            }
            Seen::Names(_) => {}
            Seen::Returned(result) => {
                if let Some(line) =
                    self.recording.lines.last_mut().filter(|_| !self.recording.is_cut)
                {
                    line.result = Some(result);
                }
                self.passes.returned(gl, &mut self.recording, result);
            }
            Seen::PickBegins(_) | Seen::PickEnds(_) | Seen::Reach { .. } => {
                let state = self.state(gl);
                self.passes.library(&mut self.recording, seen, state);
                // The library's further passes were not watched.
                self.is_state_stale = true;
            }
        }
        let is_done = self.recording.is_cut && self.keep == Keep::Small;
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn finish(&mut self, gl: &Gl) -> Recording {
        self.recording.after = Rc::clone(&self.recording.before);
        if !self.is_drawing {
            self.catch_up(gl);
            self.recording.after = Rc::new(State::of(gl));
        }
        self.end_shape();
        self.passes.finish(&mut self.recording);
        std::mem::take(&mut self.recording)
    }

    /// Asks GL what the last call did.
    fn catch_up(&mut self, gl: &Gl) {
        let last = self.recording.lines.len().checked_sub(1).filter(|_| !self.recording.is_cut);
        let Some(last) = last else { return };
        let culprit = self.first_refused.take().unwrap_or(last).min(last);
        self.recording.errors.extend(gl.peek_new_error().map(|error| (culprit, error)));
        if std::mem::take(&mut self.is_projection_stale) {
            self.recording.projections.push((last, gl.projection()));
        }
        if self.is_state_stale && self.passes.has_lost_state(&self.recording) {
            let state = self.state(gl);
            self.passes.note_restored(&mut self.recording, &state);
        }
    }

    fn call(&mut self, gl: &Gl, call: &Rc<Call>) {
        let name = &call.name[2..];
        let is_name = call.kind == Kind::Name;
        self.recording.has_materials |= name.starts_with("Material");
        if self.is_drawing {
            // GL refuses nearly all calls here, so each gets a line of its own.
            if !["End", "CallList", "ArrayElement", "Material", "EdgeFlag", "Eval"]
                .iter()
                .any(|it| name.starts_with(it))
            {
                self.first_refused.get_or_insert(self.recording.lines.len());
                self.add_line(call, Role::Refused);
            }
            return;
        }
        if let Some(list) = self.in_list.as_mut().filter(|_| !is_name) {
            return list.follow(call).unwrap_or_else(|| self.add_gap());
        } else if self.in_list.is_none() {
            self.catch_up(gl);
            self.fold_pop();
            self.last_call = Some(Rc::clone(call));
        }
        let draws =
            ["Begin", "Rect", "RasterPos", "DrawArrays", "DrawElements", "CallList", "EvalMesh"];
        let role = match name {
            _ if is_name => self.change_names(name, call.number(0) as u32),
            _ if name.starts_with("Get") || name.starts_with("Is") => Role::Query,
            _ if draws.iter().any(|start| name.starts_with(start)) => return,
            _ if name.starts_with("Color3") || name.starts_with("Color4") => Role::Color([0.0; 4]),
            _ if is_matrix_call(name) => self.change_matrix(gl),
            _ if name.contains("Client")
                || name.contains("Pointer")
                || name == "InterleavedArrays" =>
            {
                Role::Placing
            }
            "RenderMode" | "Clear" | "ReadPixels" | "Bitmap" | "DrawPixels" => {
                let state = self.state(gl);
                if name == "Clear"
                    && call.number(0) as u32 & gl::DEPTH_BUFFER_BIT != 0
                    && state.tests().writes_depth
                {
                    (self.next.follows_depth_clear, self.recording.has_cleared_depth) =
                        (true, true);
                }
                self.next.names =
                    if name == "RenderMode" { Rc::default() } else { Rc::clone(&self.next.names) };
                self.passes.call(gl, &mut self.recording, call, &state, self.keep == Keep::Frame);
                if name == "RenderMode" { Role::RenderMode } else { Role::Other }
            }
            _ => {
                self.is_state_stale = true;
                Role::Other
            }
        };
        self.add_line(call, role);
    }

    fn change_names(&mut self, call: &str, name: u32) -> Role {
        // No driver's stack is this deep, and each line keeps a copy.
        const MAX_NAMES: usize = 256;
        let mut names = self.next.names.to_vec();
        match call {
            // Outside select mode GL ignores these.
            _ if !self.passes.is_selecting => {}
            "PushName" if names.len() < MAX_NAMES => names.push(name),
            "LoadName" => names.last_mut().into_iter().for_each(|top| *top = name),
            "PopName" => drop(names.pop()),
            "InitNames" => names.clear(),
            _ => {}
        }
        self.next.names = names.into();
        Role::Name
    }

    fn change_matrix(&mut self, gl: &Gl) -> Role {
        match gl.integer(gl::MATRIX_MODE) as u32 {
            gl::MODELVIEW => {
                self.is_modelview_stale = true;
                return Role::Placing;
            }
            gl::PROJECTION => self.is_projection_stale = true,
            _ => {}
        }
        self.is_state_stale = true;
        Role::Other
    }

    fn set_color(&mut self, color: [f32; 4]) {
        (self.vertex.color, self.next.has_color) = (color, true);
        if let Some(Line { role: Role::Color(shown), .. }) = self.recording.lines.last_mut() {
            *shown = color;
        }
    }

    pub(super) fn state(&mut self, gl: &Gl) -> Rc<State> {
        if std::mem::take(&mut self.is_state_stale) {
            self.next.state = Rc::new(State::of(gl));
            // glPopAttrib may have brought back another colour.
            self.vertex.color = gl.four_floats(gl::CURRENT_COLOR);
        }
        if std::mem::take(&mut self.is_modelview_stale) {
            self.next.modelview = gl.modelview();
        }
        Rc::clone(&self.next.state)
    }

    fn list(&mut self, gl: &Gl, begins: bool) {
        if self.in_list.is_none() {
            let state = if self.is_drawing { Rc::clone(&self.next.state) } else { self.state(gl) };
            self.in_list = Some(InList::new(state, self.next.modelview));
        }
        let Some(list) = &mut self.in_list else { return };
        list.nesting = if begins { list.nesting + 1 } else { list.nesting - 1 };
        if list.nesting == 0 {
            (self.in_list, self.is_state_stale, self.is_modelview_stale) = (None, true, true);
        }
    }

    pub(super) fn add_line(&mut self, call: &Rc<Call>, role: Role) {
        let most = if self.keep == Keep::Small { 2_000 } else { 100_000 };
        self.recording.is_cut |= self.recording.lines.len() >= most;
        if !self.recording.is_cut {
            let line = Line {
                call: Rc::clone(call),
                role,
                result: None,
                names: Rc::clone(&self.next.names),
            };
            self.recording.lines.push(line);
        }
    }
}

fn is_matrix_call(name: &str) -> bool {
    let starts = ["Translate", "Rotate", "Scale", "LoadIdentity", "Ortho", "Frustum"];
    starts.iter().any(|start| name.starts_with(start))
        || name.contains("Matrix") && name != "MatrixMode"
}
