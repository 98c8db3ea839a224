//! Makes in a copy of a source file the changes that a solution or an answer shows.

/// Applies a diff that has no line numbers. A line `@@` parts its hunks.
pub fn apply(diff: &str, source: &str) -> Result<String, String> {
    diff.split("@@\n").try_fold(source.to_string(), |source, hunk| {
        let without = |mark: char| -> String {
            let lines = hunk.lines().filter(|line| !line.starts_with(mark));
            lines.flat_map(|line| [line.get(1..).unwrap_or(""), "\n"]).collect()
        };
        replace(&source, &without('+'), &without('-'))
    })
}

pub fn replace(source: &str, old: &str, new: &str) -> Result<String, String> {
    match source.matches(old).count() {
        1 => Ok(source.replace(old, new)),
        times => Err(format!("the file should hold this once, and does {times} times:\n{old}")),
    }
}

#[test]
fn a_diff_applies_only_where_all_of_its_old_lines_are() {
    let diff = " a\n-b\n+B\n@@\n\n+d\n e\n";
    assert_eq!(apply(diff, "a\nb\nc\n\ne\n").unwrap(), "a\nB\nc\n\nd\ne\n");
    assert!(apply(diff, "a\nx\nc\n\ne\n").is_err(), "a line has drifted");
    assert!(apply(diff, "a\nb\na\nb\n\ne\n").is_err(), "the place is in doubt");
}
