//! The objects that can be edited, and how they look.

use crate::shape::Shape;
use cgmath::{Matrix4, One, Quaternion, Vector3};
use glpick::{Gl, gl};

/// The floor reaches this far each way.
const FLOOR_EDGE: i32 = 7;

#[derive(Clone)]
pub struct Object {
    pub name: &'static str,
    pub position: Vector3<f64>,
    pub rotation: Quaternion<f64>,
    /// Along its own axes.
    pub size: Vector3<f64>,
    pub color: [f32; 3],
    shape: Shape,
}

/// The pearl is inside the crate: only a second click reaches it.
pub fn objects() -> Vec<Object> {
    vec![
        object("crate", Shape::Cube, [0.0, 1.0, 0.0], [2.0, 2.0, 2.0], [0.6, 0.66, 0.76]),
        object("pearl", Shape::Ball, [0.0, 1.0, 0.0], [1.0, 1.0, 1.0], [0.95, 0.8, 0.9]),
        object("tower", Shape::Drum, [-2.0, 1.5, -3.5], [1.6, 3.0, 1.6], [0.62, 0.5, 0.85]),
        object("ball", Shape::Ball, [-3.5, 0.8, 2.0], [1.6, 1.6, 1.6], [0.3, 0.72, 0.75]),
        object("cone", Shape::Cone, [3.5, 1.1, -2.0], [1.8, 2.2, 1.8], [0.9, 0.48, 0.5]),
        object("plank", Shape::Cube, [3.0, 0.2, 2.5], [2.4, 0.4, 1.0], [0.62, 0.74, 0.45]),
    ]
}

fn object(
    name: &'static str,
    shape: Shape,
    position: [f64; 3],
    size: [f64; 3],
    color: [f32; 3],
) -> Object {
    let rotation = Quaternion::one();
    Object { name, position: position.into(), rotation, size: size.into(), color, shape }
}

impl Object {
    pub fn describe(&self) -> String {
        let position: [f64; 3] = self.position.into();
        let size: [f64; 3] = self.size.into();
        format!("{} at {position:.3?}, size {size:.2?}", self.name)
    }

    /// Which of its own three axes lies closest to a direction in the scene.
    pub fn axis_closest_to(&self, direction: Vector3<f64>) -> usize {
        let along = (self.rotation.conjugate() * direction).map(f64::abs);
        if along.x > along.y && along.x > along.z {
            0
        } else if along.y > along.z {
            1
        } else {
            2
        }
    }

    pub fn draw(&self, gl: &Gl) {
        self.in_place(gl, || self.shape.draw(gl));
    }

    pub fn draw_selected(&self, gl: &Gl) {
        draw_tint(gl, || {
            gl.Color4f(1.0, 0.55, 0.1, 0.3);
            self.draw(gl);
            gl.Color3f(1.0, 0.55, 0.1);
            gl.LineWidth(2.0);
            self.in_place(gl, || draw_cage(gl));
        });
    }

    pub fn draw_hovered(&self, gl: &Gl) {
        draw_tint(gl, || {
            gl.Color4f(1.0, 1.0, 1.0, 0.4);
            self.draw(gl);
        });
    }

    fn in_place(&self, gl: &Gl, draw: impl FnOnce()) {
        gl.PushMatrix();
        gl.Translated(self.position.x, self.position.y, self.position.z);
        gl.MultMatrixd(Matrix4::from(self.rotation).as_ref());
        gl.Scaled(self.size.x, self.size.y, self.size.z);
        draw();
        gl.PopMatrix();
    }
}

/// The floor, with shadows from straight above. It writes no depth, so it hides nothing.
pub fn draw_floor(gl: &Gl, objects: &[Object]) {
    unlit(gl, || {
        gl.PushMatrix();
        gl.Scaled(1.0, 0.0, 1.0);
        gl.Color3f(0.12, 0.14, 0.2);
        for object in objects {
            object.draw(gl);
        }
        gl.PopMatrix();

        gl.Color3f(0.27, 0.32, 0.42);
        gl.Begin(gl::LINES);
        for line in -FLOOR_EDGE..=FLOOR_EDGE {
            gl.Vertex3i(line, 0, -FLOOR_EDGE);
            gl.Vertex3i(line, 0, FLOOR_EDGE);
            gl.Vertex3i(-FLOOR_EDGE, 0, line);
            gl.Vertex3i(FLOOR_EDGE, 0, line);
        }
        gl.End();
    });
}

/// Draws see-through colour where the two layers meet: over every object, and under every handle.
fn draw_tint(gl: &Gl, draw: impl FnOnce()) {
    unlit(gl, || {
        gl.DepthRange(0.5, 0.5);
        gl.Enable(gl::CULL_FACE);
        gl.Enable(gl::BLEND);
        gl.BlendFunc(gl::SRC_ALPHA, gl::ONE_MINUS_SRC_ALPHA);
        draw();
    });
}

/// Draws with no light, and writes no depth.
fn unlit(gl: &Gl, draw: impl FnOnce()) {
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    gl.Disable(gl::LIGHTING);
    gl.DepthMask(gl::FALSE);
    draw();
    gl.PopAttrib();
}

/// From each corner of a cube, a short way along its three edges.
fn draw_cage(gl: &Gl) {
    // Just outside a shape, which reaches 0.5 each way.
    const SIDES: [f64; 2] = [-0.52, 0.52];
    const SHORT: f64 = 0.55;
    gl.Begin(gl::LINES);
    for x in SIDES {
        for y in SIDES {
            for z in SIDES {
                for end in [[SHORT * x, y, z], [x, SHORT * y, z], [x, y, SHORT * z]] {
                    gl.Vertex3d(x, y, z);
                    gl.Vertex3dv(&end);
                }
            }
        }
    }
    gl.End();
}
