//! The arithmetic: from a pixel to a ray, and from the ray to the nearest object.
//! There is no OpenGL here.

use cgmath::{InnerSpace, Matrix4, SquareMatrix, Vector3, vec2, vec4};
use glpick::Pixel;
use glpick::picking::culling::Bounds;
use glpick::scene::{GROUND, OBJECTS, Pillar, Scene, VIEWERS};

/// The points `origin + t * direction`, for `t` from 0 to `length`.
#[derive(Debug, Clone, Copy)]
pub struct Ray {
    /// On the near plane.
    pub origin: Vector3<f32>,
    /// One unit long, so that `t` is a distance.
    pub direction: Vector3<f32>,
    /// How far it is to the far plane.
    pub length: f32,
}

/// An object that a ray meets, and how far along the ray.
#[derive(Debug, Clone)]
pub struct RayHit {
    pub names: Vec<u32>,
    pub t: f32,
}

/// The part of a line that is inside a shape: from one `t` to another.
#[derive(Clone, Copy)]
struct Span {
    enter: f32,
    leave: f32,
}

impl Span {
    const WHOLE_LINE: Span = Span { enter: f32::NEG_INFINITY, leave: f32::INFINITY };

    // NEW: inside both shapes, from the later entry to the earlier exit.
    fn overlap(self, other: Span) -> Option<Span> {
        let enter = self.enter.max(other.enter);
        let leave = self.leave.min(other.leave);
        if enter <= leave { Some(Span { enter, leave }) } else { None }
    }

    /// From inside a shape, the first surface that we see is the one where the ray leaves it.
    fn first_surface(self) -> f32 {
        if self.enter >= 0.0 { self.enter } else { self.leave }
    }
}

impl Ray {
    /// `camera` is the projection times the view. `None` if it has no inverse.
    pub fn through(pixel: Pixel, [width, height]: [u32; 2], camera: Matrix4<f32>) -> Option<Ray> {
        // NEW: undo the viewport. The half is the pixel's centre, and the mouse's y runs down.
        let x = 2.0 * (pixel.x as f32 + 0.5) / width as f32 - 1.0;
        let y = 1.0 - 2.0 * (pixel.y as f32 + 0.5) / height as f32;

        // NEW: undo the matrices and the division by w, on the near plane and on the far one.
        let inverse = camera.invert()?;
        let unproject = |z: f32| {
            let point = inverse * vec4(x, y, z, 1.0);
            point.truncate() / point.w
        };
        let near = unproject(-1.0);
        let far = unproject(1.0);

        let length = (far - near).magnitude();
        Some(Ray { origin: near, direction: (far - near) / length, length })
    }

    pub fn at(&self, t: f32) -> Vector3<f32> {
        self.origin + t * self.direction
    }

    // NEW: try every object, and keep the least t.
    pub fn nearest(&self, scene: &Scene) -> Option<RayHit> {
        let mut hits = Vec::new();
        if let Some(t) = self.meets_ground(scene.ground.bounds()) {
            hits.push(RayHit { names: vec![GROUND], t });
        }
        for (index, pillar) in (0..).zip(scene.pillars.iter()) {
            if let Some(span) = self.in_cylinder(pillar) {
                hits.push(RayHit { names: vec![OBJECTS, index], t: span.first_surface() });
            }
        }
        for (index, viewer) in scene.other_viewers() {
            if let Some(span) = self.in_box(viewer.bounds()) {
                hits.push(RayHit { names: vec![VIEWERS, index], t: span.first_surface() });
            }
        }
        // The formulas are for a whole line. GL draws only between the near and the far plane.
        hits.retain(|hit| 0.0 <= hit.t && hit.t <= self.length);
        hits.into_iter().min_by(|a, b| a.t.total_cmp(&b.t))
    }

    // NEW: find the t at which y is 0, and see whether that point is on the ground.
    fn meets_ground(&self, Bounds { min, max }: Bounds) -> Option<f32> {
        let t = -self.origin.y / self.direction.y;
        let point = self.at(t);
        let is_within_x = min[0] <= point.x && point.x <= max[0];
        let is_within_z = min[2] <= point.z && point.z <= max[2];
        if is_within_x && is_within_z { Some(t) } else { None }
    }

    // NEW: the same formula for two planes. `axis` is 0 for x, 1 for y and 2 for z.
    fn in_slab(&self, axis: usize, low: f32, high: f32) -> Span {
        let t_low = (low - self.origin[axis]) / self.direction[axis];
        let t_high = (high - self.origin[axis]) / self.direction[axis];
        Span { enter: t_low.min(t_high), leave: t_low.max(t_high) }
    }

    // NEW: a box is the overlap of three slabs.
    fn in_box(&self, Bounds { min, max }: Bounds) -> Option<Span> {
        let x = self.in_slab(0, min[0], max[0]);
        let y = self.in_slab(1, min[1], max[1]);
        let z = self.in_slab(2, min[2], max[2]);
        x.overlap(y)?.overlap(z)
    }

    // NEW: seen from above, a pillar is a circle. So leave out y.
    fn in_circle(&self, pillar: &Pillar) -> Option<Span> {
        let to_center = vec2(pillar.x - self.origin.x, pillar.z - self.origin.z);
        let step = vec2(self.direction.x, self.direction.z);
        let speed = step.magnitude();
        if speed == 0.0 {
            // A vertical ray stays inside the circle, or stays outside.
            let is_inside = to_center.magnitude() <= pillar.radius;
            return if is_inside { Some(Span::WHOLE_LINE) } else { None };
        }

        let t_closest = to_center.dot(step) / (speed * speed);
        let gap = (to_center - t_closest * step).magnitude();
        if gap > pillar.radius {
            return None;
        }
        let half_chord = (pillar.radius * pillar.radius - gap * gap).sqrt();
        Some(Span { enter: t_closest - half_chord / speed, leave: t_closest + half_chord / speed })
    }

    // NEW: a cylinder is the overlap of that circle and a slab.
    fn in_cylinder(&self, pillar: &Pillar) -> Option<Span> {
        let circle = self.in_circle(pillar)?;
        circle.overlap(self.in_slab(1, 0.0, pillar.height))
    }
}
