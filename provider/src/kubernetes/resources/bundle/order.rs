//! The waves in which objects are written. Those of one wave go in parallel, and deleting runs in reverse.

use std::collections::BTreeMap;

use keelson_schema::Diagnostic;

use super::key::key_of;
use super::source::Document;
use crate::common::json::text;
use crate::kubernetes::object::Reference;
use crate::kubernetes::safeguards::in_brief;

const DEPENDS_ON: &str = "config.kubernetes.io/depends-on";

/// A stage, and how many dependencies within it come first.
pub type Wave = (u8, u32);

/// When one object is written.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub wave: Wave,
    /// The keys of the objects that have to be ready first.
    pub awaits: Vec<String>,
}

/// The wave of an object without dependencies. The ledger stores these numbers.
pub fn stage(object: &Reference) -> Wave {
    let stage = match object.kind.as_str() {
        _ if !object.is_in_built_in_group() => 4,
        "Namespace" | "CustomResourceDefinition" => 0,
        // A token needs its account, a binding its role, and a claim its class or its volume.
        "Secret" | "RoleBinding" | "ClusterRoleBinding" | "PersistentVolumeClaim" | "Service" => 2,
        "Pod" | "ReplicationController" | "Ingress" | "APIService" => 3,
        _ if ["apps", "batch", "autoscaling"].contains(&object.group()) => 3,
        // They would judge the rest before the pods behind them run.
        _ if object.group() == "admissionregistration.k8s.io" => 5,
        _ => 1,
    };
    (stage, 0)
}

/// The turn of each document, in the order of their keys.
pub fn turns(documents: &BTreeMap<String, Document>) -> Result<Vec<Turn>, Diagnostic> {
    let positions: BTreeMap<_, _> = documents.keys().enumerate().map(|(at, key)| (key.as_str(), at)).collect();
    let definitions: BTreeMap<_, _> = (documents.values().enumerate())
        .filter(|(_, each)| each.reference.is_definition())
        .map(|(at, each)| ((text(&each.body["spec"]["group"]), text(&each.body["spec"]["names"]["kind"])), at))
        .collect();
    let (mut turns, mut followers, mut unmet) = (Vec::new(), vec![Vec::new(); documents.len()], Vec::new());
    for (at, document) in documents.values().enumerate() {
        let (reference, awaits) = (&document.reference, dependencies(document, documents)?);
        let namespace = reference.namespace.as_ref().map(|name| format!("Namespace//{name}"));
        let leaders: Vec<_> = (awaits.iter().chain(&namespace).filter_map(|key| positions.get(key.as_str())))
            .chain(definitions.get(&(reference.group(), reference.kind.as_str())))
            .collect();
        leaders.iter().for_each(|leader| followers[**leader].push(at));
        unmet.push(leaders.len());
        turns.push(Turn { wave: stage(reference), awaits });
    }
    let mut free: Vec<_> = (0..turns.len()).filter(|at| unmet[*at] == 0).collect();
    while let Some(leader) = free.pop() {
        let (stage, depth) = turns[leader].wave;
        for at in followers[leader].iter().copied() {
            turns[at].wave = turns[at].wave.max((stage, depth + 1));
            unmet[at] -= 1;
            free.extend((unmet[at] == 0).then_some(at));
        }
    }
    let stuck = documents.values().zip(unmet).filter(|(_, unmet)| *unmet > 0);
    let stuck: Vec<_> = stuck.map(|(each, _)| format!("{} ({})", each.reference, each.origin)).collect();
    let detail = format!("These are in the circle or wait for it: {}. Remove one {DEPENDS_ON}.", in_brief(&stuck));
    if stuck.is_empty() {
        Ok(turns)
    } else {
        Err(Diagnostic::error("Objects depend on each other in a circle", detail))
    }
}

/// The keys of the objects that the annotation names.
fn dependencies(document: &Document, all: &BTreeMap<String, Document>) -> Result<Vec<String>, Diagnostic> {
    let resolve = |(position, written): (usize, &str)| {
        let error = |problem: &str| {
            let named = if document.is_hidden { format!("Entry {}", position + 1) } else { format!("{written:?}") };
            let detail = format!("{named} in its {DEPENDS_ON} {problem}.");
            Diagnostic::error(format!("Cannot order {} ({})", document.reference, document.origin), detail)
        };
        // Without one, it may mean the namespace that the bundle gives both.
        let (group, namespaces, kind, name) = match written.split('/').collect::<Vec<_>>()[..] {
            [group, "namespaces", namespace, kind, name] => (group, [Some(namespace); 2], kind, name),
            [group, kind, name] => (group, [None, document.reference.namespace.as_deref()], kind, name),
            _ => return Err(error("is neither group/kind/name nor group/namespaces/namespace/kind/name")),
        };
        let key = |namespace: Option<&str>| {
            let (kind, name, namespace) = (kind.to_owned(), name.to_owned(), namespace.map(str::to_owned));
            key_of(&Reference { api_version: format!("{group}/"), kind, namespace, name })
        };
        let found = namespaces.into_iter().map(key).find(|key| all.contains_key(key));
        found.ok_or_else(|| error("is not in this bundle. Correct it, or use Terraform's depends_on"))
    };
    let written = text(&document.body["metadata"]["annotations"][DEPENDS_ON]).split(',').map(str::trim);
    written.filter(|each| !each.is_empty()).enumerate().map(resolve).collect()
}
