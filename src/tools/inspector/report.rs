//! What a program tells the stages' judge of its frame, or of its last click.

use super::findings::{self, Finding};
use super::recording::{PixelTests, Recording, Shape};
use super::study::{Pick, Replay, Sample, Study};
use super::words::{constant, numbered};
use crate::gl::{self, Gl, precise};
use crate::picking::{Method, Region};
use cgmath::{Deg, InnerSpace, Matrix4, SquareMatrix, Vector3, vec2, vec3};
use serde::{Deserialize, Serialize};

/// It begins the line that a report is printed on.
pub(crate) const MARK: &str = "glpick report ";

#[derive(Serialize, Deserialize, Default)]
pub(crate) struct Report {
    pub findings: Vec<Finding>,
    pub settings: Vec<Setting>,
    pub is_flat_shaded: bool,
    /// The frame's shapes from the eye, and then from above on three sides.
    pub views: Vec<Vec<Point>>,
    /// Whether the last pick was by colour, if there was one.
    pub by_color: Option<bool>,
    /// What `glRenderMode` returned, and each record's names, least depth and distance.
    pub count: Option<usize>,
    pub records: Vec<(Vec<u32>, u32, f64)>,
    pub has_freed_buffer: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Setting {
    pub name: String,
    pub value: String,
    /// The stage that asks for it.
    pub stage: usize,
    /// If not, it may be done in other ways, and only explains a picture that differs.
    pub is_fixed: bool,
}

/// What shows at a pixel. It is one number, because a debug build is slow to print and read many.
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point(u64);

impl Point {
    pub const SKY: Point = Point(1 << 48);

    /// Its shape's own colour, as 0xBBGGRR. The sky's is black.
    pub fn color(self) -> u32 {
        self.0 as u32 & 0xff_ffff
    }

    /// How far away it is, in hundredths.
    pub fn away(self) -> i32 {
        (self.0 >> 24) as i32
    }
}

pub(crate) fn of_click(gl: &Gl, frame: Option<&Recording>, picks: &[Pick]) -> Report {
    let has_freed_buffer = is_buffer_freed(gl);
    let findings = findings::of_both(gl, frame, picks, &numbered);
    let Some(pick) = picks.iter().rfind(|pick| pick.pass().method().is_some()) else {
        return Report { findings, ..Report::default() };
    };
    let (buffer, distance) = (pick.pass().select_buffer(), Study::new(gl, pick).distances());
    let records = buffer.into_iter().flat_map(|buffer| buffer.records());
    let records = records
        .map(|record| record.hit)
        .map(|it| (it.names.clone(), it.min_depth.0, distance.of(&it.names, it.min_depth)))
        .collect();
    let (by_color, count) =
        (Some(pick.pass().method() == Some(Method::Color)), buffer.and_then(|it| it.count));
    Report { findings, by_color, count, records, has_freed_buffer, ..Report::default() }
}

pub(crate) fn of_frame(
    gl: &Gl,
    at_start: &[Finding],
    frame: &Recording,
    from_above: bool,
) -> Report {
    let findings = [at_start, &findings::of_both(gl, Some(frame), &[], &numbered)].concat();
    let shapes = Vec::from_iter(frame.shown().filter(|shape| shape.state.is_perspective()));
    let Some(first) = shapes.first().filter(|_| frame.gaps(&(0..frame.lines.len())).is_empty())
    else {
        return Report { findings, ..Report::default() };
    };
    let (eye, viewport @ [x, y, width, height]) =
        (precise(first.state.projection), frame.before.viewport);
    let half = 13.5 * f64::from(height) / f64::from(width);
    let above = [30.0, 150.0, 270.0].map(|around| {
        cgmath::ortho(-13.5, 13.5, -half, half, -30.0, 30.0)
            * Matrix4::from_angle_x(Deg(28.0))
            * Matrix4::from_angle_y(Deg(around))
            * Matrix4::from_translation(vec3(0.0, 0.5, 9.0))
    });
    let color = |shape: &&Shape| {
        (0..3)
            .map(|n| ((frame.color_of(shape)[n].clamp(0.0, 1.0) * 255.0).round() as u64) << (8 * n))
            .sum()
    };
    let colors: Vec<u64> = shapes.iter().map(color).collect();
    let view = |camera: Matrix4<f64>| {
        let is_eye = camera == eye;
        let replay = Replay { camera, viewport, ..Replay::of_frame(gl, frame, &shapes) };
        let replay = replay.with_tests(|_, tests| PixelTests { depth: Some(gl::LEQUAL), ..tests });
        let point = |Sample { shape, depth }| {
            let z = 2.0 * depth.window() - 1.0;
            let away = if is_eye { eye.w.z / (z + eye.z.z) } else { 30.0 * (z + 1.0) };
            shape.map_or(Point::SKY, |shape| Point(((100.0 * away) as u64) << 24 | colors[shape]))
        };
        replay.shown(Region { x, y, width, height }).into_iter().map(point).collect()
    };
    let views =
        [eye].into_iter().chain(above.into_iter().filter(|_| from_above)).map(view).collect();
    let is_flat_shaded = gl.integer(gl::SHADE_MODEL) == gl::FLAT as i32;
    Report {
        findings,
        settings: settings(gl, frame, &shapes),
        is_flat_shaded,
        views,
        ..Report::default()
    }
}

fn settings(gl: &Gl, frame: &Recording, shapes: &[&Shape]) -> Vec<Setting> {
    let mut all = Vec::new();
    let mut add = |stage, is_fixed, name: &str, value| {
        all.push(Setting { name: name.into(), value, stage, is_fixed })
    };
    let is_used = |switch| shapes.iter().any(|shape| shape.state.is_on(switch));
    let on_or_off = |is_on| String::from(if is_on { "on" } else { "off" });
    let rounded = |it: Vector3<f64>| {
        format!("{:?}", [it.x, it.y, it.z].map(|n| (n * 10.0).round() / 10.0 + 0.0))
    };

    let matrix = precise(shapes[0].state.projection);
    let (aspect, [_, _, width, height]) = (matrix.y.y / matrix.x.x, frame.before.viewport);
    let is_fitted = (aspect * f64::from(height) / f64::from(width) - 1.0).abs() < 0.003;
    let fitted = "the frame's width ÷ height, as floats".into();
    add(
        1,
        true,
        "The angle of view",
        format!("{:.0}°", 2.0 * (1.0 / matrix.y.y).atan().to_degrees()),
    );
    add(1, true, "The aspect", if is_fitted { fitted } else { format!("{aspect:.2}") });
    add(1, true, "The near plane", format!("at {:.2}", matrix.w.z / (matrix.z.z - 1.0)));
    add(1, true, "The far plane", format!("at {:.0}", matrix.w.z / (matrix.z.z + 1.0)));
    if let Some(eye) = precise(frame.view).invert().filter(|eye| !eye.is_identity()) {
        add(1, false, "The eye", format!("at {}", rounded(eye.w.truncate())));
        add(1, false, "The direction of view", rounded(-eye.z.truncate()));
    }
    add(1, false, "GL_TEXTURE_2D", on_or_off(is_used(gl::TEXTURE_2D)));
    if let Some(side) = repeat(gl, frame, shapes) {
        add(1, true, "One repeat of the ground's picture", format!("{side:.1} wide"));
    }

    let mut light = [0.0f32; 4];
    // SAFETY: a position is four floats.
    unsafe { gl.GetLightfv(gl::LIGHT0, gl::POSITION, light.as_mut_ptr()) };
    let direction = vec3(light[0], light[1], light[2]).map(f64::from).normalize();
    add(2, false, "GL_LIGHTING", on_or_off(is_used(gl::LIGHTING)));
    add(2, false, "GL_LIGHT0", on_or_off(gl.is_on(gl::LIGHT0)));
    add(2, false, "The light's direction, as the eye sees it,", rounded(direction));

    add(4, true, "GL_FOG", on_or_off(is_used(gl::FOG)));
    if is_used(gl::FOG) {
        add(4, true, "GL_FOG_MODE", constant(gl.integer(gl::FOG_MODE) as u32));
        add(4, true, "GL_FOG_DENSITY", format!("{:.3}", gl.floats(gl::FOG_DENSITY)[0]));
        add(4, true, "GL_FOG_COLOR", format!("{:.2?}", &gl.floats(gl::FOG_COLOR)[..3]));
    }
    all
}

/// The width of one repeat of the texture, on the largest triangle that has one.
fn repeat(gl: &Gl, frame: &Recording, shapes: &[&Shape]) -> Option<f64> {
    let textured = shapes.iter().filter(|it| it.state.is_on(gl::TEXTURE_2D) && it.has_texels);
    let triangles = textured.flat_map(|shape| {
        shape.triangles(frame.vertices_of(shape)).map(move |corners| {
            let [a, b, c] = corners.map(|vertex| shape.in_eye(vertex).truncate());
            let [s, t, u] = corners.map(|vertex| vec2(vertex.texel[0], vertex.texel[1]));
            ((b - a).cross(c - a).magnitude(), f64::from((t - s).perp_dot(u - s).abs()))
        })
    });
    let (area, texels) = triangles.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (gl.floats(gl::TEXTURE_MATRIX)[0] == 1.0).then(|| (area / texels).sqrt())
}

/// Whether the select buffer that GL holds lies on the stack, or in memory that we can be given.
fn is_buffer_freed(gl: &Gl) -> bool {
    let start = gl.pointer(gl::SELECTION_BUFFER_POINTER).addr();
    let bytes = 4 * gl.integer(gl::SELECTION_BUFFER_SIZE) as usize;
    let sizes = [bytes; 16].into_iter().chain([256; 4000]).filter(|_| start != 0);
    let blocks = Vec::from_iter(sizes.map(Vec::<u8>::with_capacity));
    let overlaps = |block: &Vec<u8>| {
        block.as_ptr().addr() < start + bytes && start < block.as_ptr().addr() + block.capacity()
    };
    start.abs_diff((&raw const bytes).addr()) < 1 << 20 || blocks.iter().any(overlaps)
}
