//! Tries the student's code on one click or drag, and compares its answer with the right one.

use crate::gesture::Gesture;
use crate::panics;
use crate::pick::Pick;
use crate::state::keeping_state;
use crate::world::World;
use glpick::{Gl, gl};

/// One of GL's stacks, on which a pick must pop all that it pushes.
struct Stack {
    name: &'static str,
    /// The query for how deep it is.
    depth: u32,
}

const STACKS: [Stack; 3] = [
    Stack { name: "attribute", depth: gl::ATTRIB_STACK_DEPTH },
    Stack { name: "projection", depth: gl::PROJECTION_STACK_DEPTH },
    Stack { name: "modelview", depth: gl::MODELVIEW_STACK_DEPTH },
];

const UNBALANCED: &str = "A push has no pop, or a pop has no push.";

/// What came of one click or drag.
pub struct Trial {
    pub picked: Vec<usize>,
    pub mistake: Option<Mistake>,
}

/// The middle of a verdict.
pub struct Mistake {
    pub saw: String,
    pub expected: String,
    pub cause: Option<&'static str>,
    /// What to do about a mistake that is not the exercise's own subject.
    pub next: Option<&'static str>,
}

pub fn try_pick(gl: &Gl, world: &World, pick: Pick, gesture: Gesture) -> Trial {
    // A pick begins with the last frame still in the buffers.
    world.draw_frame(gl, &[]);
    let depths_before = stack_depths(gl);
    let answer = panics::catch(|| pick.answer(gl, world, gesture));
    let error = gl.GetError();

    let mut picked = match answer {
        Ok(picked) => picked,
        Err(panic) => return Trial { picked: Vec::new(), mistake: Some(panicked(panic)) },
    };
    if let Some(mistake) = unbalanced_stack(depths_before, stack_depths(gl), error) {
        return Trial { picked, mistake: Some(mistake) };
    }

    // The inspector is to show the student's pass, and not ours.
    let mut right =
        gl.uninspected(|| as_set_up(gl, world, || pick.right_answer(gl, world, gesture)));
    picked.sort();
    right.sort();
    let mistake = if picked != right {
        Some(wrong_blocks(world, &picked, &right, error))
    } else if error != gl::NO_ERROR {
        Some(refused_call(error))
    } else {
        None
    };
    Trial { picked, mistake }
}

fn panicked(panic: String) -> Mistake {
    let expected = "It should have returned an answer.".into();
    Mistake { saw: panic, expected, cause: None, next: None }
}

fn stack_depths(gl: &Gl) -> [i32; 3] {
    STACKS.map(|stack| {
        let mut depth = 0;
        // SAFETY: a depth is one integer.
        unsafe { gl.GetIntegerv(stack.depth, &mut depth) };
        depth
    })
}

fn unbalanced_stack(before: [i32; 3], after: [i32; 3], error: u32) -> Option<Mistake> {
    let changed = (0..STACKS.len()).find(|&index| before[index] != after[index]);
    let saw = if let Some(index) = changed {
        let (name, before, after) = (STACKS[index].name, before[index], after[index]);
        format!("The {name} stack was {before} deep before your code ran, and {after} after it.")
    } else if error == gl::STACK_UNDERFLOW {
        "Your code popped a stack that had nothing to pop.".into()
    } else {
        return None;
    };
    Some(Mistake {
        saw,
        expected: "A pick should leave each of GL's stacks as it found it.".into(),
        cause: Some(UNBALANCED),
        next: Some("Give every push its pop, in the same matrix mode if it is a matrix."),
    })
}

fn wrong_blocks(world: &World, picked: &[usize], right: &[usize], error: u32) -> Mistake {
    let mut saw = format!("Your code picked {}.", world.describe(picked));
    if error != gl::NO_ERROR {
        saw += &format!(" GL refused one of its calls, with {}.", error_name(error));
    }
    let mut expected = format!("It should have picked {}.", world.describe(right));
    if picked.len() > 1 && right.len() > 1 {
        expected += &format!(" {}", first_difference(world, picked, right));
    }
    Mistake { saw, expected, cause: None, next: None }
}

/// A sentence on one block that tells two different lists apart.
fn first_difference(world: &World, picked: &[usize], right: &[usize]) -> String {
    if let Some(&missing) = right.iter().find(|block| !picked.contains(block)) {
        return format!("One that it missed is {}.", world.label(missing));
    }
    if let Some(&extra) = picked.iter().find(|block| !right.contains(block)) {
        return format!("One that it should have left out is {}.", world.label(extra));
    }
    "It has the right ones, but lists some of them more than once.".into()
}

fn refused_call(error: u32) -> Mistake {
    Mistake {
        saw: format!("GL refused one of your code's calls, with {}.", error_name(error)),
        expected: "The answer was right this time, but GL should refuse no call.".into(),
        cause: None,
        next: Some(
            "Print gl.GetError() at a few places in your code, outside glBegin and glEnd, to find \
             the call. GL ignores a call that it refuses.",
        ),
    }
}

fn error_name(error: u32) -> String {
    match error {
        gl::INVALID_ENUM => "GL_INVALID_ENUM".into(),
        gl::INVALID_VALUE => "GL_INVALID_VALUE".into(),
        gl::INVALID_OPERATION => "GL_INVALID_OPERATION".into(),
        gl::STACK_OVERFLOW => "GL_STACK_OVERFLOW".into(),
        _ => format!("error {error:#06x}"),
    }
}

/// Runs `pass` in the world as it is set up, and then brings back what the student's code left.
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
