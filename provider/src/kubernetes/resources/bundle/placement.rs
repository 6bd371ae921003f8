//! Gives each document its namespace, its key and its turn.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, put_at, take_at};

use super::order::{Turn, turns};
use super::source::Document;
use super::state::AppliedObjects;
use super::state::key::{key_of, reference_of};
use crate::common::json::text;
use crate::kubernetes::object::{Reference, failure_on};
use crate::kubernetes::session::Session;

/// By group and kind, whether its objects have a namespace.
pub type Scopes = BTreeMap<(String, String), bool>;

/// An object that the bundle is to have.
#[derive(Debug)]
pub struct Wanted {
    pub key: String,
    pub document: Document,
    pub turn: Turn,
}

/// A source whose documents all have their namespaces.
#[derive(Debug)]
pub struct Placed {
    /// In the order of their keys.
    pub wanted: Vec<Wanted>,
    /// Several may have one key, and an object may have it too.
    pub hooks: Vec<Document>,
}

impl Placed {
    /// Gives the keys of the objects.
    pub fn keys(&self) -> BTreeSet<String> {
        self.wanted.iter().map(|each| each.key.clone()).collect()
    }
}

pub fn kind_of(reference: &Reference) -> (String, String) {
    (reference.group().to_owned(), reference.kind.clone())
}

/// Gives the kinds of the CRDs among `documents`.
pub fn defined(documents: &[Document]) -> Scopes {
    let specs = documents.iter().filter(|each| each.reference.is_definition()).map(|each| &each.body["spec"]);
    let kind = |group, kind| (text(group).to_owned(), text(kind).to_owned());
    specs.map(|spec| (kind(&spec["group"], &spec["names"]["kind"]), spec["scope"] != "Cluster")).collect()
}

/// Tells whether an object has a namespace, if its kind is built in or among `defined`.
pub fn offline_scope(reference: &Reference, defined: &Scopes) -> Option<bool> {
    defined.get(&kind_of(reference)).copied().or_else(|| reference.built_in_scope())
}

/// Gives a reference with its own namespace, or else with `default`.
pub fn in_namespace(reference: &Reference, default: &str) -> Reference {
    let namespace = reference.namespace.as_deref().unwrap_or(default).to_owned();
    Reference { namespace: Some(namespace), ..reference.clone() }
}

/// Gives the scope of each kind in `documents`, as far as anyone knows it. Only a built-in group's unknown kind is an
/// error, since a CRD may yet come.
pub async fn scopes(session: &Session, documents: &[Document], applied: &AppliedObjects) -> Result<Scopes, Diagnostic> {
    let mut kinds = BTreeMap::new();
    for document in documents {
        kinds.entry(kind_of(&document.reference)).or_insert(document);
    }

    let mut scopes = defined(documents);
    for (kind, Document { reference, origin, .. }) in kinds {
        let known = offline_scope(reference, &scopes);
        let scope = match known.or_else(|| session.notes().scopes.get(&kind).copied()) {
            Some(scope) => Some(scope),
            None => match session.ask_best_effort(|cluster| reference.served(cluster)).await {
                Some(Ok(Some(target))) => Some(target.namespace.is_some()),
                Some(Ok(None)) if reference.is_in_built_in_group() => {
                    let error = reference.unserved(session.cluster().await?).await;
                    return Err(failure_on("plan", format!("{reference} ({origin})"), &error));
                }
                _ => remembered(applied, &kind),
            },
        };
        if let Some(scope) = scope {
            scopes.insert(kind, scope);
        }
    }
    Ok(scopes)
}

fn remembered(applied: &AppliedObjects, kind: &(String, String)) -> Option<bool> {
    let mut members = applied.members.iter().filter_map(|(key, member)| reference_of(key, &member.api_version));
    members.find(|member| kind_of(member) == *kind).map(|member| member.namespace.is_some())
}

/// Gives the first object whose kind has no known scope. A hook's kind may come with the objects that it follows.
pub fn unplaceable<'a>(documents: &'a [Document], scopes: &Scopes) -> Option<&'a Document> {
    documents.iter().find(|each| !scopes.contains_key(&kind_of(&each.reference)) && each.hook().is_none())
}

/// Gives the objects and the hooks. `namespace` is for those that need one and name none.
pub fn place(documents: Vec<Document>, scopes: &Scopes, namespace: &str) -> Result<Placed, Vec<Diagnostic>> {
    let mut placed = BTreeMap::<_, Document>::new();
    let mut hooks = Vec::new();
    let mut errors = Vec::new();
    for mut document in documents {
        set_namespace(&mut document, scopes, namespace);

        let key = key_of(&document.reference);
        if document.hook().is_some() {
            hooks.push(document);
        } else if let Some(first) = placed.get(&key) {
            errors.push(Diagnostic::error(
                format!("The source has {} twice", document.reference),
                format!("It is in {}, and in {}. Remove one.", first.origin, document.origin),
            ));
        } else {
            placed.insert(key, document);
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }

    Ok(Placed { wanted: in_turn(placed).map_err(|error| vec![error])?, hooks })
}

/// Gives each of these placed documents its turn.
pub fn in_turn(documents: BTreeMap<String, Document>) -> Result<Vec<Wanted>, Diagnostic> {
    let turns = turns(&documents)?;
    Ok(documents.into_iter().zip(turns).map(|((key, document), turn)| Wanted { key, document, turn }).collect())
}

/// Gives a document its own namespace or else `default`, or none if its kind has none.
pub fn set_namespace(document: &mut Document, scopes: &Scopes, default: &str) {
    if scopes.get(&kind_of(&document.reference)) == Some(&false) {
        document.reference.namespace = None;
        take_at(&mut document.body, "/metadata/namespace");
        return;
    }

    let namespace = document.reference.namespace.get_or_insert_with(|| default.to_owned());
    put_at(&mut document.body, "/metadata/namespace", namespace.as_str().into());
}
