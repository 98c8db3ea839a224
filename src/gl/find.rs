//! Makes a [`Gl`]: finds the functions, and asks the driver what it has.

use super::features::{Driver, Features, NewerCalls, RGBA_INTEGER_MODE};
use super::methods::load_all;
use crate::error::Error;
use crate::gl::{self, Gl};
use std::ffi::c_void;
use std::marker::PhantomData;
use std::mem::transmute;
use std::sync::{Mutex, PoisonError};

// The `gl` crate has only the core profile's constants.
const COLOR_SUM: u32 = 0x8458;
const MAX_TEXTURE_UNITS: u32 = 0x84E2;
const VERTEX_PROGRAM: u32 = 0x8620;
const FRAGMENT_PROGRAM: u32 = 0x8804;
const DEPTH_BOUNDS_TEST: u32 = 0x8890;
/// Three colour tables, three convolutions, the histogram and the minimum and maximum.
const IMAGING: [u32; 8] = [0x80D0, 0x80D1, 0x80D2, 0x8010, 0x8011, 0x8012, 0x8024, 0x802E];

/// The major and the minor number.
type Version = (u32, u32);

impl Gl {
    /// As [`Gl::load`]. With `is_core`, any context will do, and only its own calls may be used.
    ///
    /// # Safety
    /// As for [`Gl::load`].
    pub(crate) unsafe fn find(
        mut loader: impl FnMut(&str) -> *const c_void,
        is_core: bool,
    ) -> Result<Gl, Error> {
        // The addresses are global, and for 1.1 they are the same in every context. Writing
        // them once keeps one thread from changing them under another.
        static LOADED: Mutex<bool> = Mutex::new(false);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if !*loaded {
            *loaded = load_all(&mut |name| loader(name));
        }
        if !::gl::GetString::is_loaded() {
            return Err(Error::NoContext);
        }
        let mut gl = Gl {
            features: Default::default(),
            noter: Default::default(),
            watch: Default::default(),
            flags: Default::default(),
            has_hidden_frame: false,
            is_core,
            not_send: PhantomData,
        };
        let text = gl.string(gl::VERSION).ok_or(Error::NoContext)?;
        if is_core {
            return Ok(gl);
        }
        let version = version_in(&text);
        if !*loaded || text.starts_with("OpenGL ES") || !is_compatible(&gl, version) {
            return Err(Error::NoCompatibility { version: text });
        }
        // SAFETY: the caller's promise.
        let calls = unsafe { newer_calls(version, loader) };
        gl.features = features(&gl, version, calls);
        gl.settle_matrix_mode();
        Ok(gl)
    }
}

fn version_in(text: &str) -> Version {
    let mut numbers = text.split(['.', ' ']).map(|number| number.parse().unwrap_or(1));
    (numbers.next().unwrap_or(1), numbers.next().unwrap_or(1))
}

/// Whether the current context has selection and the rest of OpenGL 1.1.
fn is_compatible(gl: &Gl, version: Version) -> bool {
    let has_bit = |name, bit| gl.integer(name) as u32 & bit != 0;
    if version < (3, 0) {
        return true;
    }
    if has_bit(::gl::CONTEXT_FLAGS, ::gl::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT) {
        return false;
    }
    match version {
        (3, 0) => true,
        (3, 1) => gl.has_extension("GL_ARB_compatibility"),
        _ => !has_bit(::gl::CONTEXT_PROFILE_MASK, ::gl::CONTEXT_CORE_PROFILE_BIT),
    }
}

/// # Safety
/// As for [`Gl::load`].
#[allow(clippy::missing_transmute_annotations)]
unsafe fn newer_calls(
    version: Version,
    mut loader: impl FnMut(&str) -> *const c_void,
) -> NewerCalls {
    // A loader may give an address for a function that the context does not have.
    let mut find = |name, since| if version >= since { loader(name) } else { std::ptr::null() };
    // SAFETY: each address is null, or that of a function of the field's type.
    unsafe {
        NewerCalls {
            active_texture: transmute(find("glActiveTexture", (1, 3))),
            bind_buffer: transmute(find("glBindBuffer", (1, 5))),
            bind_vertex_array: transmute(find("glBindVertexArray", (3, 0))),
            disable_vertex_attrib_array: transmute(find("glDisableVertexAttribArray", (2, 0))),
            use_program: transmute(find("glUseProgram", (2, 0))),
            get_program_setting: transmute(find("glGetProgramiv", (2, 0))),
        }
    }
}

fn features(gl: &Gl, version: Version, calls: NewerCalls) -> Features {
    let has = |extension| gl.has_extension(extension);
    let since = |first: Version, extension| version >= first || has(extension);
    // A driver may name an extension, and then refuse one of its switches.
    let accepts = |name| {
        !gl.is_refused(|| match name {
            ::gl::CURRENT_PROGRAM | ::gl::PROGRAM_PIPELINE_BINDING | RGBA_INTEGER_MODE => {
                gl.integer(name);
            }
            switch => _ = gl.is_on(switch),
        })
    };
    let known = |names: &[(u32, bool)]| {
        let known = names.iter().filter(|&&(name, is_promised)| is_promised && accepts(name));
        known.map(|&(name, _)| name).collect()
    };

    let mut spoilers = IMAGING.map(|switch| (switch, has("GL_ARB_imaging"))).to_vec();
    spoilers.push((COLOR_SUM, since((1, 4), "GL_EXT_secondary_color")));
    spoilers.push((DEPTH_BOUNDS_TEST, has("GL_EXT_depth_bounds_test")));
    let promises_srgb = since((3, 0), "GL_ARB_framebuffer_sRGB") || has("GL_EXT_framebuffer_sRGB");
    let has_units = calls.active_texture.is_some();
    Features {
        multisampling: since((1, 3), "GL_ARB_multisample") && accepts(gl::MULTISAMPLE),
        srgb: promises_srgb && accepts(gl::FRAMEBUFFER_SRGB),
        integer_colors: has("GL_EXT_texture_integer") && accepts(RGBA_INTEGER_MODE),
        vertex_buffers: since((1, 5), "GL_ARB_vertex_buffer_object"),
        pixel_buffers: since((2, 1), "GL_ARB_pixel_buffer_object"),
        framebuffers: since((3, 0), "GL_EXT_framebuffer_blit"),
        rasterizer_discard: since((3, 0), "GL_EXT_transform_feedback")
            && accepts(::gl::RASTERIZER_DISCARD),
        shaders: known(&[
            (::gl::CURRENT_PROGRAM, version >= (2, 0)),
            (::gl::PROGRAM_PIPELINE_BINDING, since((4, 1), "GL_ARB_separate_shader_objects")),
            (VERTEX_PROGRAM, has("GL_ARB_vertex_program")),
            (FRAGMENT_PROGRAM, has("GL_ARB_fragment_program")),
        ]),
        spoilers: known(&spoilers),
        texture_targets: known(&[
            (gl::TEXTURE_1D, true),
            (gl::TEXTURE_2D, true),
            (::gl::TEXTURE_3D, version >= (1, 2)),
            (::gl::TEXTURE_CUBE_MAP, since((1, 3), "GL_ARB_texture_cube_map")),
            (::gl::TEXTURE_RECTANGLE, since((3, 1), "GL_ARB_texture_rectangle")),
        ]),
        texture_units: if has_units { gl.integer(MAX_TEXTURE_UNITS) as u32 } else { 1 },
        calls,
        driver: driver(gl),
    }
}

fn driver(gl: &Gl) -> Driver {
    let renderer = gl.string(gl::RENDERER).unwrap_or_default();
    let is_mesa = gl.string(gl::VERSION).is_some_and(|version| version.contains("Mesa"));
    match renderer.split(' ').next() {
        Some("llvmpipe" | "softpipe") => Driver::MesaSoftware,
        Some("zink") => Driver::Zink,
        _ if is_mesa => Driver::MesaOnGpu,
        _ => Driver::Other,
    }
}
