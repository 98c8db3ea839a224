//! Compares the student's frame with the solution's. Each file has one subject.

mod camera;
mod changes;
mod drawn;
mod fog;
mod ground;
mod light;
mod pair;
mod pillars;
mod pixels;
mod round;
mod scene;
mod viewers;

pub use changes::{actions, forest, later_actions, same_camera, state_is_restored, texture_wraps};
pub use drawn::Drawn;
pub use pair::Frames;
pub use scene::{with_fog, with_ground, with_pillars, with_viewers};
