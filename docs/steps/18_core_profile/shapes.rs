//! The scene as triangles. There is no OpenGL here.

use cgmath::{Deg, Matrix4, Transform, point3, vec3};
use glpick::scene::{Object, Scene};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// A position, a normal and a colour.
pub type Vertex = [[f32; 3]; 3];

const SIDES: u32 = 24;
const COATS: [[u8; 3]; 3] = [[0, 150, 136], [214, 69, 50], [52, 92, 214]];

/// Three vertices for each of the object's triangles, in the world's coordinates.
pub fn triangles(scene: &Scene, object: Object) -> Vec<Vertex> {
    let at = |x, y, z| Matrix4::from_translation(vec3(x, y, z));
    match object {
        Object::Ground => [[0, 0], [0, 20], [20, 0], [20, 0], [0, 20], [20, 20]]
            .map(|[x, z]| [[x as f32, 0.0, z as f32], [0.0, 1.0, 0.0], [1.0; 3]])
            .to_vec(),
        Object::Pillar(index) => {
            let pillar = scene.pillars[index as usize];
            cone(at(pillar.x, 0.0, pillar.z), pillar.color, [pillar.radius; 2], pillar.height)
        }
        Object::Viewer(index) => {
            let viewer = scene.viewers[index as usize];
            let [x, y, z] = viewer.eye;
            let head = at(x, y, z) * Matrix4::from_angle_y(Deg(viewer.yaw));
            let nose = head * Matrix4::from_angle_x(Deg(90.0)) * at(0.0, 0.15, 0.04);
            let coat = COATS[index as usize];
            [
                cone(head * at(0.0, -y, 0.0), coat, [0.3, 0.15], y - 0.16),
                cone(head * at(0.0, 0.11, 0.0), coat, [0.23, 0.0], 0.24),
                sphere(head, [250, 240, 225], 0.19),
                sphere(head * at(-0.09, 0.04, 0.145), [25, 25, 35], 0.04),
                sphere(head * at(0.09, 0.04, 0.145), [25, 25, 35], 0.04),
                cone(nose, [255, 130, 20], [0.06, 0.0], 0.15),
            ]
            .concat()
        }
    }
}

fn cone(place: Matrix4<f32>, color: [u8; 3], [bottom, top]: [f32; 2], height: f32) -> Vec<Vertex> {
    let slope = (bottom - top).atan2(height);
    let base = [[0.0, 0.0, -FRAC_PI_2], [bottom, 0.0, -FRAC_PI_2]];
    let wall = [[bottom, 0.0, slope], [top, height, slope]];
    let lid = [[top, height, FRAC_PI_2], [0.0, height, FRAC_PI_2]];
    [base, wall, lid].into_iter().flat_map(|rings| band(place, color, rings)).collect()
}

fn sphere(place: Matrix4<f32>, color: [u8; 3], radius: f32) -> Vec<Vertex> {
    let ring = |index: u32| {
        let latitude = PI * (index as f32 / 10.0 - 0.5);
        [radius * latitude.cos(), radius * latitude.sin(), latitude]
    };
    (0..10).flat_map(|index| band(place, color, [ring(index), ring(index + 1)])).collect()
}

/// The wall between two rings. Each has a radius, a height, and the angle its normals rise at.
fn band(place: Matrix4<f32>, color: [u8; 3], [low, high]: [[f32; 3]; 2]) -> Vec<Vertex> {
    let color = color.map(|level| f32::from(level) / 255.0);
    let vertex = |([radius, height, rise], side): ([f32; 3], u32)| -> Vertex {
        let (x, z) = (TAU * (side % SIDES) as f32 / SIDES as f32).sin_cos();
        let position = place.transform_point(point3(x * radius, height, z * radius));
        let normal = place.transform_vector(vec3(x * rise.cos(), rise.sin(), z * rise.cos()));
        [position.into(), normal.into(), color]
    };
    let quad = |i| [(high, i), (low, i), (high, i + 1), (high, i + 1), (low, i), (low, i + 1)];
    (0..SIDES).flat_map(quad).map(vertex).collect()
}
