//! `glpick bench`: times both methods side by side, with and without culling.

mod figures;
mod json;
mod plan;
mod plot;
mod results;
mod ring;
mod rounds;
mod runner;
mod table;
mod task;
mod timing;

pub(crate) use plan::Plan;
pub(crate) use plot::PlotFile;
pub(crate) use results::{DEBUG_WARNING, run};
