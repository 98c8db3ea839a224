//! The `glpick` program. `program.rs` takes a click from the window to the scene: start there.

fn main() -> std::process::ExitCode {
    glpick::run_program()
}
