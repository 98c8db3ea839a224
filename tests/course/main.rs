//! The course: its steps and exercises work, and its pages agree with the program.

#[path = "../common/mod.rs"]
mod common;

mod capstones;
mod challenges;
mod edits;
mod exercises;
mod inspector;
mod learn;
mod links;
mod listings;
mod modules;
mod pages;
mod runs;
mod stages;
mod starter;
mod steps;
