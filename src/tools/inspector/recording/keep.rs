//! How much a recording keeps.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    /// As `Region`, but a long recording is cut early, and the program then runs at full speed.
    Small,
    /// The pixels that a pass read, and a few around them.
    Region,
    /// All the pixels that a pass painted, which takes a millisecond or so.
    Frame,
}

impl Keep {
    pub(super) fn max_lines(self) -> usize {
        if self == Keep::Small { 2_000 } else { 100_000 }
    }

    pub(super) fn max_vertices(self) -> usize {
        if self == Keep::Small { 10_000 } else { 500_000 }
    }
}
