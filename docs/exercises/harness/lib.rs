//! What the exercises share: a world of blocks, a window, and the checks. No fault is hidden here.

mod check;
mod checks;
mod judge;
mod passes;
mod window;
mod world;

pub use checks::*;
pub use passes::*;
pub use world::{Block, World};

use glpick::{Gl, Pixel};
#[cfg(target_os = "linux")]
use shared as _;

struct Exercise {
    /// What to try in the window.
    hint: &'static str,
    world: fn() -> World,
    pick: Pick,
}

/// An exercise's own code. It answers with places in [`World::blocks`].
type Click = fn(&Gl, &World, Pixel) -> Option<usize>;
type Drag = fn(&Gl, &World, Pixel, Pixel) -> Vec<usize>;

#[derive(Clone, Copy)]
enum Pick {
    /// The nearest block in the 3×3 pixels around a click.
    Select(Click),
    /// The block that shows in the pixel of a click.
    Color(Click),
    /// Every block between two corners, hidden or not.
    Drag(Drag),
    /// Every block that shows between two corners.
    ColorDrag(Drag),
    /// Every block that would show between two corners if it were alone.
    DeepDrag(Drag),
}

impl Pick {
    fn takes_drags(self) -> bool {
        matches!(self, Pick::Drag(_) | Pick::ColorDrag(_) | Pick::DeepDrag(_))
    }
}

/// A hit record, as exercise 5 hands it to its check.
#[derive(Debug, PartialEq)]
pub struct Record {
    pub min_depth: u32,
    pub max_depth: u32,
    pub names: Vec<u32>,
}
