//! Tries an exercise on a real context with no window.

use crate::{Exercise, World};
use glpick::Pixel;
use glpick::context::Headless;
use std::panic;
use std::process::ExitCode;

/// A wide frame and a tall one, so that no size can be written into a fix.
const SIZES: [[u32; 2]; 2] = [[320, 180], [151, 203]];

impl Exercise {
    /// Opens the window, or with `--check` runs `check`, which panics at the first mistake.
    pub(crate) fn run(&self, check: impl FnOnce()) -> ExitCode {
        if std::env::args_os().nth(1).is_none_or(|word| word != "--check") {
            return self.show();
        }
        // A check's message begins with an empty line. Any other panic is the student's own.
        panic::set_hook(Box::new(|panic| match (panic.payload_as_str(), panic.location()) {
            (Some(message), _) if message.starts_with('\n') => eprint!("{message}"),
            (message, Some(place)) => {
                eprintln!("It panicked at {place}:\n{}", message.unwrap_or(""))
            }
            _ => {}
        }));
        check();
        println!("\nThe check has passed.");
        ExitCode::SUCCESS
    }

    /// A context with the world set up in it.
    pub(crate) fn open(&self) -> (Headless, World) {
        let world = (self.world)();
        let context = Headless::with_format(SIZES[0], world.format);
        let context = context.unwrap_or_else(|error| panic!("{error}"));
        world.set_up(context.gl());
        (context, world)
    }

    /// Clicks or drags all over the frame. At the first wrong answer it fails, and says `lesson`.
    pub(crate) fn check(&self, lesson: &str) {
        let (mut context, world) = self.open();
        for ([width, height], step) in SIZES.into_iter().zip([17, 37]) {
            context.resize([width, height]).unwrap();
            let gl = context.gl();
            for (from, to) in self.gestures(width as i32, height as i32, step) {
                world.set_up(gl);
                let gesture = match from == to {
                    true => format!("a click at ({}, {})", from.x, from.y),
                    false => {
                        format!("a drag from ({}, {}) to ({}, {})", from.x, from.y, to.x, to.y)
                    }
                };
                let place = format!("In a frame of {width}x{height}, {gesture}");
                if let Some(mistake) = self.pick.judge(gl, &world, from, to).mistake {
                    panic!("\n{place} {mistake}.\n\n{lesson}\n");
                }
            }
        }
    }

    fn gestures(&self, width: i32, height: i32, step: usize) -> Vec<(Pixel, Pixel)> {
        if self.pick.takes_drags() {
            // In hundredths of the frame: broad ones, one on the sky, and three with no breadth.
            let drags = [
                [0, 0, 100, 100],
                [70, 80, 45, 40],
                [20, 60, 40, 30],
                [1, 1, 9, 9],
                [25, 41, 45, 41],
                [52, 20, 52, 45],
                [52, 52, 52, 52],
            ];
            let at = |x: i32, y: i32| Pixel { x: x * (width - 1) / 100, y: y * (height - 1) / 100 };
            return drags.map(|[x0, y0, x1, y1]| (at(x0, y0), at(x1, y1))).to_vec();
        }
        let row = |y| (5..width - 1).step_by(step).map(move |x| Pixel { x, y });
        (5..height - 1).step_by(step).flat_map(row).map(|at| (at, at)).collect()
    }
}
