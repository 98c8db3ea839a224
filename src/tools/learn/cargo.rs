//! Has Cargo build one program of a package.

use super::process::{self, Cancel, Limits, Run};
use crate::tools::output;
use anyhow::{Context, Result};
use serde_json::Value;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Enough for the first build of a large crate on a slow machine.
const LIMITS: Limits = Limits { time: Duration::from_secs(3600), output: 64 << 20, memory: None };

/// A package that takes long to compile, by Cargo's words for it, and what to say meanwhile.
const SLOW_BUILDS: [(&str, &str); 3] = [
    ("Compiling glpick v", "Compiling glpick for your programs: half a minute or so, only once."),
    ("Compiling shared v", "Compiling the exercises' checks, only once."),
    ("Compiling solutions v", "Compiling the stages' solutions, only once."),
];

/// A program that has been built.
#[derive(Default)]
pub struct Executable {
    pub path: PathBuf,
    /// Where it runs, if not in the project's top folder.
    pub working_folder: Option<PathBuf>,
    /// The folders of its shared libraries, if it has any, as `LD_LIBRARY_PATH` lists them.
    pub libraries: Option<OsString>,
}

impl Executable {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        if let Some(folder) = &self.working_folder {
            command.current_dir(folder);
        }
        if let Some(libraries) = &self.libraries {
            command.env("LD_LIBRARY_PATH", libraries);
        }
        command
    }
}

/// Each error or warning is one whole message of several lines.
#[derive(Default)]
pub struct Build {
    /// `None` if there are errors.
    pub program: Option<Executable>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Build {
    pub fn failed(error: String) -> Build {
        Build { errors: vec![error], ..Build::default() }
    }
}

/// Builds the program whose `main` is in `root`, a path within `package`.
pub fn build(package: &Path, root: &Path, cancel: &Cancel) -> Result<Build> {
    let metadata = run(package, &["metadata", "--no-deps", "--format-version=1"], cancel)?;
    if !metadata.ending.is_success() {
        return Ok(Build::failed(own_error(&metadata)));
    }
    let metadata: Value = metadata.output.parse()?;
    let package_in_full = Path::new(metadata["workspace_root"].as_str().unwrap_or_default());
    let Some(target) = target_flag(&metadata, &package_in_full.join(root)) else {
        let root = root.display();
        return Ok(Build::failed(format!(
            "error: Cargo.toml makes no program of {root}.\nTake out its lines about programs, \
             such as [[bin]] or autobins: Cargo finds the file by itself."
        )));
    };
    // With no debug information the link is quicker. A profile of its own also keeps Cargo from
    // taking this build for the one that the student makes in `work`, or that for this.
    let profile = "--config=profile.dev.debug=false";
    let built = run(package, &["build", &target, profile, "--message-format=json"], cancel)?;
    read_messages(&built, package_in_full)
}

fn run(package: &Path, arguments: &[&str], cancel: &Cancel) -> Result<Run> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).arg("--color=never").current_dir(package);
    // `cargo run` has set these. Build scripts watch them, and would run again.
    let starts = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
    for (name, _) in env::vars_os() {
        if starts.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    let mut unsaid = SLOW_BUILDS.to_vec();
    let explain_wait = |errors: &[u8]| {
        let errors = String::from_utf8_lossy(errors);
        for (_, note) in unsaid.extract_if(.., |(words, _)| errors.contains(*words)) {
            output::print_to_stderr(note);
        }
    };
    process::run_within(&LIMITS, &mut cargo, cancel, explain_wait)
        .context("a check needs Cargo, which comes with Rust from https://rustup.rs")
}

/// Such as `--bin=NAME`. The name is Cargo's to say, since the student may rename the package.
fn target_flag(metadata: &Value, root: &Path) -> Option<String> {
    for package in metadata["packages"].as_array()? {
        for target in package["targets"].as_array()? {
            let kind = target["kind"][0].as_str()?;
            if ["bin", "example"].contains(&kind) && root == Path::new(target["src_path"].as_str()?)
            {
                return Some(format!("--{kind}={}", target["name"].as_str()?));
            }
        }
    }
    None
}

/// Warnings about anything outside `package` are left out.
fn read_messages(run: &Run, package: &Path) -> Result<Build> {
    let mut build = Build::default();
    let mut program = Executable::default();
    let mut library_folders = Vec::new();
    for message in run.output.lines().flat_map(serde_json::from_str::<Value>) {
        if let Some(text) = message["message"]["rendered"].as_str() {
            let manifest = Path::new(message["manifest_path"].as_str().unwrap_or_default());
            match message["message"]["level"].as_str() {
                Some("error") => build.errors.push(text.trim_end().into()),
                Some("warning") if manifest.starts_with(package) => {
                    build.warnings.push(text.trim_end().into())
                }
                _ => {}
            }
        } else if let Some(path) = message["executable"].as_str() {
            program.path = path.into();
        } else if message["target"]["kind"][0] == "dylib"
            && let Some(file) = message["filenames"][0].as_str()
        {
            library_folders.push(Path::new(file).with_file_name(""));
        }
    }
    if run.ending.is_success() {
        program.libraries = library_path(library_folders)?;
        build.program = Some(program);
    } else if build.errors.is_empty() {
        build.errors.push(own_error(run));
    }
    Ok(build)
}

/// What Cargo itself has to say, as of a wrong manifest or a crate that it cannot fetch.
fn own_error(run: &Run) -> String {
    let lines: Vec<_> = run.errors.lines().skip_while(|line| !line.starts_with("error")).collect();
    if lines.is_empty() { run.ending.to_string() } else { lines.join("\n") }
}

/// On Linux an exercise shares glpick as a library, and with it Rust's own.
fn library_path(mut folders: Vec<PathBuf>) -> Result<Option<OsString>> {
    if folders.is_empty() {
        return Ok(None);
    }
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let rust = rustc.arg("--print=target-libdir").output().context("cannot run rustc")?.stdout;
    folders.push(String::from_utf8_lossy(&rust).trim().into());
    if let Some(before) = env::var_os("LD_LIBRARY_PATH") {
        folders.extend(env::split_paths(&before));
    }
    Ok(Some(env::join_paths(folders)?))
}
