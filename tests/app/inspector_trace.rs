//! The inspector's list of calls, against what apitrace sees of the pick itself.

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

#[test]
fn the_list_is_what_apitrace_sees() {
    for method in ["select", "color"] {
        let pick = format!("method {method}\nprobe 640 420\n");
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("pick.trace");
        let mut trace = Command::new("apitrace");
        trace.args(["trace", "--api", "egl", "--output"]).arg(&file).env_remove("DISPLAY");
        printed(trace.args([env!("CARGO_BIN_EXE_glpick"), "play", "-", "--brute-force"]), &pick);
        let mut dump = Command::new("apitrace");
        let dump = printed(
            dump.args(["dump", "--verbose", "--color=never", "--call-nos=no"]).arg(file),
            "",
        );
        // The library's checks ask GL many things, and the list leaves all questions out.
        let is_query =
            |line: &str| ["glGet", "glIs", "glActiveTexture"].iter().any(|it| line.starts_with(it));
        let traced =
            dump.lines().filter(|line| line.starts_with("gl") && is_ours(line) && !is_query(line));
        // The driver's own check comes first. The pick draws the ground next.
        let traced = Vec::from_iter(traced);
        let pass = traced
            .iter()
            .position(|it| ["glInitNames", "glScissor"].iter().any(|name| it.starts_with(name)))
            .unwrap();
        let names = pass + traced[pass..].iter().position(|it| it.starts_with("glNormal")).unwrap();
        let start = traced[..names].iter().rposition(|it| it.starts_with("glPushAttrib")).unwrap();
        let mut traced = traced[start..].iter().copied().peekable();

        let events = play(&["--brute-force"], &format!("{pick}print calls"));
        let listed = events[1]["lines"].as_array().unwrap();
        let mut objects = 0;
        for line in listed.iter().map(|line| line.as_str().unwrap()) {
            if let Some((_, counts)) = line.strip_prefix('…').and_then(|line| line.split_once(": "))
            {
                let parts_of_an_object = [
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
                let is_part = |call: &&str| parts_of_an_object.iter().any(|it| call.contains(it));
                let vertices =
                    std::iter::from_fn(|| traced.next_if(is_part)).map(|call| match parts(call) {
                        ("glDrawArrays", words) => words[2].parse().unwrap(),
                        (name, _) => usize::from(name == "glVertex3f"),
                    });
                assert_eq!(format!("{} vertices", vertices.sum::<usize>()), counts, "{line}");
                objects += 1;
            } else {
                let call = traced.next().unwrap();
                assert!(same(line, call), "listed {line}\ntraced {call}");
            }
        }
        assert_eq!(objects, 10, "the ground, seven pillars and two viewers");
        // All that may follow is a further pass, which checks the first, and the host's viewport.
        traced.next_if(|line| line.starts_with("glViewport"));
        assert!(traced.next().is_none_or(|line| line.starts_with("glPushAttrib")));
    }
}
