//! The folders of `src` depend on each other one way, as docs/architecture.md says.

use std::fs;
use std::path::Path;

/// Each part, and those that it may use.
const LAYERS: [(&str, &[&str]); 7] = [
    ("gl", &[]),
    ("picking", &["gl"]),
    ("scene", &["gl", "picking"]),
    ("platform", &["gl", "picking"]),
    ("inspector", &["gl", "picking", "platform"]),
    ("lesson", &["gl", "picking", "platform", "inspector"]),
    ("app", &["gl", "picking", "scene", "platform", "inspector"]),
];

/// The code under a path, without its comments and its tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let is_code = path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs");
    let text = if is_code { fs::read_to_string(path).unwrap_or_default() } else { String::new() };
    let lines = text.lines().take_while(|line| !["#[test]", "mod tests {"].contains(line));
    lines.filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn imports_point_one_way_and_never_through_the_crates_root() {
    for (part, allowed) in LAYERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part);
        let code = code(&folder) + &code(&folder.with_extension("rs"));
        assert!(code.contains("crate::"), "{part} has moved");
        for rest in code.split("crate::").skip(1) {
            let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                used == part || used == "error" || allowed.contains(&used),
                "{part} uses crate::{rest:.40}"
            );
        }
    }
}
