//! Pins a release of Kubernetes, or adds an older one beside it.

use std::path::Path;

use keelson_model::kubernetes::{VERSION, minor};
use serde_json::Value as Json;

use super::archive::archive;
use super::document::Document;
use crate::json::{json_files, read};
use crate::project::SPECS;
use crate::{Error, Output};

const ORIGIN: &str = "# Kubernetes API specs

`openapi.json` has the built-in types of the release in `VERSION`, in all their versions, and the URLs at which objects are
created. It is made from what kube-apiserver serves under `/openapi/v3`, or what Kubernetes publishes of that. Copyright The
Kubernetes Authors, under the Apache License 2.0.

`cargo run -p codegen -- upgrade` replaces this directory.
";

pub fn is_older(root: &Path, release: &str) -> bool {
    minor(release) < pinned_release(root).as_deref().and_then(minor)
}

fn pinned_release(root: &Path) -> Option<String> {
    Some(std::fs::read_to_string(root.join(SPECS).join(VERSION)).ok()?.trim().to_owned())
}

fn pinned(root: &Path) -> Result<Document, Error> {
    let folder = root.join(SPECS);
    let files = if folder.exists() { json_files(&folder)? } else { Vec::new() };
    let documents = files.iter().map(|path| read(path).map(|(_, document)| document));
    Ok(Document::merge(documents.collect::<Result<_, _>>()?))
}

pub fn add(root: &Path, documents: Vec<Json>, release: Option<String>, output: &mut Output) -> Result<(), Error> {
    let named = || Some(documents.first()?["info"]["version"].as_str()?.to_owned());
    let release = release.or_else(named).filter(|release| minor(release).is_some()).ok_or(Error::NoRelease)?;
    let mut new = Document::merge(documents);
    let old = pinned(root)?;
    if is_older(root, &release) {
        return archive(root, &release, new.schemas, Some(&old), output);
    }

    // Otherwise a single file would pass for a release that has dropped every other group.
    if let Some(lost) = old.stable_versions().difference(&new.stable_versions()).next() {
        let problem = format!("the new documents lack {lost}, which it has. Pass all of the release's");
        return Err(Error::Input { path: SPECS.into(), problem });
    }
    new.complete_from(&old);
    if let Some(previous) = pinned_release(root).filter(|previous| minor(previous) < minor(&release)) {
        archive(root, &previous, old.schemas, None, output)?;
    }
    output.own(SPECS);
    output.add(format!("{SPECS}/openapi.json"), format!("{:#}\n", new.into_json()));
    output.add(format!("{SPECS}/{VERSION}"), release + "\n");
    output.add(format!("{SPECS}/README.md"), ORIGIN.to_owned());
    Ok(())
}
