//! Rewrites an OBJ file, line for line, so that tobj keeps what picking needs.

use crate::text;
use std::collections::BTreeMap;
use std::fmt::Write;

const MAX_TRIANGLES: usize = 2_000_000;
const MAX_CORNERS: usize = 10_000;

#[derive(Default)]
pub struct Tidy {
    pub text: String,
    /// The object's name and the group's, for each number that a `g` line now holds.
    pub parts: Vec<[String; 2]>,
    /// The first vertex. tobj's `f32` cannot hold a millimetre at map coordinates, so every
    /// vertex is written as its offset from this one.
    pub origin: Option<[f64; 3]>,
    vertices: i64,
    /// The line and the fault of each broken vertex. It is an error only if a face uses it.
    broken: BTreeMap<i64, (usize, &'static str)>,
    /// Whether the last `g` line is still waiting for its first face.
    new_group: bool,
}

impl Tidy {
    pub fn new(file: &str) -> Result<Tidy, String> {
        let file = if file.contains('\\') { &join_lines(file) } else { file };
        check_size(file)?;
        let mut tidy = Tidy::default();
        tidy.parts.push(Default::default());
        for (number, line) in (1..).zip(file.lines()) {
            tidy.line(number, line).map_err(|cause| format!("line {number}: {cause}"))?;
            tidy.text.push('\n');
        }
        Ok(tidy)
    }

    /// Normals, texture coordinates, lines and curves are left out: only faces are picked.
    fn line(&mut self, number: usize, line: &str) -> Result<(), Box<dyn std::error::Error>> {
        let (keyword, rest) = text::split(line);
        let numbers = rest.split('#').next().unwrap_or_default();
        match keyword {
            "v" => {
                self.vertices += 1;
                let [x, y, z] = self.offset(numbers).unwrap_or_else(|cause| {
                    self.broken.insert(self.vertices, (number, cause));
                    [0.0; 3]
                });
                write!(self.text, "v {x:e} {y:e} {z:e}")?;
            }
            "f" => {
                let corners: Vec<_> = numbers.split_whitespace().collect();
                // Older exporters write a loose edge as a face of two corners.
                if corners.len() != 2 {
                    self.check_face(&corners)?;
                    self.new_group = false;
                    write!(self.text, "f {numbers}")?;
                }
            }
            // NEW: tobj keeps one name, from `o` or from `g`. Give it a number that stands for both.
            "o" | "g" => {
                let [object, group] = self.parts[self.parts.len() - 1].clone();
                self.parts.push(match keyword {
                    "g" => [object, rest.into()],
                    _ if self.new_group => [rest.into(), group],
                    _ => [rest.into(), String::new()],
                });
                self.new_group = keyword == "g";
                write!(self.text, "g {}", self.parts.len() - 1)?;
            }
            "mtllib" | "usemtl" if !rest.trim().is_empty() => {
                write!(self.text, "{keyword} {rest}")?
            }
            _ => {}
        }
        Ok(())
    }

    /// A vertex's offset from the origin.
    fn offset(&mut self, numbers: &str) -> Result<[f32; 3], &'static str> {
        let point = text::three_numbers(numbers)
            .ok_or("a vertex needs three finite numbers, as in `v 1 0.5 -2`")?;
        let origin = *self.origin.get_or_insert(point);
        let offset = [0, 1, 2].map(|axis| (point[axis] - origin[axis]) as f32);
        let is_finite = offset.iter().all(|n| n.is_finite());
        is_finite.then_some(offset).ok_or("the model is more than 1e38 across; scale it down")
    }

    /// tobj looks vertices up only when a group ends, and then cannot say which face was wrong.
    fn check_face(&self, corners: &[&str]) -> Result<(), String> {
        if corners.len() < 3 {
            return Err("a face needs three corners or more, as in `f 1 2 3`".into());
        }
        if corners.len() > MAX_CORNERS {
            return Err(format!("a face has more than {MAX_CORNERS} corners; export triangles"));
        }
        let count = self.vertices;
        for vertex in corners.iter().filter_map(|it| it.split('/').next()?.parse::<i64>().ok()) {
            let from_start = if vertex < 0 { count + 1 + vertex } else { vertex };
            if !(1..=count).contains(&from_start) {
                return Err(format!(
                    "a face names vertex {vertex}, but {count} come before it, counted from 1"
                ));
            }
            if let Some((line, cause)) = self.broken.get(&from_start) {
                return Err(format!("a face uses the broken vertex of line {line}: {cause}"));
            }
        }
        Ok(())
    }
}

/// Counts before anything is parsed, so that a model which is too large is refused quickly.
fn check_size(file: &str) -> Result<(), String> {
    let mut triangles = 0;
    for line in file.lines() {
        if let [b'f', b' ' | b'\t', ..] = line.trim_ascii_start().as_bytes() {
            triangles += count_words(line).saturating_sub(3);
        }
        if triangles > MAX_TRIANGLES {
            return Err(format!("more than {MAX_TRIANGLES} triangles; export a part of the model"));
        }
    }
    Ok(())
}

/// Up to a comment. In a debug build, `split_whitespace` takes several times as long.
fn count_words(line: &str) -> usize {
    let mut words = 0;
    let mut previous = b' ';
    for &byte in line.as_bytes() {
        match (previous, byte) {
            (_, b'#') => break,
            (..=b' ', b'!'..) => words += 1,
            _ => {}
        }
        previous = byte;
    }
    words
}

/// A backslash at the end joins a line to the next. Empty lines keep the numbering right.
fn join_lines(file: &str) -> String {
    let mut joined = String::new();
    let mut line_ends = String::new();
    for line in file.lines() {
        line_ends.push('\n');
        match line.trim_ascii_end().strip_suffix('\\').filter(|_| !line.contains('#')) {
            Some(start) => joined.extend([start, " "]),
            None => joined.extend([line, &std::mem::take(&mut line_ends)]),
        }
    }
    joined
}

/// The names and colours of a material file. tobj would stop at any other line that it dislikes.
pub fn materials(file: &str) -> String {
    let lines = file.lines().filter_map(|line| match text::split(line) {
        ("newmtl", name) if !name.is_empty() => Some(format!("newmtl {name}\n")),
        ("Kd", rest) => text::three_numbers(rest).map(|[r, g, b]| format!("Kd {r} {g} {b}\n")),
        _ => None,
    });
    lines.collect()
}
