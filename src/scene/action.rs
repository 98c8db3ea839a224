//! What a pick does to the scene: Tutorial 27's `processPicked`.

use super::{Object, Scene};
use crate::picking::Hit;
use std::fmt;

/// One change to the scene.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The ground was picked.
    NextTexture,
    /// This pillar was picked.
    ReplacePillar(u32),
    /// This viewer was picked.
    AttachCamera(u32),
    /// Nothing was picked.
    ToggleFog,
}

impl Action {
    /// A click acts on the nearest hit alone. `hits` come nearest first.
    pub(crate) fn for_click(hits: &[Hit]) -> Vec<Action> {
        let nearest = hits.first().and_then(|hit| Object::named(&hit.names));
        vec![Action::for_object(nearest)]
    }

    fn for_object(object: Option<Object>) -> Action {
        match object {
            Some(Object::Ground) => Action::NextTexture,
            Some(Object::Pillar(index)) => Action::ReplacePillar(index),
            Some(Object::Viewer(index)) => Action::AttachCamera(index),
            None => Action::ToggleFog,
        }
    }

    /// A drag acts on every hit, but only the nearest viewer can have the camera.
    pub(crate) fn for_drag(hits: &[Hit]) -> Vec<Action> {
        let mut actions = Vec::new();
        let mut camera_taken = false;
        for object in hits.iter().filter_map(|hit| Object::named(&hit.names)) {
            let is_viewer = matches!(object, Object::Viewer(_));
            if !(is_viewer && camera_taken) {
                actions.push(Action::for_object(Some(object)));
            }
            camera_taken |= is_viewer;
        }
        if actions.is_empty() {
            actions.push(Action::for_object(None));
        }
        actions
    }
}

impl Scene {
    /// Makes the change. One that names no pillar or viewer of this scene does nothing.
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::NextTexture => self.ground.texture += 1,
            Action::ReplacePillar(index) => self.pillars.replace(index),
            Action::AttachCamera(index) if (index as usize) < self.viewers.len() => {
                self.attached = index as usize;
            }
            Action::AttachCamera(_) => {}
            Action::ToggleFog => self.fog = !self.fog,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::NextTexture => write!(f, "changed the ground texture"),
            Action::ReplacePillar(index) => write!(f, "replaced pillar {index}"),
            Action::AttachCamera(index) => write!(f, "attached the camera to viewer {index}"),
            Action::ToggleFog => write!(f, "toggled the fog"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Action::*, *};
    use crate::picking::Depth;

    fn hits(names: &[&[u32]]) -> Vec<Hit> {
        let hit = |names: &&[u32]| Hit {
            names: names.to_vec(),
            min_depth: Depth(0),
            max_depth: Depth(0),
        };
        names.iter().map(hit).collect()
    }

    #[test]
    fn a_click_acts_on_the_first_hit_alone() {
        assert_eq!(Action::for_click(&hits(&[&[2, 4], &[1]])), [ReplacePillar(4)]);
    }

    #[test]
    fn a_drag_acts_on_every_hit_but_one_viewer() {
        let actions = Action::for_drag(&hits(&[&[1], &[3, 2], &[2, 0], &[3, 1]]));
        assert_eq!(actions, [NextTexture, AttachCamera(2), ReplacePillar(0)]);
    }

    #[test]
    fn a_miss_or_a_record_without_its_second_name_toggles_the_fog() {
        for names in [&[][..], &[&[][..]], &[&[2][..]]] {
            assert_eq!(Action::for_click(&hits(names)), [ToggleFog]);
        }
    }
}
