//! The script lines that only `glpick play` knows.

use super::command::Command;
use super::syntax::Syntax;
use super::words::Words;
use crate::picking::{Method, Reach};
use crate::tools::host::event::{Event, MainCommand};
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::panel::{Controls, FAULTS, MAX_FIXED_WORDS, MAX_REGION, Request};
use anyhow::Result;

const METHODS: &[(&str, Method)] =
    &[("select", Method::Select), ("color", Method::Color), ("colour", Method::Color)];
const REACHES: &[(&str, Reach)] =
    &[("visible", Reach::Visible), ("all", Reach::All), ("native", Reach::Native)];
/// The limit of each number of `camera`.
const MAX_CAMERA: f32 = 1e6;

pub(super) const LINES: &[Syntax] = &[
    Syntax::new("probe", "X Y [X1 Y1]", |words| words.read_unless_ambiguous(probe)),
    Syntax::new("method", "select|color", method),
    Syntax::new("reach", "visible|all|native", reach),
    Syntax::new("camera", "X Y Z YAW PITCH", camera),
    Syntax::new("state", "", |_| send(MainCommand::State)),
    // These are the switches of the inspector's view "Break it".
    Syntax::new("fault", "NAME on|off", fault),
    Syntax::new("example", "NAME", example),
    Syntax::new("region", "N", region),
    Syntax::new("winner", "nearest|furthest", winner),
    Syntax::new("buffer", "WORDS|auto", buffer),
    Syntax::new("brute-force", "on|off", brute_force),
    Syntax::new("restore", "", |_| Ok(Command::set(Controls::restore))),
];

/// The value of `--method`, which takes the same words as the line.
pub(crate) fn parse_method(text: &str) -> Result<Method> {
    Words::new(text).read_all(|words| words.one_of(METHODS))
}

fn send(command: MainCommand) -> Result<Command> {
    Ok(Command::Event(Event::Main(command)))
}

fn probe(words: &mut Words) -> Result<Command> {
    let at = words.pixel()?;
    let aim = if words.is_empty() { Aim::Click(at) } else { Aim::Drag(at, words.pixel()?) };
    send(MainCommand::Probe(aim))
}

fn method(words: &mut Words) -> Result<Command> {
    send(MainCommand::Method(words.one_of(METHODS)?))
}

fn reach(words: &mut Words) -> Result<Command> {
    send(MainCommand::Reach(words.one_of(REACHES)?))
}

fn camera(words: &mut Words) -> Result<Command> {
    let mut number = || words.number(-MAX_CAMERA..=MAX_CAMERA);
    let eye = [number()?, number()?, number()?];
    send(MainCommand::Camera { eye, yaw: number()?, pitch: number()? })
}

fn fault(words: &mut Words) -> Result<Command> {
    let fault = words.one_of(&FAULTS)?;
    let on = words.on_or_off()?;
    Ok(Command::set(move |controls| controls.faults.on[fault as usize] = on))
}

fn example(words: &mut Words) -> Result<Command> {
    let fault = words.one_of(&FAULTS)?;
    Ok(Command::set(move |controls| controls.show_example(fault)))
}

fn region(words: &mut Words) -> Result<Command> {
    let side = words.whole(1..=MAX_REGION)?;
    Ok(Command::set(move |controls| controls.faults.side = Some(side)))
}

fn winner(words: &mut Words) -> Result<Command> {
    let is_furthest = words.one_of(&[("nearest", false), ("furthest", true)])?;
    Ok(Command::set(move |controls| controls.faults.furthest = is_furthest))
}

fn buffer(words: &mut Words) -> Result<Command> {
    let size =
        if words.skip("auto") { None } else { Some(words.whole(1..=MAX_FIXED_WORDS)? as usize) };
    Ok(Command::set(move |controls| controls.faults.words = size))
}

fn brute_force(words: &mut Words) -> Result<Command> {
    let on = words.on_or_off()?;
    Ok(Command::set(move |controls| controls.requests.push(Request::BruteForce(on))))
}
