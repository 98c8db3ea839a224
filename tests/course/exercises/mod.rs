//! Every exercise fails as shipped for its own reason, passes with the solution that its page
//! shows, and rejects the wrong fixes in the catalog. All of it is tried on copies.

mod catalog;
mod copies;
mod page;

use catalog::EXERCISES;
use copies::Copy;
use std::io::Write;
use std::path::Path;

fn read(path: &str) -> String {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    // Git may check text out with CRLF.
    text.unwrap_or_else(|error| panic!("{path}: {error}")).replace("\r\n", "\n")
}

/// FNV-1a. The standard library's hash may change between versions.
fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn each_fails_for_its_own_reason_and_passes_only_when_solved() {
    // Nobody is solving exercises in CI, so there an edited file is one that will be shipped.
    let strict = std::env::var_os("CI").is_some_and(|value| !value.is_empty());
    let page = read("docs/exercises/README.md");
    let (mut copies, mut faults) = (Vec::new(), Vec::new());
    for exercise in EXERCISES {
        let name = exercise.name;
        let shipped = read(&format!("docs/exercises/{name}.rs"));
        let sum = checksum(&shipped);
        if sum != exercise.checksum && strict {
            faults.push(format!(
                "{name} has changed: its checksum in the catalog is now {sum:#010x}"
            ));
        } else if sum != exercise.checksum {
            // Not `eprintln!`, which the test runner hides.
            writeln!(std::io::stderr(), "note: {name} is left out, as you have edited it").unwrap();
            continue;
        }

        let solved = page::solution(&page, name).and_then(|diff| page::apply(diff, &shipped));
        let solved = solved.unwrap_or_else(|why| panic!("the solution of {name}: {why}"));
        for (number, &(right, wrong, says)) in (1..).zip(exercise.wrong_fixes) {
            let source = page::replace(&solved, right, wrong);
            let source = source.unwrap_or_else(|why| panic!("wrong fix {number} of {name}: {why}"));
            copies.push(Copy { name: format!("{name}_wrong_{number}"), source, says: Some(says) });
        }
        let says = Some(exercise.says);
        copies.push(Copy { name: format!("{name}_shipped"), source: shipped, says });
        copies.push(Copy { name: format!("{name}_solved"), source: solved, says: None });
    }

    faults.extend(copies::try_all(&copies));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_folder_the_manifest_the_page_and_the_catalog_list_the_same_exercises() {
    let names: Vec<&str> = EXERCISES.iter().map(|exercise| exercise.name).collect();
    let listed = |path, before, after| -> Vec<String> {
        let text = read(path);
        text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap().into()).collect()
    };
    assert_eq!(listed("Cargo.toml", "path = \"docs/exercises/", ".rs"), names);
    assert_eq!(listed("docs/exercises/README.md", "`cargo test --example ", "`"), names);

    // A student may keep other files there, such as a copy of an attempt.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/exercises");
    for file in std::fs::read_dir(folder).unwrap() {
        let file = file.unwrap().file_name().to_string_lossy().into_owned();
        let number = file.get(..4).filter(|start| start.starts_with("ex") && file.ends_with(".rs"));
        let known = |number| names.iter().any(|name| name.starts_with(number));
        assert!(number.is_none_or(known), "{file} is not in the catalog");
    }
}
