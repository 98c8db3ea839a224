//! What can be wrong in any calls: errors, a `glBegin` left open, and stacks out of balance.

use super::finding::{Finding, Kind};
use crate::gl;
use crate::tools::inspector::recording::{GlError, Line, Recording, Role, Shape};
use crate::tools::inspector::words::constant;

/// One mistake often leads to several errors.
const MAX_ERRORS: usize = 3;

/// `whole` is what was recorded, as in "the frame".
pub(crate) fn of_calls(recording: &Recording, whole: &str) -> Vec<Finding> {
    // After this mistake, nothing else happened as it was written.
    if let Some(finding) = open_begin(recording, whole) {
        return vec![finding];
    }
    let mut found = errors(recording, whole);
    found.extend(unbalanced_stacks(recording, whole));
    found.extend(select_mode_not_left(recording));
    found
}

fn open_begin(recording: &Recording, whole: &str) -> Option<Finding> {
    if recording.is_cut {
        return None;
    }
    let is_second_begin = |line: &Line| line.role == Role::Refused && line.call.name == "glBegin";
    let line = match recording.lines.iter().position(is_second_begin) {
        Some(second) => recording.lines[..second].iter().rposition(Line::is_geometry)?,
        None => recording.open_begin?,
    };
    Some(Kind::OpenBegin.finding(format!(
        "In {whole}, no glEnd follows {}, so GL refused the calls after it. Give every glBegin \
         its glEnd.",
        recording.call(line)
    )))
}

fn errors(recording: &Recording, whole: &str) -> Vec<Finding> {
    // A mistake in a loop raises the same error many times.
    let is_repeat = |a: &GlError, b: &GlError| {
        a.code == b.code && recording.lines[a.line].call.name == recording.lines[b.line].call.name
    };
    let mut distinct: Vec<&GlError> = Vec::new();
    for error in &recording.errors {
        if distinct.len() < MAX_ERRORS && !distinct.iter().any(|told| is_repeat(told, error)) {
            distinct.push(error);
        }
    }
    let describe = |error: &GlError| {
        let cause = cause(&recording.lines[error.line], error.code);
        cause.kind.finding(format!(
            "In {whole}, GL refused {} with {}: {}.",
            recording.call(error.line),
            constant(error.code),
            cause.text
        ))
    };
    distinct.into_iter().map(describe).collect()
}

/// Why GL refused a call, as the end of a sentence.
fn cause(line: &Line, code: u32) -> Finding {
    const NEAR_ARGUMENT: usize = 4;
    let is_inside_begin = line.role == Role::Refused;
    match (line.call.name, code) {
        ("glPushName" | "glLoadName" | "glPopName", _) if is_inside_begin => {
            Kind::Names.finding("names cannot change between glBegin and glEnd")
        }
        _ if is_inside_begin => Kind::GlError.finding("it may not stand between glBegin and glEnd"),
        ("glLoadName", _) => Kind::Names.finding("the name stack is empty, so push a name first"),
        ("glRenderMode", gl::INVALID_OPERATION) => Kind::SelectMode.finding(
            "call glSelectBuffer first, with a size above 0. A Vec::with_capacity has the \
                 length 0, so make the buffer with vec![0; size]",
        ),
        ("glSelectBuffer", gl::INVALID_OPERATION) => {
            Kind::SelectMode.finding("give the buffer before entering select mode")
        }
        ("glFrustum", _) if line.call.number(NEAR_ARGUMENT) <= 0.0 => {
            Kind::NearPlane.finding("the near plane must be further than 0")
        }
        ("glEnd", _) => Kind::GlError.finding("this glEnd has no glBegin"),
        (_, gl::STACK_OVERFLOW) => {
            Kind::Stack.finding("the stack is full, so give every push its pop")
        }
        (_, gl::STACK_UNDERFLOW) => Kind::Stack.finding("this pop has no push"),
        (_, gl::OUT_OF_MEMORY) => {
            Kind::GlError.finding("the driver has no memory left, so draw less")
        }
        (_, gl::INVALID_OPERATION) => {
            Kind::GlError.finding("it is not allowed here, or not with these arguments")
        }
        _ => Kind::GlError.finding("check its arguments"),
    }
}

fn unbalanced_stacks(recording: &Recording, whole: &str) -> Vec<Finding> {
    const MATRIX: &str = "Give every glPushMatrix one glPopMatrix, in the same matrix mode.";
    const ATTRIBUTE: &str = "Give every glPushAttrib one glPopAttrib.";
    let mut found = Vec::new();
    let mut check = |stack: &str, before: i32, after: i32, remedy: &str| {
        if before != after {
            found.push(Kind::Stack.finding(format!(
                "The {stack} stack is unbalanced: it was {before} deep before {whole}, and is \
                 {after} deep after it. {remedy}"
            )));
        }
    };
    let before = recording.before.stacks;
    let after = recording.after.stacks;
    check("modelview matrix", before.modelview, after.modelview, MATRIX);
    check("projection matrix", before.projection, after.projection, MATRIX);
    check("attribute", before.attribute, after.attribute, ATTRIBUTE);
    found
}

fn select_mode_not_left(recording: &Recording) -> Option<Finding> {
    let mut passes = recording.passes.iter();
    let unfinished = passes.find(|pass| pass.answer.is_none() && pass.library.is_none())?;
    Some(Kind::SelectMode.finding(format!(
        "No glRenderMode(GL_RENDER) follows {}, so there are no records, and nothing more is \
         drawn. Call it when the drawing is done.",
        recording.call(unfinished.select_line?)
    )))
}

/// The finding for a shape whose modelview matrix holds NaN or infinity, if it does.
pub(super) fn modelview_not_a_number(recording: &Recording, shape: &Shape) -> Option<Finding> {
    if is_finite(&shape.modelview) {
        return None;
    }
    Some(Kind::NotANumber.finding(format!(
        "The modelview matrix is not a number (NaN) at {}, so that is neither seen nor hit. A \
         look-at matrix does this when it looks straight along its up vector, or when the eye is \
         at the target: choose another up vector or target. So does normalising a zero vector.",
        recording.call(shape.line)
    )))
}

/// The same for the projection matrix.
pub(super) fn projection_not_a_number(recording: &Recording, shape: &Shape) -> Option<Finding> {
    if is_finite(&shape.state.projection) {
        return None;
    }
    Some(Kind::NotANumber.finding(format!(
        "The projection matrix is not a number (NaN) at {}, so that is neither seen nor hit. Look \
         for a division by 0: a width or height of 0, or a near plane equal to the far one.",
        recording.call(shape.line)
    )))
}

pub(super) fn is_finite(matrix: &[f32; 16]) -> bool {
    matrix.iter().all(|number| number.is_finite())
}
