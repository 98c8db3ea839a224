//! Reads OBJ and MTL files as modellers really export them. Nothing here is about picking.

pub mod material;
pub mod obj;
mod polygon;
pub mod text;
