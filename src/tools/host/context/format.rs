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

/// How far a driver's offer is from a request. Of two, the first field that differs decides.
#[cfg(not(target_os = "macos"))]
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    differs_in_multisampling: bool,
    color_bits: u32,
    has_too_few_depth_bits: bool,
    alpha_bits: u32,
    samples: u8,
    lacks_srgb: bool,
    depth_bits: u8,
}

#[cfg(not(target_os = "macos"))]
impl Format {
    pub(super) fn distance(self, offer: Format, depth_bits: u8) -> Distance {
        const WANTED_DEPTH_BITS: u8 = 24;
        let difference = |channel: usize| self.bits[channel].abs_diff(offer.bits[channel]);
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(difference).map(u32::from);
        Distance {
            differs_in_multisampling: (self.samples > 0) != (offer.samples > 0),
            color_bits: red + green + blue,
            has_too_few_depth_bits: depth_bits < WANTED_DEPTH_BITS,
            alpha_bits: alpha,
            samples: self.samples.abs_diff(offer.samples),
            lacks_srgb: self.srgb && !offer.srgb,
            depth_bits: depth_bits.abs_diff(WANTED_DEPTH_BITS),
        }
    }
}
