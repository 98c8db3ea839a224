//! Reads a file as modellers and editors really save it.

use encoding_rs::X_USER_DEFINED;
use std::fs;
use std::path::Path;

const MAX_MIB: u64 = 256;
const MAX_NAME_LENGTH: usize = 200;

/// An OBJ file does not say how its names are encoded, so they stay bytes.
pub type Name = Vec<u8>;

/// The text of a file, with its line ends made LF.
pub fn read(path: &Path) -> Result<String, String> {
    let unreadable = |error| format!("cannot read it: {error}; check its name and permissions");
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("this is not a file; name an OBJ file".into());
    }
    if metadata.len() > MAX_MIB << 20 {
        return Err(format!("it has more than {MAX_MIB} MiB; export a part of the model"));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    // A byte-order mark chooses the encoding. With none, each byte from 0x80 up becomes a letter
    // from U+F780 up, which `split` turns back into that byte.
    let (text, ..) = X_USER_DEFINED.decode(&bytes);
    // Some exporters write a C string's last byte too.
    let text = text.trim_end_matches('\0');
    if text.contains('\0') {
        return Err("this is not text; export the model as Wavefront OBJ".into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A line's first word, and the rest as bytes again.
pub fn split(line: &str) -> (&str, Name) {
    // Where two files were joined, a line may begin with a byte-order mark.
    let is_gap = |letter: char| !letter.is_ascii_graphic();
    let line = line.trim_start_matches(is_gap);
    let (keyword, rest) = line.split_at(line.find(is_gap).unwrap_or(line.len()));
    let mut bytes = Vec::new();
    for letter in rest.trim_ascii().chars() {
        match letter {
            '\0'..='\x7f' | '\u{f780}'..='\u{f7ff}' => bytes.push(letter as u8),
            _ => bytes.extend(letter.to_string().bytes()),
        }
    }
    (keyword, bytes)
}

/// The words before any comment.
pub fn words(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    text.split('#').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// Each of those words, if it is a finite number.
pub fn numbers(bytes: &[u8]) -> Vec<Option<f64>> {
    words(bytes)
        .iter()
        .map(|word| word.parse().ok().filter(|number: &f64| number.is_finite()))
        .collect()
}

/// A name that is safe to print: a terminal would obey a control character.
/// A byte that is not UTF-8 is written as `\xfc`.
pub fn printable(name: &[u8]) -> String {
    let mut letters: Vec<char> = Vec::new();
    for chunk in name.utf8_chunks() {
        letters.extend(chunk.valid().chars());
        letters.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    // Long names mostly differ at one end or the other.
    if letters.len() > MAX_NAME_LENGTH {
        let middle = MAX_NAME_LENGTH / 2..letters.len() - MAX_NAME_LENGTH / 2;
        letters.splice(middle, ['…']);
    }
    let mut printable = String::new();
    for letter in letters {
        if letter.is_control() {
            printable.extend(letter.escape_debug());
        } else {
            printable.push(letter);
        }
    }
    printable
}
