//! Lets the inspector see each GL call as it is made.

use crate::gl::Gl;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ffi::c_void;
use std::ops::ControlFlow;
use std::rc::Rc;

/// How much of all display lists together is kept. The rest counts as not recorded.
const MAX_LISTED: usize = 400_000;
/// `GL_MAX_LIST_NESTING` is at least this.
const MAX_NESTING: usize = 64;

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

pub(crate) struct Call {
    pub name: &'static str,
    pub args: Vec<Arg>,
}

impl Call {
    /// Its number `index`, whether that came alone or in an array of known length, or else 0.
    pub fn number(&self, index: usize) -> f64 {
        match (self.args.first(), self.args.get(index)) {
            (Some(Arg::Numbers(numbers)), _) => numbers.get(index).copied().unwrap_or(0.0),
            (_, Some(&Arg::Number(number))) => number,
            (_, Some(&(Arg::Enum(value) | Arg::Bits(value)))) => value.into(),
            _ => 0.0,
        }
    }
}

/// A hit's names, and its least and greatest depth.
pub(crate) type Found = (Vec<u32>, [u32; 2]);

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
    /// One of the library's picks begins in this rectangle, or ends with its error or its hits.
    /// A single select pass has no hits of its own.
    PickBegins([i32; 4]),
    PickEnds(Rc<Result<Option<Vec<Found>>, String>>),
    /// That pick is to report all that is there, or else only what shows.
    Reach {
        is_all: bool,
    },
}

/// It answers `Break` when it has seen enough, and then becomes `None`.
type Watcher = Option<Box<dyn FnMut(&Gl, &Seen) -> ControlFlow<()>>>;

#[derive(Default)]
pub(super) struct Watch {
    /// Whether anyone is to be told. This is all that an unwatched call looks at.
    is_on: Cell<bool>,
    is_muted: Cell<bool>,
    watchers: RefCell<Vec<Watcher>>,
    /// Whether a watcher or a list has just had enough.
    has_stopped: Cell<bool>,
    lists: RefCell<HashMap<u32, Rc<[Seen]>>>,
    listed: Cell<usize>,
    compiling: RefCell<Option<Compiling>>,
}

struct Compiling {
    list: u32,
    is_executed: bool,
    /// `None` once it has grown too long.
    calls: Option<Vec<Seen>>,
}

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

    /// Runs `work`, and tells no watcher. The library's checks and a watcher's own calls go this way.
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
    pub(super) fn tell_now(&self, seen: Seen) {
        let mut is_executed = true;
        if let Some(compiling) = &mut *self.watch.compiling.borrow_mut() {
            is_executed = compiling.is_executed;
            let is_full = |calls: &mut Vec<_>| self.watch.listed.get() + calls.len() >= MAX_LISTED;
            self.watch.has_stopped.set(compiling.calls.take_if(is_full).is_some());
            compiling.calls.iter_mut().for_each(|calls| calls.push(seen.clone()));
        }
        if is_executed {
            self.unwatched(|| self.tell_watchers(&seen, 0));
        }
        if self.watch.has_stopped.take() {
            self.update_watch();
        }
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
            && call.name == "glCallList"
        {
            let list = self.watch.lists.borrow().get(&(call.number(0) as u32)).cloned();
            let list = list.filter(|_| nesting < MAX_NESTING).unwrap_or([Seen::Unrecorded].into());
            for seen in [&Seen::List(true)].into_iter().chain(&*list).chain([&Seen::List(false)]) {
                self.tell_watchers(seen, nesting + 1);
            }
        }
    }

    pub(super) fn keep_list(&self, list: u32, mode: u32) {
        let is_executed = mode == super::COMPILE_AND_EXECUTE;
        // What is compiled unwatched is not known.
        let calls = (!self.watch.is_muted.get()).then(Vec::new);
        self.forget_lists(list, 1);
        self.watch.compiling.replace(Some(Compiling { list, is_executed, calls }));
        self.update_watch();
    }

    pub(super) fn end_list(&self) {
        if let Some(Compiling { list, calls: Some(calls), .. }) = self.watch.compiling.take() {
            self.watch.listed.update(|listed| listed + calls.len());
            self.watch.lists.borrow_mut().insert(list, calls.into());
        }
        self.update_watch();
    }

    pub(super) fn forget_lists(&self, first: u32, count: i32) {
        let mut lists = self.watch.lists.borrow_mut();
        for list in (first..).take(count.clamp(0, MAX_LISTED as i32) as usize) {
            let freed = lists.remove(&list).map_or(0, |calls| calls.len());
            self.watch.listed.update(|listed| listed - freed);
        }
    }

    fn update_watch(&self) {
        let keeps_list =
            self.watch.compiling.borrow().as_ref().is_some_and(|it| it.calls.is_some());
        let has_watcher =
            self.watch.watchers.try_borrow().is_ok_and(|all| all.iter().any(Option::is_some));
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

/// Every OpenGL 1.1 constant: its value and its name.
pub(crate) fn constants() -> impl Iterator<Item = (u32, &'static str)> {
    super::ENUM_NAMES.iter().copied()
}
