//! The scene under its names. The frame and both pick passes all draw it here.

use super::{Finish, GROUND, OBJECTS, Object, Scene, VIEWERS};
use crate::gl::Gl;
use crate::picking::Names;

impl Scene {
    /// Draws everything under its names.
    pub fn draw(&self, gl: &Gl, names: &mut Names) {
        // The indices of those that are near enough to matter. The tutorial draws them all.
        let (pillars, viewers) = self.in_view(names);
        names.push(0);
        self.draw_ground(gl, names);
        self.draw_pillars(gl, names, &pillars);
        self.draw_viewers(gl, names, &viewers);
        names.pop();
    }

    fn draw_ground(&self, gl: &Gl, names: &mut Names) {
        names.load(GROUND);
        self.ground.draw(gl, self.camera().eye, finish(names));
    }

    fn draw_pillars(&self, gl: &Gl, names: &mut Names, indices: &[u32]) {
        names.load(OBJECTS);
        names.push(0);
        for &index in indices {
            names.load(index);
            self.pillars[index as usize].draw(gl, finish(names));
        }
        names.pop();
    }

    fn draw_viewers(&self, gl: &Gl, names: &mut Names, indices: &[u32]) {
        names.load(VIEWERS);
        names.push(0);
        for &index in indices {
            names.load(index);
            self.viewers[index as usize].draw(gl, finish(names));
        }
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
                if let Some((_, viewer)) = self.other_viewers().find(|&(other, _)| other == index) {
                    viewer.draw(gl, Finish::Bare);
                }
            }
        }
    }
}

/// A colour or a texture would overwrite a colour ID.
fn finish(names: &Names) -> Finish {
    if names.is_picking() { Finish::Bare } else { Finish::Painted }
}
