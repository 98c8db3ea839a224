//! What pillars and viewers are both made of: bands around an axis, with a colour and normals.

use super::drawn::{Bounds, Drawn, TOLERANCE, area, center, facing};
use crate::gl;
use crate::tools::inspector::report::{Corner, Triangle};
use crate::tools::learn::stages::fault::{Check, are_near, bytes, capital, fault, number, numbers};
use crate::tools::learn::stages::world::Place;
use cgmath::{Deg, InnerSpace, Vector3};
use std::f32::consts::TAU;

/// The widest side, in degrees, of a round thing with eight sides.
const WIDEST_SIDE: f32 = 45.5;
/// A smooth normal differs from its triangle's by half a side's angle, and on a sphere by more.
const NORMAL_TOLERANCE: Deg<f32> = Deg(33.0);
/// Colours are given in bytes.
const COLOR_TOLERANCE: f32 = 1.5 / 255.0;

const ANGLES: &str = "With 24 sides, loop over 0..=24, and take the angle as \
    TAU * i as f32 / 24.0. Rust's sin and cos take radians.";

#[derive(Clone, Copy)]
pub struct Circle {
    pub radius: f32,
    pub y: f32,
}

impl Circle {
    pub fn through(corner: &Corner, axis: Place) -> Circle {
        Circle { radius: axis.distance(Place::under(corner.position)), y: corner.position[1] }
    }

    pub fn is_near(self, other: Circle) -> bool {
        (self.radius - other.radius).abs() < TOLERANCE && (self.y - other.y).abs() < TOLERANCE
    }
}

/// The surface between two circles.
pub struct Band {
    pub axis: Place,
    pub from: Circle,
    pub to: Circle,
}

impl Band {
    fn is_flat(&self) -> bool {
        self.from.y == self.to.y
    }

    /// Those of the triangles that lie on it.
    pub fn select<'a>(&self, triangles: &[&'a Triangle]) -> Vec<&'a Triangle> {
        let lies_on_it = |triangle: &&Triangle| {
            let [a, b, c] = &triangle.corners;
            // A cap's corners are on the rim of the wall, and the cap is no part of the wall.
            let is_flat = are_near(&[b.position[1], c.position[1]], &[a.position[1]; 2], 1e-4);
            is_flat == self.is_flat() && self.holds(a) && self.holds(b) && self.holds(c)
        };
        triangles.iter().copied().filter(lies_on_it).collect()
    }

    /// Whether the corner lies on the band.
    fn holds(&self, corner: &Corner) -> bool {
        let circle = Circle::through(corner, self.axis);
        let (outward, up) = (self.to.radius - self.from.radius, self.to.y - self.from.y);
        let along = (circle.radius - self.from.radius) * outward + (circle.y - self.from.y) * up;
        let share = (along / (outward * outward + up * up)).clamp(0.0, 1.0);
        let nearest =
            Circle { radius: self.from.radius + share * outward, y: self.from.y + share * up };
        circle.is_near(nearest)
    }

    /// Whether its triangles go all the way round, and leave no hole. `name` is such as "the wall
    /// of pillar 2".
    pub fn is_closed(&self, triangles: &[&Triangle], name: &str) -> Check {
        let name = capital(name);
        let sides = self.sides(triangles);
        let widest = sides.iter().copied().fold(0.0, f32::max).to_degrees();
        if widest > WIDEST_SIDE {
            return fault(
                format!("{name} has no vertex for {widest:.0}° of its circle."),
                "A round thing goes the whole way round, with eight sides or more.",
            )
            .advise(ANGLES);
        }
        if !self.is_flat() && triangles.iter().any(|triangle| self.cuts_across(triangle)) {
            return fault(
                format!("{name} has triangles that cut across its inside."),
                "It should be one gl::TRIANGLE_STRIP, whose vertices go round in order.",
            )
            .advise(format!("Give a vertex at the top and one below at each angle. {ANGLES}"));
        }
        let whole: f32 = sides.iter().map(|&side| self.area_of_side(side)).sum();
        let share = triangles.iter().map(|triangle| area(triangle)).sum::<f32>() / whole;
        let sides_missing = (1.0 - share) * sides.len() as f32;
        if sides_missing < 0.25 {
            Ok(())
        } else if sides_missing < 1.25 {
            fault(format!("{name} has a slit: one side is missing."), "It should be closed.")
                .advise("End where you began: 24 sides take 25 angles, so loop over 0..=24.")
        } else {
            let saw = format!("{name} has holes: its triangles cover {:.0}% of it.", 100.0 * share);
            fault(saw, "It should be closed.").advise(
                "A wall or a band is a gl::TRIANGLE_STRIP with two vertices at each angle. A cap \
                 of the points round the top is a gl::TRIANGLE_FAN.",
            )
        }
    }

    /// `None` for a corner on the axis.
    fn angle(&self, corner: &Corner) -> Option<f32> {
        let (x, z) = (corner.position[0] - self.axis.x, corner.position[2] - self.axis.z);
        (x.hypot(z) > TOLERANCE).then(|| x.atan2(z))
    }

    /// The angle from each vertex to the next one round the axis, in radians.
    fn sides(&self, triangles: &[&Triangle]) -> Vec<f32> {
        let corners = triangles.iter().flat_map(|triangle| &triangle.corners);
        let mut angles: Vec<f32> = corners.filter_map(|corner| self.angle(corner)).collect();
        angles.sort_by(f32::total_cmp);
        angles.push(angles.first().map_or(0.0, |first| first + TAU));
        let steps = angles.windows(2).map(|pair| pair[1] - pair[0]);
        steps.filter(|&step| step > 1e-3).collect()
    }

    fn cuts_across(&self, triangle: &Triangle) -> bool {
        let [a, b, c] = &triangle.corners;
        let is_wide = |from, to| match self.angle(from).zip(self.angle(to)) {
            Some((from, to)) => (from - to).cos() < WIDEST_SIDE.to_radians().cos(),
            None => false,
        };
        is_wide(a, b) || is_wide(b, c) || is_wide(c, a)
    }

    /// A side is a trapezium.
    fn area_of_side(&self, angle: f32) -> f32 {
        let (sin, cos) = (angle / 2.0).sin_cos();
        let slant = ((self.from.radius - self.to.radius) * cos).hypot(self.to.y - self.from.y);
        (self.from.radius + self.to.radius) * sin * slant
    }
}

pub fn is_same_color(own: [f32; 3], expected: [f32; 3]) -> bool {
    (own[0] - expected[0]).abs() < COLOR_TOLERANCE
        && (own[1] - expected[1]).abs() < COLOR_TOLERANCE
        && (own[2] - expected[2]).abs() < COLOR_TOLERANCE
}

/// The box around all that has this colour, wherever it is.
pub fn bounds_of_color(drawn: &Drawn, color: [f32; 3]) -> Bounds {
    let all = drawn.report.triangles.iter();
    Bounds::of(all.filter(|triangle| is_same_color(triangle.color, color)))
}

/// Whether all the triangles are in this colour, with no texture to tint it.
pub fn has_color(own: &Drawn, triangles: &[&Triangle], color: [f32; 3], name: &str) -> Check {
    let name = capital(name);
    if let Some(wrong) = triangles.iter().find(|triangle| !is_same_color(triangle.color, color)) {
        if wrong.color.iter().any(|&channel| channel > 1.0) {
            let saw =
                format!("{name} is given its colour as the floats {}.", numbers(&wrong.color));
            return fault(saw, format!("As floats, it should be {}.", numbers(&color)))
                .because("Colours given as floats run from 0 to 1, and more counts as 1.")
                .advise("Give the bytes to gl.Color3ub, or divide them by 255 for gl.Color3f.");
        }
        let expected = format!("Its red, green and blue should be {}.", bytes(color));
        return fault(format!("{name} has the colour {}.", bytes(wrong.color)), expected)
            .advise("Call gl.Color3ub with the page's three numbers before you draw it.");
    }
    if triangles.iter().any(|triangle| own.style(triangle).is_on(gl::TEXTURE_2D)) {
        return fault(
            format!("{name} is drawn with GL_TEXTURE_2D on, so the ground's texture tints it."),
            "Only the ground has a texture.",
        )
        .advise("Call gl.Disable(gl::TEXTURE_2D) after the ground.");
    }
    Ok(())
}

/// A surface that bulges outward everywhere, whose normals are to be checked.
pub struct Surface<'a> {
    pub name: String,
    pub triangles: Vec<&'a Triangle>,
    /// A point that all its normals point away from.
    pub inside: [f32; 3],
}

impl Surface<'_> {
    /// `advice` gives the page's formula.
    pub fn has_normals(&self, own: &Drawn, advice: &str) -> Check {
        for triangle in &self.triangles {
            let outward = self.outward(triangle);
            let normals = triangle.corners.map(|corner| Vector3::from(corner.normal));
            let is_right = |normal: &Vector3<f32>| {
                normal.magnitude() > 0.0 && Deg::from(normal.angle(outward)) < NORMAL_TOLERANCE
            };
            // With flat shading, one vertex lights the whole triangle.
            if own.report.is_flat_shaded && normals.iter().any(is_right) {
                continue;
            }
            if let Some(&normal) = normals.iter().find(|normal| !is_right(normal)) {
                return self.wrong_normal(normal, outward, advice);
            }
            let length = normals[0].magnitude();
            if (length - 1.0).abs() > 0.03 && !own.report.normalizes {
                return fault(
                    format!("A normal of {} has the length {}.", self.name, number(length)),
                    "It should have the length 1, or the light comes out too dim or too bright.",
                )
                .advise(format!(
                    "{advice} Do not multiply it by the radius. After gl.Scalef, enable \
                     gl::NORMALIZE."
                ));
            }
        }
        Ok(())
    }

    fn outward(&self, triangle: &Triangle) -> Vector3<f32> {
        let facing = facing(triangle).normalize();
        let away = Vector3::from(center(triangle)) - Vector3::from(self.inside);
        if facing.dot(away) < 0.0 { -facing } else { facing }
    }

    fn wrong_normal(&self, normal: Vector3<f32>, outward: Vector3<f32>, advice: &str) -> Check {
        let (normal, outward): ([f32; 3], [f32; 3]) = (normal.into(), outward.into());
        let mut corners = self.triangles.iter().flat_map(|triangle| &triangle.corners);
        let saw = if corners.all(|corner| are_near(&corner.normal, &normal, 0.01)) {
            format!("All of {} has the one normal {}.", self.name, numbers(&normal))
        } else {
            format!("A vertex of {} has the normal {}.", self.name, numbers(&normal))
        };
        let expected = format!(
            "A normal should point straight out of its surface. At one vertex, that is about {}.",
            numbers(&outward.map(|along| (along * 10.0).round() / 10.0))
        );
        fault(saw, expected).advise(format!("{advice} A normal holds for the vertices after it."))
    }
}
