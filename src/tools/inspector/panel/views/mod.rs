//! The views, one to a tab.

mod advice;
mod broken;
mod buffer;
mod calls;
mod compare;
mod id_buffer;
mod outside;
mod volume;

pub(super) use broken::switches;
pub(super) use outside::Orbit;

use super::{Controls, Pick, Study};
use crate::error::Error;
use crate::tools::inspector::advice::Labels;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum Tab {
    #[default]
    Buffer,
    Calls,
    Volume,
    Ids,
    Compare,
    Advice,
    Break,
}

/// Each tab's word in a script and its title, in the order of [`Tab`].
pub(super) const TABS: [(&str, &str, Tab); 7] = [
    ("buffer", "Select buffer", Tab::Buffer),
    ("calls", "Calls", Tab::Calls),
    ("volume", "Volume", Tab::Volume),
    ("ids", "ID buffer", Tab::Ids),
    ("compare", "Compare", Tab::Compare),
    ("advice", "Advice", Tab::Advice),
    ("break", "Break it", Tab::Break),
];

/// What one tab has found out about one pick.
pub(super) trait View {
    fn show(&mut self, ui: &mut egui::Ui, controls: &mut Controls, pick: &Pick, label: Labels);

    /// The same as text, for a script.
    fn lines(&mut self, study: &Study, controls: &Controls) -> Result<Vec<String>, Error>;

    /// Whether the controls ask for something that takes more drawing.
    fn is_behind(&self, _: &Controls) -> bool {
        false
    }

    fn catch_up(&mut self, _: &Study, _: &Controls) -> Result<(), Error> {
        Ok(())
    }
}

impl Tab {
    pub(super) fn view(self, study: &Study) -> Result<Box<dyn View>, Error> {
        Ok(match self {
            Tab::Buffer => Box::new(buffer::Buffer::new(study)?),
            Tab::Calls => Box::new(calls::Calls::new(study)?),
            Tab::Volume => Box::new(volume::Volume::new(study)?),
            Tab::Ids => Box::new(id_buffer::IdBuffer::new(study)?),
            Tab::Compare => Box::new(compare::Compare::new(study)?),
            Tab::Advice => Box::new(advice::Advice::new(study)?),
            Tab::Break => Box::new(broken::Broken::new(study)?),
        })
    }

    /// About how many times its view draws everything.
    pub(super) fn passes(self) -> usize {
        if matches!(self, Tab::Compare | Tab::Break) { 8 } else { 2 }
    }
}
