//! Lets the inspector see each GL call as it is made.

use super::Gl;
use std::ffi::c_void;
use std::ops::ControlFlow;

/// One argument of a call.
#[derive(Clone, Copy)]
pub(crate) enum Arg<'a> {
    Number(f64),
    Numbers(&'a [f64]),
    Enum(u32),
    Bits(u32),
    Pointer(*const c_void),
}

/// What a watcher is told.
#[derive(Clone, Copy)]
pub(crate) enum Seen<'a> {
    /// This call is about to be made.
    Call(&'static str, &'a [Arg<'a>]),
    /// The last call returned this.
    Returned(i64),
    /// A colour pass changes its names. GL knows nothing of them.
    Names(&'a [u32]),
    /// The library begins or ends a check of its own, which is no part of the plain pass.
    Checking(bool),
    /// A pick was asked for in a region with no pixels, so it will make no calls.
    EmptyRegion,
    /// The next pick is to report all that is there, or else only what shows.
    Reach { is_all: bool },
}

/// A change to a name stack.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum NameCall {
    Push(u32),
    Load(u32),
    Pop,
}

/// It answers `Break` when it has seen enough, and then becomes `None`.
pub(super) type Watcher = Option<Box<dyn FnMut(&Gl, Seen) -> ControlFlow<()>>>;

impl Gl {
    /// Runs `work`, and tells `watcher` of every call that it makes.
    pub(crate) fn watch<T>(
        &self,
        watcher: impl FnMut(&Gl, Seen) -> ControlFlow<()> + 'static,
        work: impl FnOnce() -> T,
    ) -> T {
        self.watchers.borrow_mut().push(Some(Box::new(watcher)));
        self.watched.set(true);
        let _stop = StopWatching(self);
        work()
    }

    /// Runs one of the library's checks or extra passes, so that it is not taken for the pick.
    pub(crate) fn checking<T>(&self, check: impl FnOnce() -> T) -> T {
        self.tell(Seen::Checking(true));
        let result = check();
        self.tell(Seen::Checking(false));
        result
    }

    #[inline]
    pub(crate) fn tell(&self, seen: Seen) {
        if self.watched.get() {
            self.tell_watchers(seen);
        }
    }

    #[cold]
    fn tell_watchers(&self, seen: Seen) {
        self.watched.set(false);
        let mut watchers = self.watchers.borrow_mut();
        for watcher in watchers.iter_mut() {
            watcher.take_if(|watcher| watcher(self, seen).is_break());
        }
        self.watched.set(watchers.iter().any(Option::is_some));
    }

    /// Runs `work`, and tells no watcher. A watcher's own calls are made this way too.
    pub(crate) fn unwatched<T>(&self, work: impl FnOnce() -> T) -> T {
        let was_watched = self.watched.replace(false);
        let result = work();
        self.watched.set(was_watched);
        result
    }

    /// Hides `work` from those who watch now, even if it picks. The exercises' judge needs this.
    #[doc(hidden)]
    pub fn uninspected<T>(&self, work: impl FnOnce() -> T) -> T {
        let watchers = self.watchers.take();
        let result = self.unwatched(work);
        self.watchers.replace(watchers);
        result
    }
}

/// Removes the newest watcher, even after a panic.
struct StopWatching<'a>(&'a Gl);

impl Drop for StopWatching<'_> {
    fn drop(&mut self) {
        let mut watchers = self.0.watchers.borrow_mut();
        watchers.pop();
        self.0.watched.set(watchers.iter().any(Option::is_some));
    }
}

/// Every OpenGL 1.1 constant: its value and its name.
pub(crate) fn constants() -> impl Iterator<Item = (u32, &'static str)> {
    super::ENUM_NAMES.iter().copied()
}
