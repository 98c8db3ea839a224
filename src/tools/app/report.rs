//! Events on standard output: a line of JSON each, or a line for people.

use super::Pick;
use crate::picking::{Method, Reach};
use crate::scene::{self, Look, Object, Pillar, Scene};
use crate::tools::host::Frame;
use crate::tools::output::{json, line};
use anyhow::Result;
use serde::Serialize;

/// The window reports its state often, so it leaves out more pillars than this.
const MAX_UNASKED_PILLARS: usize = 1000;

pub(super) struct Report {
    pub json: bool,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Pick {
        method: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        reach: Option<String>,
        micros: f64,
        hits: Vec<Hit<'a>>,
        actions: Vec<String>,
    },
    State {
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
        viewers: &'a [Viewer; 3],
    },
    Inspect {
        view: &'a str,
        lines: &'a [String],
    },
}

#[derive(Serialize)]
struct Hit<'a> {
    object: Option<&'static str>,
    names: &'a [u32],
    depth: f64,
    max_depth: f64,
}

#[derive(Serialize)]
struct Ground {
    min: [f32; 2],
    max: [f32; 2],
}

#[derive(Serialize)]
struct Viewer {
    eye: [f32; 3],
    yaw: f32,
    pitch: f32,
    min: [f32; 3],
    max: [f32; 3],
}

impl Report {
    pub fn pick(&self, pick: &Pick) -> Result<()> {
        let Pick { method, reach, micros, .. } = *pick;
        let reach = (reach != Reach::Native).then(|| reach.to_string());
        let actions: Vec<_> = pick.actions.iter().map(ToString::to_string).collect();
        if !self.json {
            let hit = |hit: &crate::picking::Hit| {
                format!("{} at {:.5}", scene::label(&hit.names), hit.min_depth.window())
            };
            let hits = list(pick.hits.iter().map(hit).collect(), "no hits");
            let actions = list(actions, "no action");
            let reach = reach.map(|reach| format!(", {reach}")).unwrap_or_default();
            return line(&format!("{method}{reach}: {hits}; {actions} ({micros:.0} µs)"));
        }
        let hits = pick.hits.iter().map(|hit| Hit {
            object: Object::named(&hit.names).map(Object::kind),
            names: &hit.names,
            depth: hit.min_depth.window(),
            max_depth: hit.max_depth.window(),
        });
        json(&Event::Pick {
            method: method.to_string(),
            reach,
            micros,
            hits: hits.collect(),
            actions,
        })
    }

    /// One of the inspector's views, as text.
    pub fn view(&self, view: &str, lines: &[String]) -> Result<()> {
        if self.json {
            json(&Event::Inspect { view, lines })
        } else {
            lines.iter().try_for_each(|text| line(text))
        }
    }

    pub fn state(&self, scene: &Scene, look: &Look, method: Method, frame: &Frame) -> Result<()> {
        let Scene { ground, pillars, fog, .. } = scene;
        let attached = scene.attached();
        if !self.json {
            let ([width, height], [x, y, z]) = (frame.size, scene.camera().eye);
            let (fog, pillars) = (if *fog { "on" } else { "off" }, pillars.len());
            return line(&format!(
                "state: {width}x{height}, method {method}, fog {fog}, texture {}, {pillars} pillars, \
                 viewer {attached} at ({x:.1}, {y:.1}, {z:.1})",
                look.texture_of(scene)
            ));
        }
        json(&Event::State {
            size: frame.size,
            method: method.to_string(),
            fog: *fog,
            texture: look.texture_of(scene),
            textures: look.textures(),
            attached,
            view: *scene.camera().view().as_ref(),
            projection: *scene::projection(frame.size).as_ref(),
            ground: Ground { min: ground.min, max: ground.max },
            pillars: (!frame.windowed || pillars.len() <= MAX_UNASKED_PILLARS).then_some(pillars),
            viewers: &scene.viewers.map(|viewer| {
                let (scene::Viewer { eye, yaw, pitch, .. }, bounds) = (viewer, viewer.bounds());
                Viewer { eye, yaw, pitch, min: bounds.min, max: bounds.max }
            }),
        })
    }
}

fn list(items: Vec<String>, none: &str) -> String {
    if items.is_empty() { none.into() } else { items.join(", ") }
}
