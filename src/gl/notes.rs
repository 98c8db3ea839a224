//! Notes of what drawing code has done. From them `pick` tells which rule was broken.

use super::spoilers::SPOILERS;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// Something that drawing code can do.
#[derive(Clone, Copy)]
pub(crate) enum Note {
    ProjectionLoaded,
    /// It set a viewport that is not the pick's.
    Viewport,
    RenderMode,
    Shader,
    /// It made one of GL's own four name calls.
    GlNames,
    NameInsideBegin,
    /// It called a list that was compiled with GL's own name calls.
    GlNamesInList,
    /// It called a list that was compiled with a `Names`.
    NamesInList,
    /// It called a list that other bindings compiled.
    UnknownList,
    ColorsInList,
    TextureCoordinates,
    /// It drew something.
    Geometry,
    /// It set the scissor box, or turned the scissor test on or off.
    Scissor,
    StencilTest,
    /// It cleared the depths after it had drawn something.
    DepthsCleared,
    DepthTestOn,
    ReversedDepth,
    /// It drew with the depth test changed, so the visible object need not be the nearest.
    DepthTestChanged,
    /// It drew under a test or a mask that can keep an object out of a pixel.
    PixelsLeftOut,
}

/// A setting that earns a note only if something is drawn under it.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    DepthTestOff,
    DepthMaskOff,
    OddDepthFunction,
    DepthsCleared,
    ColorMaskOff,
    AlphaTest,
    ScissorTest,
    StencilTest,
}

/// The bits of the first four settings.
const DEPTH_SETTINGS: u32 = 0b1111;

/// A set of notes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Notes {
    /// One bit for each [`Note`].
    made: u32,
    /// One bit for each of [`SPOILERS`] that was turned on.
    spoilers: u32,
    /// One bit for each [`Setting`] that is in force.
    settings: u32,
}

impl Notes {
    pub fn has(self, note: Note) -> bool {
        self.made & 1 << note as u32 != 0
    }

    #[inline]
    pub(super) fn with(self, note: Note) -> Notes {
        Notes { made: self.made | 1 << note as u32, ..self }
    }

    pub(super) fn without(self, note: Note) -> Notes {
        Notes { made: self.made & !(1 << note as u32), ..self }
    }

    /// With a note that this switch was turned on, if it is a spoiler.
    pub(super) fn with_switch(self, switch: u32) -> Notes {
        match SPOILERS.iter().position(|spoiler| spoiler.switch == switch) {
            Some(index) => Notes { spoilers: self.spoilers | 1 << index, ..self },
            None => self,
        }
    }

    pub(super) fn union(self, other: Notes) -> Notes {
        Notes { made: self.made | other.made, spoilers: self.spoilers | other.spoilers, ..self }
    }

    pub(super) fn with_setting(self, setting: Setting, is_in_force: bool) -> Notes {
        let bit = 1 << setting as u32;
        let settings = if is_in_force { self.settings | bit } else { self.settings & !bit };
        Notes { settings, ..self }
    }

    /// With the notes that the settings earn, now that something is drawn.
    #[inline]
    pub(super) fn with_settings_used(mut self) -> Notes {
        if self.settings & DEPTH_SETTINGS != 0 {
            self = self.with(Note::DepthTestChanged);
        }
        if self.settings & !DEPTH_SETTINGS != 0 {
            self = self.with(Note::PixelsLeftOut);
        }
        self
    }

    /// What was seen that can change a colour, in words.
    pub fn spoiler(self) -> Option<&'static str> {
        if self.spoilers != 0 {
            Some(SPOILERS[self.spoilers.trailing_zeros() as usize].name)
        } else if self.has(Note::Shader) {
            Some("a shader")
        } else if self.has(Note::ColorsInList) {
            Some("colours that a display list sets")
        } else if self.has(Note::NameInsideBegin) {
            Some("names that change between glBegin and glEnd")
        } else {
            None
        }
    }
}

/// The state of `noting.rs`.
#[derive(Default)]
pub(super) struct Noter {
    pub notes: Cell<Notes>,
    /// What each display list does when it is called.
    pub lists: RefCell<HashMap<u32, Notes>>,
    pub open_list: Cell<Option<NotedList>>,
    pub is_inside_begin: Cell<bool>,
    pub is_in_projection_mode: Cell<bool>,
    /// The pick's own viewport.
    pub viewport: Cell<[i32; 4]>,
}

/// The display list that is being compiled.
#[derive(Clone, Copy)]
pub(super) struct NotedList {
    pub number: u32,
    pub notes_before: Notes,
}
