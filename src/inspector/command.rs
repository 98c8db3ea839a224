//! The script lines that reach every view and switch.

use super::faults::{FAULTS, Fault, Faults, LARGEST_REGION, MOST_WORDS};
use super::outside::Orbit;
use super::{Inspector, Rerun, Tab, World, study};
use crate::platform::script::Words;
use anyhow::Result;

pub(super) const TABS: [(&str, Tab); 6] = [
    ("buffer", Tab::Buffer),
    ("calls", Tab::Calls),
    ("volume", Tab::Volume),
    ("ids", Tab::Ids),
    ("compare", Tab::Compare),
    ("break", Tab::Break),
];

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

impl Command {
    pub fn parse(name: &str, words: &mut Words) -> Result<Command> {
        Ok(match name {
            "inspect" => {
                let tabs = TABS.map(|(name, tab)| (name, Some(tab)));
                Command::Inspect(words.one_of(&[&tabs[..], &[("off", None)]].concat())?)
            }
            "print" => Command::Print(words.one_of(&TABS)?),
            "live" => Command::Live(words.on_or_off()?),
            "record" => Command::Record(words.whole(0..=u32::MAX)? as usize),
            "replay" => Command::Replay(words.whole(0..=u32::MAX)? as usize),
            "queries" => Command::Queries(words.on_or_off()?),
            "orbit" => Command::Orbit(Orbit {
                around: words.number(-360.0..=360.0)? as f32,
                above: words.number(-90.0..=90.0)? as f32,
                zoom: words.number(0.25..=20.0)? as f32,
            }),
            "palette" => Command::Palette(words.on_or_off()?),
            "fault" => Command::Fault(words.one_of(&FAULTS)?, words.on_or_off()?),
            "example" => Command::Example(words.one_of(&FAULTS)?),
            "region" => Command::Region(words.whole(1..=LARGEST_REGION)?),
            "winner" => Command::Furthest(words.one_of(&[("nearest", false), ("furthest", true)])?),
            "buffer" if Words(words.0).one_of(&[("auto", ())]).is_ok() => {
                words.word().map(|_| Command::Buffer(None))?
            }
            "buffer" => Command::Buffer(Some(words.whole(1..=MOST_WORDS)? as usize)),
            "brute-force" => Command::BruteForce(words.on_or_off()?),
            _ => Command::Restore,
        })
    }
}

impl Inspector {
    /// Returns a view's name and its text, if the command prints one.
    pub fn run(
        &mut self,
        command: Command,
        mut world: World,
    ) -> Result<Option<(&'static str, Vec<String>)>> {
        let controls = &mut self.controls;
        match command {
            Command::Inspect(Some(tab)) => (controls.open, controls.tab) = (true, tab),
            Command::Inspect(None) => controls.open = false,
            Command::Print(tab) => {
                return Ok(Some((TABS[tab as usize].0, self.print(tab, world)?)));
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
            Command::BruteForce(on) => controls.brute_force = on,
            Command::Restore => self.restore(),
        }
        self.obey(&mut world);
        Ok(None)
    }

    pub(super) fn restore(&mut self) {
        self.controls.faults = Faults::default();
        self.controls.brute_force = self.began_brute_force;
    }

    fn print(&self, tab: Tab, mut world: World) -> Result<Vec<String>> {
        let Some(subject) = self.subject(&world) else {
            return Ok(vec!["There is no pick yet: click or probe first.".into()]);
        };
        let lines = |rerun: &Rerun| study(tab, rerun)?.lines(rerun, &self.controls);
        Ok(Rerun::of(&mut world, &subject, self.controls.faults, lines)?)
    }
}

impl super::Controls {
    pub(super) fn show_example(&mut self, fault: Fault) {
        (self.faults, self.example) = (Faults::only(fault), Some(fault));
    }
}
