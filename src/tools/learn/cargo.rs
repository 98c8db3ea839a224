//! Has Cargo build a program, and runs it within limits.

use anyhow::{Context, Result};
use serde_json::Value;
use std::env;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TIME_LIMIT: Duration = Duration::from_secs(30);
const MAX_OUTPUT: u64 = 64 << 20;

/// A program that has been built.
pub struct Executable {
    pub path: PathBuf,
    /// Where its shared libraries are.
    libraries: Vec<PathBuf>,
}

/// Builds one target of the package in `folder`, which `flags` name, such as `--example=NAME`. Cargo's words go to
/// standard error as they come, and are returned too if the build fails.
pub fn build(folder: &Path, flags: &[&str]) -> Result<Result<Executable, String>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args(["build", "--message-format=json-render-diagnostics"])
        .args(flags)
        .current_dir(folder);
    // `cargo run` has set these. Build scripts watch them, and would run again.
    let starts = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
    for (name, _) in env::vars_os() {
        if starts.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    cargo.args(io::stderr().is_terminal().then_some("--color=always"));
    let list = folder.join(".cargo/built.json");
    cargo.stdin(Stdio::null()).stdout(File::create(&list)?).stderr(Stdio::piped());
    let mut cargo = cargo.spawn().context("cannot run `cargo`: get it from https://rustup.rs")?;
    let (mut said, mut part) = (Vec::new(), [0; 4096]);
    while let Some(Ok(length @ 1..)) = cargo.stderr.as_mut().map(|pipe| pipe.read(&mut part)) {
        let _ = io::stderr().write_all(&part[..length]);
        said.extend(&part[..length]);
    }
    if !cargo.wait()?.success() {
        return Ok(Err(String::from_utf8_lossy(&said).into()));
    }
    let mut program = Executable { path: PathBuf::new(), libraries: Vec::new() };
    for message in fs::read_to_string(list)?.lines().flat_map(serde_json::from_str::<Value>) {
        if let Some(path) = message["executable"].as_str() {
            program.path = path.into();
        } else if message["target"]["kind"][0] == "dylib" {
            let file = Path::new(message["filenames"][0].as_str().unwrap_or_default());
            program.libraries.push(file.with_file_name(""));
        }
    }
    Ok(Ok(program))
}

/// What a program printed.
pub struct Run {
    pub output: String,
    pub errors: String,
    /// Why it did not end well, if it did not.
    pub stop: Option<String>,
}

impl Executable {
    pub fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.path);
        if cfg!(target_os = "linux") {
            // An exercise shares Rust's own library too.
            let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
            let rust = rustc.arg("--print=target-libdir").output()?.stdout;
            let mut folders = self.libraries.clone();
            folders.push(String::from_utf8_lossy(&rust).trim().into());
            folders.extend(env::var_os("LD_LIBRARY_PATH").iter().flat_map(env::split_paths));
            command.env("LD_LIBRARY_PATH", env::join_paths(folders)?);
        }
        Ok(command)
    }
}

/// Runs a command to its end, or stops it. What it prints stays in `folder`.
pub fn run(command: &mut Command, folder: &Path) -> Result<Run> {
    fs::create_dir_all(folder)?;
    let [output, errors] = ["output.txt", "errors.txt"].map(|name| folder.join(name));
    command.env("RUST_BACKTRACE", "0").stdin(Stdio::null());
    let mut child =
        command.stdout(File::create(&output)?).stderr(File::create(&errors)?).spawn()?;
    let began = Instant::now();
    let stop = loop {
        if let Some(status) = child.try_wait()? {
            break (!status.success()).then(|| format!("The program stopped ({status})."));
        }
        let printed = output.metadata()?.len() + errors.metadata()?.len();
        if began.elapsed() > TIME_LIMIT || printed > MAX_OUTPUT {
            child.kill()?;
            child.wait()?;
            break Some("The program did not finish. Look for a loop that never ends.".into());
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { output: read(output)?, errors: read(errors)?, stop })
}

/// The end of a long text.
pub fn last_lines(text: &str, count: usize) -> Vec<String> {
    let lines: Vec<_> = text.trim().lines().collect();
    lines[lines.len().saturating_sub(count)..].iter().map(|line| line.to_string()).collect()
}
