//! From a script's lines to commands, or to an error with its line's number.

use super::command::Command;
use super::syntax::Syntax;
use super::words::{Words, unknown};
use super::{common_lines, files, inspector_lines, main_lines};
use crate::tools::host::event::{Event, Key};
use crate::tools::host::settings::ProgramKind;
use crate::tools::output;
use anyhow::{Context, Result, anyhow, bail};
use std::path::Path;

#[derive(Default)]
pub(crate) struct Script {
    pub(in crate::tools::host) lines: Vec<ScriptLine>,
}

pub(in crate::tools::host) struct ScriptLine {
    pub number: usize,
    pub command: Command,
}

impl Script {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path, kind: ProgramKind) -> Result<Script> {
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        let name = name.replace(char::is_control, "\u{fffd}");
        let script = files::text(path).and_then(|text| Script::parse(&text, kind));
        script.context(name).map_err(output::refused)
    }

    fn parse(text: &str, kind: ProgramKind) -> Result<Script> {
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let mut words = Words::new(line);
            if !words.is_empty() {
                let command = parse_line(words, kind).with_context(|| format!("line {number}"))?;
                lines.push(ScriptLine { number, command });
            }
        }
        Ok(Script { lines })
    }

    /// Whether any line opens the inspector, or asks it something.
    pub fn inspects(&self, inspector_key: Key) -> bool {
        self.lines.iter().any(|line| match line.command {
            Command::Event(Event::Key(key)) => key == inspector_key,
            Command::SetControls(_) | Command::Print(_) => true,
            _ => false,
        })
    }
}

/// The lines that this kind of program knows.
fn known_to(kind: ProgramKind) -> impl Iterator<Item = &'static Syntax> {
    let tables: &[&[Syntax]] = match kind {
        ProgramKind::CoreStep => &[common_lines::LINES],
        ProgramKind::Step => &[common_lines::LINES, inspector_lines::LINES],
        ProgramKind::Main => &[common_lines::LINES, inspector_lines::LINES, main_lines::LINES],
    };
    tables.iter().copied().flatten()
}

fn parse_line(mut words: Words, kind: ProgramKind) -> Result<Command> {
    let syntax = find_syntax(words.word()?, kind)?;
    let command = words.read_all(syntax.read);
    command.map_err(|error| anyhow!("{error:#} (the form is `{}`)", syntax.usage()))
}

fn find_syntax(name: &str, kind: ProgramKind) -> Result<&'static Syntax> {
    let find = |kind| known_to(kind).find(|syntax| syntax.name.eq_ignore_ascii_case(name));
    if let Some(syntax) = find(kind) {
        Ok(syntax)
    } else if find(ProgramKind::Step).is_some() {
        bail!("a core profile has no inspector; take this line out")
    } else if let Some(syntax) = find(ProgramKind::Main) {
        bail!("only `glpick play` knows `{}`; take this line out", syntax.usage())
    } else {
        Err(unknown(name, known_to(kind).map(|syntax| syntax.name)))
    }
}

#[test]
fn commands_with_random_words_never_panic_the_parser() {
    const WORDS: &str = "0 1 2 7 -3 0.5 8192 8193 4294967296 1e39 1e999 -0 nan inf −4 on OFF \
        color select F0 F12 F999 arrow É ß 💡 \" ' “ ” # a#b . .. / \0 \u{202e}";
    let words: Vec<_> = WORDS.split(' ').collect();
    let mut random = fastrand::Rng::with_seed(27);
    let (mut accepted, mut refused) = (0, 0);
    for syntax in (0..400).flat_map(|_| known_to(ProgramKind::Main)) {
        let mut line = syntax.name.to_string();
        for _ in 0..random.usize(..7) {
            line += random.choice([" ", " ", " ", ",", "\t", "\u{a0}", "\r\n", ""]).unwrap();
            line += *random.choice(&words).unwrap();
        }
        match Script::parse(&line, ProgramKind::Main) {
            Ok(_) => accepted += 1,
            Err(_) => refused += 1,
        }
    }
    assert!(accepted > 200 && refused > 200, "{accepted} accepted, {refused} refused");
}
