//! Chapter 15, a small editor: `cargo run --example 15_editor`.
//!
//! Read `picks.rs` first, and then `grab.rs`. Notice that hover, click, box and handles are all
//! picks of the same drawing code, and that no line asks which method is in use.

mod grab;
mod handles;
mod picks;
mod shape;
mod spot;
mod studio;
mod world;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::{Area, Reach, View};
use glpick::{Error, Gl, Method, Names, Pixel, Region};
use grab::Grab;
use handles::{AXES, Handles, Tool};
use picks::{HandleHit, Picker};
use spot::Spot;
use studio::Studio;
use world::Object;

fn main() -> std::process::ExitCode {
    let hint = "Click to select, and again for what is behind. Shift adds. \
                Drag a box, or a handle.\n\
                W move · E rotate · R scale · M method · V reach · O lasso · \
                right button turns · wheel zooms";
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
        spot: Spot::default(),
        grab: None,
    })
}

struct Editor {
    studio: Studio,
    objects: Vec<Object>,
    /// Indices into `objects`.
    selected: Vec<usize>,
    method: Method,
    /// Whether a box or a lasso takes hidden objects too.
    reach: Reach,
    /// Whether a drag draws a lasso, and not a box.
    lasso: bool,
    tool: Tool,
    pointer: Option<Pixel>,
    hover: Hover,
    spot: Spot,
    /// The handle that is being dragged.
    grab: Option<Grab>,
}

/// What is under the pointer.
#[derive(Default)]
struct Hover {
    /// The handle that a drag would take.
    handle: Option<HandleHit>,
    /// The object that a click would take.
    object: Option<usize>,
}

impl Editor {
    fn picker<'a>(&'a self, gl: &'a Gl, frame: &Frame) -> Picker<'a> {
        Picker { gl, method: self.method, frame: frame.size(), objects: &self.objects }
    }

    fn handles(&self, gl: &Gl) -> Option<Handles> {
        if let Some(grab) = &self.grab {
            return Some(grab.handles_now());
        }
        let selected: Vec<_> = self.selected.iter().map(|&index| &self.objects[index]).collect();
        let mut handles = Handles::around(gl, &selected, self.tool)?;
        handles.lit = self.hover.handle.map(|handle| handle.axis);
        Some(handles)
    }

    fn look_under(&self, gl: &Gl, at: Pixel, frame: &Frame) -> Result<Hover, Error> {
        let picker = self.picker(gl, frame);
        let handle = match self.handles(gl) {
            Some(handles) => picker.handle_near(at, &handles)?,
            None => None,
        };
        // A first click may have put a handle on its own spot. The second still goes behind.
        if handle.is_some() && !self.spot.is_active() {
            return Ok(Hover { handle, object: None });
        }
        let object = picker.next_object(at, self.spot.taken())?;
        Ok(Hover { handle, object })
    }

    fn move_pointer(&mut self, gl: &Gl, to: Pixel, frame: &Frame) {
        self.pointer = Some(to);
        self.spot.pointer_moved(to);
        if let Some(grab) = &mut self.grab {
            grab.follow(&View::current(gl, frame.size()), to);
            for &index in &self.selected {
                self.objects[index] = grab.changed(index);
            }
        }
    }

    fn press(&mut self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Outcome {
        self.hover = self.look_under(gl, at, frame)?;
        if let Some(hit) = self.hover.handle
            && let Some(handles) = self.handles(gl)
        {
            self.grab = Some(Grab::new(handles, hit.axis, hit.point, self.objects.clone()));
            frame.hide_rectangle();
        }
        Ok(())
    }

    fn click(&mut self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Outcome {
        self.cancel_grab();
        let object = self.look_under(gl, at, frame)?.object;
        self.spot.clicked(at, object);
        self.select(object.as_slice(), frame);
        Ok(())
    }

    fn select_in(&mut self, gl: &Gl, area: &Area, frame: &mut Frame) -> Outcome {
        let objects = self.picker(gl, frame).objects_in(area, self.reach)?;
        self.select(&objects, frame);
        Ok(())
    }

    fn select(&mut self, objects: &[usize], frame: &mut Frame) {
        if !frame.shift() {
            self.selected.clear();
        }
        self.selected.retain(|index| !objects.contains(index));
        self.selected.extend(objects);

        let names: Vec<_> = self.selected.iter().map(|&index| self.objects[index].name).collect();
        if names.is_empty() {
            frame.say("selected nothing");
        } else {
            frame.say(format!("selected {}", names.join(", ")));
        }
    }

    fn finish_grab(&mut self, frame: &mut Frame) {
        let Some(grab) = self.grab.take() else { return };
        frame.say(grab.describe());
        for &index in &self.selected {
            frame.say(self.objects[index].describe());
        }
    }

    fn cancel_grab(&mut self) {
        if let Some(grab) = self.grab.take() {
            self.objects = grab.objects_at_press;
        }
    }

    fn key(&mut self, letter: char, frame: &mut Frame) {
        match letter {
            'W' => self.tool = Tool::Move,
            'E' => self.tool = Tool::Rotate,
            'R' => self.tool = Tool::Scale,
            'M' => {
                self.method = self.method.other();
                frame.say(format!("method {}", self.method));
            }
            'V' => {
                self.reach = self.reach.next();
                frame.say(format!("reach {}", self.reach));
            }
            'O' => {
                self.lasso = !self.lasso;
                frame.set_lasso(self.lasso);
                frame.say(if self.lasso { "a drag draws a lasso" } else { "a drag draws a box" });
            }
            _ => {}
        }
    }

    fn steer(&mut self, gl: &Gl, event: &Event) {
        let has_moved = self.studio.steer(event);
        if has_moved {
            self.spot.leave();
            self.camera(gl);
        }
    }
}

impl Lesson for Editor {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let is_grabbing = self.grab.is_some();
        match event {
            Event::Move(to) => self.move_pointer(gl, to, frame),
            Event::Press(at) => self.press(gl, at, frame)?,
            Event::Cancel => self.cancel_grab(),

            // A second click on one spot selects, even if the press has grabbed a handle there.
            Event::Click(at) if self.spot.is_active() => self.click(gl, at, frame)?,
            Event::Click(_) | Event::Drag(..) | Event::Lasso(_) if is_grabbing => {
                self.finish_grab(frame);
            }
            // The tool and the camera cannot change while a handle is dragged.
            _ if is_grabbing => {}

            Event::Click(at) => self.click(gl, at, frame)?,
            Event::Drag(from, to) => {
                self.select_in(gl, &Region::drag(from, to, frame.size()).into(), frame)?;
            }
            Event::Lasso(corners) => {
                self.select_in(gl, &Area::lasso(&corners, frame.size())?, frame)?;
            }
            Event::Key(Key::Char(letter)) => self.key(letter, frame),
            _ => self.steer(gl, &event),
        }
        // NEW: any event may change what is under the pointer, so pick again.
        if let Some(pointer) = self.pointer
            && self.grab.is_none()
        {
            self.hover = self.look_under(gl, pointer, frame)?;
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        self.studio.load_matrices(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        let handles = self.handles(gl);
        studio::begin_frame(gl);
        world::draw_floor(gl, &self.objects);
        picks::draw_scene(gl, &mut Names::for_frame(gl), &self.objects, handles.as_ref());
        for &index in &self.selected {
            self.objects[index].draw_selected(gl);
        }
        if let Some(index) = self.hover.object
            && self.grab.is_none()
        {
            self.objects[index].draw_hovered(gl);
        }
    }

    fn status(&self) -> String {
        let mut lines = Vec::new();
        if let Some(grab) = &self.grab {
            lines.push(grab.describe());
        } else {
            if let Some(index) = self.hover.object {
                lines.push(format!("a click takes the {}", self.objects[index].name));
            }
            if let Some(handle) = self.hover.handle {
                lines.push(format!("a drag takes the {} handle", AXES[handle.axis]));
            }
        }
        lines.push(format!("{:?} tool, method {}, reach {}", self.tool, self.method, self.reach));
        lines.join("\n")
    }
}
