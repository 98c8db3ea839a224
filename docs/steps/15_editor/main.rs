//! A small editor: `cargo run --example 15_editor`.
//!
//! Notice that hover, click, box and handles are all picks of one `draw_scene`, and that
//! no line asks which method is in use.

mod grab;
mod handles;
mod shape;
mod studio;
mod world;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::{Area, Layer, Reach, View, pick_area};
use glpick::{Depth, Error, Gl, Hits, Method, Names, Pixel, Region};
use grab::Grab;
use handles::{Handles, Tool};
use studio::Studio;
use world::Object;

const OBJECTS: u32 = 1;
const HANDLES: u32 = 2;
const AXES: [char; 3] = ['x', 'y', 'z'];
/// Handles are thin, so they are sought in a square with this side, in pixels.
const HANDLE_REGION: u32 = 5;
/// How many pixels the pointer may slip between two clicks on one spot.
const SLIP: u32 = 5;

fn main() -> std::process::ExitCode {
    let hint = "Click to select, and again for what is behind. Shift adds. Drag a box, or a handle.\n\
                W move · E rotate · R scale · M method · V reach · O lasso · right button turns · wheel zooms";
    Step::new("the editor", hint).run(|_| Editor {
        studio: Studio::around([0.0, 1.0, 0.0], 4.5),
        objects: world::objects(),
        selected: Vec::new(),
        method: Method::Select,
        reach: Reach::Native,
        lasso: false,
        tool: Tool::Move,
        pointer: None,
        hover: Hover::default(),
        passed: Vec::new(),
        spot: None,
        grab: None,
    })
}

struct Editor {
    studio: Studio,
    objects: Vec<Object>,
    selected: Vec<usize>,
    method: Method,
    /// How far a box or a lasso reaches, and which of the two a drag draws.
    reach: Reach,
    lasso: bool,
    tool: Tool,
    pointer: Option<Pixel>,
    hover: Hover,
    /// Where the last clicks were, while the pointer stays there, and what they took.
    spot: Option<Pixel>,
    passed: Vec<usize>,
    grab: Option<Grab>,
}

/// What is under the pointer.
#[derive(Default)]
struct Hover {
    /// The axis that a drag would take, and how deep it is.
    handle: Option<(usize, Depth)>,
    /// The object that a click would take.
    object: Option<usize>,
}

impl Editor {
    fn draw_scene(&self, gl: &Gl, names: &mut Names, skip: &[usize], handles: Option<&Handles>) {
        names.push(OBJECTS);
        Layer::Back.with(gl, || {
            for (index, object) in self.objects.iter().enumerate() {
                if !names.is_picking() {
                    gl.Color3fv(&object.color);
                }
                if !skip.contains(&index) {
                    names.with(index as u32, |_| object.draw(gl));
                }
            }
        });
        // NEW: the front layer wins over the back one, even from inside an object.
        names.load(HANDLES);
        if let Some(handles) = handles {
            let lit = self.hover.handle.map(|(axis, _)| axis);
            let stretch = self.grab.as_ref().map_or(1.0, Grab::stretch);
            Layer::Front.with(gl, || handles.draw(gl, names, lit, stretch));
        }
        names.pop();
    }

    fn look_under(&self, gl: &Gl, at: Pixel, frame: [u32; 2]) -> Result<Hover, Error> {
        let handle = self.handle_near(gl, at, frame)?;
        // The first click may have put a handle on the spot. The second still goes behind.
        let is_covered = handle.is_some() && self.spot.is_none();
        let object = if is_covered { None } else { self.next_object(gl, at, frame)? };
        Ok(Hover { handle, object })
    }

    fn handle_near(
        &self,
        gl: &Gl,
        at: Pixel,
        frame: [u32; 2],
    ) -> Result<Option<(usize, Depth)>, Error> {
        let Some(handles) = self.handles(gl, frame) else { return Ok(None) };
        let hits =
            glpick::pick(gl, self.method, Region::click(at, HANDLE_REGION, frame), |names| {
                self.draw_scene(gl, names, &[], Some(&handles));
            })?;
        let handle = hits.nearest().filter(|hit| hit.names[0] == HANDLES);
        Ok(handle.map(|hit| (hit.names[1] as usize, hit.min_depth)))
    }

    // NEW: colour IDs see only the front object, so leave out those already taken and ask again.
    fn next_object(&self, gl: &Gl, at: Pixel, frame: [u32; 2]) -> Result<Option<usize>, Error> {
        let first_without = |skip: &[usize]| {
            let draw = |names: &mut Names| self.draw_scene(gl, names, skip, None);
            let hits = glpick::pick(gl, self.method, Region::click(at, 1, frame), draw)?;
            Ok(objects_in(&hits).next())
        };
        match first_without(&self.passed)? {
            None if !self.passed.is_empty() => first_without(&[]),
            object => Ok(object),
        }
    }

    fn handles(&self, gl: &Gl, frame: [u32; 2]) -> Option<Handles> {
        let selected: Vec<_> = self.selected.iter().map(|&index| &self.objects[index]).collect();
        Handles::around(&selected, self.tool, &View::current(gl, frame), frame)
    }

    fn grab_at(&self, gl: &Gl, at: Pixel, frame: [u32; 2]) -> Option<Grab> {
        let (axis, depth) = self.hover.handle?;
        // NEW: the hit's depth tells which point of the handle is in the hand.
        let point = Layer::Front.with(gl, || View::current(gl, frame)).unproject(at, depth)?;
        Some(Grab::new(self.handles(gl, frame)?, axis, point, self.objects.clone()))
    }

    fn click(&mut self, at: Pixel, frame: &mut Frame) {
        let taken = self.hover.object;
        // After the last object comes the first again.
        if taken.is_none_or(|index| self.passed.contains(&index)) {
            self.passed.clear();
        }
        self.passed.extend(taken);
        self.spot = taken.and(self.spot.or(Some(at)));
        self.select(taken, frame);
    }

    fn select_in(&mut self, gl: &Gl, area: &Area, frame: &mut Frame) -> Result<(), Error> {
        let draw = |names: &mut Names| self.draw_scene(gl, names, &[], None);
        let hits = pick_area(gl, self.method, self.reach, area, draw)?;
        self.select(objects_in(&hits), frame);
        Ok(())
    }

    fn select(&mut self, taken: impl IntoIterator<Item = usize>, frame: &mut Frame) {
        if !frame.shift() {
            self.selected.clear();
        }
        for index in taken {
            self.selected.retain(|&other| other != index);
            self.selected.push(index);
        }
        let names: Vec<_> = self.selected.iter().map(|&index| self.objects[index].name).collect();
        let names = if names.is_empty() { "nothing".into() } else { names.join(", ") };
        frame.say(format!("selected {names}"));
    }

    fn let_go(&mut self, frame: &mut Frame) {
        let Some(grab) = self.grab.take() else { return };
        frame.say(grab.describe());
        for Object { name, position, size, .. } in self.selected.iter().map(|&i| &self.objects[i]) {
            let [position, size] = [position, size].map(|v| [v.x, v.y, v.z]);
            frame.say(format!("{name} at {position:.3?}, size {size:.2?}"));
        }
    }

    fn put_back(&mut self) {
        if let Some(grab) = self.grab.take() {
            self.objects = grab.before;
        }
    }

    fn leave_spot(&mut self) {
        self.spot = None;
        self.passed.clear();
    }
}

fn objects_in(hits: &Hits) -> impl Iterator<Item = usize> {
    hits.iter().map(|hit| hit.names[1] as usize)
}

impl Lesson for Editor {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let size = frame.size();
        match event {
            Event::Move(to) => {
                self.pointer = Some(to);
                if self.spot.is_some_and(|at| at.x.abs_diff(to.x).max(at.y.abs_diff(to.y)) > SLIP) {
                    self.leave_spot();
                }
                if let Some(grab) = &mut self.grab {
                    grab.follow(&View::current(gl, size), to);
                    for &index in &self.selected {
                        self.objects[index] = grab.changed(index);
                    }
                }
            }
            Event::Press(at) => {
                self.hover = self.look_under(gl, at, size)?;
                self.grab = self.grab_at(gl, at, size);
                if self.grab.is_some() {
                    frame.hide_rectangle();
                }
            }
            Event::Click(at) if self.grab.is_none() || self.spot.is_some() => {
                self.put_back();
                self.hover = self.look_under(gl, at, size)?;
                self.click(at, frame);
            }
            Event::Drag(from, to) if self.grab.is_none() => {
                self.select_in(gl, &Region::drag(from, to, size).into(), frame)?;
            }
            Event::Lasso(corners) if self.grab.is_none() => {
                self.select_in(gl, &Area::lasso(&corners, size)?, frame)?;
            }
            Event::Click(_) | Event::Drag(..) | Event::Lasso(_) => self.let_go(frame),
            Event::Cancel => self.put_back(),
            // The tool and the camera hold still for a handle in the hand.
            _ if self.grab.is_some() => {}
            Event::Key(Key::Char('W')) => self.tool = Tool::Move,
            Event::Key(Key::Char('E')) => self.tool = Tool::Rotate,
            Event::Key(Key::Char('R')) => self.tool = Tool::Scale,
            Event::Key(Key::Char('M')) => {
                self.method = self.method.other();
                frame.say(format!("method {}", self.method));
            }
            Event::Key(Key::Char('V')) => {
                self.reach = self.reach.next();
                frame.say(format!("reach {}", self.reach));
            }
            Event::Key(Key::Char('O')) => {
                self.lasso = !self.lasso;
                frame.set_lasso(self.lasso);
                frame.say(if self.lasso { "a drag draws a lasso" } else { "a drag draws a box" });
            }
            _ => {
                if self.studio.steer(&event) {
                    self.leave_spot();
                    self.camera(gl);
                }
            }
        }
        if let (Some(pointer), None) = (self.pointer, &self.grab) {
            self.hover = self.look_under(gl, pointer, size)?;
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        self.studio.load_matrices(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(|n| n as u32);
        let handles = self.handles(gl, [width, height]);
        studio::begin_frame(gl);
        world::draw_floor(gl, &self.objects);
        self.draw_scene(gl, &mut Names::for_frame(gl), &[], handles.as_ref());
        self.selected.iter().for_each(|&index| self.objects[index].draw_selected(gl));
        if let (Some(index), None) = (self.hover.object, &self.grab) {
            self.objects[index].draw_hovered(gl);
        }
    }

    fn status(&self) -> String {
        let mut lines = Vec::from_iter(self.grab.as_ref().map(Grab::describe));
        if lines.is_empty() {
            let Hover { handle, object } = self.hover;
            lines.extend(
                object.map(|index| format!("a click takes the {}", self.objects[index].name)),
            );
            lines.extend(handle.map(|(axis, _)| format!("a drag takes the {} handle", AXES[axis])));
        }
        lines.push(format!("{:?} tool, method {}, reach {}", self.tool, self.method, self.reach));
        lines.join("\n")
    }
}
