//! Cuts a face into triangles. A fan from one corner would fill the notch of a concave face.

use cgmath::{InnerSpace, Vector3};

pub type Point = Vector3<f64>;

/// Ear clipping. An ear is a corner that bulges outward, and whose triangle holds no other corner.
pub fn triangles(mut corners: Vec<Point>) -> Vec<[Point; 3]> {
    let first = corners[0];
    let normal: Point =
        corners.windows(2).map(|edge| (edge[0] - first).cross(edge[1] - first)).sum();
    let turn = |a: Point, b: Point, c: Point| (b - a).cross(c - a).dot(normal);

    let mut triangles = Vec::new();
    let mut at = 0;
    let mut misses = 0;
    while corners.len() > 3 && misses < corners.len() {
        let ear @ [a, b, c] = [0, 1, 2].map(|step| corners[(at + step) % corners.len()]);
        let inside = |p| turn(a, b, p) >= 0.0 && turn(b, c, p) >= 0.0 && turn(c, a, p) >= 0.0;
        if turn(a, b, c) > 0.0 && !corners.iter().any(|&p| inside(p) && !ear.contains(&p)) {
            triangles.push(ear);
            corners.remove((at + 1) % corners.len());
            at = at.min(corners.len() - 1);
            misses = 0;
        } else {
            at = (at + 1) % corners.len();
            misses += 1;
        }
    }
    // One triangle is left, unless the face crosses itself and has no ear. Then a fan will do.
    triangles.extend(corners[1..].windows(2).map(|edge| [corners[0], edge[0], edge[1]]));
    triangles
}
