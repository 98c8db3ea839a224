//! `glpick learn`, as a student and a teacher use it.

mod building;
mod commands;
mod marking;
mod programs;
mod progress;
mod runaways;
mod saves;
#[cfg(target_os = "linux")]
mod terminal;
mod watcher;
mod watching;
