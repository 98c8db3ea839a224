//! Chapter 17, beyond the plain pick: `cargo run --example 17_reach`.
//!
//! Notice that under reach `visible` or `all` a box takes the same pieces by either method.

mod things;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::{Area, Reach, View, closest, pick_area};
use glpick::{Error, Gl, Hits, Method, Names, Pixel, Region, gl};
use things::{Kind, Thing};

/// How far from a corner a click may be, in pixels.
const RADIUS: u32 = 12;
const UP: [f64; 3] = [0.0, 1.0, 0.0];

fn main() -> std::process::ExitCode {
    let hint = "Click through the fence, or near a corner. Drag a piece, or a box around some.\n\
                M method · V reach · O lasso";
    Step::new("17. reach", hint).run(|gl| {
        things::make_fence_texture(gl);
        Table { things: things::all(), ..Table::default() }
    })
}

#[derive(Default)]
struct Table {
    things: Vec<Thing>,
    method: Method,
    reach: Reach,
    /// Whether a drag draws a lasso, and not a box.
    lasso: bool,
    picked: Vec<usize>,
    /// The one that was closest to the last click.
    corner: Option<Corner>,
    grab: Option<Grab>,
}

#[derive(Clone, Copy)]
struct Corner {
    piece: usize,
    number: u32,
}

/// A piece that is being dragged.
struct Grab {
    piece: usize,
    /// The point of it that is under the pointer.
    point: [f64; 3],
}

impl Table {
    fn draw_named(&self, gl: &Gl, names: &mut Names) {
        for (index, thing) in self.things.iter().enumerate() {
            let is_lit = self.picked.contains(&index) && thing.kind != Kind::Board;
            names.with(index as u32, |names| thing.draw(gl, names, is_lit));
        }
    }

    fn pick(&self, gl: &Gl, area: &Area) -> Result<Hits, Error> {
        // NEW: a reach, and an area of any shape.
        pick_area(gl, self.method, self.reach, area, |names| self.draw_named(gl, names))
    }

    fn select(&mut self, gl: &Gl, area: &Area, frame: &mut Frame) -> Outcome {
        let hits = self.pick(gl, area)?;
        self.picked = hits.iter().map(|hit| hit.names[0] as usize).collect();
        self.corner = None;
        let found: Vec<_> = self.picked.iter().map(|&index| self.things[index].name).collect();
        frame.say(format!("{}, {}: [{}]", self.method, self.reach, found.join(", ")));
        Ok(())
    }

    fn draw_corners(&self, gl: &Gl, names: &mut Names) {
        for (index, thing) in (0..).zip(&self.things) {
            // NEW: faces with no name can hide a corner, and are never the answer.
            thing.draw(gl, names, false);
            if thing.kind == Kind::Piece {
                names.push(index);
                for number in 0..8 {
                    names.with(number, |_| thing.draw_corner(gl, number));
                }
                names.pop();
            }
        }
    }

    fn mark_closest_corner(&mut self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Outcome {
        // NEW: the named thing that is closest to the pointer, on the screen.
        let draw = |names: &mut Names| self.draw_corners(gl, names);
        let hit = closest(gl, self.method, self.reach, at, RADIUS, frame.size(), draw)?;
        if let Some(hit) = hit {
            let piece = hit.names[0] as usize;
            let number = hit.names[1];
            frame.say(format!("closest: corner {number} of {}", self.things[piece].name));
            self.corner = Some(Corner { piece, number });
        }
        Ok(())
    }

    fn grab_at(&self, gl: &Gl, at: Pixel, size: [u32; 2]) -> Result<Option<Grab>, Error> {
        let hits = self.pick(gl, &Region::click(at, 1, size).into())?;
        let Some(hit) = hits.nearest() else { return Ok(None) };
        let piece = hit.names[0] as usize;
        if self.things[piece].kind != Kind::Piece {
            return Ok(None);
        }
        let point = View::current(gl, size).unproject(at, hit.min_depth);
        Ok(point.map(|point| Grab { piece, point }))
    }

    fn slide(&mut self, view: &View, pointer: Pixel) {
        let Some(grab) = &mut self.grab else { return };
        // NEW: the grabbed point stays under the pointer, and at its own height.
        let Some(point) = view.on_plane(pointer, grab.point, UP) else { return };
        let piece = &mut self.things[grab.piece];
        piece.place[0] += point[0] - grab.point[0];
        piece.place[2] += point[2] - grab.point[2];
        grab.point = point;
    }

    fn let_go(&mut self, frame: &mut Frame) {
        let Some(grab) = self.grab.take() else { return };
        let Thing { name, place: [x, _, z], .. } = self.things[grab.piece];
        frame.say(format!("{name} stands at x {x:.2}, z {z:.2}"));
    }
}

impl Lesson for Table {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let size = frame.size();
        match event {
            Event::Press(at) => {
                self.grab = self.grab_at(gl, at, size)?;
                if self.grab.is_some() {
                    frame.hide_rectangle();
                }
            }
            Event::Move(to) => self.slide(&View::current(gl, size), to),
            Event::Click(at) => {
                self.grab = None;
                self.select(gl, &Region::click(at, 1, size).into(), frame)?;
                self.mark_closest_corner(gl, at, frame)?;
            }
            Event::Drag(from, to) if self.grab.is_none() => {
                self.select(gl, &Region::drag(from, to, size).into(), frame)?;
            }
            Event::Lasso(corners) if self.grab.is_none() => {
                self.select(gl, &Area::lasso(&corners, size)?, frame)?;
            }
            Event::Drag(..) | Event::Lasso(_) | Event::Cancel => self.let_go(frame),
            Event::Key(Key::Char('M')) => self.method = self.method.other(),
            Event::Key(Key::Char('V')) => self.reach = self.reach.next(),
            Event::Key(Key::Char('O')) => {
                self.lasso = !self.lasso;
                frame.set_lasso(self.lasso);
            }
            _ => {}
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(f64::from);
        let top = 0.36;
        let right = top * width / height;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-right, right, -top, top, 1.0, 40.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Translatef(0.0, 0.0, -13.0);
        gl.Rotatef(25.0, 1.0, 0.0, 0.0);
        gl.Enable(gl::DEPTH_TEST);
        // NEW: push faces back a little, or they would hide their own corners.
        gl.Enable(gl::POLYGON_OFFSET_FILL);
        gl.PolygonOffset(1.5, 1.0);
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(0.62, 0.78, 0.94, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        self.draw_named(gl, &mut Names::for_frame(gl));
        if let Some(Corner { piece, number }) = self.corner {
            gl.PushAttrib(gl::ENABLE_BIT | gl::POINT_BIT);
            gl.Disable(gl::DEPTH_TEST);
            gl.PointSize(11.0);
            gl.Color3f(0.1, 0.1, 0.15);
            self.things[piece].draw_corner(gl, number);
            gl.PopAttrib();
        }
    }

    fn status(&self) -> String {
        let shape = if self.lasso { "lasso" } else { "box" };
        format!("method {}, reach {}, {shape}", self.method, self.reach)
    }

    fn label(&self, names: &[u32]) -> String {
        let thing = names.first().and_then(|&index| self.things.get(index as usize));
        thing.map_or("no name", |thing| thing.name).into()
    }
}
