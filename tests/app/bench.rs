//! What `glpick bench` prints and saves. How fast anything is, is for the bench itself to say.

use crate::common::glpick;
use crate::common::play::{feed, names, play, printed};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

const SCENE: [&str; 8] =
    ["--pillars", "200", "--size", "300x120", "--seed", "5", "--pick-size", "1"];

fn bench() -> Command {
    let mut command = glpick();
    command.args(["bench", "--quick"]).args(SCENE);
    command
}

fn report(flags: &[&str]) -> Value {
    serde_json::from_str(&printed(bench().arg("--json").args(flags), "")).unwrap()
}

/// Reads a time such as `1.5 ms`.
fn micros(time: &str) -> Option<f64> {
    let (number, unit) = time.split_once(' ')?;
    let (_, factor) = [("µs", 1.0), ("ms", 1e3), ("s", 1e6)].into_iter().find(|it| it.0 == unit)?;
    Some(number.parse::<f64>().ok()? * factor)
}

/// The one timing that has all these fields.
fn timing<'a>(report: &'a Value, fields: &Value) -> &'a Value {
    let has = |timing: &&Value| fields.as_object().unwrap().iter().all(|(k, v)| timing[k] == *v);
    let found: Vec<_> = report["timings"].as_array().unwrap().iter().filter(has).collect();
    assert_eq!(found.len(), 1, "{fields}");
    found[0]
}

#[test]
fn json_has_every_pick_of_every_scene_and_they_are_the_programs_own_picks() {
    let report = report(&[]);
    let doctor: Value =
        serde_json::from_str(&printed(glpick().args(["doctor", "--json"]), "")).unwrap();
    assert_eq!(report["renderer"], doctor["renderer"]);

    for pillars in [7, 100, 200] {
        let count = pillars.to_string();
        let flags = [&["--pillars", &count], &SCENE[2..]].concat();
        // The first click, and the drag that has a quarter of each side.
        let picks = "probe 175 60\nprobe 112 45 186 74\n";
        let probes = play(&flags, &format!("{picks}method color\n{picks}"));
        let shapes = [("click", [1, 1]), ("drag", [75, 30])];
        let kinds = ["select", "color"].into_iter().flat_map(|it| shapes.map(|shape| (it, shape)));
        for ((method, (task, region)), probe) in kinds.zip(&probes) {
            for culled in [false, true] {
                let fields = json!({
                    "task": task, "method": method, "region": region, "culled": culled, "pillars": pillars,
                });
                let timing = timing(&report, &fields);
                assert!(
                    timing["micros"].as_f64() > Some(0.0) && timing["samples"].as_u64() >= Some(1)
                );
                assert_eq!(timing["hits"], names(probe).len(), "{fields}");
                assert_eq!(timing["nearest"], json!(names(probe).first()), "{fields}");
            }
        }
    }
}

#[test]
fn a_click_on_the_ring_finds_the_same_with_and_without_culling() {
    let ring = &report(&[])["ring"];
    assert_eq!(ring["triangles"], 5000);
    for method in ["select", "color"] {
        let [all, culled] = [false, true]
            .map(|culled| timing(ring, &json!({ "method": method, "culled": culled })));
        assert_eq!((&all["hits"], &all["nearest"]), (&culled["hits"], &culled["nearest"]));
        // Selection goes in at one side and out at the other.
        assert!(method == "color" || all["hits"].as_u64() >= Some(2), "{all}");
    }
}

#[test]
fn the_table_and_the_plot_have_a_line_for_each_way_to_pick() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("times.SVG");
    let output = feed(bench().arg("--plot").arg(&plot), "");
    let [table, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{errors}");
    assert!(!errors.contains('\r'), "a progress bar was written to a pipe");
    assert_eq!(errors.contains("--release"), cfg!(debug_assertions));

    let rows = |name| table.lines().filter_map(move |line| line.trim().strip_prefix(name));
    let heads: Vec<_> = rows("pillars").flat_map(str::split_whitespace).collect();
    assert_eq!(heads, ["7", "100", "200"]);
    let svg = fs::read_to_string(plot).unwrap();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    let picks = ["select, brute force", "select, culled", "color, brute force", "color, culled"];
    for name in picks {
        assert_eq!(rows(name).count(), 2, "{name} in\n{table}");
        for row in rows(name) {
            let words: Vec<_> = row.split_whitespace().collect();
            let times: Vec<_> = words.chunks(2).map(|time| micros(&time.join(" "))).collect();
            assert!(matches!(times[..], [Some(_), Some(_), Some(_)]), "{name} in\n{table}");
        }
        assert!(svg.contains(&format!(">{name}<")), "{name}");
    }
    assert_eq!(svg.matches("<circle").count(), 8 * 3);
}

#[test]
fn a_plot_is_logarithmic_on_both_axes() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("plot.svg");
    let report = report(&["--method", "color", "--plot", plot.to_str().unwrap()]);
    assert!(!report.to_string().contains("select"), "--method should leave the other out");
    let svg = fs::read_to_string(plot).unwrap();
    // A dot is `cx="…" cy="…"`, and the first three are brute-force clicks.
    let dots = svg.lines().filter(|line| line.starts_with("<circle")).take(3);
    let place = |line: &str, at| line.split('"').nth(at).unwrap().parse::<f64>().unwrap();
    // The time axis has two labels or more. Each is `x="…" y="…"`, and stands 4 below its line.
    let mut labels = svg.lines().filter_map(|line| {
        let time = micros(line.split(['>', '<']).nth(2)?)?;
        Some((time, place(line, 3) - 4.0))
    });
    let (lowest, bottom) = labels.next().unwrap();
    let (next, above) = labels.next().unwrap();
    assert!((next / lowest - 10.0).abs() < 1e-6, "{lowest} then {next}");
    for (dot, pillars) in dots.zip([7, 100, 200]) {
        let fields = json!({ "task": "click", "culled": false, "pillars": pillars });
        let micros = timing(&report, &fields)["micros"].as_f64().unwrap();
        let expected = bottom + (above - bottom) * (micros / lowest).log10();
        assert!((place(dot, 3) - expected).abs() < 1.0, "{dot}");
        // The panel runs from 1 at x = 70 to 1,000 at x = 420.
        assert!((place(dot, 1) - (70.0 + 350.0 * f64::from(pillars).log10() / 3.0)).abs() < 0.1);
    }
}

#[test]
fn a_plot_that_cannot_be_saved_is_refused_before_any_measuring() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    fs::write(folder.join("photo.png"), "mine").unwrap();
    for (name, remedy) in [("photo.png", "end its name in .svg"), ("no/a.svg", "another place")] {
        let output = feed(glpick().args(["bench", "--plot"]).arg(folder.join(name)), "");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(remedy));
    }
    assert_eq!(fs::read_to_string(folder.join("photo.png")).unwrap(), "mine");
}
