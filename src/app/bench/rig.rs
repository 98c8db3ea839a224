//! Does a task once, against the clock.

use super::bare::Bare;
use super::task::{self, Shape, Task};
use super::{Plan, ray};
use crate::gl::Gl;
use crate::picking::Hits;
use crate::scene::{Action, Look, Scene};
use anyhow::Result;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub(super) struct Rig<'a> {
    gl: &'a Gl,
    plan: &'a Plan,
    look: Look,
    /// By their number of pillars.
    scenes: BTreeMap<u32, Scene>,
    bare: Bare,
}

impl<'a> Rig<'a> {
    pub fn new(gl: &'a Gl, look: Look, plan: &'a Plan) -> Result<Rig<'a>> {
        let counts = plan.scenes();
        let scenes: BTreeMap<_, _> =
            counts.iter().map(|&n| (n, Scene::new(n, plan.seed))).collect();
        let bare = Bare::record(gl, scenes[&counts[0]].clone(), Shape::Click.region(0, plan))?;
        Ok(Rig { gl, plan, look, scenes, bare })
    }

    /// How long the task takes the `turn`th time, and what it finds.
    pub fn time(&mut self, task: Task, pillars: u32, turn: usize) -> Result<(Duration, Hits)> {
        let (gl, plan) = (self.gl, self.plan);
        let scene = self.scenes.get_mut(&pillars).expect("every scene of the plan is built");
        scene.brute_force = task.is_brute_force();
        scene.set_camera(gl);

        let began = Instant::now();
        let hits = match task {
            Task::Pick(shape, method, _) => scene.pick(gl, method, shape.region(turn, plan))?,
            Task::RayCast => ray::cast(gl, &scene.pillars, task::spot(turn, plan.size), plan.size),
            Task::BareCalls => return self.bare.time(gl, Shape::Click.region(turn, plan)),
            Task::Frame => {
                self.look.draw(gl, scene);
                gl.Finish();
                Hits::default()
            }
            Task::Replace => {
                // A prime stride, so that the next pillar is not in the cache already.
                scene.apply(Action::ReplacePillar((turn * 7919 % pillars as usize) as u32));
                Hits::default()
            }
        };
        Ok((began.elapsed(), hits))
    }
}
