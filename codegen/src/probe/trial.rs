//! Stores an object for a moment, to try an update of it.

use std::time::Duration;

use http::{Method, StatusCode};
use keelson_model::kubernetes::Data;
use keelson_schema::{Json, put_at, take_at};
use serde_json::json;

use super::layout::Layout;
use super::object::apply_changes;
use super::target::{Owner, Target, collection};
use crate::Error;
use crate::json::items;
use crate::server::Refusal;

/// Every object that the probe stores in another's cluster has this label.
const LABEL: &str = "keelson-probe";
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const MOST_POLLS: usize = 500;

/// How an update of a stored object has gone.
#[derive(Clone)]
pub enum Trial {
    Taken(Json),
    /// It has only the causes that a new object with the same values would not meet.
    Refused(Refusal),
    NameTaken,
    NotStored(String),
}

impl Target {
    /// Stores `from`, takes it to `to` in a dry run, and deletes it.
    pub(super) fn store_and_update(&self, layout: Layout, from: &Json, to: &Json) -> Result<Trial, Error> {
        let collection = collection(layout, from);
        let path = format!("{collection}/{}", from["metadata"]["name"].as_str().unwrap_or_default());
        let mut labelled = from.clone();
        if self.owner == Owner::Others {
            put_at(&mut labelled, &format!("/metadata/labels/{LABEL}"), "true".into());
            // Nothing is stored that could not be deleted. A deletion takes its options from its body alone.
            if let Err(refusal) =
                self.server.send(Method::DELETE, &format!("{path}?dryRun=All"), &json!({ "dryRun": ["All"] }))?
                && refusal.status != StatusCode::NOT_FOUND
            {
                return Ok(Trial::NotStored(refusal.message));
            }
        }
        let live = match self.server.send(Method::POST, &collection, &labelled) {
            Ok(Ok(live)) => live,
            Ok(Err(refusal)) if refusal.status == StatusCode::CONFLICT => return Ok(Trial::NameTaken),
            Ok(Err(refusal)) => {
                self.delete_if_stored(&path)?;
                return Ok(Trial::NotStored(refusal.message));
            }
            Err(error) => return self.delete_if_stored(&path).and(Err(error)),
        };

        let mut wanted = live.clone();
        apply_changes(&mut wanted, from, to);
        let patch = json!(json_patch::diff(&live, &wanted));
        // Any of a definition's names can change until it is established.
        if layout.traits().is_some_and(|traits| traits.data == Data::Instances) {
            self.wait(&path, |live| live.is_some_and(is_established));
        }
        let reply = self.server.send(Method::PATCH, &format!("{path}?dryRun=All"), &patch);
        self.delete(&path, &live)?;

        let mut refusal = match reply? {
            Ok(object) => return Ok(Trial::Taken(object)),
            Err(refusal) => refusal,
        };
        // What the server has added may clash with the change. It would object to that in a new object too.
        take_at(&mut wanted, "/metadata/resourceVersion");
        if let Err(of_new) = self.create_in_dry_run(&collection, &wanted)? {
            refusal.causes.retain(|cause| !of_new.causes.contains(cause));
        }
        Ok(Trial::Refused(refusal))
    }

    /// A server may store an object, and then fail to say so.
    fn delete_if_stored(&self, path: &str) -> Result<(), Error> {
        match self.server.get::<Json>(path) {
            Ok(live) if live["metadata"]["labels"][LABEL].is_string() => self.delete(path, &live),
            _ => Ok(()),
        }
    }

    /// Deletes an object at once, so that it has no effect on what is asked next.
    fn delete(&self, path: &str, live: &Json) -> Result<(), Error> {
        let left_behind = |problem: String| Error::LeftBehind { path: path.to_owned(), problem };
        let preconditions = json!({ "uid": live["metadata"]["uid"] });
        let options =
            json!({ "gracePeriodSeconds": 0, "propagationPolicy": "Background", "preconditions": preconditions });
        let rest =
            match self.server.send(Method::DELETE, path, &options).map_err(|error| left_behind(error.to_string()))? {
                Ok(rest) => rest,
                Err(refusal) if refusal.status == StatusCode::NOT_FOUND => return Ok(()),
                Err(refusal) => return Err(left_behind(refusal.message)),
            };

        let finalizers = &rest["metadata"]["finalizers"];
        match self.owner {
            _ if finalizers.is_null() => Ok(()),
            Owner::Probe => {
                let release = json!([{ "op": "add", "path": "/metadata/finalizers", "value": [] }]);
                // It is refused if a controller was quicker.
                self.server.send(Method::PATCH, path, &release).map(drop)
            }
            Owner::Others if self.wait(path, |live| live.is_none()) => Ok(()),
            Owner::Others => Err(left_behind(format!("the finalizers {finalizers} hold it"))),
        }
    }

    /// Waits a few seconds for an object to pass a test, and tells whether it has. One that cannot be read is `None`.
    fn wait(&self, path: &str, test: impl Fn(Option<&Json>) -> bool) -> bool {
        for _ in 0..MOST_POLLS {
            if test(self.server.get(path).ok().as_ref()) {
                return true;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        false
    }
}

fn is_established(definition: &Json) -> bool {
    let mut conditions = items(&definition["status"]["conditions"]).iter();
    conditions.any(|condition| condition["type"] == "Established" && condition["status"] == "True")
}
