//! Keeps the objects that a chart renders only while its `lookup` does not find them, such as a key that is drawn once.

use std::collections::BTreeSet;

use super::render::{Rendered, Renderer, documents_in};
use crate::common::json::members;
use crate::kubernetes::object::{PathStep, Place, carry_over};
use crate::kubernetes::resources::bundle::placement::in_namespace;
use crate::kubernetes::resources::bundle::source::Document;
use crate::kubernetes::resources::bundle::state::marks::Marks;

/// The fields of an object that are not its content.
const HEADER: [&str; 3] = ["apiVersion", "kind", "metadata"];

impl Renderer<'_> {
    /// Adds those that are the bundle's or its release's, with their live content. They would be pruned otherwise.
    pub(super) async fn add_created_once(&self, rendered: &mut Rendered) {
        let arguments = self.template.arguments;
        let key_of = |document: &Document| in_namespace(&document.reference, arguments.namespace).key();
        let released = self.history.release.iter().flat_map(|release| release.record.objects.values());
        let released: BTreeSet<_> = released.map(key_of).collect();
        let mut lacking = self.template.relay.found();
        lacking.retain(|key, live| Marks::of(live).identity() == arguments.identity() || released.contains(key));
        for document in rendered.documents() {
            lacking.remove(&key_of(document));
        }
        if lacking.is_empty() {
            return;
        }

        for (path, text) in self.render_blind(rendered).await {
            for mut document in documents_in(&path, &text).unwrap_or_default() {
                if document.hook().is_some() {
                    continue;
                }
                let Some(live) = lacking.remove(&key_of(&document)) else { continue };
                let content = members(&document.body).keys().filter(|field| !HEADER.contains(&field.as_str()));
                document.kept = content.map(|field| Place(vec![PathStep::Field(field.clone())])).collect();
                carry_over(&document.kept, &live, &mut document.body);
                rendered.files.entry(path.clone()).or_default().push(document);
            }
        }
    }
}
