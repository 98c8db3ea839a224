//! What the panel needs of a program, beyond the recording of its pick.

use crate::gl::Gl;
use crate::picking::{Method, Names, Reach};

/// The picked things as they stood at the pick. The views draw them again: from outside, one
/// alone, or by the other method.
pub(crate) trait Drawing {
    /// Names as a person reads them.
    fn label(&self, names: &[u32]) -> String;

    /// Loads the camera's matrices, and sets the state that the frame leaves.
    fn set_camera(&self, gl: &Gl);

    /// Draws everything under its names, with colours unless it is for a pick.
    fn draw(&self, gl: &Gl, names: &mut Names);

    /// Draws one object, with no name and no colour.
    fn draw_alone(&self, gl: &Gl, names: &[u32]);

    /// Draws one object so that it stands out from a dimmed scene.
    fn draw_bright(&self, gl: &Gl, names: &[u32]);

    /// Draws whatever carries the camera, which only a view from outside can see.
    fn draw_eye(&self, _gl: &Gl) {}

    fn settings(&self) -> Settings;
}

/// How the program picks.
pub(crate) struct Settings {
    /// `None` while there is nothing to pick among.
    pub method: Option<Method>,
    pub reach: Reach,
    pub pick_size: u32,
    /// About how many objects one pass draws.
    pub objects: usize,
    /// `None` in a program that has no Brute force switch, and no "Break it".
    pub brute_force: Option<bool>,
}
