//! Tells a click from a drag or a lasso.

use super::event::Event;
use crate::picking::{Area, Pixel};

/// How far the pointer may move during a click, in logical pixels.
const MAX_CLICK_DISTANCE: f64 = 3.0;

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
                // A straight stroke has two corners, and an outline needs three.
                self.path.extend((self.path.len() < 3).then_some(end));
                Event::Lasso(std::mem::take(&mut self.path))
            }
            Some(end) => Event::Drag(start, end),
            None => Event::Click(start),
        })
    }

    pub fn is_pressed(&self) -> bool {
        self.start.is_some()
    }

    /// The corners of the drag so far.
    pub fn rectangle(&self) -> Option<(Pixel, Pixel)> {
        self.start.zip(self.end).filter(|_| !self.is_lasso)
    }

    /// The corners of the lasso so far.
    pub fn outline(&self) -> Option<&[Pixel]> {
        (self.is_lasso && self.end.is_some() && self.path.len() > 2).then_some(&self.path)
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
    fn a_slip_is_still_a_click_where_the_button_went_down() {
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
