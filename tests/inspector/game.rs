//! A small game with buttons, a skybox and a sprite, written in a style that a seed chooses.

use cgmath::{Deg, Matrix4, vec3};
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome};
use glpick::picking::pick_matrix;
use glpick::{Gl, Method, Names, Pixel, Region, gl};

const SKY: u32 = 20;
const SPRITE: u32 = 21;
const BUTTON: u32 = 22;
const WALL: u32 = 23;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Way {
    Library(Method),
    RawSelect,
    RawColor,
    Depth,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Vertices {
    Begin,
    Array,
    Elements,
    List,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub way: Way,
    pub vertices: Vertices,
    pub size: [u32; 2],
    pub side: u32,
    pub has_buttons: bool,
    pub has_sky: bool,
    pub has_sprite: bool,
    pub is_lit: bool,
    /// Whether a click is kept for the next frame, as Tutorial 27 does.
    pub is_deferred: bool,
}

impl Style {
    pub fn new(seed: u64) -> Style {
        let mut random = fastrand::Rng::with_seed(seed);
        let library = [Method::Select, Method::Color].map(Way::Library);
        let ways = [library[0], library[1], Way::RawSelect, Way::RawColor, Way::Depth];
        let forms = [Vertices::Begin, Vertices::Array, Vertices::Elements, Vertices::List];
        let way = ways[seed as usize % ways.len()];
        Style {
            way,
            vertices: forms[seed as usize / ways.len() % forms.len()],
            size: random.choice([[400, 300], [301, 157], [400, 300], [9, 7]]).unwrap(),
            side: if way == Way::RawSelect { random.choice([1, 3, 4]).unwrap() } else { 1 },
            has_buttons: random.bool(),
            has_sky: random.bool(),
            has_sprite: random.bool() && way != Way::RawSelect,
            is_lit: random.bool(),
            is_deferred: random.u8(..4) == 0 && way != Way::Depth,
        }
    }
}

pub struct Game {
    style: Style,
    slip: String,
    list: u32,
    pointer: Pixel,
    waiting: bool,
}

/// What is told each object's name before it is drawn.
enum Naming<'a, 'b> {
    Frame,
    Select,
    Color,
    Library(&'a mut Names<'b>),
}

const CORNERS: [[f32; 3]; 4] =
    [[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0]];

impl Game {
    pub fn new(gl: &Gl, style: Style, slip: String) -> Game {
        let game = Game {
            style,
            slip,
            list: gl.GenLists(1),
            pointer: Pixel { x: 0, y: 0 },
            waiting: false,
        };
        gl.NewList(game.list, gl::COMPILE);
        game.square(gl, Vertices::Begin);
        gl.EndList();
        // The sprite's left half is clear.
        gl.BindTexture(gl::TEXTURE_2D, 1);
        let texels = [[255u8, 0, 0, 0], [255, 0, 0, 255]];
        let (format, kind) = (gl::RGBA, gl::UNSIGNED_BYTE);
        // SAFETY: these are two RGBA texels.
        unsafe {
            gl.TexImage2D(gl::TEXTURE_2D, 0, 4, 2, 1, 0, format, kind, texels.as_ptr().cast())
        };
        gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MAG_FILTER, gl::NEAREST as i32);
        if !game.has("no mipmaps") {
            gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::NEAREST as i32);
        }
        if !game.has("no depth test") {
            gl.Enable(gl::DEPTH_TEST);
        }
        if !game.has("colours ignored") {
            gl.Enable(gl::COLOR_MATERIAL);
        }
        gl.Enable(gl::LIGHT0);
        gl.Enable(gl::CULL_FACE);
        gl.Enable(gl::FOG);
        gl.Fogf(gl::FOG_DENSITY, 0.03);
        gl.ClearColor(0.2, 0.3, 0.4, 1.0);
        game
    }

    fn has(&self, slip: &str) -> bool {
        self.slip == slip
    }

    fn square(&self, gl: &Gl, vertices: Vertices) {
        match vertices {
            Vertices::List => gl.CallList(self.list),
            Vertices::Begin => {
                gl.Begin(gl::QUADS);
                CORNERS.iter().for_each(|corner| gl.Vertex3fv(corner));
                gl.End();
            }
            // SAFETY: the corners and the indices are constants.
            _ => unsafe {
                gl.InterleavedArrays(gl::V3F, 0, CORNERS.as_ptr().cast());
                if vertices == Vertices::Array {
                    gl.DrawArrays(gl::TRIANGLE_FAN, 0, 4);
                } else {
                    gl.DrawElements(
                        gl::TRIANGLES,
                        6,
                        gl::UNSIGNED_BYTE,
                        [0u8, 1, 2, 0, 2, 3].as_ptr().cast(),
                    );
                }
                gl.DisableClientState(gl::VERTEX_ARRAY);
            },
        }
    }

    fn object(&self, gl: &Gl, naming: &mut Naming, name: u32, [x, y, z, scale]: [f32; 4]) {
        match naming {
            Naming::Frame => gl.Color3ub(40 + 9 * name as u8, 250 - 9 * name as u8, 90),
            Naming::Select => gl.LoadName(name),
            Naming::Color => gl.Color3ub(name as u8, 0, 0),
            Naming::Library(names) => names.load(name),
        }
        gl.PushMatrix();
        gl.Translatef(x, y, z);
        gl.Scalef(scale, scale.abs(), 1.0);
        if name == SPRITE {
            self.sprite(gl, naming);
        } else {
            self.square(gl, self.style.vertices);
        }
        gl.PopMatrix();
    }

    fn sprite(&self, gl: &Gl, naming: &mut Naming) {
        let draw = || {
            gl.Begin(gl::QUADS);
            for [x, y, _] in CORNERS {
                gl.TexCoord2f(x / 2.0 + 0.5, 0.5);
                gl.Vertex2f(x, y);
            }
            gl.End();
        };
        if let Naming::Library(names) = naming {
            return names.cut_out(0.5, draw);
        }
        gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT);
        gl.Enable(gl::TEXTURE_2D);
        gl.Enable(gl::ALPHA_TEST);
        gl.AlphaFunc(gl::GREATER, 0.5);
        draw();
        gl.PopAttrib();
    }

    fn scene(&self, gl: &Gl, naming: &mut Naming) {
        if self.style.has_sky {
            gl.DepthMask(gl::FALSE);
            self.object(gl, naming, SKY, [0.0, 0.0, 10.0, 9.0]);
            gl.DepthMask(gl::TRUE);
        }
        if self.style.has_sprite {
            self.object(gl, naming, SPRITE, [-2.0, -2.0, 3.0, 1.0]);
        }
        // This one faces away, so it is culled.
        self.object(gl, naming, WALL, [2.0, 2.0, 2.0, -1.0]);
        // The board is drawn last, and lies behind the rest.
        for index in 0..4 {
            let [x, y] = [index % 2, index / 2].map(|n| 4.4 * n as f32 - 2.2);
            self.object(gl, naming, 1 + index, [x, y, 0.0, 1.5]);
        }
        self.object(gl, naming, 9, [0.0, 0.0, -2.0, 4.0]);
    }

    fn projection(&self, gl: &Gl, is_pick: bool) -> [f32; 16] {
        let [_, _, width, height] = gl.viewport();
        let aspect =
            if is_pick && self.has("old aspect") { 1.0 } else { width as f32 / height as f32 };
        let mut matrix: [f32; 16] = *cgmath::perspective(Deg(45.0), aspect, 1.0, 50.0).as_ref();
        if self.has("near at 0") {
            (matrix[10], matrix[14]) = (-1.0, 0.0);
        }
        matrix
    }

    fn set_view(&self, gl: &Gl, is_pick: bool) {
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&self.projection(gl, is_pick));
        if self.has("matrix mode") {
            return gl.Translatef(0.0, 0.0, -12.0);
        }
        gl.MatrixMode(gl::MODELVIEW);
        let x = if is_pick && self.has("old view") { 1.0 } else { 0.0 };
        gl.LoadMatrixf(Matrix4::from_translation(vec3(x, 0.0, -12.0)).as_ref());
    }

    fn set_flat_view(gl: &Gl) {
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Ortho(0.0, 10.0, 0.0, 10.0, -1.0, 1.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
    }

    fn buttons(&self, gl: &Gl, naming: &mut Naming) {
        gl.PushAttrib(gl::ENABLE_BIT);
        gl.Disable(gl::DEPTH_TEST);
        self.object(gl, naming, BUTTON, [1.0, 9.0, 0.0, 1.0]);
        gl.PopAttrib();
    }

    /// The name under the pointer, or 0.
    fn pick(&self, gl: &Gl, way: Way, draw: impl Fn(&mut Naming)) -> u32 {
        let viewport @ [_, _, width, height] = gl.viewport();
        let Pixel { x, y } = self.pointer;
        let at = match &self.slip[..] {
            "no flip" => Pixel { x, y: height - 1 - y },
            "offset" => Pixel { x: x - 18, y: y + 9 },
            "logical pixels" => Pixel { x: x / 2, y: y / 2 },
            _ => self.pointer,
        };
        let region = Region::click(at, self.style.side, [width as u32, height as u32]);
        let read = |format, kind| {
            let mut word = 0u32;
            // SAFETY: one pixel of either kind is four bytes.
            unsafe {
                gl.ReadPixels(region.x, region.y, 1, 1, format, kind, (&raw mut word).cast())
            };
            word
        };
        gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        if self.has("no culling") {
            gl.Disable(gl::CULL_FACE);
        }
        gl.Disable(gl::LIGHTING);
        if !self.has("fog") {
            gl.Disable(gl::FOG);
        }
        let name = match way {
            Way::Library(method) => {
                let hits = glpick::pick(gl, method, region, |names| {
                    names.with(0, |names| draw(&mut Naming::Library(names)))
                });
                hits.unwrap_or_default().nearest().map_or(0, |hit| hit.names[0])
            }
            Way::RawSelect => {
                let (mut buffer, projection) = ([0; 256], gl.projection());
                // SAFETY: the buffer outlives select mode.
                unsafe { gl.SelectBuffer(256, buffer.as_mut_ptr()) };
                gl.RenderMode(gl::SELECT);
                gl.MatrixMode(gl::PROJECTION);
                gl.PushMatrix();
                gl.LoadMatrixf(&pick_matrix(region, viewport));
                gl.MultMatrixf(&projection);
                gl.MatrixMode(gl::MODELVIEW);
                gl.InitNames();
                gl.PushName(0);
                draw(&mut Naming::Select);
                gl.MatrixMode(gl::PROJECTION);
                gl.PopMatrix();
                let count = gl.RenderMode(gl::RENDER) as usize;
                buffer
                    .chunks(4)
                    .take(count)
                    .min_by_key(|record| (record[3] == SKY, record[1]))
                    .map_or(0, |record| record[3])
            }
            Way::RawColor => {
                gl.DepthMask((!self.has("masked clear")).into());
                gl.ClearColor(0.0, 0.0, 0.0, 0.0);
                gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
                gl.DepthMask(gl::TRUE);
                draw(&mut Naming::Color);
                read(gl::RGBA, gl::UNSIGNED_BYTE).to_ne_bytes()[0].into()
            }
            Way::Depth => read(gl::DEPTH_COMPONENT, gl::UNSIGNED_INT),
        };
        gl.PopAttrib();
        name
    }

    fn click(&self, gl: &Gl, way: Way) -> u32 {
        let mut name = 0;
        if self.style.has_buttons && way != Way::Depth {
            Game::set_flat_view(gl);
            name = self.pick(gl, way, |naming| self.buttons(gl, naming));
        }
        self.set_view(gl, true);
        if name == 0 {
            name = self.pick(gl, way, |naming| self.scene(gl, naming));
        }
        self.set_view(gl, false);
        name
    }
}

impl Lesson for Game {
    fn camera(&self, gl: &Gl) {
        self.set_view(gl, false);
    }

    fn draw(&mut self, gl: &Gl) {
        if std::mem::take(&mut self.waiting) {
            self.click(gl, self.style.way);
        }
        gl.Clear(
            gl::COLOR_BUFFER_BIT
                | if self.has("no depth clear") { 0 } else { gl::DEPTH_BUFFER_BIT },
        );
        if self.style.is_lit || self.has("no normals") || self.has("colours ignored") {
            gl.Enable(gl::LIGHTING);
        }
        gl.Normal3f(0.0, 0.0, 1.0);
        self.scene(gl, &mut Naming::Frame);
        match &self.slip[..] {
            "bad constant" => gl.Enable(gl::TRIANGLES),
            "no pop" => gl.PushMatrix(),
            "no glEnd" => gl.Begin(gl::LINES),
            "no normals" => {
                gl.Begin(gl::TRIANGLES);
                [[0.0, -4.0, 0.0], [1.0, -4.0, 0.0], [0.0, -4.0, -1.0]]
                    .iter()
                    .for_each(|corner| gl.Vertex3fv(corner));
                gl.End();
            }
            _ => {}
        }
        gl.Disable(gl::LIGHTING);
        if self.style.has_buttons {
            Game::set_flat_view(gl);
            self.buttons(gl, &mut Naming::Frame);
        }
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Move(at) => self.pointer = at,
            Event::Click(_) if self.style.is_deferred => self.waiting = true,
            Event::Click(_) => drop(self.click(gl, self.style.way)),
            // The real picks, for Compare to be checked against.
            Event::Key(Key::Enter) => {
                let [select, color] = [Method::Select, Method::Color]
                    .map(|method| self.click(gl, Way::Library(method)));
                frame.say(format!("real {select} {color}"));
            }
            _ => {}
        }
        Ok(())
    }
}
