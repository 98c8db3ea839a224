//! GL's error flags, and the error that the caller has not read yet.

use crate::gl::{self, Gl};

/// GL may keep one flag for each kind of error. With no context, some drivers never run out.
const MAX_FLAGS: usize = 8;

impl Gl {
    /// What `GetError` returns: the error that we hold, or else the driver's.
    pub(super) fn next_error(&self, ask_driver: impl FnOnce() -> u32) -> u32 {
        let code = self.flags.unread_error.take().unwrap_or_else(ask_driver);
        if code == gl::OUT_OF_MEMORY {
            self.note_out_of_memory();
        }
        code
    }

    /// Clears every flag, and returns the error that matters most.
    pub(crate) fn take_error(&self) -> Option<u32> {
        self.errors().reduce(|first, next| if next == gl::OUT_OF_MEMORY { next } else { first })
    }

    /// Makes the next `GetError` return this.
    pub(crate) fn keep_error(&self, code: Option<u32>) {
        self.flags.unread_error.set(code);
    }

    /// Runs `work`, and returns whether GL refused any of it. The caller never sees that error.
    pub(super) fn is_refused(&self, work: impl FnOnce()) -> bool {
        let callers_error = self.take_error();
        work();
        let is_refused = self.take_error().is_some();
        self.keep_error(callers_error);
        is_refused
    }

    /// Clears an error that a query of ours has raised, and keeps any other.
    pub(crate) fn forget_error(&self, ours: u32) {
        self.keep_error(self.errors().filter(|&code| code != ours).last());
    }

    /// An error that nobody has seen yet. The program's next `GetError` still finds one.
    pub(crate) fn peek_new_error(&self) -> Option<u32> {
        let unread = self.flags.unread_error.take();
        let new = self.take_error();
        self.keep_error(unread.or(new));
        new
    }

    pub(crate) fn note_out_of_memory(&self) {
        self.flags.ran_out_of_memory.set(true);
    }

    /// Whether GL has ever run out of memory, whoever read the error.
    pub(crate) fn ran_out_of_memory(&self) -> bool {
        self.flags.ran_out_of_memory.get()
    }

    fn errors(&self) -> impl Iterator<Item = u32> {
        (0..MAX_FLAGS).map(|_| self.GetError()).take_while(|&code| code != gl::NO_ERROR)
    }
}
