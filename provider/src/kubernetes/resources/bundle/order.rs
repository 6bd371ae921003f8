//! The waves in which objects are written. Those of one wave go in parallel, and deleting runs in reverse.

use std::collections::BTreeMap;

use keelson_schema::Diagnostic;
use petgraph::algo::{kosaraju_scc, toposort};
use petgraph::graphmap::DiGraphMap;

use super::source::Document;
use super::state::key::key_of;
use super::state::wave::{Subwave, stage};
use crate::common::advice::in_brief;
use crate::common::json::text;
use crate::kubernetes::kinds::namespace;
use crate::kubernetes::object::Reference;

const DEPENDS_ON: &str = "config.kubernetes.io/depends-on";

/// When one object is written.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub wave: Subwave,
    /// The keys of the objects that have to be ready first.
    pub awaits: Vec<String>,
}

/// Gives the turn of each document, in the order of their keys.
pub fn turns(documents: &BTreeMap<String, Document>) -> Result<Vec<Turn>, Diagnostic> {
    let all: Vec<&Document> = documents.values().collect();
    let positions: BTreeMap<_, _> = documents.keys().enumerate().map(|(at, key)| (key.as_str(), at)).collect();
    let mut definitions = BTreeMap::new();
    for (position, document) in all.iter().enumerate().filter(|(_, each)| each.reference.is_definition()) {
        let spec = &document.body["spec"];
        definitions.insert((text(&spec["group"]), text(&spec["names"]["kind"])), position);
    }

    // An edge leads from an object to one that has to come after it.
    let mut graph = DiGraphMap::<usize, ()>::new();
    let mut turns = Vec::new();
    for (position, document) in all.iter().enumerate() {
        let reference = &document.reference;
        let awaits = dependencies(document, documents)?;
        let namespace = namespace::around(reference).map(|namespace| key_of(&namespace));
        let leaders = awaits.iter().chain(&namespace).filter_map(|key| positions.get(key.as_str()));
        for leader in leaders.chain(definitions.get(&(reference.group(), reference.kind.as_str()))) {
            graph.add_edge(*leader, position, ());
        }
        turns.push(Turn { wave: stage(reference), awaits });
    }

    let order = toposort(&graph, None).map_err(|_| circle(&graph, &all))?;
    for leader in order {
        let (stage, depth) = turns[leader].wave;
        for follower in graph.neighbors(leader) {
            turns[follower].wave = turns[follower].wave.max((stage, depth + 1));
        }
    }
    Ok(turns)
}

/// Gives the error that names the documents which depend on each other.
fn circle(graph: &DiGraphMap<usize, ()>, all: &[&Document]) -> Diagnostic {
    let is_circle = |group: &Vec<usize>| group.len() > 1 || group.iter().any(|at| graph.contains_edge(*at, *at));
    let members = kosaraju_scc(graph).into_iter().filter(is_circle).flatten();
    let names: Vec<_> = members.map(|at| format!("{} ({})", all[at].reference, all[at].origin)).collect();
    let detail = format!("These are in the circle: {}. Remove one {DEPENDS_ON}.", in_brief(&names));
    Diagnostic::error("Objects depend on each other in a circle", detail)
}

/// Gives the keys of the objects that the annotation names.
fn dependencies(document: &Document, all: &BTreeMap<String, Document>) -> Result<Vec<String>, Diagnostic> {
    let resolve = |(position, written): (usize, &str)| {
        let error = |problem: &str| {
            let named = if document.is_shown() { format!("{written:?}") } else { format!("Entry {}", position + 1) };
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
            key_of(&Reference {
                api_version: format!("{group}/"),
                kind: kind.to_owned(),
                namespace: namespace.map(str::to_owned),
                name: name.to_owned(),
            })
        };
        let found = namespaces.into_iter().map(key).find(|key| all.contains_key(key));
        found.ok_or_else(|| error("is not in this bundle. Correct it, or use Terraform's depends_on"))
    };
    let written = text(&document.body["metadata"]["annotations"][DEPENDS_ON]).split(',').map(str::trim);
    written.filter(|each| !each.is_empty()).enumerate().map(resolve).collect()
}
