//! What the host gives a student's program: time, buttons, keys, captions and the inspector.

use crate::common::play::printed;
use crate::modules::Programs;
use std::sync::LazyLock;

const CLOCK: &str = r#"
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Gl, Method, Pixel, Region, gl};

fn main() -> std::process::ExitCode {
    Step::new("clock", "").run(|_| Clock { seconds: 0.0, forgets_end: false })
}

struct Clock {
    seconds: f32,
    forgets_end: bool,
}

impl Lesson for Clock {
    fn camera(&self, _: &Gl) {}

    fn draw(&mut self, gl: &Gl) {
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        gl.Enable(gl::DEPTH_TEST);
        gl.Color3f(0.0, 0.0, 1.0);
        gl.Rectf(0.0, 0.0, 1.0, 1.0);
        if self.forgets_end {
            gl.Begin(gl::TRIANGLES);
        }
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.seconds += seconds;
        true
    }

    fn captions(&self, _: &Frame) -> Vec<(Pixel, String)> {
        vec![(Pixel { x: 100, y: 400 }, "Undo".into())]
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Key(Key::Char('B')) => self.forgets_end = true,
            Event::Key(Key::Char('E')) => return Err("E is an error".into()),
            Event::Key(_) | Event::Button(..) => {
                frame.say(format!("{event:?} {:.3}", self.seconds));
            }
            Event::Drag(..) => frame.say(format!("{event:?} in {:?}", frame.size())),
            Event::Click(at) if frame.shift() => {
                let mut depth = 0f32;
                let (format, to) = (gl::DEPTH_COMPONENT, (&raw mut depth).cast());
                unsafe { gl.ReadPixels(at.x, 539 - at.y, 1, 1, format, gl::FLOAT, to) };
            }
            Event::Click(at) => {
                for (name, left) in [(1, -1.0), (2, 0.0)] {
                    let region = Region::click(at, 1, frame.size());
                    glpick::pick(gl, Method::Select, region, |names| {
                        names.with(name, |_| gl.Rectf(left, left, left + 1.0, left + 1.0));
                    })?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
"#;

static PROGRAMS: LazyLock<Programs> =
    LazyLock::new(|| Programs::of_sources([("clock".into(), CLOCK.into())].into_iter()));

fn play(script: &str) -> Vec<String> {
    printed(&mut PROGRAMS.play("clock"), script).lines().map(Into::into).collect()
}

#[test]
fn in_a_script_time_passes_only_at_wait_and_key() {
    let lines = play("click 1 1\nwait 1.5\nkey Enter\nkey Tab\nbutton middle 3 4");
    assert_eq!(
        lines,
        ["Key(Enter) 1.500", "Key(Tab) 1.700", "Button(Middle, Pixel { x: 3, y: 4 }) 1.900"]
    );
}

#[test]
fn a_caption_is_centered_on_its_pixel() {
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("shot.png");
    play(&format!("screenshot \"{}\"", shot.display()));
    let picture = image::open(shot).unwrap().into_rgb8();
    let white = Vec::from_iter(picture.enumerate_pixels().filter(|(_, _, color)| color[0] > 128));
    assert!(white.len() > 40);
    for (x, y, _) in white {
        assert!(x.abs_diff(100) < 24 && y.abs_diff(400) < 10, "({x}, {y}) is white");
    }
}

#[test]
fn the_panel_opens_on_the_pick_that_hit_and_reaches_the_other() {
    let touches = |script: &str| play(&format!("{script}\nprint volume")).split_off(5);
    assert_eq!(touches("click 700 100"), ["touches 2"]);
    assert_eq!(touches("click 100 400"), ["touches 1"]);
    assert_eq!(touches("click 100 400\npick 1"), [""; 0]);
}

#[test]
fn a_depth_that_is_read_is_shown_with_its_point() {
    let lines = play("shift on\nclick 719 134\nprint buffer").split_off(1);
    assert_eq!(lines[..2], ["pixel (719, 405), from the bottom left", "depth 0.500000"]);
    assert!(lines[2].replace('-', "").starts_with("point (0.50, 0.50, 0.00)"), "{lines:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_moves_by_itself_gets_every_button_and_tells_of_an_open_begin_once() {
    use crate::common::x11::{Window, Xvfb};

    let window = Window::open(Xvfb::start("960x540x24"), &mut PROGRAMS.command("clock"));
    let mut times = Vec::new();
    for (input, event) in [
        ("mousemove 9 9 click 3", "Button(Right"),
        ("click 2", "Button(Middle"),
        ("key b sleep 0.3 key Delete", "Key(Delete)"),
        ("sleep 0.3 key Return", "Key(Enter)"),
    ] {
        window.xdotool(input);
        let line = window.line();
        assert!(line.starts_with(event), "{line}");
        times.push(line.rsplit(' ').next().unwrap().parse::<f32>().unwrap());
    }
    assert!(times[3] > times[2] && times[2] > times[1], "{times:?}");
    window.xdotool("key Escape");
    let errors = Vec::from_iter(window.stderr().filter(|line| line.starts_with("error: In")));
    assert!(errors.len() == 1 && errors[0].contains("no glEnd follows"), "{errors:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_begins_where_its_script_ends_even_after_an_error() {
    use crate::common::x11::{Window, Xvfb};

    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("begin.txt");
    let lines = "resize 961 9\nresize 320 180\nkey E\ndrag 1 2 30 40\ninspect calls";
    std::fs::write(&script, lines).unwrap();
    let mut clock = PROGRAMS.command("clock");
    let window = Window::open(Xvfb::start("960x540x24"), clock.arg("--begin").arg(script));
    let drag = "Drag(Pixel { x: 1, y: 2 }, Pixel { x: 30, y: 40 })";
    assert_eq!(window.line(), format!("{drag} in [320, 180]"));
    assert!(window.error().contains("961x9 does not fit"));
    assert_eq!(window.error(), "error: E is an error");

    // The panel takes 504 of the window's columns, which leaves 142 rows above the picture.
    window.drag([1, 144], [30, 182]);
    assert_eq!(window.line(), format!("{drag} in [456, 256]"));
}
