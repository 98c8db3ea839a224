//! What the step draws over the scene: the viewers' boxes, and the ray from the side.
//! No pick comes here.

use crate::marks;
use crate::ray::Ray;
use glpick::picking::culling::Bounds;
use glpick::scene::{Finish, Look, Scene, shapes};
use glpick::{Gl, gl};

/// The side view's width, divided by its height.
const ASPECT: f32 = 1.7;
/// How many units of the scene fit from the side view's middle to its top.
const HALF_HEIGHT: f64 = 6.5;
/// Deep enough for a ray that misses, and goes on to the far plane.
const HALF_DEPTH: f64 = 200.0;
const MARKER_RADIUS: f32 = 0.25;
const RED: [f32; 3] = [0.9, 0.0, 0.1];

/// The edges of each viewer's bounding box, which is all that the ray knows of the viewer.
pub fn viewer_boxes(gl: &Gl, scene: &Scene) {
    gl.Disable(gl::LIGHTING);
    gl.Color3fv(&marks::DARK);
    for (_, viewer) in scene.other_viewers() {
        let Bounds { min, max } = viewer.bounds();
        let corners = [[min[0], min[2]], [max[0], min[2]], [max[0], max[2]], [min[0], max[2]]];
        for y in [min[1], max[1]] {
            gl.draw_vertices(gl::LINE_LOOP, &corners.map(|[x, z]| [x, y, z]));
        }
        for [x, z] in corners {
            gl.draw_vertices(gl::LINES, &[[x, min[1], z], [x, max[1], z]]);
        }
    }
}

/// An inset of the whole scene, with the ray as far as its hit. `t` is `None` for a miss.
pub fn side_view(gl: &Gl, scene: &Scene, look: &Look, ray: Ray, t: Option<f32>) {
    marks::inset(gl, ASPECT, || {
        side_camera(gl);
        look.draw(gl, scene);
        // The scene leaves out the viewer that carries the camera.
        scene.camera().draw(gl, Finish::Painted);
        viewer_boxes(gl, scene);

        let end = ray.at(t.unwrap_or(ray.length));
        gl.Disable(gl::FOG);
        // The pillars at the side must not hide the ray.
        gl.Disable(gl::DEPTH_TEST);
        gl.Color3fv(&RED);
        gl.LineWidth(2.0);
        gl.draw_vertices::<3>(gl::LINES, &[ray.origin.into(), end.into()]);
        if t.is_some() {
            shapes::sphere(gl, end.into(), MARKER_RADIUS);
        }
    });
}

/// Looks down at the middle of the ground from the first viewer's right, at an angle where no
/// pillar hides another.
fn side_camera(gl: &Gl) {
    let half_width = HALF_HEIGHT * f64::from(ASPECT);
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(-half_width, half_width, -HALF_HEIGHT, HALF_HEIGHT, -HALF_DEPTH, HALF_DEPTH);
    gl.MatrixMode(gl::MODELVIEW);
    gl.LoadIdentity();
    gl.Rotatef(25.0, 1.0, 0.0, 0.0);
    gl.Rotatef(55.0, 0.0, 1.0, 0.0);
    gl.Translatef(-10.5, -1.0, -11.0);
}
