//! All that the student can set, by the panel or by a script.

use super::faults::{Fault, Faults};
use crate::picking::Method;

#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Controls {
    pub open: bool,
    pub tab: Tab,
    /// Until the student chooses a tab, the panel shows what the last pick's own method gave.
    pub has_chosen_tab: bool,
    /// Whether the panel follows the pointer.
    pub live: bool,
    /// Whether clicks and drags go to the panel, and not to the program.
    pub hold: bool,
    pub faults: Faults,
    /// Which of the click's picks is shown.
    pub pick: usize,
    /// The record that stays lit.
    pub record: Option<usize>,
    /// How many lines of the call list have run; `None` for all.
    pub replay: Option<usize>,
    /// Whether the call list has the `glGet` calls too.
    pub queries: bool,
    pub true_colors: bool,
    pub orbit: Orbit,
    /// The names of the object that the panel points at.
    pub lit: Option<Vec<u32>>,
    pub requests: Vec<Request>,
}

/// What the student has asked for that only the program can do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Request {
    BruteForce(bool),
    /// Set up a pick that this fault spoils.
    Example(Fault),
    Restore,
}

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

/// Each tab's word in a script, in the order of [`Tab`].
pub(crate) const TABS: [(&str, Tab); 7] = [
    ("buffer", Tab::Buffer),
    ("calls", Tab::Calls),
    ("volume", Tab::Volume),
    ("ids", Tab::Ids),
    ("compare", Tab::Compare),
    ("advice", Tab::Advice),
    ("break", Tab::Break),
];

impl Tab {
    pub(super) fn title(self) -> &'static str {
        match self {
            Tab::Buffer => "Select buffer",
            Tab::Calls => "Calls",
            Tab::Volume => "Volume",
            Tab::Ids => "ID buffer",
            Tab::Compare => "Compare",
            Tab::Advice => "Advice",
            Tab::Break => "Break it",
        }
    }

    /// The one method that it can show a pick by, if it cannot show both.
    pub(super) fn method(self) -> Option<Method> {
        match self {
            Tab::Buffer | Tab::Volume => Some(Method::Select),
            Tab::Ids => Some(Method::Color),
            Tab::Calls | Tab::Compare | Tab::Advice | Tab::Break => None,
        }
    }
}

/// Where the outside camera is, in degrees from behind the eye.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Orbit {
    pub around: f32,
    pub above: f32,
    pub zoom: f32,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit { around: 50.0, above: 30.0, zoom: 1.0 }
    }
}

impl Controls {
    pub fn choose_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.has_chosen_tab = true;
    }

    pub fn show_example(&mut self, fault: Fault) {
        self.faults = Faults::only(fault);
        self.live = false;
        self.requests.push(Request::Example(fault));
    }

    pub fn restore(&mut self) {
        self.faults = Faults::default();
        self.requests.push(Request::Restore);
    }

    /// The faults that can change what a tab shows of a pick by this method.
    pub(super) fn faults_in(&self, tab: Tab, method: Method) -> Faults {
        let all = self.faults;
        match tab {
            Tab::Break => all,
            Tab::Buffer => all.of(Method::Select),
            Tab::Ids => Faults { side: None, ..all.of(Method::Color) },
            Tab::Calls | Tab::Advice => all.of(method),
            Tab::Volume => Faults { words: None, ..all.of(Method::Select) },
            // Any other would hide the methods' own differences.
            Tab::Compare => Faults { side: all.side, ..Faults::default() },
        }
    }
}
