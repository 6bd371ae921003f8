//! The source that a bundle last applied, kept in the cluster because the state must not have its private values.
//!
//! With it an unchanged chart needs no rendering, a destroy has its hooks, and a rollback has its objects. Nothing is lost
//! with it but those: the next plan renders anew, and takes generated values from the live objects.

mod storage;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use keelson_schema::Diagnostic;
use serde::{Deserialize, Serialize};

pub use self::storage::{keys_of_parts, remove};
use super::adjust::Matched;
use super::outlines::Outlines;
use super::source::Document;
use super::state::marks::Marks;
use super::state::{AppliedObjects, RecordStatus};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::session::Session;

/// What was last applied. Its keys are a released format.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    /// The objects by their keys, each as it was last written.
    pub objects: BTreeMap<String, Document>,
    pub hooks: Vec<Document>,
    /// The rendering that the objects and hooks of the chart are. `None` after an apply that wrote only some of them.
    pub rendering: Option<Rendering>,
    #[serde(skip)]
    outlines: OnceLock<Outlines>,
}

/// What a chart was rendered from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rendering {
    /// A digest of the chart, its values and the arguments that adjust it.
    pub inputs: String,
    /// The attribute `resolved_chart`.
    pub resolved: String,
    pub matched: Matched,
}

/// The records that this process has read, by their keys. Each key encrypts one record only.
#[derive(Clone, Default)]
struct Read(BTreeMap<String, Arc<Record>>);

impl Record {
    pub fn new(objects: BTreeMap<String, Document>, hooks: Vec<Document>, rendering: Option<Rendering>) -> Record {
        Record { objects, hooks, rendering, outlines: OnceLock::new() }
    }

    /// Reads the record that a state names. `None` if it names none, or if that is gone.
    pub async fn read(session: &Session, applied: &AppliedObjects) -> Result<Option<Arc<Record>>, Diagnostic> {
        let RecordStatus::Written { identity, key } = &applied.record else { return Ok(None) };
        if let Some(record) = session.notes().by_type.get_or_insert_default::<Read>().0.get(key) {
            return Ok(Some(Arc::clone(record)));
        }

        let marks = Marks::new(identity, &applied.token);
        let Some(record) = storage::read(session.cluster().await?, marks, key).await? else { return Ok(None) };
        let record = Arc::new(record);
        session.notes().by_type.get_or_insert_default::<Read>().0.insert(key.clone(), Arc::clone(&record));
        Ok(Some(record))
    }

    /// Writes the record under a new key, and gives what the state is to have.
    pub async fn write(&self, cluster: &Cluster, marks: Marks<'_>) -> Result<RecordStatus, Diagnostic> {
        let key = storage::write(cluster, marks, self).await?;
        Ok(RecordStatus::Written { identity: marks.identity(), key })
    }

    pub fn outlines(&self) -> &Outlines {
        self.outlines.get_or_init(|| Outlines::of(&self.objects))
    }
}
