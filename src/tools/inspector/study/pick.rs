//! One pick, and what is known of it once it has been held against the frame.

use super::replay::Replay;
use super::sight::Sight;
use crate::gl::{self, Gl};
use crate::picking::{Depth, Hit, Method, Region};
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::recording::{Pass, Recording, Shape, Tests};
use cgmath::{Matrix4, SquareMatrix, vec4};
use std::collections::HashMap;
use std::rc::Rc;

/// Says how far in front of the eye a depth of the object with some names is.
pub(crate) type Distance = Box<dyn Fn(&[u32], Depth) -> f64>;

#[derive(Clone)]
pub(crate) struct Pick {
    pub recording: Rc<Recording>,
    /// Which of its passes.
    pub index: usize,
    /// Without this, nothing can be said of where the region is.
    pub pointer: Option<Pointer>,
    /// The frame that the user aimed at.
    pub frame: Option<Rc<Recording>>,
    /// Whether that was recorded only later, when things may have moved.
    pub is_frame_later: bool,
}

impl Pick {
    /// Every pick in a recording.
    pub fn all(
        recording: Recording,
        pointer: Option<Pointer>,
        frame: Option<Rc<Recording>>,
    ) -> Vec<Pick> {
        let first =
            Pick { recording: Rc::new(recording), index: 0, pointer, frame, is_frame_later: false };
        (0..first.recording.passes.len()).map(|index| Pick { index, ..first.clone() }).collect()
    }

    pub fn pass(&self) -> &Pass {
        &self.recording.passes[self.index]
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.recording.shapes[self.pass().shapes.clone()]
    }

    pub fn hits(&self) -> Vec<Hit> {
        self.recording.hits(self.pass())
    }

    pub fn gaps(&self) -> Vec<String> {
        self.recording.gaps(&self.pass().lines)
    }

    /// With no frame of its own, what its recording drew besides the picks stands in.
    pub fn frame(&self) -> &Recording {
        self.frame.as_ref().unwrap_or(&self.recording)
    }
}

pub(crate) struct Study<'a> {
    pub gl: &'a Gl,
    pub pick: &'a Pick,
    pub sight: Sight,
    /// For each of the pick's shapes, the same one in the frame.
    pub twins: Vec<Option<&'a Shape>>,
}

impl<'a> Study<'a> {
    pub fn new(gl: &'a Gl, pick: &'a Pick) -> Study<'a> {
        let sight = Sight::new(
            &pick.recording,
            pick.pass(),
            pick.pointer.as_ref(),
            pick.frame(),
            pick.is_frame_later,
        );
        let mut study = Study { gl, pick, sight, twins: Vec::new() };
        let place = |shape: &Shape| (shape.key, shape.modelview.map(f32::to_bits));
        // Of several, the first drawn: a later one is a highlight.
        let part = study.part();
        let by_place: HashMap<_, _> = part.iter().rev().map(|&it| (place(it), it)).collect();
        study.twins =
            pick.shapes().iter().map(|shape| by_place.get(&place(shape)).copied()).collect();
        study
    }

    /// The frame's shapes in the part of it that the pick belongs to.
    pub fn part(&self) -> Vec<&'a Shape> {
        let is_in_part = |shape: &&Shape| {
            Some((shape.state.projection, shape.state.viewport)) == self.sight.part
        };
        self.pick.frame().shown().filter(is_in_part).collect()
    }

    /// Where the pass looked.
    pub fn region(&self) -> Region {
        let aimed = || self.pick.pointer.as_ref().map(|it| it.aim.region(1, it.frame));
        let region = self.sight.looked.map(|looked| looked.region()).or_else(aimed);
        region.unwrap_or(Region::EMPTY).inside(self.sight.viewport)
    }

    /// The pick's own drawing.
    pub fn replay(&self) -> Replay<'a> {
        let (recording, pass) = (&*self.pick.recording, self.pick.pass());
        let before = recording.state_before(pass).tests();
        let tests = |(shape, twin): (&'a Shape, &Option<&Shape>)| {
            let own = shape.state.tests();
            let tests = match twin {
                _ if pass.method() != Some(Method::Select) => own,
                // Selection has no tests, so those that count are the frame's.
                Some(twin) if pass.library.is_none() => {
                    Tests { culling: own.culling, ..twin.state.tests() }
                }
                // What was left from before the pick does not count.
                _ => Tests {
                    depth: match own.depth {
                        Some(gl::LESS) => own.depth,
                        _ if own.depth != before.depth || shape.state.has_reversed_depth => {
                            own.depth
                        }
                        _ => twin.map_or(Some(gl::LEQUAL), |twin| twin.state.tests().depth),
                    },
                    writes_depth: own.writes_depth || !before.writes_depth,
                    cut_out: own.cut_out.filter(|_| own.cut_out != before.cut_out),
                    ..own
                },
            };
            (shape, tests)
        };
        let shapes = self.pick.shapes().iter().zip(&self.twins).map(tests).collect();
        let Sight { camera, viewport, .. } = self.sight;
        let projection = self.pick.shapes().first().map_or([0.0; 16], |it| it.state.projection);
        Replay { gl: self.gl, recording, shapes, camera, projection, viewport }
    }

    /// The part of the frame that the pick belongs to.
    pub fn frame_replay(&self) -> Replay<'a> {
        let shapes = self.part().into_iter().map(|shape| (shape, shape.state.tests())).collect();
        let Sight { camera, viewport, .. } = self.sight;
        let (projection, _) = self.sight.part.unwrap_or_default();
        Replay { gl: self.gl, recording: self.pick.frame(), shapes, camera, projection, viewport }
    }

    /// The frame's part if there is one, and else the pick's own drawing.
    pub fn picture(&self) -> Replay<'a> {
        Some(self.frame_replay())
            .filter(|it| !it.shapes.is_empty())
            .unwrap_or_else(|| self.replay())
    }

    pub fn distance(&self) -> Distance {
        let to_eye = self.sight.camera.invert().unwrap_or(Matrix4::identity());
        let range = |shape: &Shape| (Rc::clone(&shape.names), shape.state.tests().depth_range);
        let ranges: HashMap<_, _> = self.pick.shapes().iter().map(range).collect();
        let usual = self.pick.recording.before.tests().depth_range;
        Box::new(move |names, depth| {
            let [near, far] = ranges.get(names).copied().unwrap_or(usual);
            let point =
                to_eye * vec4(0.0, 0.0, 2.0 * (depth.window() - near) / (far - near) - 1.0, 1.0);
            -point.z / point.w
        })
    }
}
