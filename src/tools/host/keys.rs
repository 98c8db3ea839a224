//! Keys by name, for scripts, and from winit, for the window.

use super::event::Key;
use winit::event::KeyEvent;
use winit::keyboard::{self, PhysicalKey};

/// The key called `name`, in any letter case.
pub(super) fn named(name: &str) -> Option<Key> {
    let name = name.to_ascii_uppercase();
    Some(match name.strip_prefix("ARROW").unwrap_or(&name) {
        "SPACE" => Key::Char(' '),
        "+" | "=" | "PLUS" | "EQUAL" => Key::Char('+'),
        "-" | "MINUS" => Key::Char('-'),
        "UP" => Key::Up,
        "DOWN" => Key::Down,
        "LEFT" => Key::Left,
        "RIGHT" => Key::Right,
        "SHIFT" => Key::Shift,
        "CTRL" | "CONTROL" => Key::Ctrl,
        "ESC" | "ESCAPE" => Key::Escape,
        "ENTER" | "RETURN" => Key::Enter,
        "TAB" => Key::Tab,
        "BACKSPACE" => Key::Backspace,
        "DELETE" => Key::Delete,
        "HOME" => Key::Home,
        "END" => Key::End,
        "PAGEUP" => Key::PageUp,
        "PAGEDOWN" => Key::PageDown,
        "ALT" => Key::Alt,
        other => match *other.as_bytes() {
            [only] if only.is_ascii_graphic() => Key::Char(only.into()),
            _ => function_key(other)?,
        },
    })
}

fn function_key(name: &str) -> Option<Key> {
    match name.strip_prefix('F')?.parse() {
        Ok(number @ 1..=12) => Some(Key::F(number)),
        _ => None,
    }
}

/// The key that has this label or, for a label such as a Cyrillic letter, this position on a US
/// keyboard. winit uses the W3C's names for both, such as `ArrowUp`, `KeyW` and `Digit1`.
pub(super) fn pressed(event: &KeyEvent) -> Option<Key> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let code = format!("{code:?}");
    let by_position = named(code.trim_start_matches("Key").trim_start_matches("Digit"));
    match &event.logical_key {
        // Shift and 1 is still the key 1, and so is the & of a French keyboard.
        keyboard::Key::Character(text) if text.contains(is_sign) => by_position.or(named(text)),
        keyboard::Key::Character(text) => named(text).or(by_position),
        keyboard::Key::Named(name) => named(&format!("{name:?}")),
        _ => by_position,
    }
}

/// Punctuation, but for the keys that zoom the text: those go by their labels on any keyboard.
fn is_sign(label: char) -> bool {
    label.is_ascii_punctuation() && !"+=-".contains(label)
}
