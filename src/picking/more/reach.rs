//! Only what is visible, or all that is there.

use std::fmt;

/// How far into the scene a pick reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Reach {
    /// As [`pick`](crate::pick): the visible objects, and by selection those behind them too.
    #[default]
    Native,
    /// Only the visible objects. Selection then needs all that the colour method does.
    Visible,
    /// All, hidden or not. Selection keeps even what paints no pixel. Colour IDs take a pass for
    /// each layer, and one that finds nothing.
    All,
}

impl Reach {
    /// The one after this, for a key that goes round all three.
    pub fn next(self) -> Reach {
        match self {
            Reach::Native => Reach::Visible,
            Reach::Visible => Reach::All,
            Reach::All => Reach::Native,
        }
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Reach::Native => "native",
            Reach::Visible => "visible",
            Reach::All => "all",
        })
    }
}
