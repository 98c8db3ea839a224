//! Builds copies of the exercises as modules of one test program, and runs their checks.

use crate::{common, modules, pages};
use std::fs;
use std::path::Path;
use std::process::Command;

pub struct Copy {
    pub name: String,
    pub source: String,
    /// Words that its check must fail with, or `None` if it must pass.
    pub says: Option<&'static str>,
}

/// What is wrong with each copy that does not do as it should.
pub fn try_all(copies: &[Copy]) -> Vec<String> {
    let folder = common::scratch();
    let root = write(&folder, copies.iter().map(|copy| (&*copy.name, &*copy.source)));
    let mut checks = Command::new(modules::compile(&folder, &root, &["--test"]));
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

/// Writes each source as a module, and returns the lines that declare them.
pub fn write<'a>(folder: &Path, sources: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let stage = pages::root().join("docs/exercises/stage/mod.rs");
    let mut root = format!("#[path = {stage:?}]\nmod stage;\n");
    for (name, source) in sources {
        root += &format!("mod {name};\n");
        let source = source.replace("\nmod stage;", "\nuse crate::stage;");
        let source = source.replace("\nfn main(", "\npub fn main(");
        fs::write(folder.join(format!("{name}.rs")), source).unwrap();
    }
    root
}
