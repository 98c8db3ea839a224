//! What a driver has beyond OpenGL 1.1, as far as it matters to a pick. `find.rs` fills it in.

// The `gl` crate has only the core profile's constants.
pub(super) const RGBA_INTEGER_MODE: u32 = 0x8D9E;

#[derive(Default)]
pub(super) struct Features {
    pub multisampling: bool,
    pub srgb: bool,
    pub integer_colors: bool,
    pub vertex_buffers: bool,
    pub pixel_buffers: bool,
    pub framebuffers: bool,
    pub rasterizer_discard: bool,
    /// State that is not 0 while a shader runs.
    pub shaders: Vec<u32>,
    /// Switches that change a colour on its way to the framebuffer, or back from it.
    pub spoilers: Vec<u32>,
    pub texture_targets: Vec<u32>,
    pub texture_units: u32,
    pub calls: NewerCalls,
    pub driver: Driver,
}

/// The few calls from after 1.1 that are needed to put a program's own state aside.
#[derive(Default)]
pub(super) struct NewerCalls {
    pub active_texture: Option<extern "system" fn(u32)>,
    pub bind_buffer: Option<extern "system" fn(u32, u32)>,
    pub bind_vertex_array: Option<extern "system" fn(u32)>,
    pub disable_vertex_attrib_array: Option<extern "system" fn(u32)>,
    pub use_program: Option<extern "system" fn(u32)>,
    pub get_program_setting: Option<extern "system" fn(u32, u32, &mut i32)>,
}

/// The drivers that `drivers.rs` tells apart.
#[derive(Default, Clone, Copy, PartialEq)]
pub(super) enum Driver {
    /// Mesa's llvmpipe or softpipe.
    MesaSoftware,
    /// Mesa's OpenGL on Vulkan.
    Zink,
    MesaOnGpu,
    #[default]
    Other,
}
