//! The Markdown pages, and the markers that tie their blocks to the program.
//!
//! A marker is an HTML comment, `<!-- KIND: HEAD` and any further lines up to `-->`. It governs
//! the fenced block or the picture on the next line. docs/architecture.md lists the kinds.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Set by `./dev docs`: rewrite the pages where they differ, and do not fail.
pub fn rewriting() -> bool {
    std::env::var_os("GLPICK_REWRITE").is_some()
}

/// The pages to check: every one, or with `GLPICK_PAGE` those whose path holds that text.
pub fn all() -> Vec<PathBuf> {
    let only = std::env::var("GLPICK_PAGE").unwrap_or_default();
    let mut pages = every();
    pages.retain(|page| name(page).contains(&only));
    assert!(!pages.is_empty(), "no page has {only:?} in its path");
    pages
}

/// The README and all of `docs`.
pub fn every() -> Vec<PathBuf> {
    let mut pages = files(&root().join("docs"));
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.insert(0, root().join("README.md"));
    pages
}

/// Every file at or under `path`, in order, but for what Cargo has built.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("target"));
    let mut all: Vec<_> = paths.flat_map(|path| files(&path)).collect();
    all.sort();
    all
}

/// Copies a file or a folder. An unchanged file is not touched, or Cargo would build it again.
pub fn copy(from: &Path, to: &Path) {
    for file in files(from) {
        let rest = file.strip_prefix(from).unwrap();
        let copy = if rest == "" { to.into() } else { to.join(rest) };
        let bytes = fs::read(&file).unwrap();
        if fs::read(&copy).ok().as_ref() != Some(&bytes) {
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, bytes).unwrap();
        }
    }
}

pub fn name(page: &Path) -> String {
    page.strip_prefix(root()).unwrap().display().to_string()
}

/// Git may check text out with CRLF.
pub fn read(path: &Path) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

pub struct Marker<'a> {
    pub page: &'a Path,
    pub head: &'a str,
    pub body: &'a str,
    /// The text inside the fenced block that follows, or else the line that follows.
    pub shown: &'a str,
}

/// Asks `judge` about every marker of one kind. It answers with what should be shown in place of
/// what is, or with `None` if that is right.
pub fn check(kind: &str, judge: impl Fn(&Marker) -> Result<Option<String>, String>) {
    // Each kind has a test of its own, and two must not rewrite one page at once.
    static WRITING: Mutex<()> = Mutex::new(());
    let _alone = rewriting().then(|| WRITING.lock().unwrap_or_else(PoisonError::into_inner));

    let mut faults = Vec::new();
    for page in all() {
        let old = read(&page).unwrap();
        let mut new = old.clone();
        // From the bottom up, so that a rewritten block moves no marker that is still to come.
        for (start, opening) in old.rmatch_indices(&format!("\n<!-- {kind}: ")) {
            let place = format!("{}:{}", name(&page), old[..=start].lines().count() + 1);
            let rest = &old[start + opening.len()..];
            let (inside, after) = rest.split_once("-->\n").expect(&place);
            let (head, body) = inside.split_once('\n').unwrap_or((inside, ""));
            let shown_range = governed(&old, old.len() - after.len());
            let shown = &old[shown_range.clone()];
            match judge(&Marker { page: &page, head: head.trim(), body, shown }) {
                Ok(None) => {}
                Ok(Some(right)) if rewriting() => new.replace_range(shown_range, &right),
                Ok(Some(right)) => faults
                    .push(format!("{place} shows\n{shown}\nand `./dev docs` would write\n{right}")),
                Err(fault) => faults.push(format!("{place}: {fault}")),
            }
        }
        if new != old {
            fs::write(&page, new).unwrap();
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Where the line that begins at `start` is or, if that line opens a fenced block, its inside.
fn governed(text: &str, start: usize) -> Range<usize> {
    let line = text[start..].lines().next().unwrap_or_default();
    if !line.starts_with("```") {
        return start..start + line.len();
    }
    let inside = start + line.len() + 1;
    let lines = text[inside..].split_inclusive('\n').take_while(|line| !line.starts_with("```"));
    inside..inside + lines.map(str::len).sum::<usize>()
}
