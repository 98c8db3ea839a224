//! A frame's triangles, sorted into objects by where they are.

use crate::tools::inspector::report::{FrameReport, Style, Texture, Triangle};
use crate::tools::learn::stages::world::{Layout, Object, Place, WIDEST};
use cgmath::{InnerSpace, Vector3};
use std::collections::BTreeMap;

/// Lengths that differ by less are the same. The pages give two decimals.
pub const TOLERANCE: f32 = 0.006;

pub struct Drawn<'a> {
    pub report: &'a FrameReport,
    pub layout: Layout,
    objects: BTreeMap<Object, Vec<&'a Triangle>>,
    /// What lies where no object belongs.
    pub strays: Vec<&'a Triangle>,
}

impl<'a> Drawn<'a> {
    pub fn new(report: &'a FrameReport, layout: Layout) -> Drawn<'a> {
        let mut drawn = Drawn { report, layout, objects: BTreeMap::new(), strays: Vec::new() };
        let ground_color = ground_color(report);
        for shape in report.triangles.chunk_by(|a, b| a.shape == b.shape) {
            let bounds = Bounds::of(shape);
            let is_small = bounds.width() < WIDEST;
            // A small shape belongs to one object. A large one may hold many.
            if is_small && bounds.high[1] > TOLERANCE {
                drawn.list_of(layout.object_at(Place::under(bounds.center()))).extend(shape);
                continue;
            }
            for triangle in shape {
                let object = if is_on_floor(triangle) && Some(triangle.color) == ground_color {
                    Some(Object::Ground)
                } else {
                    layout.object_at(Place::under(center(triangle)))
                };
                drawn.list_of(object).push(triangle);
            }
        }
        drawn
    }

    fn list_of(&mut self, object: Option<Object>) -> &mut Vec<&'a Triangle> {
        match object {
            Some(object) => self.objects.entry(object).or_default(),
            None => &mut self.strays,
        }
    }

    pub fn has(&self, object: Object) -> bool {
        self.objects.contains_key(&object)
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.objects.keys().copied()
    }

    /// An object's triangles, without those that have no area.
    pub fn triangles(&self, object: Object) -> Vec<&'a Triangle> {
        let all = self.objects.get(&object).into_iter().flatten().copied();
        all.filter(|triangle| area(triangle) > 1e-6).collect()
    }

    pub fn style(&self, triangle: &Triangle) -> &'a Style {
        &self.report.styles[triangle.style as usize]
    }

    /// The first object that has something drawn in such a style.
    pub fn first_with(&self, is_wanted: impl Fn(&Style) -> bool) -> Option<Object> {
        if !self.report.styles.iter().any(&is_wanted) {
            return None;
        }
        let has_it = |object: &Object| {
            self.objects[object].iter().any(|triangle| is_wanted(self.style(triangle)))
        };
        self.objects().find(has_it)
    }

    pub fn ground_texture(&self) -> Option<&'a Texture> {
        let triangle = self.objects.get(&Object::Ground)?.first()?;
        self.report.texture_of(self.style(triangle))
    }
}

/// The ground has the largest triangle at y = 0. A pillar's base may lie there too.
fn ground_color(report: &FrameReport) -> Option<[f32; 3]> {
    let floor = report.triangles.iter().filter(|triangle| is_on_floor(triangle));
    floor.max_by(|a, b| area(a).total_cmp(&area(b))).map(|triangle| triangle.color)
}

fn is_on_floor(triangle: &Triangle) -> bool {
    let [a, b, c] = &triangle.corners;
    a.position[1].abs() < TOLERANCE
        && b.position[1].abs() < TOLERANCE
        && c.position[1].abs() < TOLERANCE
}

/// At right angles to the triangle, and as long as twice its area.
pub fn facing(triangle: &Triangle) -> Vector3<f32> {
    let [a, b, c] = &triangle.corners;
    let origin = Vector3::from(a.position);
    (Vector3::from(b.position) - origin).cross(Vector3::from(c.position) - origin)
}

pub fn area(triangle: &Triangle) -> f32 {
    facing(triangle).magnitude() / 2.0
}

pub fn center(triangle: &Triangle) -> [f32; 3] {
    let [a, b, c] = &triangle.corners;
    [0, 1, 2].map(|axis| (a.position[axis] + b.position[axis] + c.position[axis]) / 3.0)
}

/// The smallest box around some triangles.
pub struct Bounds {
    pub low: [f32; 3],
    pub high: [f32; 3],
}

impl Bounds {
    pub fn of<'a>(triangles: impl IntoIterator<Item = &'a Triangle>) -> Bounds {
        let mut bounds = Bounds { low: [f32::MAX; 3], high: [f32::MIN; 3] };
        for triangle in triangles {
            let [a, b, c] = &triangle.corners;
            bounds.include(a.position);
            bounds.include(b.position);
            bounds.include(c.position);
        }
        bounds
    }

    fn include(&mut self, [x, y, z]: [f32; 3]) {
        self.low = [self.low[0].min(x), self.low[1].min(y), self.low[2].min(z)];
        self.high = [self.high[0].max(x), self.high[1].max(y), self.high[2].max(z)];
    }

    pub fn center(&self) -> [f32; 3] {
        [0, 1, 2].map(|axis| (self.low[axis] + self.high[axis]) / 2.0)
    }

    /// The longer of its two sides on the ground.
    pub fn width(&self) -> f32 {
        (self.high[0] - self.low[0]).max(self.high[2] - self.low[2])
    }
}
