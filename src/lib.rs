//! Object picking in OpenGL, by selection mode or by unique colour IDs.
//!
//! Give [`pick`] a [`Region`], a [`Method`], and a closure that draws under nested [`Names`].
//! It returns the [`Hits`], the visible one first, and leaves GL's state as it found it.
//!
//! ```
//! # #[cfg(feature = "app")] {
//! # let context = glpick::context::Headless::new([640, 480])?;
//! # let gl = context.gl();
//! use glpick::{Method, Names, Pixel, Region};
//!
//! const TILES: u32 = 7;
//! let draw = |names: &mut Names| {
//!     names.with(TILES, |names| {
//!         for (index, left) in [(0, -0.9), (1, 0.1)] {
//!             names.with(index, |_| gl.Rectf(left, -0.5, left + 0.8, 0.5));
//!         }
//!     })
//! };
//! let region = Region::click(Pixel::at(480.0, 240.0), 1, [640, 480]);
//! for method in [Method::Select, Method::Color] {
//!     let hits = glpick::pick(gl, method, region, draw)?;
//!     assert_eq!(hits[0].names, [TILES, 1]);
//!     assert!((hits[0].min_depth.window() - 0.5).abs() < 1e-4);
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `gl` is a [`Gl`]. Make a context with the compatibility profile current, in any window
//! library, and hand its `get_proc_address` to [`Gl::load`]. The same closure draws the visible
//! frame when it is given [`Names::for_frame`].
//!
//! | To | Use |
//! |---|---|
//! | make one plain pass, with no checks | [`picking::select::pick`], [`picking::color::pick`] |
//! | pick in a dragged box | [`Region::drag`] |
//! | find the 3D point of a hit, or drag it along a line or on a plane | [`picking::View`] |
//! | pick in a lasso, or choose between the visible objects and all | [`picking::pick_area`] |
//! | click a point or a line | [`picking::closest()`] |
//! | click through the clear part of a sprite | [`Names::cut_out`] |
//! | let handles win over the scene | [`picking::Layer`] |
//! | pick quickly among very many objects | [`picking::culling`] |
//! | learn why a pick gave no answer | [`Error`] |
//! | learn why it gave a wrong one | [`explain`], or `GLPICK_EXPLAIN=1` |
//!
//! # Reading the source
//!
//! Start at `src/main.rs`, which names the few files that a click goes through.
//!
//! # Features
//!
//! `app`, on by default, adds the `glpick` program and the modules that the course runs on:
//! `context`, `lesson` and `scene`. With `default-features = false` no window, panel, flag or
//! JSON crate is built.

mod error;
pub mod gl;
#[cfg(feature = "app")]
pub mod lesson;
mod load;
pub mod picking;
#[cfg(feature = "app")]
mod program;
#[cfg(feature = "app")]
pub mod scene;
mod tools;

pub use error::Error;
pub use gl::Gl;
pub use picking::{Depth, Hit, Hits, Method, Names, Pixel, Region, pick};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use tools::app::flags::run_program;
#[cfg(feature = "app")]
pub use tools::host::context;
pub use tools::inspector::explain::explain;
