//! The select buffer: every word that GL wrote, beside what it means.

use super::view::View;
use crate::picking::{Depth, Hit};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::faults::{Fault, Faults};
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    BLUE, BRIGHT_SHADE, DIM, List, ORANGE, PINK, Row, SHADE, TEXT, YELLOW, aside,
};
use crate::tools::inspector::recording::{Record, SelectBuffer};
use crate::tools::inspector::study::Distances;
use crate::tools::inspector::words::{Labels, counted};
use egui::{Color32, Ui};

// Where a record has what. Its names follow.
const NAME_COUNT: usize = 0;
const MIN_DEPTH: usize = 1;
const MAX_DEPTH: usize = 2;

// The columns of the list.
const WORD_COLUMN: usize = 7;
const MEANING_COLUMN: usize = 21;

const NOTHING_VISIBLE: &str =
    "glpick::pick then made a colour pass. None of these is visible here, so it is a miss.";

pub(super) struct Buffer {
    buffer: SelectBuffer,
    records: Vec<Record>,
    distances: Distances,
    faults: Faults,
    winner: Option<Winner>,
    /// Whether `glpick::pick` found that none of the records is visible.
    is_all_hidden: bool,
    scrolled_to: Option<usize>,
    /// The record under the pointer in the last frame: it is known only once rows are laid out.
    hovered: Option<usize>,
}

struct Winner {
    names: Vec<u32>,
    reason: &'static str,
}

/// One word of the buffer, as its row shows it.
struct Word {
    record: usize,
    value: i64,
    color: Color32,
    meaning: String,
    /// It is on the last word of the winning record.
    mark: Option<String>,
}

impl Buffer {
    pub fn new(inspection: &Inspection, buffer: &SelectBuffer) -> Buffer {
        let pass = inspection.pick.pass();
        let hits = inspection.pick.hits();
        let records = buffer.records();
        let has_names = records.iter().any(|record| !record.hit.names.is_empty());
        Buffer {
            buffer: buffer.clone(),
            records,
            distances: inspection.study.distances(),
            faults: inspection.faults,
            winner: winner(&hits, inspection.faults),
            is_all_hidden: pass.has_visibility_pass() && has_names && hits.is_empty(),
            scrolled_to: None,
            hovered: None,
        }
    }

    fn word(&self, index: usize, label: Labels) -> Word {
        let number = self.records.partition_point(|record| record.end() <= index);
        let mut word = Word {
            record: number,
            value: self.buffer.words[index].into(),
            color: DIM,
            meaning: "part of a record that was cut off".into(),
            mark: None,
        };
        let Some(record) = self.records.get(number) else { return word };
        let hit = &record.hit;
        match index - record.start {
            NAME_COUNT => {
                word.color = TEXT;
                word.meaning = format!("record {number} has {}", counted(hit.names.len(), "name"));
            }
            MIN_DEPTH => {
                word.color = BLUE;
                word.value = self.faults.read_depth(hit.min_depth);
                word.meaning = format!("min {}", self.depth_text(hit, hit.min_depth));
            }
            MAX_DEPTH => {
                word.color = ORANGE;
                word.value = self.faults.read_depth(hit.max_depth);
                word.meaning = if hit.max_depth < hit.min_depth {
                    "max depth, wrapped by the driver".into()
                } else {
                    format!("max {}", self.depth_text(hit, hit.max_depth))
                };
            }
            place => {
                word.color = PINK;
                word.meaning = label(&hit.names[..place - MAX_DEPTH]);
            }
        }
        if let Some(winner) = &self.winner
            && winner.names == hit.names
            && index + 1 == record.end()
        {
            word.mark = Some(format!("◀ wins: {}", winner.reason));
        }
        word
    }

    fn depth_text(&self, hit: &Hit, depth: Depth) -> String {
        format!("depth {:.5}, {:.2} away", depth.window(), self.distances.of(&hit.names, depth))
    }

    fn heading(&self, ui: &mut Ui) {
        let color = if self.buffer.has_overflowed() { YELLOW } else { TEXT };
        ui.colored_label(color, self.buffer.summary());
        let explanation = match self.buffer.count {
            None => "That is an overflow, not a miss. Make the buffer larger, and draw again.",
            Some(0) => "Nothing reaches into the region, so GL wrote no record.",
            Some(_) => {
                "One record for each object in the region, in the order they were drawn. Point at \
                 a record to light its object."
            }
        };
        aside(ui, explanation);
        if self.is_all_hidden {
            ui.colored_label(YELLOW, NOTHING_VISIBLE);
        }
        if self.faults.has(Fault::Signed) {
            ui.colored_label(YELLOW, "The depths are shown as a program reads them into an i32.");
        }
        let titles = Row::new(ui, 1);
        titles.text(0, DIM, "index");
        titles.text(WORD_COLUMN, DIM, format!("{:>11}", "word"));
        titles.text(MEANING_COLUMN, DIM, "meaning");
    }

    /// The first word of a record that a script has just pointed at.
    fn scroll_target(&mut self, record: Option<usize>) -> Option<usize> {
        if record == self.scrolled_to {
            return None;
        }
        self.scrolled_to = record;
        Some(self.records.get(record?)?.start)
    }
}

fn winner(hits: &[Hit], faults: Faults) -> Option<Winner> {
    let hit = faults.winner(hits)?;
    let reason = if faults.furthest {
        "furthest"
    } else if hits.iter().all(|other| other.min_depth >= hit.min_depth) {
        "nearest"
    } else if faults.has(Fault::Signed) {
        "least as an i32"
    } else {
        "visible"
    };
    Some(Winner { names: hit.names.clone(), reason })
}

impl View for Buffer {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
        self.heading(ui);
        let pointed_at = self.hovered.or(controls.record);
        let scroll_to = self.scroll_target(controls.record);
        let mut hovered = None;
        let list = List { rows: self.buffer.words.len(), lines_in_a_row: 1, scroll_to };
        list.show(ui, |index, row| {
            let word = self.word(index, label);
            if pointed_at == Some(word.record) {
                row.fill(BRIGHT_SHADE);
            } else if word.record.is_multiple_of(2) {
                row.fill(SHADE);
            }
            row.text(0, DIM, index);
            row.text(WORD_COLUMN, word.color, format!("{:>11}", word.value));
            row.text(MEANING_COLUMN, word.color, word.meaning);
            row.remark(YELLOW, word.mark.unwrap_or_default());
            if row.response.hovered() {
                hovered = Some(word.record);
            }
        });
        self.hovered = hovered;
        let lit = hovered.or(controls.record).and_then(|number| self.records.get(number));
        controls.lit = lit.map(|record| record.hit.names.clone());
    }

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        let mut lines = vec![self.buffer.summary()];
        for index in 0..self.buffer.words.len() {
            let Word { value, meaning, mark, .. } = self.word(index, label);
            let line = format!("{index:<4} {value:>10}  {meaning}  {}", mark.unwrap_or_default());
            lines.push(line.trim_end().into());
        }
        if self.is_all_hidden {
            lines.push(NOTHING_VISIBLE.into());
        }
        lines
    }
}
