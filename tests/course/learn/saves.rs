//! However an editor saves, the text stays, and what is kept as having passed does pass.

use super::programs::{FAILING, FIRST_FILE, FIRST_PASSED, PASSING};
use super::watching::{Watching, wait_until};
use crate::checkout::Checkout;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// Saves `text`, and takes `pause` in the middle of it.
type Save = fn(file: &Path, text: &str, pause: Duration);

fn in_place(file: &Path, text: &str, pause: Duration) {
    let mut emptied = File::create(file).unwrap();
    sleep(pause);
    emptied.write_all(text.as_bytes()).unwrap();
}

fn after_renaming_the_old_file(file: &Path, text: &str, pause: Duration) {
    let backup = file.with_extension("bak");
    fs::rename(file, &backup).unwrap();
    sleep(pause);
    // This fails if the watcher has put a file there.
    File::create_new(file).unwrap().write_all(text.as_bytes()).unwrap();
    fs::remove_file(backup).unwrap();
}

fn by_renaming_a_new_file(file: &Path, text: &str, pause: Duration) {
    let new = file.with_extension("new");
    fs::write(&new, text).unwrap();
    sleep(pause);
    fs::rename(new, file).unwrap();
}

const SAVES: [Save; 3] = [in_place, after_renaming_the_old_file, by_renaming_a_new_file];

fn kept(checkout: &Checkout) -> Option<String> {
    fs::read_to_string(checkout.top.join(FIRST_PASSED)).ok()
}

#[test]
fn a_slow_save_counts_and_its_text_is_kept() {
    let checkout = Checkout::new();
    checkout.write(FIRST_FILE, FAILING);
    let learn = Watching::start_at_first_exercise(&checkout);
    learn.said();
    for (save, milliseconds) in SAVES.into_iter().zip([100, 700, 50]) {
        let text = format!("// {milliseconds}\n{PASSING}");
        save(&checkout.top.join(FIRST_FILE), &text, Duration::from_millis(milliseconds));
        wait_until(|| kept(&checkout).as_ref() == Some(&text));
        assert_eq!(checkout.read(FIRST_FILE), text);
    }
    assert_eq!(checkout.done(), ["ex01_late_name"]);
}

fn save_at_random(count: usize, seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let checkout = Checkout::new();
    checkout.write(FIRST_FILE, FAILING);
    let learn = Watching::start_at_first_exercise(&checkout);
    learn.said();
    let mut passing = Vec::new();
    for number in 1..=count {
        let passes = number == count || random.bool();
        let text = format!("// {number}\n{}", if passes { PASSING } else { FAILING });
        if passes {
            passing.push(text.clone());
        }
        let save = SAVES[random.usize(..SAVES.len())];
        save(&checkout.top.join(FIRST_FILE), &text, Duration::from_millis(random.u64(..80)));
        // A check takes about as long as the longest wait, so a save may meet any part of it.
        for _ in 0..random.u32(1..50) {
            sleep(Duration::from_millis(10));
            assert_eq!(checkout.read(FIRST_FILE), text);
            let kept = kept(&checkout);
            assert!(kept.as_ref().is_none_or(|kept| passing.contains(kept)), "{kept:?}");
        }
    }
    wait_until(|| kept(&checkout).as_ref() == passing.last());
}

#[test]
fn saves_at_random_moments_stay_and_only_what_passes_is_kept() {
    save_at_random(12, 27);
}

#[test]
#[ignore = "takes a minute"]
fn many_saves_at_random_moments_stay_and_only_what_passes_is_kept() {
    save_at_random(200, 28);
}
