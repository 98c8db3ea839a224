//! From a Wavefront OBJ file to a model, through tobj.

use crate::model::{Group, Model};
use crate::tidy::{self, Tidy};
use crate::{polygon, text};
use cgmath::Vector3;
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use tobj::LoadError;

/// For groups with no material.
const PALETTE: [[f32; 3]; 5] =
    [[0.55, 0.68, 0.85], [0.85, 0.6, 0.5], [0.55, 0.76, 0.58], [0.72, 0.6, 0.82], [0.8, 0.8, 0.76]];

pub fn built_in() -> Model {
    let materials = |_: &str| include_str!("harbor.mtl").into();
    parse(include_str!("harbor.obj"), materials, |_| {}).expect("the built-in model is sound")
}

/// A model, and the names of any material files that could not be read.
pub type Loaded = (Model, Vec<String>);

/// It tells `progress` of each step as that begins.
pub fn open(path: &Path, progress: impl Fn(&'static str)) -> Result<Loaded, String> {
    let missing = RefCell::new(Vec::new());
    let read_material = |name: &str| {
        // The name may hold folders of the modeller's own computer, so try it without them too.
        let name = name.replace('\\', "/");
        let bare = name.rsplit('/').next().unwrap_or_default();
        let found = [&name, bare].iter().find_map(|n| text::read(&path.with_file_name(n)).ok());
        missing.borrow_mut().extend(found.is_none().then(|| text::printable(bare)));
        found.unwrap_or_default() + "\n"
    };
    let materials = |names: &str| material_names(names).into_iter().map(read_material).collect();
    let model = text::read(path).and_then(|file| parse(&file, materials, progress));
    Ok((model.map_err(|cause| format!("{}: {cause}", path.display()))?, missing.take()))
}

/// A `mtllib` line may list several files, and a name may hold spaces. So split after `.mtl`.
fn material_names(line: &str) -> Vec<&str> {
    let lower_case = line.to_ascii_lowercase().replace(['"', '\t'], " ");
    let ends = lower_case.match_indices(".mtl ").map(|(at, found)| at + found.len());
    let cuts: Vec<_> = [0].into_iter().chain(ends).chain([line.len()]).collect();
    let names = cuts.windows(2).map(|cut| line[cut[0]..cut[1]].trim_matches([' ', '\t', '"']));
    names.filter(|name| !name.is_empty()).collect()
}

fn parse(
    file: &str,
    materials: impl Fn(&str) -> String,
    progress: impl Fn(&'static str),
) -> Result<Model, String> {
    let tidy = Tidy::new(file)?;
    progress("step 2 of 5: reading the faces");
    let mut unread = tidy.text.as_bytes();
    let loaded = tobj::load_obj_buf(&mut unread, &tobj::LoadOptions::default(), |names| {
        let file = materials(&names.to_string_lossy());
        tobj::load_mtl_buf(&mut tidy::materials(&file).as_bytes())
    });
    let (meshes, materials) = loaded.map_err(|error| {
        let line = tidy.text[..tidy.text.len() - unread.len()].lines().count();
        match error {
            LoadError::FaceParseError => {
                format!("line {line}: a face needs whole numbers, as in `f 1 2 3`")
            }
            _ => format!("line {line}: {error}; export the model again"),
        }
    })?;
    let materials = materials.unwrap_or_default();

    progress("step 3 of 5: cutting them into triangles");
    // A file may come back to an object or a group, and tobj starts a mesh at each new material.
    let mut objects: HashMap<&str, (u32, HashMap<&str, usize>)> = HashMap::new();
    let mut groups = Vec::new();
    let mut faces = Vec::new();
    for tobj::Model { name, mesh } in meshes.iter().filter(|part| !part.mesh.indices.is_empty()) {
        let [object, group] = &tidy.parts[name.parse().unwrap_or(0)];
        let next_object = objects.len() as u32;
        let (number, known) = objects.entry(object).or_insert((next_object, HashMap::new()));
        let names = [*number, known.len() as u32];
        let group = *known.entry(group).or_insert_with(|| {
            groups.push(Group::new(names, [object, group].map(|name| label(name))));
            faces.push(Vec::new());
            groups.len() - 1
        });
        let color = mesh.material_id.and_then(|id| materials.get(id)?.diffuse);
        let color = color.unwrap_or(PALETTE[group % PALETTE.len()]);
        faces[group].extend(triangles(mesh).into_iter().map(|corners| (corners, color)));
    }
    progress("step 4 of 5: building the index");
    Model::new(groups, faces, tidy.origin.unwrap_or_default().into())
}

fn label(name: &str) -> String {
    if name.is_empty() { "default".into() } else { text::printable(name) }
}

fn triangles(mesh: &tobj::Mesh) -> Vec<[Vector3<f64>; 3]> {
    let positions = mesh.positions.as_chunks::<3>().0;
    let mut corners = mesh.indices.iter().map(|&i| positions[i as usize].map(f64::from).into());
    // tobj lists no sizes when every face is a triangle.
    let mut sizes = mesh.face_arities.iter().map(|&size| size as usize);
    let mut triangles = Vec::new();
    while corners.len() > 0 {
        let face = corners.by_ref().take(sizes.next().unwrap_or(3)).collect();
        triangles.extend(polygon::triangles(face));
    }
    triangles
}
