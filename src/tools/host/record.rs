//! Records a lesson's GL calls for the inspector.

use super::frame::Frame;
use super::lesson::Lesson;
use crate::gl::{self, Gl, guard};
use crate::tools::inspector::recording::{self, Keep, Recording};

/// What `work` returns, and the calls that it made.
pub(super) fn record<T>(gl: &Gl, keep: Keep, work: impl FnOnce() -> T) -> (T, Recording) {
    let recorded = recording::record(gl, keep, work);
    // If the lesson left GL inside a glBegin or in select mode, not even Advice could be drawn.
    guard::close_begin(gl);
    if gl.integer(gl::RENDER_MODE) as u32 != gl::RENDER {
        gl.RenderMode(gl::RENDER);
    }
    recorded
}

/// Has the lesson draw a frame, and records it.
pub(super) fn record_frame(gl: &Gl, lesson: &mut dyn Lesson, frame: &Frame) -> Recording {
    // The camera is set twice. A recording keeps the matrices that it begins under, and it should
    // also have the camera's calls, in case one of them is wrong.
    frame.set_viewport(gl);
    lesson.camera(gl);
    let ((), recording) = record(gl, Keep::Region, || {
        lesson.camera(gl);
        lesson.draw(gl);
    });
    recording
}
