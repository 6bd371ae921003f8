//! The links of every page, generated or not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use codegen::Project;
use walkdir::WalkDir;

/// Each page's text, without its code blocks.
fn pages() -> BTreeMap<PathBuf, String> {
    let root = Project::own_root().canonicalize().unwrap();
    let mut paths = vec![root.join("README.md"), root.join("CHANGELOG.md")];
    for entry in WalkDir::new(root.join("docs")) {
        paths.push(entry.unwrap().into_path());
    }

    let mut pages = BTreeMap::new();
    for path in paths.into_iter().filter(|path| path.is_file()) {
        let prose = fs::read_to_string(&path).unwrap().split("\n```").step_by(2).collect();
        pages.insert(path, prose);
    }
    pages
}

/// The anchor that GitHub gives each heading.
fn anchors(page: &str) -> Vec<String> {
    let mut all = Vec::new();
    for heading in page.lines().filter(|line| line.starts_with("##")) {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');
        all.push(anchor);
    }
    all
}

/// The target of each link within the repository.
fn links(page: &str) -> Vec<&str> {
    let mut all = Vec::new();
    for (at, opening) in page.match_indices("](") {
        let target = page[at + opening.len()..].split(')').next().unwrap();
        if !page[..at].ends_with('\\') && !target.contains("://") {
            all.push(target);
        }
    }
    all
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = pages();
    let anchors: BTreeMap<_, _> = pages.iter().map(|(path, page)| (path, anchors(page))).collect();
    let mut broken = BTreeSet::new();
    for (path, page) in &pages {
        for link in links(page) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_sound = match target.canonicalize() {
                Ok(_) if anchor.is_empty() => true,
                Ok(target) => anchors.get(&target).is_some_and(|all| all.iter().any(|each| each == anchor)),
                Err(_) => false,
            };
            if !is_sound {
                broken.insert(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn no_two_headings_of_a_page_have_one_anchor() {
    // Each version of the changelog has the same headings.
    for (path, page) in pages().iter().filter(|(path, _)| !path.ends_with("CHANGELOG.md")) {
        let mut seen = BTreeSet::new();
        for anchor in anchors(page) {
            assert!(seen.insert(anchor.clone()), "{} has #{anchor} twice", path.display());
        }
    }
}

#[test]
fn the_pod_spec_is_written_once() {
    let all: Vec<_> = pages().values().flat_map(|page| anchors(page)).collect();
    assert_eq!(all.iter().filter(|anchor| *anchor == "podspec").count(), 1);
}
