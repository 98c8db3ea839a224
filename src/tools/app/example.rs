//! The inspector's "show me": for each fault, a pick that it spoils.

use crate::picking::Pixel;
use crate::scene::Scene;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::panel::Fault;

/// How many pillars the tutorial's row has.
const ROW: usize = 7;
/// The x and z of the middle of that row, for a scene with no pillars.
const MIDDLE_OF_ROW: (f32, f32) = (10.0, 16.0);

/// The camera faces a pillar, and the click is in the frame's middle column.
struct Example {
    /// From the eye to the front of the pillar.
    distance: f32,
    eye_height: f32,
    pitch: f32,
    /// Where the click is, from 0 at the top of the frame to 1 at the bottom.
    click_y: f64,
}

fn example_of(fault: Fault) -> Example {
    let usual = Example { distance: 14.0, eye_height: 1.7, pitch: 0.0, click_y: 0.594 };
    match fault {
        // Only a depth that is very near the eye has its top bit clear.
        Fault::Signed => Example { distance: 0.15, eye_height: 1.0, pitch: -20.0, click_y: 0.5 },
        // The ground, with the sky as its mirror image.
        Fault::Flip => Example { click_y: 0.75, ..usual },
        Fault::Fog | Fault::Lighting | Fault::Texturing | Fault::Blending => usual,
    }
}

/// Moves the camera to where the fault can be seen, and says where to click.
pub(super) fn set_up(fault: Fault, scene: &mut Scene, [width, height]: [u32; 2]) -> Aim {
    let example = example_of(fault);
    let (x, front) = match scene.pillars.get(scene.pillars.len().min(ROW) / 2) {
        Some(pillar) => (pillar.x, pillar.z - pillar.radius),
        None => MIDDLE_OF_ROW,
    };
    scene.place_camera([x, example.eye_height, front - example.distance], 0.0, example.pitch);
    Aim::Click(Pixel::at(f64::from(width) / 2.0, f64::from(height) * example.click_y))
}
