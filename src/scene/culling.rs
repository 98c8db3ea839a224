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
        (self.pillars.touching(&volume), viewers)
    }
}
