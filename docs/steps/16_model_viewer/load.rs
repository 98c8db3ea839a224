//! From a Wavefront OBJ file to a model.

use crate::model::{Group, Model, Triangle};
use crate::scale::Scale;
use crate::wavefront::material::{self, Colors};
use crate::wavefront::obj::{Mesh, Obj};
use crate::wavefront::text;
use std::collections::HashMap;
use std::path::Path;

/// For groups with no material.
const PALETTE: [[f32; 3]; 5] =
    [[0.55, 0.68, 0.85], [0.85, 0.6, 0.5], [0.55, 0.76, 0.58], [0.72, 0.6, 0.82], [0.8, 0.8, 0.76]];

pub struct Loaded {
    pub model: Model,
    /// Why some of its colours are made up.
    pub warnings: Vec<String>,
}

pub fn built_in() -> Model {
    let read_materials = |_: &str| Some(include_str!("harbor.mtl").into());
    let loaded = parse(include_str!("harbor.obj"), read_materials, |_| {});
    loaded.expect("the built-in model is sound").model
}

/// It tells `progress` of each step as that begins.
pub fn open(path: &Path, progress: impl Fn(&'static str)) -> Result<Loaded, String> {
    let read_materials = |name: &str| text::read(&path.with_file_name(name)).ok();
    let loaded = text::read(path).and_then(|file| parse(&file, read_materials, progress));
    loaded.map_err(|cause| format!("{}: {cause}", path.display()))
}

fn parse(
    file: &str,
    read_materials: impl Fn(&str) -> Option<String>,
    progress: impl Fn(&'static str),
) -> Result<Loaded, String> {
    let obj = Obj::parse(file)?;
    let materials = material::read_all(&obj, read_materials);
    progress("step 2 of 3: building the index");
    let model = build(&obj.meshes, &materials.colors)?;
    Ok(Loaded { model, warnings: materials.warnings })
}

fn build(meshes: &[Mesh], colors: &Colors) -> Result<Model, String> {
    let all_corners = meshes.iter().flat_map(|mesh| mesh.triangles.as_flattened());
    let scale = Scale::around(all_corners.copied())?;

    let mut groups = Vec::new();
    let mut triangles = Vec::new();
    let objects = gather(meshes, |mesh| &mesh.labels.object);
    for (object, meshes) in (0..).zip(objects) {
        for (number, meshes) in (0..).zip(gather(meshes, |mesh| &mesh.labels.group)) {
            let group = groups.len();
            let labels = &meshes[0].labels;
            let label = format!("{} / {}", label(&labels.object), label(&labels.group));
            groups.push(Group { object, number, label, first_triangle: triangles.len() });
            for mesh in meshes {
                let made_up = &PALETTE[group % PALETTE.len()];
                let color = *colors.get(&mesh.labels.material).unwrap_or(made_up);
                for corners in &mesh.triangles {
                    let corners = corners.map(|corner| scale.fit(corner));
                    triangles.push(Triangle { corners, color, group });
                }
            }
        }
    }
    Ok(Model::new(groups, triangles, scale))
}

/// Puts meshes of one name together, since a file may come back to an object or a group. The
/// names stay in the order in which they first appear.
fn gather<'a>(
    meshes: impl IntoIterator<Item = &'a Mesh>,
    name_of: fn(&Mesh) -> &[u8],
) -> Vec<Vec<&'a Mesh>> {
    let mut lists: Vec<Vec<&Mesh>> = Vec::new();
    let mut list_of_name = HashMap::new();
    for mesh in meshes {
        let index = *list_of_name.entry(name_of(mesh)).or_insert(lists.len());
        if index == lists.len() {
            lists.push(Vec::new());
        }
        lists[index].push(mesh);
    }
    lists
}

fn label(name: &[u8]) -> String {
    if name.is_empty() { "default".into() } else { text::printable(name) }
}
