//! From an ID to a colour and back.

/// Spreads an ID over the bits that a framebuffer really has, red counting first.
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

    /// A number with the same alpha as `id`, and a colour that is unrelated to its own. IDs 1, 2
    /// and 3 then lie far apart, so a colour that was spoiled is hardly ever another ID's.
    pub(crate) fn spread(self, id: u32, key: u32) -> u32 {
        self.mix(id.wrapping_add(key), [0x9e37_79b1, 0x85eb_ca6b], id)
    }

    /// Undoes `spread`. Each factor times one of `spread`'s is 1, in 32 bits.
    pub(crate) fn gather(self, number: u32, key: u32) -> u32 {
        let id = self.mix(number, [0xa5cb_9243, 0x0e8b_2f51], 0).wrapping_sub(key);
        number & !self.last_opaque_id() | id & self.last_opaque_id()
    }

    fn mix(self, number: u32, [first, second]: [u32; 2], alpha: u32) -> u32 {
        let mask = self.last_opaque_id();
        let mixed = number.wrapping_mul(first) & mask;
        alpha & !mask | (mixed ^ mixed >> mask.count_ones().div_ceil(2)).wrapping_mul(second) & mask
    }

    /// The ID of a pixel read as `GL_RGBA` and `GL_UNSIGNED_SHORT`.
    pub fn decode(self, [red, green, blue, alpha]: [u16; 4]) -> u32 {
        let channels = [red, green, blue, u16::MAX - alpha].into_iter().zip(self.bits);
        channels.rev().fold(0, |id, (value, bits)| {
            let top = (1 << bits) - 1;
            let nearest_level = (u32::from(value) * top + 0x7fff) / 0xffff;
            id << bits | nearest_level
        })
    }
}
