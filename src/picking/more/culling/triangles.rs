//! Finds the triangles of a large mesh that touch a volume.

use super::bounds::Bounds;
use super::index::Index;
use super::volume::{Volume, value};

/// An [`Index`] of triangles that do not move, numbered from 0. It also leaves out those whose box
/// touches the volume while they themselves do not.
#[derive(Debug, Clone)]
pub struct TriangleIndex {
    triangles: Vec<Triangle>,
    index: Index,
}

type Triangle = [[f32; 3]; 3];
/// A point is outside when `plane · (x, y, z, 1)` is negative.
type Plane = [f64; 4];

impl TriangleIndex {
    /// Indexes triangles 0, 1, 2… from their corners, in that order.
    pub fn new(triangles: impl IntoIterator<Item = [[f32; 3]; 3]>) -> TriangleIndex {
        let triangles: Vec<_> = triangles.into_iter().collect();
        let index = Index::new(triangles.iter().map(|&corners| Bounds::around(corners)));
        TriangleIndex { triangles, index }
    }

    /// The triangles that may be hit in `volume` if they are drawn filled, in rising order.
    pub fn touching(&self, volume: &Volume) -> Vec<u32> {
        let all = self.index.all();
        let planes = volume.triangle_planes.map(|plane| plane.with_error_in(all));
        let mut found = self.index.inside(&planes);
        found.retain(|&number| !is_outside(self.triangles[number as usize], &planes));
        found
    }
}

fn is_outside([a, b, c]: Triangle, planes: &[Plane; 6]) -> bool {
    let values = |plane: &Plane| [value(plane, a), value(plane, b), value(plane, c)];
    if planes.iter().any(|plane| all_negative(values(plane))) {
        return true;
    }
    // A slanted triangle can also go past the volume's edge, where two of its sides meet.
    let [left, right, bottom, top] = [0, 1, 2, 3].map(|side| values(&planes[side]));
    let edges = [(left, bottom), (left, top), (right, bottom), (right, top)];
    edges.into_iter().any(|(p, q)| is_outside_a_blend(p, q))
}

/// What is outside a blend of two planes is outside one of them. This tries the blend that runs
/// along each side of the triangle. `p` and `q` are the planes' values at its corners.
fn is_outside_a_blend(p: [f64; 3], q: [f64; 3]) -> bool {
    [(0, 1), (1, 2), (2, 0)].into_iter().any(|(from, to)| {
        let blend = |n: usize| p[n] * (q[from] - q[to]).abs() + q[n] * (p[from] - p[to]).abs();
        all_negative([blend(0), blend(1), blend(2)])
    })
}

fn all_negative([a, b, c]: [f64; 3]) -> bool {
    a.max(b).max(c) < 0.0
}
