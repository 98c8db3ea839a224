//! Spreads the IDs over all the colours, so that a spoiled colour is hardly ever another ID's.
//!
//! In the plain pass the IDs 4 and 5 have nearly the same colour, and a little lighting turns one
//! into the other. Here their colours are unrelated, and most colours belong to no ID.

use crate::picking::color::code::{ColorCode, Palette};

/// Multiplying by an odd number shuffles the numbers below any power of two. These two stir the
/// bits well.
const FACTORS: [u32; 2] = [0x9e37_79b1, 0x85eb_ca6b];
/// They undo `FACTORS`, last first: each times its factor is 1, in 32 bits.
const INVERSES: [u32; 2] = [0xa5cb_9243, 0x0e8b_2f51];

pub(super) struct Spread {
    pub code: ColorCode,
    /// Each key gives every ID another colour.
    pub key: u32,
}

impl Spread {
    /// Shuffles the bits of red, green and blue.
    fn shuffle(&self, number: u32, [first, second]: [u32; 2]) -> u32 {
        let mask = self.code.last_opaque_id();
        let half = mask.count_ones().div_ceil(2);
        let multiplied = number.wrapping_mul(first) & mask;
        // This mixes the high half into the low one. Doing it twice undoes it.
        let folded = multiplied ^ (multiplied >> half);
        folded.wrapping_mul(second) & mask
    }

    /// `color`'s bits of red, green and blue, and `alpha`'s bits of alpha.
    fn join(&self, color: u32, alpha: u32) -> u32 {
        let mask = self.code.last_opaque_id();
        (color & mask) | (alpha & !mask)
    }
}

impl Palette for Spread {
    fn color_of(&self, id: u32) -> [f32; 4] {
        let shuffled = self.shuffle(id.wrapping_add(self.key), FACTORS);
        self.code.encode(self.join(shuffled, id))
    }

    fn id_of(&self, pixel: [u16; 4]) -> u32 {
        let number = self.code.decode(pixel);
        let id = self.shuffle(number, INVERSES).wrapping_sub(self.key);
        self.join(id, number)
    }
}
