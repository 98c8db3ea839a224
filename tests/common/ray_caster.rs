//! The scene worked out on the CPU from a state event, to compare OpenGL's picks with.

use super::play::numbers;
use cgmath::{Matrix4, SquareMatrix, Vector3, Vector4, vec4};
use serde_json::Value;

const GROUND: u32 = 1;
const OBJECTS: u32 = 2;
const VIEWERS: u32 = 3;
/// A point of the ground that nothing hides from the first viewer.
const ON_THE_GROUND: [f64; 3] = [10.0, 0.0, 7.0];

pub struct RayCaster {
    size: [f64; 2],
    to_clip: Matrix4<f64>,
    from_clip: Matrix4<f64>,
    /// A box with no height.
    ground: Bounds,
    pillars: Vec<Pillar>,
    /// The viewer that has the camera has no box.
    viewers: Vec<Option<Bounds>>,
}

#[derive(Clone, Copy)]
struct Bounds {
    min: [f64; 3],
    max: [f64; 3],
}

#[derive(Clone, Copy, serde::Deserialize)]
struct Pillar {
    x: f64,
    z: f64,
    radius: f64,
    height: f64,
}

impl RayCaster {
    pub fn new(state: &Value) -> RayCaster {
        let matrix = |name: &str| *<&Matrix4<f64>>::from(&numbers::<16>(&state[name]));
        let to_clip = matrix("projection") * matrix("view");
        let [min_x, min_z] = numbers(&state["ground"]["min"]);
        let [max_x, max_z] = numbers(&state["ground"]["max"]);
        let mut viewers = Vec::new();
        for (index, viewer) in state["viewers"].as_array().unwrap().iter().enumerate() {
            let bounds = Bounds { min: numbers(&viewer["min"]), max: numbers(&viewer["max"]) };
            viewers.push(if state["attached"] == index { None } else { Some(bounds) });
        }
        RayCaster {
            size: numbers(&state["size"]),
            to_clip,
            from_clip: to_clip.invert().unwrap(),
            ground: Bounds { min: [min_x, 0.0, min_z], max: [max_x, 0.0, max_z] },
            pillars: serde_json::from_value(state["pillars"].clone()).unwrap(),
            viewers,
        }
    }

    /// The pixel that shows a point.
    pub fn pixel(&self, [x, y, z]: [f64; 3]) -> [i32; 2] {
        let [width, height] = self.size;
        let ndc = divide(self.to_clip * vec4(x, y, z, 1.0));
        let column = (1.0 + ndc.x) / 2.0 * width;
        let row = (1.0 - ndc.y) / 2.0 * height;
        [column.floor() as i32, row.floor() as i32]
    }

    /// The pixel that shows the middle of an object.
    pub fn pixel_of(&self, names: &[u32]) -> [i32; 2] {
        self.pixel(match *names {
            [OBJECTS, index] => {
                let Pillar { x, z, height, .. } = self.pillars[index as usize];
                [x, height / 2.0, z]
            }
            [VIEWERS, index] => {
                let Bounds { min, max } = self.viewers[index as usize].unwrap();
                [0, 1, 2].map(|axis| (min[axis] + max[axis]) / 2.0)
            }
            _ => ON_THE_GROUND,
        })
    }

    /// The names and the window depth of each object behind a pixel's centre, nearest first.
    /// A viewer counts as its box.
    pub fn cast(&self, pixel: [i32; 2]) -> Vec<(Vec<u32>, f64)> {
        let ray = self.ray_through(pixel);
        let mut spans = vec![(vec![GROUND], ray.in_box(self.ground))];
        for (index, &pillar) in (0..).zip(&self.pillars) {
            spans.extend(ray.in_pillar(pillar).map(|span| (vec![OBJECTS, index], span)));
        }
        for (index, viewer) in (0..).zip(&self.viewers) {
            spans.extend(viewer.map(|bounds| (vec![VIEWERS, index], ray.in_box(bounds))));
        }

        let mut hits = Vec::new();
        for (names, span) in spans {
            if let Some(t) = span.first_surface() {
                let point = ray.from + ray.step * t;
                let depth = divide(self.to_clip * point.extend(1.0)).z / 2.0 + 0.5;
                hits.push((names, depth));
            }
        }
        hits.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        hits
    }

    fn ray_through(&self, [x, y]: [i32; 2]) -> Ray {
        let [width, height] = self.size;
        let ndc_x = (f64::from(x) + 0.5) / width * 2.0 - 1.0;
        let ndc_y = 1.0 - (f64::from(y) + 0.5) / height * 2.0;
        let [near, far] = [-1.0, 1.0].map(|z| divide(self.from_clip * vec4(ndc_x, ndc_y, z, 1.0)));
        Ray { from: near, step: far - near }
    }
}

/// The points `from + step * t`, where t runs from 0 on the near plane to 1 on the far one.
struct Ray {
    from: Vector3<f64>,
    step: Vector3<f64>,
}

impl Ray {
    fn between_planes(&self, axis: usize, min: f64, max: f64) -> Span {
        let [a, b] = [min, max].map(|plane| (plane - self.from[axis]) / self.step[axis]);
        Span { enter: a.min(b), leave: a.max(b) }
    }

    fn in_box(&self, Bounds { min, max }: Bounds) -> Span {
        let [x, y, z] = [0, 1, 2].map(|axis| self.between_planes(axis, min[axis], max[axis]));
        x.and(y).and(z)
    }

    fn in_pillar(&self, pillar: Pillar) -> Option<Span> {
        // Seen from above, the ray crosses the pillar's circle where a t² + 2 b t + c = 0.
        let (dx, dz) = (self.from.x - pillar.x, self.from.z - pillar.z);
        let a = self.step.x * self.step.x + self.step.z * self.step.z;
        let b = dx * self.step.x + dz * self.step.z;
        let c = dx * dx + dz * dz - pillar.radius * pillar.radius;
        let root = (b * b - a * c).sqrt();
        if root.is_nan() {
            return None;
        }
        let in_circle = Span { enter: (-b - root) / a, leave: (-b + root) / a };
        Some(in_circle.and(self.between_planes(1, 0.0, pillar.height)))
    }
}

/// The values of t for which a ray is inside a solid.
struct Span {
    enter: f64,
    leave: f64,
}

impl Span {
    fn and(self, other: Span) -> Span {
        Span { enter: self.enter.max(other.enter), leave: self.leave.min(other.leave) }
    }

    /// A ray that begins inside the solid meets its surface on the way out.
    fn first_surface(self) -> Option<f64> {
        let t = if self.enter >= 0.0 { self.enter } else { self.leave };
        (self.enter <= self.leave && (0.0..=1.0).contains(&t)).then_some(t)
    }
}

fn divide(point: Vector4<f64>) -> Vector3<f64> {
    point.truncate() / point.w
}
