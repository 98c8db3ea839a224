//! The scene from outside: the viewer's frustum, and the pick volume within it.

use super::Rerun;
use super::widgets::{BLUE, Picture, WIDTH, distance};
use crate::gl::guard::Saved;
use crate::gl::{self, Gl, precise};
use crate::picking::{Hit, Names};
use crate::platform::overlay::YELLOW;
use crate::scene::{self, FAR, Finish, NEAR, Object};
use cgmath::{Deg, Matrix4, SquareMatrix, Vector3, vec3, vec4};
use egui::{Color32, Vec2};

const SIZE: [f32; 2] = [WIDTH, 320.0];
const MOST_LABELS: usize = 8;

/// Where the outside camera is, in degrees from behind the viewer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Orbit {
    pub around: f32,
    pub above: f32,
    pub zoom: f32,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit { around: 50.0, above: 30.0, zoom: 1.0 }
    }
}

pub(super) struct Outside {
    pub orbit: Orbit,
    pub picture: Picture,
    /// Each with its place in the picture, from 0 to 1.
    pub labels: Vec<(Vec2, String)>,
}

impl Outside {
    /// `pick_projection` is the projection matrix that the select pass drew under.
    pub fn new(rerun: &Rerun, pick_projection: &[f32; 16], hits: &[Hit], orbit: Orbit) -> Outside {
        let Rerun { gl, scene, subject, .. } = *rerun;
        let frustum = Pyramid::new(scene::projection(subject.size).as_ref(), scene);
        let volume = Pyramid::new(pick_projection, scene);
        // Far enough to hold the nearest hits. All the way to the far plane would dwarf the scene.
        let furthest = hits
            .iter()
            .take(MOST_LABELS)
            .map(|hit| distance(hit.max_depth) as f32)
            .fold(16.0, f32::max);
        let reach = (1.2 * furthest).min(FAR);

        let away = 1.4 * reach / orbit.zoom;
        let projection =
            cgmath::perspective(Deg(40.0), SIZE[0] / SIZE[1], away / 50.0, away + 2.0 * reach);
        let view = Matrix4::from_translation(vec3(0.0, 0.0, -away))
            * Matrix4::from_angle_x(Deg(orbit.above))
            * Matrix4::from_angle_y(Deg(180.0 - scene.camera().yaw + orbit.around))
            * Matrix4::from_translation(-volume.point([0.0; 2], 0.55 * reach));

        let image = rerun.snapshot(SIZE, || {
            gl.ClearColor(0.06, 0.08, 0.12, 1.0);
            gl.Clear(gl::COLOR_BUFFER_BIT);
            gl.MatrixMode(gl::PROJECTION);
            gl.LoadMatrixf(projection.as_ref());
            gl.MatrixMode(gl::MODELVIEW);
            gl.LoadMatrixf(view.as_ref());
            scene.draw(gl, &mut Names::for_frame(gl));
            scene.camera().draw(gl, Finish::Painted);

            // Dim everything, then draw again what the volume touches.
            scene::highlight(gl, [0.06, 0.08, 0.12, 0.7], || veil(gl));
            gl.DepthFunc(gl::LEQUAL);
            for object in hits.iter().filter_map(|hit| Object::named(&hit.names)) {
                match object {
                    Object::Ground => scene::highlight(gl, [1.0, 1.0, 1.0, 0.15], || {
                        scene.draw_object(gl, object)
                    }),
                    Object::Pillar(index) => {
                        scene.pillars[index as usize].draw(gl, Finish::Painted)
                    }
                    Object::Viewer(index) => {
                        scene.viewers[index as usize].draw(gl, Finish::Painted)
                    }
                }
            }
            frustum.draw(gl, reach, BLUE, 0.07);
            volume.draw(gl, reach, YELLOW, 0.13);
        });

        let label = |point: Vector3<f32>, text: String| {
            let clip = projection * view * point.extend(1.0);
            (clip.w > 0.0)
                .then(|| (Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + Vec2::splat(0.5), text))
        };
        let hit_label = |hit: &Hit| {
            let middle = |bounds: crate::picking::culling::Bounds| {
                let top = vec3(bounds.min[0] + bounds.max[0], 0.0, bounds.min[2] + bounds.max[2]);
                top / 2.0 + vec3(0.0, bounds.max[1], 0.0)
            };
            let point = match Object::named(&hit.names)? {
                Object::Ground => volume.point([0.0, -1.0], distance(hit.min_depth) as f32),
                Object::Pillar(index) => middle(scene.pillars[index as usize].bounds()),
                Object::Viewer(index) => middle(scene.viewers[index as usize].bounds()),
            };
            label(point, scene::label(&hit.names))
        };
        let eye = label(Vector3::from(scene.camera().eye) + vec3(0.0, 0.4, 0.0), "eye".into());
        let labels = hits.iter().take(MOST_LABELS).filter_map(hit_label).chain(eye).collect();
        Outside { orbit, picture: Picture::new(image), labels }
    }
}

/// What a projection matrix can see from the attached viewer's eye.
struct Pyramid {
    from_clip: Matrix4<f64>,
}

impl Pyramid {
    fn new(projection: &[f32; 16], scene: &scene::Scene) -> Pyramid {
        let to_clip = precise(*projection) * precise(*scene.camera().view().as_ref());
        Pyramid { from_clip: to_clip.invert().unwrap_or(Matrix4::identity()) }
    }

    /// The point `away` in front of the eye that lands on these normalised device coordinates.
    fn point(&self, [x, y]: [f64; 2], away: f32) -> Vector3<f32> {
        let [near, far] = [-1.0, 1.0].map(|z| {
            let point = self.from_clip * vec4(x, y, z, 1.0);
            (point.truncate() / point.w).map(|n| n as f32)
        });
        near + (far - near) * (away - NEAR) / (FAR - NEAR)
    }

    fn draw(&self, gl: &Gl, reach: f32, color: Color32, opacity: f32) {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let edges = corners.map(|corner| [NEAR, reach].map(|away| self.point(corner, away)));
        let [red, green, blue, _] = color.to_normalized_gamma_f32();
        let send = |mode, points: &mut dyn Iterator<Item = &Vector3<f32>>| {
            gl.Begin(mode);
            points.for_each(|point| gl.Vertex3fv(point.as_ref()));
            gl.End();
        };
        let lines = || {
            send(gl::LINES, &mut edges.iter().flatten());
            send(gl::LINE_STRIP, &mut edges.iter().map(|edge| &edge[1]));
        };
        gl.LineWidth((gl.viewport()[2] as f32 / 300.0).max(1.0));
        let walls = || send(gl::TRIANGLE_STRIP, &mut edges.iter().flatten());
        scene::highlight(gl, [red, green, blue, opacity], walls);
        scene::highlight(gl, [red, green, blue, 1.0], lines);
        // Fainter, where something hides them.
        scene::highlight(gl, [red, green, blue, 0.25], || {
            gl.Disable(gl::DEPTH_TEST);
            lines();
        });
    }
}

/// Covers the whole picture with the current colour.
fn veil(gl: &Gl) {
    let _saved = Saved::new(gl, gl::ENABLE_BIT);
    gl.Disable(gl::DEPTH_TEST);
    for matrix in [gl::PROJECTION, gl::MODELVIEW] {
        gl.MatrixMode(matrix);
        gl.LoadIdentity();
    }
    gl.Rectf(-1.0, -1.0, 1.0, 1.0);
}
