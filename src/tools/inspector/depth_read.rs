//! A pick that reads a depth, as text.

use super::recording::Pixels;
use super::study::Study;
use crate::gl::precise;
use crate::picking::Region;
use cgmath::{Point3, SquareMatrix, vec4};

/// A depth of 1, less what a 24-bit depth buffer may round away.
const FAR_PLANE: f64 = 1.0 - 1e-7;

/// The first pixel whose depth was read, that depth, and the point that it unprojects to.
pub(crate) fn depth_read(study: &Study, pixels: &Pixels) -> Vec<String> {
    let Some(first) = pixels.in_region().next() else {
        let Region { x, y, .. } = pixels.region;
        return vec![format!("pixel ({x}, {y}) is outside the viewport")];
    };
    let Region { x, y, .. } = pixels.kept;
    let depth = first.depth.window();
    let point = match unproject(study, x, y, depth) {
        _ if depth > FAR_PLANE => {
            "that is the far plane: nothing was drawn there since the last clear".into()
        }
        Some(Point3 { x, y, z }) => {
            format!("point ({x:.2}, {y:.2}, {z:.2}), under the camera's matrices")
        }
        None => "no point: the camera's matrices have no inverse".into(),
    };
    vec![format!("pixel ({x}, {y}), from the bottom left"), format!("depth {depth:.6}"), point]
}

/// As `gluUnProject`, for the centre of a pixel.
fn unproject(study: &Study, x: i32, y: i32, depth: f64) -> Option<Point3<f64>> {
    let recording = &study.pick.recording;
    let [left, bottom, width, height] = study.camera.viewport.map(f64::from);
    let [near, far] = recording.before.tests().depth_range;
    let in_device = vec4(
        2.0 * (f64::from(x) + 0.5 - left) / width - 1.0,
        2.0 * (f64::from(y) + 0.5 - bottom) / height - 1.0,
        2.0 * (depth - near) / (far - near) - 1.0,
        1.0,
    );
    let to_world = (study.camera.without_pick_matrix * precise(recording.view)).invert()?;
    Some(Point3::from_homogeneous(to_world * in_device))
}
