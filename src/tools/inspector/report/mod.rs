//! What a program tells the stages' judge of one frame or one click, taken from its recording.
//!
//! A report only describes. The judge, in `learn/stages`, compares it with the solution's.

mod click;
mod common;
mod file;
mod frame;
mod freed;
mod texture;

pub(crate) use click::{
    Answer, ClickReport, ColorRead, Handled, Part, PickReport, Record, Selection,
};
pub(crate) use common::{BadCalls, Picture, Style};
pub(crate) use file::{MARK, Report};
pub(crate) use frame::{Corner, FrameReport, Triangle, When};
pub(crate) use freed::is_buffer_freed;
pub(crate) use texture::{Texture, mean_color};
