//! What a pick says when it cannot start, or when the drawing code breaks a rule.

use crate::error::Error;

pub const NO_END: Error = Error::BrokenRule {
    did: "ended between glBegin and glEnd",
    remedy: "give every glBegin its glEnd",
};
pub const NO_END_LIST: Error = Error::BrokenRule {
    did: "left a display list open",
    remedy: "give every glNewList its glEndList",
};
pub const MATRIX_STACK: Error = Error::BrokenRule {
    did: "left a matrix stack deeper or shallower than it found it",
    remedy: "give every glPushMatrix one glPopMatrix, in the same matrix mode",
};
pub const ATTRIBUTE_STACK: Error = Error::BrokenRule {
    did: "left an attribute stack deeper or shallower than it found it",
    remedy: "give every glPushAttrib one glPopAttrib, and likewise for glPushClientAttrib",
};
pub const PROJECTION: Error = Error::BrokenRule {
    did: "drew under a projection of its own, which has no pick matrix",
    remedy: "load the projection before the pick, and skip labels while `names.is_picking()`",
};
pub const VIEWPORT: Error = Error::BrokenRule {
    did: "changed the viewport",
    remedy: "set the viewport and matrices of the clicked view before the pick, and draw only \
             that view",
};
pub const NAME_INSIDE_BEGIN: Error = Error::BrokenRule {
    did: "changed a name between glBegin and glEnd, where GL ignores it",
    remedy: "give each name a glBegin and glEnd of its own",
};
pub const RENDER_MODE: Error = Error::BrokenRule {
    did: "called glRenderMode",
    remedy: "only draw, and leave entering and leaving select mode to the pick",
};
pub const RAW_NAMES: Error = Error::BrokenRule {
    did: "named its objects with glPushName or glLoadName, which a colour pass cannot see",
    remedy: "call `names.push`, `names.load` and `names.pop` in their place",
};
pub const RAW_NAMES_IN_LASSO: Error = Error::BrokenRule {
    did: "named its objects with glPushName or glLoadName, which a lasso or a circle cannot see",
    remedy: "call `names.push`, `names.load` and `names.pop` in their place",
};
pub const SCISSOR: Error = Error::BrokenRule {
    did: "changed the scissor test, by which a colour pick leaves out what it has found",
    remedy: "leave it alone while `names.is_picking()`",
};
pub const TOO_MUCH_FEEDBACK: Error = Error::BrokenRule {
    did: "put more in the lasso's box than a feedback buffer of 1 GiB holds",
    remedy: "draw a smaller lasso, or pick by colour",
};
pub const SHADER: Error = Error::BrokenRule {
    did: "drew with a shader that has a matrix of its own, and so ignores the pick matrix",
    remedy: "use `ftransform()` in the shader, or unbind it while `names.is_picking()`",
};
pub const NAMES_IN_LIST: Error = Error::BrokenRule {
    did: "called a display list that has the names inside it, where the pick cannot see them",
    remedy: "make one list for each object, and call it under `names.with`",
};

pub const DEPTH_TEST: Error = Error::BadState {
    state: "the depth test is off and the nearest object is not the one drawn last, so either may \
            be the visible one",
    remedy: "enable or disable GL_DEPTH_TEST in the closure, as the frame has it",
};
pub const ALPHA_TEST: Error = Error::BadState {
    state: "the alpha test that was set before the pick would cut a hole here",
    remedy: "draw sprites in `names.cut_out`, and leave GL_ALPHA_TEST off outside it",
};
pub const INTEGER_COLORS: Error = Error::BadState {
    state: "the framebuffer has an integer format, which OpenGL 1.1 cannot draw into",
    remedy: "bind one with ordinary colours first",
};
pub const INSIDE_BEGIN: Error =
    Error::BadState { state: "a glBegin is open", remedy: "call glEnd first" };
pub const INSIDE_LIST: Error =
    Error::BadState { state: "a display list is being compiled", remedy: "call glEndList first" };
pub const NOT_RENDERING: Error = Error::BadState {
    state: "GL is in select or feedback mode",
    remedy: "call glRenderMode(GL_RENDER) first",
};
pub const ATTRIBUTE_STACK_FULL: Error = Error::BadState {
    state: "the attribute stack is full",
    remedy: "give every glPushAttrib its glPopAttrib",
};
pub const PACK_BUFFER: Error = Error::BadState {
    state: "a pixel pack buffer is bound",
    remedy: "bind 0 to GL_PIXEL_PACK_BUFFER first, or pick by selection",
};
pub const READ_FRAMEBUFFER: Error = Error::BadState {
    state: "the read framebuffer is not the draw framebuffer",
    remedy: "bind one to GL_FRAMEBUFFER first, or pick by selection",
};
pub const NO_DRAW_BUFFER: Error = Error::BadState {
    state: "the draw buffer is GL_NONE",
    remedy: "choose a colour buffer with glDrawBuffer first, or pick by selection",
};
