//! The flags that set up the scene, for the window, `play` and `bench`.

use crate::picking::Method;
use crate::scene::textures;
use crate::tools::host::script::{MAX_SIDE, parse_method, parse_size};
use crate::tools::output;
use anyhow::Result;
use clap::{Args, value_parser};
use image::RgbImage;
use std::path::PathBuf;

const MAX_PILLARS: i64 = 2_000_000;

#[derive(Args)]
pub(super) struct SceneOptions {
    /// How to pick
    #[arg(long, global = true, value_name = "select|color", default_value = "select")]
    #[arg(value_parser = parse_method)]
    pub method: Method,
    /// The window in logical pixels, or play's frame in pixels
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x720")]
    #[arg(value_parser = parse_size)]
    pub size: [u32; 2],
    /// The side of a click's region, in pixels
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_SIDE)))]
    pub pick_size: u32,
    /// Chooses the pillars
    #[arg(long, global = true, value_name = "N", default_value_t = 27)]
    pub seed: u64,
    /// How many pillars, up to 2000000
    #[arg(long, global = true, value_name = "N", default_value_t = 7)]
    #[arg(value_parser = value_parser!(u32).range(..=MAX_PILLARS))]
    pub pillars: u32,
    /// A picture for the ground, or a folder of them; may be repeated
    #[arg(long, global = true, value_name = "PATH")]
    pub texture: Vec<PathBuf>,
    /// Pick as the originals do: every object, and the whole frame for colour IDs
    #[arg(long, global = true)]
    pub brute_force: bool,
}

impl SceneOptions {
    /// The pictures that `--texture` names, or else the built-in ones.
    pub fn ground_pictures(&self) -> Result<Vec<RgbImage>> {
        if self.texture.is_empty() {
            return Ok(textures::embedded());
        }
        let (pictures, warnings) = textures::load(&self.texture).map_err(output::refused)?;
        for warning in warnings {
            output::print_to_stderr(&warning);
        }
        Ok(pictures)
    }
}
