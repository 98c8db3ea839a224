//! One context a thread, so that a `&Gl` always calls the context that it came from.

use super::error::Error;
use super::format::Profile;
use crate::gl::{self, Gl};
use std::cell::Cell;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Once;

thread_local! {
    static HAS_CONTEXT: Cell<bool> = const { Cell::new(false) };
}

/// The right to have a context on this thread. The pointer type makes it `!Send`.
pub struct Claim(PhantomData<*const ()>);

impl Claim {
    pub fn new() -> Result<Claim, Error> {
        if HAS_CONTEXT.replace(true) {
            let remedy = "drop it first, or use another thread";
            return Err(Error(format!("this thread already has an OpenGL context: {remedy}")));
        }
        // On a GPU, Mesa would select with a shader that loses large triangles.
        static SELECT_IN_SOFTWARE: Once = Once::new();
        // SAFETY: this comes before our first context, so no driver is reading the environment, and
        // Rust's own readers take a lock.
        SELECT_IN_SOFTWARE.call_once(|| unsafe { std::env::set_var("MESA_HW_ACCEL_SELECT", "0") });
        Ok(Claim(PhantomData))
    }

    /// Finds the functions of a new context, and checks that it has this profile.
    ///
    /// # Safety
    /// As for [`Gl::load`].
    pub unsafe fn load(
        &self,
        profile: Profile,
        address: impl Fn(&str) -> *const c_void,
    ) -> Result<Gl, Error> {
        let loaded = match profile {
            // SAFETY: the caller's promise, and the claim keeps other contexts off this thread.
            Profile::Compatibility => unsafe { Gl::load(&address) },
            Profile::Core => {
                ::gl::load_with(&address);
                // SAFETY: as above.
                unsafe { Gl::find(&address, true) }
            }
        };
        let gl = loaded.map_err(|error| match error {
            crate::error::Error::NoCompatibility { version } => Error::no_profile(profile, version),
            _ => Error::no_driver("its context does not answer"),
        })?;
        // A driver may give what it has, whatever was asked for.
        match profile {
            Profile::Compatibility => check_compatibility(&gl)?,
            Profile::Core => check_core(&gl)?,
        }
        Ok(gl)
    }
}

fn check_compatibility(gl: &Gl) -> Result<(), Error> {
    // A framebuffer format that the driver refused leaves errors.
    gl.take_error();
    // A core profile refuses this call.
    gl.RenderMode(gl::RENDER);
    if gl.GetError() != gl::NO_ERROR {
        let version = gl.string(gl::VERSION).unwrap_or_default();
        return Err(Error::no_profile(Profile::Compatibility, version));
    }
    Ok(())
}

fn check_core(gl: &Gl) -> Result<(), Error> {
    let version = (gl.integer(::gl::MAJOR_VERSION), gl.integer(::gl::MINOR_VERSION));
    if version < (3, 3) {
        return Err(Error::no_profile(Profile::Core, "its OpenGL is older"));
    }
    let profiles = gl.integer(::gl::CONTEXT_PROFILE_MASK) as u32;
    if profiles & ::gl::CONTEXT_CORE_PROFILE_BIT == 0 {
        return Err(Error::no_profile(Profile::Core, "it gave a compatibility profile"));
    }
    Ok(())
}

impl Drop for Claim {
    fn drop(&mut self) {
        HAS_CONTEXT.set(false);
    }
}
