//! Events as text: a line of JSON each, or a line for people.

use crate::picking::{Hit, Reach};
use crate::program::{Picked, Program};
use crate::scene::{self, Object, Pillar, Scene, Viewer};
use crate::tools::host::Frame;
use serde::Serialize;
use serde_json::json;

/// The window reports its state often, so it leaves out more pillars than this.
const MAX_UNASKED_PILLARS: usize = 1000;

pub(super) struct Printer {
    pub json: bool,
}

/// Not made with `json!`, which would widen each `f32`, and copy two million pillars.
#[derive(Serialize)]
#[serde(tag = "event", rename = "state")]
struct State<'a> {
    size: [u32; 2],
    method: String,
    fog: bool,
    texture: usize,
    textures: usize,
    attached: usize,
    view: [f32; 16],
    projection: [f32; 16],
    ground: Ground,
    #[serde(skip_serializing_if = "Option::is_none")]
    pillars: Option<&'a [Pillar]>,
    viewers: [Figure; 3],
}

#[derive(Serialize)]
struct Ground {
    min: [f32; 2],
    max: [f32; 2],
}

#[derive(Serialize)]
struct Figure {
    eye: [f32; 3],
    yaw: f32,
    pitch: f32,
    min: [f32; 3],
    max: [f32; 3],
}

impl Printer {
    pub fn pick(&self, Picked { method, time, hits, actions }: &Picked, reach: Reach) -> String {
        let micros = time.as_nanos() as f64 / 1000.0;
        let reach = (reach != Reach::Native).then(|| reach.to_string());
        let actions: Vec<_> = actions.iter().map(ToString::to_string).collect();
        if !self.json {
            let hit = |hit: &Hit| {
                format!("{} at {:.5}", scene::label(&hit.names), hit.min_depth.window())
            };
            let hits = list(hits.iter().map(hit).collect(), "no hits");
            let actions = list(actions, "no action");
            let reach = reach.map(|reach| format!(", {reach}")).unwrap_or_default();
            return format!("{method}{reach}: {hits}; {actions} ({micros:.0} µs)");
        }
        let hit = |Hit { names, min_depth, max_depth }: &Hit| {
            let object = Object::named(names).map(Object::kind);
            json!({"object": object, "names": names, "depth": min_depth.window(), "max_depth": max_depth.window()})
        };
        let mut event = json!({"event": "pick", "method": method.to_string()});
        reach.into_iter().for_each(|reach| event["reach"] = reach.into());
        event["micros"] = micros.into();
        event["hits"] = hits.iter().map(hit).collect();
        event["actions"] = actions.into();
        event.to_string()
    }

    /// One of the inspector's views.
    pub fn view(&self, view: &str, lines: Vec<String>) -> Vec<String> {
        let event = || json!({"event": "inspect", "view": view, "lines": lines}).to_string();
        if self.json { vec![event()] } else { lines }
    }

    pub fn state(&self, Program { scene, look, method, .. }: &Program, frame: &Frame) -> String {
        let Scene { ground, pillars, fog, .. } = scene;
        let (attached, texture) = (scene.attached(), look.texture_of(scene));
        if !self.json {
            let ([width, height], [x, y, z]) = (frame.size, scene.camera().eye);
            let (fog, pillars) = (if *fog { "on" } else { "off" }, pillars.len());
            return format!(
                "state: {width}x{height}, method {method}, fog {fog}, texture {texture}, {pillars} pillars, \
                 viewer {attached} at ({x:.1}, {y:.1}, {z:.1})"
            );
        }
        let state = State {
            size: frame.size,
            method: method.to_string(),
            fog: *fog,
            texture,
            textures: look.textures(),
            attached,
            view: *scene.camera().view().as_ref(),
            projection: *scene::projection(frame.size).as_ref(),
            ground: Ground { min: ground.min, max: ground.max },
            pillars: (!frame.windowed || pillars.len() <= MAX_UNASKED_PILLARS).then_some(pillars),
            viewers: scene.viewers.map(|viewer @ Viewer { eye, yaw, pitch, .. }| Figure {
                eye,
                yaw,
                pitch,
                min: viewer.bounds().min,
                max: viewer.bounds().max,
            }),
        };
        serde_json::to_string(&state).unwrap_or_default()
    }
}

fn list(items: Vec<String>, none: &str) -> String {
    if items.is_empty() { none.into() } else { items.join(", ") }
}
