//! Exercise 5: write the record reader.
//!
//! OpenGL fills the select buffer, but nothing reads it, so no click picks anything.
//! Write `read_records`. Each click prints the buffer in the terminal.

use glpick::{Gl, Pixel};
use harness::World;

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
    let count = harness::within(gl, harness::around(gl, mouse), || world.select(gl, &mut buffer));
    println!("{count} records in {buffer:?}");
    let records = read_records(&buffer, count as usize);
    world.named(&records.iter().min_by_key(|record| record.min_depth)?.names)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex05_read_records::run(pick, |words, count| {
        let mut records = Vec::new();
        for Record { min_depth, max_depth, names, .. } in read_records(words, count) {
            records.push(harness::Record { min_depth, max_depth, names });
        }
        records
    })
}
