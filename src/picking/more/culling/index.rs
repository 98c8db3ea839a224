//! Finds the boxes that touch a volume without looking at them all.

use super::bounds::Bounds;
use super::volume::{Volume, box_is_outside};

/// This many objects are tested one by one, and not split further.
const LEAF_SIZE: usize = 4;
/// A side that is infinite or NaN is moved to this distance, so that sums stay finite.
const FAR: f32 = 1e12;

/// The tree is built anew once the objects outside it number this many times the square root of all.
const REBUILD_FACTOR: usize = 8;
/// About how many objects are looked at to find a box's longest side.
const SAMPLE_SIZE: usize = 32;

#[derive(Debug, Clone, Copy)]
struct Object {
    number: u32,
    bounds: Bounds,
}

/// A tree of boxes over objects numbered from 0.
#[derive(Debug, Clone, Default)]
pub struct Index {
    /// Those in the tree come first, and each box's lie together.
    objects: Vec<Object>,
    /// How many are in the tree. The rest were added since it was built.
    in_tree: usize,
    /// Box 1 holds the whole tree. Boxes `2n` and `2n + 1` hold the two halves of box `n`.
    boxes: Vec<Bounds>,
    /// Where each number is in `objects`.
    places: Vec<u32>,
}

impl Index {
    /// Indexes objects 0, 1, 2… from their bounds, in that order.
    pub fn new(bounds: impl IntoIterator<Item = Bounds>) -> Index {
        let object = |(number, bounds)| Object { number, bounds: finite(bounds) };
        let objects = (0..).zip(bounds).map(object).collect();
        let mut index = Index { objects, ..Index::default() };
        index.rebuild();
        index
    }

    /// The objects whose bounds touch `volume`, in rising order, as a full loop would draw them.
    pub fn touching(&self, volume: &Volume) -> Vec<u32> {
        let all = self.all();
        let planes = volume.planes.map(|plane| plane.with_error_in(all));
        let mut found = self.inside(&planes);
        // The planes allow for the rounding in the whole scene. A small box needs less.
        found.retain(|&number| {
            let place = self.places[number as usize] as usize;
            volume.touches(self.objects[place].bounds)
        });
        found
    }

    /// Adds an object, and returns its number.
    pub fn push(&mut self, bounds: Bounds) -> u32 {
        let object = self.objects.len() as u32;
        self.objects.push(Object { number: object, bounds: finite(bounds) });
        self.places.push(object);
        let added = self.objects.len() - self.in_tree;
        if added > REBUILD_FACTOR * self.objects.len().isqrt() {
            self.rebuild();
        }
        object
    }

    /// Tells the index that an object has moved or changed size. The others stay in place.
    ///
    /// # Panics
    /// If there is no such object, like a slice.
    pub fn set(&mut self, object: u32, bounds: Bounds) {
        let place = self.places[object as usize] as usize;
        self.objects[place].bounds = finite(bounds);
        if place < self.in_tree {
            refit(&self.objects[..self.in_tree], &mut self.boxes, 1, place);
        }
    }

    /// The box around every object.
    pub(super) fn all(&self) -> Bounds {
        let added = self.objects[self.in_tree..].iter().map(|object| &object.bounds);
        union(self.boxes.get(1).into_iter().chain(added))
    }

    /// The objects that no plane has wholly outside it, in rising order.
    pub(super) fn inside(&self, planes: &[[f64; 4]; 6]) -> Vec<u32> {
        // Trying all six planes is quicker here than a branch after each.
        let is_inside = |bounds| {
            let mut is_outside = false;
            for plane in planes {
                is_outside |= box_is_outside(plane, bounds);
            }
            !is_outside
        };
        let mut found = Vec::new();
        let mut test_each = |objects: &[Object]| {
            for object in objects {
                if is_inside(object.bounds) {
                    found.push(object.number);
                }
            }
        };
        let (tree, added) = self.objects.split_at(self.in_tree);
        test_each(added);
        let mut to_search = vec![(tree, 1)];
        while let Some((objects, n)) = to_search.pop() {
            if objects.is_empty() || !is_inside(self.boxes[n]) {
                continue;
            }
            if objects.len() > LEAF_SIZE {
                let (first, second) = objects.split_at(objects.len() / 2);
                to_search.extend([(first, 2 * n), (second, 2 * n + 1)]);
            } else {
                test_each(objects);
            }
        }
        found.sort_unstable();
        found
    }

    fn rebuild(&mut self) {
        self.in_tree = self.objects.len();
        let leaves = self.in_tree.div_ceil(LEAF_SIZE).next_power_of_two();
        self.boxes = vec![Bounds { min: [0.0; 3], max: [0.0; 3] }; 2 * leaves];
        build(&mut self.objects, &mut self.boxes, 1);
        self.places = vec![0; self.in_tree];
        for (place, object) in (0..).zip(&self.objects) {
            self.places[object.number as usize] = place;
        }
    }
}

/// Splits the objects of box `n` in half across its longest side, and the halves likewise.
fn build(objects: &mut [Object], boxes: &mut [Bounds], n: usize) {
    if objects.len() <= LEAF_SIZE {
        boxes[n] = union(objects.iter().map(|object| &object.bounds));
        return;
    }
    // A sample is enough to tell which side that is.
    let sample = objects.iter().step_by(1 + objects.len() / SAMPLE_SIZE);
    let Bounds { min, max } = Bounds::around(sample.map(|object| object.bounds.min));
    let length = |axis: &usize| max[*axis] - min[*axis];
    let axis = (0..3).max_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(0);
    let position = |object: &Object| object.bounds.min[axis] + object.bounds.max[axis];
    let half = objects.len() / 2;
    objects.select_nth_unstable_by(half, |a, b| position(a).total_cmp(&position(b)));
    let (first, second) = objects.split_at_mut(half);
    build(first, boxes, 2 * n);
    build(second, boxes, 2 * n + 1);
    boxes[n] = union(boxes[2 * n..][..2].iter());
}

/// Makes the boxes on the way to one object fit again.
fn refit(objects: &[Object], boxes: &mut [Bounds], n: usize, place: usize) {
    if objects.len() <= LEAF_SIZE {
        boxes[n] = union(objects.iter().map(|object| &object.bounds));
        return;
    }
    let (first, second) = objects.split_at(objects.len() / 2);
    match place.checked_sub(first.len()) {
        None => refit(first, boxes, 2 * n, place),
        Some(place) => refit(second, boxes, 2 * n + 1, place),
    }
    boxes[n] = union(boxes[2 * n..][..2].iter());
}

fn union<'a>(boxes: impl Iterator<Item = &'a Bounds>) -> Bounds {
    Bounds::around(boxes.flat_map(|bounds| [bounds.min, bounds.max]))
}

fn finite(Bounds { min, max }: Bounds) -> Bounds {
    let finite = |n: f32, for_nan: f32| if n.is_nan() { for_nan } else { n.clamp(-FAR, FAR) };
    Bounds::around([min.map(|n| finite(n, -FAR)), max.map(|n| finite(n, FAR))])
}
