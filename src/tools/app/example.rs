//! The inspector's "show me": for each fault, a pick that it spoils.

use crate::picking::Pixel;
use crate::scene::{Pillar, Scene};
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::panel::Fault;

/// How many pillars the tutorial's row has.
const ROW: usize = 7;
/// A level camera has the ground this far down the frame.
const ON_THE_GROUND: f64 = 0.75;

/// A camera, and a click in the frame's middle column.
struct Example {
    eye: [f32; 3],
    yaw: f32,
    pitch: f32,
    /// Where the click is, from 0 at the top of the frame to 1 at the bottom.
    click_y: f64,
}

fn example_of(fault: Fault, pillar: &Pillar) -> Example {
    let in_front = [pillar.x, 1.7, pillar.z - pillar.radius - 14.0];
    let facing_it = Example { eye: in_front, yaw: 0.0, pitch: 0.0, click_y: 0.594 };
    match fault {
        // Only a depth that is very near the eye has its top bit clear. So the eye looks over the
        // edge of the pillar's top, and the click goes through that to the next pillar.
        Fault::Signed => {
            let over_the_edge = [pillar.x + pillar.radius - 0.23, pillar.height + 0.09, pillar.z];
            Example { eye: over_the_edge, yaw: 90.0, pitch: -12.0, click_y: 0.78 }
        }
        // The ground, with the sky as its mirror image.
        Fault::Flip => Example { click_y: ON_THE_GROUND, ..facing_it },
        Fault::Fog | Fault::Lighting | Fault::Texturing | Fault::Blending => facing_it,
    }
}

/// Moves the camera to where the fault can be seen, and says where to click.
pub(super) fn set_up(fault: Fault, scene: &mut Scene, [width, height]: [u32; 2]) -> Aim {
    let middle = scene.pillars.len().min(ROW) / 2;
    let mut click_y = ON_THE_GROUND;
    if let Some(pillar) = scene.pillars.get(middle) {
        let example = example_of(fault, pillar);
        scene.place_camera(example.eye, example.yaw, example.pitch);
        click_y = example.click_y;
    }
    Aim::Click(Pixel::at(f64::from(width) / 2.0, f64::from(height) * click_y))
}
