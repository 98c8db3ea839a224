//! What is in the scene, and the camera.

use super::ground::Ground;
use super::pillars::Pillars;
use super::viewer::Viewer;
use crate::gl::{self, Gl};
use cgmath::{Deg, Matrix4};

/// The distances of the near and the far plane.
pub(crate) const NEAR: f32 = 0.1;
pub(crate) const FAR: f32 = 100.0;

/// Everything that a click can change. It needs a context only to be drawn.
#[derive(Debug, Clone)]
pub struct Scene {
    /// Named `[GROUND]`.
    pub ground: Ground,
    /// Named `[OBJECTS, index]`.
    pub pillars: Pillars,
    /// Named `[VIEWERS, index]`.
    pub viewers: [Viewer; 3],
    /// The viewer that carries the camera. It is not drawn.
    pub(super) attached: usize,
    /// Whether there is fog.
    pub fog: bool,
    /// Pick as the originals do: every pillar, and the whole frame for colour IDs.
    pub brute_force: bool,
}

impl Default for Scene {
    /// The tutorial's seven pillars.
    fn default() -> Scene {
        Scene::new(7, 27)
    }
}

impl Scene {
    /// A scene with `pillars` pillars. The same seed gives the same ones on every machine.
    pub fn new(pillars: u32, seed: u64) -> Scene {
        let pillars = Pillars::new(pillars, seed);
        let ground = Ground::under(&pillars);
        Scene {
            ground,
            pillars,
            viewers: Viewer::three(),
            attached: 0,
            fog: true,
            brute_force: false,
        }
    }

    /// Loads the attached viewer's projection and view, to suit the current viewport.
    pub fn set_camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(projection([width as u32, height as u32]).as_ref());
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(self.camera().view().as_ref());
    }

    /// The attached viewer.
    pub fn camera(&self) -> &Viewer {
        &self.viewers[self.attached]
    }

    /// The attached viewer's index.
    pub(crate) fn attached(&self) -> usize {
        self.attached
    }

    /// Puts the attached viewer's eye at a point.
    pub(crate) fn move_camera(&mut self, eye: [f32; 3]) {
        self.viewers[self.attached].eye = eye;
    }

    /// The same, with a direction in degrees.
    pub(crate) fn place_camera(&mut self, eye: [f32; 3], yaw: f32, pitch: f32) {
        let viewer = &mut self.viewers[self.attached];
        (viewer.eye, viewer.yaw, viewer.pitch) = (eye, yaw, pitch);
    }

    /// Turns the attached viewer's head, by degrees.
    pub(crate) fn turn_camera(&mut self, right: f32, down: f32) {
        self.viewers[self.attached].turn(right, down);
    }

    /// The viewers that can be seen and picked, each with its index.
    pub fn other_viewers(&self) -> impl Iterator<Item = (u32, &Viewer)> {
        (0..).zip(&self.viewers).filter(|(index, _)| *index as usize != self.attached)
    }
}

/// What `gluPerspective` computes. A minimised window has no size, so count one pixel.
pub(crate) fn projection(size: [u32; 2]) -> Matrix4<f32> {
    let [width, height] = size.map(|side| side.max(1) as f32);
    cgmath::perspective(Deg(60.0), width / height, NEAR, FAR)
}
