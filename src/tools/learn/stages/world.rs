//! Where the pages put each object, so that what a program draws can be told by its place.

use std::fmt;

/// The ground runs from 0 to this, in both x and z.
/// The stage that adds the forest, and screens with few bits.
pub const FOREST_STAGE: usize = 12;
pub const GROUND_SIDE: f32 = 20.0;
pub const EYES: [[f32; 3]; 3] = [[10.0, 1.7, 1.0], [15.0, 2.0, 7.7], [5.0, 1.2, 7.7]];
/// No pillar or viewer is as wide as this.
pub const WIDEST: f32 = 2.4;

const ROW_Z: f32 = 16.0;
const ROW_SPACING: f32 = 3.0;
const FOREST_COLUMNS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Object {
    Ground,
    Pillar(u32),
    Viewer(u32),
}

impl Object {
    /// Its names from stage 7 on. Until then it has only the first.
    pub fn names(self) -> Vec<u32> {
        match self {
            Object::Ground => vec![1],
            Object::Pillar(index) => vec![2, index],
            Object::Viewer(index) => vec![3, index],
        }
    }
}

impl fmt::Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Object::Ground => write!(formatter, "the ground"),
            Object::Pillar(index) => write!(formatter, "pillar {index}"),
            Object::Viewer(index) => write!(formatter, "viewer {index}"),
        }
    }
}

/// A place on the ground, or the upright axis through it.
#[derive(Clone, Copy)]
pub struct Place {
    pub x: f32,
    pub z: f32,
}

impl Place {
    pub fn under([x, _, z]: [f32; 3]) -> Place {
        Place { x, z }
    }

    pub fn distance(self, other: Place) -> f32 {
        (self.x - other.x).hypot(self.z - other.z)
    }

    pub fn at_height(self, y: f32) -> [f32; 3] {
        [self.x, y, self.z]
    }
}

/// How the pillars stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Row,
    /// Stage 12's.
    Forest,
}

impl Layout {
    pub fn pillar_count(self) -> u32 {
        match self {
            Layout::Row => 7,
            Layout::Forest => 300,
        }
    }

    pub fn place_of(self, pillar: u32) -> Place {
        match self {
            Layout::Row => Place { x: 1.0 + ROW_SPACING * pillar as f32, z: ROW_Z },
            Layout::Forest => Place {
                x: 0.5 + (pillar % FOREST_COLUMNS) as f32,
                z: 19.5 - (pillar / FOREST_COLUMNS) as f32,
            },
        }
    }

    /// The viewer or the pillar that belongs at or near this place.
    pub fn object_at(self, place: Place) -> Option<Object> {
        // How far from a viewer's axis the middle of a part may be. The forest stands close by.
        let viewer_reach = if self == Layout::Row { 0.6 } else { 0.3 };
        let is_near = |&eye: &[f32; 3]| Place::under(eye).distance(place) < viewer_reach;
        if let Some(index) = EYES.iter().position(is_near) {
            return Some(Object::Viewer(index as u32));
        }
        let (index, reach) = match self {
            Layout::Row => (((place.x - 1.0) / ROW_SPACING).round(), ROW_SPACING / 2.0),
            Layout::Forest => {
                let row = (GROUND_SIDE - place.z).floor();
                (row * FOREST_COLUMNS as f32 + place.x.floor(), 0.5)
            }
        };
        let index = index as u32;
        let is_there = index < self.pillar_count() && self.place_of(index).distance(place) < reach;
        is_there.then_some(Object::Pillar(index))
    }
}
