//! The steps, each changed as its chapter's challenge says, and built as one program.

use crate::common::{self, play};
use crate::modules::{self, Module, Programs};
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
        "|pillar| { let mut bounds = pillar.bounds(); bounds.max[1] = 1.0; bounds }")]),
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
    let top = modules::source_folder();
    pages::copy(&pages::root().join("docs/steps"), &top.path().join("docs/steps"));
    let mut modules = Vec::new();
    for &(name, step, changes) in SHORT_ANSWERS {
        modules.push(write_short_answer(top.path(), name, step, changes));
    }
    for &(name, step, chapter) in LONG_ANSWERS {
        modules.push(write_long_answer(top.path(), name, step, chapter));
    }
    Programs::build(top.path(), &modules)
});

/// Writes a changed copy of a step beside it.
fn write_short_answer(top: &Path, name: &str, step: &str, changes: &[Edit]) -> Module {
    let mut source = pages::read(&top.join(format!("docs/steps/{step}.rs"))).unwrap();
    for (old, new) in changes {
        source = edits::replace(&source, old, new).unwrap_or_else(|why| panic!("{step}: {why}"));
    }
    let file = format!("docs/steps/{name}.rs");
    fs::write(top.join(&file), source).unwrap();
    Module { name: name.into(), file }
}

/// Applies the chapter's last diff to the step's folder. Each hunk begins with `@@ FILE`.
fn write_long_answer(top: &Path, name: &str, step: &str, chapter: &str) -> Module {
    let folder = top.join("docs/steps").join(step);
    let page = pages::read(&pages::root().join("docs").join(chapter)).unwrap();
    let (_, diff_and_rest) = page.rsplit_once("```diff").unwrap();
    let (diff, _) = diff_and_rest.split_once("```").unwrap();
    for (file, hunk) in diff.split("\n@@ ").filter_map(|hunk| hunk.split_once('\n')) {
        let path = folder.join(file);
        let changed = edits::apply(hunk, &pages::read(&path).unwrap());
        fs::write(path, changed.unwrap_or_else(|why| panic!("{step}/{file}: {why}"))).unwrap();
    }
    // The step was a crate, and is now a module of one.
    for path in pages::files(&folder) {
        if path.extension().is_some_and(|extension| extension == "rs") {
            let source = pages::read(&path).unwrap();
            fs::write(path, source.replace("crate::", &format!("crate::{name}::"))).unwrap();
        }
    }
    Module { name: name.into(), file: format!("docs/steps/{step}/main.rs") }
}

/// What an answer prints.
pub fn said(answer: &str, script: &str) -> String {
    play::printed(&mut ANSWERS.play(answer), script)
}

/// An answer's frame at the end of a script.
pub fn picture(answer: &str, script: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("frame.png");
    said(answer, &format!("{script}\nscreenshot \"{}\"", path.display()));
    image::open(path).unwrap().into_rgb8()
}
