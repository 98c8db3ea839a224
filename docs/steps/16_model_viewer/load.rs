//! From a Wavefront OBJ file to a model.

use crate::material;
use crate::model::{Group, Model};
use crate::obj::{Mesh, Obj};
use crate::text::{self, Name};
use std::collections::HashMap;
use std::path::Path;

/// For groups with no material.
const PALETTE: [[f32; 3]; 5] =
    [[0.55, 0.68, 0.85], [0.85, 0.6, 0.5], [0.55, 0.76, 0.58], [0.72, 0.6, 0.82], [0.8, 0.8, 0.76]];

/// A model, and warnings about its colours.
pub type Loaded = (Model, Vec<String>);

pub fn built_in() -> Model {
    let materials = |_: &str| Some(include_str!("harbor.mtl").into());
    parse(include_str!("harbor.obj"), materials, |_| {}).expect("the built-in model is sound").0
}

/// It tells `progress` of each step as that begins.
pub fn open(path: &Path, progress: impl Fn(&'static str)) -> Result<Loaded, String> {
    let materials = |name: &str| text::read(&path.with_file_name(name)).ok();
    let loaded = text::read(path).and_then(|file| parse(&file, materials, progress));
    loaded.map_err(|cause| format!("{}: {cause}", path.display()))
}

fn parse(
    file: &str,
    materials: impl Fn(&str) -> Option<String>,
    progress: impl Fn(&'static str),
) -> Result<Loaded, String> {
    let obj = Obj::parse(file)?;
    let (colors, warnings) = material::colors(&obj, materials);

    progress("step 2 of 3: building the index");
    // A file may come back to an object or a group.
    let mut objects: HashMap<Name, (u32, HashMap<Name, usize>)> = HashMap::new();
    let mut groups = Vec::new();
    let mut faces = Vec::new();
    for Mesh { labels, triangles } in obj.meshes {
        let shown = [label(&labels.object), label(&labels.group)];
        let next_object = objects.len() as u32;
        let (number, known) = objects.entry(labels.object).or_insert((next_object, HashMap::new()));
        let names = [*number, known.len() as u32];
        let group = *known.entry(labels.group).or_insert_with(|| {
            groups.push(Group::new(names, shown));
            faces.push(Vec::new());
            groups.len() - 1
        });
        let color = *colors.get(&labels.material).unwrap_or(&PALETTE[group % PALETTE.len()]);
        faces[group].extend(triangles.into_iter().map(|corners| (corners, color)));
    }
    Ok((Model::new(groups, faces)?, warnings))
}

fn label(name: &[u8]) -> String {
    if name.is_empty() { "default".into() } else { text::printable(name) }
}
