use super::{findings::Finding, recording::Recording, study::Pick};
pub(crate) fn of(_: &crate::gl::Gl, _: &[Finding], _: Option<&Recording>, _: &[Pick]) {}
