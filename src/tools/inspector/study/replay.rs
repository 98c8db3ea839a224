//! Draws recorded shapes again, with the tests that decide which of their pixels are visible.

use crate::gl::guard::Saved;
use crate::gl::{self, Gl, pixels, precise};
use crate::picking::color::ids::Ids;
use crate::picking::color::image::IdImage;
use crate::picking::color::pass::{flat_state, plain_pass};
use crate::picking::{ColorCode, Depth, Names, Region};
use crate::tools::inspector::recording::{PixelTests, Recording, Shape, Vertex};
use cgmath::{Matrix4, SquareMatrix};

/// What a picture of the scene keeps of each shape's state.
const LOOK_SWITCHES: [u32; 3] = [gl::TEXTURE_2D, gl::ALPHA_TEST, gl::LIGHTING];
/// What a picture of a colour pass keeps of it, so that spoiled IDs are spoiled again.
const SPOILING_SWITCHES: [u32; 5] =
    [gl::TEXTURE_2D, gl::LIGHTING, gl::COLOR_MATERIAL, gl::FOG, gl::BLEND];
/// Every driver's name stack holds this many.
const MAX_NAME_DEPTH: usize = 64;

#[derive(Clone)]
pub(crate) struct Replay<'a> {
    pub gl: &'a Gl,
    /// Where the shapes' vertices are.
    pub recording: &'a Recording,
    pub shapes: Vec<ReplayedShape<'a>>,
    /// The projection to draw under.
    pub camera: Matrix4<f64>,
    /// The recorded projection that `camera` stands for. A shape may have had another.
    pub projection: [f32; 16],
    pub viewport: [i32; 4],
}

#[derive(Clone, Copy)]
pub(crate) struct ReplayedShape<'a> {
    pub shape: &'a Shape,
    pub tests: PixelTests,
}

impl<'a> ReplayedShape<'a> {
    pub fn as_recorded(shape: &'a Shape) -> ReplayedShape<'a> {
        ReplayedShape { shape, tests: shape.state.tests() }
    }
}

/// What is visible at one pixel.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// An index into the replay's shapes, or `None` for the background.
    pub shape: Option<usize>,
    pub depth: Depth,
}

impl<'a> Replay<'a> {
    /// Some of a frame's shapes, under the projection and the viewport of the first.
    pub fn of_frame(gl: &'a Gl, frame: &'a Recording, shapes: &[&'a Shape]) -> Replay<'a> {
        let state = shapes.first().map_or(&frame.before, |first| &first.state);
        Replay {
            gl,
            recording: frame,
            shapes: shapes.iter().map(|shape| ReplayedShape::as_recorded(shape)).collect(),
            camera: precise(state.projection),
            projection: state.projection,
            viewport: state.viewport,
        }
    }

    /// The same, with only some of the shapes.
    pub fn only(&self, is_wanted: impl Fn(&Shape) -> bool) -> Replay<'a> {
        let mut replay = self.clone();
        replay.shapes.retain(|replayed| is_wanted(replayed.shape));
        replay
    }

    /// The same, with other tests. `change` is given each shape's index and its tests.
    pub fn with_tests(&self, change: impl Fn(usize, PixelTests) -> PixelTests) -> Replay<'a> {
        let mut replay = self.clone();
        for (index, replayed) in replay.shapes.iter_mut().enumerate() {
            replayed.tests = change(index, replayed.tests);
        }
        replay
    }

    /// Runs `work` under the camera with nothing else on, and leaves GL's state as it was.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        let gl = self.gl;
        let _saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
        let [x, y, width, height] = self.viewport;
        gl.Viewport(x, y, width, height);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixd(self.camera.as_ref());
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(&self.recording.view);
        flat_state(gl);
        gl.Disable(gl::SCISSOR_TEST);
        if self.has_reversed_depth() {
            gl.DepthFunc(gl::GREATER);
            gl.ClearDepth(0.0);
        } else {
            gl.DepthFunc(gl::LESS);
            gl.ClearDepth(1.0);
        }
        work()
    }

    /// Drawing code for a pick: each shape under its names.
    pub fn draw(&self, names: &mut Names) {
        for object in self.shapes.chunk_by(|a, b| a.shape.names == b.shape.names) {
            let stack = object[0].shape.names.iter().take(MAX_NAME_DEPTH);
            for &name in stack.clone() {
                names.push(name);
            }
            for replayed in object {
                self.draw_shape(names, replayed);
            }
            for _ in stack {
                names.pop();
            }
        }
    }

    /// Drawing code for `image`: the shapes of a colour pass, in the colours that it gave them.
    pub fn draw_own_colors(&self, names: &mut Names) {
        for replayed in &self.shapes {
            let ReplayedShape { shape, tests } = *replayed;
            let is_spoiled = SPOILING_SWITCHES.into_iter().any(|switch| shape.state.is_on(switch));
            if is_spoiled && tests.cut_out.is_none() {
                self.paint_shape(shape, tests, &SPOILING_SWITCHES);
            } else {
                self.gl.Color4fv(&self.recording.color_of(shape));
                self.draw_shape(names, replayed);
            }
        }
    }

    /// Drawing code for `image`: all the shapes in one colour.
    pub fn draw_in(&self, names: &mut Names, color: [f32; 4]) {
        for replayed in &self.shapes {
            self.gl.Color4fv(&color);
            self.draw_shape(names, replayed);
        }
    }

    /// The shapes alone, in the current colour and under the current tests.
    pub fn draw_bare(&self) {
        for replayed in &self.shapes {
            self.send(replayed.shape);
        }
    }

    /// Draws the shapes with their colours, their normals and their textures.
    pub fn paint(&self) {
        let _saved = Saved::new(self.gl, gl::ENABLE_BIT | gl::DEPTH_BUFFER_BIT);
        self.gl.Enable(gl::COLOR_MATERIAL);
        for &ReplayedShape { shape, mut tests } in &self.shapes {
            // What is drawn twice is to be visible the second time.
            if tests.depth == Some(gl::LESS) {
                tests.depth = Some(gl::LEQUAL);
            }
            self.paint_shape(shape, tests, &LOOK_SWITCHES);
        }
    }

    /// A plain colour pass of `draw` over a region. The region's pixels stay as they were.
    pub fn image(&self, region: Region, draw: impl FnOnce(&mut Names)) -> IdImage {
        let gl = self.gl;
        let region = region.inside(self.viewport);
        let ids = Ids::new(ColorCode::new(gl.color_bits()));
        if region.is_empty() {
            return IdImage { colors: Vec::new(), depths: Vec::new(), ids };
        }
        let clear_and_draw = |names: &mut Names| {
            if self.has_reversed_depth() {
                gl.ClearDepth(0.0);
                gl.Clear(gl::DEPTH_BUFFER_BIT);
            }
            draw(names);
        };
        let pass = || plain_pass(gl, region, ids, clear_and_draw);
        self.run(|| pixels::keeping(gl, region.rectangle(), pass))
    }

    /// What is visible at each pixel of a region, bottom row first.
    pub fn shown(&self, region: Region) -> Vec<Sample> {
        let image = self.image(region, |names| {
            for (index, replayed) in self.shapes.iter().enumerate() {
                names.with(index as u32, |names| self.draw_shape(names, replayed));
            }
        });
        let mut samples = Vec::new();
        for (&color, &depth) in image.colors.iter().zip(&image.depths) {
            // The shapes have the IDs 1, 2, 3 and so on.
            let id = image.ids.id_of(color) as usize;
            let shape = (1..=self.shapes.len()).contains(&id).then(|| id - 1);
            samples.push(Sample { shape, depth: Depth(depth) });
        }
        samples
    }

    /// The shape that is visible at each pixel of a region.
    pub fn shapes_shown(&self, region: Region) -> Vec<Option<&'a Shape>> {
        let shape_of = |sample: Sample| sample.shape.map(|index| self.shapes[index].shape);
        self.shown(region).into_iter().map(shape_of).collect()
    }

    fn has_reversed_depth(&self) -> bool {
        self.shapes.first().is_some_and(|first| first.shape.state.has_reversed_depth)
    }

    fn draw_shape(&self, names: &mut Names, &ReplayedShape { shape, tests }: &ReplayedShape) {
        if shape.follows_depth_clear {
            self.gl.DepthMask(gl::TRUE);
            self.gl.Clear(gl::DEPTH_BUFFER_BIT);
        }
        self.set_tests(shape, tests);
        match tests.cut_out {
            Some(cut_out) => names.cut_out(cut_out.threshold, || self.send(shape)),
            None => self.send(shape),
        }
    }

    fn set_tests(&self, shape: &Shape, tests: PixelTests) {
        let gl = self.gl;
        let set = |switch, is_on| if is_on { gl.Enable(switch) } else { gl.Disable(switch) };
        set(gl::DEPTH_TEST, tests.depth.is_some());
        set(gl::CULL_FACE, tests.culling.is_some());
        set(gl::POLYGON_OFFSET_FILL, tests.offset.is_some());
        if let Some(function) = tests.depth {
            gl.DepthFunc(function);
        }
        if let Some(culling) = tests.culling {
            gl.CullFace(culling.faces);
            gl.FrontFace(culling.front);
        }
        if let Some(offset) = tests.offset {
            gl.PolygonOffset(offset.factor, offset.units);
        }
        if let Some(cut_out) = tests.cut_out {
            gl.BindTexture(gl::TEXTURE_2D, cut_out.texture);
        }
        let [near, far] = tests.depth_range;
        gl.DepthRange(near, far);
        gl.DepthMask(tests.writes_depth.into());
        gl.PointSize(shape.state.point_size);
        gl.LineWidth(shape.state.line_width);
    }

    /// Loads a shape's modelview matrix. If it had a projection of its own, the difference goes
    /// into the modelview matrix too, so that the camera and any pick matrix can stay.
    fn place(&self, shape: &Shape) {
        if shape.state.projection != self.projection
            && let Some(undo) = precise(self.projection).invert()
        {
            let matrix = undo * precise(shape.state.projection) * precise(shape.modelview);
            self.gl.LoadMatrixd(matrix.as_ref());
        } else {
            self.gl.LoadMatrixf(&shape.modelview);
        }
    }

    /// Sends a shape's positions and texture coordinates, and no colours.
    fn send(&self, shape: &Shape) {
        self.place(shape);
        let mut vertices = Vec::new();
        for &Vertex { position: [x, y, z, w], texel: [s, t], .. } in
            self.recording.vertices_of(shape)
        {
            vertices.push([s, t, x / w, y / w, z / w]);
        }
        self.gl.draw_vertices(shape.mode, &vertices);
    }

    /// Sends all of each vertex, with those of `switches` on that were on when it was recorded.
    fn paint_shape(&self, shape: &Shape, tests: PixelTests, switches: &[u32]) {
        let gl = self.gl;
        self.set_tests(shape, tests);
        self.place(shape);
        gl.PushAttrib(gl::ENABLE_BIT);
        let [source, destination] = shape.state.blend_factors;
        gl.BlendFunc(source, destination);
        gl.BindTexture(gl::TEXTURE_2D, shape.state.texture);
        for &switch in switches {
            if shape.state.is_on(switch) {
                gl.Enable(switch);
            }
        }
        if let Some(cut_out) = shape.state.tests().cut_out {
            gl.AlphaFunc(gl::GREATER, cut_out.threshold);
        }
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
}
