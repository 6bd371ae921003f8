//! What a bundle's objects were last rendered from: its own record, or the Helm release that it takes over.

mod release;
mod revision;

use std::sync::Arc;

use keelson_schema::{Diagnostic, Value};

pub use self::release::{Release, moved_state};
pub use self::revision::{Revision, StoredChart};
use super::arguments::Arguments;
use super::outlines::Outlines;
use super::record::Record;
use super::source::Document;
use super::state::{AppliedObjects, BundleState, Identity, Operation, RecordStatus};
use crate::kubernetes::session::Session;

#[derive(Default)]
pub struct History {
    pub is_create: bool,
    pub unfinished: Option<Operation>,
    /// The number of the last apply that changed anything, or of the release's last revision. 0 before the first.
    last_revision: i64,
    /// The bundle's record or, until it has one, the release in that form.
    pub record: Option<Arc<Record>>,
    pub release: Option<Release>,
    /// The state names a record, and the cluster lacks it.
    pub is_record_lost: bool,
    no_outlines: Outlines,
}

impl History {
    /// Tells whether it takes the cluster to know the history of a bundle with this private state.
    pub fn is_in_cluster(applied: &AppliedObjects) -> bool {
        applied.moved_release.is_some() || matches!(applied.record, RecordStatus::Written { .. })
    }

    /// Reads the history of the bundle in `prior`, or of the one that `config` is to create.
    pub async fn read(
        session: &Session,
        prior: &Value,
        config: &Value,
        applied: &AppliedObjects,
    ) -> Result<History, Diagnostic> {
        let is_create = prior.is_null();
        let arguments = Arguments::of(if is_create { config } else { prior });
        let mut release = None;
        if let Some(Identity { namespace, name }) = &applied.moved_release {
            let arguments = Arguments { namespace, name, ..arguments };
            release = Some(Release::read(session, arguments).await?.ok_or_else(|| release::missing(arguments))?);
        } else if is_create && arguments.adopts && arguments.has_chart {
            // Helm's records outlast the bundle that has taken their objects.
            release = Release::read(session, arguments).await?.filter(|release| !release.members.is_empty());
        }

        let own = Record::read(session, applied).await?;
        let record = own.or_else(|| release.as_ref().map(|release| Arc::clone(&release.record)));
        let is_record_lost = History::is_in_cluster(applied) && record.is_none();
        let mut history =
            History { is_create, is_record_lost, record, unfinished: applied.unfinished, ..History::default() };
        if let Value::Int(revision) = prior.get("revision") {
            history.last_revision = *revision;
        }
        if let Some(release) = &release {
            history.unfinished = history.unfinished.or(release.unfinished);
            history.last_revision = history.last_revision.max(release.last_revision);
        }
        Ok(History { release, ..history })
    }

    /// Gives `revision` after an apply that changes anything.
    pub fn next_revision(&self) -> i64 {
        self.last_revision.saturating_add(1)
    }

    /// Gives the history of a bundle that has just applied `record`.
    pub fn of_record(record: Record) -> History {
        History { record: Some(record.into()), ..History::default() }
    }

    /// Makes members of the release's objects that no bundle has taken yet.
    pub fn add_members(&self, state: &mut BundleState) {
        state.applied.members.extend(self.release.iter().flat_map(|release| release.members.clone()));
    }

    /// Tells whether the live objects are those of an earlier rendering of the bundle's own, which was installed.
    pub fn is_upgrade_of_own_rendering(&self) -> bool {
        self.record.is_some() && self.release.is_none() && self.unfinished != Some(Operation::Install)
    }

    /// Gives an object as it was last applied, if it was partly shown. Any other is in the private state, or hidden.
    pub fn applied(&self, key: &str) -> Option<&Document> {
        self.record.as_ref()?.objects.get(key).filter(|document| document.is_partly_shown())
    }

    pub fn outlines(&self) -> &Outlines {
        self.record.as_ref().map_or(&self.no_outlines, |record| record.outlines())
    }

    pub fn hooks(&self) -> &[Document] {
        self.record.as_ref().map_or(&[], |record| &record.hooks)
    }
}
