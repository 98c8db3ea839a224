//! Shows the inside of a pick, and says what is wrong with it. It knows no scene.
//!
//! A pick is kept as a `recording`. `advice` reads that, `explain` gives it as text, and `panel`
//! shows it in a window.
// Without the panel, some of what is recorded has no reader.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod advice;
pub(crate) mod explain;
#[cfg(feature = "app")]
pub(crate) mod panel;
pub(crate) mod recording;

/// Names with no labels: `[2, 3]` is `2 → 3`.
pub(crate) fn numbered(names: &[u32]) -> String {
    let numbers: Vec<_> = names.iter().map(u32::to_string).collect();
    if numbers.is_empty() { "(no name)".into() } else { numbers.join(" → ") }
}

/// `1 hit`, `2 hits`.
fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
