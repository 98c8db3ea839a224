//! The scene as triangles. There is no OpenGL here.

use cgmath::{Deg, Matrix4, Transform, point3, vec3};
use glpick::scene::{Object, Scene, Viewer};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// `repr(C)` fixes the layout, which GL is told.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub color: [f32; 3],
}

/// A level circle around the y axis. Cones and spheres are bands between such rings.
#[derive(Clone, Copy)]
struct Ring {
    radius: f32,
    y: f32,
    /// How far its normals point upward, in radians.
    rise: f32,
}

/// An upright cone with a cap at each end. With equal radii it is a cylinder.
struct Cone {
    bottom_radius: f32,
    top_radius: f32,
    height: f32,
}

const SIDES: u32 = 24;
const SPHERE_BANDS: u32 = 10;

const COAT_COLORS: [[u8; 3]; 3] = [[0, 150, 136], [214, 69, 50], [52, 92, 214]];
const FACE_COLOR: [u8; 3] = [250, 240, 225];
const EYE_COLOR: [u8; 3] = [25, 25, 35];
const NOSE_COLOR: [u8; 3] = [255, 130, 20];

/// Three vertices for each of the object's triangles, in the world's coordinates.
pub fn triangles(scene: &Scene, object: Object) -> Vec<Vertex> {
    match object {
        Object::Ground => ground(scene),
        Object::Pillar(index) => {
            let pillar = scene.pillars[index as usize];
            let shape = Cone {
                bottom_radius: pillar.radius,
                top_radius: pillar.radius,
                height: pillar.height,
            };
            cone(moved(pillar.x, 0.0, pillar.z), pillar.color, shape)
        }
        Object::Viewer(index) => {
            viewer(&scene.viewers[index as usize], COAT_COLORS[index as usize])
        }
    }
}

fn ground(scene: &Scene) -> Vec<Vertex> {
    let bounds = scene.ground.bounds();
    let [x0, _, z0] = bounds.min;
    let [x1, _, z1] = bounds.max;
    let corners = [[x0, z0], [x0, z1], [x1, z0], [x1, z0], [x0, z1], [x1, z1]];
    let vertex = |[x, z]: [f32; 2]| Vertex {
        position: [x, 0.0, z],
        normal: [0.0, 1.0, 0.0],
        color: [1.0; 3],
    };
    corners.map(vertex).to_vec()
}

fn viewer(viewer: &Viewer, coat_color: [u8; 3]) -> Vec<Vertex> {
    let [x, y, z] = viewer.eye;
    let head = moved(x, y, z) * Matrix4::from_angle_y(Deg(viewer.yaw));
    let pointing_ahead = head * Matrix4::from_angle_x(Deg(90.0));
    let coat = Cone { bottom_radius: 0.3, top_radius: 0.15, height: y - 0.16 };
    let hat = Cone { bottom_radius: 0.23, top_radius: 0.0, height: 0.24 };
    let nose = Cone { bottom_radius: 0.06, top_radius: 0.0, height: 0.15 };
    let parts = [
        cone(head * moved(0.0, -y, 0.0), coat_color, coat),
        cone(head * moved(0.0, 0.11, 0.0), coat_color, hat),
        sphere(head, FACE_COLOR, 0.19),
        sphere(head * moved(-0.09, 0.04, 0.145), EYE_COLOR, 0.04),
        sphere(head * moved(0.09, 0.04, 0.145), EYE_COLOR, 0.04),
        cone(pointing_ahead * moved(0.0, 0.15, 0.04), NOSE_COLOR, nose),
    ];
    parts.concat()
}

fn moved(x: f32, y: f32, z: f32) -> Matrix4<f32> {
    Matrix4::from_translation(vec3(x, y, z))
}

fn cone(place: Matrix4<f32>, color: [u8; 3], shape: Cone) -> Vec<Vertex> {
    let rise = (shape.bottom_radius - shape.top_radius).atan2(shape.height);
    let low = Ring { radius: shape.bottom_radius, y: 0.0, rise };
    let high = Ring { radius: shape.top_radius, y: shape.height, rise };
    let base_rim = Ring { rise: -FRAC_PI_2, ..low };
    let top_rim = Ring { rise: FRAC_PI_2, ..high };

    let base = band(place, color, Ring { radius: 0.0, ..base_rim }, base_rim);
    let wall = band(place, color, low, high);
    let top = band(place, color, top_rim, Ring { radius: 0.0, ..top_rim });
    [base, wall, top].concat()
}

fn sphere(place: Matrix4<f32>, color: [u8; 3], radius: f32) -> Vec<Vertex> {
    let ring = |index: u32| {
        let latitude = PI * (index as f32 / SPHERE_BANDS as f32 - 0.5);
        Ring { radius: radius * latitude.cos(), y: radius * latitude.sin(), rise: latitude }
    };
    (0..SPHERE_BANDS).flat_map(|index| band(place, color, ring(index), ring(index + 1))).collect()
}

/// The wall between two rings: two triangles for each side.
fn band(place: Matrix4<f32>, color: [u8; 3], low: Ring, high: Ring) -> Vec<Vertex> {
    let color = color.map(|level| f32::from(level) / 255.0);
    let vertex = |Ring { radius, y, rise }: Ring, side: u32| {
        let (x, z) = (TAU * (side % SIDES) as f32 / SIDES as f32).sin_cos();
        let position = place.transform_point(point3(x * radius, y, z * radius));
        let normal = place.transform_vector(vec3(x * rise.cos(), rise.sin(), z * rise.cos()));
        Vertex { position: position.into(), normal: normal.into(), color }
    };
    let mut vertices = Vec::new();
    for side in 0..SIDES {
        let next = side + 1;
        vertices.extend([vertex(high, side), vertex(low, side), vertex(high, next)]);
        vertices.extend([vertex(high, next), vertex(low, side), vertex(low, next)]);
    }
    vertices
}
