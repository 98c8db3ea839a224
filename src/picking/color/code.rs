//! From an ID to a colour and back.

/// Splits an ID among the bits that a framebuffer really has, red counting first.
///
/// ID 0 is opaque black, and stands for the background. Alpha comes last and counts down, so
/// that colours stay opaque until red, green and blue are used up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ColorCode {
    bits: [u32; 4],
}

impl ColorCode {
    /// The code for these bits of red, green, blue and alpha, as from
    /// [`Gl::color_bits`](crate::Gl::color_bits). It uses up to 10 a channel, and 32 in all.
    pub fn new(bits: [u32; 4]) -> ColorCode {
        let [red, green, blue, alpha] = bits.map(|bits| bits.min(10));
        ColorCode { bits: [red, green, blue, alpha.min(32 - red - green - blue)] }
    }

    /// The highest ID, which is also how many objects can be told apart.
    pub fn last_id(self) -> u32 {
        ((1u64 << self.bits.iter().sum::<u32>()) - 1) as u32
    }

    /// The highest ID that needs no alpha.
    pub(crate) fn last_opaque_id(self) -> u32 {
        (1 << self.bits[..3].iter().sum::<u32>()) - 1
    }

    /// The colour of `id`, for `glColor4fv`.
    pub fn encode(self, mut id: u32) -> [f32; 4] {
        let [red, green, blue, alpha] = self.bits.map(|bits| {
            let top = (1 << bits) - 1;
            let level = id & top;
            id >>= bits;
            level as f32 / top.max(1) as f32
        });
        [red, green, blue, 1.0 - alpha]
    }

    /// The ID of a pixel read as `GL_RGBA` and `GL_UNSIGNED_SHORT`.
    pub fn decode(self, [red, green, blue, alpha]: [u16; 4]) -> u32 {
        let values = [red, green, blue, u16::MAX - alpha];
        let full = u32::from(u16::MAX);
        let mut id = 0;
        // Alpha has the highest bits, so it goes in first.
        for (value, bits) in values.into_iter().zip(self.bits).rev() {
            let top = (1 << bits) - 1;
            let nearest_level = (u32::from(value) * top + full / 2) / full;
            id = id << bits | nearest_level;
        }
        id
    }
}

/// How a pass colours its IDs. The plain way is a [`ColorCode`].
pub(crate) trait Palette {
    fn color_of(&self, id: u32) -> [f32; 4];
    fn id_of(&self, pixel: [u16; 4]) -> u32;
}

impl Palette for ColorCode {
    fn color_of(&self, id: u32) -> [f32; 4] {
        self.encode(id)
    }

    fn id_of(&self, pixel: [u16; 4]) -> u32 {
        self.decode(pixel)
    }
}
