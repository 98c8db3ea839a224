//! The exercises and the stages, as one list.

use super::stages::{self, STAGES};
use anyhow::{Context, Result};
use std::fs;

pub const EXERCISES: &str = "docs/exercises";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Exercise,
    /// With its index in [`STAGES`].
    Stage(usize),
}

pub struct Task {
    pub name: String,
    pub kind: Kind,
    pub title: String,
    pub chapter: u32,
    /// What to do, or which page says so.
    pub goal: String,
    /// The file to edit, from the project's top folder.
    pub file: String,
    /// That file's name as a Cargo example.
    pub example: String,
    pub hints: Vec<String>,
    pub solution: String,
    /// The file as the task begins.
    pub start: String,
}

/// Every task by chapter. A chapter's exercises come before its stages.
pub fn all() -> Result<Vec<Task>> {
    let answers = fs::read_dir(format!("{EXERCISES}/answers")).ok().context(
        "there is no course in this folder: run `cargo run -- learn` in the top folder of \
         glpick's source, the one that holds Cargo.toml and docs",
    )?;
    let mut tasks = Vec::new();
    for entry in answers {
        let file = entry?.file_name().to_string_lossy().into_owned();
        // A desktop or an editor may leave files of its own here.
        if let Some(name) = file.strip_suffix(".txt").filter(|name| name.starts_with("ex")) {
            tasks.push(exercise(name)?);
        }
    }
    tasks.extend((0..STAGES.len()).map(stage));
    tasks.sort_by_key(|task| (task.chapter, task.name.clone()));
    Ok(tasks)
}

/// docs/exercises/README.md describes the two files that this reads.
fn exercise(name: &str) -> Result<Task> {
    let read = |folder: &str| {
        let path = format!("{EXERCISES}/{folder}/{name}.txt");
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"));
        text.map(|text| text.replace("\r\n", "\n"))
    };
    let answers = read("answers")?;
    let start = read("start")?;
    let sections = |heading: &'static str| {
        let texts = answers.split("\n== ").filter_map(move |text| text.strip_prefix(heading));
        texts.map(|text| text.trim_end().to_string())
    };
    let chapter = answers.lines().next().and_then(|line| line.strip_prefix("chapter "));
    let chapter = chapter.and_then(|number| number.parse().ok());

    // The comment at the top is a title, the goal, and then commands.
    let comment = start.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
    let comment = comment.collect::<Vec<_>>().join("\n");
    let mut paragraphs = comment.split("\n\n");
    Ok(Task {
        name: name.into(),
        kind: Kind::Exercise,
        title: paragraphs.next().unwrap_or(name).trim_end_matches('.').into(),
        chapter: chapter.with_context(|| format!("the answers of {name} name no chapter"))?,
        goal: paragraphs.next().unwrap_or_default().into(),
        file: format!("{EXERCISES}/{name}.rs"),
        example: name.into(),
        hints: sections("hint\n").collect(),
        solution: sections("solution\n").chain(sections("why\n")).collect::<Vec<_>>().join("\n\n"),
        start,
    })
}

fn stage(index: usize) -> Task {
    let stage = &STAGES[index];
    Task {
        name: stage.name.into(),
        kind: Kind::Stage(index),
        title: format!("Stage {}: {}", index + 1, stage.title),
        chapter: stage.chapter,
        goal: format!("{} says what to build.", stage.page),
        file: stages::FILE.into(),
        example: stages::EXAMPLE.into(),
        hints: stage.hints.iter().map(|hint| hint.to_string()).collect(),
        solution: stages::solution(index),
        start: stages::start(index),
    }
}
