//! The pillars: where they stand, and how a new one is chosen.

use super::rng::Rng;
use super::{Finish, shapes};
use crate::gl::Gl;
use crate::picking::culling::{Bounds, Index, Volume};
use std::ops::Deref;

const SPACING: f32 = 3.0;
const SHORTEST: f32 = 2.4;
const HEIGHT_RANGE: f32 = 3.2;
const TALLEST: f32 = SHORTEST + HEIGHT_RANGE;
const THINNEST: f32 = 0.5;
const RADIUS_RANGE: f32 = 0.35;
const WIDEST: f32 = THINNEST + RADIUS_RANGE;
/// This many neighbours share one box in the index, which is then as many times quicker to build.
const GROUP: usize = 8;

/// An upright, capped cylinder on the ground.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Pillar {
    /// Where its axis stands.
    pub x: f32,
    /// Where its axis stands.
    pub z: f32,
    /// From the axis to a vertex.
    pub radius: f32,
    /// From the ground to its top.
    pub height: f32,
    /// Red, green and blue.
    pub color: [u8; 3],
    /// In turns round the colour wheel.
    #[serde(skip)]
    hue: f32,
}

impl Pillar {
    /// Draws it where it stands.
    pub fn draw(&self, gl: &Gl, finish: Finish) {
        if finish == Finish::Painted {
            gl.Color3ubv(&self.color);
        }
        shapes::cylinder(gl, [self.x, 0.0, self.z], self.radius, self.height);
    }

    /// The box around it.
    pub fn bounds(&self) -> Bounds {
        let Pillar { x, z, radius, height, .. } = *self;
        Bounds { min: [x - radius, 0.0, z - radius], max: [x + radius, height, z + radius] }
    }

    /// `hue` and `tallness` wrap round at 1, and `width` runs from 0 to 1.
    fn new(x: f32, z: f32, hue: f32, tallness: f32, width: f32) -> Pillar {
        let round = |length: f32| (length * 100.0).round() / 100.0;
        let hue = hue.fract();
        let height = round(SHORTEST + HEIGHT_RANGE * tallness.fract());
        let color = [0.0, 4.0, 2.0].map(|offset| {
            let level = (((hue * 6.0 + offset) % 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
            (25.0 + 215.0 * level) as u8
        });
        Pillar { x, z, radius: round(THINNEST + RADIUS_RANGE * width), height, color, hue }
    }
}

/// All the pillars, in a spatial index. It is a slice of [`Pillar`] too.
#[derive(Debug, Clone)]
pub struct Pillars {
    list: Vec<Pillar>,
    index: Index,
    rng: Rng,
}

impl Pillars {
    /// One row of up to seven, or else a square grid.
    pub(super) fn new(count: u32, seed: u64) -> Pillars {
        let columns = if count <= 7 { count } else { (count - 1).isqrt() + 1 };
        let mut rng = Rng(seed);
        let mut hue = rng.fraction();
        let place = |index: u32| {
            let x = 10.0 + SPACING * ((index % columns) as f32 - (columns - 1) as f32 / 2.0);
            let z = 16.0 + SPACING * (index / columns) as f32;
            // Steps of the golden angle keep neighbours' colours far apart.
            hue = (hue + 0.382).fract();
            Pillar::new(x, z, hue, rng.fraction(), rng.fraction())
        };
        let list: Vec<_> = (0..count).map(place).collect();
        Pillars { index: Index::new(list.chunks(GROUP).map(group_bounds)), list, rng }
    }

    /// The indices of the pillars that may reach into `volume`, rising.
    pub fn touching(&self, volume: &Volume) -> Vec<u32> {
        let groups = self.index.touching(volume).into_iter().map(|group| group as usize);
        let near = groups.flat_map(|group| group * GROUP..self.len().min((group + 1) * GROUP));
        near.filter(|&index| volume.touches(self[index].bounds())).map(|i| i as u32).collect()
    }

    pub(super) fn replace(&mut self, index: u32) {
        let Some(pillar) = self.list.get_mut(index as usize) else { return };
        // Move colour and height by at least a quarter of their range, so that it is noticed.
        let mut step = || 0.25 + 0.5 * self.rng.fraction();
        let hue = pillar.hue + step();
        let tallness = (pillar.height - SHORTEST) / HEIGHT_RANGE + step();
        *pillar = Pillar::new(pillar.x, pillar.z, hue, tallness, self.rng.fraction());
    }
}

/// The box around these pillars and any that could replace them, so the index never changes.
fn group_bounds(pillars: &[Pillar]) -> Bounds {
    let corners = |&Pillar { x, z, .. }: &Pillar| {
        [[x - WIDEST, 0.0, z - WIDEST], [x + WIDEST, TALLEST, z + WIDEST]]
    };
    Bounds::around(pillars.iter().flat_map(corners))
}

impl Deref for Pillars {
    type Target = [Pillar];

    fn deref(&self) -> &[Pillar] {
        &self.list
    }
}
