//! Pins a release of Kubernetes, or adds an older one beside it.

use std::collections::BTreeMap;
use std::path::Path;

use keelson_model::kubernetes::{VERSION, minor};
use serde_json::{Map, Value as Json, json};

use super::swagger;
use crate::json::{entries, json_files, put, read};
use crate::project::{OLDER_SPECS, SPECS};
use crate::{Error, Output};

/// The starts of the names of built-in types, as against those of a cluster's CRDs and extensions.
const BUILT_IN: [&str; 3] = ["io.k8s.api.", "io.k8s.apiextensions-apiserver.", "io.k8s.kube-aggregator."];
/// A server has these of a property, and published files may not.
const SERVERS_OWN: [&[&str]; 3] = [&["enum"], &["items", "enum"], &["default"]];

const ORIGIN: &str = "# Kubernetes API specs

The OpenAPI documents of the release in `VERSION`, for its stable group versions, indented and with sorted keys. They are
what kube-apiserver serves under `/openapi/v3`, or what Kubernetes publishes of that. Copyright The Kubernetes Authors,
under the Apache License 2.0.

`cargo run -p codegen -- upgrade` replaces this directory.
";

pub fn is_older(root: &Path, release: &str) -> bool {
    minor(release) < pinned_release(root).as_deref().and_then(minor)
}

fn pinned_release(root: &Path) -> Option<String> {
    Some(std::fs::read_to_string(root.join(SPECS).join(VERSION)).ok()?.trim().to_owned())
}

pub fn add(root: &Path, documents: Vec<Json>, release: Option<String>, output: &mut Output) -> Result<(), Error> {
    let named = || Some(documents.first()?["info"]["version"].as_str()?.to_owned());
    let release = release.or_else(named).filter(|release| minor(release).is_some()).ok_or(Error::NoRelease)?;
    let converted =
        |document: Json| if document.get("swagger").is_some() { swagger::to_openapi(document) } else { document };
    let documents: Vec<_> = documents.into_iter().map(converted).collect();
    if is_older(root, &release) {
        return archive(root, &release, schemas(&documents), false, output);
    }
    let folder = root.join(SPECS);
    let files = if folder.exists() { json_files(&folder)? } else { Vec::new() };
    let pinned = files.iter().map(|path| read(path).map(|(_, document)| document)).collect::<Result<Vec<_>, _>>()?;
    let old = schemas(&pinned);
    let mut stable = documents.into_iter().filter_map(stable_part).collect::<BTreeMap<_, _>>();
    // Otherwise a single file would pass for a release that has dropped every other group.
    let served = |document: &Json| collections(document).map(group_version).collect::<Vec<_>>();
    let now: Vec<_> = stable.values().flat_map(served).collect();
    if let Some(lost) = pinned.iter().flat_map(served).find(|name| !now.contains(name)) {
        let problem = format!("the new documents lack {lost}, which it has. Pass all of the release's");
        return Err(Error::Input { path: SPECS.into(), problem });
    }
    carry_over(&old, &mut stable);
    if let Some(previous) = pinned_release(root).filter(|previous| minor(previous) < minor(&release)) {
        archive(root, &previous, old, true, output)?;
    }
    output.own(SPECS);
    for (name, document) in &stable {
        output.add(format!("{SPECS}/{name}.json"), format!("{document:#}\n"));
    }
    output.add(format!("{SPECS}/{VERSION}"), release + "\n");
    output.add(format!("{SPECS}/README.md"), ORIGIN.to_owned());
    Ok(())
}

fn archive(
    root: &Path,
    release: &str,
    definitions: Map<String, Json>,
    was_served: bool,
    output: &mut Output,
) -> Result<(), Error> {
    let name = release.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-");
    let path = Path::new(OLDER_SPECS).join(format!("{name}.json"));
    let was_served =
        was_served || (root.join(&path).exists() && read(&root.join(&path))?.1["x-keelson-served"] == true);
    let kept = json!({ "info": { "version": release }, "definitions": definitions, "x-keelson-served": was_served });
    output.add(path, format!("{kept:#}\n"));
    Ok(())
}

fn schemas(documents: &[Json]) -> Map<String, Json> {
    let all = documents.iter().flat_map(|document| entries(&document["components"]["schemas"]));
    all.map(|(name, schema)| (name.clone(), schema.clone())).collect()
}

/// The URLs at which built-in objects of a stable version are created.
fn collections(document: &Json) -> impl Iterator<Item = &str> {
    let is_built_in = |operations: &Json| {
        let mut bodies =
            entries(&operations["post"]["requestBody"]["content"]).filter_map(|(_, it)| it["schema"]["$ref"].as_str());
        bodies.any(|reference| BUILT_IN.iter().any(|start| reference.contains(start)))
    };
    entries(&document["paths"])
        .filter(move |(url, operations)| is_stable(url, '/') && is_built_in(operations))
        .map(|(url, _)| url.as_str())
}

/// The start of a URL that names its group version, such as `apis/apps/v1`.
fn group_version(url: &str) -> String {
    url.split('/').skip(1).take(if url.starts_with("/apis/") { 3 } else { 2 }).collect::<Vec<_>>().join("/")
}

fn is_stable(name: &str, separator: char) -> bool {
    let is_early = |part: &str| part.starts_with('v') && ["alpha", "beta"].iter().any(|stage| part.contains(stage));
    !name.split(separator).any(is_early)
}

/// A document's stable versions, with a name for its file. Clusters switch alpha and beta versions off, so no resource
/// is made from one.
fn stable_part(mut document: Json) -> Option<(String, Json)> {
    let mut names: Vec<_> = collections(&document).map(group_version).collect();
    names.dedup();
    document.get_mut("paths")?.as_object_mut()?.retain(|url, _| is_stable(url, '/'));
    document.pointer_mut("/components/schemas")?.as_object_mut()?.retain(|name, _| is_stable(name, '.'));
    match &names[..] {
        [] => None,
        [one] => Some((one.replace('/', "__"), document)),
        _ => Some(("all".to_owned(), document)),
    }
}

/// Gives documents that have no enums, or no defaults, those of the pinned ones.
fn carry_over(old: &Map<String, Json>, documents: &mut BTreeMap<String, Json>) {
    for path in SERVERS_OWN {
        let value = |property: &Json| {
            Some(path.iter().fold(property, |json, key| &json[key]).clone()).filter(|it| !it.is_null())
        };
        let all = documents.values().flat_map(|document| entries(&document["components"]["schemas"]));
        if all.flat_map(|(_, schema)| entries(&schema["properties"])).any(|(_, property)| value(property).is_some()) {
            continue;
        }
        for (name, schema) in old {
            for (key, property) in entries(&schema["properties"]) {
                let Some(known) = value(property) else { continue };
                let pointer = format!("/components/schemas/{name}/properties/{key}");
                for place in documents.values_mut().filter_map(|document| document.pointer_mut(&pointer)) {
                    put(place, path, known.clone());
                }
            }
        }
    }
}
