//! Finds the pictures that the flags name, and loads them.

use super::decode::{self, SUPPORTED};
use anyhow::{Context, Result, anyhow, ensure};
use image::RgbImage;
use std::path::{Path, PathBuf};

/// Each may take 4 MB of the driver's memory, and more with its mipmaps.
pub(super) const MAX_PICTURES: usize = 256;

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
/// each folder that has other files, which names them.
pub(crate) fn load(paths: &[PathBuf]) -> Result<(Vec<RgbImage>, Vec<String>)> {
    let mut files = Vec::new();
    let mut warnings = Vec::new();
    for path in paths {
        if path.is_dir() {
            let (pictures, left_out) = with_name(path, pictures_in)?;
            files.extend(pictures);
            if !left_out.is_empty() {
                warnings.push(format!("warning: {}: {}", name(path), describe(&left_out)));
            }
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
        with_name(file, decode::header)?;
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

/// The folder's pictures in name order, and its other files.
fn pictures_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let entries = folder.read_dir().context("check that you may read this folder")?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    // macOS leaves a hidden "._name.tga" beside each "name.tga" on a memory stick.
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    files.retain(|path| path.is_file() && !is_hidden(path));
    files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    // A file that cannot be read stays in, to be refused by name.
    let (pictures, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|path| !matches!(decode::format(path), Ok(None)));
    ensure!(
        !others.is_empty() || !pictures.is_empty(),
        "the folder has no picture; put a {SUPPORTED} file in it"
    );
    ensure!(!pictures.is_empty(), "the folder has no picture: {}", describe(&others));
    Ok((pictures, others))
}

fn describe(left_out: &[PathBuf]) -> String {
    const MAX_NAMED: usize = 20;
    let names = left_out
        .iter()
        .take(MAX_NAMED)
        .map(|path| name(path.file_name().unwrap_or_default().as_ref()));
    let more = (left_out.len() > MAX_NAMED).then(|| format!("{} more", left_out.len() - MAX_NAMED));
    let names = Vec::from_iter(names.chain(more)).join(", ");
    format!("left out {names}; a picture must be exported as {SUPPORTED}")
}
