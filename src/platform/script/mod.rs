//! Turns a script into commands. All of it is checked before any of it runs.

pub(crate) mod player;
mod screenshot;
pub(crate) mod text_file;
mod words;

pub(crate) use words::{Words, parse_size};

use crate::platform::{Event, Key, Program, exit, keys};
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};
use words::{SIDES, quoted, unknown};

/// The lines that every program understands.
pub(crate) const COMMANDS: &[&str] = &[
    "click X Y",
    "drag X0 Y0 X1 Y1",
    "key NAME",
    "resize W H",
    "screenshot FILE",
    "press X Y",
    "move X Y",
    "release X Y",
    "shift on|off",
    "look RIGHT DOWN",
    "scroll NOTCHES",
    "open FILE",
    "text on|off",
    "zoom FACTOR",
];

pub(crate) enum Command<C> {
    Event(Event),
    Resize([u32; 2]),
    Screenshot(PathBuf),
    Shift(bool),
    Text(bool),
    Zoom(f32),
    Own(C),
}

/// Each command with its line number.
pub(crate) type Script<C> = Vec<(usize, Command<C>)>;

pub(crate) fn read<P: Program>(path: &Path) -> Result<Script<P::Command>> {
    let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
    let name = name.replace(char::is_control, "\u{fffd}");
    text_file::read(path).and_then(|text| parse::<P>(&text)).context(name).map_err(exit::refused)
}

pub(crate) fn parse<P: Program>(text: &str) -> Result<Script<P::Command>> {
    let mut script = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = Words(line);
        if !words.is_empty() {
            script.push((
                number,
                command::<P>(&mut words).with_context(|| format!("line {number}"))?,
            ));
        }
    }
    Ok(script)
}

fn command<P: Program>(words: &mut Words) -> Result<Command<P::Command>> {
    let typed = words.word()?;
    let usages = COMMANDS.iter().chain(P::COMMANDS);
    let named = usages.map(|usage| (usage.split(' ').next().unwrap_or_default(), usage));
    let Some((name, usage)) = named.clone().find(|(name, _)| name.eq_ignore_ascii_case(typed))
    else {
        return Err(unknown(typed, named.map(|(name, _)| name)));
    };
    let command = arguments::<P>(name, words).and_then(|command| words.end().map(|()| command));
    command.map_err(|error| anyhow!("{error:#} (the form is `{usage}`)"))
}

fn arguments<P: Program>(name: &str, words: &mut Words) -> Result<Command<P::Command>> {
    let amount = |words: &mut Words| words.number(-360.0..=360.0).map(|n| n as f32);
    Ok(Command::Event(match name {
        "click" => Event::Click(words.pixel()?),
        "drag" => Event::Drag(words.pixel()?, words.pixel()?),
        "key" => Event::Key(key(words.word()?)?),
        "press" => Event::Press(words.pixel()?),
        "move" => Event::Move(words.pixel()?),
        "release" => Event::Release(words.pixel()?),
        "look" => Event::Look { right: amount(words)?, down: amount(words)? },
        "scroll" => Event::Scroll(amount(words)?),
        "open" => Event::Open(file_to_read(words.path()?)?),
        "shift" => return Ok(Command::Shift(words.on_or_off()?)),
        "resize" => return Ok(Command::Resize([words.whole(SIDES)?, words.whole(SIDES)?])),
        "screenshot" => return Ok(Command::Screenshot(file_to_write(words.path()?)?)),
        "text" => return Ok(Command::Text(words.on_or_off()?)),
        "zoom" => return Ok(Command::Zoom(words.number(0.5..=3.0)? as f32)),
        _ => return P::parse(name, words).map(Command::Own),
    }))
}

fn key(name: &str) -> Result<Key> {
    let known =
        "a letter, a digit, F1 to F12, Up, Down, Left, Right, Space, Shift, Ctrl, Esc, + or -";
    keys::named(name).with_context(|| format!("no key is called {}; use {known}", quoted(name)))
}

fn file_to_read(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.exists(), "there is no file {path:?}; check its name");
    Ok(path)
}

fn file_to_write(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.file_name().is_some() && !path.is_dir(), "{path:?} is a folder; name a file");
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder for {path:?}; make {folder:?} first");
    Ok(path)
}
