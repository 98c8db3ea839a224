//! Makes the notes of `notes.rs`. The table in `build.rs` says which call comes to which function.

use super::notes::{Note, NotedList, Notes, Setting};
use super::seen::Seen;
use crate::gl::{self, Gl};

impl Gl {
    /// Runs `work`, which starts in this viewport, and returns the notes that it made.
    pub(crate) fn noting<T>(&self, viewport: [i32; 4], work: impl FnOnce() -> T) -> (T, Notes) {
        // A pick has checked that neither is open, whichever bindings closed them.
        self.noter.open_list.set(None);
        self.noter.is_inside_begin.set(false);
        self.noter.viewport.set(viewport);
        self.noter.notes.take();
        let result = work();
        (result, self.noter.notes.get())
    }

    /// Makes calls of the library's own, in the middle of drawing code.
    pub(crate) fn unnoted(&self, calls: impl FnOnce()) {
        let notes = self.noter.notes.get();
        calls();
        self.noter.notes.set(notes);
    }

    #[inline]
    pub(crate) fn note(&self, note: Note) {
        self.noter.notes.set(self.noter.notes.get().with(note));
    }

    fn note_setting(&self, setting: Setting, is_in_force: bool) {
        self.noter.notes.update(|notes| notes.with_setting(setting, is_in_force));
    }

    #[inline]
    pub(crate) fn note_settings_used(&self) {
        self.noter.notes.update(Notes::with_settings_used);
    }

    /// As far as the calls through this `Gl` tell.
    #[inline]
    pub(crate) fn is_inside_begin(&self) -> bool {
        self.noter.is_inside_begin.get()
    }

    #[inline]
    pub(super) fn is_compiling(&self) -> bool {
        self.noter.open_list.get().is_some()
    }

    #[inline]
    pub(super) fn before_shape(&self, mode: u32) {
        self.note(Note::Geometry);
        self.note_settings_used();
        if self.is_compiling() && !self.is_inside_begin() {
            self.keep_shapes_apart(mode);
        }
    }

    #[inline]
    pub(super) fn before_begin(&self, mode: u32) {
        self.check_arrays();
        self.before_shape(mode);
        self.noter.is_inside_begin.set(true);
    }

    #[inline]
    pub(super) fn before_end(&self) {
        self.noter.is_inside_begin.set(false);
    }

    pub(super) fn note_new_list(&self, number: u32) {
        let notes_before = self.noter.notes.take();
        self.noter.open_list.set(Some(NotedList { number, notes_before }));
        self.flags.last_mode_in_list.set(None);
    }

    pub(super) fn note_end_list(&self) {
        let Some(list) = self.noter.open_list.take() else { return };
        let mut notes = self.noter.notes.replace(list.notes_before).with_settings_used();
        if notes.has(Note::GlNames) {
            notes = notes.with(Note::GlNamesInList);
        }
        // A list's viewport may well be the pick's.
        self.noter.lists.borrow_mut().insert(list.number, notes.without(Note::Viewport));
    }

    /// With no number, it may be any list.
    pub(super) fn note_list_call(&self, number: Option<u32>) {
        let lists = self.noter.lists.borrow();
        let unknown = Notes::default().with(Note::UnknownList).with(Note::Geometry);
        let called = match number {
            Some(number) => lists.get(&number).copied().unwrap_or(unknown),
            None => lists.values().copied().fold(Notes::default(), Notes::union),
        };
        self.noter.notes.update(|notes| notes.union(called).with_settings_used());
    }

    #[inline]
    pub(super) fn note_color(&self) {
        if self.is_compiling() {
            self.note(Note::ColorsInList);
        }
    }

    pub(super) fn note_interleaved(&self, format: u32) {
        // The formats with texture coordinates come last.
        if format >= gl::T2F_V3F {
            self.note(Note::TextureCoordinates);
        }
    }

    pub(crate) fn note_enable(&self, switch: u32) {
        self.note_array(switch);
        self.noter.notes.update(|notes| notes.with_switch(switch));
        match switch {
            gl::DEPTH_TEST => self.note(Note::DepthTestOn),
            gl::STENCIL_TEST => self.note(Note::StencilTest),
            _ => {}
        }
        self.note_test(switch, true);
    }

    /// `switch` is being turned on or off, and may be a test's.
    pub(crate) fn note_test(&self, switch: u32, is_on: bool) {
        match switch {
            gl::DEPTH_TEST => self.note_setting(Setting::DepthTestOff, !is_on),
            gl::ALPHA_TEST => self.note_setting(Setting::AlphaTest, is_on),
            gl::STENCIL_TEST => self.note_setting(Setting::StencilTest, is_on),
            gl::SCISSOR_TEST => {
                self.note_setting(Setting::ScissorTest, is_on);
                self.note(Note::Scissor);
            }
            _ => {}
        }
    }

    pub(crate) fn note_depth_mask(&self, flag: u8) {
        self.note_setting(Setting::DepthMaskOff, flag == gl::FALSE);
    }

    pub(crate) fn note_depth_function(&self, function: u32) {
        let nearer_wins = match function {
            gl::LESS | gl::LEQUAL => true,
            // That is reversed depth.
            gl::GREATER | gl::GEQUAL => {
                self.unwatched(|| self.floats(gl::DEPTH_CLEAR_VALUE)[0]) == 0.0
            }
            _ => false,
        };
        self.note_setting(Setting::OddDepthFunction, !nearer_wins);
    }

    pub(super) fn note_color_mask(&self, mask: [u8; 3]) {
        self.note_setting(Setting::ColorMaskOff, mask == [gl::FALSE; 3]);
    }

    pub(super) fn note_clear(&self, bits: u32) {
        if bits & gl::DEPTH_BUFFER_BIT != 0 && self.noter.notes.get().has(Note::Geometry) {
            self.note(Note::DepthsCleared);
            self.note_setting(Setting::DepthsCleared, true);
        }
    }

    #[inline]
    pub(super) fn note_name(&self) {
        self.note(Note::GlNames);
        if self.is_inside_begin() {
            self.note(Note::NameInsideBegin);
        }
    }

    /// A `Names` has changed its stack.
    #[inline]
    pub(crate) fn names_changed(&self, stack: &[u32]) {
        // There it has made GL's own call, which has been noted and told already.
        if self.flags.in_select_pass.get() {
            return;
        }
        if self.is_compiling() {
            self.note(Note::NamesInList);
        }
        if self.is_inside_begin() {
            self.note(Note::NameInsideBegin);
        }
        self.tell(|| Seen::Names(stack.into()));
    }

    pub(super) fn note_matrix_mode(&self, mode: u32) {
        self.noter.is_in_projection_mode.set(mode == gl::PROJECTION);
    }

    pub(super) fn note_matrix_load(&self) {
        if self.noter.is_in_projection_mode.get() {
            self.note(Note::ProjectionLoaded);
        }
    }

    pub(crate) fn note_viewport(&self, viewport: [i32; 4]) {
        if viewport != self.noter.viewport.get() {
            self.note(Note::Viewport);
        }
    }
}
