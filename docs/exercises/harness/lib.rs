//! What the exercises share: a world of blocks, the parts of a pick, a window, and the checks.
//! No exercise's fault is hidden here.

mod block;
mod checks;
mod color_ids;
mod exercise;
mod failure;
mod gesture;
mod judge;
mod panics;
mod pick;
mod regions;
mod selection;
mod state;
mod window;
mod world;

pub use block::Block;
pub use checks::ex05_read_records::Record;
pub use checks::*;
pub use color_ids::{block_of, clear_to_black, color_of, color_pass, id_of, narrowed, read_pixel};
pub use regions::{around, between, through, within};
pub use selection::{read_hits, records, select};
pub use state::{flat, keeping_state};
pub use world::World;

// Naming it makes an exercise link glpick as a shared library.
#[cfg(target_os = "linux")]
use shared as _;
