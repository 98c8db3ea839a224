//! Checks that records of any length are read.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

/// A hit record, as exercise 5 hands it to its check.
#[derive(Debug, PartialEq)]
pub struct Record {
    pub min_depth: u32,
    pub max_depth: u32,
    pub names: Vec<u32>,
}

type Reader = fn(&[u32], usize) -> Vec<Record>;

const NEXT: &str = "Your reader passed on small made-up buffers. Look at two ways in which real \
    ones differ: a click on the sky has a count of 0, and depths use all 32 bits.";

pub fn run(pick: Click, read_records: Reader) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the blue box, and read the buffer in the terminal.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        reads(
            read_records,
            &[1, 500, 600, 7],
            &[record(500, 600, &[7])],
            "Read the words of a record in this order: the number of names, the minimum depth, \
             the maximum depth, then the names.",
        )?;
        reads(
            read_records,
            &[2, 500, 600, 2, 4, 0, 300, 400, 1, 700, 800, 9],
            &[record(500, 600, &[2, 4]), record(300, 400, &[]), record(700, 800, &[9])],
            "Records differ in length, and one may have no name. Use each record's first word to \
             find where the next one begins.",
        )?;
        reads(
            read_records,
            &[1, 500, 600, 7, 1, 100, 200, 8],
            &[record(500, 600, &[7])],
            "GL does not clear the buffer, so old records may follow the new ones. Only the count \
             tells where to stop.",
        )?;
        exercise.pick_everywhere(NEXT)
    })
}

fn record(min_depth: u32, max_depth: u32, names: &[u32]) -> Record {
    Record { min_depth, max_depth, names: names.to_vec() }
}

fn reads(read_records: Reader, words: &[u32], right: &[Record], next: &'static str) -> Checked {
    let count = right.len();
    let did = format!("The check gave `read_records` the words {words:?}, and a count of {count}.");
    let read = attempt(&did, || read_records(words, count))?;
    if read == right {
        return Ok(());
    }
    Err(Failure {
        did,
        saw: format!("They were read as {read:?}."),
        expected: format!("They should be read as {right:?}."),
        cause: None,
        next,
    })
}
