//! What `gluPickMatrix` computes.

use crate::picking::region::Region;
use cgmath::{Matrix4, SquareMatrix, vec3};

/// The matrix that blows `region` up to fill the whole viewport, column by column.
///
/// In front of the projection, it makes GL clip away all that is outside the region. For an
/// empty region it is the identity, as in GLU, and would pick the whole view.
pub fn pick_matrix(region: Region, viewport: [i32; 4]) -> [f32; 16] {
    if region.is_empty() {
        return *Matrix4::identity().as_ref();
    }
    let [x, y] = region.center().map(|n| n as f32);
    let (w, h) = (region.width as f32, region.height as f32);
    let [vx, vy, vw, vh] = viewport.map(|n| n as f32);

    let shift = vec3((vw - 2.0 * (x - vx)) / w, (vh - 2.0 * (y - vy)) / h, 0.0);
    let zoom = Matrix4::from_nonuniform_scale(vw / w, vh / h, 1.0);
    *(Matrix4::from_translation(shift) * zoom).as_ref()
}
