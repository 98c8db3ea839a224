//! Where the user aimed a pick, and where the pick looked.

use crate::error::Error;
use crate::picking::{Area, Pixel, Region};
use cgmath::{Matrix, Matrix4, Vector4, vec4};
use std::rc::Rc;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Aim {
    Click(Pixel),
    Drag(Pixel, Pixel),
    Lasso(Rc<[Pixel]>),
}

impl Aim {
    /// For a lasso, this is the box around it.
    pub fn region(&self, pick_size: u32, frame: [u32; 2]) -> Region {
        let [from, to] = self.ends();
        match self {
            Aim::Click(_) => Region::click(from, pick_size, frame),
            _ => Region::drag(from, to, frame),
        }
    }

    pub fn area(&self, pick_size: u32, frame: [u32; 2]) -> Result<Area, Error> {
        match self {
            Aim::Lasso(corners) => Area::lasso(corners, frame),
            _ => Ok(self.region(pick_size, frame).into()),
        }
    }

    pub fn is_click(&self) -> bool {
        matches!(self, Aim::Click(_))
    }

    /// Two opposite corners of the box around it.
    pub fn ends(&self) -> [Pixel; 2] {
        match *self {
            Aim::Click(at) => [at, at],
            Aim::Drag(from, to) => [from, to],
            Aim::Lasso(ref corners) => Pixel::bounds(corners),
        }
    }
}

/// An aim, and the frame that it was taken in.
#[derive(Clone, PartialEq)]
pub(crate) struct Pointer {
    pub aim: Aim,
    pub frame: [u32; 2],
    /// The sizes that the frame had before.
    pub earlier_frames: Vec<[u32; 2]>,
}

impl Pointer {
    /// The same place in a frame of the same shape, and another size.
    pub fn in_frame(&self, frame: [u32; 2]) -> Pointer {
        let scale = f64::from(frame[0]) / f64::from(self.frame[0]);
        let fit = |at: &Pixel| {
            Pixel::at((f64::from(at.x) + 0.5) * scale, (f64::from(at.y) + 0.5) * scale)
        };
        let aim = match &self.aim {
            Aim::Click(at) => Aim::Click(fit(at)),
            Aim::Drag(from, to) => Aim::Drag(fit(from), fit(to)),
            Aim::Lasso(corners) => Aim::Lasso(corners.iter().map(fit).collect()),
        };
        Pointer { aim, frame, earlier_frames: Vec::new() }
    }

    /// The pixels from one corner to the other, as GL counts them.
    pub fn between(&self, [from, to]: [Pixel; 2]) -> Rectangle {
        let middle = |a: i32, b: i32| f64::from(a).midpoint(b.into()) + 0.5;
        let length = |a: i32, b: i32| f64::from(a.abs_diff(b)) + 1.0;
        let center = [middle(from.x, to.x), f64::from(self.frame[1]) - middle(from.y, to.y)];
        Rectangle { center, size: [length(from.x, to.x), length(from.y, to.y)] }
    }

    /// Whether a pass that looked there has taken the user's aim.
    pub fn fits(&self, looked: Rectangle, viewport: [i32; 4]) -> bool {
        // A program that takes no drags may treat either end as a click.
        let ends = match &self.aim {
            Aim::Lasso(corners) => [corners[0], corners[corners.len() - 1]],
            aim => aim.ends(),
        };
        let is_click = |end| looked.is_centered_on(self.between([end, end]), viewport);
        let aimed = self.between(self.aim.ends());
        let has_edges = |axis| {
            let (found, aimed) = (looked.edges(axis, viewport), aimed.edges(axis, viewport));
            (found[0] - aimed[0]).abs() <= 1.1 && (found[1] - aimed[1]).abs() <= 1.1
        };
        ends.into_iter().any(is_click) || ends[0] != ends[1] && has_edges(0) && has_edges(1)
    }
}

/// A rectangle in window coordinates, as `gluPickMatrix` takes it.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle {
    pub center: [f64; 2],
    pub size: [f64; 2],
}

impl Rectangle {
    /// What `matrix` blows up to fill `viewport`, if it has the form of a pick matrix.
    pub fn of_matrix(matrix: Matrix4<f64>, viewport: [i32; 4]) -> Option<Rectangle> {
        let is_near = |a: Vector4<f64>, b: Vector4<f64>, scale: f64| {
            (0..4).all(|index| (a[index] - b[index]).abs() < 1e-3 * scale.abs())
        };
        let [x, y] = [matrix.row(0), matrix.row(1)];
        let is_pick_matrix = is_near(x, vec4(x.x, 0.0, 0.0, x.w), x.x)
            && is_near(y, vec4(0.0, y.y, 0.0, y.w), y.y)
            && is_near(matrix.row(3), Vector4::unit_w(), 1.0);
        let [vx, vy, vw, vh] = viewport.map(f64::from);
        let (w, h) = (vw / x.x, vh / y.y);
        let center = [vx + (vw - x.w * w) / 2.0, vy + (vh - y.w * h) / 2.0];
        let round = |n: f64| (n * 100.0).round() / 100.0 + 0.0;
        is_pick_matrix
            .then(|| Rectangle { center: center.map(round), size: [w.abs(), h.abs()].map(round) })
    }

    /// The whole pixels that are nearest to it, at least one.
    pub fn region(self) -> Region {
        let [width, height] = self.size.map(|side| side.round().max(1.0));
        let [x, y] = [self.center[0] - width / 2.0, self.center[1] - height / 2.0].map(f64::round);
        Region { x: x as i32, y: y as i32, width: width as i32, height: height as i32 }
    }

    /// The low and the high edge along an axis, cut to the viewport.
    fn edges(self, axis: usize, viewport: [i32; 4]) -> [f64; 2] {
        let start = f64::from(viewport[axis]);
        let end = start + f64::from(viewport[axis + 2]);
        [-0.5, 0.5].map(|side| (self.center[axis] + side * self.size[axis]).clamp(start, end))
    }

    /// Half a pixel off is allowed, and more where the edge of the viewport has cut it.
    fn is_centered_on(self, click: Rectangle, viewport: [i32; 4]) -> bool {
        [0, 1].into_iter().all(|axis| {
            let off = (self.center[axis] - click.center[axis]).abs();
            let [low, high] =
                self.edges(axis, viewport).map(|edge| edge.round() as i32 - viewport[axis]);
            let is_cut = low == 0 || high == viewport[axis + 2];
            off < 0.9 || is_cut && off <= self.size[axis] / 2.0
        })
    }
}

impl From<Region> for Rectangle {
    fn from(region: Region) -> Rectangle {
        Rectangle { center: region.center(), size: [region.width, region.height].map(f64::from) }
    }
}
