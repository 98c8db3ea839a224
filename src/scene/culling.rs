//! What a pass need not draw. Tutorial 27 has none of this: chapter 14 explains it.

use super::Scene;
use crate::picking::Names;

impl Scene {
    /// The indices of the pillars, and of the viewers, that this pass may see.
    pub(super) fn in_view(&self, names: &Names) -> (Vec<u32>, Vec<u32>) {
        let viewers = self.other_viewers();
        // Brute force culls the frame, but no pick.
        if self.brute_force && names.is_picking() {
            let pillars = (0..self.pillars.len() as u32).collect();
            return (pillars, viewers.map(|(index, _)| index).collect());
        }
        let volume = names.volume();
        // Two viewers need no index, but each has as many vertices as 18 pillars.
        let viewers = viewers.filter(|(_, viewer)| volume.touches(viewer.bounds()));
        let viewers = viewers.map(|(index, _)| index).collect();
        (self.pillars.showing(volume), viewers)
    }
}

#[test]
fn a_color_click_draws_only_the_first_pillar_of_a_column_and_selection_draws_all() {
    use crate::picking::{Method, Region};
    use crate::tools::host::context::Headless;

    let context = Headless::new([1280, 720]).unwrap();
    let (gl, scene) = (context.gl(), Scene::new(25, 27));
    scene.set_camera(gl);
    let drawn = |method| {
        let (mut drawn, middle) = (Vec::new(), Region { x: 639, y: 359, width: 2, height: 2 });
        crate::picking::pick(gl, method, middle, |names| drawn = scene.in_view(names).0).unwrap();
        drawn
    };
    assert_eq!(drawn(Method::Select), [2, 7, 12, 17, 22]);
    assert_eq!(drawn(Method::Color), [2]);
}
