//! Events as text: a line of JSON each, or a line for people.

use crate::picking::{Hit, Reach};
use crate::program::{Picked, Program};
use crate::scene::{self, Object, Pillar, Viewer};
use crate::tools::host::Frame;
use serde::Serialize;
use serde_json::{Value, json};

/// The window prints its state often, so it leaves out more pillars than this.
const MAX_UNASKED_PILLARS: usize = 1000;

pub(super) struct Printer {
    pub json: bool,
}

/// Not made with `json!`, which would widen each `f32`, and copy two million pillars.
#[derive(Serialize)]
#[serde(tag = "event", rename = "state")]
struct StateEvent<'a> {
    size: [u32; 2],
    method: String,
    fog: bool,
    texture: usize,
    textures: usize,
    attached: usize,
    view: [f32; 16],
    projection: [f32; 16],
    ground: GroundFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    pillars: Option<&'a [Pillar]>,
    viewers: [ViewerFields; 3],
}

#[derive(Serialize)]
struct GroundFields {
    min: [f32; 2],
    max: [f32; 2],
}

#[derive(Serialize)]
struct ViewerFields {
    eye: [f32; 3],
    yaw: f32,
    pitch: f32,
    min: [f32; 3],
    max: [f32; 3],
}

impl Printer {
    pub fn pick(&self, picked: &Picked, reach: Reach) -> String {
        if self.json { pick_as_json(picked, reach) } else { pick_as_text(picked, reach) }
    }

    pub fn state(&self, program: &Program, frame: &Frame) -> String {
        if self.json { state_as_json(program, frame) } else { state_as_text(program, frame) }
    }
}

fn pick_as_text(picked: &Picked, reach: Reach) -> String {
    let mut how = picked.method.to_string();
    if reach != Reach::Native {
        how += &format!(", {reach}");
    }
    let hits = list(picked.hits.iter().map(hit_as_text).collect(), "no hits");
    let actions = list(actions(picked), "no action");
    format!("{how}: {hits}; {actions} ({:.0} µs)", micros(picked))
}

fn hit_as_text(hit: &Hit) -> String {
    format!("{} at {:.5}", scene::label(&hit.names), hit.min_depth.window())
}

fn list(items: Vec<String>, if_empty: &str) -> String {
    if items.is_empty() { if_empty.into() } else { items.join(", ") }
}

fn pick_as_json(picked: &Picked, reach: Reach) -> String {
    let mut event = json!({"event": "pick", "method": picked.method.to_string()});
    if reach != Reach::Native {
        event["reach"] = reach.to_string().into();
    }
    event["micros"] = micros(picked).into();
    event["hits"] = picked.hits.iter().map(hit_as_json).collect();
    event["actions"] = actions(picked).into();
    event.to_string()
}

fn hit_as_json(hit: &Hit) -> Value {
    json!({
        "object": Object::named(&hit.names).map(Object::kind),
        "names": hit.names,
        "depth": hit.min_depth.window(),
        "max_depth": hit.max_depth.window(),
    })
}

fn actions(picked: &Picked) -> Vec<String> {
    picked.actions.iter().map(ToString::to_string).collect()
}

fn micros(picked: &Picked) -> f64 {
    picked.time.as_nanos() as f64 / 1000.0
}

fn state_as_text(Program { scene, look, method, .. }: &Program, frame: &Frame) -> String {
    let [width, height] = frame.size;
    let fog = if scene.fog { "on" } else { "off" };
    let texture = look.texture_of(scene);
    let pillars = scene.pillars.len();
    let viewer = scene.attached();
    let [x, y, z] = scene.camera().eye;
    format!(
        "state: {width}x{height}, method {method}, fog {fog}, texture {texture}, \
         {pillars} pillars, viewer {viewer} at ({x:.1}, {y:.1}, {z:.1})"
    )
}

fn state_as_json(Program { scene, look, method, .. }: &Program, frame: &Frame) -> String {
    let has_too_many = frame.windowed && scene.pillars.len() > MAX_UNASKED_PILLARS;
    let event = StateEvent {
        size: frame.size,
        method: method.to_string(),
        fog: scene.fog,
        texture: look.texture_of(scene),
        textures: look.textures(),
        attached: scene.attached(),
        view: *scene.camera().view().as_ref(),
        projection: *scene::projection(frame.size).as_ref(),
        ground: GroundFields { min: scene.ground.min, max: scene.ground.max },
        pillars: if has_too_many { None } else { Some(&scene.pillars) },
        viewers: scene.viewers.map(viewer_fields),
    };
    serde_json::to_string(&event).unwrap_or_default()
}

fn viewer_fields(viewer: Viewer) -> ViewerFields {
    let Viewer { eye, yaw, pitch, .. } = viewer;
    let bounds = viewer.bounds();
    ViewerFields { eye, yaw, pitch, min: bounds.min, max: bounds.max }
}
