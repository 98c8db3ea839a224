//! The script lines that reach every view and switch.

use super::faults::{FAULTS, Fault, Faults, MAX_REGION, MAX_WORDS};
use super::views::{Orbit, TABS, Tab};
use super::{Controls, Drawing, Inspector, Request, Study};
use crate::gl::Gl;
use crate::tools::host::Frame;
use crate::tools::host::script::{Syntax, Words};
use crate::tools::inspector::advice;
use anyhow::Result;

pub(crate) enum Command {
    Inspect(Option<Tab>),
    Print(Tab),
    Live(bool),
    Record(usize),
    Replay(usize),
    Queries(bool),
    Orbit(Orbit),
    Palette(bool),
    Fault(Fault, bool),
    Example(Fault),
    Region(u32),
    Furthest(bool),
    Buffer(Option<usize>),
    BruteForce(bool),
    Restore,
}

/// The lines of every program. `has_faults` adds those of "Break it".
pub(crate) fn syntax(has_faults: bool) -> Vec<Syntax<Command>> {
    let tabs = TABS.iter().filter(|&&(_, _, tab)| has_faults || tab != Tab::Break);
    let tabs: Vec<_> = tabs.map(|&(word, _, tab)| (word, tab)).collect();
    let views = tabs.iter().map(|&(word, _)| word).collect::<Vec<_>>().join("|");
    let or_off: Vec<_> =
        tabs.iter().map(|&(word, tab)| (word, Some(tab))).chain([("off", None)]).collect();
    let index = |words: &mut Words| words.whole(0..=u32::MAX).map(|index| index as usize);
    let mut lines = vec![
        Syntax::new(format!("inspect {views}|off"), move |words| {
            words.one_of(&or_off).map(Command::Inspect)
        }),
        Syntax::new(format!("print {views}"), move |words| words.one_of(&tabs).map(Command::Print)),
        Syntax::new("live on|off", |words| words.on_or_off().map(Command::Live)),
        Syntax::new("record N", move |words| index(words).map(Command::Record)),
        Syntax::new("replay N", move |words| index(words).map(Command::Replay)),
        Syntax::new("queries on|off", |words| words.on_or_off().map(Command::Queries)),
        Syntax::new("orbit AROUND ABOVE ZOOM", orbit),
        Syntax::new("palette on|off", |words| words.on_or_off().map(Command::Palette)),
    ];
    if has_faults {
        let faults = FAULTS.map(|(word, _)| word).join("|");
        lines.extend([
            Syntax::new(format!("fault {faults} on|off"), |words| {
                Ok(Command::Fault(words.one_of(&FAULTS)?, words.on_or_off()?))
            }),
            Syntax::new(format!("example {faults}"), |words| {
                words.one_of(&FAULTS).map(Command::Example)
            }),
            Syntax::new("region N", |words| words.whole(1..=MAX_REGION).map(Command::Region)),
            Syntax::new("winner nearest|furthest", |words| {
                words.one_of(&[("nearest", false), ("furthest", true)]).map(Command::Furthest)
            }),
            Syntax::new("buffer WORDS|auto", buffer),
            Syntax::new("brute-force on|off", |words| words.on_or_off().map(Command::BruteForce)),
            Syntax::new("restore", |_| Ok(Command::Restore)),
        ]);
    }
    lines
}

fn orbit(words: &mut Words) -> Result<Command> {
    Ok(Command::Orbit(Orbit {
        around: words.number(-360.0..=360.0)? as f32,
        above: words.number(-90.0..=90.0)? as f32,
        zoom: words.number(0.25..=20.0)? as f32,
    }))
}

fn buffer(words: &mut Words) -> Result<Command> {
    if Words(words.0).one_of(&[("auto", ())]).is_ok() {
        return words.word().map(|_| Command::Buffer(None));
    }
    Ok(Command::Buffer(Some(words.whole(1..=MAX_WORDS)? as usize)))
}

impl Inspector {
    /// Returns a view's name and its text, if the command prints one.
    pub fn run(
        &mut self,
        command: Command,
        gl: &Gl,
        drawing: &dyn Drawing,
        frame: &Frame,
    ) -> Result<Option<(&'static str, Vec<String>)>> {
        let controls = &mut self.controls;
        match command {
            Command::Inspect(tab) => {
                controls.open = tab.is_some();
                controls.tab = tab.unwrap_or(controls.tab);
            }
            Command::Print(tab) => {
                return Ok(Some((TABS[tab as usize].0, self.print(tab, gl, drawing, frame)?)));
            }
            Command::Live(live) => controls.live = live,
            Command::Record(record) => controls.record = Some(record),
            Command::Replay(lines) => controls.replay = Some(lines),
            Command::Queries(shown) => controls.queries = shown,
            Command::Orbit(orbit) => controls.orbit = orbit,
            Command::Palette(palette) => controls.true_colors = !palette,
            Command::Fault(fault, on) => controls.faults.on[fault as usize] = on,
            Command::Example(fault) => controls.show_example(fault),
            Command::Region(side) => controls.faults.side = Some(side),
            Command::Furthest(furthest) => controls.faults.furthest = furthest,
            Command::Buffer(words) => controls.faults.words = words,
            Command::BruteForce(on) => controls.requests.push(Request::BruteForce(on)),
            Command::Restore => controls.restore(),
        }
        Ok(None)
    }

    fn print(
        &self,
        tab: Tab,
        gl: &Gl,
        drawing: &dyn Drawing,
        frame: &Frame,
    ) -> Result<Vec<String>> {
        let Some(pick) = self.pick(&drawing.settings(), frame) else {
            let no_pick = vec!["There is no pick yet: click or probe first.".into()];
            return Ok(if tab == Tab::Advice { advice::lines(&[]) } else { no_pick });
        };
        let faults = self.controls.faults.touching(tab, &pick);
        let study = Study::new(gl, drawing, &pick, faults, frame.text_scale);
        let mut lines = study.run(|| tab.view(&study)?.lines(&study, &self.controls))?;
        if !matches!(tab, Tab::Advice | Tab::Calls) {
            lines.extend(pick.recording.iter().flat_map(|recording| recording.gaps()));
        }
        Ok(lines)
    }
}

impl Controls {
    pub(super) fn show_example(&mut self, fault: Fault) {
        self.faults = Faults::only(fault);
        self.live = false;
        self.requests.push(Request::Example(fault));
    }

    pub(super) fn restore(&mut self) {
        self.faults = Faults::default();
        self.requests.push(Request::Restore);
    }
}
