//! Builds many small programs as the modules of one, since each link takes seconds.

use crate::common;
use crate::pages;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Several programs in one file, and the folder of their shared library.
pub struct Programs(PathBuf, PathBuf);

impl Programs {
    /// `root` declares the modules, from `folder`. Each of `names` has a `pub fn main`.
    pub fn build(folder: &Path, root: &str, names: &[&str]) -> Programs {
        let arms: String =
            names.iter().map(|name| format!("{name:?} => {name}::main(),")).collect();
        let main = format!(
            "fn main() -> std::process::ExitCode {{
                match std::env::var(\"PROGRAM\").unwrap().as_str() {{ {arms} _ => panic!() }}
            }}"
        );
        compile(folder, &format!("{root}{main}"))
    }

    /// Each source is a whole program. They lie two folders below `textures`, as a student's does.
    pub fn of_sources(sources: impl Iterator<Item = (String, String)>) -> Programs {
        let top = common::scratch();
        pages::copy(&pages::root().join("textures"), &top.join("textures"));
        let folder = top.join("work/src");
        fs::create_dir_all(&folder).unwrap();
        let mut names = Vec::new();
        for (name, source) in sources {
            let source = source.replace("\nfn main(", "\npub fn main(");
            fs::write(folder.join(format!("{name}.rs")), source).unwrap();
            names.push(name);
        }
        let root = String::from_iter(names.iter().map(|name| format!("mod {name};\n")));
        Programs::build(&folder, &root, &Vec::from_iter(names.iter().map(String::as_str)))
    }

    /// One of them, with no display.
    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(&self.0);
        // An exercise needs the harness's shared library. The test runner has named Rust's own.
        let mut folders = vec![self.1.clone()];
        folders.extend(env::var_os("LD_LIBRARY_PATH").iter().flat_map(env::split_paths));
        command.env("LD_LIBRARY_PATH", env::join_paths(folders).unwrap());
        command.env("PROGRAM", name).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// One of them, ready to play a script from its standard input.
    pub fn play(&self, name: &str) -> Command {
        let mut command = self.command(name);
        command.args(["--play", "-"]);
        command
    }
}

/// Has Cargo build the crate whose root is `root`, and whose modules are in `folder`. With our
/// lock file, profiles and build folder, no dependency is built a second time.
fn compile(folder: &Path, root: &str) -> Programs {
    // The package's name is the same each time, so that its old builds are written over.
    let name = root.split("mod ").nth(1).unwrap().split(';').next().unwrap();
    let ours = pages::read(&pages::root().join("Cargo.toml")).unwrap();
    let (glpick, harness) = (pages::root(), pages::root().join("docs/exercises/harness"));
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
        image = {{ version = '*', default-features = false }}\n{}",
        &ours[ours.find("[profile").unwrap()..]
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(pages::root().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    fs::write(folder.join("all.rs"), format!("#![allow(unused)]\n{root}")).unwrap();
    let mut cargo = common::cargo("build");
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", common::target());
    let output = cargo.arg("--message-format=json-render-diagnostics").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = String::from_utf8(output.stdout).unwrap();
    let program = |line: &str| Some(line.parse::<Value>().ok()?["executable"].as_str()?.into());
    let library = |line: &str| {
        let message = line.parse::<Value>().ok().filter(|it| it["target"]["kind"][0] == "dylib")?;
        Some(Path::new(message["filenames"][0].as_str()?).with_file_name(""))
    };
    let [program, library] =
        [messages.lines().rev().find_map(program), messages.lines().find_map(library)];
    Programs(program.unwrap(), library.unwrap_or_default())
}
