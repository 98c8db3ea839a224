//! Checks that an overflow is not a miss.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::panics;
use crate::pick::{Drag, Pick};
use crate::world::World;
use glpick::{Gl, Hits};
use std::cell::Cell;
use std::process::ExitCode;

type FindHits = fn(&dyn Fn(&mut [u32]) -> i32) -> Hits;

const NEXT: &str = "glRenderMode returns 0 when nothing was hit, and -1 when the records did not \
    fit. Make `hits` try again for just one of those.";

/// What `glRenderMode` returns when the records do not fit.
const OVERFLOW: i32 = -1;
/// The made-up scene needs this many words.
const WORDS_NEEDED: usize = 200_000;
/// It also overflows this many buffers of any size, so that one huge buffer does not pass.
const SURE_OVERFLOWS: u32 = 3;
/// The check stops a loop after so many passes.
const MAX_PASSES: u32 = 1000;
/// Its real records fit in this many words. Handing GL no more keeps the check quick.
const WORDS_USED: usize = 1000;

pub fn run(pick: Drag, hits: FindHits) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag over four tiles, then over forty.",
        world: || World::tiles(15, 9, 0.15),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
        miss_takes_one_pass(hits)?;
        exercise.in_new_context(|gl, world| buffer_grows(gl, world, hits))?;
        exercise.pick_everywhere(NEXT)
    })
}

fn miss_takes_one_pass(hits: FindHits) -> Checked {
    let did = "The check gave `hits` a pass that hits nothing, and so returns 0.";
    let passes = Cell::new(0);
    let pass = |_: &mut [u32]| {
        passes.set(passes.get() + 1);
        // A panic is the only way out of a loop that never ends.
        assert!(passes.get() == 1);
        0
    };
    let outcome = attempt(did, || hits(&pass));
    if passes.get() > 1 {
        return Err(Failure {
            did: did.into(),
            saw: "A miss was drawn a second time.".into(),
            expected: "One pass is enough, since a larger buffer would stay empty too.".into(),
            cause: None,
            next: NEXT,
        });
    }
    outcome?;
    Ok(())
}

fn buffer_grows(gl: &Gl, world: &World, hits: FindHits) -> Checked {
    let passes = Cell::new(0);
    let pass = |buffer: &mut [u32]| {
        passes.set(passes.get() + 1);
        assert!(passes.get() < MAX_PASSES);
        if passes.get() <= SURE_OVERFLOWS || buffer.len() < WORDS_NEEDED {
            return OVERFLOW;
        }
        world.select(gl, &mut buffer[..WORDS_USED])
    };
    let all = world.blocks.len();
    let saw = match panics::catch(|| hits(&pass).len()) {
        _ if passes.get() >= MAX_PASSES => {
            format!("It tried {MAX_PASSES} times. The buffer grows too slowly, or not at all.")
        }
        Ok(found) if found == all => return Ok(()),
        Ok(found) => format!("It gave {found} of its {all} hits."),
        Err(panic) => panic,
    };
    Err(Failure {
        did:
            "The check gave `hits` a very large scene, whose pass returns -1 until the buffer has \
            grown several times."
                .into(),
        saw,
        expected: format!("It should go on until the records fit, and return all {all} hits."),
        cause: None,
        next: "-1 means that the records did not fit. No size is enough for every scene, so make \
            the buffer larger and run the pass again, as often as it takes.",
    })
}
