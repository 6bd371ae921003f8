//! Compares two models as a user meets them: by type name and attribute path.

use std::collections::{BTreeMap, BTreeSet};

use keelson_model::kubernetes::Endpoint;
use keelson_model::{Field, Resource, Shape};
use serde::Serialize;

use super::breaking::{self, Breakage, BreakingRule};
use crate::KubernetesModel;

#[derive(Debug, Default, Serialize)]
pub struct SchemaDiff {
    pub added_resources: Vec<String>,
    pub changed_resources: Vec<String>,
    pub removed_resources: Vec<String>,
    pub added_fields: Vec<FieldChange>,
    pub changed_fields: Vec<FieldChange>,
    pub removed_fields: Vec<FieldChange>,
    pub breaking: Vec<Breakage>,
}

/// A field of a shared type is listed once for each resource, at the first path to it.
#[derive(Debug, PartialEq, Serialize)]
pub struct FieldChange {
    pub resource: String,
    pub path: String,
    /// For a changed field, the properties that differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<String>,
}

impl SchemaDiff {
    /// Adds what `other` has besides. The two Google providers have the same type names.
    pub fn absorb(&mut self, other: SchemaDiff) {
        fn add<T: PartialEq>(all: &mut Vec<T>, more: Vec<T>) {
            let new: Vec<_> = more.into_iter().filter(|each| !all.contains(each)).collect();
            all.extend(new);
        }
        add(&mut self.added_resources, other.added_resources);
        add(&mut self.changed_resources, other.changed_resources);
        add(&mut self.removed_resources, other.removed_resources);
        add(&mut self.added_fields, other.added_fields);
        add(&mut self.changed_fields, other.changed_fields);
        add(&mut self.removed_fields, other.removed_fields);
        add(&mut self.breaking, other.breaking);
    }
    pub fn between(old: &KubernetesModel, new: &KubernetesModel) -> SchemaDiff {
        let (before, after) = (by_label(old), by_label(new));
        let only_in = |one: &Labelled, other: &Labelled| {
            one.keys().filter(|label| !other.contains_key(*label)).cloned().collect()
        };
        let mut diff = SchemaDiff {
            added_resources: only_in(&after, &before),
            removed_resources: only_in(&before, &after),
            ..SchemaDiff::default()
        };
        let gone = |name: &String| Breakage {
            rule: BreakingRule::ResourceRemoved,
            resource: name.clone(),
            path: String::new(),
            detail: "the resource type is gone".to_owned(),
        };
        diff.breaking.extend(diff.removed_resources.iter().map(gone));

        // An alias needs comparing only if it has moved to another resource.
        let mut compared = BTreeSet::new();
        for name in &old.resources.iter().flat_map(labels).collect::<Vec<_>>() {
            let pair = before.get(name).zip(after.get(name));
            let Some((was, is)) = pair.filter(|(was, is)| compared.insert((was.mode, &was.name, &is.name))) else {
                continue;
            };
            let findings = |diff: &SchemaDiff| {
                diff.added_fields.len() + diff.changed_fields.len() + diff.removed_fields.len() + diff.breaking.len()
            };
            let so_far = findings(&diff);
            let mut walk = Walk { old, new, resource: name, diff: &mut diff, seen: BTreeSet::new() };
            walk.broke("", breaking::of_resource(was, is));
            walk.blocks(&was.block, &is.block, "");
            if findings(&diff) > so_far {
                diff.changed_resources.push(name.clone());
            }
        }
        diff
    }
}

type Labelled<'a> = BTreeMap<String, &'a Resource<Endpoint>>;

fn by_label(model: &KubernetesModel) -> Labelled<'_> {
    model.resources.iter().flat_map(|resource| labels(resource).map(move |label| (label, resource))).collect()
}

fn labels(resource: &Resource<Endpoint>) -> impl Iterator<Item = String> {
    resource.names().map(|name| resource.mode.label(name))
}

struct Walk<'a> {
    old: &'a KubernetesModel,
    new: &'a KubernetesModel,
    resource: &'a str,
    diff: &'a mut SchemaDiff,
    seen: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Walk<'a> {
    fn blocks(&mut self, old_id: &'a str, new_id: &'a str, prefix: &str) {
        if !self.seen.insert((old_id, new_id)) {
            return;
        }
        let (old, new) = (self.old.block(old_id), self.new.block(new_id));
        let resource = self.resource;
        let change =
            |path: &str, properties| FieldChange { resource: resource.to_owned(), path: path.to_owned(), properties };
        for field in old.fields.iter().filter(|field| new.field(&field.name).is_none()) {
            let path = format!("{prefix}{}", field.name);
            self.broke(&path, vec![(BreakingRule::FieldRemoved, "the field is gone".to_owned())]);
            self.diff.removed_fields.push(change(&path, Vec::new()));
        }
        for field in &new.fields {
            let path = format!("{prefix}{}", field.name);
            let Some(was) = old.field(&field.name) else {
                self.broke(&path, breaking::of_new_field(field));
                self.diff.added_fields.push(change(&path, Vec::new()));
                continue;
            };
            let properties = differences(was, field);
            if !properties.is_empty() {
                self.broke(&path, breaking::of_field(was, field, old));
                self.diff.changed_fields.push(change(&path, properties));
            }
            if let Some((was, is)) = was.nested().zip(field.nested()) {
                self.blocks(&was.block, &is.block, &format!("{path}."));
            }
        }
    }

    fn broke(&mut self, path: &str, breaks: Vec<(BreakingRule, String)>) {
        let each =
            |(rule, detail)| Breakage { rule, resource: self.resource.to_owned(), path: path.to_owned(), detail };
        self.diff.breaking.extend(breaks.into_iter().map(each));
    }
}

/// The names of the properties that differ. What a nested type is called is no business of the user's.
fn differences(old: &Field, new: &Field) -> Vec<String> {
    let properties = |field: &Field| {
        let mut field = field.clone();
        if let Shape::Nested(nested) = &mut field.shape {
            nested.block.clear();
        }
        serde_json::json!(field).as_object().cloned().unwrap_or_default()
    };
    let (old, new) = (properties(old), properties(new));
    let names: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    names.into_iter().filter(|name| old.get(*name) != new.get(*name)).cloned().collect()
}
