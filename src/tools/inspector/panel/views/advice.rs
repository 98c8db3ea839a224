//! What is wrong with the frame, and with the picks of a click.

use super::view::View;
use crate::tools::inspector::findings::{self, Finding};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::subject::Subject;
use crate::tools::inspector::panel::widgets::{BLUE, ORANGE, aside, card};
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::{Pick, Study};
use crate::tools::inspector::words::Labels;
use egui::Ui;

const NO_PICK: &str = "No pick was recorded, so only the frame was checked.";
const IN_FRAME: &str = "In the frame: GL errors, the stacks, the matrix modes, the near plane, the \
    depth test, textures, normals and colours.";
const IN_PICK: &str = "In the pick: GL errors, the region, the pick matrix, names and colour IDs.";
const IN_BOTH: &str =
    "Between the two: the projection, the view, the viewport, culling, masks and tests.";

struct Advice {
    found: Vec<Finding>,
    has_pick: bool,
    is_compared: bool,
}

pub(in crate::tools::inspector::panel) fn advice(
    subject: &Subject,
    earlier: &[Finding],
    picks: &[Pick],
    frame: Option<&Recording>,
) -> Box<dyn View> {
    let found = [earlier, &findings::of_both(subject.gl, frame, picks, subject.label)].concat();
    let is_compared =
        |pick: &Pick| pick.gaps().is_empty() && Study::new(subject.gl, pick).sight.part.is_some();
    Box::new(Advice {
        found,
        has_pick: !picks.is_empty(),
        is_compared: picks.iter().any(is_compared),
    })
}

impl View for Advice {
    fn show(&mut self, ui: &mut Ui, _: &mut Controls, _: Labels) {
        for Finding { kind, text } in &self.found {
            card(ui, |ui| {
                ui.label(text);
                ui.colored_label(ORANGE, format!("Read {}.", kind.page()));
            });
        }
        if self.found.is_empty() {
            ui.colored_label(BLUE, "No finding. This is what was checked:");
            let checked = [(true, IN_FRAME), (self.has_pick, IN_PICK), (self.is_compared, IN_BOTH)];
            for (_, text) in checked.into_iter().filter(|it| it.0) {
                ui.label(text);
            }
        }
        let unchecked = "How the program reads its answer is not checked. Select buffer and ID buffer show what GL gave.";
        aside(ui, if self.has_pick { unchecked } else { NO_PICK });
    }

    fn lines(&self, _: &Controls, _: Labels) -> Vec<String> {
        findings::lines(&self.found)
            .into_iter()
            .chain((!self.has_pick).then(|| NO_PICK.into()))
            .collect()
    }
}
