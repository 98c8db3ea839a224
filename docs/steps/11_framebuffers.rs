//! Chapter 11, real framebuffers: `cargo run --example 11_framebuffers`. It asks for a
//! multisampled one. Add `-- --bits 5,6,5 --samples 0` for one of 16 bits.
//!
//! The window shows an ID picture of twelve slices. Notice how many pixels hold an ID that no
//! slice has, as you switch each hazard on.

mod marks;

use glpick::context::Format;
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::ColorCode;
use glpick::{Gl, Region, gl};

const SLICES: u32 = 12;

fn main() -> std::process::ExitCode {
    let format = Format { samples: 4, ..Format::default() };
    let hint =
        "Click on an edge. Hazards: M multisampling, D dithering, B assume 8 bits a channel.";
    Step::new("11. real framebuffers", hint).format(format).run(|_| Pie::default())
}

#[derive(Default)]
struct Pie {
    multisample: bool,
    dither: bool,
    assume_8_bits: bool,
    pixel: Option<Region>,
}

impl Pie {
    fn code(&self, gl: &Gl) -> ColorCode {
        // NEW: ask what the framebuffer has. This reads GL_RED_BITS and its three siblings.
        ColorCode::new(if self.assume_8_bits { [8, 8, 8, 0] } else { gl.color_bits() })
    }

    /// Spread over the whole range, as if the slices were twelve objects of a great many.
    fn ids(&self, gl: &Gl) -> Vec<u32> {
        (1..=SLICES).map(|slice| self.code(gl).last_id() / (SLICES + 1) * slice).collect()
    }

    fn draw_ids(&self, gl: &Gl) {
        // NEW: both of these are on until you turn them off.
        let set = |switch, on| if on { gl.Enable(switch) } else { gl.Disable(switch) };
        set(gl::DITHER, self.dither);
        if gl.has_multisampling() {
            set(gl::MULTISAMPLE, self.multisample);
        }
        gl.ClearColor(0.0, 0.0, 0.0, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT);
        for (slice, id) in (0..).zip(self.ids(gl)) {
            gl.Color4fv(&self.code(gl).encode(id));
            gl.Begin(gl::TRIANGLES);
            gl.Vertex2f(0.0, 0.0);
            for edge in [slice, (slice + 1) % SLICES] {
                let (sin, cos) =
                    (10.0 + 360.0 * edge as f32 / SLICES as f32).to_radians().sin_cos();
                gl.Vertex2f(0.75 * cos, 0.75 * sin);
            }
            gl.End();
        }
        marks::resolve_samples(gl);
    }
}

// NEW: read all four channels at 16 bits each, which loses nothing of any framebuffer's.
fn read(gl: &Gl, Region { x, y, width, height }: Region) -> Vec<[u16; 4]> {
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    let memory = pixels.as_mut_ptr().cast();
    // SAFETY: GL writes width × height pixels of eight bytes, so no row needs padding.
    unsafe { gl.ReadPixels(x, y, width, height, gl::RGBA, gl::UNSIGNED_SHORT, memory) };
    pixels
}

impl Lesson for Pie {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(mouse) => self.pixel = Some(Region::click(mouse, 1, frame.size())),
            Event::Key(Key::Char('M')) => self.multisample = !self.multisample,
            Event::Key(Key::Char('D')) => self.dither = !self.dither,
            Event::Key(Key::Char('B')) => self.assume_8_bits = !self.assume_8_bits,
            Event::Open(_) => return Err("choose a framebuffer with --bits and --samples".into()),
            _ => return Ok(()),
        }
        let (code, ids, Pie { multisample, dither, .. }) = (self.code(gl), self.ids(gl), &self);
        frame.say(format!("bits {:?}, IDs up to {}", gl.color_bits(), code.last_id()));
        frame.say(format!("multisample {multisample}, dither {dither}"));

        self.draw_ids(gl);
        let [x, y, width, height] = gl.viewport();
        let all = read(gl, Region { x, y, width, height });
        let is_stray = |id| id != 0 && !ids.contains(&id);
        let strays = all.chunk_by(|a, b| a == b).filter(|run| is_stray(code.decode(run[0])));
        frame.say(format!("{} pixels hold an ID that no slice has", strays.flatten().count()));

        for pixel in self.pixel.into_iter().flat_map(|pixel| read(gl, pixel)) {
            let id = code.decode(pixel);
            let slice = ids.iter().position(|&own| own == id);
            let owner = slice.map_or("no slice".into(), |slice| format!("slice {slice}"));
            frame.say(format!("the click reads ID {id}: {owner}"));
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(f64::from);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Ortho(-width / height, width / height, -1.1, 0.9, -1.0, 1.0);
    }

    fn draw(&mut self, gl: &Gl) {
        // Keep the IDs' alpha off the screen, where some desktops would see through it.
        gl.Clear(gl::COLOR_BUFFER_BIT);
        gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::FALSE);
        self.draw_ids(gl);
        gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
        if let Some(pixel) = self.pixel {
            marks::magnify(gl, pixel);
        }
    }
}
