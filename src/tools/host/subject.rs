//! Shows a lesson to the inspector, which knows nothing of lessons.

use super::frame::Frame;
use super::lesson::Lesson;
use crate::gl::Gl;
use crate::picking::Names;
use crate::tools::inspector::panel::{DrawAgain, Subject};

/// Calls `work` with the lesson's labels and, if it has a picker, its drawing code.
pub(super) fn with_subject<T>(
    gl: &Gl,
    lesson: &dyn Lesson,
    frame: &Frame,
    work: impl FnOnce(&Subject) -> T,
) -> T {
    let label = &|names: &[u32]| lesson.label(names);
    let subject = Subject { gl, label, again: None, window: frame.window, scale: frame.text_scale };
    let Some(picker) = lesson.picker() else {
        return work(&subject);
    };
    let again = DrawAgain {
        camera: &|| lesson.camera(gl),
        draw: &|names: &mut Names| (picker.draw)(gl, names),
        method: picker.method,
        reach: picker.reach,
        pick_size: picker.pick_size,
        brute_force: picker.brute_force,
        objects: picker.objects,
    };
    work(&Subject { again: Some(again), ..subject })
}
