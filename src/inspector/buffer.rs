//! The select buffer: every word that GL wrote, beside what it means.

use super::widgets::{
    self, BLUE, BRIGHT_SHADE, ORANGE, PINK, Row, SHADE, aside, counted, distance,
};
use super::{Controls, Rerun, Subject, View};
use crate::error::Error;
use crate::picking::{Depth, Hit, Method, read_records, select};
use crate::platform::overlay::{DIM, TEXT, YELLOW};
use crate::scene::{self, Object};
use egui::{Color32, Ui};

pub(super) struct Buffer {
    words: Vec<u32>,
    /// `None` if `glRenderMode` returned −1.
    count: Option<usize>,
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
    pub fn new(rerun: &Rerun) -> Result<Buffer, Error> {
        let (words, count) = rerun.select_pass()?;
        let (mut records, mut end) = (Vec::new(), 0);
        while Some(records.len()) != count
            && let Some(hit) = read_records(&words[end..], 1).unwrap_or_default().pop()
        {
            let start = end;
            end += select::words_for(1, hit.names.len());
            records.push((start, hit));
        }
        let hits = rerun.hits(Method::Select)?;
        let why = if rerun.faults.furthest { "furthest" } else { "nearest" };
        let winner = count.and(rerun.faults.winner(&hits)).map(|hit| (hit.names.clone(), why));
        Ok(Buffer { words, count, records, end, winner, scrolled_to: None, hovered: None })
    }

    fn written(&self) -> usize {
        if self.count.is_some() { self.end } else { self.words.len() }
    }

    fn summary(&self) -> String {
        let size = counted(self.words.len(), "word");
        match self.count {
            Some(count) => format!("glRenderMode returned {count}: {} of {size} used", self.end),
            None => format!("glRenderMode returned -1: the records did not fit in {size}"),
        }
    }

    /// The record that a word belongs to, the colour of its role, and its meaning.
    fn word(&self, index: usize) -> (usize, Color32, String) {
        if index >= self.end {
            return (self.records.len(), DIM, "part of a record that was cut off".into());
        }
        let record = self.records.partition_point(|(start, _)| *start <= index) - 1;
        let (start, hit) = &self.records[record];
        let depth = |end: &str, depth: Depth| {
            format!("{end} depth {:.5}, {:.2} away", depth.window(), distance(depth))
        };
        let (color, meaning) = match index - start {
            0 => (TEXT, format!("record {record} has {}", counted(hit.names.len(), "name"))),
            1 => (BLUE, depth("min", hit.min_depth)),
            2 if hit.max_depth < hit.min_depth => {
                (ORANGE, "max depth, wrapped by the driver".into())
            }
            2 => (ORANGE, depth("max", hit.max_depth)),
            name => (PINK, scene::label(&hit.names[..name - 2])),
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
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: &Subject) {
        ui.colored_label(if self.count.is_some() { TEXT } else { YELLOW }, self.summary());
        aside(
            ui,
            match self.count {
                None => {
                    "That is an overflow, not a miss. A real pick makes the buffer larger and runs again."
                }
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

        let (pointed, mut hovered_now) = (self.hovered.or(controls.record), None);
        let moved = std::mem::replace(&mut self.scrolled_to, controls.record) != controls.record;
        let scroll_to = controls.record.filter(|_| moved).and_then(|n| self.records.get(n));
        widgets::list(ui, [self.written(), 1], scroll_to.map(|record| record.0), |index, row| {
            let (record, color, meaning) = self.word(index);
            if pointed == Some(record) {
                row.fill(BRIGHT_SHADE);
            } else if record % 2 == 0 {
                row.fill(SHADE);
            }
            row.text(0, DIM, index);
            row.text(8, color, format!("{:>10}   {meaning}", self.words[index]));
            row.remark(YELLOW, self.mark(index, record).unwrap_or_default());
            if row.response.hovered() {
                hovered_now = Some(record);
            }
        });
        self.hovered = hovered_now;
        let lit = hovered_now.or(controls.record).and_then(|record| self.records.get(record));
        controls.lit = lit.and_then(|(_, hit)| Object::named(&hit.names));
    }

    fn lines(&mut self, _: &Rerun, _: &Controls) -> Result<Vec<String>, Error> {
        let words = (0..self.written()).map(|index| {
            let (record, _, meaning) = self.word(index);
            let mark = self.mark(index, record).map(|mark| format!("  {mark}")).unwrap_or_default();
            format!("{index:<4} {:>10}  {meaning}{mark}", self.words[index])
        });
        Ok([self.summary()].into_iter().chain(words).collect())
    }
}
