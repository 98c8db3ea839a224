//! Judges a pick, by what the program said of it and what the inspector recorded.

use super::script::{Pick, Step};

type Verdict = Result<(), String>;

/// Advice that a right program may get: it can allow for padded rows, and `draw` sets the clear
/// colour anew.
const HARMLESS: [&str; 2] = ["pads each row", "inherits it: GL_COLOR_CLEAR_VALUE."];

/// `lines` are all that was printed from the click to the end of its advice.
pub fn judge(lines: &[&str], step: &Step, pick: &Pick) -> Verdict {
    let advice: Vec<&str> = after(lines, "advice:").filter(|&advice| advice != "none").collect();
    let has_fault = advice.iter().any(|one| !HARMLESS.iter().any(|words| one.contains(words)));
    let verdict = answers(lines, step, pick).and_then(|()| {
        // Stage 5 has no pick matrix yet, and the inspector is right to say so.
        if has_fault && step.stage > 5 {
            return Err("The answer is right, but the way to it has a fault.".into());
        }
        Ok(())
    });
    let decoding = "The GL calls look right, so look at how you turn IDs into colours and back.";
    let blames_decoding = step.state.by_color
        && !has_fault
        && lines.iter().any(|line| line.contains("glReadPixels("));
    let verdict = verdict
        .map_err(|fault| if blames_decoding { format!("{fault}\n{decoding}") } else { fault });
    let with_advice = |fault| advice.iter().fold(fault, |all, one| format!("{all}\nadvice: {one}"));
    verdict.map_err(with_advice)
}

fn answers(lines: &[&str], step: &Step, pick: &Pick) -> Verdict {
    if step.state.by_color {
        if !lines.iter().any(|line| line.contains("glReadPixels(")) {
            return Err("Expected a pick by colour IDs, but no pixels were read from GL.".into());
        }
    } else {
        selection(lines, step.stage, pick)?;
    }
    if step.stage >= 8 {
        same_names(lines, "picked:", &pick.picked, pick.is_sample)?;
    }
    Ok(())
}

fn selection(lines: &[&str], stage: usize, pick: &Pick) -> Verdict {
    let count = after(lines, "glRenderMode returned").filter_map(first_number).last();
    let count = count.ok_or("Expected a pick in select mode, but GL saw none.")?;
    if count < 0 {
        return Err("glRenderMode returned -1: the select buffer overflowed.".into());
    }
    match after(lines, "records:").last() {
        Some(said) if first_number(said) == Some(count) => {}
        said => {
            let said = said.map_or("no such line".into(), |said| format!("`records: {said}`"));
            return Err(format!(
                "glRenderMode returned {count}, so expected `records: {count}`.\nFound {said}."
            ));
        }
    }
    if stage >= 7 {
        same_names(lines, "hit:", &pick.hits, pick.is_sample)?;
    }
    let expected = pick.hits.len() as i64;
    let is_at_least = stage == 5 || pick.is_sample;
    if count == expected || is_at_least && count > expected {
        return Ok(());
    }
    let or_more = if is_at_least { " or more" } else { "" };
    Err(format!("Expected the number of records to be {expected}{or_more}.\nGL made {count}."))
}

/// Whether the lines that begin with `word` give these lists of names, in any order.
fn same_names(lines: &[&str], word: &str, expected: &[Vec<u32>], is_sample: bool) -> Verdict {
    let read = |said| names(said).ok_or(format!("Expected a list like [2, 3] in `{word} {said}`."));
    let mut found = after(lines, word).map(read).collect::<Result<Vec<_>, _>>()?;
    let mut expected = expected.to_vec();
    found.sort();
    expected.sort();
    if is_sample {
        return match expected.iter().find(|names| !found.contains(names)) {
            Some(names) => Err(format!("Expected `{word} {names:?}`, and found no such line.")),
            None => Ok(()),
        };
    }
    if found == expected {
        return Ok(());
    }
    let [expected, found] = [expected, found].map(|lists| {
        let lines: Vec<_> = lists.iter().map(|names| format!("`{word} {names:?}`")).collect();
        if lines.is_empty() { format!("no `{word}` line") } else { lines.join(", ") }
    });
    Err(format!("Expected {expected}.\nFound {found}."))
}

/// The rest of each line that begins with `start`.
fn after<'a>(lines: &[&'a str], start: &str) -> impl Iterator<Item = &'a str> {
    lines.iter().filter_map(move |line| line.trim_start().strip_prefix(start)).map(str::trim)
}

fn first_number(text: &str) -> Option<i64> {
    text.replace('−', "-").split([':', ',', ' ']).next()?.parse().ok()
}

/// The list at the start of `[2, 3] and anything else`.
fn names(text: &str) -> Option<Vec<u32>> {
    let (list, _) = text.strip_prefix('[')?.split_once(']')?;
    list.split([',', ' ']).filter(|name| !name.is_empty()).map(|name| name.parse().ok()).collect()
}
