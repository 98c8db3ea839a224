//! A very small program, and the parts that its variants are made of.
//!
//! Its scene is three cards. Card 1 is on the left. Card 2 is on the right, and hides card 3.

use cgmath::{Deg, Matrix4};
use glpick::lesson::{Event, Frame, Lesson, Outcome};
use glpick::picking::pick_matrix;
use glpick::{Gl, Method, Names, Pixel, Region, gl};

pub const SIZE: [u32; 2] = [200, 150];
/// In the cards' plane a unit is 15.1 pixels, so this is the middle of card 2.
pub const ON_CARD: &str = "click 130 45";
pub const CARDS: [[f32; 3]; 3] = [[-2.0, 2.0, 0.0], [2.0, 2.0, 0.0], [2.0, 2.0, -1.0]];

#[derive(Clone, Copy)]
pub struct Sketch {
    pub name: &'static str,
    pub set_up: fn(&Gl),
    pub camera: fn(&Gl),
    pub draw: fn(&Gl),
    pub click: fn(&Gl, Pixel),
}

/// A sound program that picks by selection, in raw calls.
pub const fn sketch(name: &'static str) -> Sketch {
    Sketch {
        name,
        set_up: |gl| gl.Enable(gl::DEPTH_TEST),
        camera,
        draw: frame,
        click: |gl, at| select(gl, at, named_cards),
    }
}

impl Sketch {
    pub fn start(self, gl: &Gl) -> Sketch {
        (self.set_up)(gl);
        self
    }
}

impl Lesson for Sketch {
    fn camera(&self, gl: &Gl) {
        (self.camera)(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        (self.draw)(gl);
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        if let Event::Click(at) = event {
            (self.click)(gl, at);
            frame.say("clicked");
        }
        Ok(())
    }

    fn label(&self, names: &[u32]) -> String {
        format!("card {}", names.last().unwrap_or(&0))
    }
}

pub fn perspective(near: f32, far: f32) -> Matrix4<f32> {
    cgmath::perspective(Deg(45.0), 4.0 / 3.0, near, far)
}

pub fn load_projection(gl: &Gl, projection: Matrix4<f32>) {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(projection.as_ref());
    gl.MatrixMode(gl::MODELVIEW);
}

/// The usual projection, with the eye at this z.
pub fn camera_at(gl: &Gl, z: f32) {
    load_projection(gl, perspective(1.0, 50.0));
    gl.LoadIdentity();
    gl.Translatef(0.0, 0.0, -z);
}

pub fn camera(gl: &Gl) {
    camera_at(gl, 12.0);
}

pub fn clear(gl: &Gl) {
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
}

/// Draws something under other matrices, and puts them back.
pub fn placed(gl: &Gl, [x, y, z]: [f32; 3], draw: impl FnOnce()) {
    gl.PushMatrix();
    gl.Translatef(x, y, z);
    draw();
    gl.PopMatrix();
}

/// Draws something in other state, and puts that back.
pub fn saving_state(gl: &Gl, draw: impl FnOnce()) {
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    draw();
    gl.PopAttrib();
}

pub fn card(gl: &Gl, place: [f32; 3]) {
    placed(gl, place, || gl.Rectf(-1.0, -1.0, 1.0, 1.0));
}

/// Fills the view, at the far end.
pub fn backdrop(gl: &Gl) {
    gl.PushMatrix();
    gl.LoadIdentity();
    gl.Translatef(0.0, 0.0, -49.0);
    gl.Rectf(-40.0, -40.0, 40.0, 40.0);
    gl.PopMatrix();
}

/// `before` is told each card's name, just before it is drawn.
pub fn cards(gl: &Gl, mut before: impl FnMut(u32)) {
    for (name, place) in (1..).zip(CARDS) {
        before(name);
        card(gl, place);
    }
}

pub fn colored_cards(gl: &Gl) {
    cards(gl, |name| gl.Color3f(name as f32 / 4.0, 0.8, 0.3));
}

pub fn named_cards(gl: &Gl) {
    cards(gl, |name| gl.LoadName(name));
}

/// The IDs are far enough apart for a little fog to change them.
pub fn set_id(gl: &Gl, name: u32) {
    gl.Color3ub(60 * name as u8, 0, 0);
}

pub fn cards_in_ids(gl: &Gl) {
    cards(gl, |name| set_id(gl, name));
}

pub fn cards_under(gl: &Gl, names: &mut Names) {
    names.with(0, |names| cards(gl, |name| names.load(name)));
}

pub fn frame(gl: &Gl) {
    clear(gl);
    colored_cards(gl);
}

pub fn region(gl: &Gl, at: Pixel, side: u32) -> Region {
    let [_, _, width, height] = gl.viewport();
    Region::click(at, side, [width as u32, height as u32])
}

/// Puts the pick matrix in front of the projection. It leaves the matrix mode at `GL_PROJECTION`.
pub fn narrow(gl: &Gl, region: Region) {
    let projection = gl.projection();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&pick_matrix(region, gl.viewport()));
    gl.MultMatrixf(&projection);
}

/// Runs `draw` in select mode, with one name on the stack.
pub fn in_select_mode(gl: &Gl, words: usize, draw: impl FnOnce()) {
    // GL keeps the pointer after select mode has ended.
    let buffer = vec![0; words].leak();
    // SAFETY: the buffer is never freed.
    unsafe { gl.SelectBuffer(words as i32, buffer.as_mut_ptr()) };
    gl.RenderMode(gl::SELECT);
    gl.InitNames();
    gl.PushName(0);
    draw();
    gl.RenderMode(gl::RENDER);
}

pub fn select_in(gl: &Gl, region: Region, words: usize, draw: impl FnOnce(&Gl)) {
    let projection = gl.projection();
    narrow(gl, region);
    gl.MatrixMode(gl::MODELVIEW);
    in_select_mode(gl, words, || draw(gl));
    load_projection(gl, *<&Matrix4<f32>>::from(&projection));
}

pub fn select(gl: &Gl, at: Pixel, draw: impl FnOnce(&Gl)) {
    select_in(gl, region(gl, at, 1), 256, draw);
}

pub fn read(gl: &Gl, region: Region, format: u32) {
    let mut bytes = [0u8; 256];
    let Region { x, y, width, height } = region;
    assert!(width * height * 4 <= 256);
    // SAFETY: a pixel takes at most four bytes, with its share of the padding.
    unsafe {
        gl.ReadPixels(x, y, width, height, format, gl::UNSIGNED_BYTE, bytes.as_mut_ptr().cast());
    }
}

/// A colour pass in raw calls. `draw` must clear.
pub fn by_color(gl: &Gl, at: Pixel, draw: impl FnOnce()) {
    saving_state(gl, || {
        draw();
        read(gl, region(gl, at, 1), gl::RGBA);
    });
}

/// A sound colour pass.
pub fn color_pass(gl: &Gl, at: Pixel) {
    by_color(gl, at, || {
        gl.Disable(gl::LIGHTING);
        clear(gl);
        cards_in_ids(gl);
    });
}

pub fn by_library(gl: &Gl, method: Method, at: Pixel, draw: impl FnMut(&mut Names)) {
    // Advice has the hits, or the error.
    let _ = glpick::pick(gl, method, region(gl, at, 1), draw);
}

/// Binds texture 1, and gives it a red picture of this side, with no mipmaps.
pub fn texture(gl: &Gl, side: i32, filter: u32) {
    let texels = vec![[255u8, 0, 0, 255]; (side * side) as usize];
    let (target, texels) = (gl::TEXTURE_2D, texels.as_ptr().cast());
    gl.BindTexture(target, 1);
    gl.TexParameteri(target, gl::TEXTURE_MIN_FILTER, filter as i32);
    // SAFETY: there are that many RGBA texels.
    unsafe { gl.TexImage2D(target, 0, 4, side, side, 0, gl::RGBA, gl::UNSIGNED_BYTE, texels) };
}
