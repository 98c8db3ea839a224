//! Reads the select buffer.

use crate::error::Error;
use crate::picking::hit::{Depth, Hit};

/// Some drivers count the buffer's bytes in a signed 32-bit integer.
pub(crate) const MAX_WORDS: usize = i32::MAX as usize / 4;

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

/// Gives a select pass a buffer, and reads those of its records that have a name.
/// After an overflow, the pass runs again with a larger buffer.
pub(crate) fn collect_records(
    mut pass: impl FnMut(&mut [u32]) -> Result<usize, Error>,
) -> Result<Vec<Hit>, Error> {
    let mut buffer = vec![0; words_for(256, 3)];
    loop {
        match pass(&mut buffer) {
            Ok(count) => {
                let mut records = read_records(&buffer, count)?;
                records.retain(|record| !record.names.is_empty());
                return Ok(records);
            }
            Err(Error::Overflow { enough }) if buffer.len() < MAX_WORDS => {
                let words = enough.max(2 * buffer.len());
                buffer = vec![0; words.min(MAX_WORDS)];
            }
            Err(error) => return Err(error),
        }
    }
}

/// The buffer that holds one record for each of `objects` objects, named `depth` names deep.
pub fn words_for(objects: usize, depth: usize) -> usize {
    objects.saturating_mul(depth.saturating_add(3))
}
