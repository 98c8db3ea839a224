//! The course: its steps and exercises work, and its pages agree with the program.

#[path = "../common/mod.rs"]
mod common;

mod capstones;
mod challenges;
mod checkout;
mod edits;
mod exercises;
mod inspector;
mod learn;
mod lessons;
mod links;
mod listings;
mod modules;
mod pages;
mod runs;
mod stages;
mod starter;
mod steps;
mod upgrade;

#[test]
fn the_steps_are_as_the_chapters_have_them() {
    if pages::rewriting() {
        common::steps::accept_edits();
    }
    let edited = common::steps::edited().join(" ");
    assert!(
        edited.is_empty(),
        "\nThe course's tests need the steps as they came, and you have edited: {edited}\n\
         Set your changes aside with `git stash`, or drop them with `git restore {edited}`.\n\
         If you are changing the course itself, run `./dev docs`.\n"
    );
}
