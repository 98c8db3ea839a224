//! A camera that circles what it looks at, and a light. The model viewer uses them too.

use glpick::lesson::{Event, Key};
use glpick::{Gl, gl};

/// The view's shorter side, at a distance of 1 from the eye.
const VIEW_SIZE: f64 = 0.72;
/// Degrees of turn for each degree of `Event::Look`.
const LOOK_SPEED: f64 = 2.0;
/// Degrees for each press of an arrow key.
const YAW_STEP: f64 = 15.0;
const PITCH_STEP: f64 = 5.0;
/// Each notch of the wheel multiplies the distance by this.
const ZOOM_STEP: f64 = 0.9;

pub struct Studio {
    pub target: [f64; 3],
    /// The size of the scene.
    radius: f64,
    distance: f64,
    /// In degrees. With both at 0 the camera looks along −z.
    yaw: f64,
    pitch: f64,
}

impl Studio {
    /// A view in which a ball of this radius around `target` just fits.
    pub fn around(target: [f64; 3], radius: f64) -> Studio {
        Studio { target, radius, distance: 3.0 * radius, yaw: -30.0, pitch: 25.0 }
    }

    /// Turns with the right button or the arrow keys, and zooms with the wheel. Says if it did.
    pub fn steer(&mut self, event: &Event) -> bool {
        match *event {
            Event::Look { right, down } => {
                self.yaw += LOOK_SPEED * f64::from(right);
                self.pitch += LOOK_SPEED * f64::from(down);
            }
            Event::Key(Key::Left) => self.yaw += YAW_STEP,
            Event::Key(Key::Right) => self.yaw -= YAW_STEP,
            Event::Key(Key::Up) => self.pitch += PITCH_STEP,
            Event::Key(Key::Down) => self.pitch -= PITCH_STEP,
            Event::Scroll(notches) => self.distance *= ZOOM_STEP.powf(notches.into()),
            _ => return false,
        }
        self.pitch = self.pitch.clamp(-90.0, 90.0);
        self.distance = self.distance.clamp(0.02 * self.radius, 30.0 * self.radius);
        true
    }

    pub fn load_matrices(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(f64::from);
        // The planes follow the zoom, so that depths stay precise.
        let near = self.distance / 50.0;
        let far = self.distance + 10.0 * self.radius;
        let pixel_size = VIEW_SIZE * near / width.min(height);
        let right = pixel_size * width / 2.0;
        let top = pixel_size * height / 2.0;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-right, right, -top, top, near, far);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Translated(0.0, 0.0, -self.distance);
        gl.Rotated(self.pitch, 1.0, 0.0, 0.0);
        gl.Rotated(self.yaw, 0.0, 1.0, 0.0);
        let [x, y, z] = self.target;
        gl.Translated(-x, -y, -z);
    }
}

/// Clears the frame, and lights what follows from over the viewer's left shoulder.
pub fn begin_frame(gl: &Gl) {
    gl.ClearColor(0.16, 0.19, 0.26, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    for feature in [gl::DEPTH_TEST, gl::LIGHTING, gl::LIGHT0, gl::COLOR_MATERIAL, gl::NORMALIZE] {
        gl.Enable(feature);
    }
    gl.LightModeli(gl::LIGHT_MODEL_TWO_SIDE, 1);
    gl.PushMatrix();
    gl.LoadIdentity();
    // SAFETY: each of these settings is four floats.
    unsafe {
        gl.Lightfv(gl::LIGHT0, gl::POSITION, [-0.45, 0.6, 0.66, 0.0].as_ptr());
        gl.Lightfv(gl::LIGHT0, gl::DIFFUSE, [0.66, 0.63, 0.57, 1.0].as_ptr());
        gl.Lightfv(gl::LIGHT0, gl::AMBIENT, [0.22, 0.24, 0.3, 1.0].as_ptr());
    }
    gl.PopMatrix();
}
