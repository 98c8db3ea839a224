//! The inspector's panel in a real window.

use crate::common;
use crate::common::play::names;
use crate::common::ray_caster::RayCaster;
use crate::common::x11::{Window, Xvfb};
use serde_json::json;

/// The panel takes 504 columns of 1280, and the scene keeps its shape in the middle of the rest.
const SCENE: [i32; 2] = [776, 436];
const TOP: i32 = 142;

#[test]
fn the_whole_scene_fits_beside_the_panel_and_clicks_land_rightly_there() {
    let window = Window::open(Xvfb::start("1280x720x24"), common::glpick().arg("--json"));
    window.event("state");
    window.xdotool("key i");
    // The size is reported only once the panel has been drawn.
    let state = std::iter::repeat_with(|| {
        window.xdotool("key m");
        window.event("state")
    });
    let state = state.take(50).find(|state| state["size"] == json!(SCENE)).unwrap();

    // Neither the panel nor the margin is the scene.
    window.click([1100, 690]);
    window.drag([1100, 690], [300, 300]);
    window.click([300, 40]);
    let caster = RayCaster::new(&state);
    for object in [[2, 0], [2, 6], [3, 2]] {
        let [x, y] = caster.pixel_of(&object);
        window.click([x, y + TOP]);
        assert_eq!(names(&window.pick().0)[0], object);
    }
}
