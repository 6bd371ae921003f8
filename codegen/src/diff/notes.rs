//! Drafts release notes from a schema diff.

use std::collections::BTreeMap;

use serde::Serialize;

use super::SchemaDiff;

#[derive(Serialize)]
pub struct ReleaseNote {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(into = "&str")]
pub enum Kind {
    BreakingChange,
    Deprecation,
    Enhancement,
    NewResource,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Kind::BreakingChange => "breaking-change",
            Kind::Deprecation => "deprecation",
            Kind::Enhancement => "enhancement",
            Kind::NewResource => "new-resource",
        }
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        kind.id()
    }
}

pub fn draft(diff: &SchemaDiff) -> Vec<ReleaseNote> {
    let note = |kind, text| ReleaseNote { kind, text };
    let mut notes: Vec<_> = diff
        .breaking
        .iter()
        .map(|each| note(Kind::BreakingChange, format!("{}: {}", place(&each.resource, &each.path), each.detail)))
        .collect();
    let deprecated =
        diff.changed_fields.iter().filter(|field| field.properties.iter().any(|name| name == "deprecated"));
    notes.extend(deprecated.map(|field| {
        note(Kind::Deprecation, format!("{}: its deprecation has changed", place(&field.resource, &field.path)))
    }));
    notes.extend(diff.added_resources.iter().map(|name| note(Kind::NewResource, format!("`{name}`"))));
    let mut added: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for field in &diff.added_fields {
        added.entry(&field.resource).or_default().push(&field.path);
    }
    notes.extend(
        added
            .into_iter()
            .map(|(resource, paths)| note(Kind::Enhancement, format!("`{resource}`: added `{}`", paths.join("`, `")))),
    );
    notes
}

fn place(resource: &str, path: &str) -> String {
    if path.is_empty() { format!("`{resource}`") } else { format!("`{path}` of `{resource}`") }
}
