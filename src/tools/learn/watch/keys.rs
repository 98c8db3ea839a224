//! The keys that the student presses.

use crate::tools::learn::system::SingleKeys;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

pub struct Keys {
    pressed: Receiver<char>,
    /// Without this, the keys arrive after Enter.
    single_keys: Option<SingleKeys>,
}

impl Keys {
    pub fn listen() -> Keys {
        let single_keys = SingleKeys::turn_on();
        let (sender, pressed) = mpsc::channel();
        thread::spawn(move || forward(sender));
        Keys { pressed, single_keys }
    }

    pub fn need_enter(&self) -> bool {
        self.single_keys.is_none()
    }

    /// The next key in lower case, if one has been pressed.
    pub fn next(&self) -> Option<char> {
        if let Some(single_keys) = &self.single_keys {
            single_keys.keep_on();
        }
        self.pressed.try_recv().ok()
    }
}

fn forward(sender: Sender<char>) {
    let mut buffer = [0; 64];
    while let Ok(length @ 1..) = io::stdin().read(&mut buffer) {
        let bytes = &buffer[..length];
        // An arrow or a function key arrives as Esc and some letters, which are not commands.
        if bytes.starts_with(b"\x1b[") || bytes.starts_with(b"\x1bO") {
            continue;
        }
        for byte in bytes {
            if sender.send(byte.to_ascii_lowercase().into()).is_err() {
                return;
            }
        }
    }
}
