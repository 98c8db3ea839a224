//! The lines of a Wavefront OBJ file that picking needs.

use super::polygon::{self, Point};
use super::text::{self, Name};

const MAX_TRIANGLES: usize = 2_000_000;
const MAX_CORNERS: usize = 10_000;

#[derive(Default)]
pub struct Obj {
    pub meshes: Vec<Mesh>,
    /// What follows each `mtllib`.
    pub libraries: Vec<Name>,
    vertices: Vec<Vertex>,
    triangle_count: usize,
    /// What the next face goes under.
    labels: Labels,
    /// Whether the last `g` line is still waiting for its first face.
    new_group: bool,
}

enum Vertex {
    Sound(Point),
    /// That is an error only if a face uses it.
    Broken {
        line: usize,
    },
}

/// Faces that follow each other under the same labels.
pub struct Mesh {
    pub labels: Labels,
    /// An `f32` cannot hold a millimetre at map coordinates, so these are `f64`.
    pub triangles: Vec<[Point; 3]>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Labels {
    pub object: Name,
    pub group: Name,
    pub material: Name,
}

impl Obj {
    pub fn parse(file: &str) -> Result<Obj, String> {
        let file = if file.contains('\\') { &join_lines(file) } else { file };
        let mut obj = Obj::default();
        for (number, line) in (1..).zip(file.lines()) {
            obj.line(number, line).map_err(|cause| format!("line {number}: {cause}"))?;
        }
        Ok(obj)
    }

    /// Normals, texture coordinates, lines and curves are left out: only faces are picked.
    fn line(&mut self, number: usize, line: &str) -> Result<(), String> {
        let (keyword, rest) = text::split(line);
        match keyword {
            "v" => self.vertices.push(match text::numbers(&rest)[..] {
                [Some(x), Some(y), Some(z), ..] => Vertex::Sound(Point::new(x, y, z)),
                _ => Vertex::Broken { line: number },
            }),
            "f" => self.face(&text::words(&rest))?,
            "o" => {
                self.labels.object = rest;
                // Some exporters name an object's first group before the object.
                if !self.new_group {
                    self.labels.group.clear();
                }
                self.new_group = false;
            }
            "g" => {
                self.labels.group = rest;
                self.new_group = true;
            }
            "usemtl" if !rest.is_empty() => self.labels.material = rest,
            "mtllib" => self.libraries.push(rest),
            _ => {}
        }
        Ok(())
    }

    fn face(&mut self, corners: &[String]) -> Result<(), String> {
        match corners.len() {
            0 | 1 => return Err("a face needs three corners or more, as in `f 1 2 3`".into()),
            // Older exporters write a loose edge as a face of two corners.
            2 => return Ok(()),
            3..=MAX_CORNERS => self.triangle_count += corners.len() - 2,
            _ => return Err(format!("a face has more than {MAX_CORNERS} corners; cut it up")),
        }
        if self.triangle_count > MAX_TRIANGLES {
            return Err(format!("more than {MAX_TRIANGLES} triangles; export a part of the model"));
        }
        let corners = corners.iter().map(|corner| self.vertex(corner)).collect::<Result<_, _>>()?;
        let triangles = polygon::triangles(corners);
        match self.meshes.last_mut() {
            Some(mesh) if mesh.labels == self.labels => mesh.triangles.extend(triangles),
            _ => self.meshes.push(Mesh { labels: self.labels.clone(), triangles }),
        }
        self.new_group = false;
        Ok(())
    }

    /// The corner `7/2/3` is vertex 7. A negative number counts back from the latest vertex.
    fn vertex(&self, corner: &str) -> Result<Point, String> {
        let number = corner.split('/').next().and_then(|word| word.parse::<i64>().ok());
        let number = number.ok_or("a face needs whole numbers, as in `f 1 2 3`")?;
        let count = self.vertices.len() as i64;
        let index = if number < 0 { count + number } else { number - 1 };
        if !(0..count).contains(&index) {
            return Err(format!(
                "a face names vertex {number}, but {count} come before it, counted from 1"
            ));
        }
        match self.vertices[index as usize] {
            Vertex::Sound(point) => Ok(point),
            Vertex::Broken { line } => Err(format!(
                "a face uses the broken vertex of line {line}: \
                 a vertex needs three finite numbers, as in `v 1 0.5 -2`"
            )),
        }
    }
}

/// A backslash at the end joins a line to the next. Empty lines keep the numbering right.
fn join_lines(file: &str) -> String {
    let mut joined = String::new();
    let mut line_ends = String::new();
    for line in file.lines() {
        line_ends.push('\n');
        let has_comment = line.contains('#');
        match line.trim_ascii_end().strip_suffix('\\') {
            Some(start) if !has_comment => {
                joined += start;
                joined += " ";
            }
            _ => {
                joined += line;
                joined += &line_ends;
                line_ends.clear();
            }
        }
    }
    joined
}
