//! Whether a pick looked where the check clicked, and if not, why.

use super::pair::Aim;
use super::rectangle::{Rectangle, TOLERANCE};
use crate::gl::{self, precise};
use crate::tools::inspector::report::PickReport;
use crate::tools::learn::stages::fault::{Check, are_near, fault, numbers};
use cgmath::{Matrix4, SquareMatrix};

const WIDEST_CLICK: f32 = 3.0;

const ORDER: &str = "Fetch the projection first. Then, under gl::PROJECTION: PushMatrix, \
    LoadIdentity, Translatef, Scalef and MultMatrixf. Go back to gl::MODELVIEW, and draw.";

pub fn check_pick_matrix(aim: Aim, own: &PickReport, expected: &PickReport) -> Check {
    if own.styles.iter().any(|style| style.matrix_mode != gl::MODELVIEW) {
        return fault(
            "The matrix mode is still GL_PROJECTION while the pick draws.",
            "It should be GL_MODELVIEW, or the calls that place an object change the projection.",
        )
        .advise("Call gl.MatrixMode(gl::MODELVIEW) after the pick matrix, before you draw.");
    }
    let Some(right) = Rectangle::of(expected, aim.frame) else { return Ok(()) };
    if own.projection == own.camera {
        return no_pick_matrix(own);
    }
    let Some(seen) = Rectangle::of(own, aim.frame) else { return other_projection(aim, own) };
    // In a frame of a few pixels, a wider click may be moved to fit.
    if aim.is_click() && !aim.is_certain {
        return Ok(());
    }
    let sides = 1.0 - TOLERANCE..=WIDEST_CLICK + TOLERANCE;
    let has_size = if aim.is_click() {
        sides.contains(&seen.width) && seen.has_size(seen.width, seen.width)
    } else {
        seen.has_size(right.width, right.height)
    };
    if has_size && seen.is_at(right.x, right.y) {
        return Ok(());
    }
    let describe =
        |region: Rectangle| format!("{} around {}", region.pixels(), numbers(&region.center()));
    let mut failure = fault(
        format!("Your pick matrix takes {}, counted from the bottom left.", describe(seen)),
        format!("It should take {}.", describe(right)),
    );
    let cause = if has_size {
        cause_of_center(aim, seen, right)
    } else if seen.has_size(aim.frame[0] as f32, aim.frame[1] as f32) {
        Some("The view is moved but not enlarged: gl.Scalef is missing.")
    } else if aim.is_click() {
        cause_of_click_size(seen, right)
    } else {
        cause_of_drag_size(aim, seen, right)
    };
    failure.cause = cause.map(String::from);
    failure.advise(if aim.is_click() {
        "Take x = mouse.x + 0.5, y = vh - (mouse.y + 0.5) and w = h = 1, in f32, with the viewport \
         that gl.viewport() gives at the click. Then compare Translatef and Scalef with the page."
    } else {
        "Move both corners into the frame. Take left and top as the smaller x and y, and right and \
         bottom as the larger. Then w = right - left + 1, h = bottom - top + 1, x = left + w / 2 \
         and y = vh - (top + h / 2), in f32."
    })
}

fn no_pick_matrix(own: &PickReport) -> Check {
    let failure = fault(
        "The pick draws under the camera's own projection, so it hits all that is in view.",
        "It should draw under the pick matrix times that projection.",
    );
    if own.had_other_projection {
        return failure
            .because("The projection is changed, and then put back before anything is drawn.")
            .advise("Draw before the gl.PopMatrix(), and do not call `camera` inside the pick.");
    }
    failure.advise(ORDER)
}

fn other_projection(aim: Aim, own: &PickReport) -> Check {
    let expected = "It should be the pick matrix times the camera's projection.";
    if !own.is_projection_finite {
        return fault("The pick's projection has numbers that are infinite.", expected)
            .because("The region has no size: its width or its height is 0, and you divide by it.")
            .advise(
                "Both corners are inside the region, so add 1 to the distance between them: \
                 w = right - left + 1 and h = bottom - top + 1.",
            );
    }
    let projection = precise(own.projection);
    let undo = precise(own.camera).invert().unwrap_or(Matrix4::identity());
    let is_pick_matrix = |matrix| Rectangle::of_matrix(matrix, aim.frame).is_some();
    let failure = fault("The pick draws under some other projection.", expected);
    if is_pick_matrix(projection) {
        let cause = "The pick matrix stands alone. The camera's projection is not multiplied in, \
            or was fetched only after gl.LoadIdentity().";
        failure.because(cause).advise(ORDER)
    } else if is_pick_matrix(undo * projection) {
        failure.because("The pick matrix comes after the projection, not before.").advise(ORDER)
    } else if is_pick_matrix(undo * projection * undo) {
        failure
            .because("The projection is in it twice: gl.LoadIdentity() is missing.")
            .advise(ORDER)
    } else {
        failure.advise(format!("{ORDER} For z, Translatef takes 0 and Scalef takes 1."))
    }
}

fn cause_of_click_size(seen: Rectangle, right: Rectangle) -> Option<&'static str> {
    let is_in_place = seen.is_at(right.x, right.y);
    let has_whole_pixels = seen.has_size(seen.width.round(), seen.height.round());
    if is_in_place && seen.width > WIDEST_CLICK {
        Some(
            "The region is too large. A click's is 1 × 1, or 3 × 3 at most, so that it does not \
             hit what is beside the pointer.",
        )
    } else if !is_in_place && !has_whole_pixels {
        Some("The pick matrix is worked out for a frame of another size.")
    } else {
        None
    }
}

fn cause_of_drag_size(aim: Aim, seen: Rectangle, right: Rectangle) -> Option<&'static str> {
    let is_larger = seen.width > right.width + TOLERANCE || seen.height > right.height + TOLERANCE;
    let is_one_pixel_larger = seen.has_size(right.width + 1.0, right.height)
        || seen.has_size(right.width, right.height + 1.0)
        || seen.has_size(right.width + 1.0, right.height + 1.0);
    if seen.has_size(right.width - 1.0, right.height - 1.0) && !aim.leaves_frame() {
        Some("The + 1 is missing from the size: both corners are inside the region.")
    } else if aim.leaves_frame() && is_larger && is_one_pixel_larger {
        Some(
            "The region reaches one pixel past the frame. The last column is the frame's width - 1, \
             and the last row is its height - 1.",
        )
    } else if aim.leaves_frame() {
        is_larger.then_some("A corner outside the frame is not moved to the nearest pixel inside.")
    } else if aim.is_backward() {
        // The plan drags over each box from its top left first.
        Some("The corners are not sorted. The same box was right when dragged from its top left.")
    } else if seen.has_size(right.height, right.width) {
        Some("The width and the height are swapped.")
    } else {
        None
    }
}

fn cause_of_center(aim: Aim, seen: Rectangle, right: Rectangle) -> Option<&'static str> {
    let [columns, rows] = aim.frame.map(|side| side as f32);
    let is_about = |x: f32, y: f32| are_near(&seen.center(), &[x, y], 1.0 + TOLERANCE);
    if are_near(&seen.center(), &right.center(), 0.5 + TOLERANCE) {
        Some("The centre is half a pixel off. A pixel's centre is at + 0.5, and is not rounded.")
    } else if seen.is_at(right.x, right.y + 1.0) || seen.is_at(right.x, right.y - 1.0) {
        Some("The region is one row off.")
    } else if is_about(right.x, rows - right.y) {
        Some("y is upside down. The mouse counts rows from the top, and GL from the bottom.")
    } else if is_about(rows - right.y, rows - right.x) || is_about(right.y, right.x) {
        Some("x and y are swapped.")
    } else if is_about(columns - right.x, rows - right.y) {
        Some("Both of gl.Translatef's numbers have the wrong sign.")
    } else if is_move_scaled(seen, right, [columns, rows]) {
        Some("gl.Scalef comes before gl.Translatef, and should come after it.")
    } else {
        cause_of_offset(aim, seen, right)
    }
}

/// Whether the distance from the middle of the frame has been multiplied by the zoom.
fn is_move_scaled(seen: Rectangle, right: Rectangle, [columns, rows]: [f32; 2]) -> bool {
    let x = columns / 2.0 + (seen.x - columns / 2.0) * seen.width / columns;
    let y = rows / 2.0 + (seen.y - rows / 2.0) * seen.height / rows;
    right.is_at(x, y)
}

/// A region that lies beside the right one, by half its size or by all of it.
fn cause_of_offset(aim: Aim, seen: Rectangle, right: Rectangle) -> Option<&'static str> {
    let offset = [(seen.x - right.x).abs(), (seen.y - right.y).abs()];
    let is_off_by = |x: f32, y: f32| !aim.is_click() && are_near(&offset, &[x, y], 1.0 + TOLERANCE);
    let if_backward = |is_backward: bool, side: f32| if is_backward { side } else { 0.0 };
    let across = if_backward(aim.to.x < aim.from.x, right.width);
    let up = if_backward(aim.to.y < aim.from.y, right.height);
    if is_off_by(right.width / 2.0, right.height / 2.0) {
        Some("A corner is taken for the centre, or the centre for a corner.")
    } else if aim.is_backward() && is_off_by(across, up) {
        Some("The corners are not sorted: the drag's first one is taken for the top left.")
    } else if is_off_by(0.0, right.height) {
        Some("The region's top row is taken for its bottom row, or the other way round.")
    } else {
        None
    }
}

/// Checks the rectangle that a colour pass read.
pub fn check_read(aim: Aim, own: &PickReport, expected: &PickReport) -> Check {
    let both = [own, expected].map(|pick| Rectangle::of(pick, aim.frame));
    let [Some(seen), Some(right)] = both else { return Ok(()) };
    let has_size = seen.has_size(right.width, right.height);
    if has_size && seen.is_at(right.x, right.y) {
        return Ok(());
    }
    let describe =
        |region: Rectangle| format!("{} from {}", region.pixels(), numbers(&region.corner()));
    let mut failure = fault(
        format!("gl.ReadPixels reads {}, counted from the bottom left.", describe(seen)),
        format!("It should read {}.", describe(right)),
    );
    let cause = if has_size {
        cause_of_center(aim, seen, right)
    } else if aim.is_click() {
        Some("By colour, a click reads only the one pixel under the mouse.")
    } else {
        cause_of_drag_size(aim, seen, right)
    };
    failure.cause = cause.map(String::from);
    failure.advise(
        "Give gl.ReadPixels the region's lower left pixel, inside the frame: x = left and \
         y = vh - 1 - bottom, where `bottom` is the larger of the mouse's rows.",
    )
}
