//! Builds many small programs as the modules of one, since each link takes seconds.

use crate::common;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Several programs in one file.
pub struct Programs(PathBuf);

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
        Programs(compile(folder, &format!("{root}{main}"), &[]))
    }

    /// One of them, ready to play a script from its standard input.
    pub fn play(&self, name: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.env("PROGRAM", name).args(["--play", "-"]);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }
}

/// Compiles the crate whose root is `root`, and whose modules are in `folder`.
pub fn compile(folder: &Path, root: &str, flags: &[&str]) -> PathBuf {
    fs::write(folder.join("all.rs"), format!("#![allow(warnings)]\n{root}")).unwrap();
    let program = folder.join("all").with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(flags).args(["--edition=2024", "-o"]).arg(&program).arg(folder.join("all.rs"));
    rustc.env("CARGO_CRATE_NAME", "all").env("CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR"));
    let output = rustc.args(libraries()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    program
}

/// The flags that link to the libraries which Cargo has built already. Only it knows their files.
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
        let name = message["target"]["name"].as_str().unwrap_or_default();
        if ["glpick", "cgmath", "encoding_rs", "gl", "image", "tobj"].contains(&name) {
            let rlib = texts("filenames").filter(|file| file.ends_with(".rlib"));
            flags.extend(rlib.map(|file| format!("--extern={name}={file}")));
        }
    }
    flags
}
