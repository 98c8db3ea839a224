//! Where a pick looked.

use crate::gl::precise;
use crate::tools::inspector::report::{Answer, PickReport};
use crate::tools::learn::stages::fault::{are_near, number};
use cgmath::{Matrix4, SquareMatrix, vec3};

/// In pixels.
pub const TOLERANCE: f32 = 0.1;

/// A region in GL's coordinates, from the bottom left: its centre and its size.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rectangle {
    /// Where a pick looked. `None` if its projection is no pick matrix times the camera's.
    pub fn of(pick: &PickReport, frame: [u32; 2]) -> Option<Rectangle> {
        if let Answer::Colors(read) = &pick.answer {
            let [left, bottom, width, height] = read.rectangle.map(|number| number as f32);
            let (x, y) = (left + width / 2.0, bottom + height / 2.0);
            return Some(Rectangle { x, y, width, height });
        }
        let undo_camera = precise(pick.camera).invert()?;
        Rectangle::of_matrix(precise(pick.projection) * undo_camera, frame)
    }

    /// Works the page's two calls backwards. `None` if they cannot make this matrix.
    pub fn of_matrix(matrix: Matrix4<f64>, frame: [u32; 2]) -> Option<Rectangle> {
        let made = Matrix4::from_translation(vec3(matrix.w.x, matrix.w.y, 0.0))
            * Matrix4::from_nonuniform_scale(matrix.x.x, matrix.y.y, 1.0);
        let rest: [[f64; 4]; 4] = (matrix - made).into();
        let [columns, rows] = frame.map(f64::from);
        let (width, height) = (columns / matrix.x.x, rows / matrix.y.y);
        let is_made = rest.as_flattened().iter().all(|number| number.abs() < 0.005);
        (is_made && width.is_finite() && height.is_finite()).then(|| Rectangle {
            x: ((columns - matrix.w.x * width) / 2.0) as f32,
            y: ((rows - matrix.w.y * height) / 2.0) as f32,
            width: width as f32,
            height: height as f32,
        })
    }

    pub fn center(self) -> [f32; 2] {
        [self.x, self.y]
    }

    pub fn size(self) -> [f32; 2] {
        [self.width, self.height]
    }

    pub fn is_at(self, x: f32, y: f32) -> bool {
        are_near(&self.center(), &[x, y], TOLERANCE)
    }

    pub fn has_size(self, width: f32, height: f32) -> bool {
        are_near(&self.size(), &[width, height], TOLERANCE)
    }

    pub fn pixels(self) -> String {
        format!("{} × {} pixels", number(self.width), number(self.height))
    }

    pub fn corner(self) -> [f32; 2] {
        [self.x - self.width / 2.0, self.y - self.height / 2.0]
    }
}
