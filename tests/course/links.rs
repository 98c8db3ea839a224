//! Every link leads somewhere, and every page and picture can be reached.

use crate::pages;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

/// Where the links and pictures point, leaving out the web.
fn links(text: &str) -> Vec<String> {
    let target = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    };
    parser(text).filter_map(target).filter(|url| !url.contains("://")).map(String::from).collect()
}

/// The anchors that code hosts and mdBook give the headings.
fn anchors(text: &str) -> Vec<String> {
    let (mut anchors, mut heading) = (Vec::new(), String::new());
    for event in parser(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(words) | Event::Code(words) => heading += &words,
            Event::End(TagEnd::Heading(_)) => {
                heading.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                anchors.push(heading.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

/// The file that a link on `page` leads to.
fn follow(page: &Path, link: &str) -> Result<PathBuf, String> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let path = if file.is_empty() { page.into() } else { page.parent().unwrap().join(file) };
    let path = path.canonicalize().map_err(|_| format!("there is no {file}"))?;
    if anchor.is_empty() || anchors(&pages::read(&path)?).iter().any(|own| own == anchor) {
        Ok(path)
    } else {
        Err(format!("no heading for {link}"))
    }
}

/// The files that a page's good links lead to, in order.
fn targets(page: &Path) -> Vec<PathBuf> {
    links(&pages::read(page).unwrap()).iter().filter_map(|link| follow(page, link).ok()).collect()
}

fn docs() -> PathBuf {
    pages::root().join("docs").canonicalize().unwrap()
}

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn file_name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    let mut faults = Vec::new();
    for page in pages::all() {
        for link in links(&pages::read(&page).unwrap()) {
            let fault = follow(&page, &link).err();
            faults.extend(fault.map(|fault| format!("{}: {fault}", pages::name(&page))));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_missing_file_or_heading_is_a_broken_link() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.md");
    let text = "## 4. One `GL_CALL`, no more\n[a](#4-one-gl_call-no-more) [b](page.md#two) \
                ![c](gone.png) [d](https://example.com) `[e](code)`";
    fs::write(&page, text).unwrap();
    let is_good: Vec<_> = links(text).iter().map(|link| follow(&page, link).is_ok()).collect();
    assert_eq!(is_good, [true, false, false]);
}

#[test]
fn every_example_that_a_page_names_exists() {
    let manifest = pages::read(&pages::root().join("Cargo.toml")).unwrap();
    for page in pages::all().into_iter().filter(|page| !page.ends_with("changelog.md")) {
        for after in pages::read(&page).unwrap().split("--example ").skip(1) {
            let name = after.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            // Chapter 19 has the student make `my_game`.
            let is_the_readers = ["NAME", "my_game"].contains(&name);
            let exists = is_the_readers || manifest.contains(&format!("name = \"{name}\""));
            assert!(exists, "{} names an example {name:?}", pages::name(&page));
        }
    }
}

#[test]
fn each_chapter_ends_with_links_to_its_neighbours() {
    let files = files_in(&docs());
    let names = files.iter().map(|path| file_name(path));
    let chapters: Vec<_> = names.filter(|name| name.starts_with(char::is_numeric)).collect();
    assert!(chapters.len() >= 16, "{chapters:?}");
    for (index, chapter) in chapters.iter().enumerate() {
        let text = pages::read(&docs().join(chapter)).unwrap();
        assert!(text.starts_with(&format!("# {}. ", index + 1)), "the title of {chapter}");
        let expected = [chapters[..index].last(), Some(&"README.md"), chapters.get(index + 1)];
        let expected: Vec<_> = expected.into_iter().flatten().copied().collect();
        let found = links(text.lines().last().unwrap());
        // The last chapter may lead on to anything.
        assert!(found.iter().take(expected.len()).eq(&expected), "{chapter} ends with {found:?}");
    }
}

#[test]
fn every_page_is_in_the_contents_and_in_the_book() {
    for list in ["README.md", "SUMMARY.md"] {
        let listed = targets(&docs().join(list));
        for page in pages::all().iter().map(|page| page.canonicalize().unwrap()) {
            let is_list = [list, "SUMMARY.md"].iter().any(|name| page == docs().join(name));
            let is_listed = is_list || !page.starts_with(docs()) || listed.contains(&page);
            assert!(is_listed, "docs/{list} has no link to {}", page.display());
        }
    }
}

#[test]
fn every_picture_is_on_a_page() {
    let shown: BTreeSet<_> = pages::every().iter().flat_map(|page| targets(page)).collect();
    let pictures = files_in(&docs().join("pictures"));
    let orphans = pictures.difference(&shown).map(|path| file_name(path));
    // A desktop may leave hidden files of its own.
    let orphans: Vec<_> = orphans.filter(|name| !name.starts_with('.')).collect();
    assert!(orphans.is_empty(), "no page shows {orphans:?}");
}
