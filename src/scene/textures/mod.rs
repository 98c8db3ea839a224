//! Pictures for the ground: the built-in ones, and a student's own.
//!
//! Each comes out top row first, with sides that are powers of two, as OpenGL 1.1 demands.

mod decode;
mod fit;
#[cfg(test)]
mod tests;
mod upload;

pub(super) use upload::upload;

use anyhow::{Context, Result, ensure};
use image::RgbImage;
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

/// Loads each path, which is a picture or a folder of them.
pub(crate) fn load(paths: &[PathBuf]) -> Result<Vec<RgbImage>> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(named(path, pictures_in)?);
        } else {
            files.push(path.clone());
        }
        ensure!(
            files.len() <= MAX_PICTURES,
            "cannot use {}: that makes more than {MAX_PICTURES} pictures; choose fewer",
            path.display()
        );
    }
    // Every header comes first, so that a refusal does not wait for the photos before it.
    for file in &files {
        named(file, decode::check)?;
    }
    files.iter().map(|file| named(file, decode::decode)).collect()
}

/// Puts the path into the error. It is one message, so that `{}` prints the cause too.
fn named<T>(path: &Path, work: fn(&Path) -> Result<T>) -> Result<T> {
    work(path).map_err(|error| anyhow::anyhow!("cannot use {}: {error:#}", path.display()))
}

fn pictures_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().context("check that you may read this folder")? {
        let entry = entry?;
        // macOS leaves a hidden "._name.tga" beside each "name.tga" on a memory stick.
        let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let path = entry.path();
        // A file that cannot be read stays in, to be refused by name.
        if !hidden && path.is_file() && !matches!(decode::format_of(&path), Ok(None)) {
            files.push(path);
        }
        if files.len() > MAX_PICTURES {
            break;
        }
    }
    ensure!(!files.is_empty(), "the folder has no picture; put a {} file in it", decode::FORMATS);
    files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(files)
}
