//! Moves an object to another bundle's marks, or takes its marks away.

use keelson_schema::Diagnostic;

use super::state::marks::{self, Marks, has_same_token};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::GuardedWrite;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::object::{Live, failure_on};

/// Gives an object other marks, or none, unless another bundle takes it first.
pub async fn relabel(cluster: &Cluster, first: &Live, marks: Option<Marks<'_>>) -> Result<(), Diagnostic> {
    let manager = Marks::of(&first.object).manager();
    let writer = ObjectWriter::new(cluster, &first.target, &manager);
    let failed = |error| failure_on("relabel", &first.target, &error);

    let mut attempts = GuardedWrite::new(cluster, &first.target, None);
    attempts.continue_with(first.object.clone());
    while let Some(live) = attempts.read().await.map_err(failed)?.filter(|now| has_same_token(first, now)) {
        match writer.merge_patch(&marks::patch(&live, marks), Run::Real).await {
            Err(error) if !error.proves_absence(&first.target.name) => attempts.retry(error).await.map_err(failed)?,
            _ => break,
        }
    }
    Ok(())
}
