//! A real window on a private Xvfb, with real input from xdotool.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Only a hang takes this long.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// Stops its process when the test ends, however it ends.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Xvfb {
    pub display: String,
    _server: KillOnDrop,
}

impl Xvfb {
    /// `screen` is its width, height and bits, such as `1280x720x24`.
    pub fn start(screen: &str) -> Xvfb {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen]);
        super::on_system_mesa(&mut server);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = KillOnDrop(server.expect("Xvfb is missing: ./dev test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Xvfb { display: format!(":{}", number.trim()), _server: server }
    }

    /// Runs xdotool with these words, and returns what it prints.
    pub fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("timeout");
        xdotool
            .args([&TIMEOUT.as_secs().to_string(), "xdotool"])
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display);
        super::play::printed(&mut xdotool, "").trim().into()
    }
}

/// With no window manager the window is at (0, 0), so screen pixels are its pixels.
pub struct Window {
    pub id: String,
    pub program: KillOnDrop,
    lines: Receiver<String>,
    errors: Receiver<String>,
    pub server: Xvfb,
}

impl Window {
    /// Starts `command` on `server`, waits for its window, and gives that the keyboard.
    pub fn open(server: Xvfb, command: &mut Command) -> Window {
        command.env("DISPLAY", &server.display);
        if command.get_envs().all(|(name, _)| name != "WINIT_X11_SCALE_FACTOR") {
            command.env("WINIT_X11_SCALE_FACTOR", "1");
        }
        Window::inside("--name glpick", server, command)
    }

    /// Starts `command`, which shows in the X11 window that xdotool finds by `search`.
    pub fn inside(search: &str, server: Xvfb, command: &mut Command) -> Window {
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut program = KillOnDrop(piped.spawn().unwrap());
        let lines = lines_of(program.0.stdout.take().unwrap(), |_| {});
        let errors = lines_of(program.0.stderr.take().unwrap(), |line| eprintln!("{line}"));
        let id = server.xdotool(&format!("search --sync --onlyvisible {search}"));
        server.xdotool(&format!("windowfocus --sync {id}"));
        Window { id, program, lines, errors, server }
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.server.xdotool(words)
    }

    pub fn click(&self, [x, y]: [i32; 2]) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    pub fn drag(&self, [x0, y0]: [i32; 2], [x1, y1]: [i32; 2]) {
        self.xdotool(&format!("mousemove {x0} {y0} mousedown 1 mousemove {x1} {y1} mouseup 1"));
    }

    /// The next line that the program prints.
    pub fn line(&self) -> String {
        self.lines.recv_timeout(TIMEOUT).expect("the window printed nothing more")
    }

    /// The next error that the program prints. Drivers print warnings there too.
    pub fn error(&self) -> String {
        self.stderr().find(|line| line.starts_with("error: ")).expect("the window printed no error")
    }

    /// The lines of standard error, as they come.
    pub fn stderr(&self) -> impl Iterator<Item = String> {
        std::iter::from_fn(|| self.errors.recv_timeout(TIMEOUT).ok())
    }

    /// The next event, which must be of this kind.
    pub fn event(&self, kind: &str) -> Value {
        let event: Value = serde_json::from_str(&self.line()).unwrap();
        assert_eq!(event["event"], kind, "{event}");
        event
    }

    /// The pick event of a click or a drag, and the state after it.
    pub fn pick(&self) -> (Value, Value) {
        (self.event("pick"), self.event("state"))
    }

    /// Waits for the program to end, having printed nothing more.
    pub fn end(&mut self) -> ExitStatus {
        assert_eq!(self.lines.recv_timeout(TIMEOUT), Err(mpsc::RecvTimeoutError::Disconnected));
        self.program.0.wait().unwrap()
    }
}

fn lines_of(pipe: impl Read + Send + 'static, echo: fn(&String)) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    let lines = BufReader::new(pipe).lines().map_while(Result::ok);
    std::thread::spawn(move || lines.inspect(echo).try_for_each(|line| sender.send(line)));
    receiver
}
