//! The `glpick` program.
//!
//! For Tutorial 27, start reading at `scene/draw.rs`, then `picking/select/mod.rs`, then
//! `scene/action.rs`. Flags and keys are in `app/`, which you can skip.

fn main() -> std::process::ExitCode {
    glpick::run_program()
}
