//! How a comparison says what is wrong, and how it writes numbers.

use crate::tools::learn::verdict::Failure;

/// What a comparison returns. The judge adds what was done, the stage and the picture.
pub type Check = Result<(), Box<Failure>>;

/// Begins a failure with what the check saw, and what it expected.
pub fn fault(saw: impl Into<String>, expected: impl Into<String>) -> Box<Failure> {
    Box::new(Failure { saw: saw.into(), expected: expected.into(), ..Failure::default() })
}

impl Failure {
    /// Adds a cause. It must follow from what was measured: a guess belongs in the advice.
    pub(super) fn because(mut self: Box<Self>, cause: impl Into<String>) -> Box<Self> {
        self.cause = Some(cause.into());
        self
    }

    pub(super) fn quoting(mut self: Box<Self>, lines: Vec<String>) -> Box<Self> {
        self.quoted = lines;
        self
    }

    /// Fails, and says what to do next. A failure with no advice gets its step's.
    pub(super) fn advise(mut self: Box<Self>, next: impl Into<String>) -> Check {
        self.next = next.into();
        Err(self)
    }
}

/// With two decimals at most, as the pages write numbers.
pub fn number(value: f32) -> String {
    // Adding 0 turns -0 into 0.
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

/// Such as `(10, 1.7, 1)`.
pub fn numbers(values: &[f32]) -> String {
    let values: Vec<String> = values.iter().map(|&value| number(value)).collect();
    format!("({})", values.join(", "))
}

/// A colour as the three bytes that `gl.Color3ub` takes.
pub fn bytes(color: [f32; 3]) -> String {
    numbers(&color.map(|channel| (channel * 255.0).round()))
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// Begins a sentence with this.
pub fn capital(text: impl ToString) -> String {
    let mut text = text.to_string();
    text[..1].make_ascii_uppercase();
    text
}

/// Whether no number differs from its partner by more than `tolerance`.
pub fn are_near(own: &[f32], expected: &[f32], tolerance: f32) -> bool {
    own.iter().zip(expected).all(|(own, expected)| (own - expected).abs() <= tolerance)
}
