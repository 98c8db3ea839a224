//! Reads a script as editors really save it.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_MIB: u64 = 4;

/// The text of a file, or of standard input for `-`.
pub(super) fn read(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).context("cannot open the script; check its name")?)
    };
    let mut bytes = Vec::new();
    let most = MOST_MIB << 20;
    source.take(most + 1).read_to_end(&mut bytes).context("cannot read it; name a text file")?;
    ensure!(bytes.len() as u64 <= most, "a script may have {MOST_MIB} MiB at most; split it");
    let text = decode(&bytes);
    ensure!(!text.contains('\0'), "this is not text; save the script as plain text");
    Ok(text)
}

/// UTF-8 or UTF-16, with or without a byte-order mark, and with any system's line ends.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        // Commands are ASCII, so a comment in an older encoding does no harm.
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Files joined with `cat` have marks in the middle too, and DOS ends one with Ctrl-Z.
    text.replace(['\u{feff}', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n")
}
