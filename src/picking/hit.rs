//! What a pick finds, by either method.

use std::cmp::Reverse;
use std::ops::Deref;

/// A window depth as selection reports it: 0 at the near plane, `u32::MAX` at the far one.
/// Under reversed depth it is the other way round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Depth(pub u32);

impl Depth {
    /// The same depth from 0 to 1. Under a perspective it is not proportional to distance.
    pub fn window(self) -> f64 {
        f64::from(self.0) / f64::from(u32::MAX)
    }
}

/// One object in the region.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hit {
    /// The name stack when it was drawn, bottom first.
    pub names: Vec<u32>,
    /// Its least depth in the region: its nearest point, unless depth is reversed.
    pub min_depth: Depth,
    /// Its greatest depth in the region. The colour method sees only the visible surface.
    pub max_depth: Depth,
}

/// Each object in the region once, nearest first. After a [`pick`](crate::pick), the visible one
/// comes before all the others. It is a slice of [`Hit`] too.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hits {
    list: Vec<Hit>,
    reversed_depth: bool,
}

impl Hits {
    /// The first hit. After a [`pick`](crate::pick), that is the visible object.
    pub fn nearest(&self) -> Option<&Hit> {
        self.list.first()
    }

    /// The hit that reaches furthest from the eye.
    pub fn furthest(&self) -> Option<&Hit> {
        if self.reversed_depth {
            self.list.iter().max_by_key(|hit| Reverse(hit.min_depth))
        } else {
            self.list.iter().max_by_key(|hit| hit.max_depth)
        }
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&Hit) -> bool) {
        self.list.retain(keep);
        // Every miss is to equal every other.
        self.reversed_depth &= !self.list.is_empty();
    }

    /// Moves the hit with these names to the front, and says whether there is one.
    pub(super) fn put_first(&mut self, names: &[u32]) -> bool {
        let Some(index) = self.list.iter().position(|hit| hit.names == names) else {
            return false;
        };
        self.list[..=index].rotate_right(1);
        true
    }

    /// Adds the hits of another pass over the same scene. The first hit stays first.
    pub(super) fn extend(&mut self, mut more: Hits) {
        let first = self.nearest().map(|hit| hit.names.clone()).unwrap_or_default();
        more.list.append(&mut self.list);
        *self = Hits::from(more.list);
        if more.reversed_depth {
            self.reverse_depth();
        }
        self.put_first(&first);
    }

    /// Sorts them for a depth test in which the greater depth is the nearer.
    pub(crate) fn reverse_depth(&mut self) {
        self.list.sort_by(|a, b| b.max_depth.cmp(&a.max_depth).then(a.names.cmp(&b.names)));
        self.reversed_depth = !self.list.is_empty();
    }
}

impl From<Vec<Hit>> for Hits {
    /// Joins hits that have the same names, and sorts them.
    fn from(mut hits: Vec<Hit>) -> Hits {
        hits.sort_by(|a, b| a.names.cmp(&b.names));
        hits.dedup_by(|again, first| {
            let same = again.names == first.names;
            if same {
                first.min_depth = first.min_depth.min(again.min_depth);
                first.max_depth = first.max_depth.max(again.max_depth);
            }
            same
        });
        hits.sort_by_key(|hit| hit.min_depth);
        Hits { list: hits, reversed_depth: false }
    }
}

impl Deref for Hits {
    type Target = [Hit];

    fn deref(&self) -> &[Hit] {
        &self.list
    }
}

impl IntoIterator for Hits {
    type Item = Hit;
    type IntoIter = std::vec::IntoIter<Hit>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter()
    }
}

impl<'a> IntoIterator for &'a Hits {
    type Item = &'a Hit;
    type IntoIter = std::slice::Iter<'a, Hit>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.iter()
    }
}
