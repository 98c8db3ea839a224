//! Compares the student's pick with the solution's, and what they say of it with what GL gave.

mod colors;
mod lines;
mod nearest;
mod pair;
mod parts;
mod rectangle;
mod region;
mod said;
mod selection;
mod whole;

pub use pair::{Aim, Picks, Reply};
pub use rectangle::Rectangle;
pub use whole::{HOW_TO_ACT, advice_after_stop, check_answer, check_pass};
