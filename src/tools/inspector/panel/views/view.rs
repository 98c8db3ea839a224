//! What every view can do.

use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::words::Labels;

/// What one tab has found out about one pick.
///
/// A view cannot draw with GL while it is being shown. One that needs to says so in
/// `needs_drawing`, and its `draw_more` is called before the next frame.
pub(in crate::tools::inspector::panel) trait View {
    fn show(&mut self, ui: &mut egui::Ui, controls: &mut Controls, label: Labels);

    /// The same as text, for a script.
    fn lines(&self, controls: &Controls, label: Labels) -> Vec<String>;

    fn needs_drawing(&self, _: &Controls) -> bool {
        false
    }

    fn draw_more(&mut self, _: &Inspection, _: &Controls) {}

    /// Does all the drawing that `lines` needs.
    fn draw_all(&mut self, _: &Inspection) {}
}

/// A view that is only a message.
pub(in crate::tools::inspector::panel) fn text(text: impl Into<String>) -> Box<dyn View> {
    Box::new(Message(text.into()))
}

struct Message(String);

impl View for Message {
    fn show(&mut self, ui: &mut egui::Ui, _: &mut Controls, _: Labels) {
        ui.label(&self.0);
    }

    fn lines(&self, _: &Controls, _: Labels) -> Vec<String> {
        self.0.lines().map(String::from).collect()
    }
}
