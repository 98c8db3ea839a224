//! What is wrong with the picks of a click, and with the frame.

use super::view::View;
use crate::tools::inspector::findings::{self, Finding, Kind};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::subject::Subject;
use crate::tools::inspector::panel::widgets::{BLUE, ORANGE, aside, card};
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::{Pick, Study};
use crate::tools::inspector::words::Labels;
use egui::Ui;

const IN_PICK: &str = "In the pick: GL errors, the region, the pick matrix, names and colour IDs.";
const IN_FRAME: &str = "In the frame: GL errors, the stacks, the matrices, whether anything is in \
    view, the depth test, textures, normals and colours.";
const IN_BOTH: &str = "Between the two: the projection, the view, the viewport, where each object \
    is, culling, masks and tests.";
const NO_PICK: &str = "No pick was recorded, so only the frame was checked.";
const NOT_CHECKED: &str = "How the program reads its answer is not checked. Select buffer and ID \
    buffer show what GL gave.";

pub(in crate::tools::inspector::panel) struct Advice {
    found: Vec<Finding>,
    has_pick: bool,
    /// Whether a pick could be compared with the frame.
    is_compared: bool,
}

impl Advice {
    /// `in_click` and `at_start` are GL errors from calls that were neither a pick nor the frame.
    pub fn new(
        subject: &Subject,
        picks: &[Pick],
        frame: Option<&Recording>,
        in_click: &[Finding],
        at_start: &[Finding],
    ) -> Advice {
        let mut all = in_click.to_vec();
        all.extend(findings::of_both(subject.gl, frame, picks, subject.label));
        all.extend_from_slice(at_start);

        let mut found = Vec::new();
        for finding in all {
            // In the main program, a blank frame only means that the user is looking at the sky.
            let is_users_doing = finding.kind == Kind::Blank && subject.again.is_some();
            if !is_users_doing && !found.contains(&finding) {
                found.push(finding);
            }
        }
        let is_compared =
            |pick: &Pick| pick.is_complete() && Study::new(subject.gl, pick).camera.part.is_some();
        Advice { found, has_pick: !picks.is_empty(), is_compared: picks.iter().any(is_compared) }
    }

    pub fn count(&self) -> usize {
        self.found.len()
    }

    fn what_was_checked(&self, ui: &mut Ui) {
        ui.colored_label(BLUE, "No finding. This is what was checked:");
        if self.has_pick {
            ui.label(IN_PICK);
        }
        ui.label(IN_FRAME);
        if self.is_compared {
            ui.label(IN_BOTH);
        }
    }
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
            self.what_was_checked(ui);
        }
        aside(ui, if self.has_pick { NOT_CHECKED } else { NO_PICK });
    }

    fn lines(&self, _: &Controls, _: Labels) -> Vec<String> {
        let mut lines = findings::lines(&self.found);
        if !self.has_pick {
            lines.push(NO_PICK.into());
        }
        lines
    }
}
