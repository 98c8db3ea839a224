//! Builds copies of the exercises as modules of one test program, and runs their checks.

use crate::common;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub struct Copy {
    pub name: String,
    pub source: String,
    /// Words that its check must fail with, or `None` if it must pass.
    pub says: Option<&'static str>,
}

/// What is wrong with each copy that does not do as it should.
pub fn try_all(copies: &[Copy]) -> Vec<String> {
    let folder = common::scratch();
    let mut checks = Command::new(build(&folder, copies));
    checks.arg("--color=never").env_remove("RUST_TEST_NOCAPTURE").env("RUST_BACKTRACE", "0");
    let output = checks.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout).replace("\r\n", "\n");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(report.contains("\ntest result: "), "the checks crashed:\n{report}{errors}");

    let faults: Vec<String> = copies.iter().filter_map(|copy| fault(copy, &report)).collect();
    if faults.is_empty() {
        fs::remove_dir_all(folder).unwrap();
    }
    faults
}

fn fault(Copy { name, says, .. }: &Copy, report: &str) -> Option<String> {
    let prefix = format!("{name}::");
    let passed = |line: &str| line.starts_with(&format!("test {prefix}")) && line.ends_with(" ok");
    let sections = report.split("\n---- ").filter(|section| section.starts_with(&prefix));
    let failures: Vec<_> = sections.filter_map(|text| text.split("\nfailures:\n").next()).collect();
    match (says, &failures[..]) {
        (None, []) if report.lines().any(passed) => None,
        (None, []) => Some(format!("{name} has no check")),
        (None, _) => Some(format!("{name} should pass, but says:\n{}", failures.concat())),
        (Some(_), []) => Some(format!("{name} should fail, but passes")),
        (Some(says), [only]) if only.contains(says) => None,
        (Some(says), _) => Some(format!("{name} should say {says:?}, not:\n{}", failures.concat())),
    }
}

fn build(folder: &Path, copies: &[Copy]) -> PathBuf {
    let stage = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/exercises/stage/mod.rs");
    let mut root = format!("#![allow(warnings)]\n#[path = {stage:?}]\nmod stage;\n");
    for Copy { name, source, .. } in copies {
        root += &format!("mod {name};\n");
        let source = source.replace("\nmod stage;", "\nuse crate::stage;");
        fs::write(folder.join(format!("{name}.rs")), source).unwrap();
    }
    fs::write(folder.join("all.rs"), root).unwrap();

    let program = folder.join("all").with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--test", "--edition=2024", "-o"]).arg(&program).arg(folder.join("all.rs"));
    let output = rustc.args(library()).env("CARGO_CRATE_NAME", "all").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    program
}

/// The flags that link to the glpick which Cargo has built already. Only Cargo knows its name.
fn library() -> Vec<String> {
    let build = ["--no-run", "--test", "course", "--message-format=json"];
    let output = common::cargo("test").args(build).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let deps = env::current_exe().unwrap().with_file_name("");
    let mut flags = vec![format!("-Ldependency={}", deps.display())];
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let message: Value = serde_json::from_str(line).unwrap();
        let texts = |key| message[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        flags.extend(texts("linked_paths").map(|path| format!("-L{path}")));
        if message["target"]["name"] == "glpick" {
            let rlib = texts("filenames").filter(|file| file.ends_with(".rlib"));
            flags.extend(rlib.map(|file| format!("--extern=glpick={file}")));
        }
    }
    flags
}
