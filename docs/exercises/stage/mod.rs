//! What the exercises share: a world of blocks, a window, and a judge. No fault is hidden here.
#![allow(dead_code, unused_imports)] // Each exercise uses a part of it.

#[cfg(test)]
mod check;
mod judge;
mod passes;
mod window;
mod world;

pub use passes::*;
pub use world::{Block, World};

use glpick::{Gl, Pixel};

pub struct Exercise {
    /// What to try in the window.
    pub hint: &'static str,
    pub world: fn() -> World,
    pub pick: Pick,
}

/// The exercise's own code. It answers with places in [`World::blocks`].
#[derive(Clone, Copy)]
pub enum Pick {
    /// The nearest block in the 3×3 pixels around a click.
    Select(fn(&Gl, &World, Pixel) -> Option<usize>),
    /// The block that shows in the pixel of a click.
    Color(fn(&Gl, &World, Pixel) -> Option<usize>),
    /// Every block between two corners, hidden or not.
    Drag(fn(&Gl, &World, Pixel, Pixel) -> Vec<usize>),
    /// Every block that shows between two corners.
    ColorDrag(fn(&Gl, &World, Pixel, Pixel) -> Vec<usize>),
    /// Every block that would show between two corners if it were alone.
    DeepDrag(fn(&Gl, &World, Pixel, Pixel) -> Vec<usize>),
}

impl Pick {
    fn takes_drags(self) -> bool {
        matches!(self, Pick::Drag(_) | Pick::ColorDrag(_) | Pick::DeepDrag(_))
    }
}
