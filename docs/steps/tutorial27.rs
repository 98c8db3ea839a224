//! Tutorial 27, Object Selection, in one file: `cargo run --example tutorial27`.
//!
//! Only the window and the bindings come from glpick: `glLoadName(1)` is `gl.LoadName(1)`.
//! The pick comes first, in the tutorial's order, then the scene, then picking by colour IDs.
//! To write this program yourself, follow docs/stages/README.md.

use cgmath::Deg;
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Gl, Pixel, gl};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

// The first name of each kind of object.
const GROUND: u32 = 1;
const OBJECTS: u32 = 2;
const VIEWERS: u32 = 3;

const SKY: [f32; 4] = [0.62, 0.78, 0.94, 1.0];

const PICTURES: [&[u8]; 4] = [
    include_bytes!("../../textures/1-sandstone.png"),
    include_bytes!("../../textures/2-lawn.png"),
    include_bytes!("../../textures/3-planks.png"),
    include_bytes!("../../textures/4-tiles.png"),
];

/// The radius, height and colour of each kind of pillar.
const KINDS: [(f32, f32, [u8; 3]); 7] = [
    (0.53, 4.55, [240, 25, 59]),
    (0.67, 4.5, [25, 240, 52]),
    (0.72, 2.56, [115, 25, 240]),
    (0.53, 2.93, [240, 178, 25]),
    (0.78, 4.43, [25, 238, 240]),
    (0.77, 3.61, [240, 25, 175]),
    (0.71, 3.85, [113, 240, 25]),
];

/// The eye, yaw and colour of each viewer. A yaw of 0° looks along +z, and 90° along +x.
const FIGURES: [([f32; 3], f32, [u8; 3]); 3] = [
    ([10.0, 1.7, 1.0], 0.0, [0, 150, 136]),
    ([15.0, 2.0, 7.7], -70.0, [214, 69, 50]),
    ([5.0, 1.2, 7.7], 70.0, [52, 92, 214]),
];

fn main() -> std::process::ExitCode {
    let hint = "Click or drag. M: colour IDs. 1, 2, 3: viewers. F: fog. P: 300 pillars.";
    Step::new("Tutorial 27", hint).run(Tutorial27::new)
}

struct Tutorial27 {
    textures: [u32; 4],
    texture_index: usize,
    pillars: Vec<Pillar>,
    /// The viewer that carries the camera.
    viewer: usize,
    fog: bool,
    /// GL keeps its address even after select mode ends, so it lives as long as the program.
    select_buffer: Vec<u32>,
    by_color: bool,
}

struct Pillar {
    x: f32,
    z: f32,
    kind: usize,
    scale: f32,
}

/// A hit record. Depths are unsigned, from 0 at the near plane to 2³² − 1 at the far one.
struct Record {
    min_depth: u32,
    names: Vec<u32>,
}

/// Whole pixels as GL counts them, from the bottom left.
#[derive(Clone, Copy)]
struct Region {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl Region {
    /// The pixels of the frame from one corner to the other. Both count, so it is never empty.
    fn between(gl: &Gl, from: Pixel, to: Pixel) -> Region {
        let [_, _, columns, rows] = gl.viewport();
        let [x0, x1] = [from.x, to.x].map(|x| x.clamp(0, columns - 1));
        // The mouse counts rows from the top.
        let [y0, y1] = [from.y, to.y].map(|y| rows - 1 - y.clamp(0, rows - 1));
        let width = (x1 - x0).abs() + 1;
        let height = (y1 - y0).abs() + 1;
        Region { x: x0.min(x1), y: y0.min(y1), width, height }
    }
}

impl Lesson for Tutorial27 {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(mouse) if self.by_color => {
                let seen = self.pick_by_color(gl, Region::between(gl, mouse, mouse));
                self.process_all(seen, frame);
            }
            Event::Drag(from, to) if self.by_color => {
                let seen = self.pick_by_color(gl, Region::between(gl, from, to));
                self.process_all(seen, frame);
            }
            Event::Click(mouse) => {
                let records = self.pick(gl, Region::between(gl, mouse, mouse), frame)?;
                let nearest = records.into_iter().min_by_key(|record| record.min_depth);
                let names = nearest.map(|record| record.names).unwrap_or_default();
                self.process_picked(&names, frame);
            }
            Event::Drag(from, to) => {
                let mut records = self.pick(gl, Region::between(gl, from, to), frame)?;
                // Far to near, so that the nearest viewer ends up with the camera.
                records.sort_by_key(|record| Reverse(record.min_depth));
                self.process_all(records.into_iter().map(|record| record.names).collect(), frame);
            }
            Event::Key(Key::Char(digit @ '1'..='3')) => self.viewer = digit as usize - '1' as usize,
            Event::Key(Key::Char('F')) => self.fog = !self.fog,
            Event::Key(Key::Char('M')) => {
                self.by_color = !self.by_color;
                frame.say(if self.by_color { "method: colour IDs" } else { "method: selection" });
            }
            Event::Key(Key::Char('P')) if self.pillars.len() == 7 => self.pillars = forest(),
            Event::Key(Key::Char('P')) => self.pillars = row(),
            _ => {}
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        let projection = cgmath::perspective(Deg(60.0), width as f32 / height as f32, 0.1, 100.0);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(projection.as_ref());
        // Move the world so that the eye is at the origin, and turn it: GL looks along -z.
        let ([x, y, z], yaw, _) = FIGURES[self.viewer];
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Rotatef(180.0 - yaw, 0.0, 1.0, 0.0);
        gl.Translatef(-x, -y, -z);
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(SKY[0], SKY[1], SKY[2], SKY[3]);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        // SAFETY: a position is four floats. Given under the view, it is a direction in the world.
        unsafe { gl.Lightfv(gl::LIGHT0, gl::POSITION, [0.55, 0.7, -0.45, 0.0].as_ptr()) };
        if self.fog {
            gl.Enable(gl::FOG);
        } else {
            gl.Disable(gl::FOG);
        }
        self.draw_scene(gl);
    }
}

// The pick.
impl Tutorial27 {
    fn pick(&mut self, gl: &Gl, region: Region, frame: &mut Frame) -> Result<Vec<Record>, String> {
        // Light and fog change no hit, and some drivers crash on them. `draw` sets the fog again.
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::FOG);

        // Give GL a buffer, and switch to select mode. A record is 3 words and up to 2 names.
        let objects = 1 + self.pillars.len() + FIGURES.len();
        self.select_buffer.resize(objects * (3 + 2), 0);
        let buffer = &mut self.select_buffer;
        // SAFETY: the buffer stays put until the next pick, which tells GL its address again.
        unsafe { gl.SelectBuffer(buffer.len() as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);

        // Narrow the view to the region, with the pick matrix in front of the projection.
        let projection = gl.projection();
        gl.MatrixMode(gl::PROJECTION);
        gl.PushMatrix();
        gl.LoadIdentity();
        pick_matrix(gl, region);
        gl.MultMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);

        // Draw under names. No pixel changes: whatever survives clipping is a hit.
        self.draw_scene(gl);

        // Put the projection back.
        gl.MatrixMode(gl::PROJECTION);
        gl.PopMatrix();
        gl.MatrixMode(gl::MODELVIEW);

        // Leave select mode. -1 is an overflow, not a miss.
        let count = gl.RenderMode(gl::RENDER);
        gl.Enable(gl::LIGHTING);
        if count < 0 {
            return Err("the select buffer overflowed: make it larger".into());
        }
        frame.say(format!("records: {count}"));

        // Read each record: how many names, minimum depth, maximum depth, the names.
        let mut records = Vec::new();
        let mut words = &self.select_buffer[..];
        for _ in 0..count {
            let end = 3 + words[0] as usize;
            let record = Record { min_depth: words[1], names: words[3..end].to_vec() };
            frame.say(format!("hit: {:?} at depth {}", record.names, record.min_depth));
            records.push(record);
            words = &words[end..];
        }
        Ok(records)
    }

    fn process_picked(&mut self, names: &[u32], frame: &mut Frame) {
        frame.say(format!("picked: {names:?}"));
        match *names {
            [GROUND] => self.texture_index = (self.texture_index + 1) % self.textures.len(),
            [VIEWERS, index] => self.viewer = index as usize,
            [OBJECTS, index] => {
                let pillar = &mut self.pillars[index as usize];
                pillar.kind = (pillar.kind + 1) % KINDS.len();
            }
            _ => self.fog = !self.fog,
        }
    }

    fn process_all(&mut self, picked: Vec<Vec<u32>>, frame: &mut Frame) {
        if picked.is_empty() {
            self.process_picked(&[], frame);
        }
        for names in picked {
            self.process_picked(&names, frame);
        }
    }
}

/// `gluPickMatrix`: the zoom that makes the region fill the view.
fn pick_matrix(gl: &Gl, region: Region) {
    let [vx, vy, vw, vh] = gl.viewport().map(|n| n as f32);
    let width = region.width as f32;
    let height = region.height as f32;
    let x = region.x as f32 + width / 2.0;
    let y = region.y as f32 + height / 2.0;
    gl.Translatef((vw - 2.0 * (x - vx)) / width, (vh - 2.0 * (y - vy)) / height, 0.0);
    gl.Scalef(vw / width, vh / height, 1.0);
}

// The scene.
impl Tutorial27 {
    fn new(gl: &Gl) -> Tutorial27 {
        for switch in [gl::DEPTH_TEST, gl::LIGHTING, gl::LIGHT0, gl::COLOR_MATERIAL] {
            gl.Enable(switch);
        }
        // SAFETY: each of these settings is four floats.
        unsafe {
            gl.Lightfv(gl::LIGHT0, gl::DIFFUSE, [0.8, 0.76, 0.68, 1.0].as_ptr());
            gl.Lightfv(gl::LIGHT0, gl::AMBIENT, [0.22, 0.24, 0.3, 1.0].as_ptr());
            gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr());
        }
        gl.Fogi(gl::FOG_MODE, gl::EXP2 as i32);
        gl.Fogf(gl::FOG_DENSITY, 0.05);
        Tutorial27 {
            textures: PICTURES.map(|png| load_texture(gl, png)),
            texture_index: 0,
            pillars: row(),
            viewer: 0,
            fog: true,
            select_buffer: Vec::new(),
            by_color: false,
        }
    }

    /// Serves both the frame and the pick. Outside select mode, GL ignores the name calls.
    fn draw_scene(&self, gl: &Gl) {
        gl.InitNames();
        gl.PushName(0);
        gl.LoadName(GROUND);
        self.draw_ground(gl);
        gl.LoadName(OBJECTS);
        self.draw_pillars(gl);
        gl.LoadName(VIEWERS);
        self.draw_viewers(gl);
        gl.PopName();
    }

    fn draw_ground(&self, gl: &Gl) {
        gl.Enable(gl::TEXTURE_2D);
        gl.BindTexture(gl::TEXTURE_2D, self.textures[self.texture_index]);
        gl.Color3f(1.0, 1.0, 1.0);
        render_ground(gl);
        gl.Disable(gl::TEXTURE_2D);
    }

    fn draw_pillars(&self, gl: &Gl) {
        gl.PushName(0);
        for (index, pillar) in (0..).zip(&self.pillars) {
            gl.LoadName(index);
            let (_, _, color) = KINDS[pillar.kind];
            gl.Color3ubv(&color);
            render_pillar(gl, pillar);
        }
        gl.PopName();
    }

    fn draw_viewers(&self, gl: &Gl) {
        gl.PushName(0);
        for index in self.other_viewers() {
            gl.LoadName(index as u32);
            render_viewer(gl, index, |color| gl.Color3ubv(&color));
        }
        gl.PopName();
    }

    /// The one that carries the camera is not drawn: its head would hide everything.
    fn other_viewers(&self) -> impl Iterator<Item = usize> {
        (0..FIGURES.len()).filter(|&index| index != self.viewer)
    }
}

fn row() -> Vec<Pillar> {
    (0..7).map(|i| Pillar { x: 1.0 + 3.0 * i as f32, z: 16.0, kind: i, scale: 1.0 }).collect()
}

fn forest() -> Vec<Pillar> {
    let places = (0..300).map(|i| (0.5 + (i % 20) as f32, 19.5 - (i / 20) as f32, i % 7));
    places.map(|(x, z, kind)| Pillar { x, z, kind, scale: 0.3 }).collect()
}

/// In tiles, because a driver may work out fog at the corners only.
fn render_ground(gl: &Gl) {
    gl.Normal3f(0.0, 1.0, 0.0);
    for row in 0..5 {
        gl.Begin(gl::TRIANGLE_STRIP);
        for s in 0..=5 {
            for t in [row, row + 1] {
                gl.TexCoord2i(-s, -t);
                gl.Vertex3i(4 * s, 0, 4 * t);
            }
        }
        gl.End();
    }
}

fn render_pillar(gl: &Gl, pillar: &Pillar) {
    let (radius, height, _) = KINDS[pillar.kind];
    let [radius, height] = [radius, height].map(|length| length * pillar.scale);
    render_round(gl, pillar.x, pillar.z, &[[radius, 0.0], [radius, height], [0.0, height]]);
}

/// A body, a hat, a head and a nose, around the eye. `paint` is given each one's colour first.
fn render_viewer(gl: &Gl, index: usize, paint: impl Fn([u8; 3])) {
    let ([x, y, z], yaw, color) = FIGURES[index];
    gl.PushMatrix();
    gl.Translatef(x, y, z);
    paint(color);
    render_round(gl, 0.0, 0.0, &[[0.3, -y], [0.15, -0.16], [0.0, -0.16]]);
    render_round(gl, 0.0, 0.0, &[[0.0, 0.11], [0.23, 0.11], [0.0, 0.35]]);
    paint([250, 240, 225]);
    let angles = (0..=10).map(|step| PI * step as f32 / 10.0);
    let ball: Vec<_> = angles.map(|angle| [0.19 * angle.sin(), -0.19 * angle.cos()]).collect();
    render_round(gl, 0.0, 0.0, &ball);
    paint([255, 130, 20]);
    gl.Rotatef(yaw, 0.0, 1.0, 0.0);
    gl.Rotatef(90.0, 1.0, 0.0, 0.0);
    render_round(gl, 0.0, 0.04, &[[0.06, 0.15], [0.0, 0.3]]);
    gl.PopMatrix();
}

/// Spins an outline round the upright axis at `x`, `z`. Each point is a radius and a height.
fn render_round(gl: &Gl, x: f32, z: f32, outline: &[[f32; 2]]) {
    const SIDES: u32 = 24;
    for &[[r0, y0], [r1, y1]] in outline.array_windows() {
        let (up, out) = (r0 - r1).atan2(y1 - y0).sin_cos();
        gl.Begin(gl::TRIANGLE_STRIP);
        for side in 0..=SIDES {
            let (dx, dz) = (TAU * (side % SIDES) as f32 / SIDES as f32).sin_cos();
            gl.Normal3f(out * dx, up, out * dz);
            gl.Vertex3f(x + r1 * dx, y1, z + r1 * dz);
            gl.Vertex3f(x + r0 * dx, y0, z + r0 * dz);
        }
        gl.End();
    }
}

/// `gluBuild2DMipmaps`, for a square picture whose side is a power of two.
fn load_texture(gl: &Gl, png: &[u8]) -> u32 {
    let mut texture = 0;
    // SAFETY: GL writes one number.
    unsafe { gl.GenTextures(1, &mut texture) };
    gl.BindTexture(gl::TEXTURE_2D, texture);
    gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::LINEAR_MIPMAP_LINEAR as i32);
    let mut picture = image::load_from_memory(png).expect("a file in textures/ is no picture");
    for level in 0..=picture.width().ilog2() as i32 {
        let pixels = picture.to_rgba8();
        let (side, bytes) = (pixels.width() as i32, pixels.as_ptr().cast());
        let (kept, given, kind) = (gl::RGB8 as i32, gl::RGBA, gl::UNSIGNED_BYTE);
        // SAFETY: `pixels` holds `side` by `side` pixels of four bytes.
        unsafe { gl.TexImage2D(gl::TEXTURE_2D, level, kept, side, side, 0, given, kind, bytes) };
        let half = pixels.width().div_ceil(2);
        picture = picture.thumbnail_exact(half, half);
    }
    texture
}

// Picking by colour IDs.
impl Tutorial27 {
    /// The names of all that is visible in the region. The next frame paints over the IDs.
    fn pick_by_color(&self, gl: &Gl, region: Region) -> Vec<Vec<u32>> {
        // Turn off all that could change a colour, and clear to ID 0, the sky's.
        gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT);
        for switch in [gl::TEXTURE_2D, gl::LIGHTING, gl::FOG, gl::BLEND, gl::DITHER] {
            gl.Disable(switch);
        }
        if gl.has_multisampling() {
            gl.Disable(gl::MULTISAMPLE);
        }
        gl.ClearColor(0.0, 0.0, 0.0, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);

        // Draw each object in the colour of its ID, which is its place in this list.
        let mut names_by_id = vec![vec![]];
        let [red, green, blue, _] = gl.color_bits();
        let levels = [red, green, blue].map(|bits| 1 << bits.min(8));
        let mut next_id = |names: &[u32]| {
            gl.Color3fv(&encode(names_by_id.len(), levels));
            names_by_id.push(names.to_vec());
        };
        next_id(&[GROUND]);
        render_ground(gl);
        for (index, pillar) in (0..).zip(&self.pillars) {
            next_id(&[OBJECTS, index]);
            render_pillar(gl, pillar);
        }
        for index in self.other_viewers() {
            next_id(&[VIEWERS, index as u32]);
            render_viewer(gl, index, |_| {});
        }

        // Read the region back, and look up each ID that is in it.
        let Region { x, y, width, height } = region;
        let mut pixels = vec![[0u8; 4]; (width * height) as usize];
        let bytes = pixels.as_mut_ptr().cast();
        // SAFETY: `pixels` has four bytes for each pixel of the region.
        unsafe { gl.ReadPixels(x, y, width, height, gl::RGBA, gl::UNSIGNED_BYTE, bytes) };
        gl.PopAttrib();
        let ids: BTreeSet<usize> = pixels.into_iter().map(|pixel| decode(pixel, levels)).collect();
        let objects = ids.into_iter().filter(|&id| id != 0);
        objects.filter_map(|id| names_by_id.get(id).cloned()).collect()
    }
}

/// Writes an ID with three digits, red the lowest. Each counts in the levels of its channel.
fn encode(mut id: usize, levels: [usize; 3]) -> [f32; 3] {
    levels.map(|count| {
        let digit = id % count;
        id /= count;
        digit as f32 / (count - 1) as f32
    })
}

/// `glReadPixels` stretches each channel to 0..=255, however few levels it has.
fn decode(pixel: [u8; 4], levels: [usize; 3]) -> usize {
    let digit = |channel: usize| (usize::from(pixel[channel]) * (levels[channel] - 1) + 127) / 255;
    digit(0) + levels[0] * (digit(1) + levels[1] * digit(2))
}
