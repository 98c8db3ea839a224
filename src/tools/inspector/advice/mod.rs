//! Reads a recording, and says what is wrong with the pick.

mod color;
mod projection;
mod region;
mod select;

use super::recording::{Answer, Kind, Recording, constant};
use crate::gl;
use crate::picking::Pixel;

/// One slip in a loop raises the same error many times.
const MAX_ERRORS: usize = 3;

pub(crate) struct Finding {
    pub text: String,
    /// The name of a page in `docs`.
    pub chapter: &'static str,
}

/// Where the user aimed. A click is a drag that ends where it began.
#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    pub from: Pixel,
    pub to: Pixel,
    pub frame: [u32; 2],
}

/// Names as a person reads them.
pub(crate) type Labels<'a> = &'a dyn Fn(&[u32]) -> String;

struct Adviser<'a> {
    recording: &'a Recording,
    pointer: Option<Pointer>,
    label: Labels<'a>,
    findings: Vec<Finding>,
}

/// Without a `pointer`, nothing can be said of where the region is.
pub(crate) fn findings(
    recording: &Recording,
    pointer: Option<Pointer>,
    label: Labels,
) -> Vec<Finding> {
    let mut adviser = Adviser { recording, pointer, label, findings: Vec::new() };
    if recording.has_pass() {
        adviser.errors();
        adviser.unfinished();
        adviser.stacks();
        let is_narrowed = adviser.projection();
        if is_narrowed {
            adviser.region();
        }
        match &recording.answer {
            Some(Answer::Select(buffer)) => adviser.select(buffer, is_narrowed),
            Some(Answer::Color(pixels)) => adviser.color(pixels),
            None => {}
        }
    }
    adviser.findings
}

/// A line for each finding, as scripts and `GLPICK_EXPLAIN` print them.
pub(crate) fn lines(findings: &[Finding]) -> Vec<String> {
    let line =
        |Finding { text, chapter }: &Finding| format!("advice: {text} Read docs/{chapter}.md.");
    if findings.is_empty() {
        vec!["advice: none".into()]
    } else {
        findings.iter().map(line).collect()
    }
}

impl Adviser<'_> {
    fn say(&mut self, chapter: &'static str, text: String) {
        self.findings.push(Finding { text, chapter });
    }

    /// A line, with its number in the list of calls.
    fn call(&self, index: usize) -> String {
        let lines = &self.recording.lines;
        let Some(line) = lines.get(index) else { return "a call past the cut".into() };
        let number = lines[..=index].iter().filter(|line| line.is_plain()).count();
        match line.kind {
            Kind::Geometry { .. } => format!("the {} of call {number}", line.name),
            // A matrix is too long for a sentence.
            _ if line.name.contains("Matrix") => format!("{} (call {number})", line.name),
            _ => format!("{} (call {number})", line.text()),
        }
    }

    fn errors(&mut self) {
        let Recording { lines, errors, .. } = self.recording;
        let mut told = Vec::new();
        for &(index, error) in errors {
            let name = lines[index].name;
            if told.len() == MAX_ERRORS || told.contains(&(name, error)) {
                continue;
            }
            told.push((name, error));
            let follows_begin = lines[..index].iter().rev().find(|line| line.kind != Kind::Other);
            let follows_begin = follows_begin.is_some_and(|line| line.name == "glBegin");
            let (cause, chapter) = match (name, error, lines[index].kind) {
                ("glPushName" | "glLoadName" | "glPopName", _, Kind::Other) if follows_begin => {
                    ("names cannot change between glBegin and glEnd", "03-name-stack")
                }
                ("glLoadName", ..) => {
                    ("the name stack is empty, so push a name first", "03-name-stack")
                }
                ("glRenderMode", ..) => {
                    ("call glSelectBuffer first, with a size above 0", "02-render-modes")
                }
                ("glSelectBuffer", gl::INVALID_OPERATION, _) => {
                    ("give the buffer before entering select mode", "02-render-modes")
                }
                (_, gl::STACK_OVERFLOW, _) => {
                    ("the stack is full, so give every push its pop", "07-hierarchy")
                }
                (_, gl::STACK_UNDERFLOW, _) => ("this pop has no push", "07-hierarchy"),
                (_, gl::OUT_OF_MEMORY, _) => {
                    ("the driver has no memory left, so draw less", "14-culling")
                }
                (_, gl::INVALID_OPERATION, _) => {
                    ("the call is not allowed at this point", "wrong-picks")
                }
                _ => ("check its arguments", "wrong-picks"),
            };
            self.say(
                chapter,
                format!("GL refused {} with {}: {cause}.", self.call(index), constant(error)),
            );
        }
    }

    fn unfinished(&mut self) {
        let Recording { open_begin, select_line, answer, .. } = self.recording;
        if let Some(line) = *open_begin {
            let call = self.call(line);
            self.say(
                "02-render-modes",
                format!("No glEnd follows {call}, so GL refused every later call."),
            );
        } else if let (Some(line), None) = (*select_line, answer) {
            let call = self.call(line);
            self.say("02-render-modes", format!(
                "No glRenderMode(GL_RENDER) follows {call}, so there are no records, and nothing more is drawn."
            ));
        }
    }

    fn stacks(&mut self) {
        let Recording { before, after, .. } = self.recording;
        let stacks = [
            ("modelview matrix", "Matrix"),
            ("projection matrix", "Matrix"),
            ("attribute", "Attrib"),
        ];
        for (index, (stack, suffix)) in stacks.into_iter().enumerate() {
            let (was, is) = (before.stacks[index], after.stacks[index]);
            if was != is {
                self.say("05-pick-matrix", format!(
                    "The {stack} stack is unbalanced: it was {was} deep before the pick, and is {is} \
                     deep after it. Give every glPush{suffix} one glPop{suffix}."
                ));
            }
        }
    }
}
