//! Asks OpenGL what is in a region of the scene, by either method.

use super::world::Scene;
use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::{Hits, Method, Region, color, select};

impl Scene {
    /// What is in `region`, nearest first, under the matrices that [`Scene::set_camera`] has
    /// loaded. It makes one plain pass.
    ///
    /// # Errors
    /// As [`select::pick`] and [`color::pick`].
    pub fn pick(&self, gl: &Gl, method: Method, region: Region) -> Result<Hits, Error> {
        match method {
            Method::Select => select::pick(gl, region, |names| self.draw(gl, names)),
            Method::Color => color::pick(gl, region, |names| {
                if self.brute_force {
                    // The article paints the whole frame, and not only the region.
                    gl.Disable(gl::SCISSOR_TEST);
                    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
                }
                self.draw(gl, names);
            }),
        }
    }
}
