//! From the pixels of a colour pass to its hits.

use super::ids::{Ids, NOTHING};
use crate::error::Error;
use crate::picking::hit::{Depth, Hit, Hits};
use std::collections::BTreeMap;
use std::ops::Range;

/// What a colour pass left in its region, bottom row first.
pub(crate) struct IdImage {
    pub colors: Vec<[u16; 4]>,
    pub depths: Vec<u32>,
    pub ids: Ids,
}

/// The least and the greatest depth at which one colour was read.
struct Extent {
    min: u32,
    max: u32,
}

impl IdImage {
    /// One hit for each object that has a pixel.
    pub fn hits(&self) -> Result<Hits, Error> {
        self.hits_in(std::iter::once(0..self.colors.len()))
    }

    /// The same, among only these pixels.
    pub fn hits_in(&self, pixels: impl IntoIterator<Item = Range<usize>>) -> Result<Hits, Error> {
        self.ids.check()?;
        let mut hits = Vec::new();
        for (color, Extent { min, max }) in self.extents(pixels) {
            let id = self.ids.id_of(color);
            let Some(names) = self.ids.names(id) else {
                return Err(Error::UnknownColor { id: self.ids.code.decode(color) });
            };
            if id != NOTHING {
                hits.push(Hit { names, min_depth: Depth(min), max_depth: Depth(max) });
            }
        }
        Ok(Hits::from(hits))
    }

    fn extents(
        &self,
        pixels: impl IntoIterator<Item = Range<usize>>,
    ) -> BTreeMap<[u16; 4], Extent> {
        let mut extents = BTreeMap::new();
        for range in pixels {
            let mut depths = self.depths[range.clone()].iter();
            // Neighbours mostly share a colour, so look it up once for each run of them.
            for run in self.colors[range].chunk_by(|a, b| a == b) {
                let extent = extents.entry(run[0]).or_insert(Extent { min: u32::MAX, max: 0 });
                for &depth in depths.by_ref().take(run.len()) {
                    extent.min = extent.min.min(depth);
                    extent.max = extent.max.max(depth);
                }
            }
        }
        extents
    }
}
