//! Works out from the source text which files use which.
//!
//! A file uses another if it names an item that is defined there, however many `pub use` lines
//! pass that item on. Passing it on is not a use. Unit tests are not read: they may take a context
//! from any layer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// For each module, such as `crate::gl::guard`, the modules that it uses.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

/// The text of each module under `folder`.
pub fn read_modules(folder: &Path, parent: &str) -> BTreeMap<String, String> {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" => continue,
            "lib" | "mod" => parent.to_string(),
            name => format!("{parent}::{name}"),
        };
        if path.is_dir() {
            modules.extend(read_modules(&path, &module));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
    modules
}

pub fn imports(modules: &BTreeMap<String, String>) -> Imports {
    let files = modules.iter().map(|(module, text)| (module.clone(), File::parse(text)));
    let sources = Sources(files.collect());
    let mut imports = Imports::new();
    for (module, file) in &sources.0 {
        let used = imports.entry(module.clone()).or_default();
        for path in &file.paths {
            used.extend(sources.homes(module, &Vec::from_iter(path.split("::"))));
        }
        used.remove(module);
    }
    imports
}

/// What one file names.
#[derive(Default)]
struct File {
    /// The paths that `use` lines give to each name. With `cfg`, a name may have several.
    aliases: BTreeMap<String, Vec<String>>,
    /// The paths in its code, and in those of its `use` lines that are not `pub`.
    paths: Vec<String>,
}

impl File {
    fn parse(text: &str) -> File {
        let mut file = File::default();
        let mut lines = text.lines().take_while(|line| !["#[test]", "mod tests {"].contains(line));
        while let Some(line) = lines.next() {
            let without_strings = String::from_iter(line.split('"').step_by(2));
            let mut code = without_strings.split("//").next().unwrap().trim().to_string();
            let is_public = code.starts_with("pub");
            let keyword = code.split(' ').nth(if is_public { 1 } else { 0 });
            if keyword != Some("use") {
                let words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
                file.paths.extend(words.filter(|word| word.contains("::")).map(String::from));
                continue;
            }
            while !code.ends_with(';') {
                code += lines.next().unwrap().trim();
            }
            file.add_use(code.split_once("use ").unwrap().1, is_public);
        }
        file
    }

    /// Takes a tree such as `a::{self, b::{C, D as E}};`.
    fn add_use(&mut self, tree: &str, is_public: bool) {
        let mut prefixes = Vec::new();
        for piece in tree.split_inclusive(['{', '}', ',', ';']) {
            let (text, mark) = piece.split_at(piece.len() - 1);
            let text = text.trim();
            if mark == "{" {
                prefixes.push(text);
            } else if !text.is_empty() {
                self.add_alias(&(prefixes.concat() + text), is_public);
            }
            if mark == "}" {
                prefixes.pop();
            }
        }
    }

    fn add_alias(&mut self, leaf: &str, is_public: bool) {
        let path = leaf.split(" as ").next().unwrap().trim_end_matches("::self");
        let name = leaf.trim_end_matches("::self").rsplit([':', ' ']).next().unwrap();
        self.aliases.entry(name.into()).or_default().push(path.into());
        if !is_public {
            self.paths.push(path.into());
        }
    }
}

struct Sources(BTreeMap<String, File>);

impl Sources {
    /// The modules that define the item which `path` means inside `module`.
    fn homes(&self, module: &str, path: &[&str]) -> Vec<String> {
        let first = path[0];
        // After `use anyhow::anyhow`, a path that begins with that name is still another crate's.
        let renames = |alias: &String| alias.split("::").next() != Some(first);
        let is_ours = ["crate", "super", "self"].contains(&first)
            || self.0.contains_key(&format!("{module}::{first}"))
            || self.0[module].aliases.get(first).is_some_and(|all| all.iter().all(renames));
        if is_ours { self.follow(module, path) } else { Vec::new() }
    }

    fn follow(&self, module: &str, path: &[&str]) -> Vec<String> {
        // A path that ends at a module names no item.
        let [name, rest @ ..] = path else { return Vec::new() };
        let child = format!("{module}::{name}");
        let aliases = self.0[module].aliases.get(*name);
        match *name {
            "crate" => self.follow("crate", rest),
            "self" => self.follow(module, rest),
            "super" => self.follow(module.rsplit_once("::").unwrap().0, rest),
            // A function may have the name of its module, as `pick::pick` has.
            _ if self.0.contains_key(&child) && (!rest.is_empty() || aliases.is_none()) => {
                self.follow(&child, rest)
            }
            _ => match aliases {
                Some(aliases) => self.follow_aliases(module, aliases, rest),
                None => vec![module.into()],
            },
        }
    }

    fn follow_aliases(&self, module: &str, aliases: &[String], rest: &[&str]) -> Vec<String> {
        let mut homes = Vec::new();
        for alias in aliases {
            let path = Vec::from_iter(alias.split("::").chain(rest.iter().copied()));
            homes.extend(self.homes(module, &path));
        }
        homes
    }
}

#[test]
fn a_use_is_followed_through_every_name_to_the_file_that_defines_the_item() {
    let modules = [
        ("crate", "mod a;\npub use a::one::One as First;"),
        ("crate::a", "pub(crate) use two::{\n    Two,\n    two,\n};\nstruct Own;"),
        ("crate::a::one", "use super::{self as a, Own};\nfn f() { a::two() }"),
        ("crate::a::two", "use std::fs;\n// crate::b::B\nfn f(_: crate::First) {}"),
        ("crate::b", "use crate::a;\n#[test]\nfn t() { a::two() }"),
    ];
    let imports = imports(&modules.map(|(name, text)| (name.into(), text.into())).into());
    let used_by = |module: &str| Vec::from_iter(&imports[module]);
    assert_eq!(used_by("crate::a::one"), ["crate::a", "crate::a::two"]);
    assert_eq!(used_by("crate::a::two"), ["crate::a::one"]);
    for module in ["crate", "crate::a", "crate::b"] {
        assert_eq!(used_by(module), [""; 0], "{module}");
    }
}
