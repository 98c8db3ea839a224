//! `glpick bench`: times both methods side by side, with and without culling.

mod figures;
mod measure;
mod plan;
mod plot;
mod report;
mod ring;
mod run;
mod timing;

pub(crate) use plan::Plan;
pub(crate) use run::run;
