//! Whether a program's lines tell what GL wrote into its select buffer.

use super::pair::Picks;
use super::{nearest, said};
use crate::tools::inspector::report::Selection;
use crate::tools::learn::stages::fault::{Check, fault};
use crate::tools::learn::verdict::Failure;

/// A record's count of names and its two depths.
const HEAD_WORDS: usize = 3;

pub const HOW_TO_READ: &str = "Once select mode has ended, read as many records as GL counted, \
    from the start of the buffer. A record's first word is n, its names are the n words from word \
    3 on, and the next record begins 3 + n words on.";

pub fn of_selection(picks: &Picks, buffer: &Selection) -> Check {
    count(picks, buffer.records.len())?;
    let names = Vec::from_iter(buffer.records.iter().map(|record| record.names.clone()));
    if picks.stage >= 7 {
        hits(picks, buffer, &names)?;
    }
    match picks.stage {
        ..8 => Ok(()),
        _ if picks.aim.is_click() => nearest::check(picks, buffer),
        _ => all_picked(picks, names),
    }
}

/// A failure that quotes what the program said.
pub fn wrong_lines(picks: &Picks, fact: &str, word: &str, lists: &[Vec<u32>]) -> Box<Failure> {
    let saw = format!("{fact} {}", said::lead(picks.own.said));
    let mut expected = format!("It should say {}.", said::as_lines(word, lists));
    if lists.len() > said::MOST_LISTED {
        let own = said::lists(picks.own.said, word);
        if let Some(names) = lists.iter().find(|names| !own.contains(names)) {
            expected += &format!(" `{word} {names:?}` is missing.");
        }
        if let Some(names) = own.iter().find(|names| !lists.contains(names)) {
            expected += &format!(" `{word} {names:?}` is not one of them.");
        }
    }
    fault(saw, expected).quoting(said::quotation(picks.own.said))
}

fn count(picks: &Picks, count: usize) -> Check {
    let text = picks.own.said;
    if said::counts(text) == [count] {
        return Ok(());
    }
    let saw = format!("gl.RenderMode(gl::RENDER) returned {count}. {}", said::lead(text));
    fault(saw, format!("It should say `records: {count}`, once."))
        .quoting(said::quotation(text))
        .advise(
            "At every pick, also a miss, say `records:` and the number that comes back when you \
             leave select mode.",
        )
}

fn hits(picks: &Picks, buffer: &Selection, names: &[Vec<u32>]) -> Check {
    let own = said::lists(picks.own.said, "hit:");
    if said::are_same(&own, names) {
        return Ok(());
    }
    let fact = format!("GL's count of records is {}.", names.len());
    let mut failure = wrong_lines(picks, &fact, "hit:", names);
    failure.cause = cause_of_hits(&own, names, &buffer.words);
    failure.advise(format!("{HOW_TO_READ} Print the names with {{:?}}."))
}

fn cause_of_hits(own: &[Vec<u32>], right: &[Vec<u32>], words: &[u32]) -> Option<String> {
    if own.len() > right.len() && own.ends_with(right) {
        return Some("The records of earlier clicks are said again.".into());
    }
    let reversed = right.iter().map(|names| names.iter().rev().copied().collect::<Vec<u32>>());
    if reversed.eq(own.iter().cloned()) {
        return Some("The names are in reverse order. The group's comes first.".into());
    }
    let names_at = |start: usize| {
        let count = *words.get(start)? as usize;
        Some(words.get(start + HEAD_WORDS..)?.iter().take(count).copied().collect::<Vec<u32>>())
    };
    // What lies beyond the last record is not known here, so only the start of a list counts.
    let fits = |step: &usize| {
        let is_read = |(index, names): (usize, &Vec<u32>)| {
            names_at(index * step).is_some_and(|read| names.starts_with(&read))
        };
        own.len() == right.len() && own.iter().enumerate().all(is_read)
    };
    let step = [HEAD_WORDS + 1, HEAD_WORDS + 2].into_iter().find(fits)?;
    Some(format!("The buffer is read in steps of {step} words, but records differ in length."))
}

fn all_picked(picks: &Picks, mut names: Vec<Vec<u32>>) -> Check {
    let fact = format!("GL's count of records is {}.", names.len());
    if names.is_empty() {
        names.push(Vec::new());
    }
    if said::are_same(&said::lists(picks.own.said, "picked:"), &names) {
        return Ok(());
    }
    wrong_lines(picks, &fact, "picked:", &names).advise(
        "After a drag, say `picked:` and act once for each record, not only for the nearest. Say \
         `picked: []` if there is no record, and only then.",
    )
}
