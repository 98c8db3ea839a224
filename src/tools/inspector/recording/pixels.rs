//! What a `glReadPixels` gave back, and the state of the framebuffer that it read.

use crate::gl::{self, Gl, pixels};
use crate::picking::{ColorCode, Depth, Region};
use std::collections::BTreeMap;

pub(crate) struct Pixels {
    /// The line of the `glReadPixels`.
    pub line: usize,
    /// What it asked for.
    pub region: Region,
    /// The part of the frame that `colors` and `depths` hold, bottom row first.
    pub kept: Region,
    pub colors: Vec<[u16; 4]>,
    depths: Vec<u32>,
    /// The framebuffer's bits of red, green, blue and alpha.
    pub bits: [u32; 4],
    pub samples: i32,
    /// The bytes that GL leaves between the rows that it writes for the program.
    pub padding: i32,
    /// The `glClear` bits of the buffers that were really cleared before the pass.
    pub cleared: u32,
    /// The bits of those that a `glClear` named, but that a mask kept as they were.
    pub masked: u32,
    pub background: [f32; 4],
    /// What the pass changed, and nothing has put back. See `GlState::lost_since`.
    pub lost: Vec<u32>,
    /// Whether the whole frame was cleared next, so that nobody saw the pass.
    pub is_painted_over: bool,
}

/// One pixel that the program read.
pub(crate) struct ReadPixel {
    pub color: [u16; 4],
    pub depth: Depth,
}

/// The least and the greatest depth of some pixels.
pub(crate) struct DepthSpan {
    pub min: Depth,
    pub max: Depth,
}

impl Pixels {
    /// Reads `kept`, just before the `glReadPixels` on `line` reads `region`.
    pub(super) fn read(gl: &Gl, line: usize, region: Region, kept: Region) -> Pixels {
        let kept = Region { width: kept.width.max(0), height: kept.height.max(0), ..kept };
        Pixels {
            line,
            region,
            kept,
            colors: pixels::colors(gl, kept.rectangle()),
            depths: pixels::depths(gl, kept.rectangle()),
            bits: gl.color_bits(),
            samples: if gl.has_multisampling() { gl.integer(gl::SAMPLES) } else { 0 },
            padding: 0,
            cleared: 0,
            masked: 0,
            background: [0.0; 4],
            lost: Vec::new(),
            is_painted_over: false,
        }
    }

    pub fn code(&self) -> ColorCode {
        ColorCode::new(self.bits)
    }

    /// The ID that the framebuffer makes of a colour given to `glColor`.
    pub fn id_of(&self, color: [f32; 4]) -> u32 {
        let as_read = |channel: f32| (channel.clamp(0.0, 1.0) * f32::from(u16::MAX)).round() as u16;
        self.code().decode(color.map(as_read))
    }

    pub fn background_id(&self) -> u32 {
        self.id_of(self.background)
    }

    /// The ID at a pixel, counted from the bottom left, if that was kept.
    pub fn id_at(&self, x: i32, y: i32) -> Option<u32> {
        if (Region { x, y, width: 1, height: 1 }).inside(self.kept.rectangle()).is_empty() {
            return None;
        }
        let index = (y - self.kept.y) * self.kept.width + x - self.kept.x;
        Some(self.code().decode(self.colors[index as usize]))
    }

    /// Each pixel that the program read, bottom row first.
    pub fn in_region(&self) -> impl Iterator<Item = ReadPixel> {
        let Region { x, y, width, height } = self.region.inside(self.kept.rectangle());
        let indices = (y..y + height).flat_map(move |row| {
            let start = (row - self.kept.y) * self.kept.width + x - self.kept.x;
            start..start + width
        });
        indices.map(|index| ReadPixel {
            color: self.colors[index as usize],
            depth: Depth(self.depths[index as usize]),
        })
    }

    /// Each ID that the program read, but the background's.
    pub fn ids_in_region(&self) -> BTreeMap<u32, DepthSpan> {
        // Decoding is slow, so it is done once for each colour.
        let mut colors = BTreeMap::new();
        for ReadPixel { color, depth } in self.in_region() {
            let span = colors.entry(color).or_insert(DepthSpan { min: depth, max: depth });
            span.min = span.min.min(depth);
            span.max = span.max.max(depth);
        }
        let mut ids = BTreeMap::new();
        for (color, span) in colors {
            ids.insert(self.code().decode(color), span);
        }
        ids.remove(&self.background_id());
        ids
    }
}
