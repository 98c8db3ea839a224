//! A program that never ends is stopped, with all that it has started.

use super::programs::{FAILING, FIRST_FILE};
use super::watching::{Watching, wait_until};
use crate::checkout::Checkout;
use std::fs::File;

/// It starts a copy of itself, and each holds a lock for as long as it lives.
const LOOPING: &str = r#"fn main() {
    let is_child = std::env::args().any(|word| word == "child");
    let name = if is_child { "handed/child" } else { "handed/parent" };
    let file = std::fs::File::open(name).unwrap();
    file.lock().unwrap();
    if !is_child {
        std::process::Command::new(std::env::current_exe().unwrap()).arg("child").spawn().unwrap();
    }
    loop {
        std::thread::park();
    }
}"#;

fn with_looping_program() -> Checkout {
    let checkout = Checkout::new();
    checkout.write("handed/parent", "");
    checkout.write("handed/child", "");
    checkout.write(FIRST_FILE, LOOPING);
    checkout
}

/// How many of the two are running.
fn running(checkout: &Checkout) -> usize {
    let is_locked = |name: &&str| File::open(checkout.top.join(name)).unwrap().try_lock().is_err();
    ["handed/parent", "handed/child"].into_iter().filter(is_locked).count()
}

#[test]
fn a_save_or_q_ends_a_running_check() {
    let checkout = with_looping_program();
    let mut learn = Watching::start_at_first_exercise(&checkout);
    wait_until(|| running(&checkout) == 2);
    checkout.write(FIRST_FILE, FAILING);
    let printed = learn.said();
    assert!(printed.contains("never ran") && !printed.contains("did not finish"), "{printed}");
    assert_eq!(running(&checkout), 0);

    checkout.write(FIRST_FILE, LOOPING);
    wait_until(|| running(&checkout) == 2);
    let printed = learn.press("hq").said();
    assert!(printed.contains("Hint 1") && !printed.contains("fails"), "{printed}");
    assert!(learn.process.wait().unwrap().success());
    wait_until(|| running(&checkout) == 0);
}

#[test]
fn q_closes_the_window_that_r_has_opened() {
    let checkout = with_looping_program();
    let only_in_window =
        "fn main() { if std::env::args().any(|word| word == \"--check\") { return }";
    checkout.write(FIRST_FILE, &LOOPING.replace("fn main() {", only_in_window));
    let learn = Watching::start_at_first_exercise(&checkout);
    learn.said();
    assert!(learn.press("r").said().contains("Its window is opening"));
    wait_until(|| running(&checkout) == 2);
    learn.press("q");
    wait_until(|| running(&checkout) == 0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_a_closed_terminal_end_the_program_too() {
    let checkout = with_looping_program();
    checkout.write(".learn/current", "ex1");
    for (command, signal) in [("", libc::SIGINT), ("check", libc::SIGINT), ("", libc::SIGHUP)] {
        let mut learn = Watching::of(checkout.command(command));
        wait_until(|| running(&checkout) == 2);
        // SAFETY: the call takes no pointer, and the process is this test's own.
        unsafe { libc::kill(learn.process.id() as libc::pid_t, signal) };
        assert!(!learn.said().contains("fails"));
        assert_eq!(learn.process.wait().unwrap().code(), Some(130));
        wait_until(|| running(&checkout) == 0);
    }
}

/// The verdict on an exercise whose `main` has this body. It must be a few lines.
fn verdict_on(body: &str) -> String {
    let checkout = Checkout::new();
    checkout.write(FIRST_FILE, &format!("fn main() {{ {body} }}"));
    let verdict = checkout.json("check ex1").remove(0).to_string();
    assert!(verdict.len() < 2000, "{} bytes", verdict.len());
    verdict
}

#[test]
fn endless_output_with_no_line_break_costs_a_few_lines() {
    for print in ["print", "eprint"] {
        let verdict = verdict_on(&format!(r#"loop {{ {print}!("{{}}", "x".repeat(999)) }}"#));
        assert!(verdict.contains("printed too much"), "{verdict}");
    }
}

#[cfg(not(target_os = "macos"))]
#[test]
fn a_list_that_grows_for_ever_is_stopped() {
    // Memory that is never written counts too, and is quicker to take.
    let body = "let mut all = Vec::new();
        for _ in 0..100 { all.push(Vec::<u8>::with_capacity(50 << 20)) }";
    assert!(verdict_on(body).contains("took too much memory"));
}

#[test]
#[ignore = "takes half a minute"]
fn a_silent_loop_is_stopped_in_the_end() {
    assert!(verdict_on("loop { std::thread::park() }").contains("did not finish in time"));
}
