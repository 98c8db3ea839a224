//! What can go wrong in a pick.

/// Why a pick gave no answer. After any of these GL is in render mode and can pick again.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No context was current at [`Gl::load`](crate::Gl::load), or at a pick.
    #[error(
        "no OpenGL context is current on this thread: make one current before Gl::load, and keep \
         it current for each pick"
    )]
    NoContext,

    /// The context is a core profile or OpenGL ES.
    #[error(
        "this context ({version}) has no selection mode: ask for desktop OpenGL with the \
         compatibility profile"
    )]
    NoCompatibility {
        /// The driver's `GL_VERSION`.
        version: String,
    },

    /// The hit records did not fit: `glRenderMode` returned −1.
    #[error("the select buffer overflowed: {enough} words would hold every record")]
    Overflow {
        /// A size that is large enough.
        enough: usize,
    },

    /// The words end in the middle of a hit record.
    #[error("hit record {record} runs past the end of the select buffer: check the record count")]
    CutShort {
        /// Which record, counting from 0.
        record: usize,
    },

    /// The drawing code loaded or popped a name when there was none.
    #[error("the drawing code called {call} on an empty name stack: push a name first")]
    EmptyNameStack {
        /// `"load"` or `"pop"`.
        call: &'static str,
    },

    /// The drawing code pushed more names than it popped.
    #[error("the drawing code left {left} name(s) on the stack: give every push its pop")]
    Unbalanced {
        /// How many names were left.
        left: usize,
    },

    /// The drawing code nested names deeper than the driver allows.
    #[error("this driver's name stack holds {limit} names: nest them less deeply")]
    NamesTooDeep {
        /// `GL_MAX_NAME_STACK_DEPTH`.
        limit: usize,
    },

    /// One colour pass named more objects than the framebuffer has colours.
    #[error(
        "more objects in one pass than this framebuffer's {colors} colour IDs: cull the scene, \
         ask for more bits a channel, or pick by selection"
    )]
    OutOfColors {
        /// How many IDs there are.
        colors: u32,
    },

    /// The colour pass read a colour that it never gave out.
    #[error(
        "the colour pass read ID {id}, which no object has: skip colours, textures, lighting \
         and shaders while `names.is_picking()`, and turn off forced antialiasing in the driver"
    )]
    UnknownColor {
        /// The ID that the colour stands for.
        id: u32,
    },

    /// The framebuffer has samples, and the driver blends them even with `GL_MULTISAMPLE` off.
    #[error(
        "this driver cannot turn multisampling off, so an edge would mix two colour IDs into a \
         third: ask for a framebuffer with no samples, or pick by selection"
    )]
    Multisampled,

    /// The colour pass cannot tell what is in front.
    #[error("the framebuffer has no depth buffer: ask for one, or pick by selection")]
    NoDepthBuffer,

    /// The drawing code panicked.
    #[error("the drawing code panicked in the middle of a pick: {message}")]
    Panicked {
        /// The panic's message.
        message: String,
    },

    /// GL ran out of memory, in this pick or in a way that it has not recovered from.
    #[error(
        "OpenGL is out of memory (GL_OUT_OF_MEMORY): start the program again, and draw less in \
         a pick"
    )]
    OutOfMemory,

    /// GL refused a call during the pick.
    #[error("OpenGL refused a call during the pick: {}", refusal(*code))]
    Refused {
        /// What `glGetError` returned.
        code: u32,
    },

    /// GL was in a state that no pick can work in.
    #[error("cannot pick while {state}: {remedy}")]
    BadState {
        /// The state, in words.
        state: &'static str,
        /// What to do.
        remedy: &'static str,
    },

    /// The drawing code broke one of the rules of [`pick`](crate::pick).
    #[error("the drawing code {did}: {remedy}")]
    BrokenRule {
        /// What it did, in words.
        did: &'static str,
        /// What to do.
        remedy: &'static str,
    },

    /// Something in the region was not drawn in the colour of its ID.
    #[error(
        "a colour ID was spoiled by {cause}: while `names.is_picking()`, draw the same each time, \
         and leave the colours as the pick sets them; for a texture with holes, use `names.cut_out`"
    )]
    SpoiledColor {
        /// What was seen that can change a colour, in words.
        cause: String,
    },

    /// A lasso's outline has too few corners, or too many.
    #[error("a lasso needs from 3 to {limit} corners, and this one has {count}")]
    Corners {
        /// How many it has.
        count: usize,
        /// The most that it may have.
        limit: usize,
    },
}

/// A GL error's name, and its usual cause in a pick.
fn refusal(code: u32) -> String {
    match code {
        gl::INVALID_ENUM => "GL_INVALID_ENUM; check the constants that the drawing code passes",
        gl::INVALID_VALUE => "GL_INVALID_VALUE; check the numbers that the drawing code passes",
        gl::INVALID_OPERATION => {
            "GL_INVALID_OPERATION; look for a call that may not stand between glBegin and glEnd, \
             a glEnd with no glBegin, a glLoadName before any glPushName, or an enabled array \
             with no pointer"
        }
        gl::STACK_OVERFLOW => {
            "GL_STACK_OVERFLOW; push the matrix stack, attribute stack or name stack less deeply"
        }
        gl::STACK_UNDERFLOW => {
            "GL_STACK_UNDERFLOW; pop the matrix stack, attribute stack or name stack only once \
             for each push"
        }
        gl::INVALID_FRAMEBUFFER_OPERATION => {
            "GL_INVALID_FRAMEBUFFER_OPERATION; bind a complete framebuffer"
        }
        _ => return format!("error {code:#x}; call glGetError after each call to find which"),
    }
    .into()
}
