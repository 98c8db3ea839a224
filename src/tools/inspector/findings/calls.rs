//! What is wrong in any calls: errors, a `glBegin` left open, and stacks out of balance.

use super::finding::{Finding, Kind};
use crate::gl;
use crate::tools::inspector::recording::{Line, Recording, Role};
use crate::tools::inspector::words::constant;

/// One slip in a loop raises the same error many times.
const MAX_ERRORS: usize = 3;

/// `whole` is what was recorded, as in "the frame".
pub(crate) fn of_calls(recording: &Recording, whole: &str) -> Vec<Finding> {
    let is_second_begin = |line: &Line| line.role == Role::Refused && line.call.name == "glBegin";
    let second_begin = recording.lines.iter().position(is_second_begin);
    let before = |end| {
        recording.lines[..end]
            .iter()
            .rposition(|it: &Line| matches!(it.role, Role::Geometry { .. }))
    };
    if let Some(line) =
        second_begin.and_then(before).or(recording.open_begin).filter(|_| !recording.is_cut)
    {
        let call = recording.call(line);
        return vec![Kind::OpenBegin.finding(format!(
            "In {whole}, no glEnd follows {call}, so GL refused the calls after it. Give every glBegin its glEnd."
        ))];
    }
    let mut found = Vec::new();
    let mut told = Vec::new();
    for &(index, error) in &recording.errors {
        let line = &recording.lines[index];
        if told.len() < MAX_ERRORS && !told.contains(&(line.call.name, error)) {
            told.push((line.call.name, error));
            let (kind, cause) = cause(line, error);
            let (call, error) = (recording.call(index), constant(error));
            found.push(
                kind.finding(format!("In {whole}, GL refused {call} with {error}: {cause}.")),
            );
        }
    }
    let stacks =
        [("modelview matrix", "Matrix"), ("projection matrix", "Matrix"), ("attribute", "Attrib")];
    for (index, (stack, suffix)) in stacks.into_iter().enumerate() {
        let (was, is) = (recording.before.stacks[index], recording.after.stacks[index]);
        if was != is {
            found.push(Kind::Stack.finding(format!(
                "The {stack} stack is unbalanced: it was {was} deep before {whole}, and is {is} deep after \
                 it. Give every glPush{suffix} one glPop{suffix}, in the same matrix mode."
            )));
        }
    }
    if let Some(pass) =
        recording.passes.iter().find(|pass| pass.answer.is_none() && pass.library.is_none())
    {
        let call = recording.call(pass.select_line.unwrap_or(0));
        found.push(Kind::SelectMode.finding(format!(
            "No glRenderMode(GL_RENDER) follows {call}, so there are no records, and nothing more is drawn."
        )));
    }
    found
}

fn cause(line: &Line, error: u32) -> (Kind, &'static str) {
    match (&line.call.name[2..], error) {
        ("PushName" | "LoadName" | "PopName", _) if line.role == Role::Refused => {
            (Kind::Names, "names cannot change between glBegin and glEnd")
        }
        _ if line.role == Role::Refused => {
            (Kind::GlError, "it may not stand between glBegin and glEnd")
        }
        ("LoadName", _) => (Kind::Names, "the name stack is empty, so push a name first"),
        ("RenderMode", gl::INVALID_OPERATION) => {
            (Kind::SelectMode, "call glSelectBuffer first, with a size above 0")
        }
        ("SelectBuffer", gl::INVALID_OPERATION) => {
            (Kind::SelectMode, "give the buffer before entering select mode")
        }
        ("Frustum", _) if line.call.number(4) <= 0.0 => {
            (Kind::NearPlane, "the near plane must be further than 0")
        }
        ("End", _) => (Kind::GlError, "this glEnd has no glBegin"),
        (_, gl::STACK_OVERFLOW) => (Kind::Stack, "the stack is full, so give every push its pop"),
        (_, gl::STACK_UNDERFLOW) => (Kind::Stack, "this pop has no push"),
        (_, gl::OUT_OF_MEMORY) => (Kind::GlError, "the driver has no memory left, so draw less"),
        (_, gl::INVALID_OPERATION) => {
            (Kind::GlError, "it is not allowed here, or not with these arguments")
        }
        _ => (Kind::GlError, "check its arguments"),
    }
}
