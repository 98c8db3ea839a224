//! What a frame or an event really did: its calls, its geometry, and what GL answered.

mod answer;
mod geometry;
mod line;
mod lists;
mod passes;
mod record;
mod recorder;
mod shapes;
mod state;

pub(crate) use answer::{Answer, Pixels, SelectBuffer};
pub(crate) use line::{Line, Role};
pub(crate) use record::{Pass, Recording};
pub(crate) use recorder::{Keep, Recorder, record};
pub(crate) use shapes::{Shape, Vertex};
pub(crate) use state::{State, Tests};
