//! Notes which kinds of call drawing code makes, so that a pick can tell what it must look into.
//!
//! A note is one bit, and costs next to nothing. `build.rs` says which call makes which.

use crate::gl::spoilers::SPOILERS;
use crate::gl::{self, Gl};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// A set of notes. Bit `32 + n` is for `SPOILERS[n]`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Notes(u64);

impl Notes {
    pub const PROJECTION_LOADED: u64 = 1 << 0;
    pub const VIEWPORT: u64 = 1 << 1;
    pub const RENDER_MODE: u64 = 1 << 2;
    pub const SHADER: u64 = 1 << 3;
    /// `glPushName` or one of its kin.
    pub const GL_NAMES: u64 = 1 << 4;
    pub const NAME_INSIDE_BEGIN: u64 = 1 << 5;
    /// A list was called that was compiled with GL's name calls, or with a `Names`.
    pub const GL_NAMES_IN_LIST: u64 = 1 << 6;
    pub const NAMES_IN_LIST: u64 = 1 << 7;
    /// A list was called that other bindings compiled.
    pub const UNKNOWN_LIST: u64 = 1 << 8;
    pub const COLORS_IN_LIST: u64 = 1 << 9;
    /// Points or lines.
    pub const THIN: u64 = 1 << 10;
    pub const TEXTURE_COORDINATES: u64 = 1 << 11;
    pub const OFFSET: u64 = 1 << 12;
    pub const DEPTH_TEST_ON: u64 = 1 << 13;
    pub const REVERSED_DEPTH: u64 = 1 << 14;
    const GEOMETRY: u64 = 1 << 15;
    // These are noted only once something is drawn under them.
    const DEPTH_TEST_OFF: u64 = 1 << 16;
    const DEPTH_MASK_OFF: u64 = 1 << 17;
    const ODD_DEPTH_FUNCTION: u64 = 1 << 18;
    const DEPTH_CLEARED: u64 = 1 << 19;
    const PIXELS_LEFT_OUT: u64 = 1 << 20;
    const SCISSORED: u64 = 1 << 21;
    /// What shows need not be what is nearest.
    pub const UNORDERED: u64 = 0b1111 << 16;
    /// Something may not show, though nothing is in front of it.
    pub const CUT: u64 = 0b11 << 20;

    /// Whether any of these was noted.
    pub fn has(self, notes: u64) -> bool {
        self.0 & notes != 0
    }

    /// What was seen that can change a colour, in words.
    pub fn spoiler(self) -> Option<&'static str> {
        let others = [
            (Notes::SHADER, "a shader"),
            (Notes::COLORS_IN_LIST, "colours that a display list sets"),
            (Notes::NAME_INSIDE_BEGIN, "names that change between glBegin and glEnd"),
        ];
        let switches = (32..).zip(&SPOILERS).map(|(bit, spoiler)| (1 << bit, spoiler.name));
        switches.chain(others).find(|&(note, _)| self.has(note)).map(|(_, words)| words)
    }
}

#[derive(Default)]
pub(super) struct Noter {
    made: Cell<u64>,
    /// What will be noted when something is next drawn.
    pending: Cell<u64>,
    lists: RefCell<HashMap<u32, u64>>,
    /// The list that is being compiled, and `made` and `pending` as they were before it.
    compiling: Cell<Option<(u32, [u64; 2])>>,
    inside_begin: Cell<bool>,
    in_projection_mode: Cell<bool>,
    /// The viewport and the region of the pick.
    bounds: Cell<[[i32; 4]; 2]>,
}

/// The state that other bindings may change between two names: the depth test, the depth mask, the
/// depth function and the alpha test.
pub(crate) type DepthState = [i32; 4];

impl Gl {
    /// Runs `work`, which starts in this viewport, and returns the notes that it made.
    pub(crate) fn noting<T>(
        &self,
        viewport: [i32; 4],
        region: [i32; 4],
        work: impl FnOnce() -> T,
    ) -> (T, Notes) {
        // A pick has checked that neither is open, whichever bindings closed them.
        self.notes.compiling.set(None);
        self.notes.inside_begin.set(false);
        self.notes.bounds.set([viewport, region]);
        self.notes.made.set(0);
        self.notes.pending.set(0);
        (work(), Notes(self.notes.made.get()))
    }

    /// Makes calls of the library's own, in the middle of drawing code.
    pub(crate) fn unnoted(&self, calls: impl FnOnce()) {
        let (made, pending) = (self.notes.made.get(), self.notes.pending.get());
        calls();
        self.notes.made.set(made);
        self.notes.pending.set(pending);
    }

    #[inline]
    pub(crate) fn note(&self, notes: u64) {
        self.notes.made.set(self.notes.made.get() | notes);
    }

    fn note_if(&self, notes: u64, is_so: bool) {
        self.note(if is_so { notes } else { 0 });
    }

    fn set_pending(&self, notes: u64, is_so: bool) {
        let others = self.notes.pending.get() & !notes;
        self.notes.pending.set(if is_so { others | notes } else { others });
    }

    pub(crate) fn depth_state(&self) -> DepthState {
        [gl::DEPTH_TEST, gl::DEPTH_WRITEMASK, gl::DEPTH_FUNC, gl::ALPHA_TEST]
            .map(|it| self.integer(it))
    }

    /// Notes what a select pass's drawing code has changed, by whichever bindings.
    pub(crate) fn note_state(&self, before: DepthState) {
        let mode = if self.is_inside_begin() { 0 } else { self.integer(gl::RENDER_MODE) };
        if mode == 0 {
            return self.note(Notes::NAME_INSIDE_BEGIN);
        }
        self.note_if(Notes::RENDER_MODE, mode != gl::SELECT as i32);
        self.note_if(Notes::VIEWPORT, self.viewport() != self.notes.bounds.get()[0]);
        self.note_if(Notes::SHADER, self.has_shader());
        let now @ [test, mask, function, alpha_test] = self.depth_state();
        if now != before {
            self.note_if(Notes::DEPTH_TEST_ON, test > before[0]);
            self.note_if(Notes::DEPTH_TEST_OFF, test < before[0]);
            self.note_if(Notes::DEPTH_MASK_OFF, mask < before[1]);
            self.note_if(
                Notes::ODD_DEPTH_FUNCTION,
                function != before[2] && self.is_odd(function as u32),
            );
            self.note_if(Notes::PIXELS_LEFT_OUT, alpha_test > before[3]);
            self.note_if(Notes::REVERSED_DEPTH, self.has_reversed_depth());
        }
    }

    /// Notes what a colour pass's drawing code has left on, by whichever bindings.
    pub(crate) fn note_end_state(&self) {
        if !self.is_inside_begin() && self.answers() {
            self.note_if(Notes::SHADER, self.has_shader());
            self.note_if(Notes::REVERSED_DEPTH, self.has_reversed_depth());
            for (bit, spoiler) in (32..).zip(&SPOILERS[..5]) {
                self.note_if(1 << bit, self.is_on(spoiler.switch));
            }
        }
    }

    fn is_odd(&self, function: u32) -> bool {
        let is_reversed = matches!(function, gl::GREATER | gl::GEQUAL)
            && self.unwatched(|| self.floats(gl::DEPTH_CLEAR_VALUE)[0]) == 0.0;
        !matches!(function, gl::LESS | gl::LEQUAL) && !is_reversed
    }

    /// As far as the calls through this `Gl` tell.
    #[inline]
    pub(crate) fn is_inside_begin(&self) -> bool {
        self.notes.inside_begin.get()
    }

    #[inline]
    pub(super) fn note_begin(&self, inside: bool) {
        self.notes.inside_begin.set(inside);
    }

    #[inline]
    pub(super) fn note_geometry(&self, mode: u32) {
        self.note(Notes::GEOMETRY | self.notes.pending.get());
        self.note_if(Notes::THIN, mode < gl::TRIANGLES);
    }

    pub(super) fn is_compiling(&self) -> bool {
        self.notes.compiling.get().is_some()
    }

    pub(super) fn note_new_list(&self, list: u32) {
        self.notes.compiling.set(Some((list, [self.notes.made.take(), self.notes.pending.take()])));
    }

    pub(super) fn note_end_list(&self) {
        let Some((list, [made, pending])) = self.notes.compiling.take() else { return };
        let mut notes = self.notes.made.replace(made) | self.notes.pending.replace(pending);
        if notes & Notes::GL_NAMES != 0 {
            notes |= Notes::GL_NAMES_IN_LIST;
        }
        self.notes.lists.borrow_mut().insert(list, notes);
    }

    /// With no number, it may be any list.
    pub(super) fn note_list_call(&self, list: Option<u32>) {
        let lists = self.notes.lists.borrow();
        let any = || lists.values().fold(0, |all, notes| all | notes);
        let notes = list.map_or_else(any, |list| *lists.get(&list).unwrap_or(&Notes::UNKNOWN_LIST));
        // A list's viewport may well be the pick's.
        self.note(notes & !Notes::VIEWPORT);
        self.note_geometry(gl::TRIANGLES);
    }

    #[inline]
    pub(super) fn note_color(&self) {
        self.note_if(Notes::COLORS_IN_LIST, self.is_compiling());
    }

    pub(super) fn note_switch(&self, switch: u32, is_on: bool) {
        match switch {
            gl::DEPTH_TEST => self.set_pending(Notes::DEPTH_TEST_OFF, !is_on),
            gl::SCISSOR_TEST => self.set_pending(Notes::SCISSORED, is_on),
            gl::ALPHA_TEST | gl::STENCIL_TEST => self.set_pending(Notes::PIXELS_LEFT_OUT, is_on),
            _ => {}
        }
        if is_on {
            self.note_if(Notes::DEPTH_TEST_ON, switch == gl::DEPTH_TEST);
            self.note_if(Notes::OFFSET, switch == gl::POLYGON_OFFSET_FILL);
            self.note(
                SPOILERS.iter().position(|it| it.switch == switch).map_or(0, |n| 1 << (32 + n)),
            );
        }
    }

    pub(super) fn note_depth_mask(&self, flag: u8) {
        self.set_pending(Notes::DEPTH_MASK_OFF, flag == gl::FALSE);
    }

    pub(super) fn note_depth_function(&self, function: u32) {
        self.set_pending(Notes::ODD_DEPTH_FUNCTION, self.is_odd(function));
    }

    pub(super) fn note_color_mask(&self, mask: [u8; 3]) {
        self.set_pending(Notes::PIXELS_LEFT_OUT, mask == [gl::FALSE; 3]);
    }

    pub(super) fn note_clear(&self, bits: u32) {
        if bits & gl::DEPTH_BUFFER_BIT != 0 && self.notes.made.get() & Notes::GEOMETRY != 0 {
            self.set_pending(Notes::DEPTH_CLEARED, true);
        }
    }

    /// A box that is the pick's own region leaves nothing out.
    pub(super) fn note_scissor(&self, rectangle: [i32; 4]) {
        if rectangle == self.notes.bounds.get()[1] {
            self.set_pending(Notes::SCISSORED, false);
        }
    }

    #[inline]
    pub(super) fn note_name(&self) {
        self.note(Notes::GL_NAMES);
        self.note_if(Notes::NAME_INSIDE_BEGIN, self.is_inside_begin());
    }

    /// A `Names` has changed its stack. In a select pass it has made GL's own call too.
    #[inline]
    pub(crate) fn names_changed(&self, stack: &[u32]) {
        self.note_if(Notes::NAMES_IN_LIST, self.is_compiling() && !self.in_select_pass.get());
        self.note_if(Notes::NAME_INSIDE_BEGIN, self.is_inside_begin());
        if !self.in_select_pass.get() {
            self.tell(|| super::watch::Seen::Names(stack.into()));
        }
    }

    pub(super) fn note_matrix_mode(&self, mode: u32) {
        self.notes.in_projection_mode.set(mode == gl::PROJECTION);
    }

    pub(super) fn note_matrix_load(&self) {
        self.note_if(Notes::PROJECTION_LOADED, self.notes.in_projection_mode.get());
    }

    pub(super) fn note_viewport(&self, viewport: [i32; 4]) {
        self.note_if(Notes::VIEWPORT, viewport != self.notes.bounds.get()[0]);
    }
}
