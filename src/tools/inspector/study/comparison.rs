//! A pick, and what is known of it once it has been compared with the frame.

use super::camera::{Part, PassCamera};
use super::distances::Distances;
use super::pick::Pick;
use super::replay::{Replay, ReplayedShape};
use crate::gl::{self, Gl};
use crate::picking::{Method, Region};
use crate::tools::inspector::recording::{PixelTests, Shape, single_precision};
use std::collections::HashMap;

pub(crate) struct Study<'a> {
    pub gl: &'a Gl,
    pub pick: &'a Pick,
    pub camera: PassCamera,
    /// The frame's shapes in the part of it that the pick belongs to.
    pub part: Vec<&'a Shape>,
    /// For each of the pick's shapes, the frame's shape with the same vertices in the same place.
    pub copies: Vec<Option<&'a Shape>>,
}

impl<'a> Study<'a> {
    pub fn new(gl: &'a Gl, pick: &'a Pick) -> Study<'a> {
        let camera = PassCamera::find(pick);
        let is_in_part = |shape: &&Shape| Some(Part::of(&shape.state)) == camera.part;
        let part: Vec<_> = pick.frame().shown().filter(is_in_part).collect();
        let copies = find_copies(pick.shapes(), &part);
        Study { gl, pick, camera, part, copies }
    }

    /// Where the pass looked or, if that is not known, where the user aimed.
    pub fn region(&self) -> Region {
        let region = match (self.camera.looked, &self.pick.pointer) {
            (Some(looked), _) => looked.region(),
            (None, Some(pointer)) => pointer.region(),
            (None, None) => Region::EMPTY,
        };
        region.inside(self.camera.viewport)
    }

    pub fn distances(&self) -> Distances {
        Distances::new(self.pick, self.camera.without_pick_matrix)
    }

    /// The pick's own drawing.
    pub fn replay(&self) -> Replay<'a> {
        let mut shapes = Vec::new();
        for (shape, &copy) in self.pick.shapes().iter().zip(&self.copies) {
            shapes.push(ReplayedShape { shape, tests: self.tests_of(shape, copy) });
        }
        Replay {
            gl: self.gl,
            recording: &self.pick.recording,
            shapes,
            camera: self.camera.without_pick_matrix,
            projection: self
                .pick
                .shapes()
                .first()
                .map_or([0.0; 16], |first| first.state.projection),
            viewport: self.camera.viewport,
        }
    }

    /// The part of the frame that the pick belongs to.
    pub fn frame_replay(&self) -> Replay<'a> {
        let mut replay = Replay::of_frame(self.gl, self.pick.frame(), &self.part);
        replay.camera = self.camera.without_pick_matrix;
        replay.viewport = self.camera.viewport;
        if self.camera.mismatch.is_none() {
            // It is the frame's projection, unless the pick keeps its view in there too.
            replay.projection = single_precision(replay.camera);
        }
        replay
    }

    /// What best shows the scene: the frame's part if there is one, or else the pick's drawing.
    pub fn picture(&self) -> Replay<'a> {
        if self.part.is_empty() { self.replay() } else { self.frame_replay() }
    }

    /// The tests that decide where one of the pick's shapes is visible.
    fn tests_of(&self, shape: &Shape, copy: Option<&Shape>) -> PixelTests {
        let pass = self.pick.pass();
        let own = shape.state.tests();
        if pass.method() != Some(Method::Select) {
            return own;
        }
        // Selection heeds few tests, so for the others the frame's count.
        match (&pass.library, copy.map(|copy| copy.state.tests())) {
            // Raw calls may choose among their records in any way, not only by depth.
            (None, Some(frame)) => PixelTests { culling: own.culling, ..frame },
            (Some(library), Some(frame)) if !library.is_checked => {
                PixelTests { culling: own.culling, depth_range: own.depth_range, ..frame }
            }
            (_, frame) => self.tests_of_visibility_pass(shape, frame),
        }
    }

    /// The tests under which `glpick::pick` decides which hit is visible. What the drawing code
    /// sets counts, and what was left from before the pick does not.
    fn tests_of_visibility_pass(&self, shape: &Shape, frame: Option<PixelTests>) -> PixelTests {
        let own = shape.state.tests();
        let before = self.pick.state_before().tests();
        let keeps_depth_test = own.depth != before.depth
            || own.depth == Some(gl::LESS)
            || shape.state.has_reversed_depth;
        let depth = match frame {
            _ if keeps_depth_test => own.depth,
            Some(frame) => frame.depth,
            None => Some(gl::LEQUAL),
        };
        PixelTests {
            depth,
            writes_depth: own.writes_depth || !before.writes_depth,
            cut_out: if own.cut_out == before.cut_out { None } else { own.cut_out },
            ..own
        }
    }
}

/// A shape's vertices and its place, in a form that can be looked up.
#[derive(PartialEq, Eq, Hash)]
struct Placed {
    key: u64,
    modelview: [u32; 16],
}

impl Placed {
    fn of(shape: &Shape) -> Placed {
        Placed { key: shape.key, modelview: shape.modelview.map(f32::to_bits) }
    }
}

/// An object may be drawn twice in one place: for its depth and then its colour, or with a
/// highlight. So the pick's first copy goes with the frame's first, and its second with the second.
fn find_copies<'a>(shapes: &[Shape], frame: &[&'a Shape]) -> Vec<Option<&'a Shape>> {
    let mut unused: HashMap<Placed, Vec<&Shape>> = HashMap::new();
    for &shape in frame.iter().rev() {
        unused.entry(Placed::of(shape)).or_default().push(shape);
    }
    let mut copies = Vec::new();
    for shape in shapes {
        let copy = match unused.get_mut(&Placed::of(shape)) {
            // The frame's last copy serves for any more that the pick draws.
            Some(last) if last.len() == 1 => Some(last[0]),
            Some(several) => several.pop(),
            None => None,
        };
        copies.push(copy);
    }
    copies
}
