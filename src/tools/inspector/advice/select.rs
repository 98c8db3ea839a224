//! Advice on a select pass's names and records.

use super::Adviser;
use crate::gl;
use crate::picking::{Hit, select};
use crate::tools::inspector::counted;
use crate::tools::inspector::recording::{Kind, SelectBuffer, Shape};

/// Depths this close are one depth: drivers work them out with 24 bits.
const TIE: u32 = 1 << 9;

impl Adviser<'_> {
    pub(super) fn select(&mut self, buffer: &SelectBuffer, is_narrowed: bool) {
        if buffer.count.is_none() {
            self.overflow(buffer);
        }
        if !self.recording.is_cut {
            self.late_name();
            self.names_left();
        }
        if !is_narrowed || buffer.count.is_none() {
            return;
        }
        let hits = self.recording.hits();
        // A drag takes every hit, so their order does not matter.
        let is_click = match self.pointer {
            Some(pointer) => pointer.from == pointer.to,
            None => self.recording.area().is_some_and(|area| area.size[0] * area.size[1] <= 256.0),
        };
        self.hit_from_elsewhere(&hits);
        if is_click {
            self.nearest(&hits);
            self.wide_and_missed(&hits);
        }
    }

    fn overflow(&mut self, buffer: &SelectBuffer) {
        let objects = self.recording.shapes.chunk_by(|a, b| a.names == b.names);
        let words: Vec<_> =
            objects.map(|object| select::words_for(1, object[0].names.len())).collect();
        self.say("06-records", format!(
            "The select buffer overflowed: glRenderMode returned -1, which is not a miss. \
             glSelectBuffer was given {}. A record takes 3 and its names, so the {} drawn may need {}.",
            counted(buffer.size, "word"),
            counted(words.len(), "object"),
            words.iter().sum::<usize>()
        ));
    }

    /// The sign is a level of the stack that draws before its first load, and ends on a load.
    fn late_name(&mut self) {
        #[derive(Default)]
        struct Level {
            drew_first: bool,
            has_load: bool,
            unused_load: Option<usize>,
        }
        let start = self.recording.select_line.unwrap_or(0);
        let mut levels: Vec<Level> = Vec::new();
        let mut ended = Vec::new();
        for (index, line) in self.recording.lines.iter().enumerate().skip(start) {
            match (line.name, line.kind, levels.last_mut()) {
                _ if line.is_check => {}
                ("glPushName", Kind::Name, _) => levels.push(Level::default()),
                ("glPopName", Kind::Name, _) => ended.extend(levels.pop()),
                ("glLoadName", Kind::Name, Some(level)) => {
                    level.has_load = true;
                    level.unused_load = Some(index);
                }
                (_, Kind::Geometry { .. }, Some(level)) => {
                    level.drew_first |= !level.has_load;
                    levels.iter_mut().for_each(|level| level.unused_load = None);
                }
                _ => {}
            }
        }
        let mut late = ended.iter().chain(&levels).filter(|level| level.drew_first);
        if let Some(line) = late.find_map(|level| level.unused_load) {
            let call = self.call(line);
            self.say("03-name-stack", format!(
                "Each name is loaded after its object: drawing begins before the first glLoadName, \
                 and nothing is drawn after {call}. So each record has the name of the object \
                 before. Load the name, then draw."
            ));
        }
    }

    fn names_left(&mut self) {
        let lines = self.recording.lines.iter().skip(self.recording.select_line.unwrap_or(0));
        let calls: Vec<_> =
            lines.filter(|line| line.kind == Kind::Name && !line.is_check).collect();
        let left = calls.last().map_or(0, |line| line.names.len());
        // Many programs leave their first name on the stack, which does no harm.
        let meant_to_empty = calls.iter().rev().take(2).all(|line| line.name == "glPopName");
        if left > 1 || left == 1 && meant_to_empty {
            self.say(
                "07-hierarchy",
                format!(
                    "The name stack is unbalanced: it still holds {} at the end, so later records \
                 carry the names of earlier objects. Give every glPushName its glPopName.",
                    counted(left, "name")
                ),
            );
        }
    }

    fn nearest(&mut self, hits: &[Hit]) {
        let recording = self.recording;
        let Some(nearest) = hits.first() else { return };
        let first_shape = |hit: &Hit| recording.shapes_named(&hit.names).next();
        let depth = nearest.min_depth.window();
        let label = (self.label)(&nearest.names);
        if nearest.names.is_empty() {
            let drawn =
                recording.shapes_named(&[]).find(|shape| !recording.is_beside_volume(shape));
            let call = drawn.map_or("something".into(), |shape| self.call(shape.line));
            self.say("07-hierarchy", format!(
                "The nearest hit, at depth {depth:.5}, has no name: {call} drew with an empty name \
                 stack. Name it, leave it out of the pick, or pass over records with no names."
            ));
        } else if first_shape(nearest).is_some_and(|shape| shape.state.is_on(gl::ALPHA_TEST)) {
            self.say("12-compared", format!(
                "{label} is drawn with GL_ALPHA_TEST, which selection ignores: its clear parts are \
                 hit too. Pick cut-outs by colour IDs."
            ));
        }

        // Neighbours that only share an edge are no rivals.
        let covers =
            |hit: &&Hit| recording.shapes_named(&hit.names).any(|it| recording.covers_middle(it));
        let rivals: Vec<&Hit> = hits.iter().take(64).filter(covers).collect();
        let [first, second, ..] = rivals[..] else { return };
        let is_near = |a: u32, b: u32| a.abs_diff(b) <= TIE;
        let top = rivals.iter().max_by_key(|hit| first_shape(hit).map(|shape| shape.line));
        let is_tested =
            |hit: &Hit| first_shape(hit).is_some_and(|it| it.state.is_on(gl::DEPTH_TEST));
        // A pass may turn the test off for everything, which tells nothing of the frame.
        let is_as_in_frame = is_tested(nearest) || !recording.before.is_on(gl::DEPTH_TEST);
        let top = top.filter(|top| top.names != nearest.names && !is_tested(top) && is_as_in_frame);
        if is_near(nearest.min_depth.0, second.min_depth.0)
            && is_near(first.max_depth.0, second.max_depth.0)
        {
            let [first, second] = [first, second].map(|hit| (self.label)(&hit.names));
            self.say(
                "06-records",
                format!(
                    "There is a tie in depth: {first} and {second} are both at {depth:.5}, so the \
                 nearest record need not be the one that shows. Move them apart, or take the one \
                 that was drawn last."
                ),
            );
        } else if let Some(top) = top {
            let top = (self.label)(&top.names);
            self.say(
                "06-records",
                format!(
                    "{top} is drawn last with no depth test, so it shows on top. But selection knows \
                 no depth test, and the nearest record is {label}. Take the last record, or give \
                 {top} the nearer depths."
                ),
            );
        }
    }

    fn hit_from_elsewhere(&mut self, hits: &[Hit]) {
        let recording = self.recording;
        let is_elsewhere = |hit: &&Hit| {
            let mut shapes = recording.shapes_named(&hit.names).peekable();
            shapes.peek().is_some() && shapes.all(|shape| recording.is_beside_volume(shape))
        };
        if let Some(hit) = hits.iter().take(8).find(is_elsewhere)
            && recording.gaps().is_empty()
        {
            let label = (self.label)(&hit.names);
            self.say("05-pick-matrix", format!(
                "{label} is hit, though GL's matrices put it outside the region. A shader with a \
                 matrix of its own ignores the pick matrix: turn it off while picking."
            ));
        }
    }

    fn wide_and_missed(&mut self, hits: &[Hit]) {
        let recording = self.recording;
        let Some(area) = recording.area() else { return };
        let missed = |shape: &Shape| {
            let is_wide = shape.state.point_size.max(shape.state.line_width) > 1.0;
            let is_candidate = is_wide && hits.iter().all(|hit| *hit.names != *shape.names);
            let (size, gap) = is_candidate.then(|| recording.size_and_gap(shape, area))??;
            (gap < f64::from(size) / 2.0).then(|| ((self.label)(&shape.names), size, gap))
        };
        if let Some((label, size, gap)) = recording.shapes.iter().find_map(missed) {
            self.say("12-compared", format!(
                "{label} is drawn {size} pixels wide, but selection knows no point size or line \
                 width, and its middle is {gap:.1} pixels from the pointer. Make the region as wide."
            ));
        }
    }
}
