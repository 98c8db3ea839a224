//! Reads a script as editors really save it.

use anyhow::{Context, Result, ensure};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAX_MIB: u64 = 4;

/// The text of a file, or of standard input for `-`.
pub(super) fn read(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).context("cannot open the script; check its name")?)
    };
    let mut bytes = Vec::new();
    let limit = MAX_MIB << 20;
    source.take(limit + 1).read_to_end(&mut bytes).context("cannot read it; name a text file")?;
    ensure!(bytes.len() as u64 <= limit, "a script may have {MAX_MIB} MiB at most; split it");
    let text = decode(&bytes);
    ensure!(!text.contains('\0'), "this is not text; save the script as plain text");
    Ok(text)
}

/// UTF-8 or UTF-16, with or without a byte-order mark, and with any system's line ends.
pub(crate) fn decode(bytes: &[u8]) -> String {
    // Commands are ASCII, so in UTF-16 the first character has a zero byte.
    let encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ => UTF_8,
    };
    // A byte-order mark overrules that. Bytes that do not decode become U+FFFD.
    let (text, _, _) = encoding.decode(bytes);
    // Joined files have marks in the middle too. `copy` ends one with Ctrl-Z, which in UTF-16
    // is half a character.
    let text = text.trim_end_matches('\u{fffd}').replace(['\u{feff}', '\u{1a}'], "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}
