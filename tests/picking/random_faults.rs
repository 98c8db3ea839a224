//! Random leftover state and random slips in the drawing code, with the ray caster as judge.

use crate::common::play::play;
use crate::common::ray_caster::RayCaster;
use crate::common::shapes::{METHODS, names};
use crate::gl_state::{state, state_of};
use crate::squares::grey_texture;
use fastrand::Rng;
use glpick::context::Headless;
use glpick::scene::{Object, Scene};
use glpick::{Gl, Method, Names, Pixel, Region, gl, pick};

const FRAME: [u32; 2] = [320, 180];

/// None of these may change an answer.
const LEFTOVERS: [fn(&Gl); 20] = [
    |gl| gl.Enable(gl::LIGHTING),
    |gl| gl.Enable(gl::COLOR_MATERIAL),
    |gl| gl.Enable(gl::FOG),
    |gl| gl.Enable(gl::BLEND),
    |gl| gl.Enable(gl::COLOR_LOGIC_OP),
    |gl| gl.Enable(gl::ALPHA_TEST),
    |gl| gl.Enable(gl::SCISSOR_TEST),
    |gl| gl.Enable(gl::TEXTURE_2D),
    |gl| gl.EnableClientState(gl::COLOR_ARRAY),
    |gl| gl.PolygonMode(gl::FRONT_AND_BACK, gl::POINT),
    |gl| gl.ColorMask(gl::FALSE, gl::TRUE, gl::TRUE, gl::TRUE),
    |gl| gl.DepthMask(gl::FALSE),
    |gl| gl.DepthFunc(gl::NEVER),
    |gl| gl.DrawBuffer(gl::NONE),
    |gl| gl.PixelTransferf(gl::RED_SCALE, 0.5),
    |gl| gl.PixelTransferi(gl::MAP_COLOR, 1),
    |gl| gl.PixelStorei(gl::PACK_SKIP_ROWS, 1 << 20),
    |gl| gl.MatrixMode(gl::TEXTURE),
    |gl| gl.Color3f(1.0, 0.0, 0.0),
    |gl| {
        gl.DepthRange(1.0, 0.0);
        gl.ClearDepth(0.0);
        gl.DepthFunc(gl::GREATER);
    },
];

/// Each is given the means to draw one object, under that object's name.
type Slip = fn(&Gl, &mut Names, &dyn Fn());

const COLOR_SLIPS: [Slip; 7] = [
    |gl, _, draw| after(|| gl.Color3f(1.0, 0.0, 0.0), draw),
    |gl, _, draw| after(|| gl.Color3f(0.0, 0.0, 0.0), draw),
    |gl, _, draw| after(|| gl.Color3ub(40, 0, 0), draw),
    |gl, _, draw| with_switch(gl, gl::LIGHTING, draw),
    |gl, _, draw| with_switch(gl, gl::TEXTURE_2D, draw),
    |gl, _, draw| with_switch(gl, gl::FOG, draw),
    |gl, _, draw| with_switch(gl, gl::COLOR_LOGIC_OP, draw),
];

const SLIPS: [Slip; 10] = [
    |gl, _, draw| after(|| gl.PushMatrix(), draw),
    |gl, _, draw| after(|| gl.PopMatrix(), draw),
    |gl, _, draw| after(|| gl.PushAttrib(gl::ALL_ATTRIB_BITS), draw),
    |gl, _, draw| after(|| gl.ShadeModel(0), draw),
    |gl, _, draw| after(draw, &|| gl.Begin(gl::TRIANGLES)),
    |_, names, draw| after(|| names.push(9), draw),
    |gl, _, draw| after(|| Scene::default().set_camera(gl), draw),
    |gl, names, draw| {
        draw();
        gl.Begin(gl::POINTS);
        names.with(9, |_| {});
        gl.End();
    },
    |gl, _, draw| {
        draw();
        gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        gl.Viewport(0, 0, 2, 2);
        draw();
        gl.PopAttrib();
    },
    |gl, _, draw| {
        draw();
        gl.MatrixMode(gl::PROJECTION);
        gl.PushMatrix();
        gl.LoadIdentity();
        gl.Scalef(0.001, 0.001, 0.001);
        draw();
        gl.PopMatrix();
        gl.MatrixMode(gl::MODELVIEW);
    },
];

fn after(first: impl FnOnce(), then: &dyn Fn()) {
    first();
    then();
}

fn with_switch(gl: &Gl, switch: u32, draw: &dyn Fn()) {
    gl.Enable(switch);
    draw();
    gl.Disable(switch);
}

/// The ground and the pillars. Each slip comes with the index of the one that it befalls.
fn draw(gl: &Gl, names: &mut Names, scene: &Scene, slips: &[(u32, Slip)]) {
    for index in 0..8 {
        let (object, path) = match index {
            7 => (Object::Ground, vec![1]),
            _ => (Object::Pillar(index), vec![2, index]),
        };
        // Names that draw nothing, so that a spoiled colour is likely to be an ID.
        (0..40).for_each(|_| names.with(99, |_| {}));
        path.iter().for_each(|&name| names.push(name));
        let draw = || scene.draw_object(gl, object);
        match slips.iter().find(|slip| slip.0 == index) {
            Some((_, slip)) => slip(gl, names, &draw),
            None => draw(),
        }
        path.iter().for_each(|_| names.pop());
    }
}

/// A pixel well inside whatever is behind it, and the names of those things, nearest first.
fn target(random: &mut Rng, caster: &RayCaster) -> ([i32; 2], Vec<Vec<u32>>) {
    let behind = |x, y| Vec::from_iter(caster.cast([x, y]).into_iter().map(|hit| hit.0));
    loop {
        let [x, y] = match random.u32(..10) {
            index @ ..7 => caster.pixel_of(&[2, index]).map(|n| n + random.i32(-3..=3)),
            _ => FRAME.map(|side| random.i32(9..side as i32 - 9)),
        };
        let found = behind(x, y);
        let is_clear = (-2..=2).all(|dx| (-2..=2).all(|dy| behind(x + dx, y + dy) == found));
        let is_off_centre = (x - 160).abs() > 4 || (y - 90).abs() > 4;
        if is_clear && is_off_centre && found.iter().all(|names| names[0] != 3) {
            return ([x, y], found);
        }
    }
}

#[test]
fn every_pick_is_the_right_hit_or_an_error_and_leaves_gl_as_it_was() {
    let caster = RayCaster::new(&play(&["--size", "320x180"], "state")[0]);
    let (context, scene) = (Headless::new(FRAME).unwrap(), Scene::default());
    let gl = context.gl();
    let known = Vec::from_iter(state(gl).into_iter().map(|(name, _)| name));
    grey_texture(gl);
    gl.Disable(gl::TEXTURE_2D);
    gl.Fogf(gl::FOG_DENSITY, 0.05);
    gl.BlendFunc(gl::ZERO, gl::ONE);
    gl.LogicOp(gl::COPY_INVERTED);
    gl.AlphaFunc(gl::NEVER, 0.0);
    gl.Scissor(0, 0, 1, 1);

    let mut random = Rng::with_seed(27);
    let (mut errors, mut right_despite_slips) = (0, 0);
    for case in 0..400 {
        let method = METHODS[case % 2];
        let ([x, y], mut expected) = target(&mut random, &caster);
        let pool = [&SLIPS[..], &COLOR_SLIPS, &COLOR_SLIPS].concat();
        if method == Method::Color {
            expected.truncate(1);
        }
        // Half of the slips befall the very object that is clicked.
        let clicked = expected.first().map_or(7, |names| *names.get(1).unwrap_or(&7));
        let slips = Vec::from_iter((0..random.usize(..3)).map(|_| {
            let index = if random.bool() { clicked } else { random.u32(..8) };
            (index, pool[random.usize(..pool.len())])
        }));

        scene.set_camera(gl);
        gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        gl.PushClientAttrib(gl::CLIENT_ALL_ATTRIB_BITS);
        LEFTOVERS.iter().filter(|_| random.u32(..4) == 0).for_each(|leave| leave(gl));
        let before = state_of(gl, known.iter().copied());
        let region = Region::click(Pixel { x, y }, 3, FRAME);
        match pick(gl, method, region, |names| draw(gl, names, &scene, &slips)) {
            Ok(hits) => {
                assert_eq!(names(&hits), expected, "case {case}, {method}");
                right_despite_slips += usize::from(!slips.is_empty());
            }
            Err(error) => {
                assert!(!slips.is_empty(), "case {case}, {method}: {error}");
                errors += 1;
            }
        }
        assert_eq!(gl.GetError(), gl::NO_ERROR, "case {case}, {method}");
        for (before, after) in before.iter().zip(&state_of(gl, known.iter().copied())) {
            assert_eq!(before, after, "case {case}, {method} changed {:#06x}", before.0);
        }
        gl.PopClientAttrib();
        gl.PopAttrib();
    }
    assert!(errors > 60 && right_despite_slips > 20, "{errors}, {right_despite_slips}");
}
