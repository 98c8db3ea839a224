//! Every kind of line: how it is written, and what it means.

use super::files;
use super::words::{SIDES, Words, quoted};
use crate::picking::{Area, Method, Reach};
use crate::tools::host::event::{Button, Event};
use crate::tools::host::keys;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::panel::{
    Controls, FAULTS, MAX_REGION, MAX_WORDS, Orbit, Request, TABS, Tab,
};
use anyhow::{Context, Result};
use std::path::PathBuf;

pub(crate) const METHODS: &[(&str, Method)] =
    &[("select", Method::Select), ("color", Method::Color), ("colour", Method::Color)];
const REACHES: &[(&str, Reach)] =
    &[("visible", Reach::Visible), ("all", Reach::All), ("native", Reach::Native)];
const REPORTS: &[(&str, Option<bool>)] =
    &[("click", None), ("frame", Some(false)), ("above", Some(true))];
const BUTTONS: &[(&str, Button)] = &[("right", Button::Right), ("middle", Button::Middle)];

pub(crate) enum Command {
    Event(Event),
    Wait(f32),
    Resize([u32; 2]),
    Screenshot(PathBuf),
    Shift(bool),
    Text(bool),
    Zoom(f32),
    /// Sets some of the inspector's controls.
    Set(Box<dyn FnOnce(&mut Controls)>),
    Print(Tab),
    /// For the stages' judge: reports the last click, or else the frame, and whether from above too.
    Report(Option<bool>),
    DepthRange(f64),
    Main(MainCommand),
}

pub(crate) enum MainCommand {
    Probe(Aim),
    Method(Method),
    Reach(Reach),
    Camera { eye: [f32; 3], yaw: f32, pitch: f32 },
    State,
}

/// Which lines a program knows. Each knows those of the ones before it too.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Lines {
    Core,
    Lesson,
    Main,
}

pub(super) type Syntax = (&'static str, fn(&mut Words) -> Result<Command>);

pub(super) fn syntax() -> Vec<(Lines, Syntax)> {
    let tables = [(Lines::Core, EVERY_PROGRAM), (Lines::Lesson, INSPECTOR), (Lines::Main, MAIN)];
    tables.iter().flat_map(|&(lines, table)| table.iter().map(move |&it| (lines, it))).collect()
}

const EVERY_PROGRAM: &[Syntax] = &[
    ("click X Y", |words| event(Event::Click(words.pixel()?))),
    ("drag X0 Y0 X1 Y1", |words| event(Event::Drag(words.pixel()?, words.pixel()?))),
    ("lasso X Y X Y X Y …", lasso),
    ("press X Y", |words| event(Event::Press(words.pixel()?))),
    ("move X Y", |words| event(Event::Move(words.pixel()?))),
    ("release X Y", |words| event(Event::Release(words.pixel()?))),
    ("button right|middle X Y", |words| {
        event(Event::Button(words.one_of(BUTTONS)?, words.pixel()?))
    }),
    ("key NAME", key),
    ("look RIGHT DOWN", |words| event(Event::Look { right: amount(words)?, down: amount(words)? })),
    ("scroll NOTCHES", |words| event(Event::Scroll(amount(words)?))),
    ("open FILE", |words| event(Event::Open(files::to_read(words.path()?)?))),
    ("wait SECONDS", |words| Ok(Command::Wait(words.number(0.0..=3600.0)? as f32))),
    ("resize W H", |words| Ok(Command::Resize([words.whole(SIDES)?, words.whole(SIDES)?]))),
    ("screenshot FILE", |words| files::screenshot(words.path()?).map(Command::Screenshot)),
    ("shift on|off", |words| words.on_or_off().map(Command::Shift)),
    ("text on|off", |words| words.on_or_off().map(Command::Text)),
    ("zoom FACTOR", |words| Ok(Command::Zoom(words.number(0.5..=3.0)? as f32))),
    // Stored scripts have this line. The scene now always lies beside the panel.
    ("beside on|off", |words| words.on_or_off().map(|_| Command::Wait(0.0))),
];

const INSPECTOR: &[Syntax] = &[
    ("inspect VIEW|off", inspect),
    ("print VIEW", |words| words.one_of(&TABS).map(Command::Print)),
    ("live on|off", |words| set(words.on_or_off()?, |it, on| it.live = on)),
    ("pick N", |words| set(index(words)?, |it, index| it.pick = index)),
    ("record N", |words| set(index(words)?, |it, index| it.record = Some(index))),
    ("replay N", |words| set(index(words)?, |it, lines| it.replay = Some(lines))),
    ("queries on|off", |words| set(words.on_or_off()?, |it, on| it.queries = on)),
    ("orbit AROUND ABOVE ZOOM", orbit),
    ("palette on|off", |words| set(words.on_or_off()?, |it, on| it.true_colors = !on)),
    ("report click|frame|above", |words| words.one_of(REPORTS).map(Command::Report)),
    ("depth-range FAR", |words| words.number(0.0..=1.0).map(Command::DepthRange)),
];

const MAIN: &[Syntax] = &[
    ("probe X Y [X1 Y1]", probe),
    ("method select|color", |words| main(MainCommand::Method(words.one_of(METHODS)?))),
    ("reach visible|all|native", |words| main(MainCommand::Reach(words.one_of(REACHES)?))),
    ("camera X Y Z YAW PITCH", camera),
    ("state", |_| main(MainCommand::State)),
    ("fault NAME on|off", fault),
    ("example NAME", |words| set(words.one_of(&FAULTS)?, Controls::show_example)),
    ("region N", |words| set(words.whole(1..=MAX_REGION)?, |it, n| it.faults.side = Some(n))),
    ("winner nearest|furthest", winner),
    ("buffer WORDS|auto", buffer),
    ("brute-force on|off", brute_force),
    ("restore", |_| set((), |it, ()| it.restore())),
];

fn event(event: Event) -> Result<Command> {
    Ok(Command::Event(event))
}

fn main(command: MainCommand) -> Result<Command> {
    Ok(Command::Main(command))
}

fn set<T: 'static>(value: T, set: fn(&mut Controls, T)) -> Result<Command> {
    Ok(Command::Set(Box::new(move |controls| set(controls, value))))
}

fn amount(words: &mut Words) -> Result<f32> {
    Ok(words.number(-360.0..=360.0)? as f32)
}

fn index(words: &mut Words) -> Result<usize> {
    Ok(words.whole(0..=u32::MAX)? as usize)
}

fn lasso(words: &mut Words) -> Result<Command> {
    let mut corners = Vec::new();
    while !words.is_empty() {
        corners.push(words.pixel()?);
    }
    // A wrong number of corners is refused now, before any line has run.
    Area::lasso(&corners, [0, 0])?;
    event(Event::Lasso(corners))
}

fn key(words: &mut Words) -> Result<Command> {
    let known = "a letter, a digit, F1 to F12, or a name such as Up, Space, Enter or Esc";
    let name = words.word()?;
    let key = keys::named(name)
        .with_context(|| format!("no key is called {}; use {known}", quoted(name)));
    event(Event::Key(key?))
}

fn inspect(words: &mut Words) -> Result<Command> {
    let views = TABS.iter().map(|&(word, tab)| (word, Some(tab)));
    let tab = words.one_of(&Vec::from_iter(views.chain([("off", None)])))?;
    set(tab, |it, tab| (it.open, it.tab) = (tab.is_some(), tab.unwrap_or(it.tab)))
}

fn orbit(words: &mut Words) -> Result<Command> {
    let (around, above) = (amount(words)?, words.number(-90.0..=90.0)? as f32);
    let zoom = words.number(0.25..=20.0)? as f32;
    set(Orbit { around, above, zoom }, |it, orbit| it.orbit = orbit)
}

fn probe(words: &mut Words) -> Result<Command> {
    let at = words.pixel()?;
    let aim = if words.is_empty() { Aim::Click(at) } else { Aim::Drag(at, words.pixel()?) };
    main(MainCommand::Probe(aim))
}

fn camera(words: &mut Words) -> Result<Command> {
    let mut number = || words.number(-1e6..=1e6).map(|n| n as f32);
    let eye = [number()?, number()?, number()?];
    main(MainCommand::Camera { eye, yaw: number()?, pitch: number()? })
}

fn fault(words: &mut Words) -> Result<Command> {
    let switch = (words.one_of(&FAULTS)?, words.on_or_off()?);
    set(switch, |it, (fault, on)| it.faults.on[fault as usize] = on)
}

fn winner(words: &mut Words) -> Result<Command> {
    let is_furthest = words.one_of(&[("nearest", false), ("furthest", true)])?;
    set(is_furthest, |it, is_furthest| it.faults.furthest = is_furthest)
}

fn buffer(words: &mut Words) -> Result<Command> {
    let size = match Words(words.0).one_of(&[("auto", ())]) {
        Ok(()) => words.word().map(|_| None)?,
        Err(_) => Some(words.whole(1..=MAX_WORDS)? as usize),
    };
    set(size, |it, size| it.faults.words = size)
}

fn brute_force(words: &mut Words) -> Result<Command> {
    set(words.on_or_off()?, |it, on| it.requests.push(Request::BruteForce(on)))
}
