//! The GL calls of the pick, to be replayed forward and back.

use super::View;
use crate::error::Error;
use crate::picking::{Hit, Method};
use crate::tools::host::overlay::{DIM, TEXT, YELLOW};
use crate::tools::inspector::advice::Labels;
use crate::tools::inspector::counted;
use crate::tools::inspector::panel::widgets::{
    self, BLUE, BRIGHT_SHADE, ORANGE, PINK, Row, SHADE, aside,
};
use crate::tools::inspector::panel::{Controls, Pick, Study};
use crate::tools::inspector::recording::{Kind, Line, Recording, constant};
use egui::Ui;
use std::rc::Rc;

pub(super) struct Calls {
    recording: Rc<Recording>,
    /// One for each line.
    progress: Vec<Progress>,
    /// The indices of the lines that are no `glGet` and no check.
    plain: Vec<usize>,
    records: Vec<Hit>,
    scrolled_to: Option<usize>,
}

/// How things stand after a line.
struct Progress {
    names: Rc<[u32]>,
    /// How many records are in the buffer.
    records: usize,
    remark: String,
}

impl Calls {
    pub fn new(study: &Study) -> Result<Calls, Error> {
        let recording = study.recording(study.pick.method)?;
        let records = recording.select_buffer().map(|buffer| buffer.records()).unwrap_or_default();
        let records: Vec<Hit> = records.into_iter().map(|(_, hit)| hit).collect();
        let plain = (0..recording.lines.len()).filter(|&n| recording.lines[n].is_plain()).collect();
        let progress = follow(&recording, &records);
        Ok(Calls { recording, progress, plain, records, scrolled_to: None })
    }

    fn count(&self, queries: bool) -> usize {
        if queries { self.progress.len() } else { self.plain.len() }
    }

    fn row(&self, queries: bool, row: usize) -> (&Line, &Progress) {
        let index = if queries { row } else { self.plain[row] };
        (&self.recording.lines[index], &self.progress[index])
    }

    /// The name stack and the newest records, side by side.
    fn state(&self, ui: &mut Ui, progress: Option<&Progress>, method: Method, label: Labels) {
        let (names, records) = progress.map_or((&[][..], 0), |it| (&it.names[..], it.records));
        let board = Row::new(ui, 4);
        board.fill(SHADE);
        let select = method == Method::Select;
        board.text(0, DIM, if select { "GL's name stack" } else { "names of this colour" });
        for (level, name) in names.iter().rev().take(3).rev().enumerate() {
            let meaning = (level == 0 && *name != 0 && names.len() <= 3).then(|| label(&[*name]));
            let meaning = meaning.filter(|text| *text != name.to_string()).unwrap_or_default();
            board.text_at([0, 3 - level], PINK, format!("│{name:^7}│ {meaning}"));
        }
        if names.is_empty() {
            board.text_at([0, 3], DIM, "(empty)");
        }
        if select {
            board.text(26, DIM, format!("select buffer: {}", counted(records, "record")));
            for (line, record) in (1..).zip(records.saturating_sub(3)..records) {
                let names = label(&self.records[record].names);
                board.text_at([26, line], YELLOW, format!("record {record}: {names}"));
            }
        }
    }
}

/// GL lets nobody read the buffer in mid-pass, so each real record is placed where the
/// specification makes it due: at the next name call after its hit.
fn follow(recording: &Recording, records: &[Hit]) -> Vec<Progress> {
    let mut written = 0;
    let mut drawn: Option<&[u32]> = None;
    let mut progress = Vec::new();
    for line in &recording.lines {
        let mut remark = String::new();
        if matches!(line.kind, Kind::Name | Kind::RenderMode)
            && drawn
                .take()
                .is_some_and(|names| records.get(written).is_some_and(|it| it.names == names))
        {
            remark = format!("record {written} is due");
            written += 1;
        }
        match (line.kind, recording.pixels()) {
            _ if line.is_check => remark = "a check".into(),
            (Kind::Geometry { .. }, _) => drawn = Some(&line.names),
            (Kind::RenderMode, _) if line.result == Some(-1) => remark = "overflow".into(),
            (Kind::RenderMode, _) if line.text().contains("GL_SELECT") => written = 0,
            (Kind::Color(color), Some(pixels)) => remark = format!("ID {}", pixels.id_of(color)),
            _ => {}
        }
        progress.push(Progress { names: Rc::clone(&line.names), records: written, remark });
    }
    // A colour pass with no names calls its objects by their IDs.
    for shape in recording.shapes.iter().rev() {
        progress[shape.line].names = Rc::clone(&shape.names);
    }
    for &(line, error) in &recording.errors {
        progress[line].remark = constant(error);
    }
    progress
}

fn text(line: &Line, progress: &Progress, label: Labels) -> String {
    match line.kind {
        Kind::Geometry { calls, vertices } => {
            format!("… {}: {vertices} vertices, {calls} calls", label(&progress.names))
        }
        _ => line.text(),
    }
}

impl View for Calls {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, pick: &Pick, label: Labels) {
        let (queries, count) = (controls.queries, self.count(controls.queries));
        let was_done = controls.replay.unwrap_or(count).min(count);
        let mut done = was_done;
        ui.horizontal_wrapped(|ui| {
            let moves = [("Start", 0), ("◀ Back", done.saturating_sub(1)), ("Step ▶", done + 1)];
            for (title, to) in moves {
                if ui.button(title).clicked() {
                    done = to.min(count);
                }
            }
            ui.add(egui::Slider::new(&mut done, 0..=count).show_value(false));
            ui.label(format!("{done} of {count}"));
            ui.checkbox(&mut controls.queries, "glGet too");
        });
        let current = done.checked_sub(1).map(|row| self.row(queries, row));
        self.state(ui, current.map(|(_, progress)| progress), pick.method, label);
        let drawing = current.filter(|(line, _)| matches!(line.kind, Kind::Geometry { .. }));
        controls.lit = drawing.map(|(_, progress)| progress.names.to_vec());
        self.recording.gaps().into_iter().for_each(|gap| aside(ui, gap));

        let digits = count.to_string().len();
        let moved = controls.replay.is_some() && self.scrolled_to != Some(done) || done != was_done;
        widgets::list(ui, [count, 1], moved.then_some(done), |index, row| {
            let (line, progress) = self.row(queries, index);
            let text = text(line, progress, label);
            if index + 1 == done {
                row.fill(BRIGHT_SHADE);
            }
            let color = match line.kind {
                Kind::Geometry { .. } => BLUE,
                Kind::RenderMode => ORANGE,
                Kind::Query => DIM,
                Kind::Other | Kind::Placing => TEXT,
                _ => PINK,
            };
            let fade = if index < done { 1.0 } else { 0.45 };
            let is_long = text.chars().count() > 56;
            let short = || text.chars().take(54).chain([' ', '…']).collect();
            row.text(0, DIM.gamma_multiply(fade), format!("{:>digits$}", index + 1));
            row.text(
                digits + 1,
                color.gamma_multiply(fade),
                if is_long { short() } else { text.clone() },
            );
            row.remark(YELLOW.gamma_multiply(fade), &progress.remark);
            if row.response.clicked() {
                done = index + 1;
            }
            if is_long {
                row.response.on_hover_text(&text);
            }
        });
        self.scrolled_to = Some(done);
        if done != was_done {
            controls.replay = Some(done);
        }
        if controls.queries != queries {
            // Stay at the same call, whose row is now another.
            controls.replay = controls.replay.map(|_| match done.checked_sub(1) {
                Some(row) if !queries => self.plain[row] + 1,
                _ => self.plain.partition_point(|&line| line < done),
            });
        }
    }

    fn lines(&mut self, study: &Study, controls: &Controls) -> Result<Vec<String>, Error> {
        let count = self.count(controls.queries).min(controls.replay.unwrap_or(usize::MAX));
        let row = |row| {
            let (line, progress) = self.row(controls.queries, row);
            let text = text(line, progress, &|names| study.label(names));
            if progress.remark.is_empty() {
                text
            } else {
                format!("{text:<35} // {}", progress.remark)
            }
        };
        Ok((0..count).map(row).chain(self.recording.gaps()).collect())
    }
}
