//! The script lines of every program that has the inspector.

use super::command::Command;
use super::syntax::Syntax;
use super::words::Words;
use crate::tools::host::event::Event;
use crate::tools::inspector::panel::{Orbit, TABS};
use anyhow::Result;

pub(super) const LINES: &[Syntax] = &[
    Syntax::new("inspect", "VIEW|off", inspect),
    Syntax::new("print", "VIEW", |words| words.one_of(&TABS).map(Command::Print)),
    Syntax::new("live", "on|off", live),
    Syntax::new("hold", "on|off", hold),
    Syntax::new("pick", "N", pick),
    Syntax::new("record", "N", record),
    Syntax::new("replay", "N", replay),
    Syntax::new("queries", "on|off", queries),
    Syntax::new("orbit", "AROUND ABOVE ZOOM", orbit),
    Syntax::new("palette", "on|off", palette),
    // These are for the stages' judge.
    Syntax::new("report", "frame|click X Y|drag X0 Y0 X1 Y1 FILE", report),
    Syntax::new("depth-range", "FAR", depth_range),
];

fn inspect(words: &mut Words) -> Result<Command> {
    let mut choices = Vec::from_iter(TABS.map(|(name, tab)| (name, Some(tab))));
    choices.push(("off", None));
    let choice = words.one_of(&choices)?;
    Ok(Command::set(move |controls| {
        controls.open = choice.is_some();
        if let Some(tab) = choice {
            controls.choose_tab(tab);
        }
    }))
}

fn live(words: &mut Words) -> Result<Command> {
    let on = words.on_or_off()?;
    Ok(Command::set(move |controls| controls.live = on))
}

fn hold(words: &mut Words) -> Result<Command> {
    let on = words.on_or_off()?;
    Ok(Command::set(move |controls| controls.hold = on))
}

fn pick(words: &mut Words) -> Result<Command> {
    let index = words.index()?;
    Ok(Command::set(move |controls| controls.pick = index))
}

fn record(words: &mut Words) -> Result<Command> {
    let index = words.index()?;
    Ok(Command::set(move |controls| controls.record = Some(index)))
}

fn replay(words: &mut Words) -> Result<Command> {
    let lines = words.index()?;
    Ok(Command::set(move |controls| controls.replay = Some(lines)))
}

fn queries(words: &mut Words) -> Result<Command> {
    let on = words.on_or_off()?;
    Ok(Command::set(move |controls| controls.queries = on))
}

fn orbit(words: &mut Words) -> Result<Command> {
    let orbit = Orbit {
        around: words.degrees()?,
        above: words.number(-90.0..=90.0)?,
        zoom: words.number(0.25..=20.0)?,
    };
    Ok(Command::set(move |controls| controls.orbit = orbit))
}

fn palette(words: &mut Words) -> Result<Command> {
    let on = words.on_or_off()?;
    Ok(Command::set(move |controls| controls.true_colors = !on))
}

fn report(words: &mut Words) -> Result<Command> {
    if words.skip("frame") {
        return Ok(Command::ReportFrame(words.path()?));
    }
    let is_drag = words.one_of(&[("click", false), ("drag", true)])?;
    let at = words.pixel()?;
    let event = if is_drag { Event::Drag(at, words.pixel()?) } else { Event::Click(at) };
    Ok(Command::ReportClick(event, words.path()?))
}

fn depth_range(words: &mut Words) -> Result<Command> {
    Ok(Command::DepthRange(words.precise_number(0.0..=1.0)?))
}
