//! Tells a click from a drag or a lasso.

use super::event::Event;
use crate::picking::{Area, Pixel};
use crate::tools::inspector::aim::Aim;

/// How far the pointer may move during a click, in logical pixels.
const MAX_CLICK_DISTANCE: f64 = 3.0;
const MIN_LASSO_CORNERS: usize = 3;

/// Follows the left button from press to release.
#[derive(Debug, Default)]
pub(super) struct Gesture {
    pub start: Option<Pixel>,
    /// Set once the pointer has moved too far from `start`, even if it comes back.
    end: Option<Pixel>,
    /// Where the pointer has been since the press.
    path: Vec<Pixel>,
    /// Whether a drag draws an outline.
    pub is_lasso: bool,
}

impl Gesture {
    pub fn press(&mut self, at: Pixel) {
        self.start = Some(at);
        self.end = None;
        self.path = vec![at];
    }

    pub fn moved(&mut self, to: Pixel, scale_factor: f64) {
        let Some(start) = self.start else { return };
        let distance = start.x.abs_diff(to.x).max(start.y.abs_diff(to.y));
        if self.end.is_some() || f64::from(distance) > MAX_CLICK_DISTANCE * scale_factor {
            self.end = Some(to);
        }
        // A long outline keeps every second corner.
        if self.path.len() == Area::MAX_CORNERS {
            self.path = self.path.iter().copied().step_by(2).collect();
        }
        if self.path.last() != Some(&to) {
            self.path.push(to);
        }
    }

    /// A click is where the button went down: that is where the user aimed.
    pub fn release(&mut self) -> Option<Event> {
        let start = self.start.take()?;
        Some(match self.end.take() {
            Some(end) if self.is_lasso => {
                // A straight stroke has only two.
                if self.path.len() < MIN_LASSO_CORNERS {
                    self.path.push(end);
                }
                Event::Lasso(std::mem::take(&mut self.path))
            }
            Some(end) => Event::Drag(start, end),
            None => Event::Click(start),
        })
    }

    pub fn is_pressed(&self) -> bool {
        self.start.is_some()
    }

    /// The rectangle or the lasso so far, if this is a drag.
    pub fn drag(&self) -> Option<Aim> {
        let (start, end) = (self.start?, self.end?);
        if !self.is_lasso {
            Some(Aim::Drag(start, end))
        } else if self.path.len() >= MIN_LASSO_CORNERS {
            Some(Aim::Lasso(self.path[..].into()))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Pixel = Pixel { x: 50, y: 50 };

    fn gesture(xs: &[i32], scale_factor: f64) -> Option<Event> {
        let mut gesture = Gesture::default();
        gesture.press(START);
        for &x in xs {
            gesture.moved(Pixel { x, y: 50 }, scale_factor);
        }
        gesture.release()
    }

    #[test]
    fn a_small_move_is_still_a_click_where_the_button_went_down() {
        assert_eq!(gesture(&[51, 52], 1.0), Some(Event::Click(START)));
        assert_eq!(gesture(&[55], 2.0), Some(Event::Click(START)));
    }

    #[test]
    fn a_drag_stays_a_drag_when_it_comes_back() {
        assert_eq!(gesture(&[55], 1.0), Some(Event::Drag(START, Pixel { x: 55, y: 50 })));
        assert_eq!(gesture(&[90, 51], 1.0), Some(Event::Drag(START, Pixel { x: 51, y: 50 })));
    }

    #[test]
    fn a_long_lasso_keeps_its_ends_and_stays_within_the_limit() {
        let mut gesture = Gesture { is_lasso: true, ..Gesture::default() };
        gesture.press(START);
        (0..10_000).for_each(|x| gesture.moved(Pixel { x, y: 9 }, 1.0));
        let Some(Event::Lasso(corners)) = gesture.release() else { panic!("no lasso") };
        assert!((1000..=Area::MAX_CORNERS).contains(&corners.len()));
        assert_eq!([corners[0], corners[corners.len() - 1]], [START, Pixel { x: 9999, y: 9 }]);
    }
}
