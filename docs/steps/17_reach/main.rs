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
    lasso: bool,
    picked: Vec<usize>,
    /// A piece, and one of its corners.
    corner: Option<(usize, u32)>,
    /// The piece in the hand, and the point of it that is held.
    held: Option<(usize, [f64; 3])>,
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
        self.picked = self.pick(gl, area)?.iter().map(|hit| hit.names[0] as usize).collect();
        self.corner = None;
        let found: Vec<_> = self.picked.iter().map(|&index| self.things[index].name).collect();
        frame.say(format!("{}, {}: [{}]", self.method, self.reach, found.join(", ")));
        Ok(())
    }

    fn closest_corner(
        &self,
        gl: &Gl,
        at: Pixel,
        size: [u32; 2],
    ) -> Result<Option<(usize, u32)>, Error> {
        let hit = closest(gl, self.method, self.reach, at, RADIUS, size, |names| {
            for (index, thing) in (0..).zip(&self.things) {
                // NEW: faces with no name can hide a corner, and are never the answer.
                thing.draw(gl, names, false);
                if thing.kind == Kind::Piece {
                    names.with(index, |names| {
                        (0..8).for_each(|n| names.with(n, |_| thing.draw_corner(gl, n)));
                    });
                }
            }
        })?;
        Ok(hit.map(|hit| (hit.names[0] as usize, hit.names[1])))
    }

    fn take_hold(
        &self,
        gl: &Gl,
        at: Pixel,
        size: [u32; 2],
    ) -> Result<Option<(usize, [f64; 3])>, Error> {
        let hits = self.pick(gl, &Region::click(at, 1, size).into())?;
        let piece =
            hits.nearest().filter(|hit| self.things[hit.names[0] as usize].kind == Kind::Piece);
        let view = View::current(gl, size);
        Ok(piece.and_then(|hit| Some((hit.names[0] as usize, view.unproject(at, hit.min_depth)?))))
    }

    fn slide(&mut self, view: &View, to: Pixel) {
        let Some((index, held)) = &mut self.held else { return };
        // NEW: the point in the hand stays under the pointer, and at its own height.
        if let Some(point) = view.on_plane(to, *held, [0.0, 1.0, 0.0]) {
            let place = &mut self.things[*index].place;
            place[0] += point[0] - held[0];
            place[2] += point[2] - held[2];
            *held = point;
        }
    }
}

impl Lesson for Table {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let size = frame.size();
        match event {
            Event::Press(at) => {
                self.held = self.take_hold(gl, at, size)?;
                if self.held.is_some() {
                    frame.hide_rectangle();
                }
            }
            Event::Move(to) => self.slide(&View::current(gl, size), to),
            Event::Click(at) => {
                self.held = None;
                self.select(gl, &Region::click(at, 1, size).into(), frame)?;
                self.corner = self.closest_corner(gl, at, size)?;
                if let Some((index, number)) = self.corner {
                    frame.say(format!("closest: corner {number} of {}", self.things[index].name));
                }
            }
            Event::Drag(from, to) if self.held.is_none() => {
                self.select(gl, &Region::drag(from, to, size).into(), frame)?;
            }
            Event::Lasso(corners) if self.held.is_none() => {
                self.select(gl, &Area::lasso(&corners, size)?, frame)?;
            }
            Event::Drag(..) | Event::Lasso(_) | Event::Cancel => {
                if let Some((index, _)) = self.held.take() {
                    let Thing { name, place: [x, _, z], .. } = self.things[index];
                    frame.say(format!("{name} stands at x {x:.2}, z {z:.2}"));
                }
            }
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
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-0.36 * width / height, 0.36 * width / height, -0.36, 0.36, 1.0, 40.0);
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
        if let Some((index, number)) = self.corner {
            gl.PushAttrib(gl::ENABLE_BIT | gl::POINT_BIT);
            gl.Disable(gl::DEPTH_TEST);
            gl.PointSize(11.0);
            gl.Color3f(0.1, 0.1, 0.15);
            self.things[index].draw_corner(gl, number);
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
