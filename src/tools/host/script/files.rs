//! The files that a script reads and writes.

use anyhow::{Context, Result, ensure};
use image::ImageFormat;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MAX_MIB: u64 = 4;
const MAX_BYTES: u64 = MAX_MIB * 1024 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

/// The text of a script, or of standard input for `-`.
pub(super) fn text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).context("cannot open the script; check its name")?)
    };
    let mut bytes = Vec::new();
    let mut limited = source.take(MAX_BYTES + 1);
    limited.read_to_end(&mut bytes).context("cannot read it; name a text file")?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "a script may have {MAX_MIB} MiB at most; split it");
    decode(&bytes)
}

fn decode(bytes: &[u8]) -> Result<String> {
    // This switches to UTF-16 if a byte-order mark says so.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!text.contains("\0\0\0"), "this is not text; save the script as plain text");
    // Files that were joined have marks in the middle, and may end in a Ctrl-Z, which in UTF-16 is
    // half a letter. UTF-16 with no mark is ASCII with a zero beside each letter.
    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
    let text = text.replace(['\0', BYTE_ORDER_MARK, CTRL_Z], "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn existing(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.exists(), "there is no file {path:?}; check its name");
    Ok(path)
}

/// Checks that a screenshot can be saved at `path`, and that only a PNG would be lost.
pub(super) fn for_screenshot(path: PathBuf) -> Result<PathBuf> {
    let extension = path.extension().unwrap_or_default();
    ensure!(
        extension.eq_ignore_ascii_case("png"),
        "a screenshot is a PNG, so {path:?} must end in .png"
    );
    ensure!(!path.is_dir(), "{path:?} is a folder; name a file");
    let folder = match path.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    };
    ensure!(folder.is_dir(), "there is no folder for {path:?}; make {folder:?} first");
    ensure!(
        !path.is_file() || is_png_or_empty(&path)?,
        "{path:?} is not a PNG, and would be lost; choose another name"
    );
    Ok(path)
}

fn is_png_or_empty(path: &Path) -> Result<bool> {
    const SIGNATURE_BYTES: u64 = 8;
    let mut start = Vec::new();
    File::open(path)?.take(SIGNATURE_BYTES).read_to_end(&mut start)?;
    Ok(start.is_empty() || matches!(image::guess_format(&start), Ok(ImageFormat::Png)))
}
