//! The viewers: figures that can carry the camera.

use super::{Finish, shapes};
use crate::gl::Gl;
use crate::picking::culling::Bounds;
use cgmath::{Deg, Matrix4, Vector3};

const HALF_WIDTH: f32 = 0.3;
const HEAD: f32 = 0.19;

/// A figure with an eye.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewer {
    /// Where the camera is, when it is attached.
    pub eye: [f32; 3],
    /// In degrees: 0 looks along +z, and 90 along +x.
    pub yaw: f32,
    /// In degrees, positive upward.
    pub pitch: f32,
    /// From its feet to its eye.
    height: f32,
    color: [u8; 3],
}

impl Viewer {
    pub(super) fn three() -> [Viewer; 3] {
        let viewer =
            |eye: [f32; 3], yaw, color| Viewer { eye, yaw, pitch: 0.0, height: eye[1], color };
        [
            viewer([10.0, 1.7, 1.0], 0.0, [0, 150, 136]),
            viewer([15.0, 2.0, 7.7], -70.0, [214, 69, 50]),
            viewer([5.0, 1.2, 7.7], 70.0, [52, 92, 214]),
        ]
    }

    /// Draws the figure. Its nose and eyes show which way it faces.
    pub fn draw(&self, gl: &Gl, finish: Finish) {
        let paint = |color: [u8; 3]| {
            if finish == Finish::Painted {
                gl.Color3ubv(&color);
            }
        };
        gl.PushMatrix();
        gl.Translatef(self.eye[0], self.eye[1], self.eye[2]);
        gl.Rotatef(self.yaw, 0.0, 1.0, 0.0);
        paint(self.color);
        shapes::cone(gl, [0.0, -self.height, 0.0], [HALF_WIDTH, 0.15], self.height - 0.16);
        shapes::cone(gl, [0.0, 0.11, 0.0], [0.23, 0.0], 0.24);
        paint([250, 240, 225]);
        shapes::sphere(gl, [0.0; 3], HEAD);
        paint([25, 25, 35]);
        for side in [-0.09, 0.09] {
            shapes::sphere(gl, [side, 0.04, 0.145], 0.04);
        }
        paint([255, 130, 20]);
        gl.Rotatef(90.0, 1.0, 0.0, 0.0);
        shapes::cone(gl, [0.0, 0.15, 0.04], [0.06, 0.0], HALF_WIDTH - 0.15);
        gl.PopMatrix();
    }

    /// The box around the figure, whichever way it faces.
    pub fn bounds(&self) -> Bounds {
        let [x, y, z] = self.eye;
        Bounds {
            min: [x - HALF_WIDTH, y - self.height, z - HALF_WIDTH],
            max: [x + HALF_WIDTH, y + 0.35, z + HALF_WIDTH],
        }
    }

    /// Turns the head, by degrees.
    pub fn turn(&mut self, right: f32, down: f32) {
        self.yaw = (self.yaw - right) % 360.0;
        self.pitch = (self.pitch - down).clamp(-90.0, 90.0);
    }

    /// From the world to this eye. OpenGL's eye looks along -z, hence the half turn.
    pub(crate) fn view(&self) -> Matrix4<f32> {
        Matrix4::from_angle_x(Deg(-self.pitch))
            * Matrix4::from_angle_y(Deg(180.0 - self.yaw))
            * Matrix4::from_translation(-Vector3::from(self.eye))
    }
}
