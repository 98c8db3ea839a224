//! Every stage's solution, made from the port by taking out what the later stages add.
//!
//! Each stage's answers have the edits that turn the next solution into its own:
//!
//! | line | does |
//! |---|---|
//! | `- TEXT` | takes out each statement or item that begins with a line holding this, and its comment |
//! | `- TEXT ...` | takes out the paragraph that begins there |
//! | `+ LINE` | puts this line in the place of the last thing taken out |
//! | `~ OLD => NEW` | replaces text |

/// `None` if one of the edits finds nothing to change.
pub fn edit(source: &str, edits: &str) -> Option<String> {
    let mut lines = Vec::from_iter(source.lines().map(String::from));
    let mut place = 0;
    for edit in edits.lines() {
        match (edit.get(..1)?, edit.get(2..).unwrap_or_default()) {
            ("-", text) => {
                let (start, is_paragraph) = (text.trim_end_matches(" ..."), text.ends_with(" ..."));
                place = take_out(&mut lines, start, is_paragraph)?;
                while take_out(&mut lines, start, is_paragraph).is_some() {}
            }
            ("+", line) => {
                lines.insert(place, line.into());
                place += 1;
            }
            (_, both) => {
                let (old, new) = both.split_once(" =>")?;
                let line = lines.iter_mut().find(|line| line.contains(old))?;
                *line = line.replace(old, new.trim_start());
            }
        }
    }
    // What was taken out may have stood between two blank lines, or after one at a block's end.
    let is_kept = |&index: &usize| {
        let next = lines.get(index + 1).map_or("", |line| line.trim());
        !lines[index].is_empty() || !["", "}"].contains(&next)
    };
    Some((0..lines.len()).filter(is_kept).map(|index| format!("{}\n", lines[index])).collect())
}

fn take_out(lines: &mut Vec<String>, start: &str, is_paragraph: bool) -> Option<usize> {
    let first = lines.iter().position(|line| line.contains(start))?;
    let is_comment = |line: &str| line.trim_start().starts_with(['/', '#']);
    let mut open = 0;
    let is_last = |&index: &usize| {
        let line = &lines[index];
        if is_paragraph || is_comment(line) {
            return is_paragraph && lines.get(index + 1).is_none_or(String::is_empty);
        }
        open += line.matches(['{', '[', '(']).count();
        open = open.saturating_sub(line.matches(['}', ']', ')']).count());
        open == 0
    };
    let last = (first..lines.len()).find(is_last)?;
    let first = first - lines[..first].iter().rev().take_while(|line| is_comment(line)).count();
    lines.drain(first..=last);
    Some(first)
}
