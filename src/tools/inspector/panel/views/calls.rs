//! The GL calls of the pick, to be replayed forward and back.

use super::view::View;
use crate::picking::{Hit, Method};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::widgets::{
    self, BLUE, BRIGHT_SHADE, DIM, ORANGE, PINK, Row, SHADE, TEXT, YELLOW,
};
use crate::tools::inspector::recording::{Line, Role};
use crate::tools::inspector::study::Pick;
use crate::tools::inspector::words::{Labels, constant, counted};
use egui::Ui;
use std::rc::Rc;

pub(super) struct Calls {
    pick: Pick,
    /// One for each of the pick's lines.
    progress: Vec<Progress>,
    /// The indices of those that are no `glGet`.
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
    pub fn new(pick: &Pick) -> Calls {
        let records = pick.pass().select_buffer().map(|buffer| buffer.records());
        let records = Vec::from_iter(records.into_iter().flatten().map(|(_, hit)| hit));
        let progress = follow(pick, &records);
        let plain = (0..progress.len()).filter(|&n| lines(pick)[n].role != Role::Query).collect();
        Calls { pick: pick.clone(), progress, plain, records, scrolled_to: None }
    }

    fn count(&self, queries: bool) -> usize {
        if queries { self.progress.len() } else { self.plain.len() }
    }

    fn row(&self, queries: bool, row: usize) -> (&Line, &Progress) {
        let index = if queries { row } else { self.plain[row] };
        (&lines(&self.pick)[index], &self.progress[index])
    }

    /// The name stack and the newest records, side by side.
    fn state(&self, ui: &mut Ui, progress: Option<&Progress>, label: Labels) {
        let (names, records) = progress.map_or((&[][..], 0), |it| (&it.names[..], it.records));
        let board = Row::new(ui, 4);
        board.fill(SHADE);
        let select = self.pick.pass().method() == Some(Method::Select);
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

/// From the click's first call, so that each has the number that Advice gives it.
fn lines(pick: &Pick) -> &[Line] {
    let (recording, is_last) = (&pick.recording, pick.index + 1 == pick.recording.passes.len());
    let end = if is_last { usize::MAX } else { pick.pass().lines.end };
    &recording.lines[..end.min(recording.lines.len())]
}

/// GL lets nobody read the buffer in mid-pass, so each real record is placed where the
/// specification makes it due: at the next name call after its hit.
fn follow(pick: &Pick, records: &[Hit]) -> Vec<Progress> {
    let (mut written, mut drawn) = (0, None::<&[u32]>);
    let mut progress = Vec::new();
    for (index, line) in lines(pick).iter().enumerate() {
        let is_in_pass = pick.pass().select_line.is_some_and(|start| index > start);
        let is_next = |names| records.get(written).is_some_and(|record| record.names == names);
        let mut remark = String::new();
        match (line.role, pick.pass().pixels()) {
            (Role::Geometry { .. }, _) if is_in_pass => drawn = Some(&line.names),
            (Role::RenderMode, _) if line.result == Some(-1) => remark = "overflow".into(),
            (Role::Name | Role::RenderMode, _) if drawn.take().is_some_and(is_next) => {
                remark = format!("record {written} is due");
                written += 1;
            }
            (Role::Color(color), Some(pixels)) => remark = format!("ID {}", pixels.id_of(color)),
            _ => {}
        }
        progress.push(Progress { names: Rc::clone(&line.names), records: written, remark });
    }
    // A colour pass with no names calls its objects by their IDs.
    for shape in pick.shapes().iter().rev() {
        progress[shape.line].names = Rc::clone(&shape.names);
    }
    for &(line, error) in pick.recording.errors.iter().filter(|it| it.0 < lines(pick).len()) {
        progress[line].remark = constant(error);
    }
    progress
}

fn text(line: &Line, progress: &Progress, label: Labels) -> String {
    match line.role {
        Role::Geometry { vertices } => format!("… {}: {vertices} vertices", label(&progress.names)),
        _ => line.text(),
    }
}

impl View for Calls {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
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
        self.state(ui, current.map(|(_, progress)| progress), label);
        let drawing = current.filter(|(line, _)| matches!(line.role, Role::Geometry { .. }));
        controls.lit = drawing.map(|(_, progress)| progress.names.to_vec());

        let digits = count.to_string().len();
        let moved = controls.replay.is_some() && self.scrolled_to != Some(done) || done != was_done;
        widgets::list(ui, [count, 1], moved.then_some(done), |index, row| {
            let (line, progress) = self.row(queries, index);
            let text = text(line, progress, label);
            if index + 1 == done {
                row.fill(BRIGHT_SHADE);
            }
            let color = match line.role {
                Role::Geometry { .. } => BLUE,
                Role::RenderMode => ORANGE,
                Role::Query => DIM,
                Role::Other | Role::Placing => TEXT,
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
            controls.replay = None;
        }
    }

    fn lines(&self, controls: &Controls, label: Labels) -> Vec<String> {
        let count = self.count(controls.queries).min(controls.replay.unwrap_or(usize::MAX));
        let row = |row| {
            let (line, progress) = self.row(controls.queries, row);
            let text = text(line, progress, label);
            if progress.remark.is_empty() {
                text
            } else {
                format!("{text:<35} // {}", progress.remark)
            }
        };
        (0..count).map(row).collect()
    }
}
