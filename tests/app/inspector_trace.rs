//! The inspector's list of calls, compared with what apitrace sees of the pick itself.

use crate::common::play::{play, printed};
use std::process::Command;

/// A call's name, and its arguments and result as bare words.
fn parts(call: &str) -> (&str, Vec<&str>) {
    let (name, rest) = call.split(" //").next().unwrap().split_once('(').unwrap();
    let words =
        rest.split([',', ' ', '|', '{', '}', '[', ']', ')']).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.collect();
    // apitrace writes `mode = GL_SELECT`.
    let labels: Vec<_> =
        words.windows(2).filter(|pair| pair[1] == "=").map(|pair| pair[0]).collect();
    let is_label = |word: &str| word.starts_with(char::is_lowercase) && labels.contains(&word);
    words.retain(|word| *word != "=" && !is_label(word));
    (name, words)
}

fn same(listed: &str, traced: &str) -> bool {
    let ((name, ours), (traced_name, theirs)) = (parts(listed), parts(traced));
    let number = |word: &str| match word {
        "GL_FALSE" | "GL_ZERO" => Ok(0.0),
        "GL_TRUE" | "GL_ONE" => Ok(1.0),
        _ => word.parse::<f64>(),
    };
    let agree = |(a, b): (&&str, &&str)| match (number(a), number(b)) {
        (Ok(a), Ok(b)) => (a - b).abs() < 1e-3,
        // Bits may come in any order.
        _ => theirs.contains(a),
    };
    // The list does not look behind a pointer.
    let shown = ours.iter().take_while(|word| **word != "…");
    name == traced_name
        && (ours.contains(&"…") || ours.len() == theirs.len())
        && shown.zip(&theirs).all(agree)
}

/// apitrace writes `glInterleavedArrays` as several fake calls. One of them will stand for it.
fn is_ours(traced: &str) -> bool {
    !traced.ends_with("// fake") || traced.starts_with("glVertexPointer")
}

/// The calls that the list folds into an object's line have one of these in their names.
const PARTS_OF_AN_OBJECT: [&str; 10] = [
    "Vertex",
    "Normal",
    "Begin",
    "End",
    "Array",
    "BindBuffer",
    "Client",
    "Matrix(",
    "Translate",
    "Rotate",
];

/// The library's checks ask GL many things, and the list leaves all questions out.
fn is_query(traced: &str) -> bool {
    ["glGet", "glIs", "glActiveTexture"].iter().any(|start| traced.starts_with(start))
}

/// The calls that apitrace sees, from the beginning of the script's pick.
fn traced_calls(script: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pick.trace");
    let mut trace = Command::new("apitrace");
    trace.args(["trace", "--api", "egl", "--output"]).arg(&file).env_remove("DISPLAY");
    printed(trace.args([env!("CARGO_BIN_EXE_glpick"), "play", "-", "--brute-force"]), script);
    let mut dump = Command::new("apitrace");
    dump.args(["dump", "--verbose", "--color=never", "--call-nos=no"]).arg(file);
    let dump = printed(&mut dump, "");
    let is_listed = |call: &&str| call.starts_with("gl") && is_ours(call) && !is_query(call);
    let mut calls: Vec<String> = dump.lines().filter(is_listed).map(String::from).collect();

    // The driver's own check comes first. The pick is the first pass that draws the ground.
    let begins_pass =
        |call: &String| call.starts_with("glInitNames") || call.starts_with("glScissor");
    let pass = calls.iter().position(begins_pass).unwrap();
    let ground = pass + calls[pass..].iter().position(|call| call.starts_with("glNormal")).unwrap();
    let start = calls[..ground].iter().rposition(|call| call.starts_with("glPushAttrib")).unwrap();
    calls.split_off(start)
}

fn vertices_in(traced: &str) -> usize {
    match parts(traced) {
        ("glDrawArrays", words) => words[2].parse().unwrap(),
        ("glVertex3f", _) => 1,
        _ => 0,
    }
}

#[test]
fn the_list_is_what_apitrace_sees() {
    for method in ["select", "color"] {
        let pick = format!("method {method}\nprobe 640 420\n");
        let mut traced = traced_calls(&pick).into_iter().peekable();
        let events = play(&["--brute-force"], &format!("{pick}print calls"));
        let listed = events[1]["lines"].as_array().unwrap();
        let mut objects = 0;
        for line in listed.iter().map(|line| line.as_str().unwrap()) {
            if line.starts_with('…') {
                let is_part =
                    |call: &String| PARTS_OF_AN_OBJECT.iter().any(|part| call.contains(part));
                let mut vertices = 0;
                while let Some(call) = traced.next_if(is_part) {
                    vertices += vertices_in(&call);
                }
                assert!(line.ends_with(&format!(": {vertices} vertices")), "{line}: {vertices}");
                objects += 1;
            } else {
                let call = traced.next().unwrap();
                assert!(same(line, &call), "listed {line}\ntraced {call}");
            }
        }
        assert_eq!(objects, 10, "the ground, seven pillars and two viewers");
        // All that may follow is the host's viewport, and a further pass that checks the first.
        traced.next_if(|call| call.starts_with("glViewport"));
        assert!(traced.next().is_none_or(|call| call.starts_with("glPushAttrib")));
    }
}
