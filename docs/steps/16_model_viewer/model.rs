//! Triangles in groups in objects.

use crate::scale::Scale;
use cgmath::{InnerSpace, Vector3};
use glpick::picking::culling::TriangleIndex;

pub struct Model {
    pub groups: Vec<Group>,
    /// Group by group.
    pub triangles: Vec<Triangle>,
    pub index: TriangleIndex,
    pub scale: Scale,
}

pub struct Group {
    /// The number of its object.
    pub object: u32,
    /// Its own number in that object.
    pub number: u32,
    /// What the file calls the two, as in "cottage / roof".
    pub label: String,
    /// Where its triangles begin in the model's list.
    pub first_triangle: usize,
}

pub struct Triangle {
    pub corners: [[f32; 3]; 3],
    pub color: [f32; 3],
    /// An index into the model's groups.
    pub group: usize,
}

impl Model {
    pub fn new(groups: Vec<Group>, triangles: Vec<Triangle>, scale: Scale) -> Model {
        let index = TriangleIndex::new(triangles.iter().map(|triangle| triangle.corners));
        Model { groups, triangles, index, scale }
    }

    /// The names of the triangle with this index: its object, its group, and its number in that.
    pub fn names_of(&self, index: usize) -> [u32; 3] {
        let group = &self.groups[self.triangles[index].group];
        [group.object, group.number, (index - group.first_triangle) as u32]
    }

    /// The reverse of `names_of`.
    pub fn triangle_named(&self, names: &[u32]) -> usize {
        let is_named = |group: &&Group| names.starts_with(&[group.object, group.number]);
        let group = self.groups.iter().find(is_named).expect("a hit has the names that we drew");
        group.first_triangle + names[2] as usize
    }

    pub fn describe(&self, index: usize) -> String {
        let names @ [_, _, number] = self.names_of(index);
        let group = &self.groups[self.triangles[index].group];
        format!("{names:?} {} / triangle {number}", group.label)
    }

    pub fn summary(&self) -> String {
        // Each object has one first group.
        let objects = self.groups.iter().filter(|group| group.number == 0).count();
        let groups = self.groups.len();
        format!("objects: {objects}, groups: {groups}, triangles: {}", self.triangles.len())
    }
}

impl Triangle {
    /// Of length 1, or 0 if the triangle has no area.
    pub fn normal(&self) -> Vector3<f64> {
        let [a, b, c] = self.corners.map(|corner| Vector3::from(corner.map(f64::from)));
        let normal = (b - a).cross(c - a);
        normal / normal.magnitude().max(f64::MIN_POSITIVE)
    }
}
