//! Follows the calls as they are made, and finds the pass among them.

mod geometry;

use super::vertices::{self, Array, Map, number};
use super::{Answer, Keep, Kind, Line, Pixels, Recording, SelectBuffer, State};
use crate::gl::watch::{Arg, NameCall, Seen};
use crate::gl::{self, Gl};
use crate::picking::{Reach, Region};
use std::ops::ControlFlow;
use std::rc::Rc;

pub(super) struct Recorder {
    recording: Recording,
    keep: Keep,
    /// Set when the program goes on to draw something else.
    is_done: bool,
    /// How many of the library's checks are running.
    checks: u32,
    selecting: bool,
    leaving_select: bool,
    /// Between `glNewList` with `GL_COMPILE` and `glEndList`, nothing is drawn.
    compiling: bool,
    /// The bits of the last `glClear`, and its colour.
    cleared: (u32, [f32; 4]),
    names: Rc<[u32]>,
    library_names: bool,
    /// What the last call may have changed. GL is asked just before the next one.
    changed: Changed,
    // Each of these is `None` until it is needed again.
    state: Option<Rc<State>>,
    modelview: Option<[f32; 16]>,
    color: Option<[f32; 4]>,
    /// Where a `glBegin` may take its vertices from. GL cannot be asked after it.
    array: Option<Array>,
    maps: [Option<Map>; 2],
}

#[derive(PartialEq)]
enum Changed {
    Nothing,
    Projection,
    Switches,
}

impl Recorder {
    pub fn new(gl: &Gl, keep: Keep) -> Recorder {
        // An error from before the pick is not the pick's.
        gl.peek_new_error();
        let before = Rc::new(State::of(gl));
        Recorder {
            cleared: (0, before.clear_color),
            recording: Recording { before, ..Recording::default() },
            keep,
            is_done: false,
            checks: 0,
            selecting: false,
            leaving_select: false,
            compiling: false,
            names: Rc::default(),
            library_names: false,
            changed: Changed::Nothing,
            state: None,
            modelview: None,
            color: None,
            array: None,
            maps: [None, None],
        }
    }

    pub fn see(&mut self, gl: &Gl, seen: Seen) -> ControlFlow<()> {
        match seen {
            Seen::Call(name, args) if self.recording.open_begin.is_some() => {
                self.call_after_begin(name, args);
            }
            // Past the limit, only the end of a select pass matters, and an open `glBegin`.
            Seen::Call(name, _)
                if self.recording.is_cut
                    && self.selecting
                    && !matches!(name, "glRenderMode" | "glBegin") =>
            {
                self.forget_state();
            }
            Seen::Call(name, args) => {
                self.catch_up(gl);
                self.call(gl, name, args);
            }
            Seen::Returned(result) => self.returned(gl, result),
            Seen::Names(names) if !self.selecting => {
                self.library_names = true;
                self.names = names.into();
            }
            Seen::Names(_) => {}
            Seen::Checking(true) => self.checks += 1,
            Seen::Checking(false) => self.checks = self.checks.saturating_sub(1),
            Seen::Reach { is_all } if !self.recording.has_pass() => {
                self.recording.reach = if is_all { Reach::All } else { Reach::Visible };
            }
            Seen::Reach { .. } => {}
            Seen::EmptyRegion => self.recording.has_empty_region |= !self.recording.has_pass(),
        }
        self.is_done |= self.recording.is_cut && self.keep == Keep::Small;
        if self.is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn finish(&mut self, gl: &Gl) -> Recording {
        self.recording.after = Rc::clone(&self.recording.before);
        if self.recording.open_begin.is_none() {
            if !self.is_done {
                self.catch_up(gl);
            }
            self.recording.after = Rc::new(State::of(gl));
            self.note_restored(gl);
        }
        std::mem::take(&mut self.recording)
    }

    /// Asks GL what the last call did.
    fn catch_up(&mut self, gl: &Gl) {
        let Some(last) = self.recording.lines.len().checked_sub(1) else { return };
        let is_pick = !self.recording.lines[last].is_check && !self.recording.is_cut;
        if let Some(error) = gl.peek_new_error().filter(|_| is_pick) {
            self.recording.errors.push((last, error));
        }
        match std::mem::replace(&mut self.changed, Changed::Nothing) {
            Changed::Projection if !self.recording.is_cut => {
                self.recording.projections.push((last, gl.projection()));
            }
            Changed::Switches => self.note_restored(gl),
            _ => {}
        }
    }

    fn note_restored(&mut self, gl: &Gl) {
        if let Some(Answer::Color(pixels)) = &mut self.recording.answer
            && !pixels.lost.is_empty()
        {
            let still_lost = State::of(gl).lost_since(&self.recording.before);
            pixels.lost.retain(|setting| still_lost.contains(setting));
        }
    }

    fn call(&mut self, gl: &Gl, name: &'static str, args: &[Arg]) {
        let first = number(args, 0).unwrap_or_default() as u32;
        let kind = match &name[2..] {
            rest if rest.starts_with("Get") || rest.starts_with("Is") => Kind::Query,
            _ if self.draw(gl, name, args) => return,
            "InitNames" | "PushName" | "LoadName" | "PopName" => self.name_call(name, first),
            "RenderMode" => self.render_mode(first),
            "Clear" => self.clear(gl, first),
            "ReadPixels" => self.read_pixels(gl, args),
            "NewList" | "EndList" => {
                self.compiling = number(args, 1) == Some(gl::COMPILE.into());
                Kind::Other
            }
            _ if is_color(name) => {
                let color = vertices::color(name, args);
                self.color = Some(color);
                Kind::Color(color)
            }
            rest if is_matrix_call(rest) => self.matrix_call(gl),
            rest if is_vertex_setting(rest) => Kind::Placing,
            _ => {
                self.forget_state();
                self.changed = Changed::Switches;
                Kind::Other
            }
        };
        self.add_line(name, args, kind);
    }

    fn forget_state(&mut self) {
        self.state = None;
        self.modelview = None;
        self.color = None;
    }

    fn add_line(&mut self, name: &'static str, args: &[Arg], kind: Kind) {
        self.recording.is_cut |= self.recording.lines.len() >= self.keep.max_lines();
        let last =
            self.recording.lines.last_mut().filter(|line| line.is_check == (self.checks > 0));
        match last.map(|line| &mut line.kind) {
            _ if self.is_done || self.recording.is_cut => {}
            Some(Kind::Geometry { calls, .. }) if kind == Kind::Placing => *calls += 1,
            _ => {
                let mut line = Line::new(name, args, kind, Rc::clone(&self.names));
                line.is_check = self.checks > 0;
                self.recording.lines.push(line);
            }
        }
    }

    fn returned(&mut self, gl: &Gl, result: i64) {
        if let Some(line) = self.recording.lines.last_mut().filter(|_| !self.recording.is_cut) {
            line.result = Some(result);
        }
        if std::mem::take(&mut self.leaving_select) {
            self.recording.answer = Some(Answer::Select(SelectBuffer::copy(gl, result)));
        }
    }

    fn name_call(&mut self, name: &str, given: u32) -> Kind {
        match name {
            _ if self.checks > 0 || self.library_names => {}
            "glPushName" => self.change_names(NameCall::Push(given)),
            "glLoadName" => self.change_names(NameCall::Load(given)),
            "glPopName" => self.change_names(NameCall::Pop),
            _ => self.names = Rc::default(),
        }
        Kind::Name
    }

    fn change_names(&mut self, call: NameCall) {
        // No driver's stack is this deep, and each line keeps a copy.
        const MAX_NAMES: usize = 256;
        let beneath = self.names.split_last().map(|(_, beneath)| beneath);
        self.names = match (call, beneath) {
            (NameCall::Push(name), _) if self.names.len() < MAX_NAMES => {
                self.names.iter().copied().chain([name]).collect()
            }
            (NameCall::Load(name), Some(beneath)) => {
                beneath.iter().copied().chain([name]).collect()
            }
            (NameCall::Pop, Some(beneath)) => beneath.into(),
            _ => return,
        };
    }

    fn render_mode(&mut self, mode: u32) -> Kind {
        if self.checks > 0 {
            return Kind::RenderMode;
        }
        self.leaving_select = std::mem::take(&mut self.selecting);
        if mode == gl::SELECT && !self.leaving_select {
            let overflowed = self.recording.select_buffer().is_some_and(|it| it.count.is_none());
            self.is_done = self.recording.answer.is_some() && !overflowed;
            if !self.is_done {
                self.begin_pass();
                self.selecting = true;
                self.recording.select_line = Some(self.recording.lines.len());
            }
        }
        Kind::RenderMode
    }

    fn begin_pass(&mut self) {
        self.recording.answer = None;
        self.recording.shapes.clear();
        self.recording.vertices.clear();
        self.recording.has_unseen_geometry = false;
        self.names = Rc::default();
    }

    fn clear(&mut self, gl: &Gl, bits: u32) -> Kind {
        if self.checks > 0 || self.selecting {
            return Kind::Other;
        }
        let state = self.state(gl);
        self.is_done = self.recording.answer.is_some();
        if let Some(Answer::Color(pixels)) = &mut self.recording.answer {
            pixels.is_painted_over = !state.is_on(gl::SCISSOR_TEST);
        }
        if !self.is_done && bits & gl::COLOR_BUFFER_BIT != 0 {
            let earlier = if self.recording.shapes.is_empty() { self.cleared.0 } else { 0 };
            self.cleared = (earlier, state.clear_color);
            let names = Rc::clone(&self.names);
            self.begin_pass();
            self.names = names;
        }
        self.cleared.0 |= bits;
        Kind::Other
    }

    fn read_pixels(&mut self, gl: &Gl, args: &[Arg]) -> Kind {
        let [x, y, width, height, format, kind] =
            [0, 1, 2, 3, 4, 5].map(|index| number(args, index).unwrap_or_default() as i32);
        let is_color = ![gl::DEPTH_COMPONENT, gl::STENCIL_INDEX].contains(&(format as u32));
        let Recording { shapes, has_unseen_geometry, select_line, .. } = &self.recording;
        let has_drawn = !shapes.is_empty() || *has_unseen_geometry || self.cleared.0 != 0;
        // With a pack buffer bound, our own read would land in it.
        if self.checks > 0
            || select_line.is_some()
            || gl.has_pack_buffer()
            || !is_color
            || !has_drawn
        {
            return Kind::Other;
        }
        let state = self.state(gl);
        let region = Region { x, y, width, height };
        let mut pixels = Pixels::read(gl, self.recording.lines.len(), region, &state, self.keep);
        self.leave_out_frame();
        if [format as u32, kind as u32] == [gl::RGB, gl::UNSIGNED_BYTE] && height > 1 {
            pixels.padding =
                width.wrapping_mul(-3).rem_euclid(gl.integer(gl::PACK_ALIGNMENT).max(1));
        }
        pixels.cleared = self.cleared.0;
        pixels.background = self.cleared.1;
        pixels.is_library = self.library_names;
        pixels.lost = state.lost_since(&self.recording.before);
        pixels.lost.retain(|&switch| switch != gl::MULTISAMPLE || pixels.samples > 1);
        if self.recording.shapes.iter().all(|shape| shape.names.is_empty()) && !self.library_names {
            for shape in &mut self.recording.shapes {
                shape.names = [pixels.id_of(shape.color)].into();
            }
        }
        self.recording.answer = Some(Answer::Color(pixels));
        Kind::Other
    }

    /// A program may draw its frame and then its IDs, with no `glClear` between. The pass then
    /// begins where the first shape comes again in another state.
    fn leave_out_frame(&mut self) {
        let recording = &mut self.recording;
        let Some(first) = recording.shapes.first() else { return };
        let is_repeat = |shape: &super::Shape| {
            !shape.state.lost_since(&first.state).is_empty() && recording.are_alike(first, shape)
        };
        if let Some(start) = recording.shapes.iter().position(is_repeat) {
            let between = recording.shapes[start - 1].line..recording.shapes[start].line;
            // A `glClear` of the colours would have begun a new pass, so this is of the depths.
            let has_clear = recording.lines[between].iter().any(|line| line.name == "glClear");
            self.cleared.0 = if has_clear { gl::DEPTH_BUFFER_BIT } else { 0 };
            recording.shapes.drain(..start);
        }
    }

    fn matrix_call(&mut self, gl: &Gl) -> Kind {
        self.modelview = None;
        if gl.integer(gl::MATRIX_MODE) != gl::PROJECTION as i32 {
            return Kind::Placing;
        }
        self.state = None;
        if self.checks == 0 || self.recording.answer.is_some() {
            self.changed = Changed::Projection;
        }
        Kind::Other
    }

    fn state(&mut self, gl: &Gl) -> Rc<State> {
        Rc::clone(self.state.get_or_insert_with(|| Rc::new(State::of(gl))))
    }
}

fn is_color(name: &str) -> bool {
    name.starts_with("glColor3") || name.starts_with("glColor4")
}

fn is_matrix_call(name: &str) -> bool {
    let starts = ["Translate", "Rotate", "Scale", "LoadIdentity", "Ortho", "Frustum"];
    starts.iter().any(|start| name.starts_with(start))
        || name.contains("Matrix") && name != "MatrixMode"
}

/// Whether a call sets only what goes with a vertex, or where vertices come from.
fn is_vertex_setting(name: &str) -> bool {
    let parts = ["Normal", "TexCoord", "EdgeFlag", "Pointer", "Client", "InterleavedArrays"];
    parts.iter().any(|part| name.contains(part))
}
