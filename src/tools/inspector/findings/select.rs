//! What is wrong with a select pass's names and records.

use super::finding::{Finding, Kind};
use crate::gl::{self, precise};
use crate::picking::select;
use crate::tools::inspector::recording::{Role, SelectBuffer, Shape, Vertex};
use crate::tools::inspector::study::{Pick, Study};
use crate::tools::inspector::words::{Labels, counted};
use cgmath::{InnerSpace, Vector2, vec2};

pub(super) fn findings(
    study: &Study,
    buffer: &SelectBuffer,
    is_aimed: bool,
    label: Labels,
) -> Vec<Finding> {
    let pick = study.pick;
    let is_whole = !pick.recording.is_cut && pick.recording.unrecorded.is_empty();
    let is_click = pick.pointer.as_ref().is_none_or(|it| it.aim.is_click());
    let found = [
        buffer.count.is_none().then(|| overflow(pick, buffer)),
        late_name(pick).or_else(|| names_left(pick)).filter(|_| is_whole),
        wide_and_missed(study, label).filter(|_| is_aimed && is_click && buffer.count.is_some()),
    ];
    found.into_iter().flatten().collect()
}

fn overflow(pick: &Pick, buffer: &SelectBuffer) -> Finding {
    let objects = pick.shapes().chunk_by(|a, b| a.names == b.names);
    let words: Vec<_> = objects.map(|object| select::words_for(1, object[0].names.len())).collect();
    Kind::Overflow.finding(format!(
        "The select buffer overflowed: glRenderMode returned -1, which is not a miss. glSelectBuffer \
         was given {}. A record takes 3 and its names, so the {} drawn may need {}.",
        counted(buffer.size, "word"),
        counted(words.len(), "object"),
        words.iter().sum::<usize>()
    ))
}

/// The sign is a level of the stack that draws before its first load, and ends on a load.
fn late_name(pick: &Pick) -> Option<Finding> {
    #[derive(Default)]
    struct Level {
        pushed: f64,
        drew_first: bool,
        has_load: bool,
        unused_load: Option<usize>,
    }
    let mut levels: Vec<Level> = Vec::new();
    let mut ended = Vec::new();
    for index in pick.pass().select_line?..pick.pass().lines.end.min(pick.recording.lines.len()) {
        let line = &pick.recording.lines[index];
        match (line.call.name, line.role, levels.last_mut()) {
            ("glPushName", Role::Name, _) => {
                levels.push(Level { pushed: line.call.number(0), ..Level::default() })
            }
            ("glPopName", Role::Name, _) => ended.extend(levels.pop()),
            ("glLoadName", Role::Name, Some(level)) => {
                // If the first load counts on from the push, that was the first object's own name.
                level.drew_first &= level.has_load || line.call.number(0) != level.pushed + 1.0;
                (level.has_load, level.unused_load) = (true, Some(index))
            }
            // Drawing under a deeper name counts too: its group's name may be the late one.
            (_, Role::Geometry { .. }, Some(_)) => {
                for level in &mut levels {
                    (level.drew_first, level.unused_load) =
                        (level.drew_first || !level.has_load, None);
                }
            }
            _ => {}
        }
    }
    let line = ended
        .iter()
        .chain(&levels)
        .filter(|level| level.drew_first)
        .find_map(|level| level.unused_load)?;
    Some(Kind::Names.finding(format!(
        "Each name is loaded after its object: drawing begins before the first glLoadName, and nothing is \
         drawn after {}. So each record has the name of the object before. Load the name, then draw.",
        pick.recording.call(line)
    )))
}

fn names_left(pick: &Pick) -> Option<Finding> {
    let lines = pick.recording.lines.get(pick.pass().select_line?..pick.pass().lines.end)?;
    let calls: Vec<_> = lines.iter().filter(|line| line.role == Role::Name).collect();
    let left = calls.last()?.names.len();
    // Many programs leave their last names on the stack, which does no harm.
    let meant_to_empty = calls.iter().rev().take(2).all(|line| line.call.name == "glPopName");
    (left > 2 || left > 0 && meant_to_empty).then(|| {
        Kind::Names.finding(format!(
            "The name stack is unbalanced: it still holds {} at the end, so later records carry the names \
             of earlier objects. Give every glPushName its glPopName.",
            counted(left, "name")
        ))
    })
}

fn wide_and_missed(study: &Study, label: Labels) -> Option<Finding> {
    let ([width, height], hits) = (study.sight.looked?.size, study.pick.hits());
    let missed = |shape: &Shape| {
        let size =
            if shape.mode == gl::POINTS { shape.state.point_size } else { shape.state.line_width };
        let is_missed =
            !shape.names.is_empty() && hits.iter().all(|hit| *hit.names != *shape.names);
        if shape.mode >= gl::TRIANGLES || size <= 1.0 || !is_missed {
            return None;
        }
        // In pixels from the middle of the region.
        let in_pixels = |vertex: &Vertex| {
            let clip = precise(shape.state.projection) * shape.in_eye(vertex);
            (clip.w > 0.0).then(|| vec2(clip.x * width, clip.y * height) / (2.0 * clip.w))
        };
        let points: Vec<_> =
            study.pick.recording.vertices_of(shape).iter().filter_map(in_pixels).collect();
        let to_segment = |ends: &[Vector2<f64>]| {
            let (start, along) = (ends[0], ends[ends.len() - 1] - ends[0]);
            (start + along * (-start.dot(along) / along.magnitude2().max(1e-12)).clamp(0.0, 1.0))
                .magnitude()
        };
        let gap = match shape.mode {
            gl::POINTS | gl::LINES => {
                points.chunks(1 + shape.mode as usize).map(to_segment).reduce(f64::min)
            }
            _ => points.windows(2).map(to_segment).reduce(f64::min),
        };
        gap.filter(|&gap| gap < f64::from(size) / 2.0).map(|gap| (label(&shape.names), size, gap))
    };
    let (label, size, gap) = study.pick.shapes().iter().find_map(missed)?;
    Some(Kind::Thin.finding(format!(
        "{label} is drawn {size} pixels wide, but selection knows no point size, line width or bitmap, and \
         its middle is {gap:.1} pixels from the pointer. Make the region as wide."
    )))
}
