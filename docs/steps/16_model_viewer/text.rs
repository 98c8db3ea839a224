//! Reads a file as modellers and editors really save it.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use std::fs;
use std::path::Path;

const MAX_MIB: u64 = 256;
const MAX_NAME_LENGTH: usize = 200;

/// The text of a file, in Unicode or an older encoding, with its line ends made LF.
pub fn read(path: &Path) -> Result<String, String> {
    let unreadable = |error| format!("cannot read it: {error}; check its name and permissions");
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("this is not a file; name an OBJ file".into());
    }
    if metadata.len() > MAX_MIB << 20 {
        return Err(format!("it has more than {MAX_MIB} MiB; export a part of the model"));
    }
    let text = decode(&fs::read(path).map_err(unreadable)?);
    // Some exporters write a C string's last byte too.
    let text = text.trim_end_matches('\0');
    if text.contains('\0') {
        return Err("this is not text; export the model as Wavefront OBJ".into());
    }
    let text = text.replace('\u{feff}', "");
    // A line may end in CR LF, or in CR alone.
    let mut pieces = text.split('\r');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if !piece.starts_with('\n') {
            plain.push('\n');
        }
        plain += piece;
    }
    Ok(plain)
}

/// Bytes that are not Unicode are read as Windows-1252, which keeps different names different.
fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes).filter(|found| found.0 != UTF_8) {
        return encoding.decode(bytes).0.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}

/// A line's first word, and the rest.
pub fn split(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (keyword, rest.trim_ascii())
}

/// The first three words, if they are finite numbers.
pub fn three_numbers(words: &str) -> Option<[f64; 3]> {
    let mut numbers = words.split_whitespace().map(|word| word.parse::<f64>().ok());
    let three = [numbers.next()??, numbers.next()??, numbers.next()??];
    three.iter().all(|n| n.is_finite()).then_some(three)
}

/// A name that is safe to print: a terminal would obey a control character.
pub fn printable(name: &str) -> String {
    let mut letters: Vec<char> = name.chars().collect();
    // Long names mostly differ at one end or the other.
    if letters.len() > MAX_NAME_LENGTH {
        letters.splice(MAX_NAME_LENGTH / 2..letters.len() - MAX_NAME_LENGTH / 2, ['…']);
    }
    let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    letters.into_iter().map(escape).collect()
}

/// Breaks long lines, and adds a hint if the window's font may lack a letter.
pub fn for_window(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        lines.extend(Vec::from_iter(line.chars()).chunks(48).map(String::from_iter));
    }
    if text.chars().any(|letter| letter > 'ÿ') {
        lines.push("boxes in a name? Click, and see the terminal".into());
    }
    lines.join("\n")
}
