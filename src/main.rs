//! The `glpick` program. To learn how it picks, follow one click through these files:
//!
//! 1. `program.rs` turns the click into a region, and asks the scene what is there.
//! 2. `scene/pick.rs` chooses the method.
//! 3. `picking/select/pass.rs` is Tutorial 27's pick, with `glRenderMode`. It draws the scene under
//!    its names, by `scene/draw.rs`, and then `picking/select/records.rs` reads the select buffer.
//!    For colour IDs, read `picking/color/pass.rs` in its place.
//! 4. `scene/action.rs` is the tutorial's `processPicked`: it changes the scene.
//!
//! You can skip `picking/more`, `gl` and `tools`. `gl.RenderMode(..)` is `glRenderMode(..)`.

fn main() -> std::process::ExitCode {
    // Reads the flags, opens the window, and hands each click to `program.rs`.
    glpick::run_program()
}
