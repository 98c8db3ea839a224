//! Builds every solution and variant as a module of one program, which picks one by its own name.

use super::stages::{STAGES, solution, start};
use super::variants::VARIANTS;
use crate::{common, modules, pages};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

static BUILT: LazyLock<PathBuf> = LazyLock::new(build);

/// `name` is a stage's, for its solution, a variant's, or `start`.
pub fn program(name: &str) -> PathBuf {
    let link = common::scratch().join(name).with_extension(env::consts::EXE_EXTENSION);
    fs::hard_link(&*BUILT, &link).unwrap();
    link
}

fn build() -> PathBuf {
    // A solution must compile without a warning.
    let mut sources = vec![("start", "deny", start(0))];
    sources.extend((0..STAGES.len()).map(|stage| (STAGES[stage].name, "deny", solution(stage))));
    sources.extend(VARIANTS.iter().map(|variant| (variant.name, "allow", variant.source())));

    // One folder for every run, as the program is large.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stages");
    fs::create_dir_all(&folder).unwrap();
    let textures = format!("concat!({:?}, \"/textures/", pages::root());
    let mut root = String::new();
    let mut arms = String::new();
    for (name, level, source) in sources {
        let source = source.replace("\"../../textures/", &textures).replace(".png\"", ".png\")");
        let source = source.replace("fn main(", "pub fn main(");
        fs::write(folder.join(format!("{name}.rs")), source).unwrap();
        root += &format!("#[{level}(unused)] mod {name};\n");
        arms += &format!("{name:?} => {name}::main(),\n");
    }
    root += &format!(
        "fn main() -> std::process::ExitCode {{
            let path = std::path::PathBuf::from(std::env::args_os().next().unwrap());
            match path.file_stem().unwrap().to_str().unwrap() {{ {arms} _ => panic!() }}
        }}"
    );
    modules::compile(&folder, &root, &["-Cstrip=debuginfo"])
}
