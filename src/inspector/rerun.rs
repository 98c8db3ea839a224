//! Runs the real passes again, with the faults wrapped round them.

use super::faults::Faults;
use super::{Subject, World};
use crate::error::Error;
use crate::gl::{self, Gl, pixels};
use crate::picking::color::ids::IdImage;
use crate::picking::color::{self, Fill};
use crate::picking::{Hits, Method, Names, Region, select};
use crate::scene::Scene;
use egui::ColorImage;

/// The scene as it was at the pick, with its camera loaded.
#[derive(Clone, Copy)]
pub(super) struct Rerun<'a> {
    pub gl: &'a Gl,
    pub scene: &'a Scene,
    pub subject: &'a Subject,
    pub faults: Faults,
    /// Framebuffer pixels to one point of the panel.
    pub scale: f32,
}

impl Rerun<'_> {
    /// Turns the scene back for the length of `work`, and leaves no trace in it or in GL.
    pub fn of<T>(
        world: &mut World,
        subject: &Subject,
        faults: Faults,
        work: impl FnOnce(&Rerun) -> T,
    ) -> T {
        let World { gl, look, frame, .. } = *world;
        let mut other = subject.then.clone();
        other.swap(world.scene);
        gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        world.scene.set_camera(gl);
        look.prepare(gl, world.scene);
        let scene = &*world.scene;
        let result = work(&Rerun { gl, scene, subject, faults, scale: frame.text_scale });
        gl.PopAttrib();
        other.swap(world.scene);
        result
    }

    pub fn region(&self) -> Region {
        self.faults.region(self.subject)
    }

    pub fn hits(&self, method: Method) -> Result<Hits, Error> {
        match method {
            Method::Select => {
                let words = self.faults.words.unwrap_or(self.scene.select_words());
                select::pick(self.gl, self.region(), words, |names| self.draw(names))
            }
            Method::Color => self.color_pass(self.region(), self.scene.fill())?.hits(),
        }
    }

    /// The select buffer, and the number of records or `None` for −1. The buffer grows as a
    /// real pick's does, unless the student has fixed its size.
    pub fn select_pass(&self) -> Result<(Vec<u32>, Option<usize>), Error> {
        let mut buffer = vec![0; self.faults.words.unwrap_or(self.scene.select_words())];
        loop {
            match select::pass(self.gl, self.region(), &mut buffer, |names| self.draw(names)) {
                Ok(count) => return Ok((buffer, Some(count))),
                Err(Error::Overflow { .. }) if self.faults.words.is_some() => {
                    return Ok((buffer, None));
                }
                Err(Error::Overflow { enough }) => buffer = vec![0; enough.max(2 * buffer.len())],
                Err(error) => return Err(error),
            }
        }
    }

    pub fn color_pass(&self, region: Region, fill: Fill) -> Result<IdImage, Error> {
        color::pass(self.gl, region, fill, |names| {
            self.faults.spoil(self.gl);
            self.draw(names);
        })
    }

    pub fn draw(&self, names: &mut Names) {
        self.scene.draw(self.gl, names);
    }

    /// How many pixels a picture of this many points should have.
    pub fn pixels(&self, points: [f32; 2]) -> [u32; 2] {
        // It is drawn in the back buffer, and must fit a texture of any driver.
        let room = |axis: usize| self.subject.size[axis].min(1024) as f32 / points[axis];
        let scale = self.scale.min(room(0)).min(room(1));
        points.map(|side| ((side * scale) as u32).max(1))
    }

    /// What `draw` draws on a cleared corner of the back buffer, lit but with no fog.
    pub fn snapshot(&self, points: [f32; 2], draw: impl FnOnce()) -> ColorImage {
        let (gl, [width, height]) = (self.gl, self.pixels(points).map(|side| side as i32));
        gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        gl.Viewport(0, 0, width, height);
        gl.Scissor(0, 0, width, height);
        gl.Enable(gl::SCISSOR_TEST);
        gl.Disable(gl::FOG);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        draw();
        let bytes = pixels::picture(gl, [0, 0, width, height]);
        gl.PopAttrib();
        self.scene.set_camera(gl);
        ColorImage::from_rgb([width as usize, height as usize], &bytes)
    }
}
