//! Pictures for the ground: the built-in ones, and a student's own.
//!
//! Each comes out top row first, with sides that are powers of two, as OpenGL 1.1 demands.

mod decode;
mod fit;
mod load;
#[cfg(test)]
mod tests;
mod upload;

pub(crate) use load::{embedded, load};
pub(super) use upload::upload;
