//! A student's program, written from the stages' pages and not from their solutions.
//!
//! It is no module of the tests: `program.rs` builds it, with every variant's changes in it.
//! `stage()` says how far this student has come.

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Gl, Pixel, gl};
use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

const SKY: [f32; 4] = [0.62, 0.78, 0.94, 1.0];
const PICTURES: [&[u8]; 4] = [
    include_bytes!("../../textures/1-sandstone.png"),
    include_bytes!("../../textures/2-lawn.png"),
    include_bytes!("../../textures/3-planks.png"),
    include_bytes!("../../textures/4-tiles.png"),
];
const KINDS: [(f32, f32, [u8; 3]); 7] = [
    (0.53, 4.55, [240, 25, 59]),
    (0.67, 4.5, [25, 240, 52]),
    (0.72, 2.56, [115, 25, 240]),
    (0.53, 2.93, [240, 178, 25]),
    (0.78, 4.43, [25, 238, 240]),
    (0.77, 3.61, [240, 25, 175]),
    (0.71, 3.85, [113, 240, 25]),
];
const VIEWERS: [([f32; 3], f32, [u8; 3]); 3] = [
    ([10.0, 1.7, 1.0], 0.0, [0, 150, 136]),
    ([15.0, 2.0, 7.7], -70.0, [214, 69, 50]),
    ([5.0, 1.2, 7.7], 70.0, [52, 92, 214]),
];

fn main() -> std::process::ExitCode {
    Step::new("a student", "").run(Program::new)
}

struct Program {
    textures: Vec<u32>,
    texture: usize,
    pillars: Vec<Pillar>,
    viewer: usize,
    fog: bool,
    buffer: Vec<u32>,
    records: Vec<Record>,
    by_color: bool,
}

#[derive(Clone, Copy)]
struct Pillar {
    x: f32,
    z: f32,
    kind: usize,
    scale: f32,
}

#[derive(Clone)]
struct Record {
    min: u32,
    max: u32,
    names: Vec<u32>,
}

/// As the mouse counts.
#[derive(Clone, Copy)]
struct Area {
    left: i32,
    top: i32,
    w: i32,
    h: i32,
}

impl Program {
    fn new(gl: &Gl) -> Program {
        if stage() >= 2 {
            set_up_light(gl);
        }
        if stage() >= 4 {
            unsafe { gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr()) };
            gl.Fogi(gl::FOG_MODE, gl::EXP2 as i32);
            gl.Fogf(gl::FOG_DENSITY, 0.05);
        }
        let pictures = PICTURES[..if stage() >= 9 { 4 } else { 1 }].to_vec();
        let in_row = |i: usize| Pillar { x: 1.0 + 3.0 * i as f32, z: 16.0, kind: i, scale: 1.0 };
        Program {
            textures: pictures.iter().map(|bytes| load_texture(gl, bytes)).collect(),
            texture: 0,
            pillars: if stage() >= 2 { (0..7).map(in_row).collect() } else { Vec::new() },
            viewer: 0,
            fog: stage() > 3,
            buffer: vec![0; 55],
            records: Vec::new(),
            by_color: false,
        }
    }
}

fn set_up_light(gl: &Gl) {
    gl.Enable(gl::DEPTH_TEST);
    gl.Enable(gl::LIGHTING);
    gl.Enable(gl::LIGHT0);
    gl.Enable(gl::COLOR_MATERIAL);
    light(gl, gl::DIFFUSE, [0.8, 0.76, 0.68, 1.0]);
    light(gl, gl::AMBIENT, [0.22, 0.24, 0.3, 1.0]);
}

fn light(gl: &Gl, setting: u32, numbers: [f32; 4]) {
    unsafe { gl.Lightfv(gl::LIGHT0, setting, numbers.as_ptr()) };
}

fn load_texture(gl: &Gl, bytes: &[u8]) -> u32 {
    let picture = image::load_from_memory(bytes).unwrap();
    let mut texture = 0;
    unsafe { gl.GenTextures(1, &mut texture) };
    gl.BindTexture(gl::TEXTURE_2D, texture);
    for level in 0..9 {
        let side = 256 >> level;
        let pixels = picture.thumbnail_exact(side as u32, side as u32).to_rgba8();
        let (bytes, format) = (pixels.as_ptr().cast(), gl::RGBA);
        let (kept, kind) = (gl::RGB8 as i32, gl::UNSIGNED_BYTE);
        unsafe { gl.TexImage2D(gl::TEXTURE_2D, level, kept, side, side, 0, format, kind, bytes) };
    }
    gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, gl::LINEAR_MIPMAP_LINEAR as i32);
    texture
}

impl Lesson for Program {
    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        let aspect = width as f32 / height as f32;
        let matrix = cgmath::perspective(cgmath::Deg(60.0), aspect, 0.1, 100.0);
        let ([x, y, z], yaw, _) = VIEWERS[self.viewer];
        load_projection(gl, matrix.as_ref());
        start_modelview(gl);
        place_camera(gl, 180.0 - yaw, [-x, -y, -z]);
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(SKY[0], SKY[1], SKY[2], SKY[3]);
        clear_frame(gl);
        if stage() >= 2 {
            light(gl, gl::POSITION, [0.55, 0.7, -0.45, 0.0]);
        }
        switch(gl, gl::FOG, self.fog);
        self.draw_frame(gl);
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Key(Key::Char(key)) => self.key(key),
            Event::Click(at) if stage() >= 5 => self.click(gl, at, frame)?,
            Event::Drag(from, to) if stage() >= 10 => self.drag(gl, from, to, frame)?,
            _ => {}
        }
        Ok(())
    }
}

fn load_projection(gl: &Gl, matrix: &[f32; 16]) {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(matrix);
}

fn start_modelview(gl: &Gl) {
    gl.MatrixMode(gl::MODELVIEW);
    gl.LoadIdentity();
}

fn place_camera(gl: &Gl, turn: f32, [x, y, z]: [f32; 3]) {
    gl.Rotatef(turn, 0.0, 1.0, 0.0);
    gl.Translatef(x, y, z);
}

fn clear_frame(gl: &Gl) {
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
}

fn switch(gl: &Gl, name: u32, is_on: bool) {
    if is_on { gl.Enable(name) } else { gl.Disable(name) }
}

// The scene.
impl Program {
    fn draw_frame(&self, gl: &Gl) {
        self.draw_objects(gl);
    }

    fn draw_objects(&self, gl: &Gl) {
        gl.InitNames();
        start_names(gl);
        self.draw_ground(gl);
        self.draw_pillars(gl);
        self.draw_viewers(gl);
        gl.PopName();
    }

    fn draw_ground(&self, gl: &Gl) {
        gl.LoadName(1);
        gl.Enable(gl::TEXTURE_2D);
        gl.BindTexture(gl::TEXTURE_2D, self.textures[self.texture]);
        gl.Color3f(1.0, 1.0, 1.0);
        ground(gl);
        gl.Disable(gl::TEXTURE_2D);
    }

    fn draw_pillars(&self, gl: &Gl) {
        gl.LoadName(2);
        begin_group(gl);
        for (index, pillar) in self.pillars.iter().enumerate() {
            name_pillar(gl, index);
            let [red, green, blue] = KINDS[pillar.kind].2;
            gl.Color3ub(red, green, blue);
            place_pillar(gl, pillar);
        }
        end_pillars(gl);
    }

    fn draw_viewers(&self, gl: &Gl) {
        gl.LoadName(3);
        begin_group(gl);
        for (count, index) in self.others().into_iter().enumerate() {
            name_object(gl, index);
            viewer(gl, index, true);
        }
        end_group(gl);
    }

    fn others(&self) -> Vec<usize> {
        (0..3).filter(|&index| stage() >= 3 && index != self.viewer).collect()
    }
}

fn start_names(gl: &Gl) {
    gl.PushName(0);
}

fn begin_group(gl: &Gl) {
    if stage() >= 7 {
        gl.PushName(0);
    }
}

fn name_object(gl: &Gl, object: usize) {
    if stage() >= 7 {
        gl.LoadName(object as u32);
    }
}

fn name_pillar(gl: &Gl, pillar: usize) {
    name_object(gl, pillar);
}

fn end_group(gl: &Gl) {
    if stage() >= 7 {
        gl.PopName();
    }
}

fn end_pillars(gl: &Gl) {
    end_group(gl);
}

fn ground(gl: &Gl) {
    if stage() >= 2 {
        gl.Normal3f(0.0, 1.0, 0.0);
    }
    for number in 0..25 {
        tile(gl, 4.0 * (number % 5) as f32, 4.0 * (number / 5) as f32, 4.0);
    }
}

fn tile(gl: &Gl, x: f32, z: f32, side: f32) {
    begin_tile(gl);
    for (x, z) in [(x, z), (x + side, z), (x, z + side), (x + side, z + side)] {
        gl.TexCoord2f(x / 4.0, z / 4.0);
        gl.Vertex3f(x, 0.0, z);
    }
    end_tile(gl);
}

fn begin_tile(gl: &Gl) {
    gl.Begin(gl::TRIANGLE_STRIP);
}

fn end_tile(gl: &Gl) {
    gl.End();
}

fn place_pillar(gl: &Gl, pillar: &Pillar) {
    let (radius, height) = (KINDS[pillar.kind].0, KINDS[pillar.kind].1);
    save_place(gl);
    gl.Translatef(pillar.x, 0.0, pillar.z);
    cylinder(gl, radius * pillar.scale, height * pillar.scale);
    restore_place(gl);
}

fn save_place(gl: &Gl) {
    gl.PushMatrix();
}

fn restore_place(gl: &Gl) {
    gl.PopMatrix();
}

fn angles() -> Vec<f32> {
    let sides = 24_u32;
    (0..=sides).map(|side| TAU * side as f32 / sides as f32).collect()
}

fn cylinder(gl: &Gl, radius: f32, height: f32) {
    cap(gl, radius, height);
    band(gl, [radius, 0.0], [radius, height]);
}

fn cap(gl: &Gl, r: f32, y: f32) {
    gl.Normal3fv(&[0.0, 1.0, 0.0]);
    gl.Begin(gl::TRIANGLE_FAN);
    for a in angles() {
        gl.Vertex3f(r * a.sin(), y, r * a.cos());
    }
    gl.End();
}

fn band(gl: &Gl, [r0, y0]: [f32; 2], [r1, y1]: [f32; 2]) {
    let b = (r0 - r1).atan2(y1 - y0);
    let mode = gl::TRIANGLE_STRIP;
    gl.Begin(u32::from(mode));
    for a in angles() {
        gl.Normal3f(b.cos() * a.sin(), b.sin(), b.cos() * a.cos());
        gl.Vertex3f(r1 * a.sin(), y1, r1 * a.cos());
        gl.Vertex3f(r0 * a.sin(), y0, r0 * a.cos());
    }
    gl.End();
}

fn bands(gl: &Gl, circles: &[[f32; 2]]) {
    for pair in circles.windows(2) {
        band(gl, pair[0], pair[1]);
    }
}

fn viewer(gl: &Gl, index: usize, is_painted: bool) {
    let (eye, yaw, color) = VIEWERS[index];
    let paint = |color: [u8; 3]| is_painted.then(|| gl.Color3ubv(&color));
    gl.PushMatrix();
    gl.Translatef(eye[0], eye[1], eye[2]);
    paint(color);
    bands(gl, &[[0.3, -eye[1]], [0.15, -0.16], [0.0, -0.16]]);
    bands(gl, &[[0.0, 0.11], [0.23, 0.11], [0.0, 0.35]]);
    paint([250, 240, 225]);
    let head = (0..=10).map(|step| PI * step as f32 / 10.0);
    bands(gl, &Vec::from_iter(head.map(|c| [0.19 * c.sin(), -0.19 * c.cos()])));
    paint([255, 130, 20]);
    nose(gl, yaw);
    gl.PopMatrix();
}

fn nose(gl: &Gl, degrees: f32) {
    gl.Rotatef(degrees, 0.0, 1.0, 0.0);
    gl.Translatef(0.0, -0.04, 0.0);
    gl.Rotatef(90.0, 1.0, 0.0, 0.0);
    band(gl, [0.06, 0.15], [0.0, 0.3]);
}

// Events.
impl Program {
    fn key(&mut self, key: char) {
        if stage() >= 3 && ('1'..='3').contains(&key) {
            self.viewer = key as usize - '1' as usize;
        } else if stage() >= 4 && key == 'F' {
            self.fog = !self.fog;
        } else if stage() >= 11 && key == 'M' {
            self.by_color = !self.by_color;
        } else if stage() >= 12 && key == 'P' {
            self.pillars = (0..300).map(in_forest).collect();
        }
    }

    fn click(&mut self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Result<(), String> {
        let pixel = Area { left: at.x, top: at.y, w: 1, h: 1 };
        if self.by_color {
            let seen = self.pick_by_color(gl, pixel);
            self.act_on_all(seen, frame);
            return Ok(());
        }
        self.select(gl, pixel, frame)?;
        if stage() >= 8 {
            let nearest = self.records.iter().min_by_key(|record| record.min).cloned();
            self.act(&nearest.map(|record| record.names).unwrap_or_default(), frame);
        }
        Ok(())
    }

    fn drag(&mut self, gl: &Gl, from: Pixel, to: Pixel, frame: &mut Frame) -> Result<(), String> {
        let [_, _, vw, vh] = gl.viewport();
        let inside = |at: Pixel| Pixel { x: at.x.clamp(0, vw - 1), y: at.y.clamp(0, vh - 1) };
        let (from, to) = (inside(from), inside(to));
        let (left, right) = (from.x.min(to.x), from.x.max(to.x));
        let (top, bottom) = (from.y.min(to.y), from.y.max(to.y));
        let area = Area { left, top, w: right - left + 1, h: bottom - top + 1 };
        let picked = if self.by_color {
            self.pick_by_color(gl, area)
        } else {
            self.select(gl, area, frame)?;
            Vec::from_iter(self.records.iter().map(|record| record.names.clone()))
        };
        self.act_on_all(picked, frame);
        Ok(())
    }

    fn act_on_all(&mut self, picked: Vec<Vec<u32>>, frame: &mut Frame) {
        if picked.is_empty() {
            self.act(&[], frame);
        }
        for names in picked {
            self.act(&names, frame);
        }
    }

    fn act(&mut self, names: &[u32], frame: &mut Frame) {
        frame.say(format!("picked: {names:?}"));
        if stage() < 9 {
            return;
        }
        match *names {
            [1] => self.texture = (self.texture + 1) % self.textures.len(),
            [2, i] => self.pillars[i as usize].kind = (self.pillars[i as usize].kind + 1) % 7,
            [3, i] => self.viewer = i as usize,
            _ => self.fog ^= true,
        }
    }
}

fn in_forest(i: usize) -> Pillar {
    Pillar { x: 0.5 + (i % 20) as f32, z: 19.5 - (i / 20) as f32, kind: i % 7, scale: 0.3 }
}

// Selection.
impl Program {
    fn select(&mut self, gl: &Gl, area: Area, frame: &mut Frame) -> Result<(), String> {
        if stage() >= 12 {
            self.buffer.resize(5 * (self.pillars.len() + 4), 0);
        }
        let count = self.select_pass(gl, area);
        if count < 0 {
            return Err("the buffer is too small".into());
        }
        frame.say(format!("records: {count}"));
        if stage() >= 7 {
            self.read_records(count, frame);
        }
        Ok(())
    }

    fn select_pass(&mut self, gl: &Gl, area: Area) -> i32 {
        let mut on_the_stack = [0; 55];
        switch(gl, gl::LIGHTING, false);
        switch(gl, gl::FOG, false);
        give_buffer(gl, &mut self.buffer);
        gl.RenderMode(gl::SELECT);
        if stage() >= 6 {
            narrow_view(gl, area);
        }
        Program::draw_objects(self, gl);
        if stage() >= 6 {
            widen_view(gl);
        }
        switch(gl, gl::LIGHTING, true);
        gl.RenderMode(gl::RENDER)
    }

    fn read_records(&mut self, count: i32, frame: &mut Frame) {
        self.records.clear();
        let mut at = 0;
        for _ in 0..count {
            let n = self.buffer[at] as usize;
            let names = self.buffer[at + 3..at + 3 + n].to_vec();
            self.records.push(Record { min: self.buffer[at + 1], max: self.buffer[at + 2], names });
            at += 3 + n;
        }
        for record in &self.records {
            frame.say(format!("hit: {:?}", record.names));
        }
    }
}

fn give_buffer(gl: &Gl, words: &mut [u32]) {
    unsafe { gl.SelectBuffer(words.len() as i32, words.as_mut_ptr()) };
}

fn narrow_view(gl: &Gl, area: Area) {
    let projection = gl.projection();
    to_projection(gl);
    save_projection(gl);
    start_afresh(gl);
    pick_matrix(gl, area);
    gl.MultMatrixf(&projection);
    back_to_draw(gl);
}

fn pick_matrix(gl: &Gl, Area { left, top, w, h }: Area) {
    let [vx, vy, vw, vh] = gl.viewport().map(|number| number as f32);
    let (w, h) = (w as f32, h as f32);
    let x = left as f32 + w / 2.0;
    let y = vh - (top as f32 + h / 2.0);
    let shift = [(vw - 2.0 * (x - vx)) / w, (vh - 2.0 * (y - vy)) / h];
    gl.Translatef(shift[0], shift[1], 0.0);
    gl.Scalef(vw / w, vh / h, 1.0);
}

fn widen_view(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
    restore_projection(gl);
    back_at_the_end(gl);
}

fn to_projection(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
}

fn save_projection(gl: &Gl) {
    gl.PushMatrix();
}

fn start_afresh(gl: &Gl) {
    gl.LoadIdentity();
}

fn restore_projection(gl: &Gl) {
    gl.PopMatrix();
}

fn back_to_draw(gl: &Gl) {
    gl.MatrixMode(gl::MODELVIEW);
}

fn back_at_the_end(gl: &Gl) {
    gl.MatrixMode(gl::MODELVIEW);
}

// Colour IDs.
impl Program {
    fn pick_by_color(&self, gl: &Gl, area: Area) -> Vec<Vec<u32>> {
        gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT);
        for name in [gl::TEXTURE_2D, gl::LIGHTING, gl::FOG, gl::BLEND, gl::DITHER] {
            switch(gl, name, false);
        }
        if stage() >= 12 && gl.has_multisampling() {
            gl.Disable(gl::MULTISAMPLE);
        }
        gl.ClearColor(0.0, 0.0, 0.0, 1.0);
        clear_for_ids(gl);
        let names = self.draw_ids(gl);
        let pixels = read(gl, area);
        gl.PopAttrib();
        let levels = levels_of(gl);
        let ids = Vec::from_iter(BTreeSet::from_iter(pixels.iter().map(|&at| decode(at, levels))));
        ids.into_iter().filter(|&id| id != 0).filter_map(|id| names.get(id).cloned()).collect()
    }

    fn draw_ids(&self, gl: &Gl) -> Vec<Vec<u32>> {
        let mut list = vec![Vec::<u32>::new()];
        let mut next = |names: Vec<u32>| {
            encode(gl, list.len());
            list.push(names);
        };
        next(vec![1]);
        self::ground(gl);
        for (index, each) in (0..).zip(&self.pillars) {
            next(vec![2, index]);
            place_pillar(gl, each);
        }
        for index in Program::others(self) {
            next(vec![3, index as u32]);
            viewer(gl, index, false);
        }
        list
    }
}

fn clear_for_ids(gl: &Gl) {
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
}

fn read(gl: &Gl, Area { left, top, w, h }: Area) -> Vec<[u8; 4]> {
    let rows = gl.viewport()[3];
    let lowest = rows - 1 - (top + h - 1);
    let mut pixels = vec![[0; 4]; (w * h).unsigned_abs() as usize];
    let to = pixels.as_mut_ptr().cast();
    unsafe { gl.ReadPixels(left, lowest, w, h, gl::RGBA, gl::UNSIGNED_BYTE, to) };
    pixels
}

fn levels_of(gl: &Gl) -> [usize; 3] {
    let [red, green, blue, _] = gl.color_bits();
    [red, green, blue].map(|bits| 1 << bits.min(8))
}

fn encode(gl: &Gl, id: usize) {
    if stage() < 12 {
        return gl.Color3ub(id as u8, 0, 0);
    }
    let [red, green, blue] = levels_of(gl);
    let share = |digit: usize, levels: usize| digit as f32 / (levels - 1) as f32;
    gl.Color3f(share(id % red, red), share(id / red % green, green), share(id / red / green, blue));
}

fn decode(pixel: [u8; 4], levels: [usize; 3]) -> usize {
    let digit = |channel: usize| (pixel[channel] as usize * (levels[channel] - 1) + 127) / 255;
    digit(0) + levels[0] * (digit(1) + levels[1] * digit(2))
}
