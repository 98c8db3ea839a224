//! The direct port, `tutorial27.rs`, beside the main program and on other drivers.

use crate::common;
use std::process::Command;

#[test]
fn the_port_shows_the_main_programs_picture_and_names_the_same_things() {
    let folder = tempfile::tempdir().unwrap();
    let run = |mut program: Command, script: &str| {
        common::play::printed(
            program.args(["--size", "640x360"]).current_dir(folder.path()),
            script,
        )
    };
    let port = |script: &str| {
        let mut port = common::example("tutorial27");
        port.args(["--play", "-"]);
        run(port, script)
    };
    let main = |script: &str| {
        let mut main = common::glpick();
        main.args(["play", "-", "--json"]);
        run(main, script)
    };
    for keys in ["", "key F", "key 2", "key 3"] {
        port(&format!("{keys}\nscreenshot port.png"));
        main(&format!("{keys}\nscreenshot main.png"));
        let [a, b] = ["port.png", "main.png"]
            .map(|name| image::open(folder.path().join(name)).unwrap().into_rgb8());
        let different = a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 12).count();
        assert!(different < a.len() / 500, "{different} levels differ after {keys:?}");
    }
    // Each object is clicked once, as a click changes it.
    let pixels = [
        [60, 20],
        [320, 300],
        [507, 150],
        [445, 150],
        [382, 180],
        [320, 180],
        [258, 150],
        [195, 170],
        [133, 170],
        [87, 220],
        [553, 240],
    ];
    for method in ["", "key M"] {
        let script = String::from_iter(pixels.map(|[x, y]| format!("click {x} {y}\nkey 1\n")));
        let [by_port, by_main] =
            [port(&format!("{method}\n{script}")), main(&format!("{method}\n{script}"))];
        let by_port =
            Vec::from_iter(by_port.lines().filter_map(|line| line.strip_prefix("picked: ")));
        let first = |line: &str| {
            common::play::names(&line.parse().unwrap()).into_iter().next().unwrap_or_default()
        };
        assert_eq!(
            by_port,
            Vec::from_iter(by_main.lines().map(|line| format!("{:?}", first(line))))
        );
        assert_eq!(std::collections::BTreeSet::from_iter(by_port).len(), pixels.len());
    }
}

/// These two crash if they select with lighting or fog on.
#[cfg(target_os = "linux")]
#[test]
fn the_port_picks_on_softpipe_and_zink() {
    for driver in ["softpipe", "zink"] {
        let mut port = common::example("tutorial27");
        common::on_driver(&mut port, driver);
        let script = "click 80 45\nclick 80 85\nkey M\nclick 80 45";
        let said = common::play::printed(port.args(["--size", "160x90", "--play", "-"]), script);
        let picked: Vec<_> =
            said.lines().filter_map(|line| line.strip_prefix("picked: ")).collect();
        assert_eq!(picked, ["[2, 3]", "[1]", "[2, 3]"], "{driver}");
    }
}
