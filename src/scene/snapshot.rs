//! The scene as it stood at a pick, so that the inspector can look back at it.

use super::{Action, Pillar, Scene, Viewer};
use std::mem::swap;

/// The parts of a scene that may change after a pick. A copy of all of it could be huge.
pub(crate) struct Snapshot {
    viewers: [Viewer; 3],
    attached: usize,
    fog: bool,
    texture: usize,
    /// The pillars that the pick replaced.
    pillars: Vec<(u32, Pillar)>,
}

impl Snapshot {
    pub fn camera(&self) -> &Viewer {
        &self.viewers[self.attached]
    }
}

impl Scene {
    /// Keeps what `actions`, or a walk, are about to change.
    pub(crate) fn snapshot(&self, actions: &[Action]) -> Snapshot {
        let replaced = |action: &Action| match *action {
            Action::ReplacePillar(index) => Some((index, *self.pillars.get(index as usize)?)),
            _ => None,
        };
        let Scene { viewers, attached, fog, .. } = *self;
        let pillars = actions.iter().filter_map(replaced).collect();
        Snapshot { viewers, attached, fog, texture: self.ground.texture, pillars }
    }

    /// Trades places with the snapshot. Doing it twice changes nothing.
    pub(crate) fn swap(&mut self, snapshot: &mut Snapshot) {
        swap(&mut snapshot.viewers, &mut self.viewers);
        swap(&mut snapshot.attached, &mut self.attached);
        swap(&mut snapshot.fog, &mut self.fog);
        swap(&mut snapshot.texture, &mut self.ground.texture);
        for (index, pillar) in &mut snapshot.pillars {
            swap(pillar, &mut self.pillars.list[*index as usize]);
        }
    }
}
