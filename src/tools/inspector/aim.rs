//! Where the user aimed a pick, and where the pick looked.

use super::words::rounded;
use crate::error::Error;
use crate::picking::{Area, Pixel, Region};
use cgmath::{Matrix, Matrix4, Vector4, vec4};
use std::rc::Rc;

/// The indices of the two axes in a [`Rectangle`]'s arrays.
const AXES: [usize; 2] = [0, 1];
/// A region whose middle is less than this many pixels from the click's is on the click. One of an
/// even size is half a pixel off, and one that is a row off is a whole pixel off.
pub(crate) const CLICK_TOLERANCE: f64 = 0.9;
/// A drag's edges may be a pixel off, as programs differ on whether it includes its last corner.
const DRAG_TOLERANCE: f64 = 1.1;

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

/// An aim, and the size of the frame that it was taken in.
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
        let scaled = |at: &Pixel| {
            Pixel::at((f64::from(at.x) + 0.5) * scale, (f64::from(at.y) + 0.5) * scale)
        };
        let aim = match &self.aim {
            Aim::Click(at) => Aim::Click(scaled(at)),
            Aim::Drag(from, to) => Aim::Drag(scaled(from), scaled(to)),
            Aim::Lasso(corners) => Aim::Lasso(corners.iter().map(scaled).collect()),
        };
        Pointer { aim, frame, earlier_frames: Vec::new() }
    }

    /// The pixel under a click, or those of a drag that lie in the frame.
    pub fn region(&self) -> Region {
        self.aim.region(1, self.frame)
    }

    /// The same in GL's window coordinates, and not cut to the frame.
    pub fn rectangle(&self) -> Rectangle {
        let [from, to] = self.aim.ends();
        self.between(from, to)
    }

    /// Whether a pass that looked at this rectangle looked where the user aimed.
    pub fn fits(&self, looked: Rectangle, viewport: [i32; 4]) -> bool {
        let [first, last] = match &self.aim {
            Aim::Lasso(corners) => [corners[0], corners[corners.len() - 1]],
            aim => aim.ends(),
        };
        // A program that takes no drags may treat either end as a click.
        let is_click_at = |end| looked.is_centered_on(self.between(end, end), viewport);
        is_click_at(first)
            || is_click_at(last)
            || first != last && looked.has_edges_of(self.rectangle(), viewport)
    }

    fn between(&self, from: Pixel, to: Pixel) -> Rectangle {
        let middle = |a: i32, b: i32| f64::from(a).midpoint(b.into()) + 0.5;
        let length = |a: i32, b: i32| f64::from(a.abs_diff(b)) + 1.0;
        let rows = f64::from(self.frame[1]);
        Rectangle {
            center: [middle(from.x, to.x), rows - middle(from.y, to.y)],
            size: [length(from.x, to.x), length(from.y, to.y)],
        }
    }
}

/// A rectangle in GL's window coordinates, as `gluPickMatrix` takes it.
#[derive(Clone, Copy)]
pub(crate) struct Rectangle {
    pub center: [f64; 2],
    pub size: [f64; 2],
}

/// Where something begins and ends along one axis.
struct Edges {
    low: f64,
    high: f64,
}

impl Rectangle {
    pub fn of_viewport([x, y, width, height]: [i32; 4]) -> Rectangle {
        Region { x, y, width, height }.into()
    }

    /// What `matrix` enlarges to fill `viewport`, if it has the form of a pick matrix.
    pub fn of_matrix(matrix: Matrix4<f64>, viewport: [i32; 4]) -> Option<Rectangle> {
        if !only_moves_and_scales(matrix) {
            return None;
        }
        let whole = Rectangle::of_viewport(viewport);
        let scale = [matrix.x.x, matrix.y.y];
        let shift = [matrix.w.x, matrix.w.y];
        let size = AXES.map(|axis| whole.size[axis] / scale[axis]);
        let center = AXES.map(|axis| whole.center[axis] - shift[axis] * size[axis] / 2.0);
        Some(Rectangle {
            center: center.map(|place| rounded(place, 2)),
            size: size.map(|side| rounded(side.abs(), 2)),
        })
    }

    /// The whole pixels that are nearest to it, at least one.
    pub fn region(self) -> Region {
        let [width, height] = self.size.map(|side| side.round().max(1.0));
        let x = (self.center[0] - width / 2.0).round();
        let y = (self.center[1] - height / 2.0).round();
        Region { x: x as i32, y: y as i32, width: width as i32, height: height as i32 }
    }

    /// Whether the two differ by less than half a pixel, in place and in size.
    pub fn is_near(self, other: Rectangle) -> bool {
        AXES.into_iter().all(|axis| {
            (self.center[axis] - other.center[axis]).abs() < 0.5
                && (self.size[axis] - other.size[axis]).abs() < 0.5
        })
    }

    /// Its edges along an axis, cut to the viewport.
    fn edges(self, axis: usize, viewport: [i32; 4]) -> Edges {
        let limits = viewport_edges(axis, viewport);
        let half = self.size[axis] / 2.0;
        Edges {
            low: (self.center[axis] - half).clamp(limits.low, limits.high),
            high: (self.center[axis] + half).clamp(limits.low, limits.high),
        }
    }

    fn has_edges_of(self, drag: Rectangle, viewport: [i32; 4]) -> bool {
        AXES.into_iter().all(|axis| {
            let own = self.edges(axis, viewport);
            let aimed = drag.edges(axis, viewport);
            (own.low - aimed.low).abs() <= DRAG_TOLERANCE
                && (own.high - aimed.high).abs() <= DRAG_TOLERANCE
        })
    }

    /// Where the edge of the viewport has cut it, it need only contain the click.
    fn is_centered_on(self, click: Rectangle, viewport: [i32; 4]) -> bool {
        AXES.into_iter().all(|axis| {
            let offset = (self.center[axis] - click.center[axis]).abs();
            let edges = self.edges(axis, viewport);
            let limits = viewport_edges(axis, viewport);
            let is_cut = edges.low.round() == limits.low || edges.high.round() == limits.high;
            offset < CLICK_TOLERANCE || is_cut && offset <= self.size[axis] / 2.0
        })
    }
}

impl From<Region> for Rectangle {
    fn from(region: Region) -> Rectangle {
        Rectangle { center: region.center(), size: [region.width, region.height].map(f64::from) }
    }
}

fn viewport_edges(axis: usize, [x, y, width, height]: [i32; 4]) -> Edges {
    let low = f64::from([x, y][axis]);
    Edges { low, high: low + f64::from([width, height][axis]) }
}

/// Whether a matrix only moves and scales x and y, and leaves w alone. Rounding errors grow with
/// the scale, and so does what is allowed for them.
fn only_moves_and_scales(matrix: Matrix4<f64>) -> bool {
    let is_near = |row: Vector4<f64>, expected: Vector4<f64>, scale: f64| {
        (0..4).all(|column| (row[column] - expected[column]).abs() < 1e-3 * scale.abs())
    };
    let x = matrix.row(0);
    let y = matrix.row(1);
    is_near(x, vec4(x.x, 0.0, 0.0, x.w), x.x)
        && is_near(y, vec4(0.0, y.y, 0.0, y.w), y.y)
        && is_near(matrix.row(3), Vector4::unit_w(), 1.0)
}
