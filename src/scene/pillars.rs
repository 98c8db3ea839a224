//! The pillars: where they stand, and how a new one is chosen.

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

    /// A box that lies well inside it.
    fn core(&self) -> Bounds {
        let (Pillar { x, z, height, .. }, half) = (*self, 0.67 * self.radius);
        Bounds { min: [x - half, 0.02, z - half], max: [x + half, height - 0.02, z + half] }
    }

    /// `hue` and `tallness` wrap round at 1, and `girth` runs from 0 to 1.
    fn new(x: f32, z: f32, hue: f32, tallness: f32, girth: f32) -> Pillar {
        let tidy = |length: f32| (length * 100.0).round() / 100.0;
        let (hue, height) = (hue.fract(), tidy(SHORTEST + HEIGHT_RANGE * tallness.fract()));
        let color = [0.0, 4.0, 2.0].map(|offset| {
            let level = (((hue * 6.0 + offset) % 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
            (25.0 + 215.0 * level) as u8
        });
        Pillar { x, z, radius: tidy(THINNEST + RADIUS_RANGE * girth), height, color, hue }
    }
}

/// All the pillars, in a spatial index. It is a slice of [`Pillar`] too.
#[derive(Debug, Clone)]
pub struct Pillars {
    list: Vec<Pillar>,
    index: Index,
    dice: Dice,
}

impl Pillars {
    /// One row of up to seven, or else a square grid.
    pub(super) fn new(count: u32, seed: u64) -> Pillars {
        let columns = if count <= 7 { count } else { (count - 1).isqrt() + 1 };
        let mut dice = Dice(seed);
        let mut hue = dice.roll();
        let place = |index: u32| {
            let x = 10.0 + SPACING * ((index % columns) as f32 - (columns - 1) as f32 / 2.0);
            let z = 16.0 + SPACING * (index / columns) as f32;
            // Steps of the golden angle keep neighbours' colours far apart.
            hue = (hue + 0.382).fract();
            Pillar::new(x, z, hue, dice.roll(), dice.roll())
        };
        let list: Vec<_> = (0..count).map(place).collect();
        Pillars { index: Index::new(list.chunks(GROUP).map(room_for)), list, dice }
    }

    /// The indices of the pillars that may reach into `volume`, rising.
    pub fn touching(&self, volume: &Volume) -> Vec<u32> {
        let groups = self.index.touching(volume).into_iter().map(|group| group as usize);
        let near = groups.flat_map(|group| group * GROUP..self.len().min((group + 1) * GROUP));
        near.filter(|&index| volume.touches(self[index].bounds())).map(|i| i as u32).collect()
    }

    /// The same, less those that another is sure to hide from a colour pass.
    pub(super) fn showing(&self, mut volume: Volume) -> Vec<u32> {
        let mut found = self.touching(&volume);
        for pillar in found.iter().map(|&index| &self[index as usize]) {
            volume.end_behind(pillar.core(), pillar.bounds());
        }
        found.retain(|&index| volume.touches(self[index as usize].bounds()));
        found
    }

    /// Trades a pillar for one that has stood in its place, so that the inspector can look back.
    pub(crate) fn swap(&mut self, index: u32, other: &mut Pillar) {
        std::mem::swap(&mut self.list[index as usize], other);
    }

    pub(super) fn replace(&mut self, index: u32) {
        let Some(pillar) = self.list.get_mut(index as usize) else { return };
        // Move colour and height by at least a quarter of their range, so that it shows.
        let mut step = || 0.25 + 0.5 * self.dice.roll();
        let (hue, tallness) =
            (pillar.hue + step(), (pillar.height - SHORTEST) / HEIGHT_RANGE + step());
        *pillar = Pillar::new(pillar.x, pillar.z, hue, tallness, self.dice.roll());
    }
}

/// The box around these pillars and any that could replace them, so the index never changes.
fn room_for(pillars: &[Pillar]) -> Bounds {
    let (mut min, mut max) = ([f32::MAX, 0.0, f32::MAX], [f32::MIN, TALLEST, f32::MIN]);
    for &Pillar { x, z, .. } in pillars {
        (min[0], max[0]) = (min[0].min(x - WIDEST), max[0].max(x + WIDEST));
        (min[2], max[2]) = (min[2].min(z - WIDEST), max[2].max(z + WIDEST));
    }
    Bounds { min, max }
}

impl Deref for Pillars {
    type Target = [Pillar];

    fn deref(&self) -> &[Pillar] {
        &self.list
    }
}

/// SplitMix64. A library's generator may change between versions, and a seed's pillars must not.
#[derive(Debug, Clone)]
struct Dice(u64);

impl Dice {
    /// From 0 up to 1.
    fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
            bits = (bits ^ bits >> shift).wrapping_mul(factor);
        }
        (bits >> 40) as f32 / (1 << 24) as f32
    }
}

#[test]
fn a_color_click_draws_only_the_first_pillar_of_a_column_and_selection_draws_all() {
    use crate::picking::{Method, Region};
    use crate::platform::context::Headless;

    let context = Headless::new([1280, 720]).unwrap();
    let (gl, scene) = (context.gl(), super::Scene::new(25, 27));
    scene.set_camera(gl);
    let drawn = |method| {
        let (mut drawn, middle) = (Vec::new(), Region { x: 639, y: 359, width: 2, height: 2 });
        crate::picking::pick(gl, method, middle, |names| {
            drawn = scene.pillars_for(scene.volume_for(names))
        })
        .unwrap();
        drawn
    };
    assert_eq!(drawn(Method::Select), [2, 7, 12, 17, 22]);
    assert_eq!(drawn(Method::Color), [2]);
}
