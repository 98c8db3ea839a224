//! Between pixels and the scene: what `gluProject` and `gluUnProject` compute.

use crate::gl::{self, Gl, precise};
use crate::picking::{Depth, Pixel};
use cgmath::{InnerSpace, Matrix, Matrix4, Point3, SquareMatrix, Vector2, Vector3, Vector4, vec3};

/// The matrices, viewport and depth range of one moment.
///
/// A pick says what is under the pointer. A view says where that is in the scene, and how far a
/// drag has carried it. Points are in the coordinates of the modelview matrix of that moment.
#[derive(Debug, Clone)]
pub struct View {
    /// To x and y as the mouse counts them, and z from 0 to 1, all still to be divided by w.
    to_pixels: Matrix4<f64>,
    depth_range: [f64; 2],
}

impl View {
    /// The view that GL has now, in a framebuffer of size `frame`.
    pub fn current(gl: &Gl, frame: [u32; 2]) -> View {
        let [x, y, width, height] = gl.viewport().map(f64::from);
        let middle = vec3(x + width / 2.0, f64::from(frame[1]) - (y + height / 2.0), 0.5);
        let viewport = Matrix4::from_translation(middle)
            * Matrix4::from_nonuniform_scale(width / 2.0, -height / 2.0, 0.5);
        let [projection, modelview] = [gl.projection(), gl.modelview()].map(precise);
        let [near, far, ..] = gl.floats(gl::DEPTH_RANGE).map(f64::from);
        View { to_pixels: viewport * projection * modelview, depth_range: [near, far] }
    }

    /// The point at `depth` behind the middle of a pixel. Two depths give the pointer's ray.
    ///
    /// `None` if the matrices flatten the scene, or the point is infinitely far away.
    pub fn unproject(&self, at: Pixel, depth: Depth) -> Option<[f64; 3]> {
        let [near, far] = self.depth_range;
        let window = middle(at).extend((depth.window() - near) / (far - near)).extend(1.0);
        let point: [f64; 3] = Point3::from_homogeneous(self.to_pixels.invert()? * window).into();
        point.iter().all(|n| n.is_finite()).then_some(point)
    }

    /// Where a point appears, from the top left. Pixel (9, 4) has its middle at `[9.5, 4.5]`.
    ///
    /// `None` if it is not between the near and the far plane. It may be outside the frame.
    pub fn project(&self, point: [f64; 3]) -> Option<[f64; 2]> {
        let p = self.to_pixels * Point3::from(point).to_homogeneous();
        (p.w > 0.0 && (0.0..=p.w).contains(&p.z)).then(|| [p.x / p.w, p.y / p.w])
    }

    /// How long a thing at `point` must be to stand one pixel tall. Negative behind the eye.
    pub fn pixel_size(&self, point: [f64; 3]) -> f64 {
        let (rows, w) = (self.to_pixels.row(1).truncate(), self.to_pixels.row(3));
        // Only a step across the line of sight counts, not one along it.
        let sight = w.truncate();
        let across = if sight.magnitude2() > 0.0 { rows - rows.project_on(sight) } else { rows };
        w.dot(Point3::from(point).to_homogeneous()) / across.magnitude()
    }

    /// The `t` for which `start + t * direction` appears nearest to the middle of a pixel.
    ///
    /// This drags a point along a line. `None` if the line points straight at the eye, or if
    /// that part of it is not between the near and the far plane.
    pub fn along_line(&self, at: Pixel, start: [f64; 3], direction: [f64; 3]) -> Option<f64> {
        let (start, direction) = (Point3::from(start), Vector3::from(direction));
        let a = self.to_pixels * start.to_homogeneous();
        let b = self.to_pixels * direction.extend(0.0);
        // On screen the point is at (a + t b).xy / (a + t b).w, and always heads the same way.
        let heading = xy(b) * a.w - xy(a) * b.w;
        // It is nearest when the way from it to the pointer is at right angles to that heading.
        let t = heading.dot(middle(at) * a.w - xy(a)) / heading.dot(xy(b) - middle(at) * b.w);
        self.project((start + direction * t).into()).map(|_| t)
    }

    /// The point of a plane that appears at the middle of a pixel. The plane goes through `point`,
    /// at right angles to `normal`.
    ///
    /// This drags a piece over a board. `None` if the plane is seen edge on, or if that part of
    /// it is not between the near and the far plane, as above its horizon.
    pub fn on_plane(&self, at: Pixel, point: [f64; 3], normal: [f64; 3]) -> Option<[f64; 3]> {
        let to_scene = self.to_pixels.invert()?;
        let normal = Vector3::from(normal);
        // A plane is still a plane in pixels and depth, so each pixel has one depth on it.
        let plane = to_scene.transpose() * normal.extend(-normal.dot(point.into()));
        let depth = -(xy(plane).dot(middle(at)) + plane.w) / plane.z;
        let found = Point3::from_homogeneous(to_scene * middle(at).extend(depth).extend(1.0));
        self.project(found.into()).map(|_| found.into())
    }
}

fn middle(Pixel { x, y }: Pixel) -> Vector2<f64> {
    Vector2::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

fn xy(v: Vector4<f64>) -> Vector2<f64> {
    Vector2::new(v.x, v.y)
}
