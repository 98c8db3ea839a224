//! The colour method's lookup: which names each ID stands for.

use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{ColorCode, Depth, Hit, Hits};
use std::collections::BTreeMap;
use std::ops::Range;

/// Hands out IDs from 1 as the name stack changes, and sets their colours.
pub(crate) struct Ids {
    pub code: ColorCode,
    /// For each ID: the ID of the stack beneath it, and the name on top.
    given: Vec<(u32, u32)>,
    current: u32,
    /// The highest ID that this pass may give.
    last_id: u32,
    ran_out: bool,
    /// With a key, the IDs are spread over all the colours. See [`ColorCode::spread`].
    key: Option<u32>,
}

impl Ids {
    pub fn new(code: ColorCode, key: Option<u32>) -> Ids {
        Ids { code, given: vec![(0, 0)], current: 0, last_id: code.last_id(), ran_out: false, key }
    }

    pub fn push(&mut self, gl: &Gl, name: u32) {
        self.give(gl, self.current, name);
    }

    pub fn load(&mut self, gl: &Gl, name: u32) {
        let (beneath, top) = self.given[self.current as usize];
        if name != top {
            self.give(gl, beneath, name);
        }
    }

    pub fn pop(&mut self, gl: &Gl) {
        self.current = self.given[self.current as usize].0;
        gl.unnoted(|| gl.Color4fv(&self.color()));
    }

    fn give(&mut self, gl: &Gl, beneath: u32, name: u32) {
        // Wrapping round would give two objects one colour.
        if self.given.len() > self.last_id as usize {
            self.ran_out = true;
            return;
        }
        self.current = self.given.len() as u32;
        self.given.push((beneath, name));
        gl.unnoted(|| gl.Color4fv(&self.color()));
    }

    /// The colour of the names that are on the stack now.
    pub fn color(&self) -> [f32; 4] {
        self.code.encode(self.key.map_or(self.current, |key| self.code.spread(self.current, key)))
    }

    /// The ID of a pixel that was read back. It may be one that was never given.
    pub fn id_of(&self, color: [u16; 4]) -> u32 {
        let number = self.code.decode(color);
        self.key.map_or(number, |key| self.code.gather(number, key))
    }

    /// A cut-out cannot write alpha, so its pass has only the IDs that are opaque.
    pub fn give_up_alpha(&mut self) {
        self.last_id = self.code.last_opaque_id();
        self.ran_out |= self.given.len() - 1 > self.last_id as usize;
    }

    /// How many IDs were given.
    pub fn count(&self) -> u32 {
        self.given.len() as u32 - 1
    }

    pub fn check(&self) -> Result<(), Error> {
        if self.ran_out { Err(Error::OutOfColors { colors: self.last_id }) } else { Ok(()) }
    }

    /// The names behind `id`, bottom first, if it was given out.
    pub fn names(&self, mut id: u32) -> Option<Vec<u32>> {
        let mut names = Vec::new();
        while id != 0 {
            let &(beneath, name) = self.given.get(id as usize)?;
            names.insert(0, name);
            id = beneath;
        }
        Some(names)
    }
}

/// What a colour pass left in its region, bottom row first.
pub(crate) struct IdImage {
    pub colors: Vec<[u16; 4]>,
    pub depths: Vec<u32>,
    pub ids: Ids,
}

impl IdImage {
    /// Each ID at these pixels but the background's, with its least and greatest depth.
    fn seen(&self, pixels: impl IntoIterator<Item = Range<usize>>) -> BTreeMap<u32, (u32, u32)> {
        let mut seen = BTreeMap::new();
        for range in pixels {
            let mut depths = self.depths[range.clone()].iter();
            // Neighbours mostly share a colour, so decode once for each run of them.
            for run in self.colors[range].chunk_by(|a, b| a == b) {
                let (min, max) = seen.entry(self.ids.id_of(run[0])).or_insert((u32::MAX, 0));
                for &depth in depths.by_ref().take(run.len()) {
                    *min = depth.min(*min);
                    *max = depth.max(*max);
                }
            }
        }
        seen.remove(&0);
        seen
    }

    /// The hits of only these pixels.
    pub fn hits_in(&self, pixels: impl IntoIterator<Item = Range<usize>>) -> Result<Hits, Error> {
        let hits = self.seen(pixels).into_iter().map(|(id, (min, max))| {
            let number = self.ids.key.map_or(id, |key| self.ids.code.spread(id, key));
            let names = self.ids.names(id).ok_or(Error::UnknownColor { id: number })?;
            Ok(Hit { names, min_depth: Depth(min), max_depth: Depth(max) })
        });
        hits.collect::<Result<Vec<_>, _>>().map(Hits::from)
    }
}
