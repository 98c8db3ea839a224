//! Says what is wrong with a frame or a pick. Where the cause is not sure, it says nothing.

mod calls;
mod color;
mod finding;
mod frame;
mod matrices;
mod region;
mod select;
mod tests_differ;

pub(crate) use calls::of_calls;
pub(crate) use finding::{Finding, Kind, lines};

use super::recording::{Answer, Recording};
use super::study::{Pick, Study};
use super::words::Labels;
use crate::gl::Gl;
use std::rc::Rc;

/// The findings on a frame, and on the picks of the click before it.
pub(crate) fn of_both(
    gl: &Gl,
    frame: Option<&Recording>,
    picks: &[Pick],
    label: Labels,
) -> Vec<Finding> {
    let mut found = frame.map_or(Vec::new(), |frame| frame::of_frame(gl, frame));
    // A pick is not to blame for differing from a frame that is wrong.
    let wrong_frame =
        [Kind::OpenBegin, Kind::MatrixMode, Kind::NearPlane, Kind::NoDepthTest, Kind::NoDepthClear];
    let is_wrong = found.iter().any(|finding| wrong_frame.contains(&finding.kind));
    let is_own =
        |finding: &Finding| !is_wrong || ![Kind::Tests, Kind::Camera].contains(&finding.kind);
    found.extend(of_picks(gl, picks, frame, label).into_iter().filter(is_own));
    found
}

/// The findings on the picks of one click. `next_frame` is one that was drawn after them.
pub(crate) fn of_picks(
    gl: &Gl,
    picks: &[Pick],
    next_frame: Option<&Recording>,
    label: Labels,
) -> Vec<Finding> {
    let mut all = Vec::new();
    for picks in picks.chunk_by(|a, b| Rc::ptr_eq(&a.recording, &b.recording)) {
        let found = of_calls(&picks[0].recording, "the pick");
        // After a `glBegin` that stays open, nothing else happened as it was written.
        let is_sound = found.iter().all(|finding| finding.kind != Kind::OpenBegin);
        all.extend(found);
        for pick in picks.iter().filter(|_| is_sound) {
            // One slip is often in each of a click's picks.
            let mut found = of_pick(&Study::new(gl, pick), next_frame, label);
            found.retain(|new| {
                all.iter().all(|old: &Finding| old.kind != new.kind || new.kind == Kind::Names)
            });
            all.extend(found);
        }
    }
    all
}

fn of_pick(study: &Study, next_frame: Option<&Recording>, label: Labels) -> Vec<Finding> {
    let pass = study.pick.pass();
    let mut found =
        Vec::from_iter(matrices::mismatch(study, label).or_else(|| region::misplaced(study)));
    let is_aimed = found.is_empty() && study.sight.looked.is_some();
    found.extend(matrices::not_restored(study));
    match &pass.answer {
        Some(Answer::Select(buffer)) => {
            found.extend(select::findings(study, buffer, is_aimed, label))
        }
        Some(Answer::Color(pixels)) => found.extend(color::findings(study, pixels, next_frame)),
        Some(Answer::Depth(_)) | None => {}
    }
    if found.is_empty() && is_aimed && study.pick.gaps().is_empty() {
        found.extend(tests_differ::findings(study, label));
    }
    found.extend(tests_differ::ignored(study).filter(|_| is_aimed));
    if let Some(Err(error)) =
        pass.library.as_ref().and_then(|it| it.result.as_ref()).filter(|_| found.is_empty())
    {
        found.push(Kind::PickError.finding(format!("The pick gave an error: {error}.")));
    }
    found
}
