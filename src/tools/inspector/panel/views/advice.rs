//! What is wrong with the pick.

use super::View;
use crate::error::Error;
use crate::picking::Method;
use crate::tools::inspector::advice::{self, Finding, Labels};
use crate::tools::inspector::panel::widgets::{BLUE, ORANGE, SHADE, aside};
use crate::tools::inspector::panel::{Controls, Pick, Study};
use egui::Ui;

pub(super) struct Advice(Vec<Finding>);

impl Advice {
    pub fn new(study: &Study) -> Result<Advice, Error> {
        let recording = match study.pick.method {
            Method::Select => study.select_recording()?,
            Method::Color => study.recording(Method::Color)?,
        };
        let pointer = Some(study.pick.pointer());
        Ok(Advice(advice::findings(&recording, pointer, &|names| study.label(names))))
    }
}

impl View for Advice {
    fn show(&mut self, ui: &mut Ui, _: &mut Controls, _: &Pick, _: Labels) {
        if self.0.is_empty() {
            ui.colored_label(BLUE, "Nothing is wrong in this pick's GL calls.");
            aside(
                ui,
                "If the answer is wrong all the same, look at how the program reads it: \
                       Select buffer and ID buffer show what GL gave.",
            );
        }
        for Finding { text, chapter } in &self.0 {
            egui::Frame::new().fill(SHADE).inner_margin(8).corner_radius(4).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(text);
                ui.colored_label(ORANGE, format!("Read docs/{chapter}.md."));
            });
        }
    }

    fn lines(&mut self, _: &Study, _: &Controls) -> Result<Vec<String>, Error> {
        Ok(advice::lines(&self.0))
    }
}
