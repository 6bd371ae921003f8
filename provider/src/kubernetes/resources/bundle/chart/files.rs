//! Reads a chart's folder or archive for what is needed before it is rendered: its name, a digest, and its CRDs.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path};

use flate2::read::GzDecoder;
use glob::{MatchOptions, Pattern};
use keelson_schema::{Json, is_equal};
use keelson_yaml as yaml;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::common::json::to_plain_text;
use crate::kubernetes::resources::bundle::history::StoredChart;
use crate::kubernetes::resources::bundle::source::CHART_FILE;

/// More than Helm itself unpacks.
const LARGEST_MIB: usize = 256;
/// How deep archives of subcharts may lie in each other.
const DEEPEST: usize = 16;
/// What changes beside a chart without being a part of it, as where the chart's folder is the module's.
const ALWAYS_IGNORED: [&str; 5] = [".git", ".terraform*", "*.tfstate*", "*.tfplan", ".DS_Store"];

/// A chart's files, with those in its subcharts' archives, by their paths.
#[derive(Default)]
pub struct ChartFiles {
    files: BTreeMap<String, Vec<u8>>,
    bytes: usize,
}

impl ChartFiles {
    pub fn read(path: &Path) -> io::Result<ChartFiles> {
        let mut chart = ChartFiles::default();
        if path.is_dir() {
            chart.add_folder(path)?;
        } else {
            chart.add_archive("", std::fs::File::open(path)?, 0)?;
        }
        if !chart.files.contains_key(CHART_FILE) {
            return Err(io::Error::other(format!("it has no {CHART_FILE}")));
        }
        Ok(chart)
    }

    /// Gives the chart's name and version, and a digest that is the same however its files were checked out or packed.
    pub fn describe(&self) -> String {
        let mut digest = Sha256::new();
        for (path, bytes) in &self.files {
            digest.update(path);
            digest.update(content_digest(bytes));
        }
        let description = self.document(CHART_FILE);
        let name = to_plain_text(&description["name"]);
        let version = to_plain_text(&description["version"]);
        format!("{name} {version} ({})", hex::encode(&digest.finalize()[..8]))
    }

    /// Tells whether this is the chart that Helm has stored, as far as Helm stores one.
    pub fn is(&self, stored: &StoredChart) -> bool {
        let description = self.document(CHART_FILE);
        let stored_files: BTreeMap<_, _> = stored.files().collect();
        let has_same = |(path, bytes): (&&str, &Vec<u8>)| {
            self.files.get(*path).is_some_and(|own| content_digest(own) == content_digest(bytes))
        };
        let mut templates = self.files.keys().filter(|path| path.starts_with("templates/"));
        // Helm may have added the subcharts' defaults.
        let stored_defaults = stored.defaults.clone().unwrap_or_default().into();
        to_plain_text(&description["name"]) == stored.metadata.name
            && to_plain_text(&description["version"]) == stored.metadata.version
            && stored_files.iter().all(has_same)
            && templates.all(|path| stored_files.contains_key(path.as_str()))
            && is_among(&self.document("values.yaml"), &stored_defaults)
    }

    /// Tells whether the chart or a subchart has this text anywhere.
    pub fn mentions(&self, text: &str) -> bool {
        self.files.values().any(|bytes| str::from_utf8(bytes).is_ok_and(|content| content.contains(text)))
    }

    /// Writes the chart into a folder, with its subcharts unpacked.
    pub fn unpack(&self, folder: &Path) -> io::Result<()> {
        for (path, bytes) in &self.files {
            let path = path.replace(".tgz/", "/");
            if !Path::new(&path).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(io::Error::other(format!("the chart's file {path:?} is outside it")));
            }
            let file = folder.join(path);
            std::fs::create_dir_all(file.parent().unwrap_or(folder))?;
            std::fs::write(file, bytes)?;
        }
        Ok(())
    }

    fn document(&self, path: &str) -> Json {
        self.files.get(path).and_then(|bytes| documents(bytes).pop()).unwrap_or_default()
    }

    /// Gives the objects in the `crds` folders, also those of subcharts that the values turn off.
    pub fn definitions(&self) -> Vec<Json> {
        self.files.iter().filter(|(path, _)| is_in_crds_folder(path)).flat_map(|(_, bytes)| documents(bytes)).collect()
    }

    fn add_folder(&mut self, root: &Path) -> io::Result<()> {
        let ignored = ignore_rules(&yaml::read_text(&root.join(".helmignore")).unwrap_or_default());
        let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
        let is_wanted = |entry: &walkdir::DirEntry| {
            !ignored.iter().any(|rule| rule.matches(&relative(entry.path()), entry.file_type().is_dir()))
        };
        for entry in WalkDir::new(root).follow_links(true).min_depth(1).into_iter().filter_entry(is_wanted) {
            let entry = entry?;
            if entry.file_type().is_file() {
                self.add_file(relative(entry.path()), std::fs::File::open(entry.path())?, 0)?;
            }
        }
        Ok(())
    }

    /// Adds the files of an archive under `prefix`, without the one folder that they are in.
    fn add_archive(&mut self, prefix: &str, archive: impl Read, depth: usize) -> io::Result<()> {
        for entry in tar::Archive::new(GzDecoder::new(archive)).entries()? {
            let mut entry = entry?;
            let path = entry.path()?.to_string_lossy().into_owned();
            if entry.header().entry_type().is_file()
                && let Some((_, inner)) = path.split_once('/')
            {
                self.add_file(format!("{prefix}{inner}"), &mut entry as &mut dyn Read, depth)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: String, file: impl Read, depth: usize) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.bytes += file.take((LARGEST_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
        if self.bytes > LARGEST_MIB << 20 {
            return Err(io::Error::other(format!("its files come to more than {LARGEST_MIB} MiB")));
        }

        let is_subchart = path.ends_with(".tgz") && path.rsplit('/').nth(1) == Some("charts");
        if is_subchart && depth < DEEPEST {
            return self.add_archive(&format!("{path}/"), &bytes[..], depth + 1);
        }
        self.files.insert(path, bytes);
        Ok(())
    }
}

fn content_digest(bytes: &[u8]) -> Vec<u8> {
    match str::from_utf8(bytes) {
        Ok(text) => Sha256::digest(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")).to_vec(),
        Err(_) => Sha256::digest(bytes).to_vec(),
    }
}

/// Tells whether `all` has each value of `part`.
fn is_among(part: &Json, all: &Json) -> bool {
    match part {
        Json::Object(map) => map.iter().all(|(key, value)| is_among(value, &all[key])),
        _ => part.is_null() || is_equal(part, all),
    }
}

/// Tells whether a path below a chart's folder is in the `crds` folder of that chart or of a subchart.
pub fn is_in_crds_folder(path: &str) -> bool {
    match path.strip_prefix("charts/").and_then(|rest| rest.split_once('/')) {
        Some((_, in_subchart)) => is_in_crds_folder(in_subchart),
        None => path.starts_with("crds/"),
    }
}

/// Gives the documents of a file. Helm says what is wrong with one that cannot be read.
pub fn documents(bytes: &[u8]) -> Vec<Json> {
    let trees = yaml::documents(&String::from_utf8_lossy(bytes)).unwrap_or_default();
    trees.iter().map(yaml::Tree::to_json).filter(|document| !document.is_null()).collect()
}

/// One line of `.helmignore`.
struct IgnoreRule {
    pattern: Pattern,
    /// It has a slash, and so is about the whole path and not its last part.
    is_anchored: bool,
    is_for_folders: bool,
}

/// Reads `.helmignore`. With a negation none of it counts, since a file that is wrongly ignored would hide a change.
fn ignore_rules(text: &str) -> Vec<IgnoreRule> {
    let mut lines: Vec<_> =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    if lines.iter().any(|line| line.starts_with('!')) {
        lines.clear();
    }
    let rule = |line: &str| {
        let glob = line.trim_end_matches('/');
        let pattern = Pattern::new(glob.trim_start_matches('/')).ok()?;
        Some(IgnoreRule { pattern, is_anchored: glob.contains('/'), is_for_folders: line.ends_with('/') })
    };
    lines.into_iter().chain(ALWAYS_IGNORED).filter_map(rule).collect()
}

impl IgnoreRule {
    fn matches(&self, path: &str, is_folder: bool) -> bool {
        let subject = if self.is_anchored { path } else { path.rsplit('/').next().unwrap_or(path) };
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        (is_folder || !self.is_for_folders) && self.pattern.matches_with(subject, options)
    }
}

#[test]
fn the_digest_follows_the_charts_own_files_however_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let describe_with = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        ChartFiles::read(folder.path()).unwrap().describe()
    };
    describe_with(CHART_FILE, "name: shop\nversion: 1.0.0\n");
    let first = describe_with(".helmignore", "# notes\n*.md\n/ci/\n");
    assert!(first.starts_with("shop 1.0.0 ("));
    assert_eq!(describe_with(CHART_FILE, "\u{feff}name: shop\r\nversion: 1.0.0\r\n"), first);
    for ignored in ["docs/README.md", "ci/values.yaml", "terraform.tfstate"] {
        assert_eq!(describe_with(ignored, "a"), first, "{ignored}");
    }
    assert_ne!(describe_with("templates/ci/a.yaml", "a"), first);
}
