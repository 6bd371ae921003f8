//! Reads the entries of `paths`. One that gives no document is an error, because its objects would be pruned.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use keelson_schema::{Diagnostic, Path, Value};
use keelson_yaml::read_text;

use super::document::Document;
use super::files::{self, Input, InputKind, PathError};
use super::folders::or_current;
use super::{CHART_FILE, SourceError};
use super::{kustomize, parse};

const LARGEST_FILE_MIB: u64 = 256;
const ABSENT: &str = "No file or folder has this path or matches it. A path starts at the folder that Terraform runs in, \
                      so begin it with ${path.module}. Pass text that the apply itself makes as content.";

/// What the entries of `paths` hold.
#[derive(Default)]
pub struct Contents<'a> {
    kustomize_flags: Vec<&'a str>,
    pub found: Vec<Result<Document, Diagnostic>>,
    /// The blank files and the empty folders.
    pub empty_paths: BTreeSet<String>,
    /// Whether an input has no document, by its canonical path. One that several entries reach is read once.
    is_blank: BTreeMap<PathBuf, bool>,
}

impl<'a> Contents<'a> {
    pub async fn read(config: &'a Value) -> Result<Contents<'a>, SourceError> {
        let kustomize_flags = config.get("kustomize_flags").as_list().iter().filter_map(Value::as_text).collect();
        let mut contents = Contents { kustomize_flags, ..Contents::default() };
        for (position, path) in config.get("paths").as_list().iter().enumerate() {
            contents.add_entry(path.as_str().unwrap_or_default(), position).await?;
        }
        Ok(contents)
    }

    async fn add_entry(&mut self, path: &str, position: usize) -> Result<(), SourceError> {
        let error =
            |summary: String, detail: &str| Diagnostic::error(summary, detail).at(Path::root("paths").index(position));
        let unreadable = |detail: &str| error(format!("Cannot read {path}"), detail);
        let reached = files::find(path).map_err(|problem| match problem {
            PathError::Absent => SourceError::Missing(unreadable(ABSENT)),
            PathError::Unreadable(cause) => SourceError::Invalid(vec![unreadable(&format!("{cause}."))]),
        })?;

        if let Some(chart) = reached.inputs.iter().find_map(chart_at) {
            let detail = format!(
                "Its templates have to be rendered. Take it out of paths, and write:\n\n  chart {{\n    source = {chart:?}\n  }}"
            );
            return Err(SourceError::Invalid(vec![error(format!("{} is a Helm chart", chart.display()), &detail)]));
        }

        let mut has_document = false;
        for input in &reached.inputs {
            if !self.is_blank.contains_key(&input.canonical) {
                self.add_input(input).await;
            }
            has_document |= self.is_blank.get(&input.canonical) == Some(&false);
        }
        if !has_document {
            let detail = format!(
                "{} Its objects would be pruned. If they are to go, take the entry out of paths.",
                why_blank(&reached.inputs)
            );
            return Err(SourceError::Missing(error(format!("{path} has no documents"), &detail)));
        }

        self.empty_paths.extend(reached.empty_folders.iter().map(|folder| folder.display().to_string()));
        Ok(())
    }

    async fn add_input(&mut self, input: &Input) {
        let path = input.path.display().to_string();
        let (source, text) = match input.kind {
            InputKind::File => (path.clone(), text_of(&input.path)),
            InputKind::Kustomization => {
                (format!("what {path} builds"), kustomize::build(&input.path, &self.kustomize_flags).await)
            }
        };
        let parsed = match &text {
            Ok(text) => parse::parse(text, &source, false),
            Err(cause) => vec![Err(Diagnostic::error(format!("Cannot read {source}"), format!("{cause}.")))],
        };

        if input.kind == InputKind::File && text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
            self.empty_paths.insert(path);
        }
        let is_blank = parsed.is_empty() && text.is_ok_and(|text| parse::is_blank(&text));
        self.is_blank.insert(input.canonical.clone(), is_blank);
        self.found.extend(parsed.into_iter().map(|each| each.map_err(|error| error.at(Path::root("paths")))));
    }
}

/// Gives the chart's folder, if the input is the file that describes a chart.
fn chart_at(input: &Input) -> Option<&std::path::Path> {
    let is_description = input.path.ends_with(CHART_FILE)
        && text_of(&input.path).is_ok_and(|text| parse::parse(&text, "", false).iter().any(Result::is_err));
    if is_description { input.path.parent().map(or_current) } else { None }
}

/// Says why an entry with these inputs gives no document.
fn why_blank(inputs: &[Input]) -> String {
    match inputs {
        [] => "It leads to no .yaml, .yml or .json file, as a submodule does that is not checked out.".to_owned(),
        [Input { kind: InputKind::Kustomization, path, .. }] => {
            format!("The kustomization in {} builds nothing.", path.display())
        }
        [Input { path, .. }] => format!("The file {} is empty, or has only comments.", path.display()),
        _ => "All that it leads to is empty, or has only comments.".to_owned(),
    }
}

fn text_of(file: &std::path::Path) -> Result<String, String> {
    let metadata = file.metadata().map_err(|error| error.to_string())?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE_MIB << 20 {
        return Err(format!("It has to be a regular file of up to {LARGEST_FILE_MIB} MiB"));
    }
    read_text(file).map_err(|error| error.to_string())
}
