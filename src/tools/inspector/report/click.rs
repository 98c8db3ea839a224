//! The report of a click or a drag: the pass that it made, and what GL answered.

use super::common::{BadCalls, Picture, Style, Styles, ToWorld, finite, opaque};
use crate::gl;
use crate::tools::inspector::recording::{self, Line, Pass, Pixels, Recording, Role};
use crate::tools::inspector::recording::{SelectBuffer, Shape};
use cgmath::{InnerSpace, vec3};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Serialize, Deserialize)]
pub(crate) struct ClickReport {
    pub calls: BadCalls,
    pub handled: Handled,
    pub uses_library: bool,
    /// A program that lets its buffer grow enters select mode more than once.
    pub select_passes: usize,
    /// The last pass that came to its end.
    pub pick: Option<PickReport>,
    pub projection_after: [f32; 16],
    pub ends_in_modelview: bool,
    /// The frame that was clicked on.
    pub picture: Picture,
}

/// How `handle` ended.
#[derive(Serialize, Deserialize)]
pub(crate) struct Handled {
    /// Whether it returned an error or panicked.
    pub has_stopped: bool,
    pub has_freed_buffer: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PickReport {
    /// The projection that `camera` loaded, and the one that the pass began to draw under.
    pub camera: [f32; 16],
    pub projection: [f32; 16],
    pub is_projection_finite: bool,
    /// Whether the projection was other than the camera's at any time.
    pub had_other_projection: bool,
    /// Whether it calls `glClear` in select mode.
    pub clears: bool,
    /// Whether it loads a name, and then draws nothing under it.
    pub loads_name_in_vain: bool,
    pub styles: Vec<Style>,
    pub parts: Vec<Part>,
    pub answer: Answer,
}

/// One shape of a pass.
#[derive(Serialize, Deserialize)]
pub(crate) struct Part {
    pub names: Vec<u32>,
    pub color: [f32; 3],
    /// The middle of its box, in the world.
    pub center: [f32; 3],
    /// The diagonal of that box on the ground.
    pub width: f32,
    /// An index into the pick's styles.
    pub style: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Records(Selection),
    Colors(ColorRead),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Selection {
    /// The buffer's size, and the words that GL wrote into it.
    pub size: usize,
    pub words: Vec<u32>,
    pub has_overflowed: bool,
    pub records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub names: Vec<u32>,
    pub min_depth: u32,
    pub max_depth: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ColorRead {
    /// The x, y, width and height that `glReadPixels` was given.
    pub rectangle: [i32; 4],
    /// Each colour that is there, once.
    pub colors: Vec<[f32; 3]>,
    pub has_padding: bool,
    /// The bits of the buffers that were cleared for the pass, and the colour.
    pub cleared: u32,
    pub background: [f32; 3],
    /// The framebuffer's.
    pub bits: [u32; 3],
    pub samples: i32,
}

impl ClickReport {
    /// `click` is the recording of `handle`.
    pub fn new(click: &Recording, handled: Handled, picture: Picture) -> ClickReport {
        // What a program left open because it stopped is not its mistake.
        let is_cut_short = handled.has_stopped && click.errors.is_empty();
        let enters_select_mode = |line: &&Line| {
            line.role == Role::RenderMode && line.call.number(0) as u32 == gl::SELECT
        };
        ClickReport {
            calls: if is_cut_short { BadCalls::default() } else { BadCalls::of(click, "the pick") },
            handled,
            uses_library: click.passes.iter().any(|pass| pass.library.is_some()),
            select_passes: click.lines.iter().filter(enters_select_mode).count(),
            pick: click.passes.iter().rev().find_map(|pass| PickReport::new(click, pass)),
            projection_after: finite(click.after.projection),
            ends_in_modelview: click.after.matrix_mode == gl::MODELVIEW,
            picture,
        }
    }
}

impl PickReport {
    fn new(click: &Recording, pass: &Pass) -> Option<PickReport> {
        let answer = match pass.answer.as_ref()? {
            recording::Answer::Select(buffer) => Answer::Records(Selection::new(buffer)),
            recording::Answer::Color(pixels) => Answer::Colors(ColorRead::new(pixels)),
            recording::Answer::Depth(_) => return None,
        };
        let shapes = click.shapes_of(pass);
        let camera = click.before.projection;
        let projection = shapes.first().map_or(camera, |shape| shape.state.projection);
        let selecting = pass.select_line.and_then(|first| click.lines.get(first..pass.lines.end));
        let selecting = selecting.unwrap_or_default();
        let to_world = ToWorld::new(click);
        let mut styles = Styles::default();
        let part = |shape| Part::new(click, shape, &to_world, &mut styles);
        Some(PickReport {
            camera: finite(camera),
            projection: finite(projection),
            is_projection_finite: finite(projection) == projection,
            had_other_projection: click.projections.iter().any(|made| made.matrix != camera),
            clears: selecting.iter().any(|line| line.call.name == "glClear"),
            loads_name_in_vain: loads_name_in_vain(selecting),
            parts: shapes.iter().map(part).collect(),
            styles: styles.list,
            answer,
        })
    }
}

fn loads_name_in_vain(lines: &[Line]) -> bool {
    let mut is_unused = false;
    for line in lines {
        match line.call.name {
            "glLoadName" | "glPopName" if is_unused => return true,
            "glLoadName" => is_unused = true,
            "glPushName" => is_unused = false,
            _ if line.is_geometry() => is_unused = false,
            _ => {}
        }
    }
    is_unused
}

impl Part {
    fn new(click: &Recording, shape: &Shape, to_world: &ToWorld, styles: &mut Styles) -> Part {
        let mut low = vec3(f32::MAX, f32::MAX, f32::MAX);
        let mut high = -low;
        for vertex in click.vertices_of(shape) {
            let [x, y, z, _] = vertex.position;
            low = vec3(low.x.min(x), low.y.min(y), low.z.min(z));
            high = vec3(high.x.max(x), high.y.max(y), high.z.max(z));
        }
        let matrix = to_world.matrix_of(shape);
        let center = matrix * ((low + high) / 2.0).extend(1.0);
        let diagonal = matrix * (high - low).extend(0.0);
        let [x, y, z, width] =
            finite([center.x, center.y, center.z, vec3(diagonal.x, 0.0, diagonal.z).magnitude()]);
        Part {
            names: shape.names.to_vec(),
            color: opaque(click.color_of(shape)),
            center: [x, y, z],
            width,
            style: styles.index_of(shape),
        }
    }
}

impl Selection {
    fn new(buffer: &SelectBuffer) -> Selection {
        let record = |recording::Record { hit, .. }| Record {
            min_depth: hit.min_depth.0,
            max_depth: hit.max_depth.0,
            names: hit.names,
        };
        Selection {
            size: buffer.size,
            words: buffer.words.clone(),
            has_overflowed: buffer.has_overflowed(),
            records: buffer.records().into_iter().map(record).collect(),
        }
    }
}

impl ColorRead {
    fn new(pixels: &Pixels) -> ColorRead {
        let mut colors = Vec::from_iter(pixels.in_region().map(|pixel| pixel.color));
        colors.dedup();
        let as_floats = |color: [u16; 4]| opaque(color.map(|level| f32::from(level) / 65535.0));
        let [red, green, blue, _] = pixels.bits;
        ColorRead {
            rectangle: pixels.region.rectangle(),
            colors: BTreeSet::from_iter(colors).into_iter().map(as_floats).collect(),
            has_padding: pixels.padding > 0,
            cleared: pixels.cleared,
            background: opaque(pixels.background),
            bits: [red, green, blue],
            samples: pixels.samples,
        }
    }
}
