//! Things that win over the scene, wherever they stand in it.

use crate::gl::{self, Gl};

/// One half of the depth range.
///
/// All that is drawn in `Front` is nearer than all that is drawn in `Back`: in the frame, in a
/// hit record and in a colour pass. Within a layer, depth works as ever. Draw the scene in
/// `Back`, and an editor's handles in `Front`, in either order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    /// The nearer half.
    Front,
    /// The further half.
    Back,
}

impl Layer {
    /// Runs `work` with `glDepthRange` set to this half of what it was.
    ///
    /// To unproject a hit's depth, take the [`View`](crate::picking::View) in the hit's layer too.
    pub fn with<T>(self, gl: &Gl, work: impl FnOnce() -> T) -> T {
        let [near, far, ..] = gl.floats(gl::DEPTH_RANGE).map(f64::from);
        // A projection with near and far swapped puts the front at the range's far end.
        let swapped = near < far && gl.has_reversed_depth();
        // Pushed, so that a pick can put it back even if `work` panics.
        gl.PushAttrib(gl::VIEWPORT_BIT);
        match (self, swapped) {
            (Layer::Front, false) | (Layer::Back, true) => gl.DepthRange(near, near.midpoint(far)),
            (Layer::Back, false) | (Layer::Front, true) => gl.DepthRange(near.midpoint(far), far),
        }
        let result = work();
        gl.PopAttrib();
        result
    }
}
