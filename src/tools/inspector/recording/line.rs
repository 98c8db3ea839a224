//! One line of the list of calls, and its text.

use crate::gl::watch::{self, Arg};
use crate::gl::{self};
use std::rc::Rc;

/// A call, or all the calls that draw one object.
pub(crate) struct Line {
    pub name: &'static str,
    pub kind: Kind,
    args: Vec<Value>,
    pub result: Option<i64>,
    /// The name stack after it.
    pub names: Rc<[u32]>,
    /// Whether it belongs to one of the library's checks.
    pub is_check: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Geometry {
        calls: usize,
        vertices: usize,
    },
    /// It places an object or sets up its vertices, so it is folded into the object's line.
    Placing,
    Name,
    RenderMode,
    Color([f32; 4]),
    Query,
    Other,
}

/// An [`Arg`] that can be kept.
enum Value {
    Number(f64),
    Numbers(Vec<f64>),
    Enum(u32),
    Bits(u32),
    Pointer,
}

impl Line {
    pub(super) fn new(name: &'static str, args: &[Arg], kind: Kind, names: Rc<[u32]>) -> Line {
        let value = |arg: &Arg| match *arg {
            Arg::Number(number) => Value::Number(number),
            Arg::Numbers(numbers) => Value::Numbers(numbers.to_vec()),
            Arg::Enum(value) => Value::Enum(value),
            Arg::Bits(bits) => Value::Bits(bits),
            Arg::Pointer(_) => Value::Pointer,
        };
        let args = args.iter().map(value).collect();
        Line { name, kind, args, result: None, names, is_check: false }
    }

    /// Whether it is listed when queries and checks are left out.
    pub fn is_plain(&self) -> bool {
        self.kind != Kind::Query && !self.is_check
    }

    /// The call as C would write it.
    pub fn text(&self) -> String {
        let args: Vec<_> = self.args.iter().map(|arg| self.argument(arg)).collect();
        let result = self.result.map(|result| format!(" = {result}")).unwrap_or_default();
        format!("{}({}){result}", self.name, args.join(", "))
    }

    fn argument(&self, arg: &Value) -> String {
        // `+ 0.0` makes -0 plain 0.
        let number = |n: &f64| ((n * 1e4).round() / 1e4 + 0.0).to_string();
        match arg {
            Value::Number(n) => number(n),
            Value::Numbers(all) => {
                format!("[{}]", all.iter().map(number).collect::<Vec<_>>().join(", "))
            }
            Value::Pointer => "…".into(),
            Value::Enum(value) => constant(*value),
            Value::Bits(bits) => {
                let is_client = self.name.contains("Client");
                let suits =
                    |name: &str| name.ends_with("_BIT") && name.contains("CLIENT") == is_client;
                let set = watch::constants().filter(|&(bit, name)| bits & bit != 0 && suits(name));
                set.map(|(_, name)| name).collect::<Vec<_>>().join(" | ")
            }
        }
    }
}

/// The name of a `GLenum`.
pub(crate) fn constant(value: u32) -> String {
    match value {
        gl::ONE => "GL_ONE".into(),
        gl::MULTISAMPLE => "GL_MULTISAMPLE".into(),
        gl::SAMPLES => "GL_SAMPLES".into(),
        gl::FRAMEBUFFER_SRGB => "GL_FRAMEBUFFER_SRGB".into(),
        _ => watch::constants()
            .find(|&(known, name)| known == value && !name.ends_with("_BIT"))
            .map_or(format!("{value:#x}"), |(_, name)| name.into()),
    }
}
