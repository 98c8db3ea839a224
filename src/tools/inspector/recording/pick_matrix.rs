//! Works back from the projection that a pass drew under to its pick matrix and its region.

use super::{Kind, Recording};
use crate::gl::precise;
use crate::picking::{Depth, Region};
use cgmath::{Matrix, Matrix4, SquareMatrix, Vector4, vec4};
use std::collections::HashMap;

/// How far in front of the eye the depth of the object with these names is.
pub(crate) type Distance = Box<dyn Fn(&[u32], Depth) -> f64>;

/// A rectangle in window coordinates, as `gluPickMatrix` takes it.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub center: [f64; 2],
    pub size: [f64; 2],
}

impl Area {
    /// What `matrix` blows up to fill `viewport`, if it has the form of a pick matrix.
    pub fn of_matrix(matrix: Matrix4<f64>, viewport: [i32; 4]) -> Option<Area> {
        let [x, y] = [matrix.row(0), matrix.row(1)];
        let is_pick_matrix = is_near(x, vec4(x.x, 0.0, 0.0, x.w), x.x)
            && is_near(y, vec4(0.0, y.y, 0.0, y.w), y.y)
            && is_near(matrix.row(3), Vector4::unit_w(), 1.0);
        let [vx, vy, vw, vh] = viewport.map(f64::from);
        let (w, h) = (vw / x.x, vh / y.y);
        let center = [vx + (vw - x.w * w) / 2.0, vy + (vh - y.w * h) / 2.0];
        let round = |n: f64| (n * 100.0).round() / 100.0 + 0.0;
        is_pick_matrix
            .then(|| Area { center: center.map(round), size: [w.abs(), h.abs()].map(round) })
    }

    /// The whole pixels that are nearest to it, at least one.
    pub fn region(self) -> Region {
        let [width, height] = self.size.map(|side| side.round().max(1.0));
        let [x, y] = [self.center[0] - width / 2.0, self.center[1] - height / 2.0].map(f64::round);
        Region { x: x as i32, y: y as i32, width: width as i32, height: height as i32 }
    }
}

impl From<Region> for Area {
    fn from(region: Region) -> Area {
        Area { center: region.center(), size: [region.width, region.height].map(f64::from) }
    }
}

fn is_near(a: Vector4<f64>, b: Vector4<f64>, scale: f64) -> bool {
    (0..4).all(|index| (a[index] - b[index]).abs() < 1e-3 * scale.abs())
}

impl Recording {
    /// The projection that the pass began to draw under, and the line that made it.
    pub fn projection(&self) -> (Option<usize>, [f32; 16]) {
        let made = |end: usize| self.projections.iter().rev().filter(move |(line, _)| *line < end);
        let found = match self.shapes.first() {
            Some(shape) => made(shape.line).next(),
            // Culling has left nothing to draw, so look for a pick matrix anywhere in the pass.
            None => {
                let start = self.select_line.unwrap_or(0) + 1;
                let is_end = |&line: &usize| self.lines[line].kind == Kind::RenderMode;
                let end = (start..self.lines.len()).find(is_end).unwrap_or(usize::MAX);
                let from_camera = precise(self.before.projection).invert();
                let narrows = |matrix: [f32; 16]| {
                    let area =
                        from_camera.and_then(|it| Area::of_matrix(precise(matrix) * it, [1; 4]));
                    area.is_some() && matrix != self.before.projection
                };
                made(end).find(|(_, matrix)| narrows(*matrix))
            }
        };
        found.map_or((None, self.before.projection), |&(line, matrix)| (Some(line), matrix))
    }

    /// The viewport that the pass's region lies in.
    pub fn viewport(&self) -> [i32; 4] {
        // A colour pass with a pick matrix may shrink the viewport to its region.
        let is_shrunk = self.pixels().is_some() && self.lone_pick_matrix().is_some();
        let first = self.shapes.first().filter(|_| !is_shrunk);
        first.map_or(&self.before, |shape| &shape.state).viewport
    }

    /// The last pick matrix that stood alone as the projection before the drawing, and its line.
    pub fn lone_pick_matrix(&self) -> Option<(usize, Matrix4<f64>)> {
        let first = self.shapes.first().map_or(usize::MAX, |shape| shape.line);
        let earlier = self.projections.iter().rev().filter(|(line, _)| *line < first);
        earlier.map(|&(line, matrix)| (line, precise(matrix))).find(|&(_, matrix)| {
            let keeps_z = matrix.row(2) == Vector4::unit_z();
            keeps_z
                && matrix.x.x.abs() * matrix.y.y.abs() > 1.0
                && Area::of_matrix(matrix, [1; 4]).is_some()
        })
    }

    /// The projection without its pick matrix. It is the one that GL held before the pick,
    /// unless the pass built another behind a pick matrix.
    pub fn camera(&self) -> Matrix4<f64> {
        let (before, pass) = (precise(self.before.projection), precise(self.projection().1));
        let inverse = before.invert().unwrap_or(Matrix4::identity());
        let is_pick_matrix = |matrix| self.area_of(matrix).is_some();
        match self.lone_pick_matrix().and_then(|(_, matrix)| matrix.invert()) {
            Some(undo) if !is_pick_matrix(pass * inverse) && !is_pick_matrix(undo * pass) => {
                undo * pass
            }
            None if self.pixels().is_some() => pass,
            _ => before,
        }
    }

    /// What stands in front of the camera's projection. It should be a pick matrix.
    pub fn pick_matrix(&self) -> Matrix4<f64> {
        precise(self.projection().1) * self.camera().invert().unwrap_or(Matrix4::identity())
    }

    pub fn area_of(&self, matrix: Matrix4<f64>) -> Option<Area> {
        Area::of_matrix(matrix, self.viewport())
    }

    /// Where the pass looked, if that is a rectangle of the frame.
    pub fn area(&self) -> Option<Area> {
        let narrowed = self.area_of(self.pick_matrix());
        match self.pixels() {
            Some(pixels) if narrowed.is_none_or(|area| self.is_whole_view(area)) => {
                Some(pixels.region.into())
            }
            _ => narrowed,
        }
    }

    pub fn is_whole_view(&self, area: Area) -> bool {
        let [x, y, width, height] = self.viewport();
        area.region() == Region { x, y, width, height }
    }

    pub fn distance(&self) -> Distance {
        let to_eye = self.camera().invert().unwrap_or(Matrix4::identity());
        let usual = self.before.depth_range;
        let layered = self.shapes.iter().filter(|shape| shape.state.depth_range != usual);
        let ranges: HashMap<_, _> =
            layered.map(|it| (it.names.clone(), it.state.depth_range)).collect();
        Box::new(move |names, depth| {
            let [near, far] = ranges.get(names).copied().unwrap_or(usual);
            let point =
                to_eye * vec4(0.0, 0.0, 2.0 * (depth.window() - near) / (far - near) - 1.0, 1.0);
            -point.z / point.w
        })
    }
}
