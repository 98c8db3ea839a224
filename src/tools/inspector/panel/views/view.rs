//! What every view can do.

use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::words::Labels;

/// What one tab has found out about one pick.
pub(in crate::tools::inspector::panel) trait View {
    fn show(&mut self, ui: &mut egui::Ui, controls: &mut Controls, label: Labels);

    /// The same as text, for a script.
    fn lines(&self, controls: &Controls, label: Labels) -> Vec<String>;

    /// Whether the controls ask for something that takes more drawing.
    fn is_behind(&self, _: &Controls) -> bool {
        false
    }

    fn catch_up(&mut self, _: &Inspection, _: &Controls) {}

    /// Does all the drawing that `lines` needs.
    fn finish(&mut self, _: &Inspection) {}
}

pub(in crate::tools::inspector::panel) fn text(text: impl Into<String>) -> Box<dyn View> {
    Box::new(text.into())
}

impl View for String {
    fn show(&mut self, ui: &mut egui::Ui, _: &mut Controls, _: Labels) {
        ui.label(&*self);
    }

    fn lines(&self, _: &Controls, _: Labels) -> Vec<String> {
        str::lines(self).map(String::from).collect()
    }
}
