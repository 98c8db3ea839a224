//! Exercise 5: write the record reader.
//!
//! OpenGL fills the select buffer, but nothing reads it, so no click picks anything.
//! Write `read_records`. Each click prints the buffer in the terminal.
//!
//! See it:   `cargo run --example ex05_read_records`
//! Check it: `cargo run -- learn check ex05_read_records`
//! A hint:   `cargo run -- learn hint ex05_read_records`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

#[derive(Debug, PartialEq)]
struct Record {
    min_depth: u32,
    max_depth: u32,
    /// The bottom of the name stack first.
    names: Vec<u32>,
}

/// The first `count` hit records in `words`, in the order that GL wrote them.
#[allow(unused_variables)]
fn read_records(words: &[u32], count: usize) -> Vec<Record> {
    // TODO
    Vec::new()
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 24];
    let count = stage::within(gl, stage::around(gl, mouse), || world.select(gl, &mut buffer));
    if !cfg!(test) {
        println!("{count} records in {buffer:?}");
    }
    let records = read_records(&buffer, count as usize);
    world.named(&records.iter().min_by_key(|record| record.min_depth)?.names)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click the blue box, and read the buffer in the terminal.",
    world: World::boxes,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn records_of_any_length_are_read() {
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
    EXERCISE.check("A click on the sky has a count of 0, and real depths use all 32 bits.");
}
