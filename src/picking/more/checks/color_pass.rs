//! One colour pass with spread IDs, and what was seen of its drawing code.

use super::color_state::ColorState;
use super::drawing;
use super::other_bindings::{self, PixelTests};
use super::rules;
use super::spread::Spread;
use crate::error::Error;
use crate::gl;
use crate::gl::notes::{Note, Notes};
use crate::picking::color::ids::{Ids, NOTHING};
use crate::picking::color::image::IdImage;
use crate::picking::color::pass::plain_pass;
use crate::picking::more::area::Area;
use crate::picking::{ColorCode, Hits, Names, Region};

/// One pass is enough while there are this many colours for each ID.
const COLORS_PER_ID: u32 = 4096;
/// A depth buffer has 24 bits or so, and a driver may leave the rest at 0.
const UNUSED_DEPTH_BITS: u32 = 0xff;

pub(super) struct ColorPass {
    image: IdImage,
    pub notes: Notes,
}

impl ColorPass {
    /// `key` chooses the colours of the IDs.
    pub fn run(
        state: &ColorState,
        region: Region,
        key: u32,
        draw: impl FnOnce(&mut Names),
    ) -> Result<ColorPass, Error> {
        let gl = state.gl;
        let code = ColorCode::new(gl.unwatched(|| gl.color_bits()));
        let mut ids = Ids::new(code);
        ids.palette = Box::new(Spread { code, key });
        let was_greater = gl.unwatched(|| gl.integer(gl::DEPTH_FUNC)) == gl::GREATER as i32;
        let was_scissored = gl.unwatched(|| gl.is_on(gl::SCISSOR_TEST));
        let [x, y, width, height] = gl.unwatched(|| gl.scissor_box());

        let mut drawn = Ok(Notes::default());
        let mut clears_to_black = false;
        let image = plain_pass(gl, region, ids, |names| {
            if state.has_reversed_depth {
                gl.DepthFunc(if was_greater { gl::GREATER } else { gl::GEQUAL });
                gl.ClearDepth(0.0);
                gl.Clear(gl::DEPTH_BUFFER_BIT);
            }
            // The drawing code finds the test on or off as it does in the frame.
            if state.has_own_scissor && !was_scissored {
                gl.Disable(gl::SCISSOR_TEST);
                gl.Scissor(x, y, width, height);
            }
            let before = gl.unwatched(|| PixelTests::current(gl));
            drawn = drawing::run(gl, names, |names| {
                draw(names);
                gl.unwatched(|| other_bindings::note_after_color_pass(gl, before));
            });
            clears_to_black = gl.unwatched(|| gl.floats(gl::COLOR_CLEAR_VALUE)[..3] == [0.0; 3]);
        });
        let mut pass = ColorPass { image, notes: drawn? };
        if clears_to_black {
            pass.take_black_for_background();
        }
        Ok(pass)
    }

    /// Drawing code that clears to black itself means the background by that.
    fn take_black_for_background(&mut self) {
        let IdImage { colors, depths, ids } = &mut self.image;
        let full = f32::from(u16::MAX);
        let background = ids.palette.color_of(NOTHING).map(|level| (level * full).round() as u16);
        let far = if self.notes.has(Note::ReversedDepth) { 0 } else { u32::MAX };
        for (color, depth) in colors.iter_mut().zip(depths) {
            if color[..3] == [0; 3] && depth.abs_diff(far) <= UNUSED_DEPTH_BITS {
                *color = background;
            }
        }
    }

    pub fn hits(&self, area: &Area, viewport: [i32; 4]) -> Result<Hits, Error> {
        let notes = self.notes;
        let is_nameless = self.image.ids.count() == 0;
        if notes.has(Note::GlNamesInList) || (is_nameless && notes.has(Note::UnknownList)) {
            return Err(rules::NAMES_IN_LIST);
        }
        if is_nameless && notes.has(Note::GlNames) {
            return Err(rules::RAW_NAMES);
        }
        let mut hits = match self.image.hits_in(area.ranges(viewport)) {
            Err(Error::UnknownColor { .. }) if notes.spoiler().is_some() => Err(self.spoiled()),
            outcome => outcome,
        }?;
        if notes.has(Note::ReversedDepth) {
            hits.reverse_depth();
        }
        Ok(hits)
    }

    /// Whether there are so many IDs that a spoiled colour may well be one of them.
    pub fn is_crowded(&self) -> bool {
        let ids = &self.image.ids;
        ids.count() > ids.code.last_opaque_id() / COLORS_PER_ID
    }

    /// Whether each pixel has the same ID in both.
    pub fn agrees_with(&self, other: &ColorPass) -> bool {
        self.ids().eq(other.ids())
    }

    fn ids(&self) -> impl Iterator<Item = u32> {
        let runs = self.image.colors.chunk_by(|a, b| a == b);
        runs.flat_map(|run| std::iter::repeat_n(self.image.ids.id_of(run[0]), run.len()))
    }

    pub fn spoiled(&self) -> Error {
        let unseen = "a colour, a clear colour, lighting, a texture or a shader";
        Error::SpoiledColor { cause: self.notes.spoiler().unwrap_or(unseen).into() }
    }
}
