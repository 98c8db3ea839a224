//! Finds the part of the frame that a pass belongs to, and so its camera and where it looked.
//!
//! A frame may have several parts, such as a scene and some buttons over it. The pass is compared
//! with each part that draws one of its shapes, and the best match wins.

use super::pass_matrices::{Mismatch, PassMatrices};
use super::pick::Pick;
use crate::gl::precise;
use crate::tools::inspector::aim::Rectangle;
use crate::tools::inspector::recording::{GlState, Shape};
use cgmath::{Matrix4, SquareMatrix};

/// About how many of the pass's shapes are looked for in the frame.
const SHAPES_TRIED: usize = 8;
/// How many copies of each are compared with it.
const COPIES_TRIED: usize = 16;
/// How many parts are compared with a pass whose shapes are not in the frame.
const PARTS_TRIED: usize = 64;

/// The shapes of a frame that share a projection and a viewport.
#[derive(Clone, Copy, PartialEq, Default)]
pub(crate) struct Part {
    pub projection: [f32; 16],
    pub viewport: [i32; 4],
}

impl Part {
    pub fn of(state: &GlState) -> Part {
        Part { projection: state.projection, viewport: state.viewport }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PassCamera {
    /// The projection that the pass drew under.
    pub projection: Matrix4<f64>,
    /// The line that made it, if the pass changed it.
    pub line: Option<usize>,
    /// The line that made its pick matrix, if that was seen.
    pub pick_matrix_line: Option<usize>,
    /// The projection without the pick matrix.
    pub without_pick_matrix: Matrix4<f64>,
    /// The viewport that `looked` lies in.
    pub viewport: [i32; 4],
    pub looked: Option<Rectangle>,
    /// The part of the frame that the pass belongs to, if one was found.
    pub part: Option<Part>,
    pub mismatch: Option<Mismatch>,
}

impl PassCamera {
    pub(super) fn find(pick: &Pick) -> PassCamera {
        let pass = PassMatrices::new(pick);
        let frame = frame_shapes(pick, &pass);
        let mut candidates = by_common_shapes(pick, &pass, &frame);
        if candidates.is_empty() {
            let parts = frame.chunk_by(|a, b| Part::of(&a.state) == Part::of(&b.state));
            for part in parts.take(PARTS_TRIED) {
                candidates.push(PassCamera::compared(&pass, &part[0].state, None).unproven());
            }
        }
        match candidates.into_iter().min_by_key(|camera| camera.doubts(&pass)) {
            Some(best) => best,
            None => {
                let camera = PassCamera::compared(&pass, pick.state_before(), None).unproven();
                PassCamera { part: None, ..camera }
            }
        }
    }

    /// What the pass's camera is, if it belongs to the part that was drawn in the state `frame`.
    fn compared(
        pass: &PassMatrices,
        frame: &GlState,
        view_change: Option<Matrix4<f64>>,
    ) -> PassCamera {
        let mut camera = PassCamera {
            projection: pass.projection,
            line: pass.line,
            pick_matrix_line: pass.pick_matrix.map(|made| made.line),
            without_pick_matrix: precise(frame.projection),
            viewport: frame.viewport,
            looked: None,
            part: Some(Part::of(frame)),
            mismatch: None,
        };
        match pass.compare(frame, view_change) {
            Ok(looked) => {
                camera.looked = looked;
                // The pass may keep in its projection what the frame keeps in its modelview.
                if let Some(undo_view) = view_change.and_then(|change| change.invert()) {
                    camera.without_pick_matrix = camera.without_pick_matrix * undo_view;
                }
            }
            Err(mismatch) => {
                camera.mismatch = Some(mismatch);
                camera.viewport = pass.viewport;
                camera.looked = pass.intended();
            }
        }
        if camera.differs_from_frame() {
            let undo = pass.pick_matrix.and_then(|made| made.matrix.invert());
            camera.without_pick_matrix = undo.unwrap_or(Matrix4::identity()) * pass.projection;
        }
        camera
    }

    /// Only a shape that both have drawn proves that a pass and a part should agree. What only the
    /// pick draws may have a camera of its own.
    fn unproven(self) -> PassCamera {
        if self.differs_from_frame() {
            return PassCamera { mismatch: Some(Mismatch::Unknown), part: None, ..self };
        }
        self
    }

    fn differs_from_frame(&self) -> bool {
        matches!(self.mismatch, Some(Mismatch::Projection | Mismatch::View | Mismatch::Viewport))
    }

    /// What speaks against this match, weightiest first. The least is the best.
    fn doubts(&self, pass: &PassMatrices) -> [bool; 4] {
        let fits = self.looked.is_some_and(|looked| pass.fits_pointer(looked, self.viewport));
        [
            self.mismatch.is_some(),
            self.mismatch == Some(Mismatch::Unknown),
            !fits,
            self.viewport != pass.viewport,
        ]
    }
}

/// The frame's shapes, but for any that were drawn through a pick matrix that the pass left behind.
fn frame_shapes<'a>(pick: &'a Pick, pass: &PassMatrices) -> Vec<&'a Shape> {
    let is_left_behind = |shape: &Shape| {
        pick.frame.is_none()
            && pass.pick_matrix.is_some()
            && shape.line >= pick.pass().lines.end
            && precise(shape.state.projection) == pass.projection
    };
    pick.frame().shown().filter(|shape| !is_left_behind(shape)).collect()
}

/// A candidate for each copy in the frame of some of the pass's shapes.
fn by_common_shapes(pick: &Pick, pass: &PassMatrices, frame: &[&Shape]) -> Vec<PassCamera> {
    let mut candidates = Vec::new();
    for shape in pick.shapes().iter().step_by(1 + pick.shapes().len() / SHAPES_TRIED) {
        let copies = || frame.iter().filter(|copy| copy.key == shape.key);
        // In a later frame, another place proves nothing.
        let is_in_place = |copy: &Shape| pick.is_frame_later || copy.modelview == shape.modelview;
        if copies().any(|copy| is_in_place(copy)) {
            for copy in copies().filter(|copy| is_in_place(copy)).take(COPIES_TRIED) {
                candidates.push(PassCamera::compared(pass, &copy.state, None));
            }
        } else {
            for copy in copies().take(COPIES_TRIED) {
                let undo_copy = precise(copy.modelview).invert();
                let view_change = undo_copy.map(|undo| precise(shape.modelview) * undo);
                candidates.push(PassCamera::compared(pass, &copy.state, view_change));
            }
        }
    }
    candidates
}
