//! The script lines that every program knows.

use super::command::Command;
use super::files;
use super::syntax::Syntax;
use super::words::{MAX_SIDE, Words, quoted};
use crate::picking::Area;
use crate::tools::host::event::{Button, Event};
use crate::tools::host::frame::{MAX_ZOOM, MIN_ZOOM};
use crate::tools::host::keys;
use anyhow::{Result, bail};

const MAX_WAIT_SECONDS: f32 = 3600.0;
const MAX_NOTCHES: f32 = 360.0;

pub(super) const LINES: &[Syntax] = &[
    Syntax::new("click", "X Y", |words| send(Event::Click(words.pixel()?))),
    Syntax::new("drag", "X0 Y0 X1 Y1", |words| send(Event::Drag(words.pixel()?, words.pixel()?))),
    Syntax::new("lasso", "X Y X Y X Y …", |words| words.read_unless_ambiguous(lasso)),
    Syntax::new("press", "X Y", |words| send(Event::Press(words.pixel()?))),
    Syntax::new("move", "X Y", |words| send(Event::Move(words.pixel()?))),
    Syntax::new("release", "X Y", |words| send(Event::Release(words.pixel()?))),
    Syntax::new("button", "right|middle X Y", button),
    Syntax::new("key", "NAME", key),
    Syntax::new("look", "RIGHT DOWN", look),
    Syntax::new("scroll", "NOTCHES", scroll),
    Syntax::new("open", "FILE", |words| send(Event::Open(files::existing(words.path()?)?))),
    Syntax::new("wait", "SECONDS", |words| words.number(0.0..=MAX_WAIT_SECONDS).map(Command::Wait)),
    Syntax::new("resize", "W H", resize),
    Syntax::new("screenshot", "FILE", screenshot),
    Syntax::new("shift", "on|off", |words| words.on_or_off().map(Command::Shift)),
    Syntax::new("text", "on|off", |words| words.on_or_off().map(Command::Text)),
    Syntax::new("zoom", "FACTOR", |words| words.number(MIN_ZOOM..=MAX_ZOOM).map(Command::Zoom)),
    // Saved scripts may have this line. The scene now always lies beside the panel.
    Syntax::new("beside", "on|off", |words| words.on_or_off().map(|_| Command::Nothing)),
];

fn send(event: Event) -> Result<Command> {
    Ok(Command::Event(event))
}

fn lasso(words: &mut Words) -> Result<Command> {
    let mut corners = Vec::new();
    while !words.is_empty() {
        corners.push(words.pixel()?);
    }
    // A wrong number of corners is refused now, before any line has run.
    Area::lasso(&corners, [0, 0])?;
    send(Event::Lasso(corners))
}

fn button(words: &mut Words) -> Result<Command> {
    let button = words.one_of(&[("right", Button::Right), ("middle", Button::Middle)])?;
    send(Event::Button(button, words.pixel()?))
}

fn key(words: &mut Words) -> Result<Command> {
    let name = words.word()?;
    let Some(key) = keys::named(name) else {
        let known = "a letter, a digit, F1 to F12, or a name such as Up, Space, Enter or Esc";
        bail!("no key is called {}; use {known}", quoted(name));
    };
    send(Event::Key(key))
}

fn look(words: &mut Words) -> Result<Command> {
    send(Event::Look { right: words.degrees()?, down: words.degrees()? })
}

fn scroll(words: &mut Words) -> Result<Command> {
    send(Event::Scroll(words.number(-MAX_NOTCHES..=MAX_NOTCHES)?))
}

fn resize(words: &mut Words) -> Result<Command> {
    Ok(Command::Resize([words.whole(1..=MAX_SIDE)?, words.whole(1..=MAX_SIDE)?]))
}

fn screenshot(words: &mut Words) -> Result<Command> {
    Ok(Command::Screenshot(files::for_screenshot(words.path()?)?))
}
