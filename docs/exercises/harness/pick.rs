//! The kinds of pick that an exercise can ask for, and the right answer to each.

use crate::gesture::Gesture;
use crate::regions::{around, between};
use crate::selection::records;
use crate::world::World;
use glpick::picking::{Reach, pick_area};
use glpick::{Error, Gl, Hits, Method, Names, Pixel};
use std::cmp::Reverse;

/// The student's code for a click. It answers with an index into [`World::blocks`].
pub type Click = fn(&Gl, &World, Pixel) -> Option<usize>;
/// The student's code for a drag.
pub type Drag = fn(&Gl, &World, Pixel, Pixel) -> Vec<usize>;

/// The student's code, and what it should find.
#[derive(Clone, Copy)]
pub enum Pick {
    /// The block with the nearest record, in the 3×3 pixels around a click.
    Select(Click),
    /// The block that `glpick::pick` puts first by selection, in those pixels.
    Library(Click),
    /// The block that is visible in the pixel of a click.
    Color(Click),
    /// The same block, found by arithmetic.
    Ray(Click),
    /// Every block between two corners, hidden or not.
    Drag(Drag),
    /// Every block that is visible between two corners.
    ColorDrag(Drag),
    /// Every block that would be visible between two corners if it were alone.
    DeepDrag(Drag),
}

impl Pick {
    pub fn takes_drags(self) -> bool {
        matches!(self, Pick::Drag(_) | Pick::ColorDrag(_) | Pick::DeepDrag(_))
    }

    /// Runs the student's code.
    pub fn answer(self, gl: &Gl, world: &World, Gesture { from, to }: Gesture) -> Vec<usize> {
        match self {
            Pick::Select(code) | Pick::Library(code) | Pick::Color(code) | Pick::Ray(code) => {
                Vec::from_iter(code(gl, world, from))
            }
            Pick::Drag(code) | Pick::ColorDrag(code) | Pick::DeepDrag(code) => {
                code(gl, world, from, to)
            }
        }
    }

    /// Asks glpick's own picking the same question.
    pub fn right_answer(self, gl: &Gl, world: &World, gesture: Gesture) -> Vec<usize> {
        let hits = self.right_hits(gl, world, gesture);
        let hits = hits.expect("glpick cannot pick here: run `cargo run -- doctor`");
        let mut blocks: Vec<usize> = hits.iter().map(|hit| hit.names[0] as usize).collect();
        if world.is_flat {
            // The one that is drawn last lies on top.
            blocks.sort_by_key(|&index| Reverse(index));
        } else {
            // Handles come first. The rest stay in order of depth.
            blocks.sort_by_key(|&index| !world.blocks[index].is_handle);
        }
        if !self.takes_drags() {
            blocks.truncate(1);
        }
        blocks.retain(|&index| !world.blocks[index].is_scenery);
        blocks
    }

    /// Whether right code must agree with GL here. A driver rounds its vertices, so on an outline
    /// an exact ray may find the block beside the one that GL drew.
    pub fn has_one_answer(self, gl: &Gl, world: &World, gesture: Gesture) -> bool {
        let Pick::Ray(_) = self else { return true };
        let Pixel { x, y } = gesture.from;
        let answer_at = |x, y| self.right_answer(gl, world, Gesture::click(Pixel { x, y }));
        let answer = answer_at(x, y);
        let neighbors = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        neighbors.into_iter().all(|[x, y]| answer_at(x, y) == answer)
    }

    /// Each hit's one name is the index of its block.
    fn right_hits(self, gl: &Gl, world: &World, gesture: Gesture) -> Result<Hits, Error> {
        let draw = |names: &mut Names| {
            for (index, block) in (0..).zip(&world.blocks) {
                if !block.is_held {
                    names.with(index, |_| block.draw(gl));
                }
            }
        };
        let nine_pixels = around(gl, gesture.from);
        let region = between(gl, gesture.from, gesture.to);
        match self {
            Pick::Select(_) => Ok(records(gl, nine_pixels, draw)),
            Pick::Library(_) => glpick::pick(gl, Method::Select, nine_pixels, draw),
            Pick::Drag(_) => Ok(records(gl, region, draw)),
            Pick::Color(_) | Pick::Ray(_) | Pick::ColorDrag(_) => {
                glpick::pick(gl, Method::Color, region, draw)
            }
            Pick::DeepDrag(_) => pick_area(gl, Method::Color, Reach::All, &region.into(), draw),
        }
    }
}
