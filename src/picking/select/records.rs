//! Reads the select buffer.

use crate::error::Error;
use crate::picking::{Depth, Hit};

/// The first `count` hit records in `words`, in the order GL wrote them.
///
/// A record is the number of names, the minimum depth, the maximum depth, then the names.
///
/// # Errors
/// [`Error::CutShort`] if the words end before the records do.
pub fn read_records(mut words: &[u32], count: usize) -> Result<Vec<Hit>, Error> {
    let mut hits = Vec::new();
    for record in 0..count {
        let [length, min, max, rest @ ..] = words else {
            return Err(Error::CutShort { record });
        };
        let Some((names, next)) = rest.split_at_checked(*length as usize) else {
            return Err(Error::CutShort { record });
        };
        hits.push(Hit { names: names.to_vec(), min_depth: Depth(*min), max_depth: Depth(*max) });
        words = next;
    }
    Ok(hits)
}

/// The buffer that holds one record for each of `objects` objects, named `depth` names deep.
pub fn words_for(objects: usize, depth: usize) -> usize {
    objects.saturating_mul(depth.saturating_add(3))
}
