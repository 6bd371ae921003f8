//! The ConfigMap that lists a bundle's objects. It is written before they are, so a run that dies orphans nothing.
//!
//! The inventory only says where to look. Whether an object is the bundle's is for its own labels to say.

use std::collections::BTreeMap;

use keelson_schema::{Diagnostic, Json};
use serde_json::json;

use super::lookup::{self, Lookup, Proof};
use super::order::stage;
use super::state::Member;
use super::state::key::reference_of;
use super::state::marks::{Marks, bears};
use crate::common::json::text;
use crate::common::{Timeout, retry};
use crate::kubernetes::client::{ApiError, Cluster};
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::{Live, Target};
use crate::kubernetes::session::Session;

/// The apiVersion for each key.
pub type Entries = BTreeMap<String, String>;

pub struct Inventory<'a> {
    pub cluster: &'a Cluster,
    pub namespace: &'a str,
    pub marks: Marks<'a>,
}

/// An object of the bundle's that the state does not have.
pub struct Stray {
    pub key: String,
    pub member: Member,
    pub live: Live,
}

/// Gives where the inventory of a bundle is.
pub fn target_of(namespace: &str, bundle: &str) -> Target {
    well_known::config_map(namespace, &format!("keelson-bundle-{bundle}"))
}

impl Inventory<'_> {
    pub fn target(&self) -> Target {
        target_of(self.namespace, self.marks.name)
    }

    /// Gives the objects that the inventory lists, that `is_known` does not, and that a bundle of this name wrote. What
    /// cannot be read is left for the next refresh.
    pub async fn strays(&self, is_known: impl Fn(&str) -> bool) -> Vec<Stray> {
        let found = retry::briefly(self.target().get(self.cluster)).await.ok().flatten().unwrap_or_default();
        let entries: Entries = serde_json::from_str(text(&found["data"]["objects"])).unwrap_or_default();
        let unknown = entries.into_iter().filter(|(key, _)| !is_known(key));
        let listed: Vec<_> = unknown.filter_map(|(key, version)| Some((reference_of(&key, &version)?, key))).collect();
        let references: Vec<_> = listed.iter().map(|(reference, _)| reference).collect();
        let lookups = lookup::read(self.cluster, &references, self.marks, Proof::List).await;

        let mut strays = Vec::new();
        for ((reference, key), lookup) in listed.into_iter().zip(lookups) {
            if let Lookup::Present(live) = lookup
                && self.marks.has_written(&live.object)
            {
                let member = Member {
                    wave: stage(&reference),
                    api_version: reference.api_version,
                    uid: live.uid().to_owned(),
                    token: Marks::of(&live.object).token.to_owned(),
                    ..Member::default()
                };
                strays.push(Stray { key, member, live });
            }
        }
        strays
    }

    pub async fn write(&self, entries: &Entries) -> Result<(), ApiError> {
        let target = self.target();
        let data = json!({ "objects": format!("{:#}", json!(entries)) });
        let mut body: Json = json!({ "metadata": { "name": target.name }, "data": data });
        target.complete_item(&mut body);
        self.marks.stamp(&mut body);
        ObjectWriter::new(self.cluster, &target, &self.marks.manager()).apply(&body, true, Run::Real).await.map(drop)
    }

    /// Deletes the inventory, unless a successor has written it.
    pub async fn delete(&self, session: &Session, timeout: Timeout) -> Result<(), Diagnostic> {
        match lookup::by_name(self.cluster, self.target()).await {
            Lookup::Present(live) if bears(&live, self.marks.token) => {
                Deletion::new(session, self.cluster, self.target(), Some(live.uid()), timeout).run().await.map(drop)
            }
            Lookup::Failed(error) => Err(error),
            _ => Ok(()),
        }
    }
}
