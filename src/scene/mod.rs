//! The scene of Tutorial 27: ground, pillars, viewers and fog.
//!
//! `draw.rs` draws it under its names, [`Scene::pick`] picks in it, and `action.rs` says what a
//! pick does to it.

mod action;
mod culling;
mod draw;
mod ground;
mod look;
mod object;
mod pillars;
mod rng;
pub mod shapes;
pub(crate) mod textures;
mod viewer;

pub use crate::gl::highlight::highlight;
pub use action::Action;
pub use ground::Ground;
pub use look::Look;
pub use object::{GROUND, OBJECTS, Object, VIEWERS, label};
pub use pillars::{Pillar, Pillars};
pub use viewer::Viewer;

use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::{Hits, Method, Region, pick};
use cgmath::{Deg, Matrix4};

/// The distances of the near and the far plane.
pub(crate) const NEAR: f32 = 0.1;
pub(crate) const FAR: f32 = 100.0;

/// Whether a thing is drawn to be seen or to be picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// With its colours and textures.
    Painted,
    /// Geometry only, in whatever colour is current.
    Bare,
}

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
    attached: usize,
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

    /// What is in `region`, under the matrices that [`Scene::set_camera`] has loaded.
    ///
    /// # Errors
    /// As [`pick`].
    pub fn pick(&self, gl: &Gl, method: Method, region: Region) -> Result<Hits, Error> {
        pick(gl, method, region, |names| {
            if self.brute_force && method == Method::Color {
                // The article paints the whole frame, and not only the region.
                gl.Disable(gl::SCISSOR_TEST);
                gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            }
            self.draw(gl, names);
        })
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
