//! Writes down the GL calls of a pass as the bindings report them.

use crate::gl::watch::{self, Arg, Seen};
use crate::gl::{self, Gl};
use std::cell::RefCell;
use std::rc::Rc;

/// Brute force over a million pillars would fill the memory.
pub(super) const MOST_LINES: usize = 100_000;

/// A call, or all the calls that draw one object.
pub(super) struct Line {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Geometry {
        calls: usize,
        vertices: usize,
    },
    InitNames,
    PushName(u32),
    LoadName(u32),
    PopName,
    /// With what it returned.
    RenderMode(i64),
    Color([f64; 4]),
    Query,
    Other,
}

/// What `work` returns, and its calls.
pub(super) fn record<T>(gl: &Gl, work: impl FnOnce() -> T) -> (T, Vec<Line>) {
    let lines = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&lines);
    let result = gl.watch(move |_, seen| see(&mut log.borrow_mut(), seen), work);
    (result, lines.take())
}

struct Call<'a> {
    name: &'static str,
    args: &'a [Arg<'a>],
}

fn see(lines: &mut Vec<Line>, seen: Seen) {
    match (seen, lines.last_mut()) {
        (Seen::Call(name, args), _) => add(lines, &Call { name, args }),
        (Seen::Returned(result), Some(line)) => {
            line.text += &format!(" = {result}");
            if let Kind::RenderMode(returned) = &mut line.kind {
                *returned = result;
            }
        }
        _ => {}
    }
}

fn add(lines: &mut Vec<Line>, call: &Call) {
    if lines.len() == MOST_LINES {
        return;
    }
    match (kind(call), lines.last_mut().map(|line| &mut line.kind)) {
        (Kind::Geometry { vertices: more, .. }, Some(Kind::Geometry { calls, vertices })) => {
            (*calls, *vertices) = (*calls + 1, *vertices + more);
        }
        (kind, _) => lines.push(Line { text: text(call), kind }),
    }
}

fn kind(call: &Call) -> Kind {
    match (call.name, call.args) {
        ("glVertex3f", _) => Kind::Geometry { calls: 1, vertices: 1 },
        ("glBegin" | "glEnd" | "glNormal3f" | "glTexCoord2f", _)
        | ("glPushMatrix" | "glPopMatrix" | "glTranslatef" | "glRotatef", _) => {
            Kind::Geometry { calls: 1, vertices: 0 }
        }
        ("glInitNames", _) => Kind::InitNames,
        ("glPushName", &[Arg::Number(name)]) => Kind::PushName(name as u32),
        ("glLoadName", &[Arg::Number(name)]) => Kind::LoadName(name as u32),
        ("glPopName", _) => Kind::PopName,
        ("glRenderMode", _) => Kind::RenderMode(0),
        ("glColor4fv", &[Arg::Numbers(&[r, g, b, a])]) => Kind::Color([r, g, b, a]),
        (name, _) if name.starts_with("glGet") || name.starts_with("glIs") => Kind::Query,
        _ => Kind::Other,
    }
}

fn text(call: &Call) -> String {
    let args: Vec<_> = call.args.iter().map(|&arg| argument(call.name, arg)).collect();
    format!("{}({})", call.name, args.join(", "))
}

fn argument(call: &str, arg: Arg) -> String {
    // `+ 0.0` makes -0 plain 0.
    let number = |n: &f64| ((n * 1e4).round() / 1e4 + 0.0).to_string();
    let is_bit = |name: &str| name.ends_with("_BIT");
    match arg {
        Arg::Number(n) => number(&n),
        Arg::Numbers(all) => format!("[{}]", all.iter().map(number).collect::<Vec<_>>().join(", ")),
        Arg::Pointer(_) => "…".into(),
        Arg::Enum(gl::ONE) => "GL_ONE".into(),
        Arg::Enum(gl::MULTISAMPLE) => "GL_MULTISAMPLE".into(),
        Arg::Enum(gl::SAMPLES) => "GL_SAMPLES".into(),
        Arg::Enum(gl::FRAMEBUFFER_SRGB) => "GL_FRAMEBUFFER_SRGB".into(),
        Arg::Enum(value) => watch::constants()
            .find(|&(known, name)| known == value && !is_bit(name))
            .map_or(format!("{value:#x}"), |(_, name)| name.into()),
        Arg::Bits(bits) => {
            let suits =
                |name: &str| is_bit(name) && name.contains("CLIENT") == call.contains("Client");
            let set = watch::constants().filter(|&(bit, name)| bits & bit != 0 && suits(name));
            set.map(|(_, name)| name).collect::<Vec<_>>().join(" | ")
        }
    }
}
