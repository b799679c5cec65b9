//! Keeps the manual's links whole.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn pages() -> Vec<PathBuf> {
    let mut pages = files_under(&root().join("docs"));
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.extend(["README.md", "CHANGELOG.md"].map(|name| root().join(name)));
    pages
}

/// A page without its blocks of code, in which `#` begins no heading.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// As GitHub makes them from the headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
        anchor
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// The relative links and pictures of a page.
fn links(page: &Path) -> Vec<String> {
    let pattern = Regex::new(r#"(?:\]\(|src=")([^)"\s]+)"#).unwrap();
    let prose = prose(page);
    let all = pattern.captures_iter(&prose).map(|found| found[1].to_owned());
    all.filter(|link| !link.contains("://")).collect()
}

/// The file that a link leads to, if that exists and has the link's anchor.
fn follow(page: &Path, link: &str) -> Option<PathBuf> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let file =
        if path.is_empty() { page.to_owned() } else { page.parent()?.join(path).canonicalize().ok()? };
    (anchor.is_empty() || anchors(&file).iter().any(|known| known == anchor)).then_some(file)
}

#[test]
fn every_link_and_anchor_resolves() {
    let mut broken = Vec::new();
    for page in pages() {
        let dead = links(&page).into_iter().filter(|link| follow(&page, link).is_none());
        broken.extend(dead.map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "these lead nowhere: {broken:#?}");
}

#[test]
fn every_page_and_picture_can_be_reached_from_the_readme() {
    let (pages, mut reached) = (pages(), BTreeSet::new());
    let mut unread = vec![root().join("README.md")];
    while let Some(file) = unread.pop() {
        if reached.insert(file.clone()) && pages.contains(&file) {
            unread.extend(links(&file).iter().filter_map(|link| follow(&file, link)));
        }
    }
    let mut lost = files_under(&root().join("docs"));
    lost.retain(|file| !reached.contains(file));
    assert!(lost.is_empty(), "nothing links to {lost:#?}");
}

#[test]
fn each_recipe_stands_in_the_docs_as_it_is_tested() {
    let manual: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    for recipe in files_under(&root().join("packaging/recipes")) {
        assert!(manual.contains(&fs::read_to_string(&recipe).unwrap()), "{}", recipe.display());
    }
}
