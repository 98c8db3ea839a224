//! The select buffer: every word that GL wrote, beside what it means.

use super::view::View;
use crate::picking::{Depth, Hit, select};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::faults::Fault;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    self, BLUE, BRIGHT_SHADE, DIM, ORANGE, PINK, Row, SHADE, TEXT, YELLOW, aside,
};
use crate::tools::inspector::recording::SelectBuffer;
use crate::tools::inspector::study::Distance;
use crate::tools::inspector::words::{Labels, counted};
use egui::{Color32, Ui};

pub(super) struct Buffer {
    buffer: SelectBuffer,
    distance: Distance,
    /// Each whole record, after the index of its first word.
    records: Vec<(usize, Hit)>,
    /// Where the last whole record ends.
    end: usize,
    /// The winner's names, and why it wins.
    winner: Option<(Vec<u32>, &'static str)>,
    scrolled_to: Option<usize>,
    /// The record under the pointer in the last frame: it is known only once rows are laid out.
    hovered: Option<usize>,
}

impl Buffer {
    pub fn new(inspection: &Inspection) -> Buffer {
        let Inspection { study, faults, .. } = inspection;
        let buffer = study.pick.pass().select_buffer().cloned().unwrap_or_default();
        let (records, hits) = (buffer.records(), study.pick.hits());
        let end =
            records.last().map_or(0, |(start, hit)| start + select::words_for(1, hit.names.len()));
        let winner = faults.winner(&hits).map(|hit| {
            let is_nearest = hits.iter().all(|other| other.min_depth >= hit.min_depth);
            let is_shown = !is_nearest && !faults.has(Fault::Signed);
            let why = if is_shown { "it shows" } else { "nearest" };
            (hit.names.clone(), if faults.furthest { "furthest" } else { why })
        });
        let distance = study.distance();
        Buffer { buffer, distance, records, end, winner, scrolled_to: None, hovered: None }
    }

    /// The record that a word belongs to, the colour of its role, and its meaning.
    fn word(&self, index: usize, label: Labels) -> (usize, Color32, String) {
        if index >= self.end {
            return (self.records.len(), DIM, "part of a record that was cut off".into());
        }
        let record = self.records.partition_point(|(start, _)| *start <= index) - 1;
        let (start, hit) = &self.records[record];
        let depth = |end: &str, depth: Depth| {
            format!(
                "{end} depth {:.5}, {:.2} away",
                depth.window(),
                (self.distance)(&hit.names, depth)
            )
        };
        let (color, meaning) = match index - start {
            0 => (TEXT, format!("record {record} has {}", counted(hit.names.len(), "name"))),
            1 => (BLUE, depth("min", hit.min_depth)),
            2 if hit.max_depth < hit.min_depth => {
                (ORANGE, "max depth, wrapped by the driver".into())
            }
            2 => (ORANGE, depth("max", hit.max_depth)),
            name => (PINK, label(&hit.names[..name - 2])),
        };
        (record, color, meaning)
    }

    /// The mark on the last word of the winning record.
    fn mark(&self, index: usize, record: usize) -> Option<String> {
        let ((start, hit), (names, why)) = self.records.get(record).zip(self.winner.as_ref())?;
        let is_last = index + 1 == start + select::words_for(1, hit.names.len());
        (is_last && hit.names == *names).then(|| format!("◀ wins: {why}"))
    }
}

impl View for Buffer {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
        let count = self.buffer.count;
        ui.colored_label(if count.is_some() { TEXT } else { YELLOW }, self.buffer.summary());
        aside(
            ui,
            match count {
                None => "That is an overflow, not a miss. Make the buffer larger, and draw again.",
                Some(0) => "Nothing reaches into the region, so GL wrote no record.",
                Some(_) => {
                    "One record for each object in the region, in the order they were drawn. \
                        Point at a record to light its object."
                }
            },
        );
        let titles = Row::new(ui, 1);
        for (column, title) in [(0, "index"), (14, "word"), (21, "meaning")] {
            titles.text(column, DIM, title);
        }

        let pointed = self.hovered.or(controls.record);
        let mut hovered_now = None;
        let moved = std::mem::replace(&mut self.scrolled_to, controls.record) != controls.record;
        let scroll_to = controls.record.filter(|_| moved).and_then(|n| self.records.get(n));
        let scroll_to = scroll_to.map(|record| record.0);
        widgets::list(ui, [self.buffer.words.len(), 1], scroll_to, |index, row| {
            let (record, color, meaning) = self.word(index, label);
            if pointed == Some(record) {
                row.fill(BRIGHT_SHADE);
            } else if record % 2 == 0 {
                row.fill(SHADE);
            }
            row.text(0, DIM, index);
            row.text(8, color, format!("{:>10}   {meaning}", self.buffer.words[index]));
            row.remark(YELLOW, self.mark(index, record).unwrap_or_default());
            if row.response.hovered() {
                hovered_now = Some(record);
            }
        });
        self.hovered = hovered_now;
        let lit = hovered_now.or(controls.record).and_then(|record| self.records.get(record));
        controls.lit = lit.map(|(_, hit)| hit.names.clone());
    }

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        let words = (0..self.buffer.words.len()).map(|index| {
            let (record, _, meaning) = self.word(index, label);
            let mark = self.mark(index, record).map(|mark| format!("  {mark}")).unwrap_or_default();
            format!("{index:<4} {:>10}  {meaning}{mark}", self.buffer.words[index])
        });
        [self.buffer.summary()].into_iter().chain(words).collect()
    }
}
