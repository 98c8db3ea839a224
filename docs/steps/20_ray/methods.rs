//! A click by each of the three methods, and how long each takes.

use crate::ray::Ray;
use cgmath::Matrix4;
use glpick::picking::{color, select};
use glpick::scene::Scene;
use glpick::{Error, Gl, Hits, Pixel, Region};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// How many clicks each method is timed on.
const CLICKS: u32 = 15;

/// The ray through a pixel, under the matrices that GL has now.
pub fn ray_through(gl: &Gl, at: Pixel, size: [u32; 2]) -> Option<Ray> {
    Ray::through(at, size, matrix(&gl.projection()) * matrix(&gl.modelview()))
}

/// GL and cgmath both keep a matrix column by column.
fn matrix(numbers: &[f32; 16]) -> &Matrix4<f32> {
    numbers.into()
}

pub fn by_color(gl: &Gl, scene: &Scene, at: Pixel, size: [u32; 2]) -> Result<Hits, Error> {
    color::pick(gl, Region::click(at, 1, size), |names| scene.draw(gl, names))
}

fn by_selection(gl: &Gl, scene: &Scene, at: Pixel, size: [u32; 2]) -> Result<Hits, Error> {
    select::pick(gl, Region::click(at, 1, size), |names| scene.draw(gl, names))
}

/// Times the three methods on the same clicks, and returns a line with the medians.
pub fn compare_times(gl: &Gl, pillars: u32, size: [u32; 2]) -> Result<String, Error> {
    let mut scene = Scene::new(pillars, 27);
    // The ray tries every object, so the two passes draw every object too.
    scene.brute_force = true;
    scene.set_camera(gl);

    let select = median_micros(size, |at| by_selection(gl, &scene, at, size))?;
    let color = median_micros(size, |at| by_color(gl, &scene, at, size))?;
    let by_ray = |at| ray_through(gl, at, size).and_then(|ray| ray.nearest(&scene));
    let ray = median_micros(size, |at| Ok(by_ray(at)))?;
    Ok(format!("{pillars} pillars: select {select:.0} µs, color {color:.0} µs, ray {ray:.1} µs"))
}

/// Clicks along the middle row. The median leaves out the first picks, which a driver makes slowly.
fn median_micros<T>(
    [width, height]: [u32; 2],
    pick: impl Fn(Pixel) -> Result<T, Error>,
) -> Result<f64, Error> {
    let mut times: Vec<Duration> = Vec::new();
    for click in 1..=CLICKS {
        let at = Pixel { x: (width * click / (CLICKS + 1)) as i32, y: (height / 2) as i32 };
        let start = Instant::now();
        // Without `black_box`, the compiler may skip work whose result is not used.
        black_box(pick(at)?);
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1e6)
}
