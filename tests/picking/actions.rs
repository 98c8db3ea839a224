//! What each action does to the scene. None of it needs a context.

use glpick::scene::{Action, Scene};

fn visible_viewers(scene: &Scene) -> Vec<u32> {
    scene.other_viewers().map(|(index, _)| index).collect()
}

#[test]
fn the_camera_moves_only_to_a_viewer_that_exists() {
    let mut scene = Scene::default();
    for index in [2, 3, u32::MAX] {
        scene.apply(Action::AttachCamera(index));
        assert_eq!(visible_viewers(&scene), [0, 1], "after viewer {index}");
    }
}

#[test]
fn the_fog_goes_off_and_on() {
    let mut scene = Scene::default();
    for expected in [false, true] {
        scene.apply(Action::ToggleFog);
        assert_eq!(scene.fog, expected);
    }
}
