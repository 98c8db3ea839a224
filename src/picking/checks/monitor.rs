//! Watches the drawing code for signs of a broken rule.
//!
//! `Gl` notes the calls that go through it. What a display list or other bindings do shows only in
//! GL's state, so the monitor looks at that whenever the name changes, and at the end.

use super::THOROUGH;
use crate::gl::{self, Gl, notes};
use crate::picking::Names;

/// A release build looks at the state this many times in a pass, and once more at its end.
const MAX_LOOKS: usize = 8;

const SWITCHES: [(u32, u32); 4] = [
    (gl::LIGHTING, notes::LIGHTING),
    (gl::TEXTURE_2D, notes::TEXTURE),
    (gl::FOG, notes::FOG),
    (gl::BLEND, notes::BLENDING),
];

pub(in crate::picking) struct Monitor {
    viewport: [i32; 4],
    projection: [f32; 16],
    looks_left: usize,
    /// Whether a query of ours stood between `glBegin` and `glEnd`, and so raised an error.
    was_refused: bool,
}

/// Runs `draw`, and returns the [`notes`] of what it did.
pub(super) fn run(gl: &Gl, names: &mut Names, draw: impl FnOnce(&mut Names)) -> u32 {
    let (viewport, projection) = gl.unwatched(|| (gl.viewport(), gl.projection()));
    let looks_left = if THOROUGH { usize::MAX } else { MAX_LOOKS };
    names.monitor = Some(Monitor { viewport, projection, looks_left, was_refused: false });
    let notes = gl.noting(viewport, || {
        draw(names);
        names.monitor.iter_mut().for_each(|monitor| monitor.looks_left = 1);
        names.inspect();
    });
    if names.monitor.take().is_some_and(|monitor| monitor.was_refused) {
        gl.unwatched(|| gl.forget_error(gl::INVALID_OPERATION));
    }
    notes
}

impl Monitor {
    pub fn inspect_select(&mut self, gl: &Gl) {
        self.look(gl, |monitor| {
            note_if(gl, notes::VIEWPORT, gl.viewport() != monitor.viewport);
            note_if(gl, notes::PROJECTION, gl.projection() != monitor.projection);
            // This matters only for the second pass that a debug build runs without a reason.
            note_if(gl, notes::SHADER, THOROUGH && gl.has_shader());
            let is_last = monitor.looks_left == 0;
            let has_left = is_last && gl.integer(gl::RENDER_MODE) != gl::SELECT as i32;
            note_if(gl, notes::RENDER_MODE, has_left);
        });
    }

    /// `color` is the one that the pass last set.
    pub fn inspect_color(&mut self, gl: &Gl, color: impl FnOnce() -> [f32; 4]) {
        self.look(gl, |_| {
            note_if(gl, notes::COLOR, gl.floats(gl::CURRENT_COLOR)[..4] != color());
            SWITCHES.iter().for_each(|&(switch, note)| note_if(gl, note, gl.is_on(switch)));
            note_if(gl, notes::SHADER, gl.has_shader());
        });
    }

    fn look(&mut self, gl: &Gl, queries: impl FnOnce(&Monitor)) {
        if self.looks_left == 0 {
            // In a colour pass `Gl` sees no name call, and so has not noted this itself.
            return note_if(gl, notes::NAME_INSIDE_BEGIN, gl.is_inside_begin());
        }
        self.looks_left -= 1;
        gl.unwatched(|| {
            if self.gets_answers(gl) {
                queries(self);
            }
        });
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
