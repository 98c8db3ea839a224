//! Lets the inspector see each GL call as it is made.

use super::constants::COMPILE_AND_EXECUTE;
use super::handle::{Gl, WatchedList};
use std::ops::ControlFlow;

pub(crate) use super::constants::constants;
pub(crate) use super::seen::{Arg, Call, Found, Kind, Seen};

/// How much of all display lists together is kept. The rest counts as not recorded.
const MAX_LISTED: usize = 400_000;
/// `GL_MAX_LIST_NESTING` is at least this.
const MAX_NESTING: usize = 64;

impl Gl {
    /// Runs `work`, and tells `watcher` of every call that it makes.
    pub(crate) fn watch<T>(
        &self,
        watcher: impl FnMut(&Gl, &Seen) -> ControlFlow<()> + 'static,
        work: impl FnOnce() -> T,
    ) -> T {
        self.watch_always(watcher);
        let _stop = StopWatching(self);
        work()
    }

    pub(crate) fn watch_always(
        &self,
        watcher: impl FnMut(&Gl, &Seen) -> ControlFlow<()> + 'static,
    ) {
        self.watch.watchers.borrow_mut().push(Some(Box::new(watcher)));
        self.update_watch();
    }

    /// Runs `work`, and tells no watcher: for the library's checks, and a watcher's own calls.
    pub(crate) fn unwatched<T>(&self, work: impl FnOnce() -> T) -> T {
        let was_muted = self.watch.is_muted.replace(true);
        let was_on = self.watch.is_on.replace(false);
        let result = work();
        self.watch.is_muted.set(was_muted);
        self.watch.is_on.set(was_on);
        result
    }

    /// Hides `work` from the inspector. The exercises' judge needs this.
    #[doc(hidden)]
    pub fn uninspected<T>(&self, work: impl FnOnce() -> T) -> T {
        self.unwatched(work)
    }

    #[inline]
    pub(crate) fn is_watched(&self) -> bool {
        self.watch.is_on.get()
    }

    #[inline]
    pub(crate) fn tell(&self, seen: impl FnOnce() -> Seen) {
        if self.is_watched() {
            self.tell_now(seen());
        }
    }

    #[cold]
    fn tell_now(&self, seen: Seen) {
        let is_executed = self.add_to_list(&seen);
        if is_executed {
            self.unwatched(|| self.tell_watchers(&seen, 0));
        }
        if self.watch.has_stopped.take() {
            self.update_watch();
        }
    }

    /// Keeps the call if a display list is being compiled, and says whether it also runs now.
    fn add_to_list(&self, seen: &Seen) -> bool {
        let Some(list) = &mut *self.watch.open_list.borrow_mut() else { return true };
        if let Some(calls) = &mut list.calls {
            calls.push(seen.clone());
            if self.watch.listed.get() + calls.len() > MAX_LISTED {
                list.calls = None;
                self.watch.has_stopped.set(true);
            }
        }
        list.is_executed
    }

    fn tell_watchers(&self, seen: &Seen, nesting: usize) {
        for watcher in self.watch.watchers.borrow_mut().iter_mut() {
            if let Some(see) = watcher
                && let ControlFlow::Break(()) = see(self, seen)
            {
                *watcher = None;
                self.watch.has_stopped.set(true);
            }
        }
        if let Seen::Call(call) = seen
            && call.family == "CallList"
        {
            self.tell_list(call.number(0) as u32, nesting + 1);
        }
    }

    /// Tells of the calls that a display list was compiled from.
    fn tell_list(&self, number: u32, nesting: usize) {
        let calls = self.watch.lists.borrow().get(&number).cloned();
        self.tell_watchers(&Seen::List(true), nesting);
        match calls {
            Some(calls) if nesting <= MAX_NESTING => {
                for seen in calls.iter() {
                    self.tell_watchers(seen, nesting);
                }
            }
            _ => self.tell_watchers(&Seen::Unrecorded, nesting),
        }
        self.tell_watchers(&Seen::List(false), nesting);
    }

    pub(super) fn keep_list(&self, number: u32, mode: u32) {
        let is_executed = mode == COMPILE_AND_EXECUTE;
        // What is compiled unwatched is not known.
        let calls = if self.watch.is_muted.get() { None } else { Some(Vec::new()) };
        self.forget_lists(number, 1);
        self.watch.open_list.replace(Some(WatchedList { number, is_executed, calls }));
        self.update_watch();
    }

    pub(super) fn end_list(&self) {
        if let Some(WatchedList { number, calls: Some(calls), .. }) = self.watch.open_list.take() {
            self.watch.listed.update(|listed| listed + calls.len());
            self.watch.lists.borrow_mut().insert(number, calls.into());
        }
        self.update_watch();
    }

    pub(super) fn forget_lists(&self, first: u32, count: i32) {
        let mut lists = self.watch.lists.borrow_mut();
        for number in (first..=u32::MAX).take(count.clamp(0, MAX_LISTED as i32) as usize) {
            if let Some(calls) = lists.remove(&number) {
                self.watch.listed.update(|listed| listed - calls.len());
            }
        }
    }

    fn update_watch(&self) {
        let open_list = self.watch.open_list.borrow();
        let keeps_list = open_list.as_ref().is_some_and(|list| list.calls.is_some());
        // They are borrowed while one of them is being told, and then nobody else is told.
        let watchers = self.watch.watchers.try_borrow();
        let has_watcher = watchers.is_ok_and(|all| all.iter().any(Option::is_some));
        self.watch.is_on.set(!self.watch.is_muted.get() && (keeps_list || has_watcher));
    }
}

/// Removes the newest watcher, even after a panic.
struct StopWatching<'a>(&'a Gl);

impl Drop for StopWatching<'_> {
    fn drop(&mut self) {
        self.0.watch.watchers.borrow_mut().pop();
        self.0.update_watch();
    }
}
