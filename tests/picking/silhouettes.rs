//! Every pixel along a slanted edge, with state left on that changes colours or coverage.

use crate::common::shapes::{METHODS, flat_in, names, rectangle, region};
use crate::{integer, is_software};
use glpick::context::Format;
use glpick::picking::select;
use glpick::{Error, Gl, Method, Names, gl, pick};

const SIDE: i32 = 24;
const FRONT: u32 = 1;
const BACK: u32 = 200;

/// The height of the front object's upper edge.
fn edge(x: f32) -> f32 {
    4.3 + 0.61 * x
}

/// The back object fills the left half, so the edge meets it first and then the sky.
fn draw(gl: &Gl, names: &mut Names) {
    names.push(FRONT);
    gl.Begin(gl::TRIANGLES);
    for [x, y] in [[-40.0, edge(-40.0)], [40.0, edge(-40.0)], [40.0, edge(40.0)]] {
        gl.Vertex3f(x, y, 0.25);
    }
    gl.End();
    // These draw nothing. A mixture of the other two colours would be one of theirs.
    (FRONT + 1..=BACK).for_each(|name| names.load(name));
    gl.PushMatrix();
    gl.Translatef(-0.1, 0.0, 0.0);
    rectangle(gl, region(-9, -9, 9 + SIDE / 2, 99), 0.75);
    gl.PopMatrix();
    names.pop();
}

fn sweep(format: Format, spoil: impl Fn(&Gl)) {
    let context = flat_in([SIDE as u32; 2], format);
    let gl = context.gl();
    spoil(gl);
    assert_eq!(gl.GetError(), gl::NO_ERROR);
    for x in 0..SIDE {
        let (left, crossing) = (x as f32, edge(x as f32) as i32);
        for (y, method) in (crossing - 2..=crossing + 3).flat_map(|y| METHODS.map(|m| (y, m))) {
            // Selection asks whether it enters the pixel, and colour whether it has the centre.
            let (by, most) = match method {
                Method::Select => (edge(left + 1.0) - y as f32, 2),
                Method::Color => (edge(left + 0.5) - (y as f32 + 0.5), 1),
            };
            let expected = |front: bool| {
                let there = [front.then_some(FRONT), (x < SIDE / 2).then_some(BACK)];
                there.into_iter().flatten().take(most).collect::<Vec<_>>()
            };
            let pixel = region(x, y, 1, 1);
            let hits = match method {
                Method::Select => select::pick(gl, pixel, |names| draw(gl, names)),
                Method::Color => pick(gl, method, pixel, |names| draw(gl, names)),
            };
            if hits == Err(Error::Multisampled) && method == Method::Color && always_blends(gl) {
                continue;
            }
            let hits = hits.unwrap_or_else(|error| panic!("{method} at ({x}, {y}): {error}"));
            let mut found = names(&hits).concat();
            // After `pick`, what only enters the pixel comes after what has its centre.
            let at_center = edge(left + 0.5) - (y as f32 + 0.5);
            if found.len() == 2 && at_center.abs() >= 0.07 && !always_blends(gl) {
                let hits = pick(gl, method, pixel, |names| draw(gl, names)).unwrap();
                assert_eq!(hits[0].names == [FRONT], at_center > 0.0, "({x}, {y})");
            }
            found.sort();
            // A driver may move a vertex by a 16th of a pixel.
            let right = [expected(by > 0.07), expected(by > -0.07)];
            assert!(right.contains(&found), "{method} at ({x}, {y}): {found:?}, not {right:?}");
        }
    }
}

/// Whether an edge is grey even with multisampling off, as on zink. No ID can be trusted there.
fn always_blends(gl: &Gl) -> bool {
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    [gl::MULTISAMPLE, gl::BLEND, gl::POLYGON_SMOOTH, gl::DEPTH_TEST]
        .into_iter()
        .for_each(|off| gl.Disable(off));
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
    gl.Clear(gl::COLOR_BUFFER_BIT);
    gl.Color3f(1.0, 1.0, 1.0);
    gl.Rectf(-5.0, -5.0, 5.0, 0.5);
    gl.PopAttrib();
    let mut pixel = [0u8; 4];
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(0, 0, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    (1..255).contains(&pixel[0])
}

fn multisample(gl: &Gl) {
    if gl.has_multisampling() {
        // softpipe has no samples to give.
        let must_have = is_software(gl) && gl.string(gl::RENDERER).unwrap() != "softpipe";
        assert!(integer(gl, gl::SAMPLES) > 1 || !must_have);
        gl.Enable(gl::MULTISAMPLE);
    }
}

fn srgb(gl: &Gl) {
    if gl.has_srgb() {
        gl.Enable(gl::FRAMEBUFFER_SRGB);
    }
}

fn blend(gl: &Gl) {
    gl.Enable(gl::BLEND);
    gl.Enable(gl::POLYGON_SMOOTH);
    gl.BlendFunc(gl::ONE, gl::ONE);
}

fn wireframe(gl: &Gl) {
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::LINE);
    gl.Enable(gl::LINE_SMOOTH);
}

#[test]
fn multisampling_invents_no_object() {
    sweep(Format { samples: 4, ..Format::default() }, multisample);
}

#[test]
fn blending_invents_no_object() {
    sweep(Format::default(), blend);
}

#[test]
fn srgb_conversion_invents_no_object() {
    sweep(Format { srgb: true, ..Format::default() }, srgb);
}

#[test]
fn wireframe_loses_no_object() {
    sweep(Format::default(), wireframe);
}

#[test]
fn all_of_them_at_once_invent_no_object() {
    sweep(Format { bits: [8; 4], samples: 4, srgb: true }, |gl| {
        [multisample, srgb, blend, wireframe].iter().for_each(|spoil| spoil(gl));
    });
}
