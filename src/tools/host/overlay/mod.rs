//! One frame: the program's picture, with marks, text and the inspector's panel over it.

mod draw;
mod layout;
mod marks;
mod painter;
mod picture;
mod text;

pub(super) use draw::Overlay;
