//! Whether points, lines and convex polygons touch rectangles, in two dimensions.

/// The x and y of a point, a line's two ends, or a convex polygon's corners.
pub(super) type Primitive<'a> = &'a [[f32; 2]];

pub(super) struct Rectangle {
    pub min: [f32; 2],
    pub max: [f32; 2],
}

/// `strips` must come from the lowest row up.
pub(super) fn any_touches(primitives: &[Primitive], strips: &[Rectangle]) -> bool {
    // Most objects are near few strips, or none.
    let all = Rectangle::around(primitives.iter().copied().flatten());
    let first = strips.partition_point(|strip| strip.max[1] < all.min[1]);
    let rows = strips[first..].iter().take_while(|strip| strip.min[1] <= all.max[1]);
    let near: Vec<_> = rows.filter(|strip| strip.overlaps(&all)).collect();
    primitives.iter().any(|&primitive| {
        let bounds = Rectangle::around(primitive);
        near.iter().any(|strip| strip.overlaps(&bounds) && !strip.is_beside(primitive))
    })
}

impl Rectangle {
    fn around<'a>(points: impl IntoIterator<Item = &'a [f32; 2]>) -> Rectangle {
        let mut min = [f32::MAX; 2];
        let mut max = [f32::MIN; 2];
        for &[x, y] in points {
            min = [min[0].min(x), min[1].min(y)];
            max = [max[0].max(x), max[1].max(y)];
        }
        Rectangle { min, max }
    }

    fn overlaps(&self, other: &Rectangle) -> bool {
        (0..2).all(|axis| self.min[axis] <= other.max[axis] && other.min[axis] <= self.max[axis])
    }

    /// Whether a line along one of the primitive's edges runs between the two.
    fn is_beside(&self, primitive: Primitive) -> bool {
        let Rectangle { min, max } = *self;
        let corners = [min, [max[0], min[1]], max, [min[0], max[1]]];
        for (index, &from) in primitive.iter().enumerate() {
            let to = primitive[(index + 1) % primitive.len()];
            let (our_least, our_most) = extent_across(from, to, &corners);
            let (its_least, its_most) = extent_across(from, to, primitive);
            if our_most < its_least || its_most < our_least {
                return true;
            }
        }
        false
    }
}

/// How far the points lie to the side of a line, at least and at most.
fn extent_across(from: [f32; 2], to: [f32; 2], points: &[[f32; 2]]) -> (f32, f32) {
    let mut least = f32::MAX;
    let mut most = f32::MIN;
    for [x, y] in points {
        let across = (x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0]);
        least = least.min(across);
        most = most.max(across);
    }
    (least, most)
}
