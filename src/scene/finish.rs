//! With colours, or without.

/// Whether a thing is drawn to be seen or to be picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// With its colours and textures.
    Painted,
    /// Geometry only, in whatever colour is current.
    Bare,
}
