//! Asks glpick's own picking the same question as the exercise, and compares.

use crate::{Pick, World, around, between, keeping_state};
use glpick::picking::{Reach, pick_area};
use glpick::{Gl, Method, Names, Pixel, gl};
use std::panic::{self, AssertUnwindSafe};

/// What the exercise picked, and in words what was wrong with that, if anything.
pub(crate) struct Verdict {
    pub picked: Vec<usize>,
    pub mistake: Option<String>,
}

impl Pick {
    /// Tries the exercise on one drag. A click is a drag that ends where it began.
    pub(crate) fn judge(self, gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Verdict {
        // A pick begins with the last frame still in the buffers.
        world.draw_frame(gl, &[]);
        let depths = stack_depths(gl);
        let answer = panic::catch_unwind(AssertUnwindSafe(|| match self {
            Pick::Select(pick) | Pick::Color(pick) => Vec::from_iter(pick(gl, world, from)),
            Pick::Drag(pick) | Pick::ColorDrag(pick) | Pick::DeepDrag(pick) => {
                pick(gl, world, from, to)
            }
        }));
        let error = gl.GetError();
        let mut picked = match answer {
            Ok(picked) => picked,
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
                return Verdict { picked: Vec::new(), mistake: Some(format!("panicked: {text}")) };
            }
        };
        if stack_depths(gl) != depths || error == gl::STACK_UNDERFLOW {
            let mistake = "left a stack out of balance. Give every push its pop".into();
            return Verdict { picked, mistake: Some(mistake) };
        }

        // The inspector is to show the exercise's pass, and not ours.
        let mut right =
            gl.uninspected(|| as_set_up(gl, world, || self.right_answer(gl, world, from, to)));
        picked.sort();
        right.sort();
        let mistake = if picked != right {
            let wrong = world.describe(&picked);
            Some(format!("picked {wrong}, and should have picked {}", world.describe(&right)))
        } else if error != gl::NO_ERROR {
            let name = match error {
                gl::INVALID_ENUM => "GL_INVALID_ENUM".into(),
                gl::INVALID_VALUE => "GL_INVALID_VALUE".into(),
                gl::INVALID_OPERATION => "GL_INVALID_OPERATION".into(),
                _ => format!("error {error:#06x}"),
            };
            Some(format!("made a call that GL refused with {name}"))
        } else {
            None
        };
        Verdict { picked, mistake }
    }

    fn right_answer(self, gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
        let (method, region) = match self {
            Pick::Select(_) => (Method::Select, around(gl, from)),
            Pick::Color(_) => (Method::Color, between(gl, from, from)),
            Pick::Drag(_) => (Method::Select, between(gl, from, to)),
            Pick::ColorDrag(_) | Pick::DeepDrag(_) => (Method::Color, between(gl, from, to)),
        };
        let draw = |names: &mut Names| {
            for (index, block) in (0..).zip(&world.blocks) {
                names.with(index, |_| block.draw(gl));
            }
        };
        let reach = if let Pick::DeepDrag(_) = self { Reach::All } else { Reach::Native };
        let hits =
            pick_area(gl, method, reach, &region.into(), draw).expect("run `cargo run -- doctor`");
        let mut found: Vec<usize> = hits.iter().map(|hit| hit.names[0] as usize).collect();
        found.sort_by_key(|&index| !world.blocks[index].is_handle);
        if world.is_flat {
            found.sort_by(|a, b| b.cmp(a));
        }
        if !self.takes_drags() {
            found.truncate(1);
        }
        found.retain(|&index| !world.blocks[index].is_scenery);
        found
    }
}

/// Runs `pass` in the world as it is set up, and then brings back what the exercise had left.
fn as_set_up<T>(gl: &Gl, world: &World, pass: impl FnOnce() -> T) -> T {
    let projection = gl.projection();
    let modelview = gl.modelview();
    keeping_state(gl, || {
        world.set_up(gl);
        let result = pass();
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(&modelview);
        result
    })
}

fn stack_depths(gl: &Gl) -> [i32; 3] {
    [gl::ATTRIB_STACK_DEPTH, gl::PROJECTION_STACK_DEPTH, gl::MODELVIEW_STACK_DEPTH].map(|stack| {
        let mut depth = 0;
        // SAFETY: a depth is one integer.
        unsafe { gl.GetIntegerv(stack, &mut depth) };
        depth
    })
}
