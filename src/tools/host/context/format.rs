//! The kind of context and of framebuffer to ask for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// OpenGL 1.1, or a newer one that still has all of it.
    Compatibility,
    /// OpenGL 3.3 or newer, without the legacy calls.
    Core,
}

/// A request for a framebuffer. The driver's closest one with a depth buffer is taken, so ask
/// [`Gl::color_bits`](crate::Gl::color_bits) what was granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// Bits of red, green, blue and alpha.
    pub bits: [u8; 4],
    /// Samples a pixel, or 0 for no multisampling.
    pub samples: u8,
    /// Whether `GL_FRAMEBUFFER_SRGB` should have an effect.
    pub srgb: bool,
}

impl Default for Format {
    /// Best for colour IDs: 8 bits a channel, and no samples to blend them.
    fn default() -> Format {
        Format { bits: [8, 8, 8, 0], samples: 0, srgb: false }
    }
}

impl Format {
    /// How far a driver's offer is from this request. Earlier fields of the tuple count more.
    #[cfg(not(target_os = "macos"))]
    pub(super) fn distance(self, offer: Format, depth_bits: u8) -> impl Ord + use<> {
        let difference =
            |channel: usize| u32::from(self.bits[channel].abs_diff(offer.bits[channel]));
        (
            (self.samples > 0) != (offer.samples > 0),
            difference(0) + difference(1) + difference(2),
            depth_bits < 24,
            difference(3),
            self.samples.abs_diff(offer.samples),
            self.srgb && !offer.srgb,
            depth_bits.abs_diff(24),
        )
    }
}
