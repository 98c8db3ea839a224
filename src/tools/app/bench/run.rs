//! Measures, and then prints and plots.

use super::plan::Plan;
use super::{measure, plot, report};
use crate::tools::output;
use anyhow::Result;
use image::RgbImage;
use std::path::Path;

/// Measures with these pictures on the ground, prints the results, and may save a plot of them.
pub(crate) fn run(
    plan: Plan,
    pictures: Vec<RgbImage>,
    plot: Option<&Path>,
    as_json: bool,
) -> Result<()> {
    if let Some(path) = plot {
        plot::check_path(path).map_err(output::refused)?;
    }
    if cfg!(debug_assertions) {
        output::print_to_stderr(&format!("warning: {}", report::DEBUG_WARNING));
    }
    let results = measure::all(plan, pictures)?;
    // If one of the two fails, the other is still worth having.
    let printed = output::line(&if as_json { results.json().to_string() } else { results.table() });
    if let Some(path) = plot {
        plot::save(&results, path).map_err(output::refused)?;
    }
    printed
}
