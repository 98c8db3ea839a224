//! Chapter 19, a game of your own: `cargo run --example 19_game`.
//!
//! The Towers of Hanoi. Move all the discs to the third peg, one at a time, and never put a disc
//! on a smaller one. Start reading at `handle`.

use cgmath::{InnerSpace, Vector3, vec3};
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::View;
use glpick::scene::shapes::cylinder;
use glpick::{Error, Gl, Method, Names, Pixel, Region, gl};

// A thing's first name is its group, and its second is its index.
const DISCS: u32 = 1;
const PEGS: u32 = 2;
const BUTTONS: u32 = 3;

/// Disc 0 is the smallest.
const DISC_RADII: [f32; 4] = [0.6, 0.85, 1.1, 1.35];
const DISC_COLORS: [[f32; 3]; 4] =
    [[0.9, 0.25, 0.2], [0.95, 0.6, 0.1], [0.2, 0.7, 0.35], [0.2, 0.45, 0.95]];
const DISC_HEIGHT: f32 = 0.4;

const PEG_NAMES: [&str; 3] = ["first", "second", "third"];
const PEG_SPACING: f32 = 3.8;
const PEG_RADIUS: f32 = 0.12;
/// How thick a peg is for the pick, while a disc is held.
const TARGET_RADIUS: f32 = 1.0;
const PEG_HEIGHT: f32 = 2.1;
const BASE_RADIUS: f32 = 1.75;
const BASE_HEIGHT: f32 = 0.2;
const WOOD: [f32; 3] = [0.62, 0.48, 0.34];

/// A held disc is carried just above the pegs.
const CARRY_HEIGHT: f32 = PEG_HEIGHT + 0.1;
/// A gliding disc covers half of the remaining distance in this many seconds.
const HALF_TIME: f32 = 0.03;
/// A disc this close to its goal has arrived.
const CLOSE_ENOUGH: f32 = 0.01;

/// The camera stays above the plane that discs are carried on. These are degrees.
const MIN_PITCH: f32 = 25.0;
const MAX_PITCH: f32 = 85.0;

const BUTTON_TEXTS: [&str; 2] = ["Undo", "Restart"];
const UNDO: usize = 0;
const RESTART: usize = 1;
/// As shares of the window's width and height.
const BUTTON_SIZE: [f32; 2] = [0.15, 0.09];
const BUTTON_COLOR: [f32; 3] = [0.25, 0.32, 0.48];

fn main() -> std::process::ExitCode {
    let hint = "Drag all the discs to the third peg. The right button orbits. M: the other method.";
    Step::new("19. a game", hint).run(|_| Game::new())
}

/// What the pointer can be on.
#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Disc(usize),
    Peg(usize),
    Button(usize),
}

impl Thing {
    fn named(names: &[u32]) -> Option<Thing> {
        match *names {
            [DISCS, index] => Some(Thing::Disc(index as usize)),
            [PEGS, index] => Some(Thing::Peg(index as usize)),
            [BUTTONS, index] => Some(Thing::Button(index as usize)),
            _ => None,
        }
    }
}

/// For each disc, the peg that it is on. The rules need to know nothing else.
type Board = [usize; DISC_RADII.len()];

struct Game {
    board: Board,
    /// The board before each move, for Undo.
    history: Vec<Board>,
    /// Where each disc is drawn: the centre of its underside.
    places: [Vector3<f32>; DISC_RADII.len()],
    hovered: Option<Thing>,
    /// The disc that is being dragged.
    held: Option<usize>,
    /// The point that the held disc follows.
    hand: Vector3<f32>,
    /// The camera's angles, in degrees.
    yaw: f32,
    pitch: f32,
    method: Method,
}

impl Game {
    fn new() -> Game {
        let mut game = Game {
            board: Board::default(),
            history: Vec::new(),
            places: DISC_RADII.map(|_| vec3(0.0, 0.0, 0.0)),
            hovered: None,
            held: None,
            hand: vec3(0.0, 0.0, 0.0),
            yaw: 0.0,
            pitch: 30.0,
            method: Method::Select,
        };
        game.places = std::array::from_fn(|disc| game.goal(disc));
        game
    }
}

impl Lesson for Game {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Move(at) => {
                self.hovered = self.thing_at(gl, at, frame)?;
                self.move_hand(gl, at, frame);
            }
            Event::Press(at) => {
                // NEW: a drag carries a disc here, so it needs no blue rectangle.
                frame.hide_rectangle();
                if let Some(Thing::Disc(disc)) = self.thing_at(gl, at, frame)? {
                    self.take(disc, frame);
                }
                self.move_hand(gl, at, frame);
            }
            Event::Release(at) => {
                let target = self.thing_at(gl, at, frame)?;
                self.put_down(target, frame);
            }
            Event::Cancel => self.held = None,
            Event::Click(at) => match self.thing_at(gl, at, frame)? {
                Some(Thing::Button(UNDO)) => self.undo(frame),
                Some(Thing::Button(RESTART)) => self.restart(frame),
                _ => {}
            },
            Event::Look { right, down } => {
                self.yaw += right;
                self.pitch = (self.pitch + down).clamp(MIN_PITCH, MAX_PITCH);
            }
            Event::Key(Key::Char('M')) => self.method = self.method.other(),
            _ => {}
        }
        Ok(())
    }

    // NEW: each disc glides toward its goal. The window keeps drawing while this returns true.
    fn advance(&mut self, seconds: f32) -> bool {
        let share_left = 0.5_f32.powf(seconds / HALF_TIME);
        let mut is_moving = false;
        for disc in 0..self.places.len() {
            let goal = self.goal(disc);
            let gap = (self.places[disc] - goal) * share_left;
            if gap.magnitude() > CLOSE_ENOUGH {
                self.places[disc] = goal + gap;
                is_moving = true;
            } else {
                self.places[disc] = goal;
            }
        }
        is_moving
    }

    fn camera(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport().map(f64::from);
        let aspect = width / height;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-0.3 * aspect, 0.3 * aspect, -0.3, 0.3, 1.0, 50.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        gl.Translatef(0.0, -0.5, -14.0);
        gl.Rotatef(self.pitch, 1.0, 0.0, 0.0);
        gl.Rotatef(self.yaw, 0.0, 1.0, 0.0);
    }

    fn draw(&mut self, gl: &Gl) {
        gl.ClearColor(0.1, 0.12, 0.18, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        for switch in [gl::DEPTH_TEST, gl::LIGHTING, gl::LIGHT0, gl::COLOR_MATERIAL] {
            gl.Enable(switch);
        }
        self.draw_scene(gl, &mut Names::for_frame(gl));

        gl.Disable(gl::LIGHTING);
        flat_view(gl);
        self.draw_buttons(gl, &mut Names::for_frame(gl));
    }

    fn captions(&self, frame: &Frame) -> Vec<(Pixel, String)> {
        let [width, height] = frame.size().map(f64::from);
        let mut captions = Vec::new();
        for (button, text) in BUTTON_TEXTS.iter().enumerate() {
            let [x, y] = button_center(button).map(f64::from);
            captions.push((Pixel::at(x * width, y * height), text.to_string()));
        }
        captions
    }

    fn status(&self) -> String {
        format!("moves: {}   method: {}", self.history.len(), self.method)
    }

    fn label(&self, names: &[u32]) -> String {
        match Thing::named(names) {
            Some(Thing::Disc(disc)) => format!("disc {disc}"),
            Some(Thing::Peg(peg)) => format!("the {} peg", PEG_NAMES[peg]),
            Some(Thing::Button(button)) => BUTTON_TEXTS[button].to_string(),
            None => format!("{names:?}"),
        }
    }
}

// The pointer.
impl Game {
    // NEW: the buttons lie over the scene in a view of their own, so they get the first pick.
    fn thing_at(&self, gl: &Gl, at: Pixel, frame: &Frame) -> Result<Option<Thing>, Error> {
        let region = Region::click(at, 1, frame.size());
        flat_view(gl);
        let mut hits = glpick::pick(gl, self.method, region, |names| self.draw_buttons(gl, names))?;
        self.camera(gl);
        if hits.is_empty() {
            hits = glpick::pick(gl, self.method, region, |names| self.draw_scene(gl, names))?;
        }
        Ok(hits.nearest().and_then(|hit| Thing::named(&hit.names)))
    }

    // NEW: the hand is where the pointer's line of sight crosses a level plane.
    fn move_hand(&mut self, gl: &Gl, at: Pixel, frame: &Frame) {
        let view = View::current(gl, frame.size());
        let point_of_plane = [0.0, f64::from(CARRY_HEIGHT), 0.0];
        let up = [0.0, 1.0, 0.0];
        if let Some([x, y, z]) = view.on_plane(at, point_of_plane, up) {
            self.hand = vec3(x as f32, y as f32, z as f32);
        }
    }

    /// The peg that a disc would go to, if it were dropped on `thing`.
    fn peg_under(&self, thing: Option<Thing>) -> Option<usize> {
        match thing {
            Some(Thing::Peg(peg)) => Some(peg),
            Some(Thing::Disc(disc)) => Some(self.board[disc]),
            _ => None,
        }
    }
}

// The rules. There is no OpenGL here.
impl Game {
    fn has_smaller_disc(&self, peg: usize, disc: usize) -> bool {
        self.board[..disc].contains(&peg)
    }

    fn take(&mut self, disc: usize, frame: &mut Frame) {
        if self.has_smaller_disc(self.board[disc], disc) {
            frame.say("Take a disc from the top.");
        } else {
            self.held = Some(disc);
        }
    }

    fn put_down(&mut self, target: Option<Thing>, frame: &mut Frame) {
        let Some(disc) = self.held.take() else { return };
        let Some(peg) = self.peg_under(target) else { return };
        if self.has_smaller_disc(peg, disc) {
            frame.say("A disc cannot lie on a smaller one.");
        } else if peg != self.board[disc] {
            self.history.push(self.board);
            self.board[disc] = peg;
            frame.say(format!("Disc {disc} goes to the {} peg.", PEG_NAMES[peg]));
            if self.board.iter().all(|&peg| peg == PEG_NAMES.len() - 1) {
                frame.say(format!("Solved in {} moves!", self.history.len()));
            }
        }
    }

    fn undo(&mut self, frame: &mut Frame) {
        if let Some(board) = self.history.pop() {
            self.board = board;
            frame.say("The last move is undone.");
        }
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.board = Board::default();
        self.history.clear();
        frame.say("A new game.");
    }

    /// Where a disc belongs: in the hand, or on top of the larger discs of its peg.
    fn goal(&self, disc: usize) -> Vector3<f32> {
        if self.held == Some(disc) {
            return self.hand;
        }
        let peg = self.board[disc];
        let discs_below = self.board[disc + 1..].iter().filter(|&&other| other == peg).count();
        vec3(peg_x(peg), BASE_HEIGHT + DISC_HEIGHT * discs_below as f32, 0.0)
    }
}

// The drawing. Each function serves both the frame and the pick.
impl Game {
    fn draw_scene(&self, gl: &Gl, names: &mut Names) {
        names.with(PEGS, |names| self.draw_pegs(gl, names));
        names.with(DISCS, |names| self.draw_discs(gl, names));
    }

    fn draw_pegs(&self, gl: &Gl, names: &mut Names) {
        // NEW: a thin peg is hard to drop on, so the pick gets a thick one.
        let is_dropping = names.is_picking() && self.held.is_some();
        let radius = if is_dropping { TARGET_RADIUS } else { PEG_RADIUS };
        for peg in 0..PEG_NAMES.len() {
            let is_target = self.held.is_some() && self.peg_under(self.hovered) == Some(peg);
            paint(gl, names, WOOD, is_target);
            names.with(peg as u32, |_| {
                cylinder(gl, [peg_x(peg), 0.0, 0.0], BASE_RADIUS, BASE_HEIGHT);
                cylinder(gl, [peg_x(peg), 0.0, 0.0], radius, PEG_HEIGHT);
            });
        }
    }

    fn draw_discs(&self, gl: &Gl, names: &mut Names) {
        for (disc, &place) in self.places.iter().enumerate() {
            // NEW: the held disc is always under the pointer. The pick must see past it.
            if names.is_picking() && self.held == Some(disc) {
                continue;
            }
            let is_hovered = self.held.is_none() && self.hovered == Some(Thing::Disc(disc));
            paint(gl, names, DISC_COLORS[disc], is_hovered);
            names.with(disc as u32, |_| cylinder(gl, place.into(), DISC_RADII[disc], DISC_HEIGHT));
        }
    }

    fn draw_buttons(&self, gl: &Gl, names: &mut Names) {
        // With no depth test, whatever is drawn last is on top.
        gl.Disable(gl::DEPTH_TEST);
        names.push(BUTTONS);
        for button in 0..BUTTON_TEXTS.len() {
            paint(gl, names, BUTTON_COLOR, self.hovered == Some(Thing::Button(button)));
            let [x, y] = button_center(button);
            let [width, height] = BUTTON_SIZE;
            let [left, right] = [x - width / 2.0, x + width / 2.0];
            let [top, bottom] = [y - height / 2.0, y + height / 2.0];
            let corners = [[left, top], [left, bottom], [right, bottom], [right, top]];
            names.with(button as u32, |_| gl.draw_vertices(gl::QUADS, &corners));
        }
        names.pop();
    }
}

// NEW: a highlight is only a paler colour. A pick gets none, as it would overwrite the colour ID.
fn paint(gl: &Gl, names: &Names, color: [f32; 3], is_highlighted: bool) {
    if names.is_picking() {
        return;
    }
    let paler = color.map(|level| level + 0.3);
    gl.Color3fv(if is_highlighted { &paler } else { &color });
}

/// The buttons' view: (0, 0) is the window's top left corner, and (1, 1) its bottom right.
fn flat_view(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(0.0, 1.0, 1.0, 0.0, -1.0, 1.0);
    gl.MatrixMode(gl::MODELVIEW);
    gl.LoadIdentity();
}

/// The buttons stand in a row below the pegs, in the flat view.
fn button_center(button: usize) -> [f32; 2] {
    [0.415 + 0.17 * button as f32, 0.83]
}

/// The second peg stands at x = 0.
fn peg_x(peg: usize) -> f32 {
    PEG_SPACING * (peg as f32 - 1.0)
}
