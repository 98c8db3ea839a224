//! The scene of Tutorial 27: ground, pillars, viewers and fog.
//!
//! `draw.rs` draws it under its names, [`Scene::pick`] picks in it, and `action.rs` says what a
//! pick does to it.

mod action;
mod culling;
mod draw;
mod finish;
mod ground;
mod look;
mod object;
mod pick;
mod pillars;
mod rng;
pub mod shapes;
pub(crate) mod textures;
mod viewer;
mod world;

pub use crate::gl::highlight::highlight;
pub use action::Action;
pub use finish::Finish;
pub use ground::Ground;
pub use look::Look;
pub use object::{GROUND, OBJECTS, Object, VIEWERS, label};
pub use pillars::{Pillar, Pillars};
pub use viewer::Viewer;
pub use world::Scene;
pub(crate) use world::projection;
