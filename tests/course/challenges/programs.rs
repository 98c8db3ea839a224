//! The steps, each changed as its chapter's challenge says, and built as one program.

use crate::common::{self, play};
use crate::modules::Programs;
use crate::{edits, pages};
use image::RgbImage;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

type Edit = (&'static str, &'static str);

const PILLARS_POP: Edit = ("gl.PopName(); //                 [2]", "");

/// A name, the step, and each text of the step with what the student writes there.
#[rustfmt::skip]
const SHORT_ANSWERS: &[(&str, &str, &[Edit])] = &[
    ("far_12", "01_scene", &[("FAR: f64 = 100.0", "FAR: f64 = 12.0")]),
    ("sent_twice", "02_render_modes",
     &[("gl.RenderMode(gl::SELECT);", "gl.RenderMode(gl::SELECT); self.send(gl);")]),
    ("one_name", "03_name_stack", &[("LoadName(body.name)", "LoadName(100)")]),
    ("one_name_once", "03_name_stack",
     &[("gl.LoadName(body.name);", ""), ("gl.PushName(0);", "gl.PushName(0); gl.LoadName(100);")]),
    ("row_off", "04_region",
     &[("REACH: i32 = 1", "REACH: i32 = 0"), ("rows - 1 - pixel.y", "rows - pixel.y")]),
    ("no_move", "05_pick_matrix", &[("gl.Translatef(", "// ")]),
    ("front_faces", "06_records",
     &[("&mut [u32]) -> i32 {", "&mut [u32]) -> i32 { gl.Enable(gl::CULL_FACE);")]),
    ("late_pop", "07_hierarchy",
     &[PILLARS_POP, ("gl.PopName(); //                 []", "gl.PopName(); gl.PopName();")]),
    ("no_pop", "07_hierarchy", &[PILLARS_POP]),
    ("fog_pillar", "08_acting",
     &[("[OBJECTS, index] =>", "[OBJECTS, 0] => Action::ToggleFog, [OBJECTS, index] =>")]),
    ("toggle", "09_dragging",
     &[("self.selected.insert(index);",
        "if !self.selected.insert(index) { self.selected.remove(&index); }")]),
    ("fog_on", "10_color_ids", &[("gl::FOG, ", "")]),
    ("facing", "13_feedback",
     &[("&'static str> {", "&'static str> { gl.Enable(gl::CULL_FACE);")]),
    ("short_boxes", "14_culling",
     &[("|pillar| pillar.bounds()",
        "|pillar| { let mut it = pillar.bounds(); it.max[1] = 1.0; it }")]),
    ("no_camera", "19_game", &[("self.camera(gl);", "")]),
    // Unchanged, to compare with.
    ("step_5", "05_pick_matrix", &[]),
    ("step_6", "06_records", &[]),
    ("step_14", "14_culling", &[]),
];

/// A name, the step's folder, and the chapter whose answer is a diff.
const LONG_ANSWERS: &[(&str, &str, &str)] = &[
    ("squares", "15_editor", "15-editor.md"),
    ("tape", "16_model_viewer", "16-model-viewer.md"),
    ("no_zoom", "18_core_profile", "18-core-profile.md"),
    ("no_slab", "20_ray", "20-ray.md"),
];

pub static ANSWERS: LazyLock<Programs> = LazyLock::new(|| {
    common::steps::require_unedited();
    let top = common::scratch();
    let folder = top.join("docs/steps");
    pages::copy(&pages::root().join("textures"), &top.join("textures"));
    pages::copy(&pages::root().join("docs/steps"), &folder);
    let read = |file: &str| pages::read(&folder.join(file)).unwrap();
    let mut modules = Vec::new();
    for &(name, step, changes) in SHORT_ANSWERS {
        let source = changes.iter().fold(read(&format!("{step}.rs")), |source, (old, new)| {
            edits::replace(&source, old, new).unwrap_or_else(|why| panic!("{step}: {why}"))
        });
        fs::write(folder.join(format!("{name}.rs")), source).unwrap();
        modules.push((name, format!("{name}.rs")));
    }
    for &(name, step, chapter) in LONG_ANSWERS {
        let page = pages::read(&pages::root().join("docs").join(chapter)).unwrap();
        let diff = page.rsplit_once("```diff").unwrap().1.split_once("```").unwrap().0;
        for (file, hunk) in diff.split("\n@@ ").filter_map(|hunk| hunk.split_once('\n')) {
            let file = format!("{step}/{file}");
            let source = edits::apply(hunk, &read(&file));
            fs::write(folder.join(&file), source.unwrap_or_else(|why| panic!("{file}: {why}")))
                .unwrap();
        }
        for file in files(&folder.join(step)).filter(|file| file.ends_with(".rs")) {
            let file = format!("{step}/{file}");
            let source = read(&file).replace("crate::", &format!("crate::{name}::"));
            fs::write(folder.join(file), source).unwrap();
        }
        modules.push((name, format!("{step}/main.rs")));
    }

    let mut root = String::new();
    for (name, file) in &modules {
        fs::write(folder.join(file), read(file).replace("\nfn main(", "\npub fn main(")).unwrap();
        root += &format!("#[path = {file:?}] mod {name};\n");
    }
    Programs::build(&folder, &root, &Vec::from_iter(modules.iter().map(|module| module.0)))
});

fn files(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap())
}

/// What an answer prints.
pub fn said(answer: &str, script: &str) -> String {
    play::printed(&mut ANSWERS.play(answer), script)
}

/// An answer's frame at the end of a script.
pub fn picture(answer: &str, script: &str) -> RgbImage {
    let path = common::scratch().join("frame.png");
    said(answer, &format!("{script}\nscreenshot \"{}\"", path.display()));
    image::open(path).unwrap().into_rgb8()
}
