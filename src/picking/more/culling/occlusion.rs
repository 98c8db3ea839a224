//! A colour pass sees only the front, so its volume can end behind an object that fills it.

use super::bounds::Bounds;
use super::volume::{Edge, Volume};

impl Volume {
    /// Moves the far plane to just behind a solid object, if that blocks every line of sight.
    /// The object must be drawn. `core` is a box inside it, and `bounds` a box around it.
    pub(crate) fn end_behind(&mut self, core: Bounds, bounds: Bounds) {
        let Some(edges) = &self.edges else { return };
        let [.., near, far] = &mut self.planes;
        // A box has no holes, so if it stops the four edges it stops all that is between them.
        if edges.iter().all(|edge| crosses(edge, core)) && minimum(near.equation, bounds) > 0.0 {
            far.equation[3] -= minimum(far.equation, bounds).max(0.0);
        }
    }
}

/// Whether some part of the line is inside the box along all three axes at once.
fn crosses([from, to]: &Edge, Bounds { min, max }: Bounds) -> bool {
    let mut enter = 0.0f64;
    let mut leave = 1.0f64;
    for axis in 0..3 {
        let reaches = |side: f32| (f64::from(side) - from[axis]) / (to[axis] - from[axis]);
        let [a, b] = [min[axis], max[axis]].map(reaches);
        enter = enter.max(a.min(b));
        leave = leave.min(a.max(b));
    }
    enter < leave
}

/// The minimum value that a plane's equation takes in a box.
fn minimum(equation: [f64; 4], Bounds { min, max }: Bounds) -> f64 {
    let term = |axis: usize| {
        equation[axis] * f64::from(if equation[axis] < 0.0 { max[axis] } else { min[axis] })
    };
    term(0) + term(1) + term(2) + equation[3]
}
