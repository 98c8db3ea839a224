//! Where a program hands its context to the library.

use crate::error::Error;
use crate::gl::Gl;
use crate::tools::inspector::explain;
use std::ffi::c_void;

impl Gl {
    /// Finds the GL functions with `loader`, such as glutin's `get_proc_address`.
    ///
    /// With `GLPICK_EXPLAIN=1` in the environment, every pick on it writes to standard error what
    /// [`explain`](crate::explain) returns.
    ///
    /// # Errors
    /// [`Error::NoContext`], or [`Error::NoCompatibility`] on a core or ES context.
    ///
    /// # Safety
    /// `loader` must return the real address of each function, or null. The context must be
    /// current on this thread whenever the result is used.
    pub unsafe fn load(loader: impl FnMut(&str) -> *const c_void) -> Result<Gl, Error> {
        // SAFETY: the caller's promise.
        let gl = unsafe { Gl::find(loader, false) }?;
        if std::env::var_os("GLPICK_EXPLAIN").is_some_and(|value| !value.is_empty() && value != "0")
        {
            explain::every_pick(&gl);
        }
        Ok(gl)
    }
}
