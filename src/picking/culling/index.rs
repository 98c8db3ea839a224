//! Finds the boxes that touch a volume without looking at them all.

use super::volume::Plane;
use super::{Bounds, Volume};
use rstar::{AABB, ParentNode, RTree, RTreeNode, RTreeObject};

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
        self.within(&volume.planes)
    }

    /// The same, where each object is one filled triangle and `corners` looks it up. A triangle
    /// is much smaller than its box, so this finds fewer.
    pub fn touching_triangles(
        &self,
        volume: &Volume,
        corners: impl Fn(u32) -> [[f32; 3]; 3],
    ) -> Vec<u32> {
        let planes = &volume.triangle_planes;
        let mut objects = self.within(planes);
        objects.retain(|&object| {
            let corners = corners(object);
            !planes.iter().any(|plane| corners.iter().all(|&corner| plane.excludes_point(corner)))
        });
        objects
    }

    fn within(&self, planes: &[Plane; 6]) -> Vec<u32> {
        let mut objects = Vec::new();
        search(self.tree.root(), planes, &mut objects);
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

/// Goes down the tree. A box that is outside a plane is skipped, with all the boxes in it.
fn search(parent: &ParentNode<Entry>, planes: &[Plane; 6], objects: &mut Vec<u32>) {
    for child in parent.children() {
        let envelope = child.envelope();
        let bounds = Bounds { min: envelope.lower(), max: envelope.upper() };
        if planes.iter().any(|plane| plane.excludes(bounds)) {
            continue;
        }
        match child {
            RTreeNode::Parent(parent) => search(parent, planes, objects),
            RTreeNode::Leaf(entry) => objects.push(entry.object),
        }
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
