//! Makes in a copy of a source file the changes that a solution or an answer shows.

#[path = "../../src/tools/learn/diff.rs"]
mod diff;

pub use diff::{apply, replace};

#[test]
fn a_diff_applies_only_where_all_of_its_old_lines_are() {
    let diff = " a\n-b\n+B\n@@\n\n+d\n e\n";
    assert_eq!(apply(diff, "a\nb\nc\n\ne\n").unwrap(), "a\nB\nc\n\nd\ne\n");
    assert!(apply(diff, "a\nx\nc\n\ne\n").is_err(), "a line has drifted");
    assert!(apply(diff, "a\nb\na\nb\n\ne\n").is_err(), "the place is in doubt");
}
