//! Draws a recording's geometry again, for a program that supplies no [`Drawing`] of its own.

use super::widgets::palette;
use super::{Drawing, Pick, Settings};
use crate::gl::highlight::highlight;
use crate::gl::{self, Gl, precise};
use crate::picking::Names;
use crate::tools::inspector::advice::Labels;
use crate::tools::inspector::recording::{Recording, Shape};
use cgmath::{Matrix4, SquareMatrix};
use std::rc::Rc;

pub(crate) struct Replay<'a> {
    pick: Option<Pick>,
    recording: Rc<Recording>,
    label: Labels<'a>,
    /// From eye coordinates to those of the camera's modelview matrix, which stand for the world.
    to_world: Matrix4<f64>,
}

impl<'a> Replay<'a> {
    pub fn new(pick: Option<&Pick>, label: Labels<'a>) -> Replay<'a> {
        let recording = pick.and_then(|pick| pick.recording.clone()).unwrap_or_default();
        let to_world = precise(recording.before.modelview).invert().unwrap_or(Matrix4::identity());
        Replay { pick: pick.cloned(), recording, label, to_world }
    }

    /// Sends a shape's vertices, under the current matrices and its own placing.
    fn send(&self, gl: &Gl, shape: &Shape) {
        let view = gl.modelview();
        if shape.modelview != self.recording.before.modelview {
            gl.MultMatrixd((self.to_world * precise(shape.modelview)).as_ref());
        }
        gl.PointSize(shape.state.point_size);
        gl.LineWidth(shape.state.line_width);
        gl.Begin(shape.mode);
        self.recording.vertices[shape.vertices.clone()].iter().for_each(|it| gl.Vertex4fv(it));
        gl.End();
        gl.LoadMatrixf(&view);
    }

    /// Sends shapes with the recorded state that decides whether they are hit.
    fn send_to_pick(&self, gl: &Gl, shapes: &[Shape]) {
        gl.PushAttrib(gl::VIEWPORT_BIT | gl::POLYGON_BIT | gl::LINE_BIT | gl::POINT_BIT);
        for shape in shapes {
            let [near, far] = shape.state.depth_range;
            gl.DepthRange(near, far);
            gl.CullFace(shape.state.cull_face);
            gl.FrontFace(shape.state.front_face);
            if shape.state.is_on(gl::CULL_FACE) {
                gl.Enable(gl::CULL_FACE);
            } else {
                gl.Disable(gl::CULL_FACE);
            }
            self.send(gl, shape);
        }
        gl.PopAttrib();
    }

    /// Each shape in the colour that the pass gave it.
    pub(super) fn draw_own_colors(&self, gl: &Gl) {
        for shapes in self.recording.shapes.chunk_by(|a, b| a.color == b.color) {
            gl.Color4fv(&shapes[0].color);
            self.send_to_pick(gl, shapes);
        }
    }

    /// A pick sends no normals to light it by, so its edges show its form.
    fn paint<'s>(&self, gl: &Gl, shapes: impl Iterator<Item = &'s Shape>) {
        gl.PushAttrib(gl::POLYGON_BIT | gl::LINE_BIT | gl::POINT_BIT | gl::CURRENT_BIT);
        gl.Enable(gl::POLYGON_OFFSET_FILL);
        gl.PolygonOffset(1.0, 1.0);
        for shape in shapes {
            let number =
                shape.names.iter().fold(1u32, |sum, &it| sum.wrapping_mul(7).wrapping_add(it));
            let [red, green, blue, _] = palette(number, 0.8).to_normalized_gamma_f32();
            for (mode, shade) in [(gl::FILL, 1.0), (gl::LINE, 0.7)] {
                gl.PolygonMode(gl::FRONT_AND_BACK, mode);
                gl.Color3f(shade * red, shade * green, shade * blue);
                self.send(gl, shape);
            }
        }
        gl.PopAttrib();
    }

    /// Tints an object in the finished frame, even through what hides it.
    pub fn light(&self, gl: &Gl, names: &[u32]) {
        highlight(gl, [1.0, 0.9, 0.2, 0.45], || {
            gl.Disable(gl::DEPTH_TEST);
            gl.MatrixMode(gl::MODELVIEW);
            self.draw_alone(gl, names);
        });
    }
}

impl Drawing for Replay<'_> {
    fn label(&self, names: &[u32]) -> String {
        (self.label)(names)
    }

    fn set_camera(&self, gl: &Gl) {
        let [x, y, width, height] = self.recording.viewport();
        gl.Viewport(x, y, width, height);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixd(self.recording.camera().as_ref());
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(&self.recording.before.modelview);
        let switches = [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D, gl::BLEND, gl::ALPHA_TEST];
        for switch in switches.into_iter().chain([gl::CULL_FACE, gl::SCISSOR_TEST]) {
            gl.Disable(switch);
        }
        gl.Enable(gl::DEPTH_TEST);
        gl.ClearColor(0.06, 0.08, 0.12, 1.0);
    }

    fn draw(&self, gl: &Gl, names: &mut Names) {
        if !names.is_picking() {
            return self.paint(gl, self.recording.shapes.iter());
        }
        for object in self.recording.shapes.chunk_by(|a, b| a.names == b.names) {
            // Any driver's name stack holds this many.
            let path = &object[0].names[..object[0].names.len().min(64)];
            path.iter().for_each(|&name| names.push(name));
            self.send_to_pick(gl, object);
            path.iter().for_each(|_| names.pop());
        }
    }

    fn draw_alone(&self, gl: &Gl, names: &[u32]) {
        for shape in self.recording.shapes_named(names) {
            self.send_to_pick(gl, std::slice::from_ref(shape));
        }
    }

    fn draw_bright(&self, gl: &Gl, names: &[u32]) {
        self.paint(gl, self.recording.shapes_named(names));
    }

    fn settings(&self) -> Settings {
        Settings {
            method: self.pick.as_ref().map(|pick| pick.method),
            reach: self.recording.reach,
            pick_size: self.pick.as_ref().map_or(3, |pick| pick.pick_size),
            // A pillar has about this many vertices.
            objects: self.recording.vertices.len() / 100,
            brute_force: None,
        }
    }
}
