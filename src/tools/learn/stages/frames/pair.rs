//! The two frames that are compared.

use super::drawn::Drawn;
use crate::tools::inspector::report::FrameReport;

pub struct Frames<'a> {
    pub own: Drawn<'a>,
    pub expected: Drawn<'a>,
    /// The student's frames before this one, in the same run.
    pub earlier: Vec<&'a FrameReport>,
    /// Whether the program has said `picked:`, so that its clicks may have changed the scene.
    pub may_have_acted: bool,
}
