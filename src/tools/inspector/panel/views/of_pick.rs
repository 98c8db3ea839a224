//! Makes a tab's view of a pick, or says why there is none.

use super::broken::Broken;
use super::buffer::Buffer;
use super::calls::Calls;
use super::compare::Compare;
use super::id_buffer::IdBuffer;
use super::view::{View, text};
use super::volume::Volume;
use crate::tools::inspector::depth_read::depth_read;
use crate::tools::inspector::panel::controls::Tab;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::recording::{Answer, Pass};

pub(in crate::tools::inspector::panel) fn of_pick(
    tab: Tab,
    inspection: &Inspection,
) -> Box<dyn View> {
    let pick = inspection.pick;
    match (tab, &pick.pass().answer) {
        (Tab::Calls, _) => Box::new(Calls::new(inspection)),
        (Tab::Break, _) => Box::new(Broken::new(inspection)),
        (_, None) => text(why_no_answer(pick.pass())),
        (_, Some(Answer::Depth(pixels))) => text(depth_read(&inspection.study, pixels).join("\n")),
        (Tab::Buffer, Some(Answer::Select(buffer))) => Box::new(Buffer::new(inspection, buffer)),
        (Tab::Volume, Some(Answer::Select(_))) => Box::new(Volume::new(inspection)),
        (Tab::Ids, Some(Answer::Color(pixels))) => Box::new(IdBuffer::new(inspection, pixels)),
        (Tab::Compare, _) if pick.is_complete() => Box::new(Compare::new(inspection)),
        _ => text("No verdict: this pick cannot be drawn again as it was."),
    }
}

fn why_no_answer(pass: &Pass) -> &str {
    if pass.library.is_none() {
        return "Select mode never ended: see Advice.";
    }
    pass.error().unwrap_or("The region is empty or outside the frame, so there was no pass.")
}
