//! Puts `managedFields` right after a write.

use keelson_schema::{Json, put_at};
use serde_json::json;

use super::request::{ObjectWriter, Run};
use crate::common::json::{items, list};
use crate::kubernetes::client::{Answer, ApiError};
use crate::kubernetes::engine::guarded::GuardedWrite;
use crate::kubernetes::object::managers::PATCH_MARK;

/// The changes to one object's `managedFields`.
pub struct Tidying<'a> {
    pub writer: ObjectWriter<'a>,
    /// Picks the entries of ours that are to go. HashiCorp's provider would conflict with them, and they would keep a
    /// value that we no longer apply.
    pub is_spent: &'a (dyn Fn(&Json) -> bool + Sync),
    /// Our manager's entry is to be marked as one that partial resources write to.
    pub is_patched: bool,
}

impl Tidying<'_> {
    /// Tidies the object that a write was answered with. The write itself stands if this fails.
    pub async fn run(&self, answer: &Answer) {
        if let Err(error) = self.write(json!({ "metadata": answer.object.get("metadata") })).await {
            tracing::warn!("the field managers of {} were not tidied: {:?}", self.writer.target, error.code());
        }
    }

    async fn write(&self, written: Json) -> Result<(), ApiError> {
        let mut attempts = GuardedWrite::new(self.writer.cluster, self.writer.target, None);
        attempts.continue_with(written);
        while let Some(live) = attempts.read().await? {
            let metadata = &live["metadata"];
            let entries = self.entries(&metadata["managedFields"]);
            if entries == list(&metadata["managedFields"]) {
                break;
            }
            let patch =
                json!({ "metadata": { "managedFields": entries, "resourceVersion": metadata["resourceVersion"] } });
            match self.writer.merge_patch(&patch, Run::Real).await {
                Ok(_) => break,
                Err(error) => attempts.retry(error).await?,
            }
        }
        Ok(())
    }

    fn entries(&self, all: &Json) -> Vec<Json> {
        let is_main = |entry: &Json| entry["subresource"].is_null();
        let mut kept: Vec<_> =
            items(all).filter(|entry| !(is_main(entry) && (self.is_spent)(entry))).cloned().collect();
        for entry in &mut kept {
            let is_own = is_main(entry) && entry["manager"] == self.writer.manager && entry["operation"] == "Apply";
            if is_own && self.is_patched {
                put_at(entry, &format!("/fieldsV1/f:metadata/f:{PATCH_MARK}"), json!({}));
            }
        }
        kept
    }
}
