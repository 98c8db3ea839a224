//! Runs a task once, and times it.

use super::plan::Plan;
use super::ring::Ring;
use super::task::Task;
use crate::gl::Gl;
use crate::picking::{Hits, Region};
use crate::scene::{Action, Look, Scene};
use anyhow::Result;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub(super) struct Runner<'a> {
    gl: &'a Gl,
    plan: &'a Plan,
    look: Look,
    /// By their number of pillars.
    scenes: BTreeMap<u32, Scene>,
    ring: Ring,
    ring_clicks: Vec<Region>,
}

impl<'a> Runner<'a> {
    pub fn new(gl: &'a Gl, look: Look, plan: &'a Plan) -> Result<Runner<'a>> {
        let scenes = plan.scenes().into_iter().map(|n| (n, Scene::new(n, plan.seed))).collect();
        let ring = Ring::new(plan.ring_steps());
        let ring_clicks = ring.clicks(gl, plan.size)?;
        Ok(Runner { gl, plan, look, scenes, ring, ring_clicks })
    }

    /// How long one sample of the task takes, and what it finds.
    pub fn time(&mut self, task: Task, pillars: u32, sample: usize) -> Result<(Duration, Hits)> {
        let Runner { gl, plan, .. } = *self;
        if let Task::Ring(method, _) = task {
            let region = self.ring_clicks[sample % self.ring_clicks.len()];
            Ring::set_camera(gl, plan.size);
            let began = Instant::now();
            let hits = self.ring.pick(gl, method, region, !task.is_brute_force())?;
            return Ok((began.elapsed(), hits));
        }
        let scene = self.scenes.get_mut(&pillars).expect("every scene of the plan is built");
        scene.brute_force = task.is_brute_force();
        scene.set_camera(gl);

        let began = Instant::now();
        let hits = match task {
            Task::Pick(shape, method, _) => scene.pick(gl, method, shape.region(sample, plan))?,
            Task::Ring(..) => unreachable!("timed above"),
            Task::Frame => {
                self.look.draw(gl, scene);
                gl.Finish();
                Hits::default()
            }
            Task::Replace => {
                // A prime stride, so that the next pillar is not in the cache already.
                scene.apply(Action::ReplacePillar((sample * 7919 % pillars as usize) as u32));
                Hits::default()
            }
        };
        Ok((began.elapsed(), hits))
    }
}
