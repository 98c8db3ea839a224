//! The scene of Tutorial 27: ground, pillars, viewers and fog.

mod action;
mod ground;
mod look;
mod object;
mod pillars;
pub mod shapes;
pub(crate) mod textures;
mod viewer;

pub use action::Action;
pub use ground::Ground;
pub use look::{Look, highlight};
pub use object::{GROUND, OBJECTS, Object, VIEWERS, label};
pub use pillars::{Pillar, Pillars};
pub use viewer::Viewer;

use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::color::Fill;
use crate::picking::culling::Volume;
use crate::picking::{Hits, Method, Names, Region, color, select};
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
    pub(crate) attached: usize,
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

    /// Draws everything under its names. The frame and both pick passes all come here.
    pub fn draw(&self, gl: &Gl, names: &mut Names) {
        let finish = if names.is_picking() { Finish::Bare } else { Finish::Painted };
        let volume = self.volume_for(names);
        names.push(0);

        names.load(GROUND);
        self.ground.draw(gl, self.camera().eye, finish);

        names.load(OBJECTS);
        names.push(0);
        for index in self.pillars_for(volume.clone()) {
            names.load(index);
            self.pillars[index as usize].draw(gl, finish);
        }
        names.pop();

        names.load(VIEWERS);
        names.push(0);
        for (index, viewer) in self.viewers_for(volume) {
            names.load(index);
            viewer.draw(gl, finish);
        }
        names.pop();

        names.pop();
    }

    /// Draws one object alone, with no name and no colour of its own.
    pub fn draw_object(&self, gl: &Gl, object: Object) {
        match object {
            Object::Ground => self.ground.draw(gl, self.camera().eye, Finish::Bare),
            Object::Pillar(index) => {
                if let Some(pillar) = self.pillars.get(index as usize) {
                    pillar.draw(gl, Finish::Bare);
                }
            }
            Object::Viewer(index) => {
                if let Some((_, viewer)) = self.other_viewers().find(|other| other.0 == index) {
                    viewer.draw(gl, Finish::Bare);
                }
            }
        }
    }

    /// What is in `region`, under the matrices that [`Scene::set_camera`] has loaded.
    ///
    /// # Errors
    /// As [`pick`](crate::pick).
    pub fn pick(&self, gl: &Gl, method: Method, region: Region) -> Result<Hits, Error> {
        let draw = |names: &mut Names| self.draw(gl, names);
        match method {
            Method::Select => select::pick(gl, region, self.select_words(), draw),
            Method::Color => color::pick(gl, region, self.fill(), draw),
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

    /// The viewers that can be seen and picked, each with its index.
    pub fn other_viewers(&self) -> impl Iterator<Item = (u32, &Viewer)> {
        (0..).zip(&self.viewers).filter(|(index, _)| *index as usize != self.attached)
    }

    /// One record for each object that a pass is likely to draw, two names deep.
    pub(crate) fn select_words(&self) -> usize {
        let all = 1 + self.pillars.len() + self.viewers.len();
        select::words_for(if self.brute_force { all } else { all.min(2048) }, 2)
    }

    pub(crate) fn fill(&self) -> Fill {
        if self.brute_force { Fill::WholeFrame } else { Fill::Region }
    }

    fn pillars_for(&self, volume: Option<Volume>) -> Vec<u32> {
        match volume {
            Some(volume) => self.pillars.showing(volume),
            None => (0..self.pillars.len() as u32).collect(),
        }
    }

    /// Two viewers need no index, but each has as many vertices as 18 pillars.
    fn viewers_for(&self, volume: Option<Volume>) -> Vec<(u32, &Viewer)> {
        let near = |viewer: &Viewer| volume.as_ref().is_none_or(|it| it.touches(viewer.bounds()));
        self.other_viewers().filter(|(_, viewer)| near(viewer)).collect()
    }

    /// What to cull to. Brute force culls the frame, but no pick.
    fn volume_for(&self, names: &Names) -> Option<Volume> {
        (!self.brute_force || !names.is_picking()).then(|| names.volume())
    }
}

/// What `gluPerspective` computes. A minimised window has no size, so count one pixel.
pub(crate) fn projection(size: [u32; 2]) -> Matrix4<f32> {
    let [width, height] = size.map(|side| side.max(1) as f32);
    cgmath::perspective(Deg(60.0), width / height, NEAR, FAR)
}
