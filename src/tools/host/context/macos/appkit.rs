//! An `NSOpenGLContext` on winit's view.
// Apple has deprecated all of OpenGL, and ships it still.
#![allow(deprecated)]

use super::cgl;
use crate::tools::host::context::{Error, Format, Profile};
use objc2::rc::{Retained, autoreleasepool};
use objc2::{AnyThread, MainThreadMarker};
use objc2_app_kit::*;
use std::ffi::c_void;
use std::ptr::NonNull;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

pub struct Onscreen {
    context: Retained<NSOpenGLContext>,
    main_thread: MainThreadMarker,
}

pub fn open(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
    format: Format,
    profile: Profile,
) -> Result<(Window, Onscreen), Error> {
    let window = event_loop.create_window(attributes).map_err(Error::from_winit)?;
    let handle = window.window_handle().map_err(Error::no_display)?.as_raw();
    let RawWindowHandle::AppKit(handle) = handle else {
        unreachable!("winit makes AppKit windows on macOS");
    };
    // SAFETY: the handle is an `NSView`, and `window` keeps it alive.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() };
    // Without this, a Retina screen may get one pixel a point, and every pick would be off.
    view.setWantsBestResolutionOpenGLSurface(true);
    // Since macOS 10.14 a view gets a layer anyway, and getting it later detaches the context.
    view.setWantsLayer(true);

    let context = pixel_format(format, profile)
        .or_else(|| pixel_format(Format::default(), profile))
        .and_then(|pixels| {
            NSOpenGLContext::initWithFormat_shareContext(NSOpenGLContext::alloc(), &pixels, None)
        })
        .ok_or_else(|| Error::no_profile(profile, "AppKit refused the context"))?;
    let main_thread = MainThreadMarker::from(view);
    context.setView(Some(view), main_thread);
    context.makeCurrentContext();
    context.update(main_thread);
    cgl::wait_for_screen();
    Ok((window, Onscreen { context, main_thread }))
}

impl Onscreen {
    pub fn address(&self, name: &str) -> *const c_void {
        cgl::address(name)
    }

    /// `update` makes the context read its size from the view.
    pub fn resize(&self, _size: [u32; 2]) {
        self.context.update(self.main_thread);
    }

    pub fn swap(&self) -> Result<(), Error> {
        autoreleasepool(|_| self.context.flushBuffer());
        Ok(())
    }
}

impl Drop for Onscreen {
    fn drop(&mut self) {
        NSOpenGLContext::clearCurrentContext();
        self.context.clearDrawable();
    }
}

/// AppKit finds the closest format itself. Its colour buffers can all be sRGB.
fn pixel_format(requested: Format, profile: Profile) -> Option<Retained<NSOpenGLPixelFormat>> {
    let version = match profile {
        Profile::Compatibility => NSOpenGLProfileVersionLegacy,
        // This means "3.2 or newer", and gives the newest.
        Profile::Core => NSOpenGLProfileVersion3_2Core,
    };
    let [red, green, blue, alpha] = requested.bits.map(u32::from);
    let mut attributes = vec![NSOpenGLPFADoubleBuffer, NSOpenGLPFAAllowOfflineRenderers];
    attributes.extend([NSOpenGLPFAOpenGLProfile, version]);
    attributes.extend([NSOpenGLPFAColorSize, red + green + blue, NSOpenGLPFAAlphaSize, alpha]);
    attributes.extend([NSOpenGLPFADepthSize, 24]);
    if requested.samples > 0 {
        attributes.extend([NSOpenGLPFAMultisample, NSOpenGLPFASampleBuffers, 1]);
        attributes.extend([NSOpenGLPFASamples, requested.samples.into()]);
    }
    attributes.push(0);
    let list = NonNull::from(&mut attributes[..]).cast();
    // SAFETY: the list ends in 0, and outlives the call.
    unsafe { NSOpenGLPixelFormat::initWithAttributes(NSOpenGLPixelFormat::alloc(), list) }
}
