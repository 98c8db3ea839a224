//! What earlier versions of `learn` stored arrives whole.

use crate::checkout::Checkout;

const FORMAT_1: &str = include_str!("format_1.txt");
const FORMAT_2: &str = include_str!("format_2.txt");

/// Each file's path and text.
fn files(listing: &str) -> impl Iterator<Item = (&str, &str)> {
    listing.split("\n=== ").skip(1).filter_map(|file| file.split_once('\n'))
}

fn old_checkout(listing: &str) -> Checkout {
    let checkout = Checkout::new();
    for (file, text) in files(listing) {
        checkout.write(file, text);
    }
    checkout
}

#[test]
fn files_modules_progress_hints_and_kept_copies_all_arrive() {
    let checkout = old_checkout(FORMAT_1);
    let read = |files: [&str; 3]| files.map(|file| checkout.read(file));
    let before = read([
        "docs/stages/my_tutorial27.rs",
        "docs/stages/shapes.rs",
        ".learn/passed/stage01_ground",
    ]);
    let exercise = checkout.read("docs/exercises/ex01_late_name.rs");

    assert_eq!(checkout.done(), ["stage01_ground", "ex01_late_name"]);
    let after =
        read(["work/src/main.rs", "work/src/shapes.rs", ".learn/passed/stage01_ground/main.rs"]);
    assert_eq!(after, before);
    assert_eq!(checkout.read(".learn/kept/ex01_late_name-1/main.rs"), exercise);
    let moved = checkout.read("work/examples/ex01_late_name/main.rs");
    assert!(moved.contains("My note, below the check") && !moved.contains("#[test]"), "{moved}");
    assert!(!checkout.learn("check ex1", 0).contains("warning"));
    assert!(checkout.learn("hint ex2", 0).contains("Hint 2"));
    checkout.learn("run stage1 --help", 0);

    // A kept copy is in the old form too, and works when it is copied back or handed in.
    let kept = checkout.read(".learn/kept/ex02_y_flip-1.rs");
    assert!(checkout.mark("ex2", &kept)["lines"].to_string().contains("counts rows from the top"));
    checkout.write("work/examples/ex02_y_flip/main.rs", &kept.replace('\n', "\r\n"));
    assert!(checkout.learn("check ex2", 1).contains("counts rows from the top"));
    assert!(checkout.read("work/examples/ex02_y_flip/main.rs").contains("My first try"));
}

#[test]
fn old_work_does_not_replace_newer_work() {
    let checkout = old_checkout(FORMAT_1);
    let old = checkout.read("docs/stages/my_tutorial27.rs");
    checkout.write("work/src/main.rs", "newer");
    assert!(checkout.learn("list", 0).contains("is now in .learn/kept/stage01_ground-1"));
    assert_eq!(checkout.read("work/src/main.rs"), "newer");
    assert_eq!(checkout.read(".learn/kept/stage01_ground-1/main.rs"), old);
}

#[test]
fn an_upgrade_that_was_cut_short_goes_on() {
    let checkout = old_checkout(FORMAT_1);
    let old = checkout.read("docs/stages/my_tutorial27.rs");
    checkout.write("work/src/shapes.rs", &checkout.read("docs/stages/shapes.rs"));
    checkout.learn("list", 0);
    assert_eq!(checkout.read("work/src/main.rs"), old);
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_leaves_no_part_of_a_file() {
    let checkout = Checkout::new();
    checkout.learn("list", 0);
    let (old_file, new_file) =
        ("docs/exercises/ex02_y_flip.rs", "work/examples/ex02_y_flip/main.rs");
    let start = checkout.read(new_file);
    // The copy fits, and the converted file, which gets a `main`, does not.
    let comment = format!("// {}", "mine ".repeat(98));
    checkout.write(old_file, &format!("mod stage;\n{comment}"));
    assert!(checkout.learn_on_a_full_disk("list").contains("cannot write work/examples"));
    assert_eq!(checkout.read(new_file), start);

    assert!(checkout.learn("list", 0).contains(&format!("is now {new_file}")));
    assert!(checkout.read(new_file).starts_with(comment.trim_end()));
}

#[test]
fn format_2_opens_with_its_files_and_progress() {
    let checkout = old_checkout(FORMAT_2);
    let done = ["stage01_ground", "stage02_pillars", "ex01_late_name", "ex02_y_flip"];
    assert_eq!(checkout.done(), done);
    for (file, text) in files(FORMAT_2) {
        // These two are the course's own, and follow its updates.
        if file != "work/.cargo/config.toml" && !file.starts_with(".learn/given") {
            assert_eq!(checkout.read(file), text, "{file}");
        }
    }
    assert!(checkout.learn("hint", 0).contains("Hint 2 of 3 for ex03_pick_matrix"));
    checkout.learn("check ex1", 0);
}
