//! What the reports of a frame and of a click both have.

use crate::gl::{self, Gl, pixels};
use crate::tools::inspector::findings::{self, Kind};
use crate::tools::inspector::recording::{GlState, Recording, Shape};
use cgmath::{Matrix4, SquareMatrix};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// JSON has no infinity and no NaN, so a number that is far too large stands in for both.
pub(super) fn finite<const N: usize>(numbers: [f32; N]) -> [f32; N] {
    numbers.map(|number| if number.is_finite() { number } else { 1e30 })
}

/// The red, green and blue of a colour.
pub(super) fn opaque([red, green, blue, _]: [f32; 4]) -> [f32; 3] {
    finite([red, green, blue])
}

/// Leads from a shape's own coordinates to the world's.
pub(super) struct ToWorld {
    undo_view: Matrix4<f32>,
}

impl ToWorld {
    pub fn new(recording: &Recording) -> ToWorld {
        let view: &Matrix4<f32> = (&recording.view).into();
        ToWorld { undo_view: view.invert().unwrap_or(Matrix4::identity()) }
    }

    pub fn matrix_of(&self, shape: &Shape) -> Matrix4<f32> {
        self.undo_view * <&Matrix4<f32>>::from(&shape.modelview)
    }
}

/// What is wrong with the calls themselves, in the words of Advice.
#[derive(Serialize, Deserialize, Default)]
pub(crate) struct BadCalls {
    /// A call that GL refused, or a `glBegin` or a select mode that was never ended.
    pub refused: Option<String>,
    /// Whether that call is a push or a pop.
    pub is_on_stack: bool,
    /// A push with no pop.
    pub unbalanced: Option<String>,
}

impl BadCalls {
    /// `whole` is such as "the frame".
    pub(super) fn of(recording: &Recording, whole: &str) -> BadCalls {
        let mut calls = BadCalls::default();
        for finding in findings::of_calls(recording, whole) {
            if finding.kind == Kind::Stack && recording.errors.is_empty() {
                calls.unbalanced.get_or_insert(finding.text);
            } else if calls.refused.is_none() {
                calls.is_on_stack = finding.kind == Kind::Stack;
                calls.refused = Some(finding.text);
            }
        }
        calls
    }
}

/// The state that a shape was drawn under.
#[derive(Serialize, Deserialize, PartialEq)]
pub(crate) struct Style {
    switches_on: Vec<u32>,
    pub matrix_mode: u32,
    /// Whether the depth function and the depth mask let the nearest surface win.
    pub keeps_nearest: bool,
    pub(super) texture: u32,
}

impl Style {
    pub const SWITCHES: [u32; 11] = [
        gl::TEXTURE_2D,
        gl::LIGHTING,
        gl::COLOR_MATERIAL,
        gl::FOG,
        gl::DEPTH_TEST,
        gl::BLEND,
        gl::DITHER,
        gl::MULTISAMPLE,
        gl::CULL_FACE,
        gl::SCISSOR_TEST,
        gl::ALPHA_TEST,
    ];

    pub(super) fn of(state: &GlState) -> Style {
        let tests = state.tests();
        Style {
            switches_on: Style::SWITCHES.into_iter().filter(|&name| state.is_on(name)).collect(),
            matrix_mode: state.matrix_mode,
            keeps_nearest: tests.writes_depth && matches!(tests.depth, Some(gl::LESS | gl::LEQUAL)),
            texture: state.texture,
        }
    }

    pub fn is_on(&self, switch: u32) -> bool {
        self.switches_on.contains(&switch)
    }
}

/// Gathers the few styles of many shapes.
#[derive(Default)]
pub(super) struct Styles {
    pub list: Vec<Style>,
    last_state: Option<Rc<GlState>>,
}

impl Styles {
    /// The place of a shape's style in the list.
    pub fn index_of(&mut self, shape: &Shape) -> u32 {
        let is_same = |last: &Rc<GlState>| Rc::ptr_eq(last, &shape.state);
        if !self.last_state.as_ref().is_some_and(is_same) {
            let style = Style::of(&shape.state);
            if self.list.last() != Some(&style) {
                self.list.push(style);
            }
            self.last_state = Some(Rc::clone(&shape.state));
        }
        self.list.len() as u32 - 1
    }
}

/// A frame's pixels.
#[derive(Serialize, Deserialize)]
pub(crate) struct Picture {
    pub size: [u32; 2],
    /// Red, green and blue, top row first.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

impl Picture {
    pub fn read(gl: &Gl, size @ [width, height]: [u32; 2]) -> Picture {
        Picture { size, bytes: pixels::picture(gl, [0, 0, width as i32, height as i32]) }
    }

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let start = 3 * (y * self.size[0] + x) as usize;
        [self.bytes[start], self.bytes[start + 1], self.bytes[start + 2]]
    }
}
