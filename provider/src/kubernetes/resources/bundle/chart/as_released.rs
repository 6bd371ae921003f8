//! Takes a Helm release's own objects for the rendering, where the chart and the values are the release's.
//!
//! A new rendering may differ all the same: another version of Helm has made it, and `lookup` and the cluster's APIs have
//! moved on. A move is no upgrade, so that waits for the next change, as it would with Helm.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::is_equal;

use super::render::{Rendered, Renderer};
use super::template::Occasion;
use crate::kubernetes::resources::bundle::history::Revision;
use crate::kubernetes::resources::bundle::placement::in_namespace;
use crate::kubernetes::resources::bundle::places::{differing, is_within_any};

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
        let mut outdated = Vec::new();
        let mut taken = BTreeSet::new();
        for documents in rendered.files.values_mut() {
            documents.retain_mut(|document| {
                if document.hook().is_some() || document.is_from_crds {
                    return true;
                }
                let Some(own) = released.get(&document.reference.key()) else {
                    outdated.push(document.reference.to_string());
                    return false;
                };
                taken.insert(document.reference.key());
                // What the chart looks up is rendered as it is now, such as a password that was changed in its Secret.
                if !found.contains_key(&in_namespace(&document.reference, namespace).key()) {
                    if !differing(&document.body, &own.body)
                        .iter()
                        .all(|place| is_within_any(place, &document.generated))
                    {
                        outdated.push(document.reference.to_string());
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
        rendered.outdated = outdated;
        self.hide_private(&mut rendered).await;
        rendered.is_as_released = true;
        Some(rendered)
    }
}
