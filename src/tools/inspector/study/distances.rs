//! From a hit's depth to its distance from the eye.

use super::pick::Pick;
use crate::picking::Depth;
use cgmath::{Matrix4, SquareMatrix, vec4};
use std::collections::HashMap;
use std::rc::Rc;

pub(crate) struct Distances {
    clip_to_eye: Matrix4<f64>,
    /// The `glDepthRange` that each object was drawn under.
    ranges: HashMap<Rc<[u32]>, [f64; 2]>,
    usual_range: [f64; 2],
}

impl Distances {
    pub(super) fn new(pick: &Pick, projection: Matrix4<f64>) -> Distances {
        let mut ranges = HashMap::new();
        for shape in pick.shapes() {
            ranges.insert(Rc::clone(&shape.names), shape.state.tests().depth_range);
        }
        Distances {
            clip_to_eye: projection.invert().unwrap_or(Matrix4::identity()),
            ranges,
            usual_range: pick.recording.before.tests().depth_range,
        }
    }

    /// How far in front of the eye this depth of the object with these names is.
    pub fn of(&self, names: &[u32], depth: Depth) -> f64 {
        let [near, far] = self.ranges.get(names).copied().unwrap_or(self.usual_range);
        let z = 2.0 * (depth.window() - near) / (far - near) - 1.0;
        let point = self.clip_to_eye * vec4(0.0, 0.0, z, 1.0);
        -point.z / point.w
    }
}
