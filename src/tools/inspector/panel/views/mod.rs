//! The views, one to a tab.

mod advice;
mod broken;
mod buffer;
mod calls;
mod compare;
mod id_buffer;
mod outside;
mod view;
mod volume;

pub(super) use advice::advice;
pub(super) use broken::switches;
pub(super) use view::{View, text};

use super::controls::Tab;
use super::inspection::Inspection;
use crate::picking::Method;
use crate::tools::inspector::explain::depth_read;

pub(super) fn of_pick(tab: Tab, inspection: &Inspection) -> Box<dyn View> {
    let pick = inspection.study.pick;
    let (pass, is_whole) = (pick.pass(), pick.gaps().is_empty());
    let library = pass.library.as_ref();
    match (tab, pass.method()) {
        (Tab::Calls, _) => Box::new(calls::Calls::new(pick)),
        (Tab::Break, _) => Box::new(broken::Broken::new(inspection)),
        (_, None) => text(depth_read(&inspection.study).join("\n")),
        _ if pass.answer.is_none() => text(match library.map(|library| &library.result) {
            None => "Select mode never ended: see Advice.",
            Some(Some(Err(error))) => error,
            _ => "The region is empty or outside the frame, so there was no pass.",
        }),
        (Tab::Buffer, Some(Method::Select)) => Box::new(buffer::Buffer::new(inspection)),
        (Tab::Volume, Some(Method::Select)) => Box::new(volume::Volume::new(inspection)),
        (Tab::Ids, method)
            if is_whole
                || method == Some(Method::Color) && library.is_none()
                || inspection.subject.again.is_some() =>
        {
            Box::new(id_buffer::IdBuffer::new(inspection))
        }
        (Tab::Compare, _) if is_whole => Box::new(compare::Compare::new(inspection)),
        _ => text("No verdict: this pick cannot be drawn again as it was."),
    }
}
