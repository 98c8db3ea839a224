//! Finds the triangles of a large mesh that touch a volume.

use super::volume::{box_is_outside, value};
use super::{Bounds, Volume};

/// This many triangles are tested one by one, and not split further.
const LEAF_SIZE: usize = 8;

/// A tree of boxes over triangles that do not move, numbered from 0.
///
/// It finds fewer than an [`Index`](super::Index) of their boxes would, and finds them sooner.
#[derive(Debug, Clone)]
pub struct TriangleIndex {
    /// Ordered so that the triangles of each box lie together.
    triangles: Vec<Triangle>,
    /// Box 1 holds them all. Boxes `2n` and `2n + 1` hold the two halves of box `n`.
    boxes: Vec<Bounds>,
}

#[derive(Debug, Clone)]
struct Triangle {
    number: u32,
    corners: [[f32; 3]; 3],
}

/// A point is outside when `plane · (x, y, z, 1)` is negative.
type Plane = [f64; 4];

impl TriangleIndex {
    /// Indexes triangles 0, 1, 2… from their corners, in that order.
    pub fn new(triangles: impl IntoIterator<Item = [[f32; 3]; 3]>) -> TriangleIndex {
        let numbered = (0..).zip(triangles).map(|(number, corners)| Triangle { number, corners });
        let mut triangles: Vec<_> = numbered.collect();
        let leaves = triangles.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let mut boxes = vec![Bounds { min: [0.0; 3], max: [0.0; 3] }; 2 * leaves];
        build(&mut triangles, &mut boxes, 1);
        TriangleIndex { triangles, boxes }
    }

    /// The triangles that may be hit in `volume` if they are drawn filled, in rising order.
    pub fn touching(&self, volume: &Volume) -> Vec<u32> {
        let planes = volume.triangle_planes.map(|plane| plane.with_error_in(self.boxes[1]));
        let mut found = Vec::new();
        self.search(&self.triangles, 1, &planes, &mut found);
        found.sort_unstable();
        found
    }

    /// A box that is outside one plane is skipped, with all that is in it.
    fn search(&self, triangles: &[Triangle], n: usize, planes: &[Plane; 6], found: &mut Vec<u32>) {
        // `|` tries all six planes, which is quicker here than a branch after each.
        if planes.iter().fold(false, |out, plane| out | box_is_outside(plane, self.boxes[n])) {
            return;
        }
        if triangles.len() > LEAF_SIZE {
            let (first, second) = triangles.split_at(triangles.len() / 2);
            self.search(first, 2 * n, planes, found);
            self.search(second, 2 * n + 1, planes, found);
            return;
        }
        let near = triangles.iter().filter(|triangle| !triangle.is_outside(planes));
        found.extend(near.map(|triangle| triangle.number));
    }
}

impl Triangle {
    fn is_outside(&self, planes: &[Plane; 6]) -> bool {
        let [a, b, c] = self.corners;
        let values = |plane: &Plane| [value(plane, a), value(plane, b), value(plane, c)];
        if planes.iter().any(|plane| all_negative(values(plane))) {
            return true;
        }
        // A slanted triangle can also go past the volume's edge, where two of its sides meet.
        let [left, right, bottom, top] = [0, 1, 2, 3].map(|side| values(&planes[side]));
        let edges = [(left, bottom), (left, top), (right, bottom), (right, top)];
        edges.into_iter().any(|(p, q)| is_outside_a_blend(p, q))
    }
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

/// Splits the triangles of box `n` in half across its longest side, and the halves likewise.
fn build(triangles: &mut [Triangle], boxes: &mut [Bounds], n: usize) {
    if triangles.len() <= LEAF_SIZE {
        boxes[n] = Bounds::around(triangles.iter().flat_map(|triangle| triangle.corners));
        return;
    }
    // A sample is enough to tell which side that is.
    let sample = triangles.iter().step_by(1 + triangles.len() / 32);
    let Bounds { min, max } = Bounds::around(sample.map(|triangle| triangle.corners[0]));
    let length = |axis: &usize| max[*axis] - min[*axis];
    let axis = (0..3).max_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(0);
    let position = |Triangle { corners: [a, b, c], .. }: &Triangle| a[axis] + b[axis] + c[axis];
    let half = triangles.len() / 2;
    triangles.select_nth_unstable_by(half, |a, b| position(a).total_cmp(&position(b)));

    let (first, second) = triangles.split_at_mut(half);
    build(first, boxes, 2 * n);
    build(second, boxes, 2 * n + 1);
    let [first, second] = [boxes[2 * n], boxes[2 * n + 1]];
    boxes[n] = Bounds::around([first.min, first.max, second.min, second.max]);
}
