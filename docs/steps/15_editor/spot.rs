//! Remembers clicks on one spot, so that each can take the object behind the last one's.

use glpick::Pixel;

/// How many pixels the pointer may slip between two clicks on one spot.
const SLIP: u32 = 5;

#[derive(Default)]
pub struct Spot {
    /// Where the first click was, for as long as the pointer stays there.
    at: Option<Pixel>,
    taken: Vec<usize>,
}

impl Spot {
    /// Whether the next click would be another one on the same spot.
    pub fn is_active(&self) -> bool {
        self.at.is_some()
    }

    /// The objects that its clicks have taken so far.
    pub fn taken(&self) -> &[usize] {
        &self.taken
    }

    pub fn clicked(&mut self, at: Pixel, object: Option<usize>) {
        let Some(object) = object else {
            self.leave();
            return;
        };
        let is_first_again = self.taken.contains(&object);
        if is_first_again {
            self.taken.clear();
        }
        self.taken.push(object);
        if self.at.is_none() {
            self.at = Some(at);
        }
    }

    pub fn pointer_moved(&mut self, to: Pixel) {
        let Some(at) = self.at else { return };
        if at.x.abs_diff(to.x) > SLIP || at.y.abs_diff(to.y) > SLIP {
            self.leave();
        }
    }

    pub fn leave(&mut self) {
        *self = Spot::default();
    }
}
