//! The files that a script reads and writes.

use anyhow::{Context, Result, ensure};
use image::ImageFormat;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MAX_MIB: u64 = 4;

/// The text of a script, or of standard input for `-`.
pub(super) fn text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).context("cannot open the script; check its name")?)
    };
    let mut bytes = Vec::new();
    let limit = MAX_MIB << 20;
    source.take(limit + 1).read_to_end(&mut bytes).context("cannot read it; name a text file")?;
    ensure!(bytes.len() as u64 <= limit, "a script may have {MAX_MIB} MiB at most; split it");
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    ensure!(!text.contains("\0\0\0"), "this is not text; save the script as plain text");
    // Files that were joined have marks in the middle, and may end in a Ctrl-Z.
    let text = text.trim_end_matches('\u{fffd}').replace(['\0', '\u{feff}', '\u{1a}'], "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn to_read(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.exists(), "there is no file {path:?}; check its name");
    Ok(path)
}

pub(super) fn screenshot(path: PathBuf) -> Result<PathBuf> {
    let is_png = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
    ensure!(is_png, "a screenshot is a PNG, so {path:?} must end in .png");
    ensure!(!path.is_dir(), "{path:?} is a folder; name a file");
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder for {path:?}; make {folder:?} first");
    if path.is_file() {
        let mut start = Vec::new();
        File::open(&path).and_then(|file| file.take(8).read_to_end(&mut start))?;
        let is_png = image::guess_format(&start).is_ok_and(|format| format == ImageFormat::Png);
        ensure!(
            is_png || start.is_empty(),
            "{path:?} is no PNG, and would be lost; choose another name"
        );
    }
    Ok(path)
}
