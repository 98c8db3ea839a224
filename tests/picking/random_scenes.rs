//! The first hit is what the frame has at that pixel, whatever tests and masks the drawing code
//! switches, and in whatever order.

use crate::common::shapes::{METHODS, flat, region};
use fastrand::Rng;
use glpick::{Gl, Method, Names, gl, pick};

const SIDE: i32 = 48;
const SKY: [u8; 4] = [0, 0, 255, 255];
const TESTS: [u32; 4] = [gl::DEPTH_TEST, gl::SCISSOR_TEST, gl::STENCIL_TEST, gl::ALPHA_TEST];

#[derive(Debug)]
enum Call {
    Enable(u32),
    Disable(u32),
    DepthMask(u8),
    DepthFunc(u32),
    ClearDepthBuffer,
    Scissor([i32; 4]),
    StencilFunc(u32, i32),
    StencilOp(u32),
    AlphaFunc(u32),
    /// In the frame its red byte is its name, or 0 if it has none.
    Triangle {
        name: Option<u32>,
        corners: [[f32; 3]; 3],
    },
}

fn any_setting(random: &mut Rng) -> Call {
    let test = random.choice(TESTS).unwrap();
    match random.u8(..14) {
        0..4 => Call::Enable(test),
        4..7 => Call::Disable(test),
        7 => Call::DepthMask(random.u8(..2)),
        8 => Call::DepthFunc(random.u32(gl::NEVER..=gl::ALWAYS)),
        9 => Call::ClearDepthBuffer,
        10 => Call::Scissor([0..20, 0..20, 10..40, 10..40].map(|range| random.i32(range))),
        11 => Call::StencilFunc(random.u32(gl::LESS..=gl::ALWAYS), random.i32(0..2)),
        12 => Call::StencilOp(random.choice([gl::KEEP, gl::REPLACE, gl::INCR]).unwrap()),
        _ => Call::AlphaFunc(random.choice([gl::LESS, gl::GREATER]).unwrap()),
    }
}

fn any_triangle(random: &mut Rng, name: u32) -> Call {
    // Level triangles have few depths, so that some of them tie.
    let level = random.bool().then(|| f32::from(random.u8(1..4)) / 4.0);
    let corners = [(); 3].map(|()| {
        let [x, y] = [(); 2].map(|()| (random.f32() * 2.0 - 0.5) * SIDE as f32);
        [x, y, level.unwrap_or(0.1 + 0.8 * random.f32())]
    });
    Call::Triangle { name: (random.u8(..6) > 0).then_some(name), corners }
}

fn any_scene(random: &mut Rng) -> Vec<Call> {
    let mut calls = Vec::new();
    for name in 1..8 {
        for _ in 0..random.u8(..4) {
            calls.push(any_setting(random));
        }
        calls.push(any_triangle(random, name));
    }
    calls
}

fn draw(gl: &Gl, names: &mut Names, calls: &[Call]) {
    gl.Clear(gl::STENCIL_BUFFER_BIT);
    for call in calls {
        match *call {
            Call::Enable(test) => gl.Enable(test),
            Call::Disable(test) => gl.Disable(test),
            Call::DepthMask(flag) => gl.DepthMask(flag),
            Call::DepthFunc(function) => gl.DepthFunc(function),
            Call::ClearDepthBuffer => gl.Clear(gl::DEPTH_BUFFER_BIT),
            Call::Scissor([x, y, width, height]) => gl.Scissor(x, y, width, height),
            Call::StencilFunc(function, reference) => gl.StencilFunc(function, reference, 0xff),
            Call::StencilOp(operation) => gl.StencilOp(gl::KEEP, gl::KEEP, operation),
            Call::AlphaFunc(function) => gl.AlphaFunc(function, 0.5),
            Call::Triangle { name, corners } => {
                if !names.is_picking() {
                    gl.Color3ub(name.unwrap_or(0) as u8, 0, 0);
                }
                match name {
                    Some(name) => names.with(name, |_| gl.draw_vertices(gl::TRIANGLES, &corners)),
                    None => gl.draw_vertices(gl::TRIANGLES, &corners),
                }
            }
        }
    }
}

fn frame(gl: &Gl, calls: &[Call]) -> Vec<[u8; 4]> {
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    gl.ClearColor(0.0, 0.0, 1.0, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    draw(gl, &mut Names::for_frame(gl), calls);
    gl.PopAttrib();
    let mut pixels = vec![[0; 4]; (SIDE * SIDE) as usize];
    let into = pixels.as_mut_ptr().cast();
    // SAFETY: there are four bytes for every pixel of the frame.
    unsafe { gl.ReadPixels(0, 0, SIDE, SIDE, gl::RGBA, gl::UNSIGNED_BYTE, into) };
    pixels
}

/// Eight pixels that lie on an outline, and four that lie anywhere.
fn targets(random: &mut Rng, frame: &[[u8; 4]]) -> Vec<usize> {
    let is_outline =
        |&index: &usize| frame[index] != frame[index - 1] || frame[index] != frame[index + 1];
    let mut targets = random.choose_multiple((1..frame.len() - 1).filter(is_outline), 8);
    targets.extend((0..4).map(|_| random.usize(..frame.len())));
    targets
}

#[test]
fn the_first_hit_by_either_method_is_the_frames_own_pixel() {
    let context = flat([SIDE as u32; 2]);
    let gl = context.gl();
    // Elsewhere there may be no stencil buffer, and then every stencil test passes.
    #[cfg(target_os = "linux")]
    if !crate::own_bindings::is_old(gl) {
        crate::own_bindings::add_stencil_buffer(gl);
    }
    gl.Disable(gl::DITHER);
    let mut random = Rng::with_seed(27);
    let mut not_the_nearest = 0;
    let mut misses = 0;
    for scene in 0..60 {
        let calls = any_scene(&mut random);
        let frame = frame(gl, &calls);
        for index in targets(&mut random, &frame) {
            let pixel = region(index as i32 % SIDE, index as i32 / SIDE, 1, 1);
            let [red, ..] = frame[index];
            let expected = (red > 0).then_some(vec![u32::from(red)]);
            misses += i32::from(expected.is_none());
            for method in METHODS {
                let hits = pick(gl, method, pixel, |names| draw(gl, names, &calls)).unwrap();
                assert!(hits.iter().all(|hit| !hit.names.is_empty()));
                not_the_nearest += i32::from(!hits.is_sorted_by_key(|hit| hit.min_depth));
                // Selection goes through what has no name.
                let is_nameless = red == 0 && frame[index] != SKY;
                if method == Method::Color || !is_nameless {
                    let first = hits.nearest().map(|hit| hit.names.clone());
                    assert_eq!(first, expected, "{method}, scene {scene}, {pixel:?}: {calls:?}");
                }
            }
        }
    }
    assert!(not_the_nearest > 20 && misses > 20, "{not_the_nearest}, {misses}");
}
