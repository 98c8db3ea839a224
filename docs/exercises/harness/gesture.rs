//! The clicks and drags that a check tries.

use glpick::Pixel;
use std::fmt;

/// Clicks keep this many pixels from the frame's left and top.
const MARGIN: i32 = 5;

/// From x and y to x and y, in per cent of the frame.
const DRAGS: [[i32; 4]; 7] = [
    [0, 0, 100, 100], // over everything
    [70, 80, 45, 40], // up and to the left
    [20, 60, 40, 30], // up and to the right
    [1, 1, 9, 9],     // on the sky
    [25, 41, 45, 41], // along one row
    [52, 20, 52, 45], // along one column
    [52, 52, 52, 52], // one pixel
];

/// A drag. A click is a drag that ends where it began.
#[derive(Clone, Copy)]
pub struct Gesture {
    pub from: Pixel,
    pub to: Pixel,
}

impl Gesture {
    pub fn click(at: Pixel) -> Gesture {
        Gesture { from: at, to: at }
    }
}

/// Clicks all over a frame, `spacing` pixels apart.
pub fn clicks(width: i32, height: i32, spacing: usize) -> Vec<Gesture> {
    let mut clicks = Vec::new();
    for y in (MARGIN..height - 1).step_by(spacing) {
        for x in (MARGIN..width - 1).step_by(spacing) {
            clicks.push(Gesture::click(Pixel { x, y }));
        }
    }
    clicks
}

/// Broad and thin drags in a frame.
pub fn drags(width: i32, height: i32) -> Vec<Gesture> {
    let pixel = |x: i32, y: i32| Pixel { x: x * (width - 1) / 100, y: y * (height - 1) / 100 };
    DRAGS.map(|[x0, y0, x1, y1]| Gesture { from: pixel(x0, y0), to: pixel(x1, y1) }).to_vec()
}

/// The words that follow "The check".
impl fmt::Display for Gesture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Gesture { from, to } = self;
        if from == to {
            write!(out, "clicked at ({}, {})", from.x, from.y)
        } else {
            write!(out, "dragged from ({}, {}) to ({}, {})", from.x, from.y, to.x, to.y)
        }
    }
}
