//! The projection and the view that `camera` loads.

use super::pair::Frames;
use crate::gl;
use crate::tools::inspector::report::FrameReport;
use crate::tools::learn::stages::fault::{Check, are_near, fault, number, numbers};
use crate::tools::learn::stages::world::EYES;
use cgmath::{Matrix4, SquareMatrix};

const LOAD_PROJECTION: &str = "In `camera`, call gl.MatrixMode(gl::PROJECTION), load the \
    perspective with gl.LoadMatrixf, and then call gl.MatrixMode(gl::MODELVIEW).";
const PERSPECTIVE: &str = "Give cgmath::perspective its arguments in this order: \
    cgmath::Deg(60.0), the aspect, 0.1 and 100.0.";

pub fn check(frames: &Frames) -> Check {
    let (own, expected) = (frames.own.report, frames.expected.report);
    matrix_modes(own)?;
    perspective(own, expected)?;
    view(own, expected)
}

fn matrix(numbers: &[f32; 16]) -> Matrix4<f32> {
    *<&Matrix4<f32>>::from(numbers)
}

fn matrix_modes(own: &FrameReport) -> Check {
    if own.styles.iter().any(|style| style.matrix_mode != gl::MODELVIEW) {
        return fault(
            "The matrix mode is not GL_MODELVIEW while you draw, so calls that should turn and \
             move things change another matrix.",
            "The mode should be GL_MODELVIEW from the moment that the perspective is loaded.",
        )
        .advise(LOAD_PROJECTION);
    }
    if matrix(&own.projection).z.w == 0.0 {
        return fault("The projection matrix has no perspective.", "It should hold the camera's.")
            .advise(LOAD_PROJECTION);
    }
    if own.view != own.earlier_view {
        return fault(
            "The modelview matrix is different each time that `camera` runs.",
            "It should be the same until the camera moves.",
        )
        .because("Each turn and move is added to those of the frame before.")
        .advise("Call gl.LoadIdentity() straight after gl.MatrixMode(gl::MODELVIEW).");
    }
    Ok(())
}

/// The arguments of `cgmath::perspective`.
struct Perspective {
    degrees: f32,
    aspect: f32,
    near: f32,
    far: f32,
}

impl Perspective {
    /// `None` if the matrix does more than that function's does.
    fn of(projection: Matrix4<f32>) -> Option<Perspective> {
        let Matrix4 { x, y, z, w } = projection;
        let zeros = [x.y, x.z, x.w, y.x, y.z, y.w, z.x, z.y, z.w + 1.0, w.x, w.y, w.w];
        are_near(&zeros, &[0.0; 12], 1e-4).then(|| Perspective {
            degrees: 2.0 * (1.0 / y.y).atan().to_degrees(),
            aspect: y.y / x.x,
            near: w.z / (z.z - 1.0),
            far: w.z / (z.z + 1.0),
        })
    }
}

fn perspective(own: &FrameReport, expected: &FrameReport) -> Check {
    let both = [own, expected].map(|report| Perspective::of(matrix(&report.projection)));
    let [Some(seen), Some(right)] = both else {
        return fault(
            "The projection matrix holds more than a perspective.",
            "It should hold the perspective alone: the turn and the move belong in the modelview.",
        )
        .advise(LOAD_PROJECTION);
    };
    same_argument("The angle of view, in degrees, is", seen.degrees, right.degrees)?;
    same_argument("The near plane is at", seen.near, right.near)?;
    same_argument("The far plane is at", seen.far.round(), right.far.round())?;
    aspect(seen.aspect, right.aspect, own.picture.size)
}

fn same_argument(what: &str, own: f32, expected: f32) -> Check {
    if (own / expected - 1.0).abs() < 0.005 {
        return Ok(());
    }
    // A near plane may be wrong by less than the usual two decimals.
    let own = (own * 1e4).round() / 1e4;
    fault(format!("{what} {own}."), format!("It should be {}.", number(expected)))
        .advise(PERSPECTIVE)
}

fn aspect(own: f32, expected: f32, [width, height]: [u32; 2]) -> Check {
    let is = |aspect: f32| (own / aspect - 1.0).abs() < 0.003;
    if is(expected) {
        return Ok(());
    }
    let mut failure = fault(
        format!("The aspect is {own:.2}."),
        format!("In this frame it should be {width} ÷ {height}, which is {expected:.2}."),
    );
    if is(1.0 / expected) {
        failure = failure.because("It is the height divided by the width.");
    }
    failure.advise(
        "Get the size from gl.viewport() each time that `camera` runs. Turn the width and the \
         height into f32 before you divide.",
    )
}

/// Where a view looks from, and which way.
struct Pose {
    eye: [f32; 3],
    forward: [f32; 3],
    up: [f32; 3],
}

impl Pose {
    fn of(view: &[f32; 16]) -> Pose {
        let to_world = matrix(view).invert().unwrap_or(Matrix4::from_scale(0.0));
        Pose {
            eye: to_world.w.truncate().into(),
            forward: (-to_world.z.truncate()).into(),
            up: to_world.y.truncate().into(),
        }
    }

    /// Degrees from +z towards +x.
    fn yaw(&self) -> f32 {
        self.forward[0].atan2(self.forward[2]).to_degrees()
    }

    fn viewer(&self) -> Option<usize> {
        EYES.iter().position(|eye| are_near(eye, &self.eye, 0.01))
    }
}

/// The viewer whose eye the frame is seen from, if it is any's.
pub fn viewer(report: &FrameReport) -> Option<usize> {
    Pose::of(&report.view).viewer()
}

pub fn view(own: &FrameReport, expected: &FrameReport) -> Check {
    if are_near(&own.view, &expected.view, 0.01) {
        return Ok(());
    }
    let (seen, right) = (Pose::of(&own.view), Pose::of(&expected.view));
    if let Some((viewer, right_viewer)) = seen.viewer().zip(right.viewer())
        && viewer != right_viewer
    {
        return Err(fault(
            format!("Viewer {viewer} has the camera."),
            format!("Viewer {right_viewer} should have it."),
        ));
    }
    let describe = |pose: &Pose| {
        let mut text =
            format!("at {}, looking along {}", numbers(&pose.eye), numbers(&pose.forward));
        if !are_near(&seen.up, &right.up, 0.01) {
            text += &format!(", with {} as up", numbers(&pose.up));
        }
        text
    };
    let mut failure = fault(
        format!("After `camera`, the eye is {}.", describe(&seen)),
        format!("It should be {}.", describe(&right)),
    );
    failure.cause = cause_of_view(matrix(&own.view), &seen, &right).map(String::from);
    failure.advise(format!(
        "Under gl::MODELVIEW, the calls of `camera` should come to gl.LoadIdentity(), then \
         gl.Rotatef({}, 0, 1, 0), in degrees, and last gl.Translatef{}.",
        number(180.0 - right.yaw()),
        numbers(&right.eye.map(|along| -along)),
    ))
}

fn cause_of_view(view: Matrix4<f32>, seen: &Pose, right: &Pose) -> Option<&'static str> {
    let opposite = right.eye.map(|along| -along);
    let last_move: [f32; 3] = view.w.truncate().into();
    let is_turned_right = are_near(&seen.forward, &right.forward, 0.01);
    let is_at_eye = are_near(&seen.eye, &right.eye, 0.01);
    if view.is_identity() {
        Some("`camera` leaves the modelview matrix as the identity.")
    } else if !are_near(&seen.up, &right.up, 0.01) {
        Some("The world is tipped or scaled, and not only turned about y.")
    } else if is_turned_right && are_near(&last_move, &opposite, 0.01) {
        Some("The move is written before the turn. The call made last acts on a vertex first.")
    } else if is_turned_right && are_near(&seen.eye, &opposite, 0.01) {
        Some("The world is moved by the eye's position, and not by its opposite.")
    } else if is_at_eye && (seen.yaw() + right.yaw()).abs() < 0.5 {
        Some("The yaw is added to 180, and should be taken from it.")
    } else if is_at_eye {
        Some("The eye is in its place, but the angle of the turn is wrong.")
    } else {
        None
    }
}
