//! How the steps point at things: boxes, insets, a magnifier and a map. No pick draws these.
#![allow(dead_code, reason = "each step uses a few")]

use glpick::scene::{Finish, Look, Scene};
use glpick::{Gl, Region, gl};

pub const ORANGE: [f32; 3] = [1.0, 0.5, 0.05];
pub const GREEN: [f32; 3] = [0.1, 0.8, 0.25];
pub const BLUE: [f32; 3] = [0.15, 0.35, 1.0];
pub const GREY: [f32; 3] = [0.75, 0.75, 0.75];
pub const DARK: [f32; 3] = [0.08, 0.1, 0.15];

/// How thick an outline is, in pixels.
const BORDER: i32 = 2;
/// An inset's distance from the frame's edges, in pixels.
const INSET_MARGIN: i32 = 12;
/// The map reaches this far from its middle, in the scene's units.
const MAP_REACH: f64 = 14.0;
/// The camera stands this far below the map's middle.
const CAMERA_ON_MAP: f32 = 12.5;

/// Runs `draw`, then puts back the matrices and all other state.
fn keeping_state(gl: &Gl, draw: impl FnOnce()) {
    let projection = gl.projection();
    let modelview = gl.modelview();
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    draw();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);
    gl.LoadMatrixf(&modelview);
    gl.PopAttrib();
}

/// Lets `draw` paint flat over the frame, in window coordinates: pixels from the bottom left.
pub fn in_pixels(gl: &Gl, draw: impl FnOnce()) {
    keeping_state(gl, || {
        for switch in [gl::LIGHTING, gl::FOG, gl::DEPTH_TEST, gl::CULL_FACE] {
            gl.Disable(switch);
        }
        let [_, _, width, height] = gl.viewport().map(f64::from);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Ortho(0.0, width, 0.0, height, -1.0, 1.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        draw();
    });
}

/// A border just outside `region`.
pub fn outline(gl: &Gl, region: Region, color: [f32; 3]) {
    let left = region.x;
    let bottom = region.y;
    let right = left + region.width;
    let top = bottom + region.height;
    in_pixels(gl, || {
        gl.Color3fv(&color);
        gl.Recti(left - BORDER, bottom - BORDER, right + BORDER, bottom);
        gl.Recti(left - BORDER, top, right + BORDER, top + BORDER);
        gl.Recti(left - BORDER, bottom, left, top);
        gl.Recti(right, bottom, right + BORDER, top);
    });
}

/// Lets `draw` use a viewport of its own at the bottom right, `aspect` times as wide as high.
pub fn inset(gl: &Gl, aspect: f32, draw: impl FnOnce()) {
    let [_, _, frame_width, frame_height] = gl.viewport();
    // A little under half the frame's height.
    let height = (frame_height * 5 / 12).max(1);
    let width = ((height as f32 * aspect) as i32).max(1);
    let x = frame_width - width - INSET_MARGIN;
    let y = INSET_MARGIN;
    outline(gl, Region { x, y, width, height }, DARK);
    keeping_state(gl, || {
        gl.Viewport(x, y, width, height);
        // `glClear` ignores the viewport, but not the scissor box.
        gl.Enable(gl::SCISSOR_TEST);
        gl.Scissor(x, y, width, height);
        draw();
    });
}

/// Gives each pixel the average of its samples. Other drivers do that for `glReadPixels`, but
/// llvmpipe reads the first sample alone, which would hide what chapter 11 has to show.
pub fn resolve_samples(gl: &Gl) {
    if gl.string(gl::RENDERER).is_some_and(|renderer| renderer.contains("llvmpipe")) {
        let [_, _, width, height] = gl.viewport();
        in_pixels(gl, || {
            gl.RasterPos2i(0, 0);
            gl.CopyPixels(0, 0, width, height, gl::COLOR);
        });
    }
}

/// An inset that shows the 15 × 15 pixels around the middle of `region`, one square each.
pub fn magnify(gl: &Gl, region: Region) {
    const SIDE: i32 = 15;
    let [x, y] = region.center().map(|middle| middle as i32 - SIDE / 2);
    let mut pixels = [[0u8; 4]; (SIDE * SIDE) as usize];
    let memory = pixels.as_mut_ptr().cast();
    // SAFETY: GL writes SIDE × SIDE pixels of four bytes, so no row needs padding.
    unsafe { gl.ReadPixels(x, y, SIDE, SIDE, gl::RGBA, gl::UNSIGNED_BYTE, memory) };
    inset(gl, 1.0, || {
        clear_to_dark(gl);
        let [_, _, inset_side, _] = gl.viewport();
        let edge = |square: i32| square * inset_side / SIDE;
        in_pixels(gl, || {
            for (index, [red, green, blue, _]) in (0..).zip(pixels) {
                let (column, row) = (index % SIDE, index / SIDE);
                gl.Color3ub(red, green, blue);
                // One pixel short, which leaves a grid between the squares.
                gl.Recti(edge(column), edge(row), edge(column + 1) - 1, edge(row + 1) - 1);
            }
        });
    });
}

/// Draws the scene with each pillar in the colour that `color` gives its index, and then an inset
/// of the pillars from above, where none hides another.
pub fn scene_and_map(gl: &Gl, scene: &Scene, look: &Look, color: impl Fn(u32) -> [f32; 3]) {
    let draw_pillars = || {
        for (index, pillar) in (0..).zip(scene.pillars.iter()) {
            gl.Color3fv(&color(index));
            pillar.draw(gl, Finish::Bare);
        }
    };
    look.draw(gl, scene);
    keeping_state(gl, || {
        // The same surfaces again: they must win a tie in depth.
        gl.DepthFunc(gl::LEQUAL);
        draw_pillars();
    });
    inset(gl, 1.0, || draw_map(gl, scene, draw_pillars));
}

/// The camera is a white arrow near the bottom, and the way it faces is up.
fn draw_map(gl: &Gl, scene: &Scene, draw_pillars: impl FnOnce()) {
    clear_to_dark(gl);
    gl.Disable(gl::LIGHTING);
    gl.Disable(gl::FOG);
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(-MAP_REACH, MAP_REACH, -MAP_REACH, MAP_REACH, -10.0, 10.0);
    gl.MatrixMode(gl::MODELVIEW);
    gl.LoadIdentity();
    gl.Translatef(0.0, -CAMERA_ON_MAP, 0.0);

    gl.Color3f(1.0, 1.0, 1.0);
    gl.Begin(gl::TRIANGLES);
    gl.Vertex2f(0.0, 0.7);
    gl.Vertex2f(-0.6, -0.7);
    gl.Vertex2f(0.6, -0.7);
    gl.End();

    // Look straight down on the camera.
    let camera = scene.camera();
    let [x, _, z] = camera.eye;
    gl.Rotatef(90.0, 1.0, 0.0, 0.0);
    gl.Rotatef(180.0 - camera.yaw, 0.0, 1.0, 0.0);
    gl.Translatef(-x, 0.0, -z);
    draw_pillars();
}

fn clear_to_dark(gl: &Gl) {
    let [red, green, blue] = DARK;
    gl.ClearColor(red, green, blue, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
}
