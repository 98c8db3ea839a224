//! The pick under inspection: what it was asked, and how the scene stood.

use super::World;
use crate::picking::{Method, Pixel, Region};
use crate::scene::{Action, Pillar, Scene, Viewer};
use std::mem::swap;

/// Where the user aimed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Click(Pixel),
    Drag(Pixel, Pixel),
}

impl Aim {
    pub fn region(self, pick_size: u32, frame: [u32; 2]) -> Region {
        match self {
            Aim::Click(at) => Region::click(at, pick_size, frame),
            Aim::Drag(from, to) => Region::drag(from, to, frame),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Subject {
    pub(super) aim: Aim,
    pub(super) method: Method,
    pub(super) pick_size: u32,
    pub(super) size: [u32; 2],
    pub(super) then: Moment,
}

/// The parts of a scene that may change after a pick. A copy of all of it could be huge.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Moment {
    viewers: [Viewer; 3],
    attached: usize,
    fog: bool,
    texture: usize,
    /// The pillars that the pick replaced.
    pillars: Vec<(u32, Pillar)>,
}

impl Moment {
    /// Trades places with the scene. Doing it twice changes nothing.
    pub fn swap(&mut self, scene: &mut Scene) {
        swap(&mut self.viewers, &mut scene.viewers);
        swap(&mut self.attached, &mut scene.attached);
        swap(&mut self.fog, &mut scene.fog);
        swap(&mut self.texture, &mut scene.ground.texture);
        for (index, pillar) in &mut self.pillars {
            scene.pillars.swap(*index, pillar);
        }
    }

    pub fn camera(&self) -> &Viewer {
        &self.viewers[self.attached]
    }
}

impl Subject {
    /// A pick in the scene as it is now.
    pub fn new(world: &World, aim: Aim) -> Subject {
        let Scene { viewers, attached, fog, ref ground, .. } = *world.scene;
        let then = Moment { viewers, attached, fog, texture: ground.texture, pillars: Vec::new() };
        let World { method, pick_size, frame, .. } = *world;
        Subject { aim, method, pick_size, size: frame.size, then }
    }

    /// Keeps what these actions are about to destroy.
    pub(super) fn keep(&mut self, actions: &[Action], scene: &Scene) {
        for &action in actions {
            if let Action::ReplacePillar(index) = action {
                self.then
                    .pillars
                    .extend(scene.pillars.get(index as usize).map(|&old| (index, old)));
            }
        }
    }

    /// Whether both have the same picture before them.
    pub(super) fn sees_as(&self, other: &Subject) -> bool {
        self.then == other.then && self.size == other.size
    }

    /// The same place in the scene, after a resize. The view's height is fixed, so it sets the scale.
    pub(super) fn fitted_to(&self, size: [u32; 2]) -> Subject {
        let fit = |pixel: Pixel| {
            let scale = f64::from(size[1]) / f64::from(self.size[1]);
            let [x, y] = [(0, pixel.x), (1, pixel.y)].map(|(axis, place)| {
                let from_middle = f64::from(place) + 0.5 - f64::from(self.size[axis]) / 2.0;
                f64::from(size[axis]) / 2.0 + from_middle * scale
            });
            Pixel::at(x, y)
        };
        let aim = match self.aim {
            Aim::Click(at) => Aim::Click(fit(at)),
            Aim::Drag(from, to) => Aim::Drag(fit(from), fit(to)),
        };
        Subject { aim, size, ..self.clone() }
    }

    /// The pixel under the cursor: the click, or the drag's end.
    pub(super) fn cursor(&self) -> Pixel {
        let (Aim::Click(at) | Aim::Drag(_, at)) = self.aim;
        at
    }
}
