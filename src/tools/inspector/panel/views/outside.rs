//! The scene from outside: the camera's frustum, and the pick volume within it.

use super::pyramid::{MIDDLE, Pyramid};
use crate::gl::guard::blank_view;
use crate::gl::highlight::highlight;
use crate::gl::{self, Gl, precise};
use crate::picking::Hit;
use crate::picking::culling::Bounds;
use crate::tools::inspector::panel::controls::Orbit;
use crate::tools::inspector::panel::inspection::{Inspection, NIGHT};
use crate::tools::inspector::panel::widgets::{BLUE, PANEL_WIDTH, Picture, YELLOW};
use crate::tools::inspector::study::{Distances, Pick, Replay, ReplayedShape, Study};
use cgmath::{Deg, Matrix, Matrix4, MetricSpace, Rad, SquareMatrix, Vector3, vec3};
use egui::Vec2;
use std::collections::HashSet;

/// The picture's size, in points.
pub(super) const OUTSIDE_SIZE: Vec2 = Vec2::new(PANEL_WIDTH, 320.0);
const MAX_LABELS: usize = 8;
const FIELD_OF_VIEW: Deg<f64> = Deg(40.0);
/// The pyramids are drawn this many times as far as the furthest hit that has a label. All the way
/// to the far plane would dwarf the scene.
const OVERSHOOT: f64 = 1.2;
/// The outside camera looks at a point this share of the way along the pick volume.
const FOCUS: f64 = 0.55;
/// It stands this many times the frustum's size away from there.
const STAND_BACK: f64 = 1.4;

const DIMMING: f32 = 0.7;
const FRUSTUM_OPACITY: f32 = 0.07;
const VOLUME_OPACITY: f32 = 0.13;
const HIT_SHEEN: [f32; 4] = [1.0, 1.0, 1.0, 0.15];

pub(super) struct Outside {
    pub orbit: Orbit,
    pub picture: Picture,
    pub tags: Vec<Tag>,
}

pub(super) struct Tag {
    /// In the picture, from 0 to 1.
    pub place: Vec2,
    pub text: String,
}

/// The two pyramids, and how much of them is shown.
struct Pyramids {
    eye_to_world: Matrix4<f64>,
    frustum: Pyramid,
    volume: Pyramid,
    /// How far from the eye they are drawn.
    length: f64,
    /// Their length or their width, whichever is greater.
    size: f64,
}

impl Outside {
    pub fn new(inspection: &Inspection, hits: &[Hit], orbit: Orbit) -> Outside {
        let study = &inspection.study;
        let distances = study.distances();
        let labelled = &hits[..hits.len().min(MAX_LABELS)];
        let pyramids = Pyramids::new(study, labelled, &distances);
        let camera = outside_camera(study.pick, &pyramids, orbit);

        // The shapes keep their modelview matrices, and so their light.
        let scene = Replay { camera: camera * pyramids.eye_to_world, ..study.picture() };
        let image = inspection.picture(&scene, OUTSIDE_SIZE, || {
            scene.paint();
            dim(study.gl);
            paint_hits(study, &scene, hits);
            study.gl.LoadMatrixf(&study.pick.recording.view);
            pyramids.frustum.draw(study.gl, pyramids.length, BLUE, FRUSTUM_OPACITY);
            pyramids.volume.draw(study.gl, pyramids.length, YELLOW, VOLUME_OPACITY);
        });

        let mut tags = Vec::new();
        for hit in labelled {
            // A small object is labelled on its top, and a large one where the volume meets it.
            let meeting =
                pyramids.volume.point([0.0, -1.0], distances.of(&hit.names, hit.min_depth));
            let point = top_of_small_object(study.pick, &hit.names, &pyramids).unwrap_or(meeting);
            tags.extend(tag(camera, point, (inspection.label)(&hit.names)));
        }
        let eye = pyramids.frustum.point(MIDDLE, pyramids.frustum.near);
        let just_above = vec3(0.0, pyramids.size / 50.0, 0.0);
        tags.extend(tag(camera, eye + just_above, "eye".into()));
        Outside { orbit, picture: Picture::new(image), tags }
    }
}

impl Pyramids {
    fn new(study: &Study, hits: &[Hit], distances: &Distances) -> Pyramids {
        let view = precise(study.pick.recording.view);
        let eye_to_world = view.invert().unwrap_or(Matrix4::identity());
        let frustum = Pyramid::new(study.camera.without_pick_matrix, eye_to_world);
        let volume = Pyramid::new(study.camera.projection, eye_to_world);

        let Pyramid { near, far, .. } = frustum;
        let mut furthest = usual_distance(study.pick, &frustum);
        for hit in hits {
            furthest = furthest.max(distances.of(&hit.names, hit.min_depth));
            furthest = furthest.max(distances.of(&hit.names, hit.max_depth));
        }
        let length = (near + OVERSHOOT * (furthest - near)).clamp(near.min(far), near.max(far));

        let across = frustum.point([1.0, 1.0], near).distance(frustum.point([-1.0, -1.0], near));
        let along = frustum.point(MIDDLE, length).distance(frustum.point(MIDDLE, near));
        // `cgmath::perspective` panics on planes that a program's wrong matrix could lead to.
        let size = along.max(across).clamp(1e-6, 1e12);
        let size = if size.is_nan() { 1.0 } else { size };
        Pyramids { eye_to_world, frustum, volume, length, size }
    }
}

/// The outside camera's projection times its view.
fn outside_camera(pick: &Pick, pyramids: &Pyramids, orbit: Orbit) -> Matrix4<f64> {
    let away = STAND_BACK * pyramids.size / f64::from(orbit.zoom);
    let aspect = f64::from(OUTSIDE_SIZE.x / OUTSIDE_SIZE.y);
    let near = away / 50.0;
    let far = away + 2.0 * pyramids.size;

    // The eye's right hand stays level wherever it looks, so that gives its heading.
    let right = precise(pick.recording.view).row(0);
    let heading = Rad(right.z.atan2(right.x));
    let start = pyramids.frustum.near;
    let focus = pyramids.volume.point(MIDDLE, start + FOCUS * (pyramids.length - start));

    cgmath::perspective(FIELD_OF_VIEW, aspect, near, far)
        * Matrix4::from_translation(vec3(0.0, 0.0, -away))
        * Matrix4::from_angle_x(Deg(f64::from(orbit.above)))
        * Matrix4::from_angle_y(heading + Rad::from(Deg(f64::from(orbit.around))))
        * Matrix4::from_translation(-focus)
}

fn dim(gl: &Gl) {
    let _blank = blank_view(gl, gl.viewport());
    let [red, green, blue] = NIGHT;
    highlight(gl, [red, green, blue, DIMMING], || gl.Rectf(-1.0, -1.0, 1.0, 1.0));
}

/// Draws what the volume touches again, over the dimmed scene.
fn paint_hits(study: &Study, scene: &Replay, hits: &[Hit]) {
    let touched: HashSet<&[u32]> = hits.iter().map(|hit| &hit.names[..]).collect();
    let mut shapes = Vec::new();
    for (shape, copy) in study.pick.shapes().iter().zip(&study.copies) {
        // In full colour, a textured floor would outshine the volume.
        if let Some(copy) = copy
            && touched.contains(&*shape.names)
            && !copy.state.is_on(gl::TEXTURE_2D)
        {
            shapes.push(ReplayedShape::as_recorded(copy));
        }
    }
    Replay { shapes, recording: study.pick.frame(), ..*scene }.paint();
    let own = study.replay().only(|shape| touched.contains(&*shape.names));
    highlight(study.gl, HIT_SHEEN, || own.draw_bare());
}

/// A tag on a point of the world, if that is in front of the outside camera.
fn tag(camera: Matrix4<f64>, point: Vector3<f64>, text: String) -> Option<Tag> {
    let clip = (camera * point.extend(1.0)).map(|number| number as f32);
    let place = Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + Vec2::splat(0.5);
    (clip.w > 0.0).then_some(Tag { place, text })
}

/// How far off most of what the pass drew is, for a picture of a miss.
fn usual_distance(pick: &Pick, frustum: &Pyramid) -> f64 {
    let mut distances = Vec::new();
    for shape in pick.shapes() {
        let first = shape.in_eye(&pick.recording.vertices_of(shape)[0]);
        distances.push(-first.z / first.w);
    }
    distances.retain(|&distance| distance > frustum.near);
    distances.sort_by(f64::total_cmp);
    let a_little_way = frustum.near + (frustum.far - frustum.near) / 6.0;
    distances.get(distances.len() / 2).copied().unwrap_or(a_little_way)
}

/// The middle of an object's top, unless it is more than half as wide as the pyramids are large.
fn top_of_small_object(pick: &Pick, names: &[u32], pyramids: &Pyramids) -> Option<Vector3<f64>> {
    let mut points = Vec::new();
    for shape in pick.shapes().iter().filter(|shape| *shape.names == *names) {
        for vertex in pick.recording.vertices_of(shape) {
            let point = pyramids.eye_to_world * shape.in_eye(vertex);
            points.push((point.truncate() / point.w).map(|number| number as f32));
        }
    }
    if points.is_empty() {
        return None;
    }
    let Bounds { min: [left, _, back], max: [right, top, front] } = Bounds::around(points);
    let width = f64::from((right - left).max(front - back));
    let middle = vec3(left.midpoint(right), top, back.midpoint(front)).map(f64::from);
    (width <= pyramids.size / 2.0).then_some(middle)
}
