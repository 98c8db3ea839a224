//! What a watcher is told of the GL calls.

use std::ffi::c_void;
use std::rc::Rc;

/// One argument of a call.
#[derive(Clone)]
pub(crate) enum Arg {
    Number(f64),
    Numbers(Vec<f64>),
    Enum(u32),
    Bits(u32),
    /// It is valid only until the call returns.
    Pointer(*const c_void),
}

/// What a command is for. The table in `build.rs` says which command has which.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `glGet…` and `glIs…`.
    Query,
    /// One of the four calls on the name stack.
    Name,
    Color,
    Material,
    /// It begins a shape, or draws a whole one.
    Draw,
    /// Another call that may stand inside a shape, or `glEnd`.
    InShape,
    /// It calls display lists.
    List,
    /// It changes the current matrix, or its stack.
    Matrix,
    /// It sets up vertex arrays.
    Array,
    Other,
}

pub(crate) struct Call {
    /// Such as `glTranslatef`.
    pub name: &'static str,
    /// Such as `Translate`: no `gl`, and no suffix if the table in `build.rs` has the command.
    pub family: &'static str,
    pub kind: Kind,
    pub args: Vec<Arg>,
}

impl Call {
    /// Its number `index`, whether that came alone or in an array of known length, or else 0.
    pub fn number(&self, index: usize) -> f64 {
        if let Some(Arg::Numbers(numbers)) = self.args.first() {
            return numbers.get(index).copied().unwrap_or(0.0);
        }
        match self.args.get(index) {
            Some(&Arg::Number(number)) => number,
            Some(&(Arg::Enum(value) | Arg::Bits(value))) => value.into(),
            _ => 0.0,
        }
    }
}

/// One hit of one of the library's picks.
pub(crate) struct Found {
    pub names: Vec<u32>,
    pub min_depth: u32,
    pub max_depth: u32,
}

/// What a watcher is told. Geometry is told as if it were sent between `glBegin` and `glEnd`.
#[derive(Clone)]
pub(crate) enum Seen {
    /// This call is about to be made. Those that give one vertex or its attributes are left out.
    Call(Rc<Call>),
    /// The last call returned this.
    Returned(i64),
    Begin(u32),
    Color([f32; 4]),
    Normal([f32; 4]),
    TexCoord([f32; 4]),
    Vertex([f32; 4]),
    End,
    /// Something is drawn whose vertices only GL knows.
    Unrecorded,
    /// The calls of a display list begin or end. They were kept when it was compiled.
    List(bool),
    /// A `Names` has this stack now.
    Names(Rc<[u32]>),
    /// One of the library's picks begins in this rectangle.
    PickBegins([i32; 4]),
    /// It ends with its error or its hits. A `select::pass` has no hits of its own.
    PickEnds(Rc<Result<Option<Vec<Found>>, String>>),
    /// That pick is `glpick::pick` or `pick_area`, and not a plain pass.
    Checked,
    /// That pick is to report all that is there, or else only what is visible.
    Reach {
        is_all: bool,
    },
}
