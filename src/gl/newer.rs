//! The state that came after OpenGL 1.1 and can spoil a pick, as far as this driver has it.

use crate::gl::{self, Gl};
use std::ffi::c_void;

// The `gl` crate has only the core profile's constants.
const COLOR_SUM: u32 = 0x8458;
const MAX_TEXTURE_UNITS: u32 = 0x84E2;
const VERTEX_PROGRAM: u32 = 0x8620;
const FRAGMENT_PROGRAM: u32 = 0x8804;
const RGBA_INTEGER_MODE: u32 = 0x8D9E;
const DEPTH_BOUNDS_TEST: u32 = 0x8890;
/// Three colour tables, three convolutions, the histogram and the minimum and maximum.
const IMAGING: [u32; 8] = [0x80D0, 0x80D1, 0x80D2, 0x8010, 0x8011, 0x8012, 0x8024, 0x802E];

type ActiveTexture = extern "system" fn(u32);

#[derive(Default)]
pub(super) struct Newer {
    pub multisampling: bool,
    pub srgb: bool,
    integer_colors: bool,
    vertex_buffers: bool,
    pack_buffers: bool,
    framebuffers: bool,
    rasterizer_discard: bool,
    /// State that is not 0 while a shader runs.
    shaders: Vec<u32>,
    /// Switches that change a colour on its way to the framebuffer, or back from it.
    spoilers: Vec<u32>,
    texture_targets: Vec<u32>,
    texture_units: u32,
    /// The one call from after 1.1. Nothing else can reach a texture on another unit.
    active_texture: Option<ActiveTexture>,
}

/// Whether the current context has selection and the rest of OpenGL 1.1.
pub(super) fn is_compatible(gl: &Gl, version: &str) -> bool {
    let has_bit = |name, bit| gl.integer(name) as u32 & bit != 0;
    let number = version_number(version);
    let is_core = match number {
        (3, 1) => !gl.has_extension("GL_ARB_compatibility"),
        _ => number > (3, 1) && has_bit(::gl::CONTEXT_PROFILE_MASK, ::gl::CONTEXT_CORE_PROFILE_BIT),
    };
    let is_forward_compatible =
        number >= (3, 0) && has_bit(::gl::CONTEXT_FLAGS, ::gl::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT);
    !(version.starts_with("OpenGL ES") || is_core || is_forward_compatible)
}

fn version_number(version: &str) -> (u32, u32) {
    let mut numbers = version.split(['.', ' ']).map(|n| n.parse().unwrap_or(1));
    (numbers.next().unwrap_or(1), numbers.next().unwrap_or(1))
}

impl Newer {
    /// # Safety
    /// As for [`Gl::load`].
    pub unsafe fn find(
        gl: &Gl,
        version: &str,
        loader: impl FnOnce(&str) -> *const c_void,
    ) -> Newer {
        let version = version_number(version);
        let extensions = gl.string(gl::EXTENSIONS).unwrap_or_default();
        let has = |extension: &str| extensions.split(' ').any(|it| it == extension);
        let since = |first: (u32, u32), extension: &str| version >= first || has(extension);
        // A driver may name an extension, and then refuse one of its switches.
        let accepts = |name| {
            match name {
                ::gl::CURRENT_PROGRAM | ::gl::PROGRAM_PIPELINE_BINDING | RGBA_INTEGER_MODE => {
                    gl.integer(name)
                }
                switch => gl.IsEnabled(switch).into(),
            };
            gl.take_error().is_none()
        };
        let callers_error = gl.take_error();
        let known = |all: &[(u32, bool)]| {
            all.iter().filter(|it| it.1 && accepts(it.0)).map(|it| it.0).collect()
        };

        let mut spoilers = IMAGING.map(|switch| (switch, has("GL_ARB_imaging"))).to_vec();
        spoilers.push((COLOR_SUM, since((1, 4), "GL_EXT_secondary_color")));
        spoilers.push((DEPTH_BOUNDS_TEST, has("GL_EXT_depth_bounds_test")));
        let address = if version >= (1, 3) { loader("glActiveTexture") } else { std::ptr::null() };
        // SAFETY: the address is null, or that of a function of this type.
        let active_texture: Option<ActiveTexture> = unsafe { std::mem::transmute(address) };
        let names_srgb = since((3, 0), "GL_ARB_framebuffer_sRGB") || has("GL_EXT_framebuffer_sRGB");
        let newer = Newer {
            multisampling: since((1, 3), "GL_ARB_multisample") && accepts(gl::MULTISAMPLE),
            srgb: names_srgb && accepts(gl::FRAMEBUFFER_SRGB),
            integer_colors: has("GL_EXT_texture_integer") && accepts(RGBA_INTEGER_MODE),
            vertex_buffers: since((1, 5), "GL_ARB_vertex_buffer_object"),
            pack_buffers: since((2, 1), "GL_ARB_pixel_buffer_object"),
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
            texture_units: active_texture.map_or(1, |_| gl.integer(MAX_TEXTURE_UNITS) as u32),
            active_texture,
        };
        gl.keep_error(callers_error);
        newer
    }
}

impl Gl {
    pub(crate) fn has_shader(&self) -> bool {
        self.newer.shaders.iter().any(|&name| self.integer(name) != 0)
    }

    /// Whether a buffer object is bound here, which makes an array's pointer an offset.
    pub(crate) fn has_array_buffer(&self, binding: u32) -> bool {
        self.newer.vertex_buffers && self.integer(binding) != 0
    }

    pub(crate) fn has_integer_colors(&self) -> bool {
        self.newer.integer_colors && self.integer(RGBA_INTEGER_MODE) != 0
    }

    pub(super) fn has_unpack_buffer(&self) -> bool {
        self.newer.pack_buffers && self.integer(::gl::PIXEL_UNPACK_BUFFER_BINDING) != 0
    }

    pub(crate) fn has_pack_buffer(&self) -> bool {
        self.newer.pack_buffers && self.integer(::gl::PIXEL_PACK_BUFFER_BINDING) != 0
    }

    /// The framebuffer objects that GL draws to and reads from. The window's is 0.
    pub(crate) fn framebuffers(&self) -> [i32; 2] {
        [::gl::DRAW_FRAMEBUFFER_BINDING, ::gl::READ_FRAMEBUFFER_BINDING]
            .map(|name| if self.newer.framebuffers { self.integer(name) } else { 0 })
    }

    /// A framebuffer object refuses `GL_BACK`, which a program that is right in a window may name.
    pub(super) fn color_buffer(&self, buffer: u32) -> u32 {
        let is_a_windows = matches!(buffer, gl::FRONT_LEFT..=gl::FRONT_AND_BACK);
        if is_a_windows && self.has_hidden_frame { ::gl::COLOR_ATTACHMENT0 } else { buffer }
    }

    /// Runs `work` in each of these texture units, and then returns to the one that was active.
    fn in_units(&self, units: impl Iterator<Item = u32>, mut work: impl FnMut(u32)) {
        let Some(activate) = self.newer.active_texture else { return work(0) };
        let active = self.integer(::gl::ACTIVE_TEXTURE) as u32;
        for unit in units {
            activate(::gl::TEXTURE0 + unit);
            work(unit);
        }
        activate(active);
    }
}

/// Switches that are off until this is dropped.
pub(crate) struct SwitchedOff<'a> {
    gl: &'a Gl,
    switches: Vec<u32>,
    /// Each with its unit.
    textures: Vec<(u32, u32)>,
    /// The texture unit to go back to.
    unit: Option<u32>,
}

impl SwitchedOff<'_> {
    /// What would keep every primitive from being drawn or selected.
    pub fn for_any_pick(gl: &Gl) -> SwitchedOff<'_> {
        let mut off = SwitchedOff { gl, switches: Vec::new(), textures: Vec::new(), unit: None };
        if gl.newer.rasterizer_discard {
            off.disable(::gl::RASTERIZER_DISCARD);
        }
        // The units past the first few serve only shaders, and refuse the calls of OpenGL 1.1.
        if let Some(activate) = gl.newer.active_texture {
            let unit = gl.integer(::gl::ACTIVE_TEXTURE) as u32;
            off.unit = (unit >= ::gl::TEXTURE0 + gl.newer.texture_units).then_some(unit);
            off.unit.inspect(|_| activate(::gl::TEXTURE0));
        }
        off
    }

    /// What would change a colour.
    pub fn spoilers(gl: &Gl) -> SwitchedOff<'_> {
        let mut off = SwitchedOff { gl, switches: Vec::new(), textures: Vec::new(), unit: None };
        gl.newer.spoilers.iter().for_each(|&switch| off.disable(switch));
        gl.in_units(0..gl.newer.texture_units, |unit| {
            for &target in gl.newer.texture_targets.iter().filter(|&&target| gl.is_on(target)) {
                gl.Disable(target);
                off.textures.push((unit, target));
            }
        });
        off
    }

    fn disable(&mut self, switch: u32) {
        if self.gl.is_on(switch) {
            self.gl.Disable(switch);
            self.switches.push(switch);
        }
    }
}

impl Drop for SwitchedOff<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.unwatched(|| {
            self.switches.iter().for_each(|&switch| gl.Enable(switch));
            for &(unit, target) in &self.textures {
                gl.in_units([unit].into_iter(), |_| gl.Enable(target));
            }
            gl.newer.active_texture.zip(self.unit).inspect(|&(activate, unit)| activate(unit));
        });
    }
}
