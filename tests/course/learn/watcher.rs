//! Which task the watcher shows, and what its keys do.

use super::programs::{FAILING, FIRST_FILE, PASSING, STAGE_FILE};
use super::watching::{Watching, wait_until};
use crate::checkout::Checkout;
use crate::pages;
use std::fs;

#[test]
fn it_follows_saves_and_keys_and_resumes_where_it_was() {
    let checkout = Checkout::new();
    checkout.write(STAGE_FILE, "no program");
    checkout.write("work/examples/ex02_y_flip/main.rs", "no program");
    let mut learn = Watching::start(&checkout);
    let printed = learn.said();
    assert!(printed.contains("docs/stages/01-ground.md"), "{printed}");
    assert!(printed.contains("stage01_ground fails"), "{printed}");

    checkout.write(FIRST_FILE, &format!("{PASSING}mod own;\n"));
    assert!(learn.said().contains("ex01_late_name fails"));
    assert!(learn.press("h").said().contains("Hint 1 of 2 for ex01_late_name"));
    assert!(learn.press("c").said().contains("ex01_late_name fails"));

    // As an editor saves that never leaves half a file.
    checkout.write("work/.saving", "// A module.");
    let module = checkout.top.join(FIRST_FILE).with_file_name("own.rs");
    fs::rename(checkout.top.join("work/.saving"), module).unwrap();
    let printed = learn.said();
    assert!(printed.contains("ex01_late_name passes") && printed.contains("stage05_select_mode"));

    // Saving the same text again does not turn back to it.
    checkout.write(FIRST_FILE, &checkout.read(FIRST_FILE));
    assert!(!learn.said().contains("ex01_late_name"));

    assert!(learn.press("l\n").said().contains("[x] chapter 3   ex01_late_name"));
    assert!(learn.press("s").said().contains("ex02_y_flip fails"));
    learn.press("q");
    assert!(learn.process.wait().unwrap().success());
    assert!(Watching::start(&checkout).said().contains("ex02_y_flip fails"));
    assert!(checkout.learn("hint", 0).contains("ex02_y_flip"));
}

#[test]
fn after_a_reset_a_save_of_the_stages_file_is_for_the_next_stage() {
    let checkout = Checkout::new();
    // A finished course, as far as the stages go.
    checkout.learn("reset stage12", 0);
    checkout.write(".learn/passed/stage12_any_screen/main.rs", "");
    checkout.learn("reset stage5", 0);
    checkout.write(STAGE_FILE, &checkout.solution(5));
    for exercise in ["ex02_y_flip", "ex03_pick_matrix"] {
        checkout.write(&format!("work/examples/{exercise}/main.rs"), FAILING);
    }
    let learn = Watching::start(&checkout);
    let printed = learn.said();
    assert!(
        printed.contains("stage05_select_mode passes") && printed.contains("ex02_y_flip fails")
    );
    checkout.write(STAGE_FILE, "no program");
    assert!(learn.said().contains("stage06_pick_matrix fails"));
}

#[test]
fn the_reading_list_names_each_chapter_once_and_in_order() {
    let checkout = Checkout::new();
    let task_count = checkout.json("list").len();
    let mut command = checkout.command("");
    // With no Cargo, each check ends at once.
    command.env("CARGO", "no-such-program");
    let learn = Watching::of(command);
    let mut printed = learn.said();
    for _ in 1..task_count {
        printed += &learn.press("s").said();
    }
    let read = printed.lines().filter_map(|line| line.strip_prefix("Read:  "));
    let read = read.flat_map(|pages| pages.split(", then "));
    let chapters: Vec<_> = read.filter(|page| !page.starts_with("docs/stages")).collect();

    let names = pages::every().into_iter().map(|page| pages::name(&page).replace('\\', "/"));
    let is_chapter = |name: &String| name["docs/".len()..].starts_with(char::is_numeric);
    let all: Vec<_> = names.filter(is_chapter).collect();
    assert!(chapters.len() >= 17 && all.iter().take(chapters.len()).eq(&chapters), "{chapters:?}");
}

#[test]
fn a_program_of_the_students_own_starts_no_check() {
    let checkout = Checkout::new();
    checkout.write(FIRST_FILE, FAILING);
    let learn = Watching::start_at_first_exercise(&checkout);
    learn.said();
    checkout.write("work/examples/my_game/main.rs", "no program");
    std::thread::sleep(std::time::Duration::from_millis(300));
    let printed = learn.press("h").said();
    assert!(printed.starts_with("Hint 1"), "{printed}");
}

#[test]
fn a_new_picture_starts_a_check_and_one_that_the_program_writes_does_not() {
    let checkout = Checkout::new();
    let program = r#"fn main() {
        std::fs::write("work/shot.png", std::process::id().to_string()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
        println!("{}", include_str!("../../moss.png"));
    }"#;
    checkout.write("work/moss.png", "greenish");
    checkout.write(FIRST_FILE, program);
    let learn = Watching::start_at_first_exercise(&checkout);
    assert!(learn.said().contains("greenish"));
    checkout.write("work/moss.png", "brownish");
    assert!(learn.said().contains("brownish"));
}

#[test]
fn i_opens_the_program_at_the_step_that_failed() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let note_script = r#"ExitCode {
        if let Some(script) = std::env::args().skip_while(|word| word != "--begin").nth(1) {
            std::fs::copy(script, "handed/script").unwrap();
            return std::process::ExitCode::SUCCESS;
        }"#;
    checkout.write("handed/script", "");
    checkout.write(STAGE_FILE, &checkout.read(STAGE_FILE).replace("ExitCode {", note_script));
    let learn = Watching::start(&checkout);
    assert!(learn.said().contains("i inspect"));
    learn.press("i");
    wait_until(|| checkout.read("handed/script").contains("inspect"));
}
