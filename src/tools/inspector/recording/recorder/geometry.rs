//! The calls that draw. Each gives shapes and vertices, and is folded into its object's line.

use super::{Recorder, is_color};
use crate::gl::watch::Arg;
use crate::gl::{self, Gl};
use crate::tools::inspector::recording::vertices::{self, Array, Map, Vertex, number};
use crate::tools::inspector::recording::{Kind, Shape};
use std::rc::Rc;

impl Recorder {
    /// Records a call if it is one that draws, and says whether it was.
    pub(super) fn draw(&mut self, gl: &Gl, name: &'static str, args: &[Arg]) -> bool {
        let whole = |index| number(args, index).unwrap_or_default() as i32;
        let starts = ["glRect", "glDrawArrays", "glDrawElements", "glEvalMesh", "glCallList"];
        // A raster position can be hit, but shows no colour.
        let is_point = self.selecting && name.starts_with("glRasterPos");
        if name != "glBegin" && !is_point && !starts.iter().any(|start| name.starts_with(start)) {
            return false;
        }
        self.is_done = self.checks == 0 && self.recording.answer.is_some();
        if self.is_done {
            return true;
        }
        self.fold(name);
        match name {
            "glBegin" => {
                self.array = Array::current(gl);
                self.maps = [1, 2].map(|dimensions| Map::current(gl, dimensions));
                self.add_shape(gl, whole(0) as u32, []);
                self.recording.open_begin = Some(self.recording.lines.len() - 1);
            }
            "glDrawArrays" => {
                let (first, count) = (whole(1).max(0) as usize, whole(2).max(0) as usize);
                let count = if whole(1) < 0 { 0 } else { count };
                self.add_elements(gl, whole(0) as u32, first..first + count);
            }
            "glDrawElements" => self.draw_elements(gl, args),
            "glEvalMesh1" => self.add_mesh(gl, 1, [whole(0), whole(1), whole(2), 0, 0]),
            "glEvalMesh2" => self.add_mesh(gl, 2, [0, 1, 2, 3, 4].map(whole)),
            "glCallList" | "glCallLists" => {
                self.recording.has_unseen_geometry |= self.checks == 0;
                self.forget_state();
            }
            _ if is_point => self.add_shape(gl, gl::POINTS, [vertices::vertex(args)]),
            _ => {
                let n = vertices::numbers(name, args, 2);
                let corners = [[n[0], n[1]], [n[2], n[1]], [n[2], n[3]], [n[0], n[3]]];
                let vertex = |[x, y]: [f64; 2]| [x as f32, y as f32, 0.0, 1.0];
                self.add_shape(gl, gl::POLYGON, corners.map(vertex));
            }
        }
        true
    }

    /// Between `glBegin` and `glEnd`, where GL can be asked nothing.
    pub(super) fn call_after_begin(&mut self, name: &'static str, args: &[Arg]) {
        let whole = |index| number(args, index).unwrap_or_default() as i32;
        let map = || self.maps[usize::from(name.contains('2'))].as_ref();
        let vertex = if name.starts_with("glVertex") && name != "glVertexPointer" {
            Some(vertices::vertex(args))
        } else if name.starts_with("glNormal") || name.starts_with("glTexCoord") {
            None
        } else if name == "glEnd" {
            self.recording.open_begin = None;
            None
        } else if is_color(name) {
            self.change_color(vertices::color(name, args));
            None
        } else if name == "glArrayElement" {
            let element = self.array.as_ref().zip(usize::try_from(whole(0)).ok());
            // SAFETY: GL is about to read this element.
            element.map(|(array, index)| unsafe { array.element(index) })
        } else if name.starts_with("glEvalCoord") {
            let at = vertices::numbers(name, args, 1 + usize::from(name.contains('2')));
            map().map(|map| map.at(at[0] as f32, at[at.len() - 1] as f32))
        } else if name.starts_with("glEvalPoint") {
            map().map(|map| map.on_grid(whole(0), whole(1)))
        } else if name.starts_with("glCallList") {
            self.recording.has_unseen_geometry = true;
            None
        } else if ["glMaterial", "glEdgeFlag", "glIndex"].iter().any(|it| name.starts_with(it)) {
            None
        } else {
            // GL refuses any other call here, so it gets a line of its own.
            let is_query = name.starts_with("glGet") || name.starts_with("glIs");
            return self.add_line(name, args, if is_query { Kind::Query } else { Kind::Other });
        };
        self.count(1, 0);
        if let Some(vertex) = vertex {
            self.add_vertex(vertex);
        }
    }

    /// Counts a call in the object's line. A new line takes in the calls that placed the object.
    fn fold(&mut self, name: &'static str) {
        let is_check = self.checks > 0;
        let lines = &mut self.recording.lines;
        let is_same_object = lines.last().is_some_and(|line| {
            matches!(line.kind, Kind::Geometry { .. })
                && line.is_check == is_check
                && line.names == self.names
        });
        let mut calls = 1;
        if !is_same_object && !self.recording.is_cut {
            // A call that raised an error keeps its line.
            let keep = self.recording.errors.last().map_or(0, |(line, _)| line + 1);
            while lines.len() > keep && lines.pop_if(|line| line.kind == Kind::Placing).is_some() {
                calls += 1;
            }
            self.add_line(name, &[], Kind::Geometry { calls: 0, vertices: 0 });
        }
        self.count(calls, 0);
    }

    fn count(&mut self, more_calls: usize, more_vertices: usize) {
        let line = self.recording.open_begin.unwrap_or(self.recording.lines.len() - 1);
        if let Kind::Geometry { calls, vertices } = &mut self.recording.lines[line].kind
            && !self.recording.is_cut
        {
            *calls += more_calls;
            *vertices += more_vertices;
        }
    }

    fn keeps_shapes(&self) -> bool {
        self.checks == 0 && !self.compiling && !self.recording.is_cut
    }

    fn add_shape(&mut self, gl: &Gl, mode: u32, vertices: impl IntoIterator<Item = Vertex>) {
        if self.keeps_shapes() {
            let current = || std::array::from_fn(|n| gl.floats(gl::CURRENT_COLOR)[n]);
            let start = self.recording.vertices.len();
            let shape = Shape {
                names: Rc::clone(&self.names),
                line: self.recording.lines.len() - 1,
                mode,
                vertices: start..start,
                color: *self.color.get_or_insert_with(current),
                modelview: *self.modelview.get_or_insert_with(|| gl.modelview()),
                state: self.state(gl),
            };
            self.recording.shapes.push(shape);
        }
        for vertex in vertices {
            if self.recording.is_cut {
                break;
            }
            self.add_vertex(vertex);
        }
    }

    fn add_vertex(&mut self, vertex: Vertex) {
        self.recording.is_cut |= self.recording.vertices.len() >= self.keep.max_vertices();
        self.count(0, 1);
        if self.keeps_shapes()
            && let Some(shape) = self.recording.shapes.last_mut()
        {
            self.recording.vertices.push(vertex);
            shape.vertices.end += 1;
        }
    }

    /// One `glBegin` may hold many objects, each in its own colour.
    fn change_color(&mut self, color: [f32; 4]) {
        self.color = Some(color);
        let keeps_shapes = self.keeps_shapes();
        let Some(shape) = self.recording.shapes.last_mut().filter(|_| keeps_shapes) else { return };
        let corners = match shape.mode {
            gl::POINTS => 1,
            gl::LINES => 2,
            gl::TRIANGLES => 3,
            gl::QUADS => 4,
            _ => usize::MAX,
        };
        if shape.vertices.is_empty() {
            shape.color = color;
        } else if shape.vertices.len() % corners == 0 && shape.color != color {
            let end = shape.vertices.end;
            let next = Shape { color, vertices: end..end, ..shape.clone() };
            self.recording.shapes.push(next);
        }
    }

    fn add_elements(&mut self, gl: &Gl, mode: u32, indices: impl Iterator<Item = usize>) {
        match Array::current(gl).filter(|_| mode <= gl::POLYGON) {
            // SAFETY: GL is about to read these elements.
            Some(array) => self.add_shape(gl, mode, indices.map(|n| unsafe { array.element(n) })),
            None => self.recording.has_unseen_geometry |= self.checks == 0,
        }
    }

    fn draw_elements(&mut self, gl: &Gl, args: &[Arg]) {
        const ELEMENT_ARRAY_BUFFER_BINDING: u32 = 0x8895;
        let kinds = [gl::UNSIGNED_BYTE, gl::UNSIGNED_SHORT, gl::UNSIGNED_INT];
        match *args {
            [Arg::Enum(mode), Arg::Number(count), Arg::Enum(kind), Arg::Pointer(indices)]
                if kinds.contains(&kind) && !gl.has_array_buffer(ELEMENT_ARRAY_BUFFER_BINDING) =>
            {
                // SAFETY: the caller has vouched for `count` indices of this type.
                let index = |n| unsafe { vertices::read(indices, kind, n) } as usize;
                self.add_elements(gl, mode, (0..count as usize).map(index));
            }
            _ => self.recording.has_unseen_geometry = true,
        }
    }

    /// `glEvalMesh`, as the specification spells it out.
    fn add_mesh(&mut self, gl: &Gl, dimensions: usize, [mode, i1, i2, j1, j2]: [i32; 5]) {
        let Some(map) = Map::current(gl, dimensions) else { return };
        for j in j1..=j2 {
            let row = (i1..=i2).map(|i| map.on_grid(i, j));
            let strip = (i1..=i2).flat_map(|i| [map.on_grid(i, j), map.on_grid(i, j + 1)]);
            match mode as u32 {
                gl::POINT => self.add_shape(gl, gl::POINTS, row),
                gl::LINE => self.add_shape(gl, gl::LINE_STRIP, row),
                _ if j < j2 => self.add_shape(gl, gl::QUAD_STRIP, strip),
                _ => {}
            }
        }
        if mode as u32 == gl::LINE && dimensions == 2 {
            for i in i1..=i2 {
                self.add_shape(gl, gl::LINE_STRIP, (j1..=j2).map(|j| map.on_grid(i, j)));
            }
        }
    }
}
