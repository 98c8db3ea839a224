//! The exercises and the stages, as one list. docs/architecture.md describes their files.

use super::{files, solutions};
use crate::tools::output;
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::path::Path;

pub struct Task {
    pub name: String,
    /// A stage's number, from 1. An exercise has none.
    pub stage: Option<usize>,
    pub title: String,
    pub chapter: u32,
    /// The pages to read first.
    pub pages: Vec<String>,
    /// What an exercise asks for. A stage's page says that.
    pub goal: String,
    /// Where the student's files are, from the project's top folder.
    pub folder: String,
    answers: String,
}

/// Every task by chapter. A chapter's exercises come before its stages.
pub fn all() -> Result<Vec<Task>> {
    let mut tasks = Vec::new();
    for folder in ["docs/exercises/answers", "docs/stages/answers"] {
        let paths = files::under(Path::new(folder));
        if paths.is_empty() {
            return Err(output::refused(anyhow!(
                "there is no course in this folder: run `cargo run -- learn` in the top folder of \
                 glpick's source, the one that holds Cargo.toml and docs"
            )));
        }
        for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "txt")) {
            let task = Task::read(path);
            tasks.push(task.with_context(|| format!("cannot use {}", path.display()))?);
        }
    }
    tasks.sort_by_key(|task| (task.chapter, task.name.clone()));
    Ok(tasks)
}

/// The task with this name, or a short one such as `stage3` or `ex02`.
pub fn named<'a>(tasks: &'a [Task], name: &str) -> Result<&'a Task> {
    let typed = name.to_lowercase();
    let is_named = |task: &&Task| {
        let short = task.name.split('_').next().unwrap_or_default();
        let without_zero = short.replace("x0", "x").replace("e0", "e");
        [&task.name, short, &without_zero].contains(&&*typed)
    };
    let unknown = || anyhow!("there is no task {name:?}: `cargo run -- learn list` has the names");
    tasks.iter().find(is_named).ok_or_else(|| output::refused(unknown()))
}

pub fn stages(tasks: &[Task]) -> impl DoubleEndedIterator<Item = &Task> {
    tasks.iter().filter(|task| task.stage.is_some())
}

impl Task {
    fn read(path: &Path) -> Result<Task> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let answers = read(path)?;
        let chapter = answers.lines().next().and_then(|line| line.strip_prefix("chapter "));
        let chapter = chapter.and_then(|it| it.parse().ok()).context("it names no chapter")?;
        let stage = name.strip_prefix("stage").and_then(|rest| rest.get(..2)?.parse().ok());
        let mut pages = vec![page("docs", chapter as usize)?];
        let (folder, title, goal);
        if let Some(number) = stage {
            pages.push(page("docs/stages", number)?);
            let heading = read(&pages[1])?.lines().next().unwrap_or_default().replace("# ", "");
            (folder, title, goal) = ("work/src".into(), heading.replace('.', ":"), String::new());
        } else {
            // The comment at the top is a title, and then the goal.
            let start = read(format!("docs/exercises/start/{name}.rs"))?;
            let comment = start.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
            let comment = comment.collect::<Vec<_>>().join("\n");
            let (first, rest) = comment.split_once(".\n\n").context("its file has no title")?;
            (folder, title, goal) = (format!("work/examples/{name}"), first.into(), rest.into());
        }
        Ok(Task { name, stage, title, chapter, pages, goal, folder, answers })
    }

    /// The file to edit.
    pub fn file(&self) -> String {
        format!("{}/main.rs", self.folder)
    }

    /// Each part of the answers under this heading.
    pub fn sections(&self, heading: &str) -> Vec<&str> {
        let parts = self.answers.split("\n== ").filter_map(|part| part.split_once('\n'));
        parts.filter(|part| part.0 == heading).map(|part| part.1.trim_end()).collect()
    }

    /// The file as the task begins.
    pub fn start(&self) -> Result<String> {
        match self.stage {
            Some(number) => Ok(stage_solutions(number - 1)?.remove(0)),
            None => read(format!("docs/exercises/start/{}.rs", self.name)),
        }
    }

    pub fn solution(&self) -> Result<String> {
        match self.stage {
            Some(number) => Ok(stage_solutions(number)?.remove(0)),
            None => Ok([self.sections("solution"), self.sections("why")].concat().join("\n\n")),
        }
    }
}

/// The student's file once each stage is done, from `first` to the last. Stage 0 is the empty window.
pub fn stage_solutions(first: usize) -> Result<Vec<String>> {
    const PORT: &str = "docs/steps/tutorial27.rs";
    let edit = |source: &str, task: &Task, heading| {
        let mut edits = task.sections(heading).into_iter();
        edits.try_fold(source.to_owned(), |source, edits| solutions::edit(&source, edits)).with_context(|| {
            format!("the solutions are made from {PORT}, which has changed: `git restore {PORT}` puts it back")
        })
    };
    let (tasks, port) = (all()?, read(PORT)?);
    let mut made: Vec<String> = Vec::new();
    for task in stages(&tasks).rev().filter(|task| task.stage >= Some(first)) {
        made.insert(0, edit(made.first().unwrap_or(&port), task, "from the next solution")?);
        if first == 0 && task.stage == Some(1) {
            made.insert(0, edit(&made[0], task, "start from the solution")?);
        }
    }
    Ok(made)
}

/// The page of a folder whose name begins with this number.
fn page(folder: &str, number: usize) -> Result<String> {
    let start = format!("{number:02}-");
    let mut names = fs::read_dir(folder)?.flatten().flat_map(|it| it.file_name().into_string());
    let name = names.find(|name| name.starts_with(&start) && name.ends_with(".md"));
    Ok(format!("{folder}/{}", name.with_context(|| format!("{folder} has no page {number}"))?))
}

fn read(path: impl AsRef<Path>) -> Result<String> {
    let text = fs::read_to_string(&path);
    Ok(text.with_context(|| format!("cannot read {}", path.as_ref().display()))?.replace('\r', ""))
}
