//! The ConfigMap that lists a bundle's objects. It is written before they are, so a run that dies orphans nothing.
//!
//! The inventory only says where to look. Whether an object is the bundle's is for its own labels to say.

pub mod fingerprint;
mod section;
mod strays;

use keelson_schema::{Diagnostic, Json, apply_merge_patch};
use serde_json::json;
use tokio::sync::OnceCell;

use self::section::sections_in;
pub use self::section::{Progress, Section, Sections};
pub use self::strays::Stray;
use super::context::Context;
use super::record;
use super::state::Identity;
use super::state::marks::Marks;
use crate::common::json::{into_map, members, text};
use crate::common::retry;
use crate::kubernetes::client::{ApiError, Cluster, Collection, Reason};
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::bundle_marks::{NAME, SUCCESSOR, TOKEN, is_bundled};
use crate::kubernetes::object::selector::label_selector;
use crate::kubernetes::object::{Target, failure_on, metadata};

/// How often a change starts over because another bundle has just changed the ConfigMap.
const MOST_ATTEMPTS: usize = 3;

/// The inventory of one identity.
pub struct Inventory<'a> {
    cluster: &'a Cluster,
    identity: Identity,
    sections: OnceCell<Sections>,
}

/// Why a section was not written.
pub struct Unwritten {
    pub error: Diagnostic,
    /// The inventory's namespace does not exist yet.
    pub lacks_namespace: bool,
}

/// Gives where the inventory of a bundle is. It is called as the field manager is.
pub fn target_of(identity: &Identity) -> Target {
    well_known::config_map(&identity.namespace, &Marks::new(identity, "").manager())
}

impl<'a> Inventory<'a> {
    pub fn new(cluster: &'a Cluster, identity: Identity) -> Self {
        Inventory { cluster, identity, sections: OnceCell::new() }
    }

    /// Finds the inventories in other namespaces, or of other names, that may have a section for this one's bundle.
    pub async fn of_predecessors(&self) -> Vec<Inventory<'a>> {
        let own = target_of(&self.identity);
        let selector = label_selector(&json!({ SUCCESSOR: self.identity.name }));
        let everywhere = Collection { namespace: None, ..own.collection() };
        let found = retry::briefly(self.cluster.list(everywhere, &[("labelSelector", &selector)])).await;
        let each = |object: Json| {
            let namespace = text(&object["metadata"]["namespace"]).to_owned();
            let identity = Identity { namespace, name: Marks::of(&object).name.to_owned() };
            Inventory { cluster: self.cluster, identity, sections: sections_in(&object).into() }
        };
        found.unwrap_or_default().into_iter().map(each).filter(|other| other.identity != self.identity).collect()
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// Gives what the inventory had when it was first asked. One that cannot be read has nothing.
    pub async fn sections(&self) -> &Sections {
        let read = || async {
            let found = retry::briefly(target_of(&self.identity).get(self.cluster)).await;
            sections_in(&found.ok().flatten().unwrap_or_default())
        };
        self.sections.get_or_init(read).await
    }

    /// Gives how far the bundle with this token had got when the inventory was first asked.
    pub async fn progress(&self, token: &str) -> Progress {
        self.sections().await.get(token).map(|section| section.progress.clone()).unwrap_or_default()
    }

    /// Writes the section of the bundle with this token, beside any others.
    pub async fn write(&self, token: &str, section: &Section) -> Result<(), Unwritten> {
        let encoded = section.encode().map_err(|error| Unwritten { error, lacks_namespace: false })?;
        let mut attempts = 1..MOST_ATTEMPTS;
        loop {
            let Err(error) = self.try_write(token, section, &encoded).await else { return Ok(()) };
            let target = target_of(&self.identity);
            let is_race = error.is(&Reason::Conflict) || error.proves_absence(&target.name);
            if !is_race || attempts.next().is_none() {
                let lacks_namespace = error.lacks_namespace();
                return Err(Unwritten {
                    error: failure_on("write the bundle's inventory,", target, &error),
                    lacks_namespace,
                });
            }
        }
    }

    async fn try_write(&self, token: &str, section: &Section, encoded: &str) -> Result<(), ApiError> {
        let target = target_of(&self.identity);
        let live = target.get(self.cluster).await?;
        let mut patch = self.patch(live.as_ref().unwrap_or(&Json::Null), token, section.successor.as_ref());
        patch["binaryData"][token] = encoded.into();
        if live.is_some() {
            return self.send_patch(&patch).await;
        }

        // No object that exists has this version.
        let mut body = into_map(json!({ "metadata": { "name": target.name, "resourceVersion": "1" } }));
        apply_merge_patch(&mut body, members(&patch));
        let mut body = body.into();
        target.complete_item(&mut body);
        ObjectWriter::new(self.cluster, &target, &self.manager()).apply(&body, true, Run::Real).await.map(drop)
    }

    /// Takes out the section of the bundle with this token, and deletes its record. The ConfigMap goes with the last.
    pub async fn remove(&self, context: Context<'_>, token: &str) -> Result<(), Diagnostic> {
        let target = target_of(&self.identity);
        let is_alone = |live: &Json| sections_in(live).keys().all(|own| own == token);
        for _ in 0..MOST_ATTEMPTS {
            let live = match target.get(self.cluster).await {
                Ok(Some(live)) if sections_in(&live).contains_key(token) => live,
                // Two bundles have each left it to the other.
                Ok(Some(live)) if is_bundled(&live) && live["binaryData"].is_null() && live["data"].is_null() => live,
                // Credentials that may not read it have not written it.
                Err(error) if !error.lacks_permission() => return Err(failure_on("read", &target, &error)),
                _ => return Ok(()),
            };
            if sections_in(&live).get(token).is_some_and(|section| section.progress.has_record) {
                record::remove(context, Marks::new(&self.identity, token)).await?;
            }
            if !is_alone(&live) {
                match self.send_patch(&self.patch(&live, token, None)).await {
                    Err(error) if !error.proves_absence(&target.name) => {
                        return Err(failure_on("update", &target, &error));
                    }
                    _ => continue,
                }
            }
            let uid = metadata::uid(&live);
            let deletion =
                Deletion::new(context.session, self.cluster, target.clone(), uid.as_deref(), context.timeout);
            deletion.start_if(live, is_alone).await?.finish().await?;
        }
        Ok(())
    }

    /// Gives the merge patch that takes a token's section out of `live`. `successor` is that of the one to take its place.
    fn patch(&self, live: &Json, token: &str, successor: Option<&Identity>) -> Json {
        let others = sections_in(live);
        let of_others = others.iter().filter(|(own, _)| *own != token).find_map(|(_, other)| other.successor.as_ref());
        let labels = json!({ NAME: self.identity.name, SUCCESSOR: successor.or(of_others).map(|it| &it.name) });

        let mut patch = json!({ "metadata": { "labels": labels }, "binaryData": { token: null } });
        if Marks::of(live).token == token {
            patch["metadata"]["labels"][TOKEN] = Json::Null;
            patch["data"] = Json::Null;
        }
        patch
    }

    async fn send_patch(&self, patch: &Json) -> Result<(), ApiError> {
        let target = target_of(&self.identity);
        ObjectWriter::new(self.cluster, &target, &self.manager()).merge_patch(patch, Run::Real).await.map(drop)
    }

    fn manager(&self) -> String {
        Marks::new(&self.identity, "").manager()
    }
}
