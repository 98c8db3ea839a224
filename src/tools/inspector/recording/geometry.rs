//! Gathers vertices into shapes, and the calls that draw one object into one line.

use super::line::Role;
use super::record::Recording;
use super::recorder::{Keep, Recorder};
use super::shapes::Vertex;
use crate::gl::Gl;
use std::rc::Rc;

impl Recorder {
    pub(super) fn begin(&mut self, gl: &Gl, mode: u32) {
        if self.is_drawing {
            return;
        }
        match &self.in_list {
            Some(list) => {
                (self.next.state, self.next.modelview) = (Rc::clone(&list.state), list.modelview)
            }
            None if self.recording.is_cut => {}
            None => drop(self.state(gl)),
        }
        let start = self.recording.vertices.len();
        (self.next.line, self.next.mode) = (self.geometry_line(), mode);
        (self.next.vertices, self.next.key) = (start..start, mode.into());
        (self.is_drawing, self.recording.open_begin) = (true, Some(self.next.line));
    }

    pub(super) fn add_vertex(&mut self, position: [f32; 4]) {
        let most = if self.keep == Keep::Small { 10_000 } else { 500_000 };
        self.recording.is_cut |= self.recording.vertices.len() >= most;
        if self.is_drawing && !self.recording.is_cut {
            self.recording.vertices.push(Vertex { position, ..self.vertex });
            self.next.vertices.end += 1;
            for number in position {
                self.next.key = (self.next.key.rotate_left(5) ^ u64::from(number.to_bits()))
                    .wrapping_mul(0x100_0000_01b3);
            }
        }
    }

    pub(super) fn end(&mut self) {
        self.end_shape();
        self.recording.open_begin = None;
    }

    pub(super) fn end_shape(&mut self) {
        if !std::mem::take(&mut self.is_drawing) || self.next.vertices.is_empty() {
            return;
        }
        if let Role::Geometry { vertices } = &mut self.recording.lines[self.next.line].role {
            *vertices += self.next.vertices.len();
        }
        self.recording.shapes.push(self.next.clone());
        let next = &mut self.next;
        (next.has_color, next.has_normal, next.has_texels) = (false, false, false);
        next.follows_depth_clear = false;
    }

    pub(super) fn add_gap(&mut self) {
        let line = if self.is_drawing { self.next.line } else { self.geometry_line() };
        if self.recording.unrecorded.last() != Some(&line) {
            self.recording.unrecorded.push(line);
        }
    }

    /// A pop after an object belongs to its line, unless GL refused it.
    pub(super) fn fold_pop(&mut self) {
        let Recording { lines, errors, .. } = &mut self.recording;
        if let [.., object, pop] = &lines[..]
            && matches!((object.role, pop.role), (Role::Geometry { .. }, Role::Placing))
            && pop.call.name.starts_with("glPop")
            && errors.last().is_none_or(|error| error.0 + 1 < lines.len())
        {
            lines.pop();
        }
    }

    /// The line of the object that is being drawn. A new one takes in the calls that placed it.
    pub(super) fn geometry_line(&mut self) -> usize {
        let Recording { lines, errors, .. } = &mut self.recording;
        // A call that raised an error keeps its line.
        let keep = errors.last().map_or(0, |(line, _)| line + 1).max(self.passes.first_line);
        while lines.len() > keep && lines.pop_if(|line| line.role == Role::Placing).is_some() {}
        let last = lines.last().filter(|line| matches!(line.role, Role::Geometry { .. }));
        let object = last.filter(|line| line.names == self.next.names).map(|line| line.call.name);
        if let Some(call) = self.last_call.clone().filter(|call| object != Some(call.name)) {
            self.add_line(&call, Role::Geometry { vertices: 0 });
        }
        self.recording.lines.len().saturating_sub(1)
    }
}
