//! Builds many small programs as the modules of one, since each link takes seconds.

use crate::common;
use crate::pages;
use serde_json::Value;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Several programs in one executable.
pub struct Programs {
    executable: PathBuf,
    /// The folder of the harness's shared library, on a system that has one.
    library_folder: Option<PathBuf>,
}

/// One of the programs, before it is built.
pub struct Module {
    pub name: String,
    /// The file with its `main`, from the top of the [`source_folder`].
    pub file: String,
}

/// A folder to write the programs in. Like the project's own top folder, it has `textures`.
pub fn source_folder() -> TempDir {
    let top = tempfile::tempdir().unwrap();
    pages::copy(&pages::root().join("textures"), &top.path().join("textures"));
    top
}

impl Programs {
    /// Takes each program's name and its whole source, which lies where a student's does.
    pub fn of_sources(sources: impl Iterator<Item = (String, String)>) -> Programs {
        let top = source_folder();
        fs::create_dir_all(top.path().join("work/src")).unwrap();
        let mut modules = Vec::new();
        for (name, source) in sources {
            let file = format!("work/src/{name}.rs");
            fs::write(top.path().join(&file), source).unwrap();
            modules.push(Module { name, file });
        }
        Programs::build(top.path(), &modules)
    }

    /// `top` is a [`source_folder`]. The package is named after the first module.
    pub fn build(top: &Path, modules: &[Module]) -> Programs {
        let name = &modules[0].name;
        write_manifest(top, name);
        write_main(top, modules);
        // Cargo sees the same folder in each run of the tests, so it builds only what has changed.
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("programs-{name}"));
        let turn = File::create(folder.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        pages::copy(top, &folder);
        compile(&folder)
    }

    /// One of them, with no display.
    pub fn command(&self, name: &str) -> Command {
        let mut command = common::without_display(&self.executable);
        // An exercise needs the harness's shared library. The test runner has named Rust's own.
        let mut folders = Vec::from_iter(self.library_folder.clone());
        folders.extend(env::var_os("LD_LIBRARY_PATH").iter().flat_map(env::split_paths));
        command.env("LD_LIBRARY_PATH", env::join_paths(folders).unwrap());
        command.env("PROGRAM", name);
        command
    }

    /// One of them, ready to play a script from its standard input.
    pub fn play(&self, name: &str) -> Command {
        let mut command = self.command(name);
        command.args(["--play", "-"]);
        command
    }
}

/// With our lock file and profiles, no dependency is built a second time.
fn write_manifest(top: &Path, name: &str) {
    let glpick = pages::root();
    let harness = glpick.join("docs/exercises/harness");
    let manifest = format!(
        "package = {{ name = 'test_{name}', edition = '2024' }}
        bin = [{{ name = 'test_{name}', path = 'all.rs' }}]
        [workspace]
        [dependencies]
        glpick.path = {glpick:?}
        harness.path = {harness:?}
        cgmath = '*'
        encoding_rs = '*'
        gl = '*'
        image = {{ version = '*', default-features = false }}\n"
    );
    fs::write(top.join("Cargo.toml"), manifest + &common::profiles()).unwrap();
    fs::copy(glpick.join("Cargo.lock"), top.join("Cargo.lock")).unwrap();
}

/// Writes a `main` that calls the `main` of the module which the variable `PROGRAM` names.
fn write_main(top: &Path, modules: &[Module]) {
    let mut declarations = String::new();
    let mut arms = String::new();
    for Module { name, file } in modules {
        let source = pages::read(&top.join(file)).unwrap();
        fs::write(top.join(file), source.replace("\nfn main(", "\npub fn main(")).unwrap();
        declarations += &format!("#[path = {file:?}] mod {name};\n");
        arms += &format!("{name:?} => {name}::main(),\n");
    }
    let main = format!(
        "#![allow(unused)]
        {declarations}
        fn main() -> std::process::ExitCode {{
            match std::env::var(\"PROGRAM\").unwrap().as_str() {{ {arms} _ => panic!() }}
        }}"
    );
    fs::write(top.join("all.rs"), main).unwrap();
}

fn compile(folder: &Path) -> Programs {
    let mut cargo = common::cargo("build");
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", common::target());
    // This shortens the link. The dependencies have no debug information anyway.
    cargo.arg("--config=profile.dev.debug=false");
    let messages = common::play::printed(cargo.arg("--message-format=json-render-diagnostics"), "");
    let mut executable = None;
    let mut library_folder = None;
    for line in messages.lines() {
        let message: Value = line.parse().unwrap();
        if let Some(path) = message["executable"].as_str() {
            executable = Some(path.into());
        } else if message["target"]["kind"][0] == "dylib" {
            let library = Path::new(message["filenames"][0].as_str().unwrap());
            library_folder = library.parent().map(PathBuf::from);
        }
    }
    Programs { executable: executable.unwrap(), library_folder }
}
