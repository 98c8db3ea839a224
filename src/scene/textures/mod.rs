//! Pictures for the ground: the built-in ones, and a student's own.
//!
//! Each comes out top row first, with sides that are powers of two, as OpenGL 1.1 demands.

mod decode;
mod fit;
mod format;
#[cfg(test)]
mod tests;
mod upload;

pub(super) use upload::upload;

use anyhow::{Context, Result, anyhow, bail, ensure};
use format::Format;
use image::RgbImage;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Each may take 4 MB of the driver's memory, and more with its mipmaps.
const MAX_PICTURES: usize = 256;

/// The four ground textures that are built into the program.
pub(crate) fn embedded() -> Vec<RgbImage> {
    let files: [&[u8]; 4] = [
        include_bytes!("../../../textures/1-sandstone.png"),
        include_bytes!("../../../textures/2-lawn.png"),
        include_bytes!("../../../textures/3-planks.png"),
        include_bytes!("../../../textures/4-tiles.png"),
    ];
    files.map(|png| image::load_from_memory(png).expect("a test decodes these").into_rgb8()).into()
}

/// Loads each path, which is a picture or a folder of them. With the pictures comes a warning for
/// each folder that has others in a format that we cannot read.
pub(crate) fn load(paths: &[PathBuf]) -> Result<(Vec<RgbImage>, Vec<String>)> {
    let mut files = Vec::new();
    let mut warnings = Vec::new();
    for path in paths {
        if path.is_dir() {
            let (pictures, left_out) = with_name(path, pictures_in)?;
            files.extend(pictures);
            warnings
                .extend(left_out.map(|them| format!("warning: {}: left out {them}", name(path))));
        } else {
            files.push(path.clone());
        }
        ensure!(
            files.len() <= MAX_PICTURES,
            "cannot use {}: that makes more than {MAX_PICTURES} pictures; choose fewer",
            name(path)
        );
    }
    // Every header comes first, so that a refusal does not wait for the photos before it.
    for file in &files {
        with_name(file, decode::check)?;
    }
    let pictures = files.iter().map(|file| with_name(file, decode::decode));
    Ok((pictures.collect::<Result<_>>()?, warnings))
}

fn name(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "\u{fffd}")
}

/// Puts the path into the error. It is one message, so that `{}` prints the cause too.
fn with_name<T>(path: &Path, work: fn(&Path) -> Result<T>) -> Result<T> {
    work(path).map_err(|error| anyhow!("cannot use {}: {error:#}", name(path)))
}

/// The folder's pictures in name order, and a description of any that we cannot read.
fn pictures_in(folder: &Path) -> Result<(Vec<PathBuf>, Option<String>)> {
    let mut files = Vec::new();
    let mut left_out = BTreeMap::new();
    for entry in folder.read_dir().context("check that you may read this folder")? {
        let entry = entry?;
        let path = entry.path();
        // macOS leaves a hidden "._name.tga" beside each "name.tga" on a memory stick.
        if entry.file_name().as_encoded_bytes().starts_with(b".") || !path.is_file() {
            continue;
        }
        match format::of(&path) {
            Ok(Format::Unsupported(format)) => *left_out.entry(format).or_insert(0) += 1,
            Ok(Format::NoPicture) => {}
            // A file that cannot be read stays in, to be refused by name.
            Ok(Format::Supported(_)) | Err(_) => files.push(path),
        }
        if files.len() > MAX_PICTURES {
            break;
        }
    }
    let counts = Vec::from_iter(left_out.iter().map(|(format, count)| format!("{count} {format}")));
    let left_out = (!counts.is_empty()).then(|| {
        format!("pictures that glpick cannot read ({}); {}", counts.join(", "), format::CONVERT)
    });
    if files.is_empty() {
        match left_out {
            Some(them) => bail!("the folder has only {them}"),
            None => bail!("the folder has no picture; put a {} file in it", format::SUPPORTED),
        }
    }
    files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok((files, left_out))
}
