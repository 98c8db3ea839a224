//! The faults of real drivers: those that can be avoided, and those that a pick must report.

use super::features::Driver;
use super::guard::{SelectMode, blank_view};
use super::pixels::{self, Rectangle};
use crate::error::Error;
use crate::gl::{self, Gl};

const LOST_HITS: Error = Error::BadState {
    state: "this driver's selection loses large triangles",
    remedy: "with Mesa, set MESA_HW_ACCEL_SELECT=0 in the environment before the context is \
             made; or pick by colour",
};

/// How many triangles a driver's selection is tried with.
const TRIANGLES: usize = 48;
/// The size of a hit record with one name.
const RECORD_WORDS: usize = 4;

impl Gl {
    /// Mesa's glthread reports a matrix mode of 0 until one is set. Setting that again is an error.
    pub(super) fn settle_matrix_mode(&self) {
        if self.integer(gl::MATRIX_MODE) == 0 {
            self.MatrixMode(gl::MODELVIEW);
        }
    }

    /// Zink in Mesa 22.3 can lose a scissored clear that comes after a flush or a read. It keeps
    /// one that comes after a draw, so this draws a point into a scissor box with no pixels.
    pub(super) fn before_clear(&self) {
        if self.features.driver != Driver::Zink || self.is_compiling() {
            return;
        }
        let draw_nothing = || {
            let [x, y, width, height] = self.scissor_box();
            self.Scissor(0, 0, 0, 0);
            self.Begin(gl::POINTS);
            self.Vertex2f(0.0, 0.0);
            self.End();
            self.Scissor(x, y, width, height);
        };
        self.unwatched(|| {
            let is_rendering = self.integer(gl::RENDER_MODE) == gl::RENDER as i32;
            if is_rendering && self.is_on(gl::SCISSOR_TEST) {
                self.is_refused(|| self.unnoted(draw_nothing));
            }
        });
    }

    /// Mesa joins the shapes of a display list. Version 22.3 then selects wrongly among them, or
    /// crashes. Any command between two shapes keeps them apart, even one that does nothing.
    pub(super) fn keep_shapes_apart(&self, mode: u32) {
        let last_mode = self.flags.last_mode_in_list.replace(Some(mode));
        // Joining these only makes a longer run of the same primitives.
        let is_harmless = last_mode == Some(mode)
            && matches!(mode, gl::POINTS | gl::LINES | gl::TRIANGLES | gl::QUADS);
        if self.features.driver != Driver::Other && last_mode.is_some() && !is_harmless {
            let no_lists: [u8; 0] = [];
            let call = || {
                // SAFETY: GL reads no number.
                unsafe { self.CallLists(0, gl::UNSIGNED_BYTE, no_lists.as_ptr().cast()) }
            };
            self.unwatched(|| self.unnoted(call));
        }
    }

    /// Tries the driver's selection, until it has once worked. On a GPU, Mesa selects with a
    /// shader that drops parts of a triangle which several planes clip.
    pub(crate) fn check_selection(&self) -> Result<(), Error> {
        if self.features.driver == Driver::MesaSoftware || self.flags.selection_works.get() {
            return Ok(());
        }
        match self.unwatched(|| self.count_known_hits()) {
            Some(TRIANGLES) => self.flags.selection_works.set(true),
            Some(_) => return Err(LOST_HITS),
            None => {}
        }
        Ok(())
    }

    /// Once it has run out of memory, Mesa may drop every vertex and raise no further error.
    pub(crate) fn has_stopped_drawing(&self) -> bool {
        self.ran_out_of_memory() && (!self.answers() || self.count_known_hits() == Some(0))
    }

    /// Selects large triangles that all lie across the view, and counts the records.
    /// `None` if GL's state does not allow that now.
    fn count_known_hits(&self) -> Option<usize> {
        let is_rendering = self.integer(gl::RENDER_MODE) == gl::RENDER as i32;
        if !is_rendering || self.is_compiling() || self.attribute_room() == 0 || self.has_shader() {
            return None;
        }
        let mut count = 0;
        let is_refused = self.is_refused(|| count = self.select_triangles());
        if is_refused && !self.ran_out_of_memory() {
            return None;
        }
        Some(usize::try_from(count).unwrap_or(0))
    }

    fn select_triangles(&self) -> i32 {
        let _saved = blank_view(self, [0, 0, 1, 1]);
        self.disable_spoilers();
        self.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
        let mut buffer = [0; RECORD_WORDS * TRIANGLES];
        let _leave = SelectMode::guard(self);
        // SAFETY: `_leave` takes the buffer from GL before it is freed.
        unsafe { self.SelectBuffer(buffer.len() as i32, buffer.as_mut_ptr()) };
        self.RenderMode(gl::SELECT);
        self.InitNames();
        for number in 0..TRIANGLES {
            self.PushName(number as u32);
            self.draw_vertices(gl::TRIANGLES, &large_triangle(number));
            self.PopName();
        }
        self.RenderMode(gl::RENDER)
    }

    /// Catches a driver that goes on multisampling when it is told to stop, as zink can. It paints
    /// half of the rectangle's first pixel white on black, which must not come back grey.
    pub(crate) fn check_multisampling(&self, [x, y, ..]: Rectangle) -> Result<(), Error> {
        self.unwatched(|| {
            if !self.has_multisampling() || self.integer(gl::SAMPLES) < 2 {
                return Ok(());
            }
            let _saved = blank_view(self, [x, y, 1, 1]);
            self.disable_spoilers();
            self.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
            self.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
            self.Color3f(0.0, 0.0, 0.0);
            self.Rectf(-1.0, -1.0, 1.0, 1.0);
            self.Color3f(1.0, 1.0, 1.0);
            self.Rectf(-1.0, -1.0, 0.0, 1.0);
            let [red, ..] = pixels::colors(self, [x, y, 1, 1])[0];
            if red == 0 || red == u16::MAX { Ok(()) } else { Err(Error::Multisampled) }
        })
    }
}

/// A slanted triangle around the middle of the view. Each number gives another turn and shape.
fn large_triangle(number: usize) -> [[f32; 3]; 3] {
    const RADII: [f32; 5] = [2.5, 9.0, 40.0, 300.0, 2000.0];
    const TURN: f32 = 0.7;
    const THIRD_OF_A_CIRCLE: f32 = 2.1;
    const SLANT: f32 = 0.3;
    [0, 1, 2].map(|corner| {
        let (y, x) = (TURN * number as f32 + THIRD_OF_A_CIRCLE * corner as f32).sin_cos();
        let radius = RADII[(number + number / RADII.len() * corner) % RADII.len()];
        [radius * x, radius * y, SLANT * radius * x]
    })
}
