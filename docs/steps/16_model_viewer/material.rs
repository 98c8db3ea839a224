//! The colours in a model's material files.

use crate::obj::Obj;
use crate::text::{self, Name};
use std::collections::{BTreeSet, HashMap};

pub type Colors = HashMap<Name, [f32; 3]>;

/// Each material's colour, and why any is missing. `read` gives the text of a file, by its name.
pub fn colors(obj: &Obj, read: impl Fn(&str) -> Option<String>) -> (Colors, Vec<String>) {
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
    let used = obj.meshes.iter().map(|mesh| &mesh.labels.material[..]);
    let lacking: BTreeSet<_> =
        used.filter(|&it| !it.is_empty() && !colors.contains_key(it)).collect();
    // A missing file explains them all.
    if warnings.is_empty() && !lacking.is_empty() {
        let names = text::printable(&Vec::from_iter(lacking).join(&b", "[..]));
        warnings.push(format!("made up a colour for {names}: found no line like `Kd 1 0.5 0`"));
    }
    (colors, warnings)
}

/// A `mtllib` line may list several files, and a name may hold spaces. So split after `.mtl`.
fn file_names(line: &[u8]) -> Vec<String> {
    let line = String::from_utf8_lossy(line).replace('\\', "/").replace(['"', '\t'], " ");
    let lower_case = line.to_ascii_lowercase();
    let ends = lower_case.match_indices(".mtl ").map(|(at, found)| at + found.len());
    let cuts: Vec<_> = [0].into_iter().chain(ends).chain([line.len()]).collect();
    let names = cuts.windows(2).map(|cut| line[cut[0]..cut[1]].trim());
    names.filter(|name| !name.is_empty()).map(String::from).collect()
}

fn add_colors(file: &str, colors: &mut Colors) {
    let mut material = Name::new();
    for line in file.lines() {
        match text::split(line) {
            ("newmtl", name) => material = name,
            ("Kd", rest) if !material.is_empty() => {
                colors.extend(color(&rest).map(|color| (material.clone(), color)));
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
