//! Applies some parts of an object, together with all else that the same manager has applied.

use keelson_schema::{Diagnostic, Json, JsonMap, Value, put_at};
use serde_json::json;

use super::forms::Form;
use super::part::Part;
use super::private::Private;
use crate::kubernetes::client::{Answer, ApiError, Cluster, Reason};
use crate::kubernetes::engine::GuardedWrite;
use crate::kubernetes::engine::write::{ObjectWriter, Run, Tidying};
use crate::kubernetes::object::ownership::{applied_sets, applied_values, mark_as_patched};
use crate::kubernetes::object::{Target, failure_on};

/// The writer of one resource's parts.
pub struct PartWriter<'a> {
    cluster: &'a Cluster,
    pub target: Target,
    pub parts: Vec<Part>,
}

impl<'a> PartWriter<'a> {
    pub fn new(cluster: &'a Cluster, form: &Form, state: &Value, target: Target) -> Self {
        PartWriter { cluster, parts: (form.parts)(&target.traits(), state), target }
    }

    async fn fetch(&self) -> Result<Option<Json>, Diagnostic> {
        self.target.get(self.cluster).await.map_err(|error| failure_on("read", &self.target, &error))
    }

    /// Tells whether another object has taken the name of the one that `private` is tied to.
    pub async fn is_of_another(&self, private: &Private) -> Result<bool, Diagnostic> {
        Ok(private.uid.is_some() && self.fetch().await?.is_some_and(|live| !private.is_of(&live)))
    }

    /// Gives the parts of `live`, under the keys that the schema has for them.
    pub fn view(&self, live: &Json) -> JsonMap {
        self.parts.iter().map(|part| (part.key.to_owned(), part.read(live).clone())).collect()
    }

    /// Puts the view `new` in the place of `old`, and keeps the displaced taints in `found`. `None` if the object
    /// does not exist.
    pub async fn apply(
        &self,
        manager: &str,
        old: &Json,
        new: &Json,
        force: bool,
        found: &mut Vec<Json>,
    ) -> Result<Option<Answer>, Diagnostic> {
        let target = &self.target;
        let mut has_cleared = false;
        let refused = |detail| Diagnostic::error(format!("Cannot patch {target}"), detail);
        let forces = force || self.parts.iter().any(Part::is_atomic);
        let writer = ObjectWriter::new(self.cluster, target, manager);
        let mut attempts = GuardedWrite::new(self.cluster, target, None);
        while let Some(live) = attempts.read().await.map_err(|error| failure_on("read", target, &error))? {
            let mut applied = applied_values(&applied_sets(&live, manager, None), &live);
            let mut clearing = None;
            let mut now_found = found.clone();
            for part in &self.parts {
                let old = &old[part.key];
                let new = &new[part.key];
                if let Some(objection) = part.objection(&applied, &live, old, new, force) {
                    return Err(refused(objection));
                }
                if force && !has_cleared && clearing.is_none() {
                    clearing = part.other_sources_cleared(&live, new);
                }
                part.replace(&mut applied, &live, old, &part.with_found(&live, old, new, &mut now_found));
            }

            let is_clearing = clearing.is_some();
            let is_patched = applied != json!({});
            if is_patched {
                mark_as_patched(&mut applied, &live, manager);
            }
            let mut body = clearing.unwrap_or(applied);
            // With the uid, an apply cannot bring back an object that has just been deleted.
            for pointer in ["/apiVersion", "/kind", "/metadata/name", "/metadata/uid", "/metadata/resourceVersion"] {
                put_at(&mut body, pointer, live.pointer(pointer).cloned().unwrap_or_default());
            }

            let outcome = if is_clearing {
                writer.merge_patch(&body, Run::Real).await
            } else {
                writer.apply(&body, forces, Run::Real).await
            };
            match outcome {
                Ok(_) if is_clearing => has_cleared = true,
                Ok(answer) => {
                    *found = now_found;
                    let is_spent =
                        |entry: &Json| has_cleared && entry["manager"] == manager && entry["operation"] == "Update";
                    Tidying { writer, is_spent: &is_spent, is_patched }.run(&answer).await;
                    return Ok(Some(answer));
                }
                Err(ApiError::Refused { status, .. })
                    if status.reason == Reason::Conflict && !status.details.causes.is_empty() =>
                {
                    let message = status.message;
                    return Err(refused(format!("{message}\n\nTo take these fields over, set force = true.")));
                }
                Err(error) => attempts.retry(error).await.map_err(|error| failure_on("patch", target, &error))?,
            }
        }
        Ok(None)
    }
}
