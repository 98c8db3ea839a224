//! Random numbers for the pillars.

/// SplitMix64. A library's generator may change between versions, and a seed's pillars must not.
#[derive(Debug, Clone)]
pub(super) struct Rng(pub u64);

impl Rng {
    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
            bits = (bits ^ bits >> shift).wrapping_mul(factor);
        }
        (bits >> 40) as f32 / (1 << 24) as f32
    }
}
