//! What GL gave back: the words of the select buffer, or the pixels that were read.

use super::{Keep, Recording, State};
use crate::gl::{self, Gl, pixels};
use crate::picking::{ColorCode, Depth, Hit, Hits, Region, read_records, select};
use std::collections::HashMap;
use std::rc::Rc;

/// How many pixels are kept on each side of the region, for the magnifier.
const MARGIN: i32 = 3;

pub(crate) enum Answer {
    Select(SelectBuffer),
    Color(Pixels),
}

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
    /// The bits given to `glClear` before the pass, and the colour that it cleared to.
    pub cleared: u32,
    pub background: [f32; 4],
    /// Whether the library gave out the colours.
    pub is_library: bool,
    /// What the pass changed, and nothing has put back. See [`State::lost_since`].
    pub lost: Vec<u32>,
    /// Whether the whole frame was cleared next, so that nobody saw the pass.
    pub is_painted_over: bool,
}

impl Pixels {
    /// Reads what the `glReadPixels` on `line` is about to read.
    pub(super) fn read(gl: &Gl, line: usize, region: Region, state: &State, keep: Keep) -> Pixels {
        let [x, y, width, height] = state.viewport;
        let kept = match keep {
            // Outside the scissor box there is no pass to see.
            _ if state.is_on(gl::SCISSOR_TEST) => region,
            Keep::Frame => Region { x, y, width, height },
            Keep::Small | Keep::Region => Region {
                x: region.x.saturating_sub(MARGIN),
                y: region.y.saturating_sub(MARGIN),
                width: region.width.saturating_add(2 * MARGIN),
                height: region.height.saturating_add(2 * MARGIN),
            },
        };
        let kept = kept.inside(state.viewport);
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
            background: state.clear_color,
            is_library: false,
            lost: Vec::new(),
            is_painted_over: false,
        }
    }

    pub fn code(&self) -> ColorCode {
        ColorCode::new(self.bits)
    }

    /// The ID that the framebuffer makes of a colour given to `glColor`.
    pub fn id_of(&self, color: [f32; 4]) -> u32 {
        self.code().decode(color.map(|channel| (channel * 65535.0).round() as u16))
    }

    /// The colour and the depth of each pixel that the program read.
    pub fn in_region(&self) -> impl Iterator<Item = ([u16; 4], u32)> {
        let Region { x, y, width, height } = self.region.inside(self.kept.rectangle());
        let start = move |row: i32| (row - self.kept.y) * self.kept.width + x - self.kept.x;
        let indices = (y..y + height).flat_map(move |row| start(row)..start(row) + width);
        indices.map(|index| (self.colors[index as usize], self.depths[index as usize]))
    }
}

impl Recording {
    /// The names behind each ID that a colour pass drew with.
    pub fn names_by_id(&self, pixels: &Pixels) -> HashMap<u32, Rc<[u32]>> {
        // Of two objects with one colour, the first is kept.
        let shapes = self.shapes.iter().rev();
        shapes.map(|shape| (pixels.id_of(shape.color), Rc::clone(&shape.names))).collect()
    }

    /// What the pass found. A colour that no object has is named by its ID.
    pub fn hits(&self) -> Hits {
        let mut hits = Vec::new();
        match &self.answer {
            Some(Answer::Select(buffer)) if buffer.count.is_some() => {
                hits.extend(buffer.records().into_iter().map(|(_, hit)| hit));
            }
            Some(Answer::Color(pixels)) => {
                let mut depths = HashMap::new();
                for (color, depth) in pixels.in_region() {
                    let (min, max) = depths.entry(color).or_insert((depth, depth));
                    *min = depth.min(*min);
                    *max = depth.max(*max);
                }
                let known = self.names_by_id(pixels);
                for (color, (min, max)) in depths {
                    let id = pixels.code().decode(color);
                    if id != pixels.id_of(pixels.background) {
                        let names = known.get(&id).map_or(vec![id], |names| names.to_vec());
                        hits.push(Hit { names, min_depth: Depth(min), max_depth: Depth(max) });
                    }
                }
            }
            _ => {}
        }
        let mut hits = Hits::from(hits);
        if self.before.has_reversed_depth {
            hits.reverse_depth();
        }
        hits
    }
}
