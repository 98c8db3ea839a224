//! The numbers that the stages' pages give, and where a point of that scene falls in the frame.

use cgmath::{Deg, Matrix4, Point3, Transform, Vector3};

pub type Point = [f32; 3];
pub type Color = [f32; 3];

pub const GROUND: u32 = 1;
pub const OBJECTS: u32 = 2;
pub const VIEWERS: u32 = 3;

pub const SKY: Color = [0.62, 0.78, 0.94];

/// Each texture's name and average colour.
pub const TEXTURES: [(&str, Color); 4] = [
    ("1-sandstone.png", [0.84, 0.71, 0.54]),
    ("2-lawn.png", [0.38, 0.55, 0.22]),
    ("3-planks.png", [0.6, 0.41, 0.25]),
    ("4-tiles.png", [0.53, 0.62, 0.69]),
];

/// Each kind of pillar's height and colour.
pub const KINDS: [(f32, Color); 7] = [
    (3.5, [0.85, 0.2, 0.15]),
    (5.0, [0.9, 0.5, 0.1]),
    (4.0, [0.85, 0.8, 0.15]),
    (5.5, [0.2, 0.7, 0.25]),
    (3.0, [0.1, 0.7, 0.8]),
    (6.0, [0.2, 0.35, 0.9]),
    (4.5, [0.6, 0.25, 0.8]),
];

pub const EYES: [Point; 3] = [[0.0, 4.0, 14.0], [5.0, 2.2, 6.0], [-5.0, 1.7, -3.0]];
pub const VIEWER_COLORS: [Color; 3] = [[0.1, 0.6, 0.55], [0.85, 0.15, 0.5], [0.15, 0.2, 0.55]];

pub const HILL_COLOR: Color = [0.3, 0.5, 0.2];
/// A point on the hill's near side that viewer 0 sees above the tallest pillar.
pub const HILLSIDE: Point = [-24.3, 12.0, -24.3];

/// A point on the ground's far edge that viewer 0 sees between pillars 3 and 4.
pub const FAR_EDGE: Point = [5.8, 0.0, -40.0];

/// The point on a pillar's axis at this height.
pub fn pillar(index: usize, height: f32) -> Point {
    [3.0 * index as f32 - 9.0, height, 0.0]
}

/// A point inside a viewer's body.
pub fn body(viewer: usize) -> Point {
    let [x, _, z] = EYES[viewer];
    [x, 0.7, z]
}

/// All that a click, a key or a resize can change.
#[derive(Clone, Copy)]
pub struct State {
    pub size: [i32; 2],
    pub viewer: usize,
    pub texture: usize,
    /// Of each pillar in the row.
    pub kinds: [usize; 7],
    pub fog: bool,
    pub by_color: bool,
}

impl State {
    pub fn new(size: [i32; 2]) -> State {
        let kinds = std::array::from_fn(|index| index);
        State { size, viewer: 0, texture: 0, kinds, fog: false, by_color: false }
    }

    /// Makes the change that a pick of these names should make.
    pub fn act(&mut self, names: &[u32]) {
        match *names {
            [GROUND] => self.texture = (self.texture + 1) % TEXTURES.len(),
            [VIEWERS, index] => self.viewer = index as usize,
            // The forest's pillars are not followed.
            [OBJECTS, index] => {
                if let Some(kind) = self.kinds.get_mut(index as usize) {
                    *kind = (*kind + 1) % KINDS.len();
                }
            }
            _ => self.fog = !self.fog,
        }
    }

    /// A point as the camera sees it, looking along −z.
    pub fn in_eye_space(&self, point: Point) -> Point3<f32> {
        let target = Point3::new(0.0, 2.0, 0.0);
        let view = Matrix4::look_at_rh(EYES[self.viewer].into(), target, Vector3::unit_y());
        view.transform_point(point.into())
    }

    /// Where a point falls, in pixels from the top left.
    pub fn project(&self, point: Point) -> [f32; 2] {
        let [width, height] = self.size.map(|side| side as f32);
        let projection = cgmath::perspective(Deg(60.0), width / height, 2.0, 100.0);
        let device = projection.transform_point(self.in_eye_space(point));
        [(1.0 + device.x) / 2.0 * width, (1.0 - device.y) / 2.0 * height]
    }

    /// The pixel that holds a point.
    pub fn pixel(&self, point: Point) -> [i32; 2] {
        self.project(point).map(|position| position.floor() as i32)
    }

    /// A pixel of open sky, for viewer 0.
    pub fn sky(&self) -> [i32; 2] {
        [self.size[0] * 3 / 4, 10]
    }
}
