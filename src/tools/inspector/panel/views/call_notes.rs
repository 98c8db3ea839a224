//! What the Calls view says beside each line: the name stack, the records so far, and a remark.

use crate::gl::precise;
use crate::picking::Hit;
use crate::tools::inspector::recording::{Line, Role};
use crate::tools::inspector::study::{Pick, is_pick_matrix};
use crate::tools::inspector::words::{Labels, constant, numbered};
use std::rc::Rc;

/// How things stand after a line.
pub(super) struct Note {
    pub names: Rc<[u32]>,
    /// How many records are in the buffer.
    pub records: usize,
    pub remark: String,
    /// The pick matrix, column by column, if this line completes it.
    pub pick_matrix: Option<[f32; 16]>,
}

/// The pick's lines. They start at the click's first call, so that each has the number that Advice
/// gives it. The last pick of a click also has all that follows it.
pub(super) fn lines_of(pick: &Pick) -> &[Line] {
    let all = &pick.recording.lines;
    let is_last = pick.index + 1 == pick.recording.passes.len();
    if is_last { all } else { &all[..pick.pass().lines.end.min(all.len())] }
}

/// A note for each of the pick's lines.
pub(super) fn notes(pick: &Pick, records: &[Hit], label: Labels) -> Vec<Note> {
    let note = |line: &Line| Note {
        names: Rc::clone(&line.names),
        records: 0,
        remark: remark_on(pick, line, label),
        pick_matrix: None,
    };
    let mut notes: Vec<Note> = lines_of(pick).iter().map(note).collect();
    mark_projections(&mut notes, pick);
    mark_records(&mut notes, pick, records);
    // A colour pass with no names calls its objects by their IDs.
    for shape in pick.shapes().iter().rev() {
        notes[shape.line].names = Rc::clone(&shape.names);
    }
    for error in &pick.recording.errors {
        if let Some(note) = notes.get_mut(error.line) {
            note.remark = constant(error.code);
        }
    }
    notes
}

/// What can be said of a line by itself.
fn remark_on(pick: &Pick, line: &Line, label: Labels) -> String {
    if let (Role::Color(color), Some(pixels)) = (line.role, pick.pass().pixels()) {
        return format!("ID {}", pixels.id_of(color));
    }
    if line.call.name == "glLoadName" && label(&line.names) != numbered(&line.names) {
        return label(&line.names);
    }
    let is_librarys = pick.pass().library.is_some();
    let remark = match line.call.name {
        "glRenderMode" if line.result == Some(-1) => "overflow",
        "glPushAttrib" => "saves the state",
        "glPopAttrib" => "puts the state back",
        "glSelectBuffer" if line.call.number(0) == 0.0 => "takes the buffer back",
        "glPolygonMode" if is_librarys => "no wireframe",
        _ if is_given(line, &pick.recording.view) => "the camera's view",
        _ => "",
    };
    remark.into()
}

fn is_given(line: &Line, matrix: &[f32; 16]) -> bool {
    line.matrix().is_some_and(|given| given.map(|number| number as f32) == *matrix)
}

fn mark_projections(notes: &mut [Note], pick: &Pick) {
    let camera = &pick.state_before().projection;
    let mut pick_matrix_line = None;
    for made in &pick.recording.projections {
        let Some(note) = notes.get_mut(made.line) else { break };
        if is_given(&pick.recording.lines[made.line], camera) {
            note.remark = "the camera's projection".into();
        } else if is_pick_matrix(precise(made.matrix)) && pick.pass().lines.contains(&made.line) {
            pick_matrix_line = Some(made);
        }
    }
    // A program may build it in two steps, and then it is whole after the second.
    if let Some(made) = pick_matrix_line {
        notes[made.line].remark = "the pick matrix".into();
        notes[made.line].pick_matrix = Some(made.matrix);
    }
}

/// GL lets nobody read the buffer in mid-pass, so each real record is placed where the
/// specification makes it due: at the next name call or `glRenderMode` after its hit.
fn mark_records(notes: &mut [Note], pick: &Pick, records: &[Hit]) {
    let Some(select_line) = pick.pass().select_line else { return };
    let mut written = 0;
    let mut drawn_names = None;
    for (line, note) in lines_of(pick).iter().zip(notes).skip(select_line + 1) {
        if line.is_geometry() {
            drawn_names = Some(&line.names);
        } else if matches!(line.role, Role::Name | Role::RenderMode)
            && line.result != Some(-1)
            && let Some(names) = drawn_names.take()
            && records.get(written).is_some_and(|record| *record.names == **names)
        {
            note.remark = format!("record {written} is due");
            written += 1;
        }
        note.records = written;
    }
}
