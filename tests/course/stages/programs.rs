//! Builds every solution and variant as a module of one program, which picks one by its own name.

use super::stages::{STAGES, solution, start};
use super::variants::VARIANTS;
use crate::{common, pages};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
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
    let mut modules = vec![("start", "deny", start(0))];
    modules.extend((0..STAGES.len()).map(|stage| (STAGES[stage].name, "deny", solution(stage))));
    modules.extend(VARIANTS.iter().map(|variant| (variant.name, "allow", variant.source())));

    // One folder for every run, as the program is large.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stages");
    fs::create_dir_all(&folder).unwrap();
    let textures = format!("concat!({:?}, \"/textures/", pages::root());
    let mut root = String::new();
    let mut arms = String::new();
    for (name, level, source) in modules {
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
    fs::write(folder.join("all.rs"), root).unwrap();

    let program = folder.join("all").with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Cstrip=debuginfo", "-o"]).arg(&program);
    let output = rustc.arg(folder.join("all.rs")).args(libraries()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    program
}

/// The flags that link to the crates which Cargo has built already. Only Cargo knows their names.
fn libraries() -> Vec<String> {
    let build = ["--no-run", "--test", "course", "--message-format=json"];
    let output = common::cargo("test").args(build).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let deps = env::current_exe().unwrap().with_file_name("");
    let mut flags = vec![format!("-Ldependency={}", deps.display())];
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let message: Value = serde_json::from_str(line).unwrap();
        let texts = |key| message[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        flags.extend(texts("linked_paths").map(|path| format!("-L{path}")));
        if let Some(name @ ("glpick" | "cgmath" | "image")) = message["target"]["name"].as_str() {
            let rlib = texts("filenames").filter(|file| file.ends_with(".rlib"));
            flags.extend(rlib.map(|file| format!("--extern={name}={file}")));
        }
    }
    flags
}
