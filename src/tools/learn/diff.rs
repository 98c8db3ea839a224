//! Applies the diffs that the solutions are kept in.

/// Applies a unified diff. A line `@@` separates its hunks. They have no line numbers, so that
/// they can be edited by hand: each goes where its old lines are.
pub fn apply(diff: &str, source: &str) -> Result<String, String> {
    let mut source = source.to_string();
    for hunk in diff.split("@@\n") {
        source = replace(&source, &lines_without('+', hunk), &lines_without('-', hunk))?;
    }
    Ok(source)
}

/// Replaces a text that `source` holds exactly once.
pub fn replace(source: &str, old: &str, new: &str) -> Result<String, String> {
    match source.matches(old).count() {
        1 => Ok(source.replace(old, new)),
        times => Err(format!("the file should hold this once, and does {times} times:\n{old}")),
    }
}

/// One side of a hunk: its lines that do not begin with `mark`, without their first column.
fn lines_without(mark: char, hunk: &str) -> String {
    let mut text = String::new();
    for line in hunk.lines().filter(|line| !line.starts_with(mark)) {
        text += line.get(1..).unwrap_or_default();
        text += "\n";
    }
    text
}
