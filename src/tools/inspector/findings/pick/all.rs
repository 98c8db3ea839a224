//! Runs the checks of a pick.

use super::checked::CheckedPick;
use super::{color_ids, color_state, matrices, moved, names, pixel_tests, region, select};
use crate::gl::Gl;
use crate::tools::inspector::findings::calls::of_calls;
use crate::tools::inspector::findings::finding::{Finding, Kind, has_kind};
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::{Pick, Study};
use crate::tools::inspector::words::Labels;
use std::rc::Rc;

/// A check that does not apply, such as one of names in a colour pass, returns `None`.
type Check = fn(&CheckedPick) -> Option<Finding>;

/// Whether the pass looked in the right place. Only the first that is found is told.
const AIM: [Check; 6] = [
    matrices::not_a_number,
    matrices::wrong_mode,
    matrices::mismatch,
    matrices::replaced_while_drawing,
    region::misplaced,
    matrices::all_behind_eye,
];

/// The pass's own steps. Each of these mistakes is told.
const STEPS: [Check; 8] = [
    matrices::not_restored,
    select::overflow,
    names::out_of_step,
    color_state::not_cleared,
    color_state::spoilers,
    color_ids::not_distinct,
    color_state::padded_rows,
    color_state::not_restored,
];

/// Why a pass that looked in the right place, with nothing wrong in its steps, found something
/// other than what the frame shows. Only the first that is found is told.
const RESULT: [Check; 5] = [
    color_ids::unknown_color,
    select::wide_and_missed,
    moved::drawn_elsewhere,
    pixel_tests::differ,
    pixel_tests::ignored,
];

/// The findings on the picks of one click. `next_frame` is one that was drawn after them.
pub(crate) fn of_picks(
    gl: &Gl,
    picks: &[Pick],
    next_frame: Option<&Recording>,
    label: Labels,
) -> Vec<Finding> {
    let mut all = Vec::new();
    for picks in picks.chunk_by(|a, b| Rc::ptr_eq(&a.recording, &b.recording)) {
        let in_calls = of_calls(&picks[0].recording, "the pick");
        let has_open_begin = has_kind(&in_calls, Kind::OpenBegin);
        all.extend(in_calls);
        if has_open_begin {
            continue;
        }
        for pick in picks {
            let study = Study::new(gl, pick);
            let checked = CheckedPick { pick, study, next_frame, label: pick.labels(label) };
            let mut found = of_pick(&checked);
            // One mistake is often in each of a click's picks. But two with names may differ.
            found.retain(|new| new.kind == Kind::Names || !has_kind(&all, new.kind));
            all.extend(found);
        }
    }
    all
}

fn of_pick(checked: &CheckedPick) -> Vec<Finding> {
    let mut found = Vec::new();
    found.extend(AIM.iter().find_map(|check| check(checked)));
    found.extend(STEPS.iter().filter_map(|check| check(checked)));
    if found.is_empty() && checked.study.camera.looked.is_some() {
        found.extend(RESULT.iter().find_map(|check| check(checked)));
    }
    if let Some(error) = checked.pick.pass().error()
        && found.is_empty()
    {
        found.push(Kind::PickError.finding(format!("The pick gave an error: {error}.")));
    }
    found
}
