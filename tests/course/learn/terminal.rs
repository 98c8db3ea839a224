//! The watcher in a real terminal.

use super::programs::{FAILING, FIRST_FILE, STAGE_FILE};
use crate::checkout::Checkout;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::process::{Child, Command};
use std::{mem, ptr};

const COLUMNS: u16 = 60;
const CLEAR: &str = "\r\x1b[2J\r\x1b[H";

struct Terminal {
    /// The end that the student types at and looks at.
    outside: File,
    learn: Child,
}

impl Terminal {
    fn run(mut command: Command) -> Terminal {
        let size = libc::winsize { ws_row: 24, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 };
        let (mut outside, mut inside) = (0, 0);
        // SAFETY: the call writes two new file descriptors, which nothing else owns.
        let [outside, inside] = unsafe {
            assert_eq!(
                libc::openpty(&mut outside, &mut inside, ptr::null_mut(), ptr::null(), &size),
                0
            );
            [File::from_raw_fd(outside), File::from_raw_fd(inside)]
        };
        command.stdin(inside.try_clone().unwrap()).stdout(inside.try_clone().unwrap());
        let learn = command.stderr(inside).env("TERM", "xterm").spawn().unwrap();
        Terminal { outside, learn }
    }

    /// What is on the screen when the watcher next waits.
    fn screen(&mut self) -> String {
        let mut printed = Vec::new();
        loop {
            let mut byte = [0];
            self.outside.read_exact(&mut byte).unwrap();
            printed.extend(byte);
            if printed.ends_with(b"q quit\r\n") {
                let printed = String::from_utf8_lossy(&printed);
                let (_, screen) = printed.rsplit_once(CLEAR).expect("the screen was not cleared");
                if screen.contains("Waiting") {
                    return screen.replace('\r', "");
                }
            }
        }
    }

    fn press(&mut self, keys: &str) {
        self.outside.write_all(keys.as_bytes()).unwrap();
    }

    fn waits_for_enter(&self) -> bool {
        // SAFETY: a `termios` holds only numbers, and the call writes one.
        let mode = unsafe {
            let mut mode: libc::termios = mem::zeroed();
            libc::tcgetattr(self.outside.as_raw_fd(), &mut mode);
            mode
        };
        mode.c_lflag & libc::ICANON != 0
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The test may have ended it already.
        let _ = self.learn.kill();
        self.learn.wait().unwrap();
    }
}

#[test]
fn each_verdict_comes_on_a_clean_screen_wrapped_between_words() {
    let checkout = Checkout::new();
    checkout.write(STAGE_FILE, "no program");
    let mut command = checkout.command("");
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::run(command);
    let screen = terminal.screen();
    assert!(screen.starts_with("Stage 1") && screen.contains("does not compile"), "{screen}");
    assert!(!screen.contains('\x1b'), "{screen:?}");

    checkout.write(FIRST_FILE, &format!("use std::fs;\n{FAILING}"));
    let screen = terminal.screen();
    assert!(screen.starts_with("Exercise 1") && screen.contains(FIRST_FILE), "{screen}");
    assert!(screen.lines().all(|line| line.chars().count() <= COLUMNS.into()), "{screen}");
    assert!(
        screen.replace('\n', " ").contains("`main` must call the harness, as it did at first.")
    );
    assert!(!screen.contains("warning") && !screen.contains("Compiling"), "{screen}");

    assert!(!terminal.waits_for_enter());
    terminal.press("h");
    let screen = terminal.screen();
    assert!(screen.contains("ex01_late_name fails") && screen.contains("Hint 1"), "{screen}");
    terminal.press("q");
    assert!(terminal.learn.wait().unwrap().success());
    assert!(terminal.waits_for_enter());
}

#[test]
fn a_terminal_gets_colours() {
    let checkout = Checkout::new();
    checkout.write(STAGE_FILE, "no program");
    let mut command = checkout.command("");
    command.env_remove("NO_COLOR").env_remove("CLICOLOR");
    assert!(Terminal::run(command).screen().contains("\x1b[31m"));
}
