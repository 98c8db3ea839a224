//! The box around an object.

/// A box along the axes that holds all of an object.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    /// The corner with the least x, y and z.
    pub min: [f32; 3],
    /// The corner with the greatest.
    pub max: [f32; 3],
}

impl Bounds {
    /// The smallest box around `points`. With no points, it is the origin.
    pub fn around(points: impl IntoIterator<Item = impl Into<[f32; 3]>>) -> Bounds {
        let mut points = points.into_iter().map(Into::into);
        let first = points.next().unwrap_or_default();
        points.fold(Bounds { min: first, max: first }, |Bounds { min, max }, [x, y, z]| Bounds {
            min: [min[0].min(x), min[1].min(y), min[2].min(z)],
            max: [max[0].max(x), max[1].max(y), max[2].max(z)],
        })
    }
}
