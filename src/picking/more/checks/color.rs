//! The checks around a colour pass.
//!
//! A pick spreads its IDs over all the colours, so that a spoiled colour is no ID at all. Where
//! there are too many IDs for that, a second pass with other colours must agree with the first.

use super::drawing::{self, Draw};
use super::{driver, rules, samples};
use crate::error::Error;
use crate::gl::newer::SwitchedOff;
use crate::gl::notes::Notes;
use crate::gl::{self, Gl, pixels};
use crate::picking::color::ids::{IdImage, Ids};
use crate::picking::color::pass::plain_pass;
use crate::picking::more::area::Area;
use crate::picking::more::cut_out::keep_holes;
use crate::picking::{ColorCode, Hits, Names, Region};

/// One pass is enough while there are this many colours for each ID.
const COLORS_PER_ID: u32 = 4096;

/// What `draw` leaves visible in `area`. Geometry with no name hides, but is not a hit.
pub(crate) fn hits(gl: &Gl, area: &Area, draw: Draw) -> Result<Hits, Error> {
    if area.region.is_empty() {
        return Ok(Hits::default());
    }
    let state = gl.unwatched(|| State::prepare(gl))?;
    prepared_hits(&state, area, draw)
}

/// What shows in a region, for a pick by selection. That takes no account of what has no name, and
/// leaves the pixels as they were.
pub(super) fn shown(gl: &Gl, region: Region, draw: Draw) -> Result<Hits, Error> {
    let state = State::prepare(gl)?;
    let region = region.inside(gl.viewport());
    pixels::keeping(gl, region.rectangle(), || {
        let hits = prepared_hits(&state, &region.into(), draw)?;
        if !hits.is_empty() {
            return Ok(hits);
        }
        prepared_hits(&state, &region.into(), &mut |names| {
            leave_out(names, region, <[u32]>::is_empty);
            draw(names);
        })
    })
}

/// The drawing code still draws what `is_left_out`, but into a scissor box with no pixels.
pub(crate) fn leave_out(
    names: &mut Names,
    region: Region,
    is_left_out: impl Fn(&[u32]) -> bool + 'static,
) {
    names.follow(move |gl, stack| {
        let width = if is_left_out(stack) { 0 } else { region.width };
        gl.Scissor(region.x, region.y, width, region.height);
    });
}

/// Whether GL is set up to draw a sprite, which may or may not be meant for the pick.
pub(super) fn is_set_for_sprites(gl: &Gl) -> bool {
    gl.is_on(gl::ALPHA_TEST) && gl.is_on(gl::TEXTURE_2D)
}

fn prepared_hits(state: &State, area: &Area, draw: Draw) -> Result<Hits, Error> {
    let gl = state.gl;
    let viewport @ [x, y, ..] = gl.unwatched(|| gl.viewport());
    let region = area.region.inside(viewport);
    if region.is_empty() {
        // That is a miss, unless the drawing code sets a viewport of its own.
        let corner = Region { x: x.max(0), y: y.max(0), width: 1, height: 1 };
        let has_viewport =
            gl.unwatched(|| Pass::run(gl, corner, 1, draw))?.notes.has(Notes::VIEWPORT);
        return if has_viewport { Err(rules::VIEWPORT) } else { Ok(Hits::default()) };
    }
    gl.unwatched(|| samples::check(gl, region))?;
    let first = Pass::run(gl, region, 1, draw)?;
    gl.unwatched(|| {
        let hits = first.hits(area, viewport)?;
        let ids = &first.image.ids;
        let is_crowded = ids.count() > ids.code.last_opaque_id() / COLORS_PER_ID;
        if is_crowded && !first.ids().eq(Pass::run(gl, region, 2, draw)?.ids()) {
            return Err(first.spoiled());
        }
        // What follows is for state from before the pick that may be meant for it.
        let mut again = |set_up: &dyn Fn(&mut Names)| {
            let pass = Pass::run(gl, region, 1, &mut |names| {
                set_up(names);
                draw(names);
            });
            pass?.hits(area, viewport)
        };
        let names = |hits: &Hits| hits.iter().map(|hit| hit.names.clone()).collect::<Vec<_>>();
        if state.was_set_for_sprites && first.notes.has(Notes::TEXTURE_COORDINATES) {
            gl.PushAttrib(gl::TEXTURE_BIT);
            let with_holes = again(&|names| names.follow(|gl, _| keep_holes(gl)));
            gl.PopAttrib();
            if with_holes.is_ok_and(|with_holes| names(&with_holes) != names(&hits)) {
                return Err(rules::ALPHA_TEST);
            }
        }
        let is_less = gl.integer(gl::DEPTH_FUNC) == gl::LESS as i32;
        match hits.nearest() {
            _ if gl.is_on(gl::DEPTH_TEST) => Ok(hits),
            // The drawing code turns the test on, so ties go as the caller's function says.
            _ if first.notes.has(Notes::DEPTH_TEST_ON) && is_less => {
                again(&|_| gl.DepthFunc(gl::LESS))
            }
            Some(nearest) if !first.notes.has(Notes::DEPTH_TEST_ON) && gl.is_flat_view() => {
                let painted = names(&again(&|_| gl.Disable(gl::DEPTH_TEST))?);
                if painted.contains(&nearest.names) { Ok(hits) } else { Err(rules::DEPTH_TEST) }
            }
            _ => Ok(hits),
        }
    })
}

/// The caller's state that the plain pass does not know of. It is put back when this is dropped.
struct State<'a> {
    gl: &'a Gl,
    was_set_for_sprites: bool,
    had_color_array: bool,
    had_no_draw_buffer: bool,
    _off: SwitchedOff<'a>,
}

impl State<'_> {
    fn prepare(gl: &Gl) -> Result<State<'_>, Error> {
        let [drawn, read] = gl.framebuffers();
        let [draw_buffer, read_buffer] =
            [gl::DRAW_BUFFER, gl::READ_BUFFER].map(|name| gl.integer(name) as u32);
        if gl.integer(gl::DEPTH_BITS) == 0 {
            return Err(Error::NoDepthBuffer);
        } else if gl.has_pack_buffer() {
            return Err(rules::PACK_BUFFER);
        } else if drawn != read {
            return Err(rules::READ_FRAMEBUFFER);
        } else if drawn != 0 && gl.integer(gl::SAMPLES) > 0 {
            // GL reads no pixels from a framebuffer object that has samples.
            return Err(Error::Multisampled);
        } else if draw_buffer == gl::NONE && read_buffer == gl::NONE {
            return Err(rules::NO_DRAW_BUFFER);
        }
        let had_color_array = gl.is_on(gl::COLOR_ARRAY);
        if had_color_array {
            gl.DisableClientState(gl::COLOR_ARRAY);
        }
        let had_no_draw_buffer = draw_buffer == gl::NONE;
        if had_no_draw_buffer {
            gl.DrawBuffer(read_buffer);
        }
        let was_set_for_sprites = is_set_for_sprites(gl);
        Ok(State {
            gl,
            was_set_for_sprites,
            had_color_array,
            had_no_draw_buffer,
            _off: SwitchedOff::spoilers(gl),
        })
    }
}

impl Drop for State<'_> {
    fn drop(&mut self) {
        if self.had_color_array {
            self.gl.EnableClientState(gl::COLOR_ARRAY);
        }
        if self.had_no_draw_buffer {
            self.gl.DrawBuffer(gl::NONE);
        }
    }
}

/// A plain pass, and what was seen of its drawing code.
struct Pass {
    image: IdImage,
    notes: Notes,
}

impl Pass {
    /// `key` chooses the colours of the IDs.
    fn run(gl: &Gl, region: Region, key: u32, draw: Draw) -> Result<Pass, Error> {
        let (is_reversed, depth_test, bits) = gl.unwatched(|| {
            (gl.has_reversed_depth(), gl.integer(gl::DEPTH_FUNC) as u32, gl.color_bits())
        });
        gl.unwatched(|| driver::before_clear(gl, region));
        let ids = Ids::new(ColorCode::new(bits), Some(key));
        let background = ids.color().map(|channel| (channel * 65535.0).round() as u16);
        let (mut outcome, mut clears_to_black) = (Ok(Notes::default()), false);
        let mut image = plain_pass(gl, region, ids, |names| {
            if is_reversed {
                gl.DepthFunc(depth_test);
                gl.ClearDepth(0.0);
                gl.Clear(gl::DEPTH_BUFFER_BIT);
            }
            outcome = drawing::run(gl, names, &mut |names| {
                draw(names);
                gl.unwatched(|| gl.note_end_state());
            });
            clears_to_black = gl.unwatched(|| gl.floats(gl::COLOR_CLEAR_VALUE)[..3] == [0.0; 3]);
        });
        let notes = outcome?;
        image.ids.check()?;
        // Drawing code that clears to black itself means the background.
        let far = if notes.has(Notes::REVERSED_DEPTH) { 0 } else { u32::MAX };
        for (color, depth) in image.colors.iter_mut().zip(&image.depths).filter(|_| clears_to_black)
        {
            // A depth buffer has 24 bits or so, and a driver may leave the rest at 0.
            if color[..3] == [0; 3] && depth.abs_diff(far) <= 0xff {
                *color = background;
            }
        }
        Ok(Pass { image, notes })
    }

    fn ids(&self) -> impl Iterator<Item = u32> {
        let runs = self.image.colors.chunk_by(|a, b| a == b);
        runs.flat_map(|run| std::iter::repeat_n(self.image.ids.id_of(run[0]), run.len()))
    }

    fn hits(&self, area: &Area, viewport: [i32; 4]) -> Result<Hits, Error> {
        let is_nameless = self.image.ids.count() == 0;
        if self.notes.has(Notes::GL_NAMES_IN_LIST)
            || is_nameless && self.notes.has(Notes::UNKNOWN_LIST)
        {
            return Err(rules::NAMES_IN_LIST);
        } else if is_nameless && self.notes.has(Notes::GL_NAMES) {
            return Err(rules::RAW_NAMES);
        }
        let mut hits = self.image.hits_in(area.ranges(viewport)).map_err(|unknown| {
            if self.notes.spoiler().is_some() { self.spoiled() } else { unknown }
        })?;
        if self.notes.has(Notes::REVERSED_DEPTH) {
            hits.reverse_depth();
        }
        Ok(hits)
    }

    fn spoiled(&self) -> Error {
        let unseen = "a colour, a clear colour, lighting, a texture or a shader";
        Error::SpoiledColor { cause: self.notes.spoiler().unwrap_or(unseen).into() }
    }
}
