//! The colour method's table: which names each ID stands for.

use super::code::{ColorCode, Palette};
use crate::error::Error;
use crate::gl::Gl;

/// The ID of the background, and of all that is drawn under no name.
pub(crate) const NOTHING: u32 = 0;

/// Hands out IDs 1, 2, 3… as the name stack changes, and sets their colours.
pub(crate) struct Ids {
    pub code: ColorCode,
    pub palette: Box<dyn Palette>,
    /// What each ID stands for.
    table: Vec<Entry>,
    current: u32,
    /// The highest ID that this pass may give.
    last_id: u32,
    ran_out: bool,
}

/// One state of the name stack.
#[derive(Clone, Copy)]
struct Entry {
    top_name: u32,
    /// The ID of the stack without that name.
    beneath: u32,
}

impl Ids {
    pub fn new(code: ColorCode) -> Ids {
        Ids {
            code,
            palette: Box::new(code),
            table: vec![Entry { top_name: 0, beneath: NOTHING }],
            current: NOTHING,
            last_id: code.last_id(),
            ran_out: false,
        }
    }

    pub fn push(&mut self, gl: &Gl, name: u32) {
        self.give(gl, Entry { top_name: name, beneath: self.current });
    }

    pub fn load(&mut self, gl: &Gl, name: u32) {
        let Entry { top_name, beneath } = self.table[self.current as usize];
        if name != top_name {
            self.give(gl, Entry { top_name: name, beneath });
        }
    }

    pub fn pop(&mut self, gl: &Gl) {
        self.current = self.table[self.current as usize].beneath;
        gl.Color4fv(&self.color());
    }

    fn give(&mut self, gl: &Gl, entry: Entry) {
        // Wrapping round would give two objects one colour.
        if self.count() >= self.last_id {
            self.ran_out = true;
            return;
        }
        self.table.push(entry);
        self.current = self.count();
        gl.Color4fv(&self.color());
    }

    /// The colour of the names that are on the stack now.
    pub fn color(&self) -> [f32; 4] {
        self.palette.color_of(self.current)
    }

    /// The ID of a pixel that was read back. It may be one that was never given.
    pub fn id_of(&self, pixel: [u16; 4]) -> u32 {
        self.palette.id_of(pixel)
    }

    /// The names behind `id`, bottom first, if it was given out.
    pub fn names(&self, mut id: u32) -> Option<Vec<u32>> {
        let mut names = Vec::new();
        while id != NOTHING {
            let entry = self.table.get(id as usize)?;
            names.insert(0, entry.top_name);
            id = entry.beneath;
        }
        Some(names)
    }

    /// How many IDs were given.
    pub fn count(&self) -> u32 {
        (self.table.len() - 1) as u32
    }

    /// A cut-out cannot write alpha, so its pass has only the IDs that are opaque.
    pub fn give_up_alpha(&mut self) {
        self.last_id = self.code.last_opaque_id();
        self.ran_out |= self.count() > self.last_id;
    }

    pub fn check(&self) -> Result<(), Error> {
        if self.ran_out { Err(Error::OutOfColors { colors: self.last_id }) } else { Ok(()) }
    }
}
