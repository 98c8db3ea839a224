//! The exercises and the stages, as one list. docs/architecture.md describes their files.

use super::files;
use crate::tools::output;
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::path::Path;

#[derive(Clone)]
pub struct Task {
    pub name: String,
    /// A stage's number, from 1. An exercise has none.
    pub stage: Option<usize>,
    pub title: String,
    pub chapter: usize,
    /// The pages to read first: the chapters since the task before, and then a stage's own page.
    pub pages: Vec<String>,
    /// What an exercise asks for. A stage's page says that.
    pub goal: String,
    /// Where the student's files are, from the project's top folder.
    pub folder: String,
    pub hints: Vec<String>,
    /// The solution, as a diff from the file that the task begins with.
    pub diff: String,
    /// What to say when it passes.
    pub why: String,
}

impl Task {
    /// The file to edit.
    pub fn file(&self) -> String {
        format!("{}/main.rs", self.folder)
    }
}

/// Every task by chapter. A chapter's exercises come before its stages.
pub fn all() -> Result<Vec<Task>> {
    let mut tasks = read_folder("docs/exercises/answers")?;
    tasks.extend(read_folder("docs/stages/answers")?);
    tasks.sort_by_key(|task| task.chapter);

    let mut next_chapter = 1;
    for task in &mut tasks {
        for chapter in next_chapter..=task.chapter {
            task.pages.push(page("docs", chapter)?);
        }
        next_chapter = task.chapter + 1;
        if let Some(stage) = task.stage {
            task.pages.push(page("docs/stages", stage)?);
        }
    }
    Ok(tasks)
}

/// The task with this name, or a short one such as `stage3` or `ex02`.
pub fn named<'a>(tasks: &'a [Task], name: &str) -> Result<&'a Task> {
    let typed = name.to_lowercase();
    for task in tasks {
        let short = task.name.split('_').next().unwrap_or_default();
        let without_zero = short.replace("ex0", "ex").replace("stage0", "stage");
        if typed == task.name || typed == short || typed == without_zero {
            return Ok(task);
        }
    }
    let unknown = anyhow!("there is no task {name:?}: `cargo run -- learn list` has the names");
    Err(output::refused(unknown))
}

pub fn stages(tasks: &[Task]) -> impl DoubleEndedIterator<Item = &Task> {
    tasks.iter().filter(|task| task.stage.is_some())
}

/// An exercise as the course gives it.
pub fn exercise_start(name: &str) -> Result<String> {
    read_text(format!("docs/exercises/start/{name}.rs"))
}

/// One of the course's own files. Git may have given it Windows' line ends.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()));
    Ok(text?.replace('\r', ""))
}

fn read_folder(folder: &str) -> Result<Vec<Task>> {
    let mut tasks = Vec::new();
    for path in files::under(Path::new(folder)) {
        if path.extension().is_some_and(|extension| extension == "txt") {
            tasks.push(read_task(&path).with_context(|| format!("cannot use {}", path.display()))?);
        }
    }
    if tasks.is_empty() {
        return Err(output::refused(anyhow!(
            "there is no course in this folder: run `cargo run -- learn` in the top folder of \
             glpick's source, the one that holds Cargo.toml and docs"
        )));
    }
    Ok(tasks)
}

/// The task that has its answers at `path`.
fn read_task(path: &Path) -> Result<Task> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let answers = read_text(path)?;
    let mut task = Task {
        stage: stage_number(&name),
        title: String::new(),
        chapter: chapter_number(&answers).context("its first line should be `chapter N`")?,
        pages: Vec::new(),
        goal: String::new(),
        folder: "work/src".into(),
        hints: sections(&answers, "hint").into_iter().map(join_lines).collect(),
        diff: sections(&answers, "solution").concat(),
        why: join_lines(&sections(&answers, "why").concat()),
        name,
    };
    if let Some(stage) = task.stage {
        let page = read_text(page("docs/stages", stage)?)?;
        let heading = page.lines().next().unwrap_or_default();
        task.title = heading.trim_start_matches("# ").replacen('.', ":", 1);
    } else {
        let comment = first_comment(&exercise_start(&task.name)?);
        let (title, goal) = comment.split_once(".\n\n").context("its program has no title")?;
        task.title = title.into();
        task.goal = join_lines(goal);
        task.folder = format!("work/examples/{}", task.name);
    }
    Ok(task)
}

/// The 3 of `stage03_viewers`.
fn stage_number(name: &str) -> Option<usize> {
    let (number, _) = name.strip_prefix("stage")?.split_once('_')?;
    number.parse().ok()
}

fn chapter_number(answers: &str) -> Option<usize> {
    answers.lines().next()?.strip_prefix("chapter ")?.parse().ok()
}

/// Each part of the answers that has this heading.
fn sections<'a>(answers: &'a str, heading: &str) -> Vec<&'a str> {
    let mut found = Vec::new();
    for section in answers.split("\n== ") {
        if let Some((first_line, text)) = section.split_once('\n')
            && first_line == heading
        {
            found.push(text.trim_end());
        }
    }
    found
}

fn first_comment(source: &str) -> String {
    let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
    lines.map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Puts each paragraph on one line, so that it can be wrapped to fit the terminal. An indented
/// line is code, and stays a line.
fn join_lines(text: &str) -> String {
    let mut joined = String::new();
    let mut follows_prose = false;
    for line in text.lines() {
        let is_prose = !line.is_empty() && !line.starts_with(' ');
        if !joined.is_empty() {
            joined.push(if is_prose && follows_prose { ' ' } else { '\n' });
        }
        joined += line;
        follows_prose = is_prose;
    }
    joined
}

/// The page of a folder whose name begins with this number.
fn page(folder: &str, number: usize) -> Result<String> {
    let start = format!("{number:02}-");
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(&start) && name.ends_with(".md") {
            return Ok(format!("{folder}/{name}"));
        }
    }
    Err(anyhow!("{folder} has no page {number}"))
}
