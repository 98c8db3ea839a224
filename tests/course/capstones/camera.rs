//! A pinhole camera that stands where the steps' camera does, with no matrix and no GL.

use cgmath::{InnerSpace, Vector2, Vector3, vec2, vec3};
use std::fmt;

pub type Point = Vector3<f64>;

/// In pixels, for a frame of 960 by 540.
pub const FOCAL_LENGTH: f64 = 750.0;

#[derive(Debug, Clone, Copy)]
pub struct Camera {
    pub target: Point,
    pub distance: f64,
    pub yaw: f64,
    pub pitch: f64,
}

/// It prints as a script wants it.
#[derive(Debug, Clone, Copy)]
pub struct At(pub [i32; 2]);

impl Camera {
    /// As a step first frames a ball.
    pub fn framing(target: Point, radius: f64) -> Camera {
        Camera { target, distance: 3.0 * radius, yaw: -30.0, pitch: 25.0 }
    }

    /// The camera at these angles and so many notches closer, and the script that takes it there.
    pub fn moved(self, yaw: f64, pitch: f64, notches: i32) -> (Camera, String) {
        let (right, down) = ((yaw - self.yaw) / 2.0, (pitch - self.pitch) / 2.0);
        let distance = self.distance * 0.9f64.powi(notches);
        (
            Camera { yaw, pitch, distance, ..self },
            format!("look {right} {down}\nscroll {notches}\n"),
        )
    }

    /// A point as right, up and ahead of the eye.
    pub fn seen(self, point: Point) -> Point {
        let (yaw, pitch) = (self.yaw.to_radians(), self.pitch.to_radians());
        let back = vec3(-yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let right = vec3(yaw.cos(), 0.0, yaw.sin());
        let way = point - (self.target + back * self.distance);
        vec3(way.dot(right), way.dot(back.cross(right)), -way.dot(back))
    }

    pub fn project(self, point: Point) -> Vector2<f64> {
        let seen = self.seen(point);
        vec2(480.0, 270.0) + vec2(seen.x, -seen.y) * FOCAL_LENGTH / seen.z
    }

    pub fn pixel(self, point: Point) -> At {
        At(self.project(point).map(|n| n.floor() as i32).into())
    }

    /// How many pixels a point appears from the middle of a pixel.
    pub fn miss(self, point: Point, At([x, y]): At) -> f64 {
        (self.project(point) - vec2(f64::from(x) + 0.5, f64::from(y) + 0.5)).magnitude()
    }
}

impl At {
    pub fn color_in(self, picture: &image::RgbImage) -> [u8; 3] {
        picture[(self.0[0] as u32, self.0[1] as u32)].0
    }
}

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0[0], self.0[1])
    }
}
