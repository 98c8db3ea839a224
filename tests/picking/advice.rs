//! A small board, picked in raw GL calls with one slip at a time. The advice must name each.

use cgmath::{Deg, Matrix4, Point3, vec3};
use glpick::context::Headless;
use glpick::{Gl, Method, Pixel, Region, gl};

const FRAME: [u32; 2] = [400, 300];
/// On a square of the upper right quarter.
const MOUSE: Pixel = Pixel { x: 262, y: 88 };

struct Board<'a> {
    gl: &'a Gl,
    slip: &'a str,
}

impl Board<'_> {
    fn has(&self, slip: &str) -> bool {
        self.slip == slip
    }

    fn projection(&self) -> [f32; 16] {
        *cgmath::perspective(Deg(45.0), 4.0 / 3.0, 1.0, 50.0).as_ref()
    }

    fn set_up(&self) {
        let gl = self.gl;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&self.projection());
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(Matrix4::from_translation(vec3(0.0, 0.0, -12.0)).as_ref());
        gl.Enable(gl::DEPTH_TEST);
        gl.Enable(gl::FOG);
    }

    fn square(&self, index: u32) {
        let gl = self.gl;
        gl.PushMatrix();
        gl.Translatef((index % 4 * 2) as f32 - 4.0, (index / 4 * 2) as f32 - 4.0, 0.0);
        gl.Rectf(0.0, 0.0, 2.0, 2.0);
        if !self.has("no glPopMatrix") {
            gl.PopMatrix();
        }
    }

    /// The middle of the pixel that the program takes the mouse to be on.
    fn center(&self) -> [f32; 2] {
        let [x, y] = [MOUSE.x as f32 + 0.5, MOUSE.y as f32 + 0.5];
        match self.slip {
            "no flip" => [x, y],
            "old height" => [x, 240.0 - y],
            "logical pixels" => [x / 2.0, 300.0 - y / 2.0],
            "swapped" => [y, 300.0 - x],
            "row off" => [x, 301.0 - y],
            _ => [x, 300.0 - y],
        }
    }

    fn select(&self) {
        let gl = self.gl;
        let mut buffer = [0; 512];
        // SAFETY: the buffer outlives select mode.
        unsafe {
            gl.SelectBuffer(if self.has("small buffer") { 3 } else { 512 }, buffer.as_mut_ptr())
        };
        gl.Disable(gl::FOG);
        gl.RenderMode(gl::SELECT);
        let [x, y] = self.center();
        let side = match self.slip {
            "no size" => 0.0,
            _ => 3.0,
        };
        let narrow = || {
            gl.Translatef((400.0 - 2.0 * x) / side, (300.0 - 2.0 * y) / side, 0.0);
            gl.Scalef(400.0 / side, 300.0 / side, 1.0);
        };
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        if !self.has("no pick matrix") && !self.has("wrong side") {
            narrow();
        }
        if !self.has("no projection") {
            gl.MultMatrixf(&self.projection());
        }
        if self.has("wrong side") {
            narrow();
        }
        if self.has("projection again") {
            gl.LoadMatrixf(&self.projection());
        }
        gl.MatrixMode(gl::MODELVIEW);

        gl.InitNames();
        if !self.has("no glPushName") {
            gl.PushName(99);
        }
        for index in 0..16 {
            match self.slip {
                "late name" => {}
                "push for load" => gl.PushName(index),
                "name in glBegin" => {
                    gl.Begin(gl::POINTS);
                    gl.LoadName(index);
                    gl.End();
                }
                _ => gl.LoadName(index),
            }
            self.square(index);
            if self.has("late name") {
                gl.LoadName(index);
            }
        }
        if self.has("wide point") {
            gl.LoadName(77);
            gl.PointSize(21.0);
            gl.Begin(gl::POINTS);
            // 12 away, a unit is 30.2 pixels, so this is 6 to the right of the mouse.
            gl.Vertex3f(2.27, 2.04, 0.0);
            gl.End();
        }
        gl.RenderMode(gl::RENDER);
        if !self.has("not restored") {
            self.set_up();
        }
    }

    fn color(&self) {
        let gl = self.gl;
        if !self.has("state left") {
            gl.PushAttrib(gl::ALL_ATTRIB_BITS);
        }
        gl.Disable(gl::DITHER);
        if !self.has("fog") {
            gl.Disable(gl::FOG);
        }
        match self.slip {
            "no clear" => {}
            "no depth clear" => gl.Clear(gl::COLOR_BUFFER_BIT),
            _ => gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT),
        }
        for index in 0..16 {
            match self.slip {
                "black ID" => gl.Color3ub(15 * index as u8, 0, 0),
                "ID as a float" => gl.Color3f(1.0 + index as f32, 0.0, 0.0),
                _ => gl.Color3ub(15 * (1 + index as u8), 0, 0),
            }
            self.square(index);
        }
        let [x, y] = self.center().map(|middle| middle as i32);
        let side = i32::from(!self.has("no size"));
        let mut pixel = [0u8; 4];
        // SAFETY: one RGBA pixel is four bytes.
        unsafe {
            gl.ReadPixels(x, y, side, side, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast())
        };
        if !self.has("state left") {
            gl.PopAttrib();
        }
    }
}

fn advice(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.strip_prefix("advice: ")).collect()
}

fn explained(method: Method, slip: &str) -> String {
    let context = Headless::new(FRAME).unwrap();
    let board = Board { gl: context.gl(), slip };
    board.set_up();
    let pick = || if method == Method::Select { board.select() } else { board.color() };
    glpick::explain(context.gl(), &[MOUSE], FRAME, pick).1
}

#[test]
fn a_right_pick_gets_no_advice_and_its_account_has_the_square() {
    // The mouse is 62 pixels right of the middle and 62 above it: column 3, row 3.
    let text = explained(Method::Select, "");
    assert_eq!(advice(&text), ["none"], "{text}");
    assert!(
        text.contains("3×3 pixels around (262.5, 211.5)") && text.contains("hit: 15 at"),
        "{text}"
    );
    let text = explained(Method::Color, "");
    assert_eq!(advice(&text), ["none"], "{text}");
    assert!(text.contains("pixels: 1 of (240, 0, 0)"), "{text}");
}

#[test]
fn each_slip_is_named_first() {
    let both = [
        ("no flip", "y flip is missing"),
        ("old height", "an offset of 0 pixels right and 60 pixels down"),
        ("logical pixels", "0.50 times the pointer's"),
        ("swapped", "x and y being swapped"),
        ("row off", "one row off"),
        ("no size", "has no size"),
        (
            "no glPopMatrix",
            "modelview matrix stack is unbalanced: it was 1 deep before the pick, and is 17",
        ),
    ];
    let select = [
        ("small buffer", "given 3 words"),
        ("no pick matrix", "There is no pick matrix"),
        ("wrong side", "on the wrong side"),
        ("no projection", "has replaced the projection"),
        ("projection again", "The projection is replaced: glLoadMatrixf"),
        ("not restored", "not restored"),
        ("no glPushName", "with GL_INVALID_OPERATION: the name stack is empty"),
        ("late name", "nothing is drawn after glLoadName(15)"),
        ("push for load", "still holds 17 names"),
        ("name in glBegin", "between glBegin and glEnd"),
        ("wide point", "77 is drawn 21 pixels wide"),
    ];
    let color = [
        ("state left", "inherits it: GL_FOG"),
        ("fog", "GL_FOG is on"),
        ("no clear", "colour and depth buffers were not cleared"),
        ("no depth clear", "The depth buffer was not cleared"),
        ("black ID", "the background's colour, (0, 0, 0)"),
        ("ID as a float", "Two IDs become one"),
    ];
    let mut faults = Vec::new();
    for (method, own) in [(Method::Select, &select[..]), (Method::Color, &color)] {
        for (slip, says) in both.iter().chain(own) {
            let text = explained(method, slip);
            if !advice(&text)[0].contains(says) {
                faults.push(format!("{method}, {slip}: {:#?}", advice(&text)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn recording_leaves_an_error_for_the_program_to_read_and_blames_no_earlier_one() {
    let context = Headless::new(FRAME).unwrap();
    let gl = context.gl();
    let pick = |slip| glpick::explain(gl, &[MOUSE], FRAME, || Board { gl, slip }.select()).1;
    Board { gl, slip: "" }.set_up();
    gl.Enable(0x7777);
    assert_eq!(advice(&pick("")), ["none"]);
    assert_eq!([gl.GetError(), gl.GetError()], [gl::INVALID_ENUM, gl::NO_ERROR]);
    pick("no glPushName");
    assert_eq!([gl.GetError(), gl.GetError()], [gl::INVALID_OPERATION, gl::NO_ERROR]);
}

#[test]
fn the_library_is_told_of_an_empty_region_unless_the_click_was_outside() {
    let context = Headless::new(FRAME).unwrap();
    let gl = context.gl();
    let empty = Region { x: 5, y: 5, width: 0, height: 9 };
    let told = |mouse| {
        glpick::explain(gl, &[mouse], FRAME, || glpick::pick(gl, Method::Select, empty, |_| {})).1
    };
    assert!(advice(&told(MOUSE))[0].contains("has no size"));
    assert_eq!(advice(&told(Pixel { x: -4, y: 0 })), ["none"]);
}

/// The frame of a sound program, which loads its own matrices and turns on its own fog.
fn frame(board: &Board) {
    board.set_up();
    board.gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    (0..16).for_each(|index| board.square(index));
}

#[test]
fn what_a_pick_leaves_is_no_fault_if_the_frame_sets_it_again() {
    for (method, slip) in [(Method::Select, "not restored"), (Method::Color, "state left")] {
        for is_frame_first in [true, false] {
            let context = Headless::new(FRAME).unwrap();
            let board = Board { gl: context.gl(), slip };
            board.set_up();
            let (_, text) = glpick::explain(context.gl(), &[MOUSE], FRAME, || {
                if is_frame_first {
                    frame(&board);
                }
                if method == Method::Select {
                    board.select();
                } else {
                    board.color();
                }
                if !is_frame_first {
                    frame(&board);
                }
            });
            assert_eq!(advice(&text), ["none"], "{slip}, frame first: {is_frame_first}");
        }
    }
}

#[test]
fn a_frame_that_is_drawn_through_the_pick_matrix_is_told_of() {
    let context = Headless::new(FRAME).unwrap();
    let board = Board { gl: context.gl(), slip: "not restored" };
    board.set_up();
    let (_, text) = glpick::explain(context.gl(), &[MOUSE], FRAME, || {
        board.select();
        (0..16).for_each(|index| board.square(index));
    });
    assert!(advice(&text)[0].contains("not restored"), "{text}");
}

#[test]
fn a_view_that_shows_nothing_is_named_with_a_frame_and_without() {
    let behind = Matrix4::from_translation(vec3(0.0, 0.0, 12.0));
    let eye = Point3::new(0.0, 10.0, 0.0);
    let along_up = Matrix4::look_at_rh(eye, Point3::new(0.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0));
    for (view, says) in [(behind, "behind the eye"), (along_up, "not a number")] {
        for has_frame in [true, false] {
            let context = Headless::new(FRAME).unwrap();
            let gl = context.gl();
            let board = Board { gl, slip: "" };
            board.set_up();
            gl.LoadMatrixf(view.as_ref());
            let (_, text) = glpick::explain(gl, &[MOUSE], FRAME, || {
                if has_frame {
                    board.square(15);
                }
                let region = Region::click(MOUSE, 1, FRAME);
                glpick::pick(gl, Method::Select, region, |names| {
                    names.with(1, |_| board.square(15))
                })
            });
            assert!(matches!(advice(&text)[..], [only] if only.contains(says)), "{text}");
        }
    }
}
