//! Work in format 1 arrives whole.

use crate::checkout::Checkout;

fn old_checkout() -> Checkout {
    let checkout = Checkout::new();
    let files = include_str!("format_1.txt").split("\n=== ").skip(1);
    for (file, text) in files.filter_map(|file| file.split_once('\n')) {
        checkout.write(file, text);
    }
    checkout
}

#[test]
fn files_modules_progress_hints_and_kept_copies_all_arrive() {
    let checkout = old_checkout();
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
    let checkout = old_checkout();
    let old = checkout.read("docs/stages/my_tutorial27.rs");
    checkout.write("work/src/main.rs", "newer");
    assert!(checkout.learn("list", 0).contains("is now in .learn/kept/stage01_ground-1"));
    assert_eq!(checkout.read("work/src/main.rs"), "newer");
    assert_eq!(checkout.read(".learn/kept/stage01_ground-1/main.rs"), old);
}
