//! Watches the drawing code for signs of a broken rule.
//!
//! `Gl` notes the calls that go through it. What a display list or other bindings do shows only in
//! GL's state, so the monitor looks at that whenever the name changes, and at the end.

use super::THOROUGH;
use crate::gl::{self, Gl, notes};
use crate::picking::Names;

/// A release build looks at the current colour at this many changes of name.
const MAX_COLOR_LOOKS: usize = 8;

const SWITCHES: [(u32, u32); 4] = [
    (gl::LIGHTING, notes::LIGHTING),
    (gl::TEXTURE_2D, notes::TEXTURE),
    (gl::FOG, notes::FOG),
    (gl::BLEND, notes::BLENDING),
];

pub(in crate::picking) struct Monitor {
    viewport: [i32; 4],
    projection: [f32; 16],
    looks: usize,
    has_ended: bool,
    /// Whether a query of ours stood between `glBegin` and `glEnd`, and so raised an error.
    was_refused: bool,
}

/// Runs `draw`, and returns the [`notes`] of what it did.
pub(super) fn run(gl: &Gl, names: &mut Names, draw: impl FnOnce(&mut Names)) -> u32 {
    let (viewport, projection) = gl.unwatched(|| (gl.viewport(), gl.projection()));
    names.monitor =
        Some(Monitor { viewport, projection, looks: 0, has_ended: false, was_refused: false });
    let notes = gl.noting(viewport, || {
        draw(names);
        names.monitor.iter_mut().for_each(|monitor| monitor.has_ended = true);
        names.inspect();
    });
    if names.monitor.take().is_some_and(|monitor| monitor.was_refused) {
        gl.unwatched(|| gl.forget_error(gl::INVALID_OPERATION));
    }
    notes
}

impl Monitor {
    pub fn inspect_select(&mut self, gl: &Gl) {
        self.looks += 1;
        if !self.is_full_look() {
            return;
        }
        gl.unwatched(|| {
            if self.gets_answers(gl) {
                note_if(gl, notes::VIEWPORT, gl.viewport() != self.viewport);
                note_if(gl, notes::PROJECTION, gl.projection() != self.projection);
                note_if(gl, notes::RENDER_MODE, gl.integer(gl::RENDER_MODE) != gl::SELECT as i32);
                // This matters only for the second pass that a debug build runs without a reason.
                note_if(gl, notes::SHADER, THOROUGH && gl.has_shader());
            }
        });
    }

    /// `color` is the one that the pass last set.
    pub fn inspect_color(&mut self, gl: &Gl, color: impl FnOnce() -> [f32; 4]) {
        self.looks += 1;
        if !self.is_full_look() && self.looks > MAX_COLOR_LOOKS {
            return note_if(gl, notes::NAME_INSIDE_BEGIN, gl.is_inside_begin());
        }
        gl.unwatched(|| {
            if !self.gets_answers(gl) {
                return;
            }
            note_if(gl, notes::COLOR, gl.floats(gl::CURRENT_COLOR)[..4] != color());
            if self.is_full_look() {
                SWITCHES.iter().for_each(|&(switch, note)| note_if(gl, note, gl.is_on(switch)));
                note_if(gl, notes::SHADER, gl.has_shader());
            }
        });
    }

    /// A release build looks at everything only after the first name, and at the end.
    fn is_full_look(&self) -> bool {
        THOROUGH || self.looks == 2 || self.has_ended
    }

    fn gets_answers(&mut self, gl: &Gl) -> bool {
        let asked = !gl.is_inside_begin();
        let answered = asked && gl.answers();
        self.was_refused |= asked && !answered;
        note_if(gl, notes::NAME_INSIDE_BEGIN, !answered);
        answered
    }
}

fn note_if(gl: &Gl, note: u32, is_so: bool) {
    if is_so {
        gl.note(note);
    }
}
