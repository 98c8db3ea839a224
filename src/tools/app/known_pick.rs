//! A pick whose answer is known, to test a driver with.

use crate::gl::{self, Gl};
use crate::picking::{Hits, Method, Names, Region, color, select};

/// The side of the square that is picked in, if the frame has room for it.
const SIDE: u32 = 16;
/// With fewer pixels a side, a colour pick may not see both of the visible objects.
const MIN_SIDE_BY_COLOR: i32 = 4;
/// A driver that gives more hits than this has them counted, and not listed.
const MAX_LISTED: usize = 4;

/// What `draw` has, as `describe` puts it. Only selection finds the hidden object.
const VISIBLE: &str = "[7, 1] at 0.25, [7, 300] at 0.60";
const HIDDEN: &str = "[9] at 0.75";

pub(super) const BOTH_FAIL: &str = "neither method works";

/// A method that got the pick wrong.
pub(super) struct Failure {
    pub method: Method,
    pub cause: String,
}

impl Failure {
    pub fn consequence(&self) -> String {
        format!("the {} method fails, so the window picks by {}", self.method, self.method.other())
    }

    /// What the window says when it gives up the method.
    pub fn message(&self) -> String {
        self.message_with(&self.consequence())
    }

    pub fn message_if_both_fail(&self) -> String {
        self.message_with(BOTH_FAIL)
    }

    fn message_with(&self, consequence: &str) -> String {
        let cause = &self.cause;
        format!(
            "On this driver {consequence}: in a known pick {cause}. \
             `glpick doctor` says what to try."
        )
    }
}

/// Picks in the middle of a frame of this size.
pub(super) fn check(gl: &Gl, method: Method, size: [u32; 2]) -> Result<(), Failure> {
    let region = middle(size);
    gl.Viewport(region.x, region.y, region.width, region.height);
    gl.Enable(gl::DEPTH_TEST);
    for matrix in [gl::PROJECTION, gl::MODELVIEW] {
        gl.MatrixMode(matrix);
        gl.LoadIdentity();
    }
    // Each plain pass tests one method, and does not depend on the other.
    let outcome = match method {
        Method::Select => select::pick(gl, region, |names| draw(gl, names)),
        Method::Color => color::pick(gl, region, |names| draw(gl, names)),
    };
    let found = match outcome {
        Ok(hits) => describe(&hits),
        Err(error) => return Err(Failure { method, cause: error.to_string() }),
    };
    let expected = match method {
        Method::Select => format!("{VISIBLE}, {HIDDEN}"),
        Method::Color if region.width.min(region.height) < MIN_SIDE_BY_COLOR => return Ok(()),
        Method::Color => VISIBLE.into(),
    };
    if found == expected {
        Ok(())
    } else {
        Err(Failure { method, cause: format!("it found {found} in place of {expected}") })
    }
}

fn middle([columns, rows]: [u32; 2]) -> Region {
    let (width, height) = (columns.min(SIDE), rows.min(SIDE));
    let (x, y) = ((columns - width) / 2, (rows - height) / 2);
    Region { x: x as i32, y: y as i32, width: width as i32, height: height as i32 }
}

/// A slanted triangle covers half of a second one, which hides a third.
fn draw(gl: &Gl, names: &mut Names) {
    const SLANTED: [[f32; 2]; 3] = [[-1.0, -1.0], [1.0, -0.7], [-0.8, 1.0]];
    const EVERYWHERE: [[f32; 2]; 3] = [[-2.0, -2.0], [6.0, -2.0], [-2.0, 6.0]];
    const OUT_OF_SIGHT: [[f32; 2]; 3] = [[3.0, 0.0], [4.0, 0.0], [3.0, 1.0]];
    let triangle = |corners: [[f32; 2]; 3], z: f32| {
        gl.Begin(gl::TRIANGLES);
        for [x, y] in corners {
            gl.Vertex3f(x, y, z);
        }
        gl.End();
    };
    names.with(9, |_| triangle(EVERYWHERE, 0.5));
    names.with(7, |names| {
        names.with(1, |_| triangle(SLANTED, -0.5));
        // The IDs of these lie between the two visible ones. If a driver blends the colours at
        // the slanted edge, one of them appears.
        for name in 2..300 {
            names.with(name, |_| triangle(OUT_OF_SIGHT, 0.0));
        }
        names.with(300, |_| triangle(EVERYWHERE, 0.2));
    });
}

/// Depths are rounded, so that a 16-bit depth buffer gives the same text as a 32-bit one.
fn describe(hits: &Hits) -> String {
    match hits.len() {
        0 => "nothing".into(),
        1..=MAX_LISTED => {
            let each =
                hits.iter().map(|hit| format!("{:?} at {:.2}", hit.names, hit.min_depth.window()));
            Vec::from_iter(each).join(", ")
        }
        many => format!("{many} objects"),
    }
}

#[test]
fn a_working_driver_passes_in_a_frame_of_any_size() {
    let mut context = crate::tools::host::context::Headless::new([1, 1]).unwrap();
    let sides = [1, 2, 3, 4, 5, 15, 16, 17, 300];
    for size in sides.into_iter().flat_map(|width| sides.map(|height| [width, height])) {
        context.resize(size).unwrap();
        for method in [Method::Select, Method::Color] {
            let result = check(context.gl(), method, size).map_err(|failure| failure.cause);
            assert_eq!(result, Ok(()), "{method} in {size:?}");
        }
    }
}
