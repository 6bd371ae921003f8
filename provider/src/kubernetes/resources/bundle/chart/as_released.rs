//! Takes a Helm release's own objects for the rendering, where the chart and the values are the release's.
//!
//! A new rendering may differ all the same: another version of Helm has made it, and `lookup` and the cluster's APIs have
//! moved on. A move is no upgrade, so that waits for the next change, as it would with Helm.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::is_equal;

use super::render::{Rendered, Renderer};
use super::template::Occasion;
use crate::common::advice::first_few;
use crate::kubernetes::object::Place;
use crate::kubernetes::resources::bundle::history::Revision;
use crate::kubernetes::resources::bundle::placement::in_namespace;
use crate::kubernetes::resources::bundle::places::{differing, is_within_any};
use crate::kubernetes::resources::bundle::source::Document;

const MOST_FIELDS_NAMED: usize = 3;

impl Renderer<'_> {
    /// Gives the rendering of a revision. `None` if the chart or the values are others.
    pub async fn as_released(&self, revision: &Revision) -> Option<Rendered> {
        if !is_equal(&revision.values(), &self.values.all) || !self.template.files.is(&revision.chart) {
            return None;
        }
        let objects = revision.objects().ok()?;
        let mut released: BTreeMap<_, _> = objects.into_iter().map(|each| (each.reference.key(), each)).collect();

        // The rendering has the hooks and the CRDs, and says which fields are generated and which values are private.
        let occasion = Occasion { is_upgrade: revision.is_upgrade(), revision: revision.number };
        let mut rendered = self.render_unmasked(occasion).await.ok()?;
        let found = self.template.relay.found();
        let namespace = self.template.arguments.namespace;
        let mut unreleased = Vec::new();
        let mut changed = BTreeMap::new();
        let mut taken = BTreeSet::new();
        for documents in rendered.files.values_mut() {
            documents.retain_mut(|document| {
                if !is_in_manifest(document) {
                    return true;
                }
                let Some(own) = released.get(&document.reference.key()) else {
                    unreleased.push(format!("{} (new)", document.reference));
                    return false;
                };
                taken.insert(document.reference.key());
                // What the chart looks up is rendered as it is now, such as a password that was changed in its Secret.
                if !found.contains_key(&in_namespace(&document.reference, namespace).key()) {
                    let mut places = differing(&document.body, &own.body);
                    places.retain(|place| !is_within_any(place, &document.generated));
                    if !places.is_empty() {
                        changed.insert(document.reference.key(), places);
                    }
                    document.reference = own.reference.clone();
                    document.body = own.body.clone();
                }
                true
            });
        }

        released.retain(|key, _| !taken.contains(key));
        for mut document in released.into_values() {
            document.chart = Some(revision.chart.metadata.name.clone());
            rendered.files.entry(String::new()).or_default().push(document);
        }
        self.hide_private(&mut rendered).await;
        let mut outdated = Vec::new();
        for document in rendered.documents().filter(|document| is_in_manifest(document)) {
            if let Some(places) = changed.remove(&document.reference.key()) {
                outdated.push(with_fields(document, &places));
            }
        }
        outdated.extend(unreleased);
        rendered.outdated = outdated;
        rendered.is_as_released = true;
        Some(rendered)
    }
}

/// Tells whether Helm keeps the document in a release's manifest.
fn is_in_manifest(document: &Document) -> bool {
    document.hook().is_none() && !document.is_from_crds
}

/// Names an object and these places in it. A place with a private name in its path is named by what holds that name.
fn with_fields(document: &Document, places: &[Place]) -> String {
    let name = |place: &Place| {
        let holder = document.withheld.iter().find(|holder| place.is_within(holder));
        holder.unwrap_or(place).to_string()
    };
    let names: BTreeSet<_> = places.iter().map(name).filter(|name| !name.is_empty()).collect();
    if names.is_empty() {
        return document.reference.to_string();
    }
    format!("{} ({})", document.reference, first_few(&Vec::from_iter(names), MOST_FIELDS_NAMED))
}
