//! Compiles a task's one file against the glpick that Cargo has built.
//!
//! Most of `cargo test --example` goes on linking the same libraries and on finding that they have
//! not changed. So Cargo is asked once, and a save costs one call of rustc.

use super::tasks::{Kind, Task};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeSet;
use std::env::{self, consts};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Compiler {
    /// glpick's rlib.
    library: PathBuf,
    /// `learn`, beside it.
    folder: PathBuf,
    /// The flags that let rustc find glpick's dependencies.
    flags: BTreeSet<String>,
}

impl Compiler {
    /// Builds the library alone, since Windows cannot replace a program that is running.
    pub fn new() -> Result<Compiler> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--lib", "--message-format=json-render-diagnostics"]);
        // `cargo run` has set these. Build scripts watch them, and would run again.
        let starts = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
        for (name, _) in env::vars_os() {
            if starts.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                cargo.env_remove(name);
            }
        }
        let output = cargo.stderr(Stdio::inherit()).output();
        let output = output.context("cannot run `cargo`: get it from https://rustup.rs")?;
        ensure!(output.status.success(), "glpick itself does not build: mend what Cargo names");

        let mut library = None;
        let mut flags = BTreeSet::new();
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let message: Value = serde_json::from_str(line)?;
            let texts = |key| message[key].as_array().into_iter().flatten().flat_map(Value::as_str);
            flags.extend(texts("linked_paths").map(|path| format!("-L{path}")));
            let name = message["target"]["name"].as_str().unwrap_or_default();
            for file in texts("filenames").filter(|file| !file.ends_with(".rmeta")) {
                let folder = Path::new(file).with_file_name("");
                if name == "glpick" {
                    library = Some(PathBuf::from(file));
                } else if file.ends_with(".rlib") {
                    flags.insert(format!("--extern={name}={file}"));
                    flags.insert(format!("-Ldependency={}", folder.display()));
                }
            }
        }
        let library = library.context("Cargo built no library named glpick here")?;
        Ok(Compiler { folder: library.with_file_name("learn"), library, flags })
    }

    /// Keeps another `learn` from replacing our programs, until the file is dropped.
    pub fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join("lock"))?;
        file.lock()?;
        Ok(file)
    }

    /// An exercise's check or the stages' program, or `None` once rustc has printed its errors.
    pub fn compile(&self, task: &Task) -> Result<Option<PathBuf>> {
        let program = self.folder.join(&task.example).with_extension(consts::EXE_EXTENSION);
        // A Windows DLL can export 65,535 symbols, and this would have twice as many.
        let library = if cfg!(target_os = "linux") { &self.shared()? } else { &self.library };
        let mut rustc = self.rustc(library)?;
        rustc.arg(&task.file).arg("-o").arg(&program);
        rustc.arg(format!("-Cincremental={}", self.folder.join("incremental").display()));
        if task.kind == Kind::Exercise {
            rustc.args(["--test", "-Cdebug-assertions"]);
            // Below level 2 rustc first lists every library's generic code, which is a quarter of
            // its time on a short file. So take that level, but none of its optimising.
            rustc.args(["-Copt-level=2", "-Cno-prepopulate-passes", "-Clto=off"]);
        }
        rustc.env("CARGO_CRATE_NAME", &task.example).env("CARGO_MANIFEST_DIR", env::current_dir()?);
        Ok(rustc.status().context("cannot run `rustc`")?.success().then_some(program))
    }

    /// glpick and all that it uses, linked once into a shared library.
    fn shared(&self) -> Result<PathBuf> {
        let shared = self.folder.join("libshared.so");
        let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified(&shared) < modified(&self.library) {
            let source = self.folder.join("shared.rs");
            fs::write(&source, "pub use glpick::*;\n")?;
            let mut rustc = self.rustc(&self.library)?;
            rustc.arg(source).arg("--out-dir").arg(&self.folder);
            rustc.args(["--crate-type=dylib", "-Cprefer-dynamic"]);
            // Without this, each start of a program would look up every symbol by name.
            rustc.arg("-Clink-arg=-Wl,-Bsymbolic");
            let linked = rustc.status().context("cannot run `rustc`")?.success();
            ensure!(linked, "cannot link glpick: try `cargo clean`");
        }
        Ok(shared)
    }

    fn rustc(&self, glpick: &Path) -> Result<Command> {
        // There are too many flags for a command line on Windows.
        let flags = self.folder.join("flags");
        fs::write(&flags, self.flags.iter().map(|flag| format!("{flag}\n")).collect::<String>())?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "-Cembed-bitcode=no", "-Cstrip=debuginfo", "-Crpath"]);
        rustc.arg(format!("@{}", flags.display()));
        rustc.arg(format!("--extern=glpick={}", glpick.display()));
        Ok(rustc)
    }
}
