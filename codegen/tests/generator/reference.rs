//! The reference pages.

use std::collections::BTreeSet;
use std::path::Path;

use codegen::Project;

use crate::scratch::{Scratch, assert_says};

#[test]
fn a_page_has_an_example_every_field_and_the_import() {
    let page = Scratch::widget().read("docs/resources/widget_v1.md");
    let description = r"A \<b\>toy\</b\> for the \*generator's\* tests.";
    let parts = [
        "resource \"kubernetes_widget_v1\" \"example\" {\ncolour = 1",
        "- `part` (block list: [Part](#part))",
        "- `count` (number)",
    ];
    assert_says(&page, &parts);
    assert_says(&page, &[description, "terraform import kubernetes_widget_v1.example NAME"]);
}

#[test]
fn every_link_leads_to_a_heading_and_the_pod_spec_is_written_once() {
    let output = Project::load(Project::own_root()).unwrap().generate().unwrap();
    let pages: Vec<_> =
        output.paths().filter(|path| path.starts_with("docs")).map(|path| (path, output.text(path).unwrap())).collect();
    let anchor = |heading: &str| heading.to_lowercase().replace(' ', "-").replace(['(', ')', '\\'], "");
    let headings = |(path, text): &(&Path, &str)| {
        text.lines()
            .filter_map(|line| line.strip_prefix(if path.ends_with("overrides.md") { "## " } else { "### " }))
            .map(|heading| format!("{}#{}", path.display(), anchor(heading)))
            .collect::<Vec<_>>()
    };
    let targets: Vec<_> = pages.iter().flat_map(headings).collect();
    assert_eq!(targets.iter().filter(|target| target.ends_with("#podspec")).count(), 1);
    let distinct: BTreeSet<_> = targets.iter().collect();
    assert_eq!(distinct.len(), targets.len(), "two headings of a page have one anchor");
    for (path, text) in &pages {
        let links = text.match_indices("](").filter(|(at, _)| !text[..*at].ends_with('\\'));
        for link in links.filter_map(|(at, _)| text[at + 2..].split(')').next()).filter(|link| link.contains('#')) {
            let target = link.strip_prefix("..").map_or_else(
                || format!("{}{link}", path.display()),
                |rest| format!("{}{rest}", path.ancestors().nth(2).unwrap().display()),
            );
            // A page that is not generated has its headings at the second level.
            let is_in_manual = || {
                let (page, wanted) = target.split_once('#').unwrap();
                let text = std::fs::read_to_string(Project::own_root().join(page)).unwrap_or_default();
                text.lines().filter_map(|line| line.strip_prefix("## ")).any(|heading| anchor(heading) == wanted)
            };
            assert!(distinct.contains(&target) || is_in_manual(), "{} links to {link}", path.display());
        }
    }
}
