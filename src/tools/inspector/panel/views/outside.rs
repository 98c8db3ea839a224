//! The scene from outside: the camera's frustum, and the pick volume within it.

use crate::gl::guard::blank_view;
use crate::gl::highlight::highlight;
use crate::gl::{self, Gl, precise};
use crate::picking::Hit;
use crate::picking::culling::Bounds;
use crate::tools::inspector::panel::controls::Orbit;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{BLUE, PANEL_WIDTH, Picture, YELLOW};
use crate::tools::inspector::study::{Pick, Replay};
use cgmath::{Deg, InnerSpace, Matrix, Matrix4, Rad, SquareMatrix, Vector3, vec3, vec4};
use egui::{Color32, Vec2};
use std::collections::HashSet;

const SIZE: [f32; 2] = [PANEL_WIDTH, 320.0];
const MAX_LABELS: usize = 8;

pub(super) struct Outside {
    pub orbit: Orbit,
    pub picture: Picture,
    /// Each with its place in the picture, from 0 to 1.
    pub labels: Vec<(Vec2, String)>,
}

impl Outside {
    pub fn new(inspection: &Inspection, hits: &[Hit], orbit: Orbit) -> Outside {
        let study = &inspection.study;
        let (gl, eye_view, distance) =
            (study.gl, precise(study.pick.recording.view), study.distance());
        let to_world = eye_view.invert().unwrap_or(Matrix4::identity());
        let frustum = Pyramid::new(study.sight.camera, to_world);
        let volume = Pyramid::new(study.sight.projection, to_world);

        // Far enough to hold the nearest hits. All the way to the far plane would dwarf the scene.
        let labelled = &hits[..hits.len().min(MAX_LABELS)];
        let depths = labelled
            .iter()
            .flat_map(|it| [it.min_depth, it.max_depth].map(|d| distance(&it.names, d)));
        let [near, far] = frustum.ends;
        let furthest = depths.fold(usual_distance(study.pick, frustum.ends), f64::max);
        let reach = (near + 1.2 * (furthest - near)).clamp(near.min(far), near.max(far));
        let opening = (frustum.point([1.0; 2], near) - frustum.point([-1.0; 2], near)).magnitude();
        let length = (frustum.point([0.0; 2], reach) - frustum.point([0.0; 2], near)).magnitude();
        let size = length.max(opening).clamp(1e-6, 1e12);
        let size = if size.is_nan() { 1.0 } else { size };

        let away = 1.4 * size / f64::from(orbit.zoom);
        let aspect = f64::from(SIZE[0] / SIZE[1]);
        let projection = cgmath::perspective(Deg(40.0), aspect, away / 50.0, away + 2.0 * size);
        // The eye's right hand stays level wherever it looks, so that gives its heading.
        let right = eye_view.row(0);
        let view = Matrix4::from_translation(vec3(0.0, 0.0, -away))
            * Matrix4::from_angle_x(Deg(f64::from(orbit.above)))
            * Matrix4::from_angle_y(Rad(
                right.z.atan2(right.x) + f64::from(orbit.around).to_radians()
            ))
            * Matrix4::from_translation(-volume.point([0.0; 2], near + 0.55 * (reach - near)));

        // The shapes keep their modelview matrices, and so their light.
        let scene = Replay { camera: projection * view * to_world, ..study.picture() };
        let image = inspection.picture(&scene, SIZE, || {
            scene.paint_all();

            // Dim everything, then draw again what the volume touches.
            let blank = blank_view(gl, gl.viewport());
            highlight(gl, [0.06, 0.08, 0.12, 0.7], || gl.Rectf(-1.0, -1.0, 1.0, 1.0));
            drop(blank);
            let touched = HashSet::<_>::from_iter(hits.iter().map(|hit| &hit.names[..]));
            let shapes = study.pick.shapes().iter().zip(&study.twins);
            let twins = shapes.filter(|it| touched.contains(&*it.0.names)).filter_map(|it| *it.1);
            // In full colour, a textured floor would outshine the volume.
            let twins = twins.filter(|twin| !twin.state.is_on(gl::TEXTURE_2D));
            let shapes = twins.map(|twin| (twin, twin.state.tests())).collect();
            Replay { shapes, recording: study.pick.frame(), ..scene }.paint_all();
            let own = study.replay().only(|shape| touched.contains(&*shape.names));
            highlight(gl, [1.0, 1.0, 1.0, 0.15], || own.draw_bare());

            gl.LoadMatrixf(&study.pick.recording.view);
            frustum.draw(gl, reach, BLUE, 0.07);
            volume.draw(gl, reach, YELLOW, 0.13);
        });

        let place = |point: Vector3<f64>, text: String| {
            let clip = (projection * view * point.extend(1.0)).map(|n| n as f32);
            (clip.w > 0.0)
                .then(|| (Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + Vec2::splat(0.5), text))
        };
        let hit_label = |hit: &Hit| {
            // A small object is labelled on its top, and a large one where the volume meets it.
            let top = top_of(study.pick, &hit.names, to_world, size / 2.0);
            let point =
                top.unwrap_or(volume.point([0.0, -1.0], distance(&hit.names, hit.min_depth)));
            place(point, (inspection.subject.label)(&hit.names))
        };
        let eye = place(frustum.point([0.0; 2], near) + vec3(0.0, size / 50.0, 0.0), "eye".into());
        let labels = labelled.iter().filter_map(hit_label).chain(eye).collect();
        Outside { orbit, picture: Picture::new(image), labels }
    }
}

/// How far off most of what the pass drew is, for a picture of a miss.
fn usual_distance(pick: &Pick, [near, far]: [f64; 2]) -> f64 {
    let firsts = pick.shapes().iter().map(|it| it.in_eye(&pick.recording.vertices_of(it)[0]));
    let mut distances: Vec<f64> = firsts.map(|vertex| -vertex.z / vertex.w).collect();
    distances.retain(|&distance| distance > near);
    distances.sort_by(f64::total_cmp);
    distances.get(distances.len() / 2).copied().unwrap_or(near + (far - near) / 6.0)
}

/// The middle of an object's top, unless it is wider than `max_width`.
fn top_of(
    pick: &Pick,
    names: &[u32],
    to_world: Matrix4<f64>,
    max_width: f64,
) -> Option<Vector3<f64>> {
    let mut shapes = pick.shapes().iter().filter(|shape| *shape.names == *names).peekable();
    shapes.peek()?;
    let vertices = shapes
        .flat_map(|it| pick.recording.vertices_of(it).iter().map(move |v| to_world * it.in_eye(v)));
    let Bounds { min, max } =
        Bounds::around(vertices.map(|v| (v.truncate() / v.w).map(|n| n as f32)));
    let top = vec3(min[0].midpoint(max[0]), max[1], min[2].midpoint(max[2])).map(f64::from);
    (f64::from((max[0] - min[0]).max(max[2] - min[2])) <= max_width).then_some(top)
}

/// What a projection matrix can see.
struct Pyramid {
    from_clip: Matrix4<f64>,
    /// How far in front of the eye its near and far planes are.
    ends: [f64; 2],
}

impl Pyramid {
    fn new(projection: Matrix4<f64>, to_world: Matrix4<f64>) -> Pyramid {
        let to_eye = projection.invert().filter(Matrix4::is_finite).unwrap_or(Matrix4::identity());
        let ends = [-1.0, 1.0].map(|z| to_eye * vec4(0.0, 0.0, z, 1.0));
        let ends = ends.map(|end| (-end.z / end.w).clamp(-1e9, 1e9));
        let ends = if ends.iter().any(|end| end.is_nan()) { [0.0, 1.0] } else { ends };
        Pyramid { from_clip: to_world * to_eye, ends }
    }

    /// The point `away` in front of the eye that lands on these normalised device coordinates.
    fn point(&self, [x, y]: [f64; 2], away: f64) -> Vector3<f64> {
        let [near, far] = [-1.0, 1.0].map(|z| {
            let point = self.from_clip * vec4(x, y, z, 1.0);
            point.truncate() / point.w
        });
        near + (far - near) * (away - self.ends[0]) / (self.ends[1] - self.ends[0])
    }

    fn draw(&self, gl: &Gl, reach: f64, color: Color32, opacity: f32) {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let edges =
            corners.map(|corner| [self.ends[0], reach].map(|away| self.point(corner, away)));
        let [red, green, blue, _] = color.to_normalized_gamma_f32();
        let send = |mode, points: &mut dyn Iterator<Item = &Vector3<f64>>| {
            gl.Begin(mode);
            points.for_each(|point| gl.Vertex3dv(point.as_ref()));
            gl.End();
        };
        let lines = || {
            send(gl::LINES, &mut edges.iter().flatten());
            send(gl::LINE_STRIP, &mut edges.iter().map(|edge| &edge[0]));
            send(gl::LINE_STRIP, &mut edges.iter().map(|edge| &edge[1]));
        };
        gl.LineWidth((gl.viewport()[2] as f32 / 300.0).max(1.0));
        let walls = || send(gl::TRIANGLE_STRIP, &mut edges.iter().flatten());
        highlight(gl, [red, green, blue, opacity], walls);
        highlight(gl, [red, green, blue, 1.0], lines);
        // Fainter, where something hides them.
        highlight(gl, [red, green, blue, 0.25], || {
            gl.Disable(gl::DEPTH_TEST);
            lines();
        });
    }
}
