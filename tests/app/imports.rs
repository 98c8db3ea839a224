//! Imports point one way, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each part, and those that it may use besides `error`, `gl` and `picking`.
const LAYERS: [(&str, &[&str]); 4] = [
    ("scene", &[]),
    ("tools::inspector", &[]),
    ("tools::host", &["tools::inspector", "tools::output"]),
    ("tools::learn", &["scene", "tools::inspector", "tools::output"]),
];

/// Each file's module path, and its code without its comments and its tests.
fn modules(path: &Path, module: &str, all: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if ["mod", "lib"].contains(&name) {
            module.into()
        } else {
            format!("{module}::{name}")
        };
        if path.is_dir() {
            modules(&path, &inner, all);
        } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| !["#[test]", "mod tests {"].contains(line));
            all.insert(inner, lines.filter(|line| !line.trim_start().starts_with("//")).collect());
        }
    }
}

/// The files that each file's `use` lines name. Passing a name on with `pub use` is no import.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut all);
    let of_file = |(module, code): (&String, &String)| {
        let mut used = BTreeSet::new();
        for statement in
            code.split(';').filter_map(|it| it.rsplit(']').next()?.trim().strip_prefix("use "))
        {
            let (start, names) = statement.split_once('{').unwrap_or(("", statement));
            for name in names.split([',', '}']).map(str::trim).filter(|it| !it.is_empty()) {
                let path = format!("{start}{name}");
                let mut path = match path.strip_prefix("super::") {
                    Some(rest) => format!("{}::{rest}", module.rsplit_once("::").unwrap().0),
                    None if path.starts_with("crate::") => path,
                    None => format!("{module}::{path}"),
                };
                while !all.contains_key(&path) {
                    path.truncate(path.rfind("::").unwrap());
                }
                used.extend((path != *module).then_some(path));
            }
        }
        (module.clone(), used)
    };
    all.iter().map(of_file).collect()
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    let pairs = imports.iter().flat_map(|(a, used)| used.iter().map(move |b| (a, b)));
    // `Gl` holds the state of the files beside it, and they add its methods.
    let pairs = Vec::from_iter(
        pairs.filter(|(a, b)| a < b && *a != "crate::gl" && imports[*b].contains(*a)),
    );
    assert!(imports.values().flatten().count() > 300 && pairs.is_empty(), "{pairs:#?}");
}

#[test]
fn the_folders_depend_on_each_other_one_way() {
    let base = ["error", "gl", "picking"];
    let layers = LAYERS.map(|(part, more)| (part, [&base, more].concat()));
    let imports = imports();
    for (part, allowed) in
        layers.into_iter().chain([("gl", vec!["error"]), ("picking", base.into())])
    {
        let is_in = |module: &str, part: &str| module.starts_with(&format!("crate::{part}"));
        let files = Vec::from_iter(imports.iter().filter(|(module, _)| is_in(module, part)));
        assert!(!files.is_empty(), "{part} has moved");
        for (file, used) in
            files.into_iter().flat_map(|(file, used)| used.iter().map(move |it| (file, it)))
        {
            let is_allowed = [part].iter().chain(&allowed).any(|part| is_in(used, part));
            assert!(is_allowed, "{file} uses {used}");
        }
    }
}
