//! The viewer moves and scales every model to fit a ball of radius 1 around the origin.

use cgmath::{InnerSpace, Vector3};
use std::ops::{Range, RangeInclusive};

const RADII: Range<f64> = 1e-50..1e50;
/// With more or fewer decimals than these, a number is written with an exponent.
const PLAIN_DECIMALS: RangeInclusive<i32> = -5..=8;

/// That ball, in the file's own coordinates.
pub struct Scale {
    center: Vector3<f64>,
    radius: f64,
}

impl Scale {
    pub fn around(points: impl Iterator<Item = Vector3<f64>> + Clone) -> Result<Scale, String> {
        let Some(first) = points.clone().next() else {
            return Err("it has no faces; export a mesh as Wavefront OBJ".into());
        };
        let (mut min, mut max) = (first, first);
        for point in points.clone() {
            min = min.zip(point, f64::min);
            max = max.zip(point, f64::max);
        }
        let center = (min + max) / 2.0;
        let radius = points.map(|point| (point - center).magnitude()).fold(0.0, f64::max);
        if !RADII.contains(&radius) {
            return Err("the model's size is not between 1e-50 and 1e50; scale it".into());
        }
        Ok(Scale { center, radius })
    }

    /// From the file's coordinates to the viewer's.
    pub fn fit(&self, point: Vector3<f64>) -> [f32; 3] {
        let fitted = (point - self.center) / self.radius;
        [fitted.x as f32, fitted.y as f32, fitted.z as f32]
    }

    /// A point of the viewer's in the file's coordinates, to about a thousandth of the radius.
    pub fn describe(&self, point: [f64; 3]) -> String {
        let in_file: [f64; 3] = (self.center + Vector3::from(point) * self.radius).into();
        let decimals = 3 - self.radius.log10().floor() as i32;
        format!("[{}]", in_file.map(|number| rounded(number, decimals)).join(", "))
    }
}

/// `decimals` may be negative: -2 rounds to hundreds.
fn rounded(number: f64, decimals: i32) -> String {
    if PLAIN_DECIMALS.contains(&decimals) {
        let factor = 10f64.powi(decimals);
        // Adding 0 turns -0 into 0.
        let number = (number * factor).round() / factor + 0.0;
        format!("{number:.*}", decimals.max(0) as usize)
    } else {
        // The further from the origin, the more digits that takes.
        let digits = (number.abs().log10() + f64::from(decimals)).max(4.0);
        format!("{number:.*e}", digits as usize)
    }
}
