//! A select pass's name stack.

use super::checked::CheckedPick;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Line, Role};
use crate::tools::inspector::words::counted;

/// What happened at one level of the name stack, from its push to its pop.
#[derive(Default)]
struct Level {
    pushed_name: f64,
    /// Whether something with a name had been drawn before its push.
    follows_drawing: bool,
    /// Whether something was drawn before its first `glLoadName`, under a name meant for nothing.
    draws_before_load: bool,
    has_load: bool,
    /// The line of its last `glLoadName`, if nothing was drawn after that.
    unused_load: Option<usize>,
}

#[derive(Default)]
struct NameStack {
    open: Vec<Level>,
    popped: Vec<Level>,
    has_drawn: bool,
    /// How many of the last name calls were `glPopName`.
    final_pops: usize,
}

/// Names that do not go with the objects that they were meant for.
pub(super) fn out_of_step(checked: &CheckedPick) -> Option<Finding> {
    let recording = &checked.pick.recording;
    let pass = checked.pick.pass();
    if pass.select_buffer().is_none() || recording.is_cut || !recording.unrecorded.is_empty() {
        return None;
    }
    let mut stack = NameStack::default();
    for index in pass.select_line?..pass.lines.end {
        stack.follow(index, &recording.lines[index]);
    }
    loaded_late(checked, &stack).or_else(|| never_popped(&stack))
}

/// The sign is a level that draws before its first load, and ends on a load.
fn loaded_late(checked: &CheckedPick, stack: &NameStack) -> Option<Finding> {
    let levels = stack.popped.iter().chain(&stack.open);
    let line =
        levels.filter(|level| level.draws_before_load).find_map(|level| level.unused_load)?;
    Some(Kind::Names.finding(format!(
        "Each name is loaded after its object: drawing begins before the first glLoadName, and \
         nothing is drawn after {}. So each record has the name of the object before. Load the \
         name, then draw.",
        checked.call(line)
    )))
}

/// Many programs leave their last names on the stack, which does no harm. The harm is a stack that
/// grows from one object to the next.
fn never_popped(stack: &NameStack) -> Option<Finding> {
    let piled_up = stack.open.iter().filter(|level| level.follows_drawing).count();
    let was_meant_to_empty = stack.final_pops >= 2;
    let allowed = if was_meant_to_empty { 0 } else { 1 };
    if piled_up <= allowed {
        return None;
    }
    Some(Kind::Names.finding(format!(
        "The name stack is unbalanced: it still holds {} at the end, so later records carry the \
         names of earlier objects. Give every glPushName its glPopName.",
        counted(stack.open.len(), "name")
    )))
}

impl NameStack {
    fn follow(&mut self, index: usize, line: &Line) {
        if line.is_geometry() {
            self.draw();
        }
        if line.role != Role::Name {
            return;
        }
        let name = line.call.number(0);
        self.final_pops = if line.call.name == "glPopName" { self.final_pops + 1 } else { 0 };
        match line.call.name {
            "glPushName" => self.push(name),
            "glLoadName" => self.load(name, index),
            "glPopName" => self.popped.extend(self.open.pop()),
            _ => {
                // It is `glInitNames`.
                self.popped.append(&mut self.open);
                self.has_drawn = false;
            }
        }
    }

    fn push(&mut self, pushed_name: f64) {
        self.open.push(Level { pushed_name, follows_drawing: self.has_drawn, ..Level::default() });
    }

    fn load(&mut self, name: f64, line: usize) {
        let Some(level) = self.open.last_mut() else { return };
        // If the first load counts on from the push, that was the first object's own name.
        if !level.has_load && name == level.pushed_name + 1.0 {
            level.draws_before_load = false;
        }
        level.has_load = true;
        level.unused_load = Some(line);
    }

    /// Drawing under a deeper name counts for every level: its group's name may be the late one.
    fn draw(&mut self) {
        for level in &mut self.open {
            level.draws_before_load |= !level.has_load;
            level.unused_load = None;
            self.has_drawn = true;
        }
    }
}
