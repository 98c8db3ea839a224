//! Turns a script into commands. All of it is checked before any of it runs.

pub(crate) mod player;
pub(super) mod screenshot;
pub(crate) mod text_file;
mod words;

pub(crate) use words::{Words, parse_size};

use crate::picking::Area;
use crate::tools::host::{Event, Key, Program, keys};
use crate::tools::output;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};
use words::{SIDES, quoted, unknown};

/// One kind of line: how it is written, such as `click X Y`, and how its words are read.
pub(crate) struct Syntax<C> {
    usage: String,
    read: Reader<C>,
}

type Reader<C> = Box<dyn Fn(&mut Words) -> Result<C>>;

impl<C: 'static> Syntax<C> {
    pub fn new(usage: impl Into<String>, read: impl Fn(&mut Words) -> Result<C> + 'static) -> Self {
        Syntax { usage: usage.into(), read: Box::new(read) }
    }

    pub fn name(&self) -> &str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    /// The same line, as a part of a larger set of commands.
    pub fn map<D: 'static>(self, wrap: fn(C) -> D) -> Syntax<D> {
        Syntax::new(self.usage, move |words| (self.read)(words).map(wrap))
    }
}

pub(crate) enum Command<C> {
    Event(Event),
    Resize([u32; 2]),
    Screenshot(PathBuf),
    Shift(bool),
    Text(bool),
    Zoom(f32),
    Beside(bool),
    Own(C),
}

/// Each command with its line number.
pub(crate) type Script<C> = Vec<(usize, Command<C>)>;

pub(crate) fn read<P: Program>(path: &Path) -> Result<Script<P::Command>> {
    let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
    let name = name.replace(char::is_control, "\u{fffd}");
    text_file::read(path).and_then(|text| parse::<P>(&text)).context(name).map_err(output::refused)
}

pub(crate) fn parse<P: Program>(text: &str) -> Result<Script<P::Command>> {
    let syntax = syntax::<P>();
    let mut script = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = Words(line);
        if !words.is_empty() {
            script.push((
                number,
                command(&syntax, &mut words).with_context(|| format!("line {number}"))?,
            ));
        }
    }
    Ok(script)
}

fn command<C: 'static>(syntax: &[Syntax<C>], words: &mut Words) -> Result<C> {
    let typed = words.word()?;
    let Some(line) = syntax.iter().find(|line| line.name().eq_ignore_ascii_case(typed)) else {
        return Err(unknown(typed, syntax.iter().map(Syntax::name)));
    };
    let command = (line.read)(words).and_then(|command| words.end().map(|()| command));
    command.map_err(|error| anyhow!("{error:#} (the form is `{}`)", line.usage))
}

/// The lines that every program understands, and then this one's own.
pub(crate) fn syntax<P: Program>() -> Vec<Syntax<Command<P::Command>>> {
    let amount = |words: &mut Words| words.number(-360.0..=360.0).map(|n| n as f32);
    let events = [
        Syntax::new("click X Y", |words| words.pixel().map(Event::Click)),
        Syntax::new("drag X0 Y0 X1 Y1", |words| Ok(Event::Drag(words.pixel()?, words.pixel()?))),
        Syntax::new("lasso X Y X Y X Y …", lasso),
        Syntax::new("key NAME", |words| key(words.word()?).map(Event::Key)),
        Syntax::new("press X Y", |words| words.pixel().map(Event::Press)),
        Syntax::new("move X Y", |words| words.pixel().map(Event::Move)),
        Syntax::new("release X Y", |words| words.pixel().map(Event::Release)),
        Syntax::new("look RIGHT DOWN", move |words| {
            Ok(Event::Look { right: amount(words)?, down: amount(words)? })
        }),
        Syntax::new("scroll NOTCHES", move |words| amount(words).map(Event::Scroll)),
        Syntax::new("open FILE", |words| file_to_read(words.path()?).map(Event::Open)),
    ];
    let settings = [
        Syntax::new("resize W H", |words| {
            Ok(Command::Resize([words.whole(SIDES)?, words.whole(SIDES)?]))
        }),
        Syntax::new("screenshot FILE", |words| {
            file_to_write(words.path()?).map(Command::Screenshot)
        }),
        Syntax::new("shift on|off", |words| words.on_or_off().map(Command::Shift)),
        Syntax::new("text on|off", |words| words.on_or_off().map(Command::Text)),
        Syntax::new("zoom FACTOR", |words| Ok(Command::Zoom(words.number(0.5..=3.0)? as f32))),
        Syntax::new("beside on|off", |words| words.on_or_off().map(Command::Beside)),
    ];
    let events = events.into_iter().map(|line| line.map(Command::Event));
    let own = P::syntax().into_iter().map(|line| line.map(Command::Own));
    events.chain(settings).chain(own).collect()
}

fn lasso(words: &mut Words) -> Result<Event> {
    let mut corners = Vec::new();
    while !words.is_empty() {
        corners.push(words.pixel()?);
    }
    // A wrong number of corners is refused now, before any line has run.
    Area::lasso(&corners, [0, 0])?;
    Ok(Event::Lasso(corners))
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
