//! Compares a pass's matrices with those of one shape of the frame.
//!
//! A right pass draws under `pick matrix × the frame's projection`. So its projection times the
//! inverse of the frame's is the pick matrix again, and that says where the pass looked. Where the
//! product is no pick matrix, or not the one that was meant, its form shows the mistake.
//!
//! "In front of" a matrix means multiplied on its left, and "behind" means on its right.

use super::pick::Pick;
use crate::gl::precise;
use crate::picking::{Method, Region, pick_matrix};
use crate::tools::inspector::aim::Rectangle;
use crate::tools::inspector::recording::{GlState, Role};
use cgmath::{Matrix, Matrix4, SquareMatrix, Vector4};

/// A viewport of no more pixels a side than this is one that a pass has narrowed to a click.
const NARROW_VIEWPORT: f64 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mismatch {
    NoSize,
    NoPickMatrix,
    /// The pick matrix of this line was made, and then replaced.
    Undone(usize),
    /// The pick matrix is there, but the camera's projection is not.
    Alone,
    /// The pick matrix was multiplied in after the projection.
    WrongSide,
    Projection,
    View,
    Viewport,
    /// The matrices fit nothing, but there is nothing to compare them with.
    Unknown,
}

/// The rectangle of the frame that a pass looked at, or `None` if it meant to take the whole view.
pub(super) type PickedArea = Result<Option<Rectangle>, Mismatch>;

/// What a pass drew under.
pub(super) struct PassMatrices<'a> {
    pick: &'a Pick,
    pub projection: Matrix4<f64>,
    /// The line that made `projection`, if the pass changed it.
    pub line: Option<usize>,
    pub viewport: [i32; 4],
    pub pick_matrix: Option<PickMatrix>,
}

/// A pick matrix that stood alone at some line, before the projection was multiplied in.
#[derive(Clone, Copy)]
pub(super) struct PickMatrix {
    pub line: usize,
    pub matrix: Matrix4<f64>,
}

impl<'a> PassMatrices<'a> {
    pub fn new(pick: &'a Pick) -> PassMatrices<'a> {
        let pass = pick.pass();
        let before = pick.state_before();
        let first_shape = pick.shapes().first();
        let set_up = pass.lines.start..first_shape.map_or(pass.lines.end, |shape| shape.line);
        let all_made = pick.recording.projections.iter();
        let latest_first: Vec<_> =
            all_made.rev().filter(|made| set_up.contains(&made.line)).collect();

        let last_made = match first_shape {
            Some(_) => latest_first.first(),
            // Culling has left nothing to draw, and by the end the projection is put back.
            None => latest_first.iter().find(|made| made.matrix != before.projection),
        };
        let projection = match (first_shape, last_made) {
            (Some(shape), _) => shape.state.projection,
            (None, Some(made)) => made.matrix,
            (None, None) => before.projection,
        };
        let seen_alone = latest_first
            .iter()
            .map(|made| PickMatrix { line: made.line, matrix: precise(made.matrix) })
            .find(|made| is_pick_matrix(made.matrix));
        let pick_matrix = match (&pass.library, pass.select_line) {
            // The library's is known even for a drag over the whole view, where it changes nothing.
            (Some(library), Some(select_line)) => {
                let matrix = pick_matrix(library.region.inside(before.viewport), before.viewport);
                let line = seen_alone.map_or(select_line, |made| made.line);
                Some(PickMatrix { line, matrix: precise(matrix) })
            }
            _ => seen_alone,
        };
        PassMatrices {
            pick,
            projection: precise(projection),
            line: last_made.map(|made| made.line),
            viewport: first_shape.map_or(before.viewport, |shape| shape.state.viewport),
            pick_matrix,
        }
    }

    /// Whether this is where the user aimed. With no pointer, any place is.
    pub fn fits_pointer(&self, looked: Rectangle, viewport: [i32; 4]) -> bool {
        self.pick.pointer.as_ref().is_none_or(|pointer| pointer.fits(looked, viewport))
    }

    /// Where the pass meant to look, going by its own pick matrix or by what it read.
    pub fn intended(&self) -> Option<Rectangle> {
        self.own_matrix_picks(self.viewport).or(self.pick.pass().asked().map(Rectangle::from))
    }

    /// The rectangle of a viewport that the pass's own pick matrix stands for.
    fn own_matrix_picks(&self, viewport: [i32; 4]) -> Option<Rectangle> {
        Rectangle::of_matrix(self.pick_matrix?.matrix, viewport)
    }

    /// `view_change` leads from the frame's modelview matrix to the pass's, if they differ.
    pub fn compare(&self, frame: &GlState, view_change: Option<Matrix4<f64>>) -> PickedArea {
        let asked = self.pick.pass().asked();
        if !self.projection.is_finite() || asked.is_some_and(Region::is_empty) {
            return Err(Mismatch::NoSize);
        }
        if self.pick.shapes().is_empty() && asked.is_some() {
            return Ok(asked.map(Rectangle::from));
        }
        let undo_frame = precise(frame.projection).invert().ok_or(Mismatch::Unknown)?;
        let products = Products::new(self, undo_frame, view_change, frame.viewport);
        let Some(looked) = products.in_front else {
            return Err(self.mismatch(&products));
        };
        if looked.is_near(products.whole) && !self.is_selecting() {
            // A colour pass needs no pick matrix.
            let is_same_viewport = self.viewport == frame.viewport;
            return if is_same_viewport {
                Ok(asked.map(Rectangle::from))
            } else {
                Err(Mismatch::Viewport)
            };
        }
        if looked.is_near(products.whole) && asked.is_none() {
            return self.selects_whole_view(looked, &products);
        }
        self.looks_at_part(looked, &products)
    }

    fn is_selecting(&self) -> bool {
        self.pick.pass().method() == Some(Method::Select)
    }

    /// A select pass drew under the frame's own projection. That may be meant.
    fn selects_whole_view(&self, whole: Rectangle, products: &Products) -> PickedArea {
        if whole.size[0].max(whole.size[1]) <= NARROW_VIEWPORT {
            return Ok(Some(whole));
        }
        if let Some(pick_matrix) = self.pick_matrix
            && !products.is_meant(whole)
        {
            return Err(Mismatch::Undone(pick_matrix.line));
        }
        let is_meant = match &self.pick.pointer {
            Some(pointer) => {
                // Its edges may each be a pixel off.
                let is_as_wide = pointer.rectangle().size[0] >= whole.size[0] - 2.0;
                !pointer.aim.is_click() && is_as_wide && pointer.fits(whole, products.viewport)
            }
            None => self.line.is_some(),
        };
        if is_meant || self.is_visibility_test() { Ok(None) } else { Err(Mismatch::NoPickMatrix) }
    }

    /// With no names and one object, a pass only asks whether that is in view.
    fn is_visibility_test(&self) -> bool {
        let lines = &self.pick.recording.lines[self.pick.pass().lines.start..];
        let has_names = lines.iter().any(|line| line.role == Role::Name);
        self.line.is_none() && self.pick.shapes().len() <= 1 && !has_names
    }

    /// The pass's projection is the frame's with some pick matrix in front, which picks `looked`.
    /// That may be the program's region, or what a wrong projection happens to look like.
    fn looks_at_part(&self, looked: Rectangle, products: &Products) -> PickedArea {
        // In a colour pass, a slight enlargement is another aspect ratio, and no pick matrix.
        let is_narrow = self.is_selecting() || looked.size[0] < products.whole.size[0] / 2.0;
        // It looked where the user aimed, so the matrices are right.
        if is_narrow && self.fits_pointer(looked, products.viewport) {
            return Ok(Some(looked));
        }
        // It looked where its own pick matrix says. If that is the wrong place, the region is wrong.
        if products.is_meant(looked) {
            let has_other_viewport = self.is_selecting() && self.viewport != products.viewport;
            return if has_other_viewport { Err(Mismatch::Viewport) } else { Ok(Some(looked)) };
        }
        // The program made its pick matrix in a way that was not seen, for the wrong place.
        let is_misplaced = products.meant.is_none() && self.is_selecting();
        if is_misplaced && !products.has_other_view && !self.fits_on_wrong_side(products) {
            return Ok(Some(looked));
        }
        Err(self.mismatch(products))
    }

    fn fits_on_wrong_side(&self, products: &Products) -> bool {
        products.meant.is_none()
            && products.behind.is_some_and(|behind| self.fits_pointer(behind, products.viewport))
    }

    /// Why the pass's projection is not the frame's with the right pick matrix in front.
    fn mismatch(&self, products: &Products) -> Mismatch {
        let has_pick_matrix = products.meant.is_some();
        let is_alone = self.pick_matrix.is_some_and(|made| made.matrix == self.projection);
        if self.fits_on_wrong_side(products) {
            // Taken out from the other side, it leaves a pick matrix for the pointer.
            Mismatch::WrongSide
        } else if products.in_same_view.is_some_and(|looked| products.is_meant(looked)) {
            // The projection alone is right, so the modelview matrix is not.
            Mismatch::View
        } else if is_alone && self.pick.pass().asked().is_none() {
            Mismatch::Alone
        } else if !has_pick_matrix && products.behind.is_some() {
            // From the other side it leaves a pick matrix, though for another place.
            Mismatch::WrongSide
        } else if !has_pick_matrix && self.is_selecting() && products.has_other_view {
            // Either matrix may be the wrong one.
            Mismatch::Unknown
        } else {
            Mismatch::Projection
        }
    }
}

/// What is left of the pass's projection when the frame's is taken out of it. Each product is
/// given as the rectangle that it picks, or as `None` if it is no pick matrix.
struct Products {
    /// What stands in front of the frame's projection, where the pick matrix belongs.
    in_front: Option<Rectangle>,
    /// The same, if the pass had drawn under the frame's view.
    in_same_view: Option<Rectangle>,
    /// What stands behind the frame's projection in a select pass.
    behind: Option<Rectangle>,
    /// What the pass's own pick matrix picks.
    meant: Option<Rectangle>,
    /// The frame's viewport, as a rectangle and as GL gives it.
    whole: Rectangle,
    viewport: [i32; 4],
    has_other_view: bool,
}

impl Products {
    fn new(
        pass: &PassMatrices,
        undo_frame: Matrix4<f64>,
        view_change: Option<Matrix4<f64>>,
        viewport: [i32; 4],
    ) -> Products {
        let picked_by = |matrix| Rectangle::of_matrix(matrix, viewport);
        let whole = Rectangle::of_viewport(viewport);
        let view = view_change.unwrap_or(Matrix4::identity());
        let behind = picked_by(undo_frame * pass.projection);
        Products {
            in_front: picked_by(pass.projection * view * undo_frame),
            in_same_view: picked_by(pass.projection * undo_frame),
            behind: behind.filter(|behind| pass.is_selecting() && !behind.is_near(whole)),
            meant: pass.own_matrix_picks(viewport),
            whole,
            viewport,
            has_other_view: view_change.is_some(),
        }
    }

    /// Whether the pass meant to look there. With no pick matrix, it meant the whole view.
    fn is_meant(&self, looked: Rectangle) -> bool {
        looked.is_near(self.meant.unwrap_or(self.whole))
    }
}

/// A pick matrix enlarges x and y, and leaves z alone.
pub(crate) fn is_pick_matrix(matrix: Matrix4<f64>) -> bool {
    let any_viewport = [0, 0, 1, 1];
    matrix.row(2) == Vector4::unit_z()
        && (matrix.x.x * matrix.y.y).abs() > 1.0
        && Rectangle::of_matrix(matrix, any_viewport).is_some()
}
