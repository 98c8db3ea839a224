//! The script lines that are the app's own.

use crate::picking::{Method, Reach};
use crate::tools::host::Aim;
use crate::tools::host::script::{Syntax, Words};
use crate::tools::inspector::panel;
use anyhow::Result;

pub(super) const METHODS: &[(&str, Method)] =
    &[("select", Method::Select), ("color", Method::Color), ("colour", Method::Color)];

const REACHES: &[(&str, Reach)] =
    &[("visible", Reach::Visible), ("all", Reach::All), ("native", Reach::Native)];

pub(crate) enum Command {
    Probe(Aim),
    Method(Method),
    Reach(Reach),
    Camera { eye: [f32; 3], yaw: f32, pitch: f32 },
    State,
    Inspector(panel::script::Command),
}

pub(super) fn syntax() -> Vec<Syntax<Command>> {
    let own = [
        Syntax::new("probe X Y [X1 Y1]", probe),
        Syntax::new("method select|color", |words| words.one_of(METHODS).map(Command::Method)),
        Syntax::new("reach visible|all|native", |words| words.one_of(REACHES).map(Command::Reach)),
        Syntax::new("camera X Y Z YAW PITCH", camera),
        Syntax::new("state", |_| Ok(Command::State)),
    ];
    let inspector =
        panel::script::syntax(true).into_iter().map(|line| line.map(Command::Inspector));
    own.into_iter().chain(inspector).collect()
}

fn probe(words: &mut Words) -> Result<Command> {
    let at = words.pixel()?;
    Ok(Command::Probe(if words.is_empty() {
        Aim::Click(at)
    } else {
        Aim::Drag(at, words.pixel()?)
    }))
}

fn camera(words: &mut Words) -> Result<Command> {
    let mut number = || words.number(-1e6..=1e6).map(|n| n as f32);
    let eye = [number()?, number()?, number()?];
    Ok(Command::Camera { eye, yaw: number()?, pitch: number()? })
}

#[cfg(test)]
mod tests {
    use crate::tools::app::App;
    use crate::tools::host::script::{self, text_file};

    /// A script is accepted, or refused with the number of one of its lines.
    fn is_accepted(bytes: &[u8]) -> bool {
        let text = text_file::decode(bytes);
        let Err(error) = script::parse::<App>(&text) else { return true };
        let line: usize = error.to_string().strip_prefix("line ").unwrap().parse().unwrap();
        assert!((1..=text.lines().count()).contains(&line), "{text:?}: {error:#}");
        false
    }

    #[test]
    fn random_bytes_never_panic_the_parser() {
        let mut random = fastrand::Rng::with_seed(27);
        let starts: [&[u8]; 4] = [b"", b"\xff\xfe", b"\xfe\xff", b"screenshot "];
        for start in starts.repeat(500) {
            let rest = (0..random.usize(..40)).map(|_| random.u8(..));
            is_accepted(&start.iter().copied().chain(rest).collect::<Vec<_>>());
        }
    }

    #[test]
    fn commands_with_random_words_never_panic_the_parser() {
        const WORDS: &str = "0 1 2 7 -3 0.5 8192 8193 4294967296 1e39 1e999 -0 nan inf −4 on OFF \
        color select F0 F12 F999 arrow É ß 💡 \" ' “ ” # a#b . .. / \0 \u{202e}";
        let words: Vec<_> = WORDS.split(' ').collect();
        let (mut random, mut verdicts) = (fastrand::Rng::with_seed(27), [0; 2]);
        for name in script::syntax::<App>().iter().map(|line| line.name()) {
            for _ in 0..400 {
                let mut line = name.to_string();
                for _ in 0..random.usize(..7) {
                    line +=
                        random.choice([" ", " ", " ", ",", "\t", "\u{a0}", "\r\n", ""]).unwrap();
                    line += *random.choice(&words).unwrap();
                }
                verdicts[usize::from(is_accepted(line.as_bytes()))] += 1;
            }
        }
        assert!(verdicts.iter().all(|&count| count > 200), "refused and accepted: {verdicts:?}");
    }
}
