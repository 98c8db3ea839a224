//! Triangles in groups in objects, shrunk or grown to fit a ball of radius 1.

use cgmath::{InnerSpace, Vector3};
use glpick::picking::culling::TriangleIndex;
use glpick::{Gl, Method, Names, gl};
use std::ops::Range;

/// A triangle's corners and colour, as the loader finds them.
pub type Face = ([Vector3<f64>; 3], [f32; 3]);

pub struct Model {
    pub groups: Vec<Group>,
    /// Group by group.
    pub triangles: Vec<Triangle>,
    pub index: TriangleIndex,
    /// That ball, in the file's own coordinates.
    center: Vector3<f64>,
    radius: f64,
}

pub struct Group {
    /// The object's number, and this group's number in that object.
    pub names: [u32; 2],
    /// What the file calls them.
    pub labels: [String; 2],
    pub triangles: Range<usize>,
}

pub struct Triangle {
    pub corners: [[f32; 3]; 3],
    pub color: [f32; 3],
    pub group: usize,
}

impl Group {
    pub fn new(names: [u32; 2], labels: [String; 2]) -> Group {
        Group { names, labels, triangles: 0..0 }
    }
}

impl Model {
    /// `faces` has a list for each group.
    pub fn new(mut groups: Vec<Group>, faces: Vec<Vec<Face>>) -> Result<Model, String> {
        let corners = || faces.iter().flatten().flat_map(|(corners, _)| *corners);
        let first = corners().next().ok_or("it has no faces; export a mesh as Wavefront OBJ")?;
        let (min, max) = corners().fold((first, first), |(min, max), corner| {
            (min.zip(corner, f64::min), max.zip(corner, f64::max))
        });
        let center = (min + max) / 2.0;
        let radius = corners().map(|corner| (corner - center).magnitude()).fold(0.0, f64::max);
        if !(1e-50..1e50).contains(&radius) {
            return Err("the model's size is not between 1e-50 and 1e50; scale it".into());
        }

        let mut triangles = Vec::new();
        for (group, faces) in faces.into_iter().enumerate() {
            groups[group].triangles = triangles.len()..triangles.len() + faces.len();
            triangles.extend(faces.into_iter().map(|(corners, color)| {
                let corners = corners.map(|at| ((at - center) / radius).map(|n| n as f32).into());
                Triangle { corners, color, group }
            }));
        }
        let index = TriangleIndex::new(triangles.iter().map(|triangle| triangle.corners));
        Ok(Model { groups, triangles, index, center, radius })
    }

    /// Draws under the names object, group, triangle. Returns how many triangles that was.
    pub fn draw_named(&self, gl: &Gl, names: &mut Names, method: Method, culling: bool) -> usize {
        // NEW: the index gives the few triangles near the pointer. GL still decides the hit.
        let all = 0..self.triangles.len() as u32;
        let wanted = if culling { self.index.touching(&names.volume()) } else { all.collect() };
        let corners: Vec<_> = wanted.iter().map(|&n| self.triangles[n as usize].corners).collect();
        // SAFETY: GL reads `corners` only until the array is disabled, below.
        unsafe { gl.InterleavedArrays(gl::V3F, 0, corners.as_ptr().cast()) };

        let mut first = 0;
        let group_of = |number: &u32| self.triangles[*number as usize].group;
        for run in wanted.chunk_by(|a, b| group_of(a) == group_of(b)) {
            let group = &self.groups[group_of(&run[0])];
            names.push(group.names[0]);
            names.push(group.names[1]);
            names.push(0);
            for &number in run {
                // A name cannot change in the middle of a draw, so each triangle has its own.
                names.load(number - group.triangles.start as u32);
                // Mesa selects faster from an array, but batches colours only under glBegin.
                match method {
                    Method::Select => gl.DrawArrays(gl::TRIANGLES, first, 3),
                    Method::Color => self.triangles[number as usize].draw(gl, gl::TRIANGLES),
                }
                first += 3;
            }
            (0..3).for_each(|_| names.pop());
        }
        gl.DisableClientState(gl::VERTEX_ARRAY);
        wanted.len()
    }

    /// The group and the triangle that a hit's names stand for.
    pub fn find(&self, names: &[u32]) -> Option<(&Group, &Triangle)> {
        let group = self.groups.iter().find(|group| names.starts_with(&group.names))?;
        Some((group, self.triangles[group.triangles.clone()].get(*names.get(2)? as usize)?))
    }

    /// A point in the file's own coordinates, to about a thousandth of the model's size.
    pub fn describe(&self, point: [f64; 3]) -> String {
        let point: [f64; 3] = (self.center + Vector3::from(point) * self.radius).into();
        match 3 - self.radius.log10().floor() as i32 {
            decimals @ -5..=8 => {
                // Adding 0 turns -0 into 0.
                let round =
                    |n: f64| (n * 10f64.powi(decimals)).round() / 10f64.powi(decimals) + 0.0;
                format!("{:.*?}", decimals.max(0) as usize, point.map(round))
            }
            decimals => {
                // The further from the origin, the more digits that takes.
                let digits = |n: f64| (n.abs().log10() + f64::from(decimals)).max(4.0) as usize;
                format!("[{}]", point.map(|n| format!("{n:.*e}", digits(n))).join(", "))
            }
        }
    }
}

impl Triangle {
    pub fn draw(&self, gl: &Gl, mode: u32) {
        gl.Begin(mode);
        self.corners.iter().for_each(|corner| gl.Vertex3fv(corner));
        gl.End();
    }

    /// Of length 1, or 0 if the triangle has no area.
    pub fn normal(&self) -> Vector3<f64> {
        let [a, b, c] = self.corners.map(|corner| Vector3::from(corner.map(f64::from)));
        let normal = (b - a).cross(c - a);
        normal / normal.magnitude().max(f64::MIN_POSITIVE)
    }
}
