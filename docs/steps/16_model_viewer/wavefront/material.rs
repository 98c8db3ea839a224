//! The colours in a model's material files.

use super::obj::Obj;
use super::text::{self, Name};
use std::collections::{BTreeSet, HashMap};

pub type Colors = HashMap<Name, [f32; 3]>;

pub struct Materials {
    pub colors: Colors,
    /// Why any colour is missing.
    pub warnings: Vec<String>,
}

/// Reads the material files that `obj` names. `read` gives the text of a file, by its name.
pub fn read_all(obj: &Obj, read: impl Fn(&str) -> Option<String>) -> Materials {
    let mut colors = Colors::new();
    let mut warnings = Vec::new();
    for name in obj.libraries.iter().flat_map(|line| file_names(line)) {
        // The name may hold folders of the modeller's own computer, so try it without them too.
        let bare = name.rsplit('/').next().unwrap_or_default();
        match read(&name).or_else(|| read(bare)) {
            Some(file) => add_colors(&file, &mut colors),
            None => {
                let name = text::printable(bare.as_bytes());
                warnings.push(format!("cannot read {name}, so its colours are made up"));
            }
        }
    }
    // A missing file explains every missing colour.
    if warnings.is_empty() {
        warnings.extend(warn_of_missing_colors(obj, &colors));
    }
    Materials { colors, warnings }
}

fn warn_of_missing_colors(obj: &Obj, colors: &Colors) -> Option<String> {
    let mut missing = BTreeSet::new();
    for mesh in &obj.meshes {
        let material = &mesh.labels.material;
        if !material.is_empty() && !colors.contains_key(material) {
            missing.insert(material.as_slice());
        }
    }
    if missing.is_empty() {
        return None;
    }
    let names = text::printable(&Vec::from_iter(missing).join(", ".as_bytes()));
    Some(format!("made up a colour for {names}: found no line like `Kd 1 0.5 0`"))
}

/// A `mtllib` line may list several files, and a name may hold spaces. So split after `.mtl`.
fn file_names(line: &[u8]) -> Vec<String> {
    const END: &str = ".mtl ";
    let line = String::from_utf8_lossy(line).replace('\\', "/").replace(['"', '\t'], " ");
    let mut names = Vec::new();
    let mut rest = line.trim();
    while !rest.is_empty() {
        let length = match rest.to_ascii_lowercase().find(END) {
            Some(start) => start + END.len(),
            None => rest.len(),
        };
        let (name, after) = rest.split_at(length);
        names.push(name.trim().to_string());
        rest = after.trim();
    }
    names
}

fn add_colors(file: &str, colors: &mut Colors) {
    let mut material = Name::new();
    for line in file.lines() {
        match text::split(line) {
            ("newmtl", name) => material = name,
            ("Kd", rest) if !material.is_empty() => {
                if let Some(color) = color(&rest) {
                    colors.insert(material.clone(), color);
                }
            }
            _ => {}
        }
    }
}

fn color(words: &[u8]) -> Option<[f32; 3]> {
    // Some exporters write the decimal comma of their computer's language.
    let words = String::from_utf8_lossy(words).replace(',', ".");
    match text::numbers(words.as_bytes())[..] {
        [Some(grey)] => Some([grey as f32; 3]),
        [Some(red), Some(green), Some(blue), ..] => Some([red, green, blue].map(|n| n as f32)),
        _ => None,
    }
}
