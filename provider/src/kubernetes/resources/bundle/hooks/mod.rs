//! The hooks of one operation, in the order in which they run.

mod runner;

use std::collections::BTreeMap;

use keelson_schema::put_at;

pub use self::runner::HookRunner;
use super::source::{Document, Event, Timing};
use super::state::Operation;
use super::state::key::key_of;
use super::state::wave::stage;
use crate::common::json::text;
use crate::kubernetes::engine::write::generated_name;
use crate::kubernetes::object::Reference;

/// The hooks that one operation runs. Each has its name, and so can be listed before it is created.
#[derive(Default)]
pub struct Schedule {
    pub pre: Vec<Document>,
    pub post: Vec<Document>,
}

impl Schedule {
    pub fn of(hooks: &[Document], operation: Option<Operation>) -> Schedule {
        let Some(operation) = operation else { return Schedule::default() };
        let at = |timing| at(hooks, Event(timing, operation)).into_iter().map(with_name).collect();
        Schedule { pre: at(Timing::Pre), post: at(Timing::Post) }
    }

    pub fn is_empty(&self) -> bool {
        self.pre.is_empty() && self.post.is_empty()
    }

    /// Gives the apiVersion of each hook's object, by its key.
    pub fn objects(&self) -> BTreeMap<String, String> {
        let references = self.pre.iter().chain(&self.post).map(|hook| &hook.reference);
        references.map(|reference| (key_of(reference), reference.api_version.clone())).collect()
    }
}

/// Names each hook of an operation by its event and its key, in the order in which they run.
pub fn names(hooks: &[Document], operation: Operation) -> Vec<String> {
    [Timing::Pre, Timing::Post].map(|timing| names_at(hooks, Event(timing, operation))).concat()
}

pub fn names_at(hooks: &[Document], event: Event) -> Vec<String> {
    let mut names = Vec::new();
    for hook in at(hooks, event) {
        let name = if hook.has_generated_name() {
            format!("{}*", text(&hook.body["metadata"]["generateName"]))
        } else {
            hook.reference.name.clone()
        };
        names.push(format!("{event} {}", key_of(&Reference { name, ..hook.reference.clone() })));
    }
    names
}

/// Gives the hooks of an event by weight and then by name, as Helm runs them. Those of one name go by their waves.
fn at(hooks: &[Document], event: Event) -> Vec<&Document> {
    let weighted = hooks.iter().filter_map(|document| {
        let hook = document.hook().filter(|hook| hook.events.contains(&event))?;
        Some((hook.weight, document))
    });
    let mut all: Vec<_> = weighted.collect();
    all.sort_by_key(|(weight, document)| (*weight, &document.reference.name, stage(&document.reference)));
    all.into_iter().map(|(_, document)| document).collect()
}

fn with_name(hook: &Document) -> Document {
    let mut hook = hook.clone();
    if hook.reference.name.is_empty() {
        hook.reference.name = generated_name(text(&hook.body["metadata"]["generateName"]));
        put_at(&mut hook.body, "/metadata/name", hook.reference.name.as_str().into());
    }
    hook
}
