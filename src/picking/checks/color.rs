//! The checks around a colour pass.
//!
//! IDs are dense, so a spoiled colour is often another object's ID, or the background's. A second
//! pass, with other colours for the same names, tells a true ID from a spoiled one.

use super::{Draw, THOROUGH, extra_pass, monitor, outside_viewport, rules, with_gl_checked};
use crate::error::Error;
use crate::gl::newer::SwitchedOff;
use crate::gl::{self, Gl, notes};
use crate::picking::color::ids::IdImage;
use crate::picking::color::{self, Fill};
use crate::picking::{Hits, Names, Region};

const CAUSES: [(u32, &str); 8] = [
    (notes::COLOR, "colours that the drawing code or a display list sets"),
    (notes::LIGHTING, "lighting"),
    (notes::TEXTURE, "a texture"),
    (notes::FOG, "fog"),
    (notes::BLENDING, "blending"),
    (notes::SHADER, "a shader"),
    (notes::EFFECT, "an effect that the drawing code turns on"),
    (notes::NAME_INSIDE_BEGIN, "names that change between glBegin and glEnd"),
];
const UNSEEN_CAUSE: &str = "a colour, a clear colour, lighting, a texture or a shader";

/// What `draw` leaves visible in `region`. Geometry with no name hides, but is not a hit.
pub(crate) fn pick(
    gl: &Gl,
    region: Region,
    fill: Fill,
    draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    pick_with(gl, region, fill, draw, IdImage::hits)
}

/// The same, where `read` takes the hits from the image.
pub(in crate::picking) fn pick_with(
    gl: &Gl,
    region: Region,
    fill: Fill,
    mut draw: impl FnMut(&mut Names),
    read: impl FnOnce(&IdImage) -> Result<Hits, Error>,
) -> Result<Hits, Error> {
    with_gl_checked(gl, || {
        if gl.unwatched(|| region.inside(gl.viewport()).is_empty()) {
            let pass = |pixel, draw: Draw| color::pass(gl, pixel, Fill::Region, draw).err();
            return outside_viewport(gl, region, &mut draw, pass);
        }
        let _state = gl.unwatched(|| State::prepare(gl))?;
        let first = Pass::run(gl, region, fill, &mut draw)?;
        if first.noted & notes::NAME != 0 && first.image.ids.is_empty() && first.has_unnamed() {
            return Err(rules::RAW_NAMES);
        }
        let mut hits = read(&first.image).map_err(|unknown| first.explain(unknown))?;
        if THOROUGH || first.is_suspect() {
            let second = extra_pass(gl, || {
                Pass::run(gl, region, Fill::Region, |names| {
                    scramble(gl, names);
                    draw(names);
                })
            })?;
            if !first.agrees_with(&second) {
                return Err(first.spoiled());
            }
        }
        if first.reversed_depth {
            hits.reverse_depth();
        }
        Ok(hits)
    })
}

/// The caller's state that the plain pass does not know of. It is put back when this is dropped.
struct State<'a> {
    gl: &'a Gl,
    had_color_array: bool,
    had_no_draw_buffer: bool,
    _off: SwitchedOff<'a>,
}

impl State<'_> {
    fn prepare(gl: &Gl) -> Result<State<'_>, Error> {
        let [drawn, read] = gl.framebuffers();
        let [draw_buffer, read_buffer] =
            [gl::DRAW_BUFFER, gl::READ_BUFFER].map(|name| gl.integer(name) as u32);
        if gl.has_pack_buffer() {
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
        Ok(State { gl, had_color_array, had_no_draw_buffer, _off: SwitchedOff::spoilers(gl) })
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
    noted: u32,
    reversed_depth: bool,
    /// Whether the drawing code left black as the clear colour.
    clears_to_black: bool,
}

impl Pass {
    fn run(
        gl: &Gl,
        region: Region,
        fill: Fill,
        draw: impl FnOnce(&mut Names),
    ) -> Result<Pass, Error> {
        let (mut reversed_depth, depth_test) =
            gl.unwatched(|| (gl.has_reversed_depth(), gl.integer(gl::DEPTH_FUNC) as u32));
        let mut noted = 0;
        let mut clears_to_black = false;
        let image = color::pass(gl, region, fill, |names| {
            if reversed_depth {
                gl.DepthFunc(depth_test);
                gl.ClearDepth(0.0);
                gl.Clear(gl::DEPTH_BUFFER_BIT);
            }
            noted = monitor::run(gl, names, draw);
            gl.unwatched(|| {
                reversed_depth |= gl.has_reversed_depth();
                clears_to_black = gl.floats(gl::COLOR_CLEAR_VALUE)[..3] == [0.0; 3];
            });
        })?;
        Ok(Pass { image, noted, reversed_depth, clears_to_black })
    }

    /// Each pixel's colour, and whether any geometry has left its depth there.
    fn pixels(&self) -> impl Iterator<Item = ([u16; 4], bool)> {
        let IdImage { colors, depths, .. } = &self.image;
        let cleared = if self.reversed_depth { 0 } else { u32::MAX };
        // A depth buffer has 24 bits or so, and a driver may leave the rest at 0.
        let covered = depths.iter().map(move |depth| depth.abs_diff(cleared) > 0xff);
        colors.iter().copied().zip(covered)
    }

    fn has_unnamed(&self) -> bool {
        self.pixels().any(|(color, covered)| covered && self.image.ids.code.decode(color) == 0)
    }

    /// Whether there is a reason for a second pass. Code that sets a colour and takes it back
    /// again may go unnoted, but mostly sets black, or a full red, green or blue.
    fn is_suspect(&self) -> bool {
        let code = self.image.ids.code;
        let mut previous = None;
        let changes = self.pixels().filter(|&pixel| previous.replace(pixel) != Some(pixel));
        let mut changes = changes.map(|(color, covered)| (code.decode(color), covered));
        self.noted & (notes::SPOILERS | notes::NAME_INSIDE_BEGIN) != 0
            || changes.any(|(id, covered)| (id != 0) != covered || code.is_saturated(id))
    }

    fn agrees_with(&self, second: &Pass) -> bool {
        let code = self.image.ids.code;
        self.pixels().zip(second.pixels()).all(|((color, covered), (second_color, _))| {
            let id = code.decode(color);
            let again = code.decode(second_color);
            let is_background = id == 0 && again == 0 && !covered && second.clears_to_black;
            again == code.scramble(id) || is_background
        })
    }

    /// The cause of an unknown colour, if more is known of it than that it is a colour.
    fn explain(&self, unknown: Error) -> Error {
        let knows_more = self.noted & notes::SPOILERS & !notes::COLOR != 0;
        if knows_more { self.spoiled() } else { unknown }
    }

    fn spoiled(&self) -> Error {
        let causes = CAUSES.iter().filter(|(note, _)| self.noted & note != 0);
        let cause = causes.map(|(_, words)| *words).collect::<Vec<_>>().join(", or ");
        Error::SpoiledColor { cause: if cause.is_empty() { UNSEEN_CAUSE.into() } else { cause } }
    }
}

/// Gives every ID of this pass another colour, the background's too.
fn scramble(gl: &Gl, names: &mut Names) {
    let Some(ids) = names.ids() else { return };
    ids.scramble();
    let [red, green, blue, alpha] = ids.color();
    gl.ClearColor(red, green, blue, alpha);
    gl.Clear(gl::COLOR_BUFFER_BIT);
    gl.Color4f(red, green, blue, alpha);
}
