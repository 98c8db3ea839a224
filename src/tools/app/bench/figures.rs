//! Numbers as people read them.

/// With commas between the thousands.
pub(super) fn count(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", count(thousands), number % 1000),
    }
}

/// To three digits, or whole.
pub(super) fn number(number: f64) -> String {
    match number {
        _ if number >= 99.95 || number.fract() == 0.0 => count(number.round() as u32),
        9.995.. => format!("{number:.1}"),
        _ => format!("{number:.2}"),
    }
}

/// In the unit that suits it.
pub(super) fn time(micros: f64) -> String {
    match micros {
        ..999.5 => format!("{} µs", number(micros)),
        999.5..999_500.0 => format!("{} ms", number(micros / 1e3)),
        _ => format!("{} s", number(micros / 1e6)),
    }
}

#[test]
fn figures_are_short_and_never_round_up_to_four_digits() {
    assert_eq!([7, 1000, 2_000_050].map(count), ["7", "1,000", "2,000,050"]);
    let times = [0.041, 41.52, 999.7, 10_000.0, 8_765_432.1].map(time);
    assert_eq!(times, ["0.04 µs", "41.5 µs", "1.00 ms", "10 ms", "8.77 s"]);
}
