//! Runs an exercise: in a window, or with `--check` on a context that has none.

use crate::failure::{Checked, Failure};
use crate::pick::Pick;
use crate::world::World;
use crate::{gesture, judge, window};
use glpick::context::Headless;
use glpick::{Gl, Pixel};
use std::process::ExitCode;

/// A size of frame to click all over.
struct Grid {
    width: u32,
    height: u32,
    /// Pixels from one click to the next.
    spacing: usize,
}

/// The frame that a check starts with.
const WIDE: Grid = Grid { width: 320, height: 180, spacing: 17 };
/// A second one, so that a fix with a size written into it fails.
const TALL: Grid = Grid { width: 151, height: 203, spacing: 37 };

/// The middle of the frame that a check starts with. In `World::boxes` the blue box is there.
pub const MIDDLE: Pixel = Pixel { x: 160, y: 90 };

pub struct Exercise {
    /// What to try in the window.
    pub hint: &'static str,
    pub world: fn() -> World,
    pub pick: Pick,
}

impl Exercise {
    /// Opens the window, or with `--check` runs `check` and prints its verdict.
    pub fn run(&self, check: impl FnOnce() -> Checked) -> ExitCode {
        let is_check = std::env::args_os().nth(1).is_some_and(|word| word == "--check");
        if !is_check {
            return window::show(self.hint, (self.world)(), self.pick);
        }
        match check() {
            Ok(()) => {
                println!("\nThe check has passed.");
                ExitCode::SUCCESS
            }
            Err(failure) => {
                eprintln!("\n{failure}");
                ExitCode::FAILURE
            }
        }
    }

    /// Runs one step of a check on a new context, with the world set up in a frame of 320×180.
    pub fn in_new_context(&self, step: impl FnOnce(&Gl, &World) -> Checked) -> Checked {
        self.in_frame(&WIDE, step)
    }

    /// Clicks or drags all over two frames. At the first wrong answer it fails, and says `next`.
    pub fn pick_everywhere(&self, next: &'static str) -> Checked {
        for grid in [WIDE, TALL] {
            self.in_frame(&grid, |gl, world| self.pick_all_over(gl, world, &grid, next))?;
        }
        Ok(())
    }

    fn in_frame(&self, grid: &Grid, step: impl FnOnce(&Gl, &World) -> Checked) -> Checked {
        let world = (self.world)();
        let context = Headless::with_format([grid.width, grid.height], world.format);
        let context = context.map_err(|error| Failure {
            did: "The check asked for an OpenGL context to try your code in.".into(),
            saw: format!("It got none: {error}"),
            expected: "It cannot go on without one. Your code is not at fault.".into(),
            cause: None,
            next: "Run `cargo run -- doctor`, which says what this computer lacks.",
        })?;
        world.set_up(context.gl());
        step(context.gl(), &world)
    }

    fn pick_all_over(&self, gl: &Gl, world: &World, grid: &Grid, next: &'static str) -> Checked {
        let (width, height) = (grid.width as i32, grid.height as i32);
        let gestures = if self.pick.takes_drags() {
            gesture::drags(width, height)
        } else {
            gesture::clicks(width, height, grid.spacing)
        };
        for gesture in gestures {
            world.set_up(gl);
            if !self.pick.has_one_answer(gl, world, gesture) {
                continue;
            }
            if let Some(mistake) = judge::try_pick(gl, world, self.pick, gesture).mistake {
                return Err(Failure {
                    did: format!("The check {gesture}, in a frame of {width}×{height} pixels."),
                    saw: mistake.saw,
                    expected: mistake.expected,
                    cause: mistake.cause,
                    next: mistake.next.unwrap_or(next),
                });
            }
        }
        Ok(())
    }
}
