//! The GL calls of the pick, to be replayed forward and back.

use super::call_notes::{Note, lines_of, notes};
use super::view::View;
use crate::gl::precise;
use crate::picking::{Hit, Method};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    BLUE, BRIGHT_SHADE, DIM, List, ORANGE, PINK, Row, SHADE, TEXT, YELLOW, aside,
};
use crate::tools::inspector::recording::{Line, Role};
use crate::tools::inspector::study::Pick;
use crate::tools::inspector::words::{Labels, counted, matrix_rows};
use egui::{Color32, Ui};

/// How many names and records the board above the list has room for.
const BOARD_LINES: usize = 3;
const RECORDS_COLUMN: usize = 26;
/// The brightness of a call that the replay has not come to yet.
const NOT_YET: f32 = 0.45;
/// The pick matrix is written out in this many rows of the list, under its call.
const MATRIX_ROWS: usize = 4;

pub(super) struct Calls {
    pick: Pick,
    /// One for each of the pick's lines.
    notes: Vec<Note>,
    /// The indices of the lines that are no `glGet`.
    without_queries: Vec<usize>,
    records: Vec<Hit>,
    /// What the library did after the last of these calls.
    ending: Option<String>,
    scrolled_to: Option<usize>,
}

/// One call of the list.
struct Entry<'a> {
    line: &'a Line,
    note: &'a Note,
}

impl Calls {
    pub fn new(inspection: &Inspection) -> Calls {
        let pick = inspection.pick;
        let records = pick.pass().select_buffer().map_or(Vec::new(), |buffer| buffer.records());
        let records: Vec<Hit> = records.into_iter().map(|record| record.hit).collect();
        let lines = lines_of(pick);
        Calls {
            pick: pick.clone(),
            notes: notes(pick, &records, inspection.label),
            without_queries: (0..lines.len()).filter(|&n| lines[n].role != Role::Query).collect(),
            records,
            ending: ending(inspection),
            scrolled_to: None,
        }
    }

    fn count(&self, controls: &Controls) -> usize {
        if controls.queries { self.notes.len() } else { self.without_queries.len() }
    }

    fn entry(&self, controls: &Controls, number: usize) -> Entry<'_> {
        let index = if controls.queries { number } else { self.without_queries[number] };
        Entry { line: &lines_of(&self.pick)[index], note: &self.notes[index] }
    }

    /// The name stack and the newest records, side by side.
    fn board(&self, ui: &mut Ui, note: Option<&Note>, label: Labels) {
        let board = Row::new(ui, 1 + BOARD_LINES);
        board.fill(SHADE);
        let is_select = self.pick.pass().method() == Some(Method::Select);
        board.text(0, DIM, if is_select { "GL's name stack" } else { "names of this colour" });
        name_stack(&board, note.map_or(&[], |note| &note.names), label);
        if !is_select {
            return;
        }
        let written = note.map_or(0, |note| note.records);
        board.text(RECORDS_COLUMN, DIM, format!("select buffer: {}", counted(written, "record")));
        for (line, record) in (1..).zip(written.saturating_sub(BOARD_LINES)..written) {
            let text = format!("record {record}: {}", label(&self.records[record].names));
            board.text_on_line(line, RECORDS_COLUMN, YELLOW, text);
        }
    }

    /// Shows the list with its first `done` calls bright. Returns the call that was clicked.
    fn list(&self, ui: &mut Ui, controls: &Controls, done: usize, label: Labels) -> Option<usize> {
        let count = self.count(controls);
        let digits = count.to_string().len();
        let has_matrix = |&number: &usize| self.entry(controls, number).note.pick_matrix.is_some();
        let rows = Rows { matrix_call: (0..count).find(has_matrix) };
        let is_replayed = controls.replay.is_some() && self.scrolled_to != Some(done);
        let scroll_to = is_replayed.then(|| rows.row_of(done));

        let mut clicked = None;
        List { rows: rows.row_of(count), lines_in_a_row: 1, scroll_to }.show(ui, |index, row| {
            let number = rows.call_at(index);
            let entry = self.entry(controls, number);
            let brightness = if number < done { 1.0 } else { NOT_YET };
            if number + 1 == done {
                row.fill(BRIGHT_SHADE);
            }
            if row.response.clicked() {
                clicked = Some(number);
            }
            let rows_below_call = index - rows.row_of(number);
            if rows_below_call == 0 {
                row.text(0, DIM.gamma_multiply(brightness), format!("{:>digits$}", number + 1));
                entry.show(row, digits + 1, brightness, label);
            } else if let Some(matrix) = entry.note.pick_matrix {
                let text = &matrix_rows(precise(matrix))[rows_below_call - 1];
                row.text(digits + 1, YELLOW.gamma_multiply(brightness), text);
            }
        });
        clicked
    }
}

/// Each call has a row of the list, and the pick matrix has more.
struct Rows {
    matrix_call: Option<usize>,
}

impl Rows {
    fn row_of(&self, call: usize) -> usize {
        match self.matrix_call {
            Some(matrix_call) if call > matrix_call => call + MATRIX_ROWS,
            _ => call,
        }
    }

    fn call_at(&self, row: usize) -> usize {
        match self.matrix_call {
            Some(matrix_call) if row > matrix_call => {
                row.saturating_sub(MATRIX_ROWS).max(matrix_call)
            }
            _ => row,
        }
    }
}

impl Entry<'_> {
    fn text(&self, label: Labels) -> String {
        match self.line.role {
            Role::Geometry { vertices } => {
                format!("… {}: {vertices} vertices", label(&self.note.names))
            }
            _ => self.line.text(),
        }
    }

    fn color(&self) -> Color32 {
        match self.line.role {
            Role::Geometry { .. } => BLUE,
            Role::RenderMode => ORANGE,
            Role::Query => DIM,
            Role::Other | Role::Placing => TEXT,
            Role::Name | Role::Color(_) | Role::Refused => PINK,
        }
    }

    /// A call that does not fit is shortened, and is whole while the pointer is on it.
    fn show(&self, row: Row, column: usize, brightness: f32, label: Labels) {
        let whole = self.text(label);
        let room = row.columns().saturating_sub(column + self.note.remark.chars().count() + 1);
        let text = if self.line.matrix().is_some() {
            format!("{}(…)", self.line.call.name)
        } else if whole.chars().count() > room {
            whole.chars().take(room.saturating_sub(1)).chain(['…']).collect()
        } else {
            whole.clone()
        };
        row.text(column, self.color().gamma_multiply(brightness), &text);
        row.remark(YELLOW.gamma_multiply(brightness), &self.note.remark);
        if text != whole {
            row.response.on_hover_text(whole);
        }
    }
}

fn ending(inspection: &Inspection) -> Option<String> {
    let pass = inspection.pick.pass();
    if !pass.has_visibility_pass() || pass.error().is_some() {
        return None;
    }
    let answer = match inspection.pick.hits().first() {
        Some(hit) => format!("It puts {} first", (inspection.label)(&hit.names)),
        None => "It finds none".into(),
    };
    Some(format!("glpick::pick then asks a colour pass which hit is visible. {answer}."))
}

/// The top of the stack, drawn as a stack.
fn name_stack(board: &Row, names: &[u32], label: Labels) {
    if names.is_empty() {
        board.text_on_line(BOARD_LINES, 0, DIM, "(empty)");
    }
    let first_shown = names.len().saturating_sub(BOARD_LINES);
    for (level, &name) in names.iter().enumerate().skip(first_shown) {
        // Only the bottom name has a meaning by itself, and 0 is often pushed only to be replaced.
        let mut meaning = label(&[name]);
        if level > 0 || name == 0 || meaning == name.to_string() {
            meaning.clear();
        }
        let line = BOARD_LINES - (level - first_shown);
        board.text_on_line(line, 0, PINK, format!("│{name:^7}│ {meaning}"));
    }
}

/// The buttons and the slider of the replay.
fn replay_controls(ui: &mut Ui, controls: &mut Controls, count: usize) {
    let before = controls.replay.unwrap_or(count).min(count);
    let mut done = before;
    if ui.button("Start").clicked() {
        done = 0;
    }
    if ui.button("◀ Back").clicked() {
        done = done.saturating_sub(1);
    }
    if ui.button("Step ▶").clicked() {
        done = (done + 1).min(count);
    }
    ui.add(egui::Slider::new(&mut done, 0..=count).show_value(false));
    ui.label(format!("{done} of {count}"));
    if done != before {
        controls.replay = Some(done);
    }
    if ui.checkbox(&mut controls.queries, "glGet too").changed() {
        controls.replay = None;
    }
}

impl View for Calls {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
        ui.horizontal_wrapped(|ui| replay_controls(ui, controls, self.count(controls)));
        let count = self.count(controls);
        let done = controls.replay.unwrap_or(count).min(count);
        let current = done.checked_sub(1).map(|number| self.entry(controls, number));
        self.board(ui, current.as_ref().map(|entry| entry.note), label);
        if let Some(entry) = current
            && entry.line.is_geometry()
        {
            controls.lit = Some(entry.note.names.to_vec());
        }
        if let Some(ending) = &self.ending {
            aside(ui, ending);
        }
        let clicked = self.list(ui, controls, done, label);
        self.scrolled_to = Some(done);
        if let Some(number) = clicked {
            controls.replay = Some(number + 1);
            // It is in sight already.
            self.scrolled_to = controls.replay;
        }
    }

    fn lines(&self, controls: &Controls, label: Labels) -> Vec<String> {
        let count = self.count(controls);
        let done = controls.replay.unwrap_or(count).min(count);
        let mut lines = Vec::new();
        for number in 0..done {
            let entry = self.entry(controls, number);
            let text = entry.text(label);
            let remark = &entry.note.remark;
            lines.push(if remark.is_empty() { text } else { format!("{text:<35} // {remark}") });
        }
        if let Some(ending) = &self.ending
            && done == count
        {
            lines.push(format!("// {ending}"));
        }
        lines
    }
}
