//! Turns a text into objects, each of which knows where it is written.

use keelson_schema::{Diagnostic, Json, Path, pointer_to, take_at};
use keelson_yaml::{self as yaml, Tree, Unreadable};

use super::document::{Document, Visibility};
use super::hook::Hook;
use crate::common::json::{members, text};
use crate::kubernetes::engine::write::as_sent;
use crate::kubernetes::kinds::rules::data_size;
use crate::kubernetes::kinds::secret::{self, is_secret};
use crate::kubernetes::object::metadata::last_applied;
use crate::kubernetes::object::{Reference, SchemaCursor, unlisted};
use crate::kubernetes::resources::bundle::state::marks;

/// Gives the objects in `text`, and an error for each document that is none. `source` names the text.
pub fn parse(text: &str, source: &str, is_hidden: bool) -> Vec<Result<Document, Diagnostic>> {
    let trees = match yaml::documents(text) {
        Ok(trees) => trees,
        Err(Unreadable { line, problem }) => {
            return vec![Err(bad(&format!("{source}, line {line}"), &problem.to_string()))];
        }
    };
    let objects = trees.iter().flat_map(with_lines).filter(|(_, object)| is_installed(object));
    objects.map(|(line, object)| document(object, format!("{source}, line {line}"), is_hidden)).collect()
}

/// Tells whether `text` has nothing but comments, spaces and the lines between documents.
pub fn is_blank(text: &str) -> bool {
    yaml::documents(text).is_ok_and(|trees| trees.iter().all(|tree| tree.to_json().is_null()))
}

fn with_lines(tree: &Tree) -> Vec<(u64, Json)> {
    let objects = unlisted(tree.to_json());
    let items = tree.get("items").map_or(&[][..], Tree::items);
    let items = if items.len() == objects.len() { items } else { &[] };
    objects.into_iter().enumerate().map(|(at, object)| (items.get(at).unwrap_or(tree).line, object)).collect()
}

fn is_installed(object: &Json) -> bool {
    let annotations = &object["metadata"]["annotations"];
    let is_empty = object.is_null() || object.as_object().is_some_and(|map| map.is_empty());
    !is_empty
        && annotations["config.kubernetes.io/local-config"] != "true"
        && Hook::of(object).is_none_or(|hook| !hook.events.is_empty())
}

fn document(object: Json, origin: String, is_hidden: bool) -> Result<Document, Diagnostic> {
    if let Some(problem) = problem(&object) {
        return Err(bad(&origin, problem));
    }
    let reference = Reference::of_object(&object).map_err(|error| bad(&origin, error.detail.trim_end_matches('.')))?;
    let cursor = SchemaCursor::offline(&reference);
    if let Some(pointer) = unquoted(cursor, &object) {
        let problem =
            format!("{} has to be text, and YAML reads it otherwise. Put it in quotes", Path::of_pointer(&pointer));
        return Err(bad(&origin, &problem));
    }

    let mut body = as_sent(&object);
    // Only its CRD knows which of a custom resource's nulls are values.
    if reference.is_in_built_in_group() {
        cursor.drop_nulls(&mut body);
    }
    if let Some(metadata) = body.get_mut("metadata") {
        SchemaCursor::Unknown.drop_nulls(metadata);
    }
    take_at(&mut body, "/status");
    take_at(&mut body, &last_applied());
    marks::erase(&mut body);

    let visibility = if is_hidden || is_secret(&body) { Visibility::Hidden } else { Visibility::Shown };
    let document = Document::new(reference, body, origin, visibility);
    match data_size::check_object(&document.body) {
        Some(error) => Err(document.locate(error)),
        None => Ok(document),
    }
}

fn problem(object: &Json) -> Option<&'static str> {
    let lacks = |part: &Json| text(part).is_empty();
    if !object.is_object() {
        return Some("the document is not an object with an apiVersion and a kind");
    }
    if text(&object["apiVersion"]).starts_with("kustomize.config.k8s.io/") {
        return Some("the document is a kustomization. Call its file kustomization.yaml, and name the folder in paths");
    }
    if lacks(&object["apiVersion"]) {
        return Some("the document has no apiVersion. If it is no manifest, leave it out");
    }
    if lacks(&object["kind"]) {
        return Some("the document has no kind. If it is no manifest, leave it out");
    }
    if !text(&object["kind"]).chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Some("the kind has more than letters and digits");
    }

    let metadata = &object["metadata"];
    let is_map_or_null = |part: &Json| part.is_object() || part.is_null();
    let has_prefix = !lacks(&metadata["generateName"]);
    if lacks(&metadata["name"]) && has_prefix && Hook::of(object).is_none() {
        return Some("the object has only a generateName, by which it could not be found again. Give it a name");
    }
    if lacks(&metadata["name"]) && !has_prefix {
        return Some("the object needs a metadata.name, as text");
    }
    if !metadata["namespace"].is_string() && !metadata["namespace"].is_null() {
        return Some("metadata.namespace has to be text. Put it in quotes");
    }
    if !is_map_or_null(&metadata["labels"]) || !is_map_or_null(&metadata["annotations"]) {
        return Some("metadata.labels and metadata.annotations have to be maps");
    }
    None
}

/// Gives the pointer to a value of another type where the API takes text. The reader has made 1.1 of `1.10` and true of
/// `on`, so it cannot be sent as text either.
fn unquoted(cursor: SchemaCursor, json: &Json) -> Option<String> {
    match json {
        Json::Number(_) | Json::Bool(_) => cursor.is_text().then(String::new),
        // Such as `password: {abc}`.
        Json::Array(_) | Json::Object(_) if matches!(cursor, SchemaCursor::Member(_)) && cursor.is_text() => {
            Some(String::new())
        }
        Json::Array(items) => {
            items.iter().enumerate().find_map(|(at, item)| Some(format!("/{at}{}", unquoted(cursor.item(), item)?)))
        }
        _ => members(json).iter().find_map(|(key, value)| {
            let inner = cursor.key(if key == secret::AS_TEXT { secret::STORED } else { key });
            unquoted(inner, value).map(|rest| pointer_to("", key) + &rest)
        }),
    }
}

fn bad(origin: &str, problem: &str) -> Diagnostic {
    Diagnostic::error(format!("Cannot read {origin}"), format!("There, {problem}."))
}
