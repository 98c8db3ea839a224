//! Checks that records of any length are read.

use crate::{Click, Exercise, Pick, Record, World};
use std::process::ExitCode;

pub fn run(pick: Click, read_records: fn(&[u32], usize) -> Vec<Record>) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the blue box, and read the buffer in the terminal.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
    let record =
        |min_depth, max_depth, names: &[u32]| Record { min_depth, max_depth, names: names.into() };
    let expect = |words: &[u32], right: &[Record], lesson: &str| {
        let (count, read) = (right.len(), read_records(words, right.len()));
        assert!(
            read == right,
            "\nThe words {words:?}, with a count of {count},\n\
             were read as {read:?},\n\
             and should be {right:?}.\n\n{lesson}\n"
        );
    };
    expect(
        &[1, 500, 600, 7],
        &[record(500, 600, &[7])],
        "A record is the number of names, the minimum depth, the maximum depth, then the names.",
    );
    expect(
        &[2, 500, 600, 2, 4, 0, 300, 400, 1, 700, 800, 9],
        &[record(500, 600, &[2, 4]), record(300, 400, &[]), record(700, 800, &[9])],
        "Records differ in length, and one may have no name. The first word tells which.",
    );
    expect(
        &[1, 500, 600, 7, 1, 100, 200, 8],
        &[record(500, 600, &[7])],
        "GL does not clear the buffer. Only the count tells where this pick's records end.",
    );
    exercise.check("A click on the sky has a count of 0, and real depths use all 32 bits.");
})
}
