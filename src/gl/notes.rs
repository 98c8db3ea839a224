//! Notes which kinds of call drawing code makes, so that a pick can tell when it breaks a rule.
//!
//! A note is one bit, and costs next to nothing. `build.rs` says which call makes which.

use crate::gl::{self, Gl};
use std::cell::Cell;

pub(crate) const COLOR: u32 = 1 << 0;
pub(crate) const LIGHTING: u32 = 1 << 1;
pub(crate) const TEXTURE: u32 = 1 << 2;
pub(crate) const FOG: u32 = 1 << 3;
pub(crate) const BLENDING: u32 = 1 << 4;
pub(crate) const SHADER: u32 = 1 << 5;
/// Anything else that can change a pixel's colour.
pub(crate) const EFFECT: u32 = 1 << 6;
/// The projection may have changed.
pub(crate) const PROJECTION: u32 = 1 << 7;
pub(crate) const PROJECTION_LOADED: u32 = 1 << 8;
pub(crate) const VIEWPORT: u32 = 1 << 9;
pub(crate) const NAME: u32 = 1 << 10;
pub(crate) const NAME_INSIDE_BEGIN: u32 = 1 << 11;
pub(crate) const RENDER_MODE: u32 = 1 << 12;

/// All that can change a colour ID.
pub(crate) const SPOILERS: u32 = COLOR | LIGHTING | TEXTURE | FOG | BLENDING | SHADER | EFFECT;

#[derive(Default)]
pub(super) struct Notes {
    made: Cell<u32>,
    /// What any display list may do.
    in_lists: Cell<u32>,
    compiling: Cell<bool>,
    inside_begin: Cell<bool>,
    in_projection_mode: Cell<bool>,
    /// Setting this viewport again changes nothing.
    viewport: Cell<[i32; 4]>,
}

impl Gl {
    /// Runs `work`, which starts in this viewport, and returns the notes that it made.
    pub(crate) fn noting(&self, viewport: [i32; 4], work: impl FnOnce()) -> u32 {
        // A pick has checked that neither is open, whichever bindings closed them.
        self.notes.compiling.set(false);
        self.notes.inside_begin.set(false);
        self.notes.viewport.set(viewport);
        let earlier = self.notes.made.take();
        work();
        let made = self.notes.made.get();
        self.notes.made.set(earlier | made);
        made
    }

    /// Makes a call of the library's own, in the middle of drawing code.
    pub(crate) fn unnoted(&self, call: impl FnOnce()) {
        let made = self.notes.made.get();
        call();
        self.notes.made.set(made);
    }

    #[inline]
    pub(crate) fn note(&self, note: u32) {
        let notes =
            if self.notes.compiling.get() { &self.notes.in_lists } else { &self.notes.made };
        notes.set(notes.get() | note);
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

    pub(super) fn is_compiling(&self) -> bool {
        self.notes.compiling.get()
    }

    pub(super) fn note_compiling(&self, compiling: bool) {
        self.notes.compiling.set(compiling);
        // A list may run as it is compiled.
        self.note_list_call();
    }

    /// We do not know which list does what, so this notes only what a second pass can settle.
    pub(super) fn note_list_call(&self) {
        self.note(self.notes.in_lists.get() & (SPOILERS | PROJECTION));
    }

    pub(super) fn note_switch(&self, switch: u32) {
        self.note(match switch {
            gl::COLOR_ARRAY | gl::MAP1_COLOR_4 | gl::MAP2_COLOR_4 => COLOR,
            gl::LIGHTING => LIGHTING,
            gl::TEXTURE_1D | gl::TEXTURE_2D => TEXTURE,
            gl::FOG => FOG,
            gl::BLEND => BLENDING,
            gl::DEPTH_TEST | gl::CULL_FACE | gl::SCISSOR_TEST | gl::POLYGON_OFFSET_FILL => 0,
            gl::NORMALIZE | gl::COLOR_MATERIAL | gl::LIGHT0..=gl::LIGHT7 => 0,
            gl::VERTEX_ARRAY | gl::NORMAL_ARRAY | gl::TEXTURE_COORD_ARRAY => 0,
            gl::CLIP_PLANE0..=gl::CLIP_PLANE5 => 0,
            _ => EFFECT,
        });
    }

    pub(super) fn note_array_format(&self, format: u32) {
        let colorless = [gl::V2F, gl::V3F, gl::N3F_V3F, gl::T2F_V3F, gl::T4F_V4F, gl::T2F_N3F_V3F];
        if !colorless.contains(&format) {
            self.note(COLOR);
        }
    }

    #[inline]
    pub(super) fn note_name(&self) {
        self.note(if self.is_inside_begin() { NAME | NAME_INSIDE_BEGIN } else { NAME });
    }

    pub(super) fn note_matrix_mode(&self, mode: u32) {
        self.notes.in_projection_mode.set(mode == gl::PROJECTION);
        if mode == gl::PROJECTION {
            self.note(PROJECTION);
        }
    }

    pub(super) fn note_matrix_load(&self) {
        if self.notes.in_projection_mode.get() {
            self.note(PROJECTION_LOADED);
        }
    }

    pub(super) fn note_viewport(&self, viewport: [i32; 4]) {
        if viewport != self.notes.viewport.get() {
            self.note(VIEWPORT);
        }
    }
}
