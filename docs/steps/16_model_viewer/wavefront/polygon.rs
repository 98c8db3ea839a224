//! Cuts a face into triangles. A fan from one corner would fill the notch of a concave face.

use cgmath::{InnerSpace, Vector3};

pub type Point = Vector3<f64>;

/// Ear clipping: cuts off one ear after another.
pub fn triangles(mut corners: Vec<Point>) -> Vec<[Point; 3]> {
    let normal = normal(&corners);
    let mut triangles = Vec::new();
    let mut at = 0;
    let mut misses = 0;
    while corners.len() > 3 && misses < corners.len() {
        let triangle = [0, 1, 2].map(|step| corners[(at + step) % corners.len()]);
        if is_ear(triangle, &corners, normal) {
            triangles.push(triangle);
            corners.remove((at + 1) % corners.len());
            at = at.min(corners.len() - 1);
            misses = 0;
        } else {
            at = (at + 1) % corners.len();
            misses += 1;
        }
    }
    // One triangle is left, unless the face crosses itself and has no ear. Then a fan will do.
    for edge in corners[1..].windows(2) {
        triangles.push([corners[0], edge[0], edge[1]]);
    }
    triangles
}

/// It points to the side from which the corners go round anticlockwise.
fn normal(corners: &[Point]) -> Point {
    let first = corners[0];
    corners.windows(2).map(|edge| (edge[0] - first).cross(edge[1] - first)).sum()
}

/// An ear is a corner that bulges outward, and whose triangle holds no other corner.
fn is_ear(triangle: [Point; 3], corners: &[Point], normal: Point) -> bool {
    let [a, b, c] = triangle;
    // Positive if `point` is to the left of the line.
    let side = |from: Point, to: Point, point: Point| (to - from).cross(point - from).dot(normal);
    let holds =
        |point| side(a, b, point) >= 0.0 && side(b, c, point) >= 0.0 && side(c, a, point) >= 0.0;
    let bulges = side(a, b, c) > 0.0;
    bulges && !corners.iter().any(|&corner| holds(corner) && !triangle.contains(&corner))
}
