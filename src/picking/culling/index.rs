//! Finds the boxes that touch a volume without looking at them all.

use super::{Bounds, Volume};
use rstar::{AABB, RTree, RTreeObject, SelectionFunction};

/// An R-tree over objects numbered from 0.
#[derive(Debug, Clone, Default)]
pub struct Index {
    tree: RTree<Entry>,
    /// The tree finds an entry by its box, so moving one needs the old box.
    boxes: Vec<AABB<[f32; 3]>>,
}

impl Index {
    /// Indexes objects 0, 1, 2… from their bounds, in that order.
    pub fn new(bounds: impl IntoIterator<Item = Bounds>) -> Index {
        let boxes: Vec<_> = bounds.into_iter().map(envelope).collect();
        let entries = (0..).zip(&boxes).map(|(object, &envelope)| Entry { object, envelope });
        Index { tree: RTree::bulk_load(entries.collect()), boxes }
    }

    /// The objects whose bounds touch `volume`, in rising order, as a full loop would draw them.
    pub fn touching(&self, volume: &Volume) -> Vec<u32> {
        let found = self.tree.locate_with_selection_function(Touching(volume));
        let mut objects: Vec<u32> = found.map(|entry| entry.object).collect();
        objects.sort_unstable();
        objects
    }

    /// Adds an object, and returns its number.
    pub fn push(&mut self, bounds: Bounds) -> u32 {
        let entry = Entry { object: self.boxes.len() as u32, envelope: envelope(bounds) };
        self.boxes.push(entry.envelope);
        self.tree.insert(entry);
        entry.object
    }

    /// Tells the index that an object has moved or changed size. The others stay in place.
    ///
    /// # Panics
    /// If there is no such object, like a slice.
    pub fn set(&mut self, object: u32, bounds: Bounds) {
        let old = std::mem::replace(&mut self.boxes[object as usize], envelope(bounds));
        self.tree.remove(&Entry { object, envelope: old });
        self.tree.insert(Entry { object, envelope: envelope(bounds) });
    }
}

/// The tree compares boxes' volumes, which must stay finite. So a side that is infinite or NaN
/// is moved to a great distance.
fn envelope(Bounds { min, max }: Bounds) -> AABB<[f32; 3]> {
    const FAR: f32 = 1e12;
    let finite = |n: f32, for_nan: f32| if n.is_nan() { for_nan } else { n.clamp(-FAR, FAR) };
    AABB::from_corners(min.map(|n| finite(n, -FAR)), max.map(|n| finite(n, FAR)))
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Entry {
    object: u32,
    envelope: AABB<[f32; 3]>,
}

impl RTreeObject for Entry {
    type Envelope = AABB<[f32; 3]>;

    fn envelope(&self) -> Self::Envelope {
        self.envelope
    }
}

struct Touching<'a>(&'a Volume);

impl SelectionFunction<Entry> for Touching<'_> {
    fn should_unpack_parent(&self, envelope: &AABB<[f32; 3]>) -> bool {
        self.0.touches(Bounds { min: envelope.lower(), max: envelope.upper() })
    }

    fn should_unpack_leaf(&self, entry: &Entry) -> bool {
        self.should_unpack_parent(&entry.envelope)
    }
}
