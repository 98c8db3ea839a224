//! Exercise 27: a box that nobody sees.
//!
//! This pick casts a ray. Near the middle of the window it finds a black box, which is not on the
//! screen. Fix `meets`.

use cgmath::{InnerSpace, Vector3};
use glpick::picking::View;
use glpick::{Depth, Gl, Pixel};
use harness::{Block, World};

/// The points `origin + t * direction`. The origin is on the near plane.
struct Ray {
    origin: Vector3<f64>,
    direction: Vector3<f64>,
}

/// The `t` at which the ray enters a block, if it does.
fn meets(ray: &Ray, block: &Block) -> Option<f64> {
    let mut enter = f64::NEG_INFINITY;
    let mut leave = f64::INFINITY;
    for axis in 0..3 {
        let t_min = (f64::from(block.min[axis]) - ray.origin[axis]) / ray.direction[axis];
        let t_max = (f64::from(block.max[axis]) - ray.origin[axis]) / ray.direction[axis];
        enter = enter.max(t_min.min(t_max));
        leave = leave.min(t_min.max(t_max));
    }
    if enter <= leave { Some(enter) } else { None }
}

/// The library's `unproject` runs the pipeline backwards, as chapter 20 does.
fn ray_through(gl: &Gl, mouse: Pixel) -> Option<Ray> {
    let [_, _, width, height] = gl.viewport();
    let view = View::current(gl, [width as u32, height as u32]);
    let near = Vector3::from(view.unproject(mouse, Depth(0))?);
    let far = Vector3::from(view.unproject(mouse, Depth(u32::MAX))?);
    Some(Ray { origin: near, direction: (far - near).normalize() })
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let ray = ray_through(gl, mouse)?;
    let mut nearest = None;
    let mut least_t = f64::INFINITY;
    for (index, block) in world.blocks.iter().enumerate() {
        let Some(t) = meets(&ray, block) else { continue };
        if t < least_t {
            nearest = Some(index);
            least_t = t;
        }
    }
    nearest
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex27_behind_you::run(pick)
}
