//! A click worked out on the CPU through the same index, only to compare times with.

use crate::gl::Gl;
use crate::picking::culling::Volume;
use crate::picking::{Depth, Hit, Hits, Pixel, Region, View};
use crate::scene::{OBJECTS, Pillar, Pillars};
use cgmath::{InnerSpace, Vector3, vec2};

/// The pillars behind the middle of a pixel, under the current matrices.
pub(super) fn cast(gl: &Gl, pillars: &Pillars, at: Pixel, frame: [u32; 2]) -> Hits {
    let view = View::current(gl, frame);
    let [Some(near), Some(far)] = [0, u32::MAX].map(|depth| view.unproject(at, Depth(depth)))
    else {
        return Hits::default();
    };
    let from = Vector3::from(near);
    let step = Vector3::from(far) - from;

    let candidates = pillars.touching(&Volume::of_region(gl, Region::click(at, 1, frame)));
    let hits = candidates.into_iter().filter_map(|index| {
        let [min_depth, max_depth] = span(&pillars[index as usize], from, step)?.map(depth);
        Some(Hit { names: vec![OBJECTS, index], min_depth, max_depth })
    });
    hits.collect::<Vec<_>>().into()
}

/// The least and greatest `t`, from 0 to 1, for which `from + t * step` is in the pillar.
fn span(pillar: &Pillar, from: Vector3<f64>, step: Vector3<f64>) -> Option<[f64; 2]> {
    let [x, z, radius, height] = [pillar.x, pillar.z, pillar.radius, pillar.height].map(f64::from);
    // Seen from above it is a circle, and the line meets that where a t² + 2 b t + c = 0.
    let offset = vec2(from.x - x, from.z - z);
    let heading = vec2(step.x, step.z);
    let a = heading.magnitude2();
    let b = offset.dot(heading);
    let c = offset.magnitude2() - radius * radius;
    let root = (b * b - a * c).sqrt();
    let [floor, top] = [0.0, height].map(|y| (y - from.y) / step.y);
    let enter = ((-b - root) / a).max(floor.min(top)).max(0.0);
    let leave = ((-b + root) / a).min(floor.max(top)).min(1.0);
    (!root.is_nan() && enter <= leave).then_some([enter, leave])
}

/// The window depth of the point `t` of the mode from the near plane to the far one.
fn depth(t: f64) -> Depth {
    let [near, far] = [crate::scene::NEAR, crate::scene::FAR].map(f64::from);
    Depth((t * far / (near + t * (far - near)) * f64::from(u32::MAX)) as u32)
}

#[test]
fn the_ray_meets_the_pillars_that_selection_reports() {
    use crate::picking::Method;
    use crate::scene::Scene;
    use crate::tools::host::context::Headless;

    const FRAME: [u32; 2] = [640, 360];
    let context = Headless::new(FRAME).unwrap();
    let gl = context.gl();
    let mut scene = Scene::new(400, 27);
    let mut rng = fastrand::Rng::with_seed(6);
    let mut met = 0;
    for _ in 0..200 {
        // In the middle aisle: from inside a pillar GL meets only its far wall.
        scene.viewers[0].eye = [10.0, 0.5 + 6.0 * rng.f32(), 10.0 * rng.f32()];
        scene.viewers[0].yaw = 40.0 * rng.f32() - 20.0;
        scene.set_camera(gl);
        let at = Pixel { x: rng.i32(200..440), y: rng.i32(160..220) };
        let select = |dx, dy, side| {
            let region = Region::click(Pixel { x: at.x + dx, y: at.y + dy }, side, FRAME);
            scene.pick(gl, Method::Select, region).unwrap()
        };
        let find = |hits: &Hits, hit: &Hit| hits.iter().find(|it| it.names == hit.names).cloned();

        // A pillar's flat sides lie a little inside its circle, so allow a pixel either mode.
        let by_ray = cast(gl, &scene.pillars, at, FRAME);
        let around = select(0, 0, 3);
        for hit in &by_ray {
            let same = find(&around, hit).unwrap_or_else(|| panic!("GL has no {hit:?} at {at:?}"));
            let [ray, gl] = [hit, &same].map(|hit| 1.0 - hit.min_depth.window());
            assert!((ray - gl).abs() <= 0.1 * ray, "{hit:?}, but GL has {same:?}");
            met += 1;
        }
        let corners = [(-2, -2), (2, -2), (-2, 2), (2, 2)].map(|(dx, dy)| select(dx, dy, 1));
        for hit in around.iter().filter(|hit| hit.names[0] == OBJECTS) {
            let is_well_inside = corners.iter().all(|corner| find(corner, hit).is_some());
            assert!(!is_well_inside || find(&by_ray, hit).is_some(), "the ray missed {hit:?}");
        }
    }
    assert!(met > 500, "too few hits to tell: {met}");
}
