//! The name stack, as drawing code sees it in any pass.

use super::color::ids::Ids;
use super::region::Region;
use super::select::records::words_for;
use crate::error::Error;
use crate::gl::{self, Gl};

/// Says what is being drawn. One drawing function then serves the frame and both methods.
///
/// In a select pass these are GL's own name calls. In a colour pass each new name sets a new
/// colour. In a visible frame they do nothing. Call none between `glBegin` and `glEnd`.
pub struct Names<'a> {
    pub(crate) gl: &'a Gl,
    pub(crate) purpose: Purpose<'a>,
    pub(crate) stack: Vec<u32>,
    /// How many names the driver's stack holds.
    limit: usize,
    /// The size of a select buffer that this pass could not have overflowed.
    pub(crate) enough_words: usize,
    /// The first misuse of the stack.
    pub(crate) fault: Option<Error>,
    /// Each is told of every new state of the stack. The plain passes have none.
    followers: Vec<Follower>,
    /// The projection to cull by, where that is not GL's own.
    pub(crate) culling_projection: Option<[f32; 16]>,
}

/// What the scene is being drawn for.
pub(crate) enum Purpose<'a> {
    Frame,
    Select(Region),
    Color(Region, &'a mut Ids),
}

type Follower = Box<dyn FnMut(&Gl, &[u32])>;

impl<'a> Names<'a> {
    /// Names for drawing the visible frame.
    pub fn for_frame(gl: &'a Gl) -> Names<'a> {
        Names::new(gl, Purpose::Frame)
    }

    pub(crate) fn new(gl: &'a Gl, purpose: Purpose<'a>) -> Names<'a> {
        Names {
            gl,
            purpose,
            stack: Vec::new(),
            limit: gl.integer(gl::MAX_NAME_STACK_DEPTH) as usize,
            enough_words: words_for(1, 0),
            fault: None,
            followers: Vec::new(),
            culling_projection: None,
        }
    }

    /// `glPushName`: goes one level deeper.
    pub fn push(&mut self, name: u32) {
        if self.stack.len() == self.limit {
            return self.fail(Error::NamesTooDeep { limit: self.limit });
        }
        self.stack.push(name);
        match &mut self.purpose {
            Purpose::Frame => {}
            Purpose::Select(_) => self.gl.PushName(name),
            Purpose::Color(_, ids) => ids.push(self.gl, name),
        }
        self.changed();
    }

    /// `glLoadName`: replaces the top name.
    pub fn load(&mut self, name: u32) {
        let Some(top) = self.stack.last_mut() else {
            return self.fail(Error::EmptyNameStack { call: "load" });
        };
        *top = name;
        match &mut self.purpose {
            Purpose::Frame => {}
            Purpose::Select(_) => self.gl.LoadName(name),
            Purpose::Color(_, ids) => ids.load(self.gl, name),
        }
        self.changed();
    }

    /// `glPopName`: goes one level back.
    pub fn pop(&mut self) {
        if self.stack.pop().is_none() {
            return self.fail(Error::EmptyNameStack { call: "pop" });
        }
        match &mut self.purpose {
            Purpose::Frame => {}
            Purpose::Select(_) => self.gl.PopName(),
            Purpose::Color(_, ids) => ids.pop(self.gl),
        }
        self.changed();
    }

    /// Pushes `name`, runs `draw`, and pops.
    pub fn with(&mut self, name: u32, draw: impl FnOnce(&mut Names)) {
        self.push(name);
        draw(self);
        self.pop();
    }

    /// Whether this is a pick pass. If so set no colour, material, texture or shader: it would
    /// overwrite the colour ID.
    pub fn is_picking(&self) -> bool {
        !matches!(self.purpose, Purpose::Frame)
    }

    /// Calls `follower` now, and again after each change of name.
    pub(crate) fn follow(&mut self, mut follower: impl FnMut(&Gl, &[u32]) + 'static) {
        follower(self.gl, &self.stack);
        self.followers.push(Box::new(follower));
    }

    fn changed(&mut self) {
        // Each new state of the stack can earn one record.
        self.enough_words += words_for(1, self.stack.len());
        self.gl.names_changed(&self.stack);
        for follower in &mut self.followers {
            follower(self.gl, &self.stack);
        }
    }

    fn fail(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }
}
