//! Finds the triangle under a pixel, and the point on it.

use crate::model::Model;
use glpick::picking::{View, color, select};
use glpick::{Depth, Error, Gl, Method, Names, Pixel, Region, gl};
use std::time::Instant;

/// What is under a pixel.
#[derive(Clone, Copy)]
pub struct Found {
    /// An index into the model's triangles.
    pub triangle: usize,
    pub point: [f64; 3],
}

/// What one click has found, and what that cost.
pub struct Timing {
    pub found: Option<Found>,
    /// How many triangles one pass drew.
    pub drawn: usize,
    pub plain_pass_ms: f64,
    pub library_ms: f64,
}

/// What every pick needs.
pub struct Picker<'a> {
    pub gl: &'a Gl,
    pub model: &'a Model,
    pub method: Method,
    pub frame: [u32; 2],
    pub culling: bool,
}

impl Picker<'_> {
    pub fn find(&self, at: Pixel) -> Result<Option<Found>, Error> {
        let region = Region::click(at, 1, self.frame);
        let hits = glpick::pick(self.gl, self.method, region, |names| {
            self.draw(names);
        })?;
        let Some(hit) = hits.nearest() else { return Ok(None) };
        let triangle = self.model.triangle_named(&hit.names);

        // NEW: a slanted triangle has a range of depths in one pixel. Take the middle one.
        let depth = Depth(hit.min_depth.0.midpoint(hit.max_depth.0));
        let point = View::current(self.gl, self.frame).unproject(at, depth);
        Ok(point.map(|point| Found { triangle, point }))
    }

    /// Draws what this pass could hit, and returns how many triangles that was.
    fn draw(&self, names: &mut Names) -> usize {
        let wanted = if self.culling {
            // NEW: the index gives the few triangles near the pointer. GL still decides the hit.
            self.model.index.touching(&names.volume())
        } else {
            (0..self.model.triangles.len() as u32).collect()
        };
        for &index in &wanted {
            self.draw_triangle(names, index as usize);
        }
        wanted.len()
    }

    fn draw_triangle(&self, names: &mut Names, index: usize) {
        let triangle = &self.model.triangles[index];
        // NEW: a name cannot change in the middle of a draw, so each triangle has its own draw.
        let [object, group, number] = self.model.names_of(index);
        names.push(object);
        names.push(group);
        names.push(number);
        self.gl.draw_vertices(gl::TRIANGLES, &triangle.corners);
        names.pop();
        names.pop();
        names.pop();
    }

    /// Times the one pass of chapter 6 or 10, and then `glpick::pick`, which does more.
    pub fn time(&self, at: Pixel) -> Result<Timing, Error> {
        let region = Region::click(at, 1, self.frame);
        // The last frame may still be drawing, and that is not this pick's time.
        self.gl.Finish();

        let mut drawn = 0;
        let draw_and_count = |names: &mut Names| drawn = self.draw(names);
        let start = Instant::now();
        match self.method {
            Method::Select => select::pick(self.gl, region, draw_and_count)?,
            Method::Color => color::pick(self.gl, region, draw_and_count)?,
        };
        let plain_pass_ms = milliseconds_since(start);

        let start = Instant::now();
        let found = self.find(at)?;
        Ok(Timing { found, drawn, plain_pass_ms, library_ms: milliseconds_since(start) })
    }
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
