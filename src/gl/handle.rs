//! What a [`Gl`] holds. The files beside this one give it its methods.

use super::features::Features;
use super::notes::Noter;
use super::seen::Seen;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::rc::Rc;

/// Proof that a compatibility context is current on this thread. Every GL call goes through it.
pub struct Gl {
    pub(super) features: Features,
    pub(super) noter: Noter,
    pub(super) watch: Watch,
    pub(super) flags: Flags,
    /// Whether the frame is a framebuffer object that stands in for a window.
    pub(crate) has_hidden_frame: bool,
    /// Whether this is chapter 18's context, which has none of the legacy calls.
    pub(super) is_core: bool,
    // A context is current on one thread only.
    pub(super) not_send: PhantomData<*const ()>,
}

/// What is remembered from one call to the next.
#[derive(Default)]
pub(super) struct Flags {
    /// An error that we took from GL, and that the caller's next `GetError` is to return.
    pub unread_error: Cell<Option<u32>>,
    pub ran_out_of_memory: Cell<bool>,
    pub in_select_pass: Cell<bool>,
    /// Whether the driver's selection has been tried, and found every hit.
    pub selection_works: Cell<bool>,
    /// The mode of the last shape in the display list that is being compiled.
    pub last_mode_in_list: Cell<Option<u32>>,
    /// One bit for each array of `arrays.rs` that a safe call has ever enabled.
    pub used_arrays: Cell<u8>,
    /// Whether one of those may now be enabled with no pointer.
    pub has_unchecked_array: Cell<bool>,
}

/// Is told of each call. It answers `Break` when it has seen enough.
pub(super) type Watcher = Box<dyn FnMut(&Gl, &Seen) -> ControlFlow<()>>;

/// The state of `watch.rs`.
#[derive(Default)]
pub(super) struct Watch {
    /// Whether anyone is to be told. This is all that an unwatched call looks at.
    pub is_on: Cell<bool>,
    pub is_muted: Cell<bool>,
    /// One that has seen enough becomes `None`.
    pub watchers: RefCell<Vec<Option<Watcher>>>,
    /// Whether a watcher or a list has just had enough.
    pub has_stopped: Cell<bool>,
    /// The calls of each display list, by its number.
    pub lists: RefCell<HashMap<u32, Rc<[Seen]>>>,
    /// How many calls those have in all.
    pub listed: Cell<usize>,
    pub open_list: RefCell<Option<WatchedList>>,
}

/// The display list that is being compiled.
pub(super) struct WatchedList {
    pub number: u32,
    pub is_executed: bool,
    /// `None` if they are not known, or have grown too many.
    pub calls: Option<Vec<Seen>>,
}
