//! Gives each document its namespace, its key and its turn.

use std::collections::BTreeMap;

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

pub fn kind_of(reference: &Reference) -> (String, String) {
    (reference.group().to_owned(), reference.kind.clone())
}

/// The kinds of the CRDs among `documents`.
pub fn defined(documents: &[Document]) -> Scopes {
    let specs = documents.iter().filter(|each| each.reference.is_definition()).map(|each| &each.body["spec"]);
    let kind = |group, kind| (text(group).to_owned(), text(kind).to_owned());
    specs.map(|spec| (kind(&spec["group"], &spec["names"]["kind"]), spec["scope"] != "Cluster")).collect()
}

/// The scope of each kind in `documents`, as far as anyone knows it. Only a built-in group's unknown kind is an error,
/// since a CRD may yet come.
pub async fn scopes(session: &Session, documents: &[Document], applied: &AppliedObjects) -> Result<Scopes, Diagnostic> {
    let (mut scopes, mut kinds) = (defined(documents), BTreeMap::new());
    documents.iter().for_each(|each| _ = kinds.entry(kind_of(&each.reference)).or_insert(each));
    for (kind, Document { reference, origin, .. }) in kinds {
        let known = scopes.get(&kind).copied().or_else(|| reference.built_in_scope());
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
        scopes.extend(scope.map(|scope| (kind, scope)));
    }
    Ok(scopes)
}

fn remembered(applied: &AppliedObjects, kind: &(String, String)) -> Option<bool> {
    let mut members = applied.members.iter().filter_map(|(key, member)| reference_of(key, &member.api_version));
    members.find(|member| kind_of(member) == *kind).map(|member| member.namespace.is_some())
}

/// The first document whose kind has no known scope.
pub fn unplaceable<'a>(documents: &'a [Document], scopes: &Scopes) -> Option<&'a Document> {
    documents.iter().find(|each| !scopes.contains_key(&kind_of(&each.reference)))
}

/// The objects, in the order of their keys. `namespace` is for those that need one and name none.
pub fn place(documents: Vec<Document>, scopes: &Scopes, namespace: &str) -> Result<Vec<Wanted>, Vec<Diagnostic>> {
    let (mut placed, mut errors) = (BTreeMap::<_, Document>::new(), Vec::new());
    for mut document in documents {
        let is_namespaced = scopes.get(&kind_of(&document.reference)) != Some(&false);
        let own = document.reference.namespace.take();
        document.reference.namespace = is_namespaced.then(|| own.unwrap_or_else(|| namespace.to_owned()));
        match &document.reference.namespace {
            Some(namespace) => put_at(&mut document.body, "/metadata/namespace", namespace.as_str().into()),
            None => drop(take_at(&mut document.body, "/metadata/namespace")),
        }
        match placed.get(&key_of(&document.reference)) {
            Some(first) => errors.push(Diagnostic::error(
                format!("The source has {} twice", document.reference),
                format!("It is in {}, and in {}. Remove one.", first.origin, document.origin),
            )),
            None => drop(placed.insert(key_of(&document.reference), document)),
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let turns = turns(&placed).map_err(|error| vec![error])?;
    Ok(placed.into_iter().zip(turns).map(|((key, document), turn)| Wanted { key, document, turn }).collect())
}
