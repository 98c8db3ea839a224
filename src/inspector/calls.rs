//! The GL calls of the pick, to be replayed forward and back.

use super::call_log::{self, Kind, Line, MOST_LINES};
use super::widgets::{self, BLUE, BRIGHT_SHADE, ORANGE, PINK, Row, SHADE, aside, counted};
use super::{Controls, Rerun, Subject, View};
use crate::error::Error;
use crate::picking::color::ids::Ids;
use crate::picking::{Hit, Method, read_records};
use crate::platform::overlay::{DIM, TEXT, YELLOW};
use crate::scene::{self, Object};
use egui::Ui;

pub(super) struct Calls {
    method: Method,
    steps: Vec<Step>,
    /// The indices of the steps that are no `glGet`.
    without_queries: Vec<usize>,
    records: Vec<Hit>,
    scrolled_to: Option<usize>,
}

/// A line, and how things stand after it.
struct Step {
    line: Line,
    names: Vec<u32>,
    /// How many records are in the buffer.
    records: usize,
    remark: String,
}

impl Calls {
    pub fn new(rerun: &Rerun) -> Result<Calls, Error> {
        let (gl, method) = (rerun.gl, rerun.subject.method);
        let (steps, records) = if method == Method::Select {
            let (hits, lines) = call_log::record(gl, || rerun.hits(method));
            hits?;
            let roomy = super::Faults { words: None, ..rerun.faults };
            let (words, count) = Rerun { faults: roomy, ..*rerun }.select_pass()?;
            let records = read_records(&words, count.unwrap_or(0))?;
            (follow(lines, &records, None), records)
        } else {
            let pass = || rerun.color_pass(rerun.region(), rerun.scene.fill());
            let (image, lines) = call_log::record(gl, pass);
            (follow(lines, &[], Some(&image?.ids)), Vec::new())
        };
        let without_queries = (0..steps.len()).filter(|&n| steps[n].line.kind != Kind::Query);
        let without_queries = without_queries.collect();
        Ok(Calls { method, steps, without_queries, records, scrolled_to: None })
    }

    fn count(&self, queries: bool) -> usize {
        if queries { self.steps.len() } else { self.without_queries.len() }
    }

    fn step(&self, queries: bool, row: usize) -> &Step {
        &self.steps[if queries { row } else { self.without_queries[row] }]
    }

    /// The name stack and the newest records, side by side.
    fn state(&self, ui: &mut Ui, step: Option<&Step>) {
        let (names, records) = step.map_or((&[][..], 0), |step| (&step.names[..], step.records));
        let board = Row::new(ui, 4);
        board.fill(SHADE);
        let select = self.method == Method::Select;
        board.text(0, DIM, if select { "GL's name stack" } else { "names of this colour" });
        for (level, name) in names.iter().enumerate().take(3) {
            let meaning = if level == 0 && *name != 0 { scene::label(&[*name]) } else { "".into() };
            board.text_at([0, 3 - level], PINK, format!("│{name:^7}│ {meaning}"));
        }
        if names.is_empty() {
            board.text_at([0, 3], DIM, "(empty)");
        }
        if select {
            board.text(26, DIM, format!("select buffer: {}", counted(records, "record")));
            for (line, record) in (1..).zip(records.saturating_sub(3)..records) {
                let names = scene::label(&self.records[record].names);
                board.text_at([26, line], YELLOW, format!("record {record}: {names}"));
            }
        }
    }
}

/// Follows the names through the calls. GL lets nobody read the buffer in mid-pass, so each real
/// record is placed where the specification makes it due: at the next name call after its hit.
fn follow(lines: Vec<Line>, records: &[Hit], ids: Option<&Ids>) -> Vec<Step> {
    let (mut names, mut written, mut drawn) = (Vec::new(), 0, false);
    let step = |mut line: Line| {
        let mut remark = String::new();
        let is_due = !matches!(line.kind, Kind::Geometry { .. } | Kind::Query | Kind::Other);
        if is_due
            && std::mem::take(&mut drawn)
            && records.get(written).is_some_and(|r| r.names == names)
        {
            remark = format!("record {written} is due");
            written += 1;
        }
        match line.kind {
            Kind::Geometry { calls, vertices } => {
                line.text =
                    format!("… {}: {vertices} vertices, {calls} calls", scene::label(&names));
                drawn = true;
            }
            Kind::InitNames => (names, written) = (Vec::new(), 0),
            Kind::PushName(name) => names.push(name),
            Kind::LoadName(name) => drop(names.last_mut().map(|top| *top = name)),
            Kind::PopName => drop(names.pop()),
            Kind::RenderMode(-1) => remark = "overflow: try again".into(),
            Kind::Color(color) if let Some(ids) = ids => {
                let id = ids.code.decode(color.map(|channel| (channel * 65535.0).round() as u16));
                names = ids.names(id).unwrap_or_default();
                remark = format!("ID {id}");
            }
            _ => {}
        }
        Step { line, names: names.clone(), records: written, remark }
    };
    lines.into_iter().map(step).collect()
}

impl View for Calls {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: &Subject) {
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
        let current = done.checked_sub(1).map(|row| self.step(queries, row));
        self.state(ui, current);
        let drawing = current.filter(|step| matches!(step.line.kind, Kind::Geometry { .. }));
        controls.lit = drawing.and_then(|step| Object::named(&step.names));
        if self.steps.len() == MOST_LINES {
            aside(ui, format!("The list stops after {MOST_LINES} lines."));
        }

        let digits = count.to_string().len();
        let moved = controls.replay.is_some() && self.scrolled_to != Some(done) || done != was_done;
        widgets::list(ui, [count, 1], moved.then_some(done), |index, row| {
            let Step { line, remark, .. } = self.step(queries, index);
            if index + 1 == done {
                row.fill(BRIGHT_SHADE);
            }
            let color = match line.kind {
                Kind::Geometry { .. } => BLUE,
                Kind::RenderMode(_) => ORANGE,
                Kind::Query => DIM,
                Kind::Other => TEXT,
                _ => PINK,
            };
            let fade = if index < done { 1.0 } else { 0.45 };
            let is_long = line.text.chars().count() > 56;
            let short = || line.text.chars().take(54).chain([' ', '…']).collect();
            row.text(0, DIM.gamma_multiply(fade), format!("{:>digits$}", index + 1));
            row.text(
                digits + 1,
                color.gamma_multiply(fade),
                if is_long { short() } else { line.text.clone() },
            );
            row.remark(YELLOW.gamma_multiply(fade), remark);
            if row.response.clicked() {
                done = index + 1;
            }
            if is_long {
                row.response.on_hover_text(&line.text);
            }
        });
        self.scrolled_to = Some(done);
        if done != was_done {
            controls.replay = Some(done);
        }
        if controls.queries != queries {
            // Stay at the same call, whose row is now another.
            controls.replay = controls.replay.map(|_| match done.checked_sub(1) {
                Some(row) if !queries => self.without_queries[row] + 1,
                _ => self.without_queries.partition_point(|&step| step < done),
            });
        }
    }

    fn lines(&mut self, _: &Rerun, controls: &Controls) -> Result<Vec<String>, Error> {
        let count = self.count(controls.queries).min(controls.replay.unwrap_or(usize::MAX));
        let text = |row| match self.step(controls.queries, row) {
            Step { line, remark, .. } if remark.is_empty() => line.text.clone(),
            Step { line, remark, .. } => format!("{:<36}// {remark}", line.text),
        };
        Ok((0..count).map(text).collect())
    }
}
