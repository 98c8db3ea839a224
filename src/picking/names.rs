//! The name stack, as drawing code sees it in any pass.

use super::checks::Monitor;
use super::color::ids::Ids;
use super::culling::Volume;
use super::{Region, select};
use crate::error::Error;
use crate::gl::{self, Gl, guard::Saved};

/// Says what is being drawn. One drawing function then serves the frame and both methods.
///
/// In a select pass these are GL's own name calls. In a colour pass each new name sets a new
/// colour. In a visible frame they do nothing. Call none between `glBegin` and `glEnd`.
pub struct Names<'a> {
    pub(super) gl: &'a Gl,
    pass: Pass<'a>,
    depth: usize,
    limit: usize,
    words: usize,
    fault: Option<Error>,
    /// In a checked pass, this looks at GL's state before each change of name.
    pub(super) monitor: Option<Monitor>,
    follower: Option<Follower>,
    /// Whether this colour pass leaves things out, to see what they hide.
    pub(super) sees_hidden: bool,
    /// The pick's own projection, while a check draws under another one.
    pub(super) true_projection: Option<[f32; 16]>,
}

/// Is told of each new state of the stack. Only the picks that build on the plain ones have one.
struct Follower {
    stack: Vec<u32>,
    tell: Box<OnChange>,
}

type OnChange = dyn FnMut(&Gl, &[u32]);

enum Pass<'a> {
    Frame,
    Select(Region),
    Color(Region, &'a mut Ids),
}

impl<'a> Names<'a> {
    /// Names for drawing the visible frame.
    pub fn for_frame(gl: &'a Gl) -> Names<'a> {
        Names::new(gl, Pass::Frame)
    }

    pub(super) fn for_select(gl: &'a Gl, region: Region) -> Names<'a> {
        Names::new(gl, Pass::Select(region))
    }

    pub(super) fn for_color(gl: &'a Gl, region: Region, ids: &'a mut Ids) -> Names<'a> {
        Names::new(gl, Pass::Color(region, ids))
    }

    fn new(gl: &'a Gl, pass: Pass<'a>) -> Names<'a> {
        let limit = gl.integer(gl::MAX_NAME_STACK_DEPTH) as usize;
        Names {
            gl,
            pass,
            depth: 0,
            limit,
            words: 0,
            fault: None,
            monitor: None,
            follower: None,
            sees_hidden: false,
            true_projection: None,
        }
    }

    /// `glPushName`: goes one level deeper.
    pub fn push(&mut self, name: u32) {
        if self.depth == self.limit {
            return self.fail(Error::NamesTooDeep { limit: self.limit });
        }
        self.inspect();
        match &mut self.pass {
            Pass::Frame => {}
            Pass::Select(_) => self.gl.PushName(name),
            Pass::Color(_, ids) => ids.push(self.gl, name),
        }
        self.changed(self.depth + 1, Some(name));
    }

    /// `glLoadName`: replaces the top name.
    pub fn load(&mut self, name: u32) {
        if self.depth == 0 {
            return self.fail(Error::EmptyNameStack { call: "load" });
        }
        self.inspect();
        match &mut self.pass {
            Pass::Frame => {}
            Pass::Select(_) => self.gl.LoadName(name),
            Pass::Color(_, ids) => ids.load(self.gl, name),
        }
        self.changed(self.depth, Some(name));
    }

    /// `glPopName`: goes one level back.
    pub fn pop(&mut self) {
        if self.depth == 0 {
            return self.fail(Error::EmptyNameStack { call: "pop" });
        }
        self.inspect();
        match &mut self.pass {
            Pass::Frame => {}
            Pass::Select(_) => self.gl.PopName(),
            Pass::Color(_, ids) => ids.pop(self.gl),
        }
        self.changed(self.depth - 1, None);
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
        !matches!(self.pass, Pass::Frame)
    }

    /// The space that this pass can see, in the coordinates of the current modelview matrix.
    /// What lies outside it need not be drawn.
    pub fn volume(&self) -> Volume {
        match self.pass {
            Pass::Frame => Volume::of_frame(self.gl),
            Pass::Select(region) if let Some(projection) = self.true_projection => {
                let _saved = Saved::new(self.gl, 0);
                self.gl.MatrixMode(gl::PROJECTION);
                self.gl.LoadMatrixf(&projection);
                Volume::of_select_pass(self.gl, region)
            }
            Pass::Select(region) => Volume::of_select_pass(self.gl, region),
            Pass::Color(region, _) if self.sees_hidden => {
                Volume::of_region(self.gl, region).without_occlusion()
            }
            Pass::Color(region, _) => Volume::of_region(self.gl, region),
        }
    }

    /// Calls `tell` now, with the empty stack, and again after each change of name.
    pub(super) fn follow(&mut self, mut tell: impl FnMut(&Gl, &[u32]) + 'static) {
        tell(self.gl, &[]);
        self.follower = Some(Follower { stack: Vec::new(), tell: Box::new(tell) });
    }

    /// The IDs of a colour pass.
    pub(super) fn ids(&mut self) -> Option<&mut Ids> {
        match &mut self.pass {
            Pass::Color(_, ids) => Some(ids),
            _ => None,
        }
    }

    /// Lets the monitor see the state that the current name was drawn in.
    pub(super) fn inspect(&mut self) {
        match (&mut self.monitor, &self.pass) {
            (Some(monitor), Pass::Color(_, ids)) => monitor.inspect_color(self.gl, || ids.color()),
            (Some(monitor), _) => monitor.inspect_select(self.gl),
            (None, _) => {}
        }
    }

    /// A select buffer that this pass could not have overflowed.
    pub(super) fn max_words(&self) -> usize {
        self.words + select::words_for(1, 0)
    }

    /// The first misuse of the stack, if there was one.
    pub(super) fn check(&mut self) -> Result<(), Error> {
        // In select mode GL has the count, with the names of any raw `glPushName`.
        if let Pass::Select(_) = self.pass {
            self.depth = self.gl.integer(gl::NAME_STACK_DEPTH) as usize;
        }
        match self.fault.take() {
            Some(fault) => Err(fault),
            None if self.depth > 0 => Err(Error::Unbalanced { left: self.depth }),
            None => Ok(()),
        }
    }

    /// The stack is now `depth` deep, and has `new_top` on it unless this was a pop.
    fn changed(&mut self, depth: usize, new_top: Option<u32>) {
        if let Some(Follower { stack, tell }) = &mut self.follower {
            stack.truncate(depth - usize::from(new_top.is_some()));
            stack.extend(new_top);
            tell(self.gl, stack);
        }
        self.depth = depth;
        // Each new state of the stack can earn one record.
        self.words += select::words_for(1, depth);
    }

    fn fail(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }
}
