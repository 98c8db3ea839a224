//! The whole picture of a colour pass, and what its IDs stand for.
//!
//! A pass often paints only its region. The rest of the picture is its shapes, drawn again in the
//! colours that it gave them.

use crate::gl;
use crate::picking::{ColorCode, Pixel, Region};
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::recording::Pixels;
use crate::tools::inspector::study::{Pick, Replay};
use crate::tools::inspector::words::Labels;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

const BLACK: [u16; 4] = [0, 0, 0, u16::MAX];
/// An object that the pass left out is drawn in white, which is the last ID that a pass would give.
const LEFT_OUT: [f32; 4] = [1.0; 4];

/// The names behind each ID of a colour pass.
pub(super) struct IdTable {
    names: HashMap<u32, Rc<[u32]>>,
    background: u32,
    is_complete: bool,
}

impl IdTable {
    pub fn new(pick: &Pick, pixels: &Pixels) -> IdTable {
        IdTable {
            names: pick.recording.names_by_id(pick.pass(), pixels),
            background: pixels.background_id(),
            is_complete: pick.is_complete(),
        }
    }

    pub fn is_background(&self, id: u32) -> bool {
        id == self.background
    }

    pub fn names(&self, id: u32) -> Option<&[u32]> {
        if self.is_background(id) { None } else { self.names.get(&id).map(|names| &**names) }
    }

    pub fn meaning(&self, id: u32, label: Labels) -> String {
        match self.names(id) {
            Some(names) => label(names),
            None if self.is_background(id) => "the background".into(),
            None if self.is_complete => format!("no object has ID {id}"),
            None => "its object was not recorded".into(),
        }
    }
}

pub(super) struct IdPicture {
    pub size: [u32; 2],
    /// The whole frame, bottom row first.
    colors: Vec<[u16; 4]>,
    code: ColorCode,
    /// The ID of `LEFT_OUT`, if any object was drawn in it.
    left_out: Option<u32>,
    /// Whether some of it was drawn again.
    pub is_redrawn: bool,
}

/// One pixel of the picture.
pub(super) enum IdPixel {
    Drawn {
        bytes: [u8; 3],
        id: u32,
    },
    /// The frame has an object here that the pass did not draw.
    LeftOut,
    Outside,
}

impl IdPicture {
    pub fn new(inspection: &Inspection, pixels: &Pixels) -> IdPicture {
        let size @ [width, height] = inspection.frame_size();
        let mut picture = IdPicture {
            size,
            colors: vec![BLACK; width as usize * height as usize],
            code: pixels.code(),
            left_out: None,
            is_redrawn: false,
        };
        let whole = picture.whole().inside(inspection.study.camera.viewport);
        if inspection.pick.is_complete() && pixels.kept != whole {
            picture.draw_again(inspection, pixels, whole);
        }
        picture.paste(pixels.kept, &pixels.colors);
        picture
    }

    pub fn has_left_out(&self) -> bool {
        self.left_out.is_some()
    }

    pub fn at(&self, pixel: Pixel) -> IdPixel {
        let place = Region::click(pixel, 1, self.size);
        if place.is_empty() {
            return IdPixel::Outside;
        }
        let color = self.colors[place.y as usize * self.size[0] as usize + place.x as usize];
        let id = self.code.decode(color);
        if Some(id) == self.left_out {
            return IdPixel::LeftOut;
        }
        let [red, green, blue, _] = color.map(|channel| (channel >> 8) as u8);
        IdPixel::Drawn { bytes: [red, green, blue], id }
    }

    fn whole(&self) -> Region {
        let [width, height] = self.size.map(|side| side as i32);
        Region { x: 0, y: 0, width, height }
    }

    fn draw_again(&mut self, inspection: &Inspection, pixels: &Pixels, whole: Region) {
        let gl = inspection.subject.gl;
        let own = inspection.study.replay();
        let left_out = left_out(inspection);
        let image = own.image(whole, |names| {
            let [red, green, blue, alpha] = pixels.background;
            gl.ClearColor(red, green, blue, alpha);
            gl.Clear(gl::COLOR_BUFFER_BIT);
            own.draw_own_colors(names);
            left_out.draw_in(names, LEFT_OUT);
        });
        self.paste(whole, &image.colors);
        self.is_redrawn = true;
        if !left_out.shapes.is_empty() {
            self.left_out = Some(pixels.id_of(LEFT_OUT));
        }
    }

    /// Copies in the colours of a part of the frame.
    fn paste(&mut self, part: Region, colors: &[[u16; 4]]) {
        let inside = part.inside(self.whole().rectangle());
        if inside.is_empty() {
            return;
        }
        let length = inside.width as usize;
        for y in inside.y..inside.y + inside.height {
            let from = ((y - part.y) * part.width + inside.x - part.x) as usize;
            let to = y as usize * self.size[0] as usize + inside.x as usize;
            self.colors[to..][..length].copy_from_slice(&colors[from..][..length]);
        }
    }
}

/// The objects of the frame that one of the library's passes did not draw, as when it culls.
fn left_out<'a>(inspection: &Inspection<'a>) -> Replay<'a> {
    let drawn: HashSet<_> = inspection.pick.shapes().iter().map(|shape| &shape.names).collect();
    let has_frames_names = inspection.pick.pass().library.is_some();
    let frame = inspection.study.frame_replay();
    frame.only(|shape| has_frames_names && !shape.names.is_empty() && !drawn.contains(&shape.names))
}

/// The pixel that the pass read for the pointer, even if that is the wrong one.
pub(super) fn cursor(inspection: &Inspection) -> Pixel {
    let region = inspection.study.region();
    let size = inspection.frame_size();
    if let Some(pointer) = &inspection.pick.pointer {
        let [_, end] = pointer.aim.ends();
        if !Region::click(end, 1, size).inside(region.rectangle()).is_empty() {
            return end;
        }
    }
    let [x, y] = region.center().map(|middle| middle as i32);
    Pixel { x, y: size[1] as i32 - 1 - y }
}
