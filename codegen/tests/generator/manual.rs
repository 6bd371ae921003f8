//! The README, the changelog and the pages that are not generated.

use std::fs;

use codegen::Project;

#[test]
fn every_link_leads_somewhere() {
    let root = Project::own_root();
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for path in docs.filter(|path| path.is_file()).chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name))) {
        let page = fs::read_to_string(&path).unwrap();
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(&target).unwrap_or_default().to_lowercase();
            let mut headings = text
                .lines()
                .filter(|line| line.starts_with('#'))
                .map(|line| line.replace(['#', '`', '/', ','], "").trim().replace(' ', "-"));
            let is_found = target.exists() && (anchor.is_empty() || headings.any(|own| own == anchor));
            assert!(is_found, "{}: {link}", path.display());
        }
    }
}
