//! One line of the list of calls, and its text.

use crate::gl;
use crate::gl::watch::{self, Arg, Call};
use crate::tools::inspector::words::{constant, rounded};
use std::rc::Rc;

/// A call, or all the calls that draw one object.
pub(crate) struct Line {
    pub call: Rc<Call>,
    pub role: Role,
    pub result: Option<i64>,
    /// The name stack after it.
    pub names: Rc<[u32]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Geometry {
        vertices: usize,
    },
    /// It places an object or sets up its vertex arrays, so it is folded into the object's line.
    Placing,
    Name,
    RenderMode,
    Color([f32; 4]),
    Query,
    /// It stands between `glBegin` and `glEnd`, where it may not.
    Refused,
    Other,
}

impl Line {
    pub fn is_geometry(&self) -> bool {
        matches!(self.role, Role::Geometry { .. })
    }

    /// Whether it replaces the current matrix, so that the old one no longer counts.
    pub fn loads_matrix(&self) -> bool {
        matches!(self.call.family, "LoadIdentity" | "LoadMatrix")
    }

    /// Whether it is `glEnable` or `glDisable` of this switch.
    pub fn sets_switch(&self, switch: u32) -> bool {
        matches!(self.call.name, "glEnable" | "glDisable") && self.call.number(0) as u32 == switch
    }

    /// Whether it is a `glClear` of the buffer with this bit.
    pub fn clears(&self, buffer: u32) -> bool {
        self.call.name == "glClear" && self.call.number(0) as u32 & buffer != 0
    }

    /// The matrix that it takes as its argument, column by column.
    pub fn matrix(&self) -> Option<&[f64; 16]> {
        match &self.call.args[..] {
            [Arg::Numbers(numbers)] => numbers[..].try_into().ok(),
            _ => None,
        }
    }

    /// The call as C would write it.
    pub fn text(&self) -> String {
        let arguments: Vec<_> = self.call.args.iter().map(|arg| self.argument(arg)).collect();
        let call = format!("{}({})", self.call.name, arguments.join(", "));
        match self.result {
            Some(result) => format!("{call} = {result}"),
            None => call,
        }
    }

    fn argument(&self, arg: &Arg) -> String {
        let text = |number: &f64| rounded(*number, 4).to_string();
        match arg {
            Arg::Number(number) => text(number),
            Arg::Numbers(numbers) => {
                let numbers: Vec<_> = numbers.iter().map(text).collect();
                format!("[{}]", numbers.join(", "))
            }
            Arg::Pointer(_) => "…".into(),
            Arg::Enum(value) => constant(*value),
            Arg::Bits(bits) => bit_names(*bits, self.call.name == "glPushClientAttrib"),
        }
    }
}

/// `GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT`. The client's bits have the same values as others.
fn bit_names(bits: u32, are_client_bits: bool) -> String {
    if bits == gl::ALL_ATTRIB_BITS {
        let all = if are_client_bits { "GL_CLIENT_ALL_ATTRIB_BITS" } else { "GL_ALL_ATTRIB_BITS" };
        return all.into();
    }
    let mut names = Vec::new();
    for (value, name) in watch::constants() {
        let is_bit = name.ends_with("_BIT") && name.starts_with("GL_CLIENT") == are_client_bits;
        if is_bit && bits & value != 0 {
            names.push(name);
        }
    }
    names.join(" | ")
}
