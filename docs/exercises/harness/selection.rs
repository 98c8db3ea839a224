//! The parts of a pick by selection. An exercise writes out one, and takes the rest from here.

use crate::state::flat;
use crate::world::World;
use glpick::picking::{read_records, select};
use glpick::{Gl, Hits, Names, Region, gl};
use std::panic::{self, AssertUnwindSafe};

/// A select buffer of more words than this is surely a mistake.
const LARGEST_BUFFER: usize = 1 << 26;

/// Runs `draw` in select mode, and returns what `glRenderMode` does.
pub fn select(gl: &Gl, buffer: &mut [u32], draw: impl FnOnce()) -> i32 {
    let words = buffer.len();
    assert!(words > 0, "the select buffer is empty");
    assert!(words <= LARGEST_BUFFER, "a select buffer of {words} words is far too large");
    // No hit depends on light or fog, and Mesa's softpipe can crash selecting with them on.
    flat(gl, || {
        // SAFETY: the buffer is borrowed until select mode has ended, even after a panic.
        unsafe { gl.SelectBuffer(words as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        let outcome = panic::catch_unwind(AssertUnwindSafe(draw));
        let count = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would keep the buffer's address, so it gets null in its place.
        unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
        if let Err(panic) = outcome {
            panic::resume_unwind(panic);
        }
        count
    })
}

/// The first `count` records of a select buffer, nearest first.
#[track_caller]
pub fn read_hits(buffer: &[u32], count: i32) -> Hits {
    assert!(count >= 0, "glRenderMode returned {count}: {} words are too few", buffer.len());
    read_records(buffer, count as usize).expect("the buffer holds fewer records").into()
}

/// The records of one select pass, sorted by their depths alone, as Tutorial 27 does.
#[track_caller]
pub fn records(gl: &Gl, region: Region, draw: impl FnOnce(&mut Names)) -> Hits {
    // Room for a record of every block, in the largest world.
    let mut buffer = [0; 2048];
    match select::pass(gl, region, &mut buffer, draw) {
        Ok(count) => read_hits(&buffer, count as i32),
        Err(error) => panic!("{error}"),
    }
}

impl World {
    /// Draws every block under its names in select mode, and returns what `glRenderMode` does.
    pub fn select(&self, gl: &Gl, buffer: &mut [u32]) -> i32 {
        select(gl, buffer, || {
            gl.InitNames();
            for block in &self.blocks {
                for &name in &block.names {
                    gl.PushName(name);
                }
                block.draw(gl);
                for _ in &block.names {
                    gl.PopName();
                }
            }
        })
    }

    /// A select pass with a buffer that is large enough.
    pub fn hits(&self, gl: &Gl) -> Hits {
        let words = self.blocks.iter().map(|block| select::words_for(1, block.names.len())).sum();
        let mut buffer = vec![0; words];
        let count = self.select(gl, &mut buffer);
        read_hits(&buffer, count)
    }

    /// The block of the nearest hit.
    pub fn nearest(&self, hits: &Hits) -> Option<usize> {
        self.named(&hits.nearest()?.names)
    }

    /// The block of every hit.
    pub fn all(&self, hits: &Hits) -> Vec<usize> {
        hits.iter().filter_map(|hit| self.named(&hit.names)).collect()
    }
}
