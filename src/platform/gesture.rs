//! Tells a click from a drag.

use super::Event;
use crate::picking::Pixel;

/// How far the pointer may move during a click, in logical pixels.
const MAX_CLICK_DISTANCE: f64 = 3.0;

/// Follows the left button from press to release.
#[derive(Debug, Default)]
pub(super) struct Gesture {
    start: Option<Pixel>,
    /// Set once the pointer has moved too far from `start`, even if it comes back.
    end: Option<Pixel>,
}

impl Gesture {
    pub fn press(&mut self, at: Pixel) {
        *self = Gesture { start: Some(at), end: None };
    }

    pub fn moved(&mut self, to: Pixel, scale_factor: f64) {
        let Some(start) = self.start else { return };
        let distance = start.x.abs_diff(to.x).max(start.y.abs_diff(to.y));
        if self.end.is_some() || f64::from(distance) > MAX_CLICK_DISTANCE * scale_factor {
            self.end = Some(to);
        }
    }

    /// A click is where the button went down: that is where the user aimed.
    pub fn release(&mut self) -> Option<Event> {
        let Gesture { start, end } = std::mem::take(self);
        Some(match end {
            Some(end) => Event::Drag(start?, end),
            None => Event::Click(start?),
        })
    }

    pub fn is_pressed(&self) -> bool {
        self.start.is_some()
    }

    /// The corners of the drag so far.
    pub fn rectangle(&self) -> Option<(Pixel, Pixel)> {
        self.start.zip(self.end)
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
    fn a_release_with_no_press_is_nothing() {
        assert_eq!(Gesture::default().release(), None);
    }
}
