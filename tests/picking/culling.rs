//! Culling changes how much is drawn, and never what is picked or seen.

use crate::common::shapes::METHODS;
use fastrand::Rng;
use glpick::context::Headless;
use glpick::picking::culling::{Bounds, Index, TriangleIndex};
use glpick::scene::{Action, Finish, Look, Pillar, Scene};
use glpick::{Gl, Hits, Method, Names, Pixel, Region, gl, pick};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::BTreeSet;

const SIZE: [u32; 2] = [320, 180];

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

/// A click, a thin drag or any drag. Some reach past the edge of the frame.
fn any_region(rng: &mut Rng) -> Region {
    let mut pixel = || Pixel { x: rng.i32(-5..325), y: rng.i32(-5..185) };
    let (from, to) = (pixel(), pixel());
    match rng.u32(0..4) {
        0 => Region::drag(from, to, SIZE),
        1 => Region::drag(from, Pixel { y: from.y, ..to }, SIZE),
        _ => Region::click(from, rng.u32(1..=5), SIZE),
    }
}

/// Replaces some pillars, moves every viewer, and gives one of them the camera.
fn randomise(scene: &mut Scene, rng: &mut Rng) {
    for _ in 0..20 {
        scene.apply(Action::ReplacePillar(rng.u32(0..scene.pillars.len() as u32)));
    }
    // Now and then so far back that the far plane cuts through the pillars.
    let back = if rng.u32(0..5) == 0 { 85.0 } else { 0.0 };
    let (x, z) = (between(rng, -10.0, 30.0), between(rng, 10.0, 45.0) - back);
    for viewer in &mut scene.viewers {
        let [dx, dz] = [(); 2].map(|()| between(rng, -2.0, 2.0));
        viewer.eye = [x + dx, between(rng, 0.2, 7.0), z + dz];
        viewer.yaw = if back > 0.0 { 0.0 } else { between(rng, -180.0, 180.0) };
        viewer.pitch = between(rng, -1.0, 0.6).powi(3) * 90.0;
    }
    scene.apply(Action::AttachCamera(rng.u32(0..3)));
}

/// The hits, once they have proved the same with and without culling.
fn same_both_ways(gl: &Gl, scene: &mut Scene, method: Method, region: Region) -> Hits {
    let [culled, all] = [false, true].map(|brute_force| {
        scene.brute_force = brute_force;
        scene.pick(gl, method, region).unwrap()
    });
    assert_eq!(culled, all, "{method} in {region:?} from {:?}", scene.camera());
    all
}

#[test]
fn a_culled_pick_of_the_scene_equals_brute_force() {
    let context = Headless::new(SIZE).unwrap();
    let (gl, mut rng) = (context.gl(), Rng::with_seed(14));
    // Rows of 13, so that the index's groups wrap round their ends.
    let mut scene = Scene::new(150, 27);
    let mut found = [0; 4];
    for _ in 0..120 {
        randomise(&mut scene, &mut rng);
        scene.set_camera(gl);
        for method in METHODS.repeat(2) {
            let all = same_both_ways(gl, &mut scene, method, any_region(&mut rng));
            all.iter().for_each(|hit| found[hit.names[0] as usize] += 1);
        }
    }
    let [_, ground, pillars, viewers] = found;
    assert!(ground > 100 && pillars > 500 && viewers > 15, "too few hits to tell: {found:?}");
}

#[test]
fn what_shows_just_past_the_edge_of_a_pillar_is_not_taken_for_hidden() {
    let context = Headless::new(SIZE).unwrap();
    let (gl, mut scene) = (context.gl(), Scene::new(16, 27));
    let Pillar { x, z, height, .. } = scene.pillars[0];
    let mut seen = BTreeSet::new();
    // Past its sides, over its top, and from inside it.
    let row = (0..320).step_by(2).map(|x| Pixel { x, y: 90 }).collect::<Vec<_>>();
    let column = (0..180).map(|y| Pixel { x: 160, y }).collect();
    for (eye, yaw, pixels) in [
        ([x - 1.5, 1.0, z - 1.5], 45.0, &row),
        ([x, height + 0.3, z - 1.5], 0.0, &column),
        ([x, 1.0, z], 45.0, &row),
    ] {
        (scene.viewers[0].eye, scene.viewers[0].yaw) = (eye, yaw);
        scene.set_camera(gl);
        for &at in pixels {
            let all = same_both_ways(gl, &mut scene, Method::Color, Region::click(at, 1, SIZE));
            seen.extend(all.into_iter().map(|hit| hit.names));
        }
    }
    assert!(seen.len() > 6, "too few pillars to tell: {seen:?}");
}

fn pixels(gl: &Gl) -> Vec<[u8; 4]> {
    let [width, height] = SIZE.map(|side| side as i32);
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    let start = pixels.as_mut_ptr().cast();
    // SAFETY: there are four bytes for each pixel of the frame.
    unsafe { gl.ReadPixels(0, 0, width, height, gl::RGBA, gl::UNSIGNED_BYTE, start) };
    pixels
}

#[test]
fn a_culled_frame_equals_one_with_everything_drawn() {
    let context = Headless::new(SIZE).unwrap();
    let (gl, mut rng) = (context.gl(), Rng::with_seed(15));
    let (look, mut scene) = (Look::new(gl), Scene::new(150, 27));
    scene.fog = false;
    for round in 0..30 {
        randomise(&mut scene, &mut rng);
        scene.set_camera(gl);
        look.draw(gl, &scene);
        let culled = pixels(gl);

        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        scene.ground.draw(gl, scene.camera().eye, Finish::Painted);
        scene.pillars.iter().for_each(|pillar| pillar.draw(gl, Finish::Painted));
        scene.other_viewers().for_each(|(_, viewer)| viewer.draw(gl, Finish::Painted));
        assert!(culled == pixels(gl), "round {round}, {:?}", scene.camera());
    }
}

/// A triangle of any size from a speck to a wall, within 10 of `center`.
fn any_triangle(rng: &mut Rng, center: f32) -> [[f32; 3]; 3] {
    let place = [(); 3].map(|()| center + between(rng, -10.0, 10.0));
    let size = 10f32.powf(between(rng, -1.5, 0.8));
    [(); 3].map(|()| place.map(|n| n + between(rng, -size, size)))
}

fn draw(gl: &Gl, names: &mut Names, triangles: &[[[f32; 3]; 3]], which: Vec<u32>) {
    for index in which {
        names.with(index, |_| {
            gl.Begin(gl::TRIANGLES);
            triangles[index as usize].iter().for_each(|corner| gl.Vertex3fv(corner));
            gl.End();
        });
    }
}

#[test]
fn an_index_of_moving_triangles_loses_no_hit_even_far_from_the_origin() {
    let context = Headless::new(SIZE).unwrap();
    let (gl, mut rng) = (context.gl(), Rng::with_seed(16));
    for center in [0.0, 3e3, 1e6] {
        let mut triangles: Vec<_> = (0..200).map(|_| any_triangle(&mut rng, center)).collect();
        let mut index = Index::new(triangles.iter().map(|&corners| Bounds::around(corners)));
        let mut found = 0;
        for round in 0..100 {
            let (moved, added) = (any_triangle(&mut rng, center), any_triangle(&mut rng, center));
            let object = rng.usize(..triangles.len());
            triangles[object] = moved;
            index.set(object as u32, Bounds::around(moved));
            assert_eq!(index.push(Bounds::around(added)) as usize, triangles.len());
            triangles.push(added);

            gl.MatrixMode(gl::PROJECTION);
            gl.LoadIdentity();
            gl.Enable(gl::DEPTH_TEST);
            match round % 3 {
                0 => gl.Ortho(-8.0, 8.0, -4.5, 4.5, -5.0, 5.0),
                _ => gl.Frustum(-0.16, 0.16, -0.09, 0.09, 0.2, 12.0),
            }
            gl.MatrixMode(gl::MODELVIEW);
            gl.LoadIdentity();
            gl.Rotatef(between(&mut rng, 0.0, 360.0), rng.f32(), 1.0, rng.f32());
            gl.Translatef(-center, -center, -center);

            for method in METHODS {
                let (region, count) = (any_region(&mut rng), triangles.len() as u32);
                let culled = pick(gl, method, region, |names| {
                    draw(gl, names, &triangles, index.touching(&names.volume()));
                });
                let all = pick(gl, method, region, |names| {
                    draw(gl, names, &triangles, (0..count).collect());
                });
                let tighter = pick(gl, method, region, |names| {
                    let index = TriangleIndex::new(triangles.iter().copied());
                    draw(gl, names, &triangles, index.touching(&names.volume()));
                });
                let all = all.unwrap();
                assert_eq!(tighter.unwrap(), all, "at {center}, round {round}, {method}");
                assert_eq!(culled.unwrap(), all, "at {center}, round {round}, {method}");
                found += all.len();
            }
        }
        assert!(found > 200, "too few hits to tell at {center}: {found}");
    }
}

/// Triangles of about a pixel, many with a corner on or just beside a pixel's edge or middle.
#[test]
fn tight_culling_of_tiny_triangles_loses_no_hit() {
    let context = Headless::new(SIZE).unwrap();
    let gl = context.gl();
    let mut rng = Rng::with_seed(17);
    gl.MatrixMode(gl::PROJECTION);
    gl.Ortho(0.0, SIZE[0].into(), 0.0, SIZE[1].into(), -1.0, 1.0);
    gl.MatrixMode(gl::MODELVIEW);
    let region = Region { x: 300, y: 170, width: 1, height: 1 };
    for method in METHODS {
        let mut hits = 0;
        let mut culled = 0;
        for _ in 0..1000 {
            let mut near =
                |n: f32| n + rng.i32(-6..=10) as f32 / 4.0 + rng.i32(-1..=1) as f32 / 999.0;
            let triangle = [(); 3].map(|()| [near(300.0), near(170.0), 0.0]);
            let index = TriangleIndex::new([triangle]);
            let mut is_kept = false;
            let all = pick(gl, method, region, |names| {
                is_kept |= index.touching(&names.volume()) == [0];
                draw(gl, names, &[triangle], vec![0]);
            });
            let is_hit = !all.unwrap().is_empty();
            assert!(is_kept || !is_hit, "{method} hits {triangle:?}");
            hits += u32::from(is_hit);
            culled += u32::from(!is_kept);
        }
        assert!(hits > 100 && culled > 100, "{method}: {hits} hit, {culled} culled");
    }
}

#[test]
fn a_triangle_index_of_any_size_finds_each_triangle_in_view_once() {
    let context = Headless::new(SIZE).unwrap();
    let volume = Names::for_frame(context.gl()).volume();
    for count in 0..140 {
        // With no matrices GL sees from -1 to 1, so the odd ones are out of view.
        let triangle = |n: u32| [[(n % 2 * 3) as f32, n as f32 / 200.0, 0.0]; 3];
        let found = TriangleIndex::new((0..count).map(triangle)).touching(&volume);
        assert_eq!(found, Vec::from_iter((0..count).step_by(2)));
    }
}

#[test]
fn a_wide_point_beside_the_region_is_kept_for_the_color_pass_that_it_paints() {
    let context = Headless::new(SIZE).unwrap();
    let gl = context.gl();
    gl.MatrixMode(gl::PROJECTION);
    gl.Ortho(0.0, SIZE[0].into(), 0.0, SIZE[1].into(), -1.0, 1.0);
    gl.PointSize(3.0);
    let point = [101.5, 50.5, 0.0];
    let index = Index::new([Bounds::around([point])]);
    let hits = pick(gl, Method::Color, Region { x: 100, y: 50, width: 1, height: 1 }, |names| {
        for name in index.touching(&names.volume()) {
            names.with(name, |_| {
                gl.Begin(gl::POINTS);
                gl.Vertex3fv(&point);
                gl.End();
            });
        }
    });
    assert_eq!(hits.unwrap().len(), 1);
}

#[test]
fn a_click_is_handed_only_the_pillars_along_its_line_of_sight() {
    let context = Headless::new([1280, 720]).unwrap();
    let (gl, scene) = (context.gl(), Scene::new(101 * 101, 27));
    scene.set_camera(gl);
    // The eye, at z = 1, looks along the middle column. Rows 0 to 28 stand at z = 16 to 100,
    // and the far plane is at z = 101.
    let column: Vec<u32> = (0..=28).map(|row| row * 101 + 50).collect();
    for method in METHODS {
        let (mut handed, region) = (Vec::new(), Region { x: 639, y: 359, width: 2, height: 2 });
        pick(gl, method, region, |names| handed = scene.pillars.touching(&names.volume())).unwrap();
        assert_eq!(handed, column, "{method}");
    }
}

/// Counts the bytes that each thread asks for. No index can be built without asking.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;
thread_local!(static BYTES: Cell<usize> = const { Cell::new(0) });

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size());
        // SAFETY: the caller has made the same promises to us.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from `alloc` above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn bytes_for<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = BYTES.get();
    (work(), BYTES.get() - before)
}

#[test]
fn replacing_a_pillar_or_moving_a_box_does_not_rebuild_the_index() {
    let (mut scene, to_build) = bytes_for(|| Scene::new(10_000, 27));
    let old = scene.pillars[5000];
    let ((), to_replace) = bytes_for(|| scene.apply(Action::ReplacePillar(5000)));
    assert_ne!(scene.pillars[5000], old);
    assert!(to_replace < to_build / 100, "{to_replace} bytes against {to_build}");

    let (mut index, to_build) = bytes_for(|| Index::new(scene.pillars.iter().map(|p| p.bounds())));
    let ((), to_move) = bytes_for(|| index.set(5000, scene.pillars[0].bounds()));
    assert!(to_move < to_build / 100, "{to_move} bytes against {to_build}");
}
