//! Draws recorded shapes again, with the tests that decide which of their pixels show.

use crate::gl::guard::Saved;
use crate::gl::{self, Gl, pixels, precise};
use crate::picking::color::ids::Ids;
use crate::picking::color::image::IdImage;
use crate::picking::color::pass::{flat_state, plain_pass};
use crate::picking::{ColorCode, Names, Region};
use crate::tools::inspector::recording::{Recording, Shape, Tests, Vertex};
use cgmath::{Matrix4, SquareMatrix};
use std::collections::BTreeMap;

#[derive(Clone)]
pub(crate) struct Replay<'a> {
    pub gl: &'a Gl,
    pub recording: &'a Recording,
    pub shapes: Vec<(&'a Shape, Tests)>,
    pub camera: Matrix4<f64>,
    /// The projection that `camera` stands for. A shape may have been drawn under another.
    pub projection: [f32; 16],
    pub viewport: [i32; 4],
}

/// Why an object in a region does not show there. Most name what shows in its place.
#[derive(PartialEq)]
pub(crate) enum Hidden {
    NoPixel,
    Hole,
    WritesNoDepth(Vec<u32>),
    PaintedOver(Vec<u32>),
    Tie(Vec<u32>),
    Behind(Vec<u32>),
}

/// Depths this close are one depth: drivers work them out with 24 bits.
const TIE: u32 = 1 << 9;

impl<'a> Replay<'a> {
    /// Runs `work` under the camera with nothing else on, and leaves GL's state as it was.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        let (gl, [x, y, width, height]) = (self.gl, self.viewport);
        let _saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
        gl.Viewport(x, y, width, height);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixd(self.camera.as_ref());
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(&self.recording.view);
        flat_state(gl);
        gl.Disable(gl::SCISSOR_TEST);
        let is_reversed = self.shapes.first().is_some_and(|it| it.0.state.has_reversed_depth);
        gl.DepthFunc(if is_reversed { gl::GREATER } else { gl::LESS });
        gl.ClearDepth(if is_reversed { 0.0 } else { 1.0 });
        work()
    }

    /// The same, with only some of the shapes.
    pub fn only(&self, is_wanted: impl Fn(&Shape) -> bool) -> Replay<'a> {
        let shapes = self.shapes.iter().copied().filter(|(shape, _)| is_wanted(shape)).collect();
        Replay { shapes, ..*self }
    }

    /// The same, with other tests. `change` is told which shape it is.
    pub fn with_tests(&self, change: impl Fn(usize, Tests) -> Tests) -> Replay<'a> {
        let shapes =
            self.shapes.iter().enumerate().map(|(n, &(shape, tests))| (shape, change(n, tests)));
        Replay { shapes: shapes.collect(), ..*self }
    }

    /// Drawing code for a pick.
    pub fn draw(&self, names: &mut Names) {
        for object in self.shapes.chunk_by(|a, b| a.0.names == b.0.names) {
            // Any driver's name stack holds this many.
            let path = &object[0].0.names[..object[0].0.names.len().min(64)];
            path.iter().for_each(|&name| names.push(name));
            object.iter().for_each(|&(shape, tests)| self.draw_shape(names, shape, tests));
            path.iter().for_each(|_| names.pop());
        }
    }

    /// The same, with each shape in the colour that it began in.
    pub fn draw_own_colors(&self, names: &mut Names) {
        for &(shape, tests) in &self.shapes {
            self.gl.Color4fv(&self.recording.color_of(shape));
            self.draw_shape(names, shape, tests);
        }
    }

    /// The shapes alone, in the current colour and under the current tests.
    pub fn draw_bare(&self) {
        self.shapes.iter().for_each(|(shape, _)| self.send(shape));
    }

    fn place(&self, shape: &Shape) {
        let back =
            (shape.state.projection != self.projection).then(|| precise(self.projection).invert());
        match back.flatten() {
            Some(back) => self.gl.LoadMatrixd(
                (back * precise(shape.state.projection) * precise(shape.modelview)).as_ref(),
            ),
            None => self.gl.LoadMatrixf(&shape.modelview),
        }
    }

    fn send(&self, shape: &Shape) {
        self.place(shape);
        let vertices = self.recording.vertices_of(shape).iter();
        let vertex =
            |&Vertex { position: [x, y, z, w], texel: [s, t], .. }| [s, t, x / w, y / w, z / w];
        self.gl.draw_vertices(shape.mode, &Vec::from_iter(vertices.map(vertex)));
    }

    fn draw_shape(&self, names: &mut Names, shape: &Shape, tests: Tests) {
        let gl = self.gl;
        if shape.follows_depth_clear {
            gl.DepthMask(gl::TRUE);
            gl.Clear(gl::DEPTH_BUFFER_BIT);
        }
        self.set_up(shape, tests);
        match tests.cut_out {
            Some((_, threshold)) => names.cut_out(threshold, || self.send(shape)),
            None => self.send(shape),
        }
    }

    fn set_up(&self, shape: &Shape, tests: Tests) {
        let gl = self.gl;
        let set = |switch, is_on| if is_on { gl.Enable(switch) } else { gl.Disable(switch) };
        set(gl::DEPTH_TEST, tests.depth.is_some());
        set(gl::CULL_FACE, tests.culling.is_some());
        set(gl::POLYGON_OFFSET_FILL, tests.offset.is_some());
        tests.depth.inspect(|&function| gl.DepthFunc(function));
        tests.culling.inspect(|&[faces, _]| gl.CullFace(faces));
        tests.culling.inspect(|&[_, front]| gl.FrontFace(front));
        tests.offset.inspect(|&[factor, units]| gl.PolygonOffset(factor, units));
        tests.cut_out.inspect(|&(texture, _)| gl.BindTexture(gl::TEXTURE_2D, texture));
        gl.DepthMask(tests.writes_depth.into());
        gl.DepthRange(tests.depth_range[0], tests.depth_range[1]);
        gl.PointSize(shape.state.point_size);
        gl.LineWidth(shape.state.line_width);
    }

    /// Draws the shapes with their colours, their normals and their textures.
    pub fn paint_all(&self) {
        let _saved = Saved::new(self.gl, gl::ENABLE_BIT | gl::DEPTH_BUFFER_BIT);
        for &(shape, tests) in &self.shapes {
            // What is drawn twice is to show the second time.
            let depth = tests.depth.map(|it| if it == gl::LESS { gl::LEQUAL } else { it });
            self.set_up(shape, Tests { depth, ..tests });
            self.place(shape);
            self.paint(shape);
        }
    }

    fn paint(&self, shape: &Shape) {
        let gl = self.gl;
        gl.PushAttrib(gl::ENABLE_BIT);
        gl.BindTexture(gl::TEXTURE_2D, shape.state.texture);
        for switch in [gl::TEXTURE_2D, gl::ALPHA_TEST, gl::LIGHTING]
            .into_iter()
            .filter(|&it| shape.state.is_on(it))
        {
            gl.Enable(switch);
        }
        shape.state.tests().cut_out.inspect(|&(_, threshold)| gl.AlphaFunc(gl::GREATER, threshold));
        gl.Enable(gl::COLOR_MATERIAL);
        gl.Begin(shape.mode);
        for vertex in self.recording.vertices_of(shape) {
            gl.Color4fv(&vertex.color);
            gl.Normal3fv(&vertex.normal);
            gl.TexCoord2fv(&vertex.texel);
            gl.Vertex4fv(&vertex.position);
        }
        gl.End();
        gl.PopAttrib();
    }

    /// A plain colour pass of `draw` over a region. The region's pixels stay as they were.
    pub fn image(&self, region: Region, draw: impl FnOnce(&mut Names)) -> IdImage {
        let (gl, region) = (self.gl, region.inside(self.viewport));
        let ids = Ids::new(ColorCode::new(gl.color_bits()));
        if region.is_empty() {
            return IdImage { colors: Vec::new(), depths: Vec::new(), ids };
        }
        self.run(|| {
            let is_reversed = gl.has_reversed_depth();
            let pass = || {
                plain_pass(gl, region, ids, |names| {
                    if is_reversed {
                        gl.ClearDepth(0.0);
                        gl.Clear(gl::DEPTH_BUFFER_BIT);
                    }
                    draw(names);
                })
            };
            pixels::keeping(gl, region.rectangle(), pass)
        })
    }

    /// For each pixel of a region: which of the shapes shows there, if any, and the depth.
    pub fn shown(&self, region: Region) -> Vec<(Option<usize>, u32)> {
        let image = self.image(region, |names| {
            for (index, &(shape, tests)) in (0..).zip(&self.shapes) {
                names.with(index, |names| self.draw_shape(names, shape, tests));
            }
        });
        let index = |color| {
            (image.ids.id_of(color) as usize).checked_sub(1).filter(|&it| it < self.shapes.len())
        };
        image
            .colors
            .iter()
            .zip(&image.depths)
            .map(|(&color, &depth)| (index(color), depth))
            .collect()
    }

    /// The names that show at each pixel.
    pub fn names_shown(&self, region: Region) -> Vec<Option<&[u32]>> {
        self.shown(region)
            .into_iter()
            .map(|(index, _)| Some(&*self.shapes[index?].0.names))
            .collect()
    }

    /// Draws the object alone, and holds that against the picture with everything. `None` if it shows.
    pub fn why_hidden(&self, names: &[u32], region: Region) -> Option<Hidden> {
        let alone = self.only(|shape| *shape.names == *names);
        let plain = |_, tests| Tests { depth: Some(gl::LEQUAL), writes_depth: true, ..tests };
        let (all, own) = (self.shown(region), alone.with_tests(plain).shown(region));
        // For each shape in its place: one of the object's own, their depths, and how many pixels.
        let mut rivals = BTreeMap::new();
        for (&(rival, its_depth), &(shape, depth)) in all.iter().zip(&own) {
            if let Some(shape) = shape {
                rivals.entry(rival).or_insert((shape, its_depth.abs_diff(depth), 0)).2 += 1;
            }
        }
        if rivals.keys().flatten().any(|&rival| *self.shapes[rival].0.names == *names) {
            return None;
        }
        let Some((rival, (shape, gap, _))) = rivals.into_iter().max_by_key(|(_, it)| it.2) else {
            let whole = alone.with_tests(|n, tests| Tests { cut_out: None, ..plain(n, tests) });
            let has_pixel = whole.shown(region).iter().any(|(shape, _)| shape.is_some());
            return Some(if has_pixel { Hidden::Hole } else { Hidden::NoPixel });
        };
        let Some(index) = rival else { return Some(Hidden::NoPixel) };
        let ((shape, tests), (rival, its_tests)) = (alone.shapes[shape], self.shapes[index]);
        let (names, is_later) = (rival.names.to_vec(), rival.line > shape.line);
        let is_cleared = self.shapes[..=index]
            .iter()
            .any(|it| it.0.follows_depth_clear && it.0.line > shape.line);
        Some(if is_later && (is_cleared || its_tests.depth.is_none_or(|it| it == gl::ALWAYS)) {
            Hidden::PaintedOver(names)
        } else if is_later && (!tests.writes_depth || tests.depth.is_none()) {
            Hidden::WritesNoDepth(names)
        } else if gap <= 2 * TIE {
            Hidden::Tie(names)
        } else {
            Hidden::Behind(names)
        })
    }
}
