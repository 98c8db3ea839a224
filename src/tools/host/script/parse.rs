//! From a script's lines to commands, or to an error with its line's number.

use super::command::{Command, Lines, Syntax, syntax};
use super::files;
use super::words::{Words, unknown};
use crate::tools::output;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::Path;

/// Each command with its line number.
pub(crate) type Script = Vec<(usize, Command)>;

pub(crate) fn read(path: &Path, lines: Lines) -> Result<Script> {
    let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
    let name = name.replace(char::is_control, "\u{fffd}");
    files::text(path).and_then(|text| parse(&text, lines)).context(name).map_err(output::refused)
}

fn parse(text: &str, lines: Lines) -> Result<Script> {
    let syntax = syntax();
    let numbered = (1..).zip(text.lines()).filter(|(_, line)| !Words(line).is_empty());
    let read = |(number, line)| {
        Ok((number, command(&syntax, line, lines).with_context(|| format!("line {number}"))?))
    };
    numbered.map(read).collect()
}

fn command(syntax: &[(Lines, Syntax)], line: &str, lines: Lines) -> Result<Command> {
    let name = |(_, (usage, _)): &(Lines, Syntax)| usage.split(' ').next().unwrap_or_default();
    let mut words = Words(line);
    let typed = words.word()?;
    let Some(&(needs, (usage, read))) =
        syntax.iter().find(|it| name(it).eq_ignore_ascii_case(typed))
    else {
        return Err(unknown(typed, syntax.iter().filter(|it| it.0 <= lines).map(name)));
    };
    ensure!(
        needs <= lines || needs != Lines::Lesson,
        "a core profile has no inspector; take this line out"
    );
    ensure!(needs <= lines, "only `glpick play` knows `{usage}`; take this line out");
    let read = |rest: &str| {
        let mut words = Words(rest);
        read(&mut words).and_then(|command| words.end().map(|()| command))
    };
    let command = read(words.0).map_err(|error| anyhow!("{error:#} (the form is `{usage}`)"))?;
    // Only a line with any number of points can be read in two ways.
    let with_points = decimal_commas_as_points(words.0);
    ensure!(
        !usage.contains(['[', '…']) || with_points == words.0 || read(&with_points).is_err(),
        "the commas may part numbers or be decimal marks; part numbers with spaces, and write 1.5 with a point"
    );
    Ok(command)
}

fn decimal_commas_as_points(line: &str) -> String {
    let numbers = line.split('#').next().unwrap_or_default();
    let is_digit = |index: usize| numbers.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let is_mark =
        |index: usize, c| c == ',' && is_digit(index.wrapping_sub(1)) && is_digit(index + 1);
    line.char_indices().map(|(index, c)| if is_mark(index, c) { '.' } else { c }).collect()
}

#[test]
fn commands_with_random_words_never_panic_the_parser() {
    const WORDS: &str = "0 1 2 7 -3 0.5 8192 8193 4294967296 1e39 1e999 -0 nan inf −4 on OFF \
        color select F0 F12 F999 arrow É ß 💡 \" ' “ ” # a#b . .. / \0 \u{202e}";
    let words: Vec<_> = WORDS.split(' ').collect();
    let (mut random, mut verdicts) = (fastrand::Rng::with_seed(27), [0; 2]);
    for (_, (usage, _)) in syntax().repeat(400) {
        let mut line = usage.split(' ').next().unwrap().to_string();
        for _ in 0..random.usize(..7) {
            line += random.choice([" ", " ", " ", ",", "\t", "\u{a0}", "\r\n", ""]).unwrap();
            line += *random.choice(&words).unwrap();
        }
        verdicts[usize::from(parse(&line, Lines::Main).is_ok())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "refused and accepted: {verdicts:?}");
}
