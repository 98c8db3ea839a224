//! What a select pass gave back: the words of its buffer.

use crate::gl::{self, Gl};
use crate::picking::select::words_for;
use crate::picking::{Hit, read_records};
use crate::tools::inspector::words::counted;

#[derive(Clone, Default)]
pub(crate) struct SelectBuffer {
    /// The size that was given to `glSelectBuffer`.
    pub size: usize,
    /// As many as GL wrote.
    pub words: Vec<u32>,
    /// The number of records, or `None` if `glRenderMode` returned −1.
    pub count: Option<usize>,
}

pub(crate) struct Record {
    /// The index of its first word.
    pub start: usize,
    pub hit: Hit,
}

impl Record {
    /// The index just after its last word.
    pub fn end(&self) -> usize {
        self.start + words_for(1, self.hit.names.len())
    }
}

impl SelectBuffer {
    /// Copies the buffer that GL holds. Select mode has just ended, and returned `count`.
    pub(super) fn copy(gl: &Gl, count: i64) -> SelectBuffer {
        let count = usize::try_from(count).ok();
        let buffer = gl.pointer(gl::SELECTION_BUFFER_POINTER).cast::<u32>();
        if buffer.is_null() {
            return SelectBuffer { size: 0, words: Vec::new(), count };
        }
        let size = gl.integer(gl::SELECTION_BUFFER_SIZE) as usize;
        // SAFETY: it is called only for words that GL has just written, at indices below `size`.
        let word = |index: usize| unsafe { buffer.add(index).read() };

        // An overflow fills the whole buffer.
        let mut written = if count.is_some() { 0 } else { size };
        for _ in 0..count.unwrap_or(0) {
            if written < size {
                written += words_for(1, word(written) as usize);
            }
        }
        SelectBuffer { size, words: (0..written.min(size)).map(word).collect(), count }
    }

    pub fn has_overflowed(&self) -> bool {
        self.count.is_none()
    }

    /// The whole records. An overflow may have cut the last one off.
    pub fn records(&self) -> Vec<Record> {
        let mut records = Vec::new();
        let mut start = 0;
        while let Some(hit) = read_records(&self.words[start..], 1).unwrap_or_default().pop() {
            let record = Record { start, hit };
            start = record.end();
            records.push(record);
        }
        records
    }

    pub fn summary(&self) -> String {
        let size = counted(self.size, "word");
        match self.count {
            Some(count) => {
                format!("glRenderMode returned {count}: {} of {size} used", self.words.len())
            }
            None => format!("glRenderMode returned -1: the records did not fit in {size}"),
        }
    }
}
