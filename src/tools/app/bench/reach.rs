//! What a lasso costs, and how many passes colour IDs take to reach all.

use super::Plan;
use super::targets::{Limit, Target};
use super::task::{DEFAULT_DRAG, Shape, Task};
use super::timing::Timing;
use crate::gl::Gl;
use crate::picking::{Area, Method, Names, Pixel, Reach, Region, pick_area, reach};
use crate::scene::Scene;
use anyhow::Result;
use std::f64::consts::TAU;
use std::time::Instant;

const PILLARS: u32 = 10_000;
const CORNERS: u32 = 64;

pub(super) fn targets(gl: &Gl, plan: &Plan) -> Result<Vec<Target>> {
    let scene = Scene::new(plan.main_scene().min(PILLARS), plan.seed);
    let mut targets = Vec::new();
    for &method in &plan.methods {
        let name = format!("{method} lasso / drag of its box");
        let measured = lasso_over_drag(gl, &scene, method, plan)?;
        targets.push(Target { name, measured, limit: Limit::AtMost(3.0) });
    }
    if plan.methods.contains(&Method::Color) {
        targets.push(passes_for_layers(gl, plan)?);
    }
    Ok(targets)
}

/// The two take turns, so that a slow spell of the machine falls on both.
fn lasso_over_drag(gl: &Gl, scene: &Scene, method: Method, plan: &Plan) -> Result<Option<f64>> {
    let corners = star(Shape::Drag(DEFAULT_DRAG).region(0, plan));
    let [from, to] = Pixel::bounds(&corners);
    let mut draw = |names: &mut Names| scene.draw(gl, names);
    let [mut drag, mut lasso] = [(); 2].map(|()| Timing::new(Task::Frame, 0));
    scene.set_camera(gl);
    for _ in 0..if plan.quick { 5 } else { 31 } {
        let began = Instant::now();
        scene.pick(gl, method, Region::drag(from, to, plan.size))?;
        drag.samples.push(began.elapsed().as_secs_f64());

        let began = Instant::now();
        let area = Area::lasso(&corners, plan.size)?;
        reach::pick(gl, method, Reach::Native, &area, scene.select_words(), &mut draw)?;
        lasso.samples.push(began.elapsed().as_secs_f64());
    }
    Ok(lasso.median().zip(drag.median()).map(|(lasso, drag)| lasso / drag))
}

/// An outline with eight arms, which fills about half of a region in the middle of the frame.
fn star(region: Region) -> Vec<Pixel> {
    let [x, y] = region.center();
    let corner = |number: u32| {
        let angle = TAU * f64::from(number) / f64::from(CORNERS);
        let radius = 0.375 + 0.125 * (8.0 * angle).cos();
        let right = radius * angle.cos() * f64::from(region.width);
        let down = radius * angle.sin() * f64::from(region.height);
        Pixel::at(x + right, y + down)
    };
    (0..CORNERS).map(corner).collect()
}

/// Looks along a column of pillars, each of which hides the next.
fn passes_for_layers(gl: &Gl, plan: &Plan) -> Result<Target> {
    let scene = Scene::new(25, plan.seed);
    scene.set_camera(gl);
    let [x, y] = plan.size.map(|side| f64::from(side) / 2.0);
    let area = Region::click(Pixel::at(x, y), 1, plan.size).into();
    let count = |method, reach| {
        let mut draws = 0;
        let hits = pick_area(gl, method, reach, &area, |names| {
            draws += 1;
            scene.draw(gl, names);
        });
        hits.map(|hits| (hits.len(), draws))
    };
    let (layers, draws) = count(Method::Color, Reach::All)?;
    // A debug build draws each pass twice, to check it.
    let passes = draws / count(Method::Color, Reach::Native)?.1;
    Ok(Target {
        name: format!("color, reach all: ({passes} passes - the last) / {layers} layers"),
        measured: (layers > 0).then(|| f64::from(passes - 1) / layers as f64),
        limit: Limit::AtMost(1.0),
    })
}
