//! Changes whose an object is, and nothing else of it.

use keelson_schema::{Diagnostic, Json, put_at};
use serde_json::json;

use super::state::marks::{Marks, has_same_token};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::GuardedWrite;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::object::{Live, failure_on};

/// Merges `metadata` into an object's, unless another bundle takes the object first.
pub async fn relabel(cluster: &Cluster, first: &Live, metadata: &Json) -> Result<(), Diagnostic> {
    let manager = Marks::of(&first.object).manager();
    let writer = ObjectWriter::new(cluster, &first.target, &manager);
    let failed = |error| failure_on("relabel", &first.target, &error);

    let mut attempts = GuardedWrite::new(cluster, &first.target, None);
    attempts.continue_with(first.object.clone());
    while let Some(live) = attempts.read().await.map_err(failed)?.filter(|now| has_same_token(first, now)) {
        let mut patch = json!({ "metadata": metadata });
        put_at(&mut patch, "/metadata/resourceVersion", live["metadata"]["resourceVersion"].clone());
        match writer.merge_patch(&patch, Run::Real).await {
            Err(error) if !error.proves_absence(&first.target.name) => attempts.retry(error).await.map_err(failed)?,
            _ => break,
        }
    }
    Ok(())
}
