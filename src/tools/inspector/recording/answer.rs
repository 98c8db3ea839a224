//! What GL gave back: the words of the select buffer, or the pixels that were read.

use crate::gl::{self, Gl, pixels};
use crate::picking::{ColorCode, Hit, Region, read_records, select};
use std::collections::BTreeMap;

pub(crate) enum Answer {
    Select(SelectBuffer),
    Color(Pixels),
    Depth(Pixels),
}

#[derive(Clone, Default)]
pub(crate) struct SelectBuffer {
    /// The size that was given to `glSelectBuffer`.
    pub size: usize,
    /// As many as GL wrote.
    pub words: Vec<u32>,
    /// `None` if `glRenderMode` returned −1.
    pub count: Option<usize>,
}

impl SelectBuffer {
    /// Copies the buffer that GL holds. Select mode has just ended, and returned `count`.
    pub(super) fn copy(gl: &Gl, count: i64) -> SelectBuffer {
        let pointer = gl.pointer(gl::SELECTION_BUFFER_POINTER);
        let size =
            if pointer.is_null() { 0 } else { gl.integer(gl::SELECTION_BUFFER_SIZE) as usize };
        // SAFETY: only words that GL has just written are read, and all lie in its buffer.
        let word = |index: usize| unsafe { pointer.cast::<u32>().add(index).read() };
        let count = usize::try_from(count).ok();
        let next = |start| if start < size { start + 3 + word(start) as usize } else { size };
        let written = count.map_or(size, |count| (0..count).fold(0, |start, _| next(start)));
        SelectBuffer { size, words: (0..written.min(size)).map(word).collect(), count }
    }

    /// Each whole record, after the index of its first word.
    pub fn records(&self) -> Vec<(usize, Hit)> {
        let mut records = Vec::new();
        let mut start = 0;
        while let Some(hit) = read_records(&self.words[start..], 1).unwrap_or_default().pop() {
            let length = select::words_for(1, hit.names.len());
            records.push((start, hit));
            start += length;
        }
        records
    }

    pub fn summary(&self) -> String {
        let (used, size) = (self.words.len(), self.size);
        let words = if size == 1 { "word" } else { "words" };
        match self.count {
            Some(count) => format!("glRenderMode returned {count}: {used} of {size} {words} used"),
            None => format!("glRenderMode returned -1: the records did not fit in {size} {words}"),
        }
    }
}

pub(crate) struct Pixels {
    /// The `glReadPixels`, and what it asked for.
    pub line: usize,
    pub region: Region,
    /// The part of the frame that `colors` and `depths` hold, bottom row first.
    pub kept: Region,
    pub colors: Vec<[u16; 4]>,
    depths: Vec<u32>,
    pub bits: [u32; 4],
    pub samples: i32,
    /// The bytes that GL leaves between the rows that it writes for the program.
    pub padding: i32,
    /// The buffers that were really cleared before the pass, and those that a mask kept as they were.
    pub cleared: u32,
    pub masked: u32,
    pub background: [f32; 4],
    /// What the pass changed, and nothing has put back. See `State::lost_since`.
    pub lost: Vec<u32>,
    /// Whether the whole frame was cleared next, so that nobody saw the pass.
    pub is_painted_over: bool,
}

impl Pixels {
    /// Reads `kept`, which holds what the `glReadPixels` on `line` is about to read.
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
        self.code().decode(color.map(|channel| (channel.clamp(0.0, 1.0) * 65535.0).round() as u16))
    }

    /// The colour and the depth of each pixel that the program read.
    pub fn in_region(&self) -> impl Iterator<Item = ([u16; 4], u32)> {
        let Region { x, y, width, height } = self.region.inside(self.kept.rectangle());
        let start = move |row: i32| (row - self.kept.y) * self.kept.width + x - self.kept.x;
        let indices = (y..y + height).flat_map(move |row| start(row)..start(row) + width);
        indices.map(|index| (self.colors[index as usize], self.depths[index as usize]))
    }

    /// Each ID there but the background's, with its least and greatest depth.
    pub fn ids_in_region(&self) -> BTreeMap<u32, [u32; 2]> {
        let mut colors = BTreeMap::new();
        for (color, depth) in self.in_region() {
            let [min, max] = colors.entry(color).or_insert([depth; 2]);
            (*min, *max) = (depth.min(*min), depth.max(*max));
        }
        let ids = colors.into_iter().map(|(color, depths)| (self.code().decode(color), depths));
        ids.filter(|(id, _)| *id != self.id_of(self.background)).collect()
    }
}
