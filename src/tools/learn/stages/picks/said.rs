//! Reads the three kinds of line out of what a program said.

use crate::tools::learn::process;

const MOST_QUOTED: usize = 14;
/// More lines than this are counted, and not listed.
pub const MOST_LISTED: usize = 12;

/// The number on each `records:` line.
pub fn counts(said: &str) -> Vec<usize> {
    let count = |rest: &str| {
        let digits = rest.trim_start().split(|letter: char| !letter.is_ascii_digit()).next()?;
        digits.parse().ok()
    };
    after(said, "records:").into_iter().filter_map(count).collect()
}

/// The list of names on each line of this kind, such as `hit:`, in the order of saying.
pub fn lists(said: &str, word: &str) -> Vec<Vec<u32>> {
    let list = |rest: &str| {
        let (inside, _) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
        let names = inside.split([',', ' ']).filter(|name| !name.is_empty());
        names.map(|name| name.parse().ok()).collect()
    };
    after(said, word).into_iter().filter_map(list).collect()
}

/// What follows the word on each line that begins with it. After a `print!` no line may begin
/// so, and then the word counts anywhere.
fn after<'a>(said: &'a str, word: &str) -> Vec<&'a str> {
    let at_start = Vec::from_iter(said.lines().filter_map(|line| line.trim().strip_prefix(word)));
    if at_start.is_empty() { said.split(word).skip(1).collect() } else { at_start }
}

/// Whether the two have the same lists, in any order.
pub fn are_same(own: &[Vec<u32>], expected: &[Vec<u32>]) -> bool {
    let [mut own, mut expected] = [own.to_vec(), expected.to_vec()];
    own.sort();
    expected.sort();
    own == expected
}

/// Such as "the lines `hit: [1]` and `hit: [2, 3]`".
pub fn as_lines(word: &str, lists: &[Vec<u32>]) -> String {
    let lines = Vec::from_iter(lists.iter().map(|names| format!("`{word} {names:?}`")));
    match &lines[..] {
        [] => format!("no `{word}` line"),
        [line] => format!("the one line {line}"),
        [first, ..] if lines.len() > MOST_LISTED => {
            format!("{} lines such as {first}", lines.len())
        }
        [most @ .., last] => format!("the lines {} and {last}", most.join(", ")),
    }
}

/// The words that lead up to a quotation of the program.
pub fn lead(said: &str) -> &'static str {
    if said.trim().is_empty() { "Your program said nothing." } else { "Your program said:" }
}

pub fn quotation(said: &str) -> Vec<String> {
    let mut lines = process::last_lines(said, MOST_QUOTED);
    let left_out = said.trim().lines().count().saturating_sub(MOST_QUOTED);
    if left_out > 0 {
        lines.insert(0, format!("… {left_out} earlier line(s), and then:"));
    }
    lines
}
