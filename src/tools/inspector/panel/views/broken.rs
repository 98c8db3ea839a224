//! "Break it": each fault's answer beside the right one.

use super::id_picture::{IdTable, cursor};
use super::view::View;
use crate::picking::{Hit, Method};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::faults::{FAULTS, Fault, Faults};
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{BLUE, ORANGE, TEXT, aside, card, hit_or_nothing};
use crate::tools::inspector::study::Pick;
use crate::tools::inspector::words::{Labels, counted};
use egui::{RichText, Ui};

pub(super) struct Broken {
    results: Vec<Tried>,
}

/// One fault, to be tried alone.
struct Trial {
    title: String,
    faults: Faults,
    /// `None` for the method that the pick was made by.
    method: Option<Method>,
    cause: &'static str,
    page: &'static str,
}

struct Tried {
    trial: Trial,
    /// What a click would take with the fault.
    wrong: String,
    /// What it takes without.
    right: String,
    /// The numbers behind the wrong answer, where the cause alone does not show it.
    numbers: Option<String>,
}

impl Broken {
    pub fn new(inspection: &Inspection) -> Broken {
        let trials = trials(inspection.faults).into_iter();
        Broken { results: trials.filter_map(|trial| run(inspection, trial)).collect() }
    }
}

fn trials(on: Faults) -> Vec<Trial> {
    let none = Faults::default();
    let mut trials = Vec::new();
    if let Some(side) = on.side {
        trials.push(Trial {
            title: format!("A region of {side}×{side}"),
            faults: Faults { side: on.side, ..none },
            method: None,
            cause: "The nearest object anywhere in the region wins, even one beside the cursor.",
            page: "docs/04-mouse-to-region.md",
        });
    }
    if on.furthest {
        trials.push(Trial {
            title: "The furthest wins".into(),
            faults: Faults { furthest: true, ..none },
            method: Some(Method::Select),
            cause: "The greatest maximum depth wins, so the click goes through to the back.",
            page: "docs/06-records.md",
        });
    }
    if let Some(words) = on.words {
        trials.push(Trial {
            title: format!("A buffer of {}", counted(words, "word")),
            faults: Faults { words: on.words, ..none },
            method: Some(Method::Select),
            cause: "A record takes 3 words and its names. When the records do not fit, \
                    glRenderMode returns -1, which a test for count > 0 takes for a miss.",
            page: "docs/06-records.md",
        });
    }
    for (_, fault) in FAULTS {
        if on.has(fault) {
            trials.push(Trial {
                title: fault.title().into(),
                faults: Faults::only(fault),
                method: fault.spoils(),
                cause: fault.cause(),
                page: fault.page(),
            });
        }
    }
    trials
}

fn run(inspection: &Inspection, trial: Trial) -> Option<Tried> {
    let pointer = inspection.pick.pointer.as_ref()?;
    let method = trial.method.or(inspection.pick.pass().method())?;
    let pick_with = |faults| inspection.subject.pick_in_scene(pointer, method, faults, None);
    let broken = pick_with(trial.faults)?;
    let sound = pick_with(Faults::default())?;
    Some(Tried {
        wrong: answer(inspection, &broken, trial.faults),
        right: answer(inspection, &sound, Faults::default()),
        numbers: signed_depths(&broken.hits(), trial.faults, inspection.label),
        trial,
    })
}

/// What a click would take.
fn answer(inspection: &Inspection, pick: &Pick, faults: Faults) -> String {
    if let Some(pixels) = pick.pass().pixels()
        && faults.has_spoiler()
    {
        let pixel = cursor(&Inspection::new(inspection.subject, pick, faults));
        let id = pixels.id_at(pixel.x, inspection.frame_size()[1] as i32 - 1 - pixel.y);
        return match id {
            Some(id) if id != pixels.background_id() => {
                IdTable::new(pick, pixels).meaning(id, inspection.label)
            }
            _ => "nothing".into(),
        };
    }
    if pick.pass().has_overflowed() {
        return "-1, so nothing".into();
    }
    hit_or_nothing(faults.winner(&pick.hits()), inspection.label)
}

/// The right and the wrong winner's depths as a program with signed depths reads them.
fn signed_depths(hits: &[Hit], faults: Faults, label: Labels) -> Option<String> {
    let nearest = hits.first()?;
    let winner = faults.winner(hits)?;
    if !faults.has(Fault::Signed) || winner == nearest {
        return None;
    }
    Some(format!(
        "{} has the depth {}. {} has {}, which as an i32 is {}.",
        label(&nearest.names),
        nearest.min_depth.0,
        label(&winner.names),
        winner.min_depth.0,
        faults.read_depth(winner.min_depth)
    ))
}

impl View for Broken {
    fn show(&mut self, ui: &mut Ui, _: &mut Controls, _: Labels) {
        if self.results.is_empty() {
            aside(ui, "Turn something on, and its answer is shown here beside the right one.");
            aside(ui, "Select buffer and ID buffer then show the broken pass from inside.");
        }
        for Tried { trial, wrong, right, numbers } in &self.results {
            card(ui, |ui| {
                ui.label(RichText::new(&trial.title).size(16.0).color(TEXT));
                ui.columns_const(|[left_column, right_column]| {
                    if wrong == right {
                        left_column.colored_label(BLUE, "No harm at this pick");
                    } else {
                        left_column.colored_label(ORANGE, format!("Wrong: {wrong}"));
                    }
                    right_column.colored_label(BLUE, format!("Right: {right}"));
                });
                if let Some(numbers) = numbers {
                    ui.label(numbers);
                }
                aside(ui, format!("{} Read {}.", trial.cause, trial.page));
            });
        }
    }

    fn lines(&self, _: &Controls, _: Labels) -> Vec<String> {
        let mut lines = Vec::new();
        for Tried { trial, wrong, right, numbers } in &self.results {
            lines.push(format!("{}: {wrong} (right: {right})", trial.title));
            lines.extend(numbers.clone());
        }
        lines
    }
}
