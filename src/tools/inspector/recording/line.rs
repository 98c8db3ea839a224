//! One line of the list of calls, and its text.

use crate::gl::watch::{self, Arg, Call};
use crate::tools::inspector::words::constant;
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
    /// It places an object or sets up its vertices, so it is folded into the object's line.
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
    /// The call as C would write it.
    pub fn text(&self) -> String {
        let args: Vec<_> = self.call.args.iter().map(|arg| self.argument(arg)).collect();
        let result = self.result.map(|result| format!(" = {result}")).unwrap_or_default();
        format!("{}({}){result}", self.call.name, args.join(", "))
    }

    fn argument(&self, arg: &Arg) -> String {
        // `+ 0.0` makes -0 plain 0.
        let number = |n: &f64| ((n * 1e4).round() / 1e4 + 0.0).to_string();
        match arg {
            Arg::Number(n) => number(n),
            Arg::Numbers(all) => {
                format!("[{}]", all.iter().map(number).collect::<Vec<_>>().join(", "))
            }
            Arg::Pointer(_) => "…".into(),
            Arg::Enum(value) => constant(*value),
            Arg::Bits(bits) => {
                let is_client = self.call.name.contains("Client");
                let suits =
                    |name: &str| name.ends_with("_BIT") && name.contains("CLIENT") == is_client;
                let set = watch::constants().filter(|&(bit, name)| bits & bit != 0 && suits(name));
                set.map(|(_, name)| name).collect::<Vec<_>>().join(" | ")
            }
        }
    }
}
