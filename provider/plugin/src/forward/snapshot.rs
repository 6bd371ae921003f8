//! All the schemas of one provider, in protocol 6, as a file can hold them.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use prost::Message;
use prost::bytes::Bytes;
use tonic::Code;

use super::process::{Process, ProcessError};
use super::protocol5::{self, Untranslatable};
use crate::dispatch::Dispatcher;
use crate::grpc::{Failure, parse};
use crate::method::{Method, Section};
use crate::{Provider, wire};

/// Encoded schemas by name. Megabytes of them pass through on every command, and few are ever looked into.
pub(super) type Entries = BTreeMap<String, Bytes>;

#[derive(Message)]
pub struct Snapshot {
    #[prost(message, required, tag = "1")]
    pub(super) schema: Schemas,
    #[prost(message, required, tag = "2")]
    pub(super) identities: Named,
}

/// The reply to `GetProviderSchema`.
#[derive(Message)]
pub(super) struct Schemas {
    #[prost(bytes = "bytes", optional, tag = "1")]
    provider: Option<Bytes>,
    #[prost(btree_map = "string, bytes", tag = "2")]
    pub resources: Entries,
    #[prost(btree_map = "string, bytes", tag = "3")]
    pub data_sources: Entries,
    #[prost(message, repeated, tag = "4")]
    pub diagnostics: Vec<wire::Diagnostic>,
    #[prost(bytes = "bytes", optional, tag = "5")]
    provider_meta: Option<Bytes>,
    #[prost(message, required, tag = "6")]
    pub capabilities: wire::ServerCapabilities,
    #[prost(btree_map = "string, bytes", tag = "7")]
    pub functions: Entries,
    #[prost(btree_map = "string, bytes", tag = "8")]
    pub ephemerals: Entries,
    #[prost(btree_map = "string, bytes", tag = "9")]
    pub lists: Entries,
    #[prost(btree_map = "string, bytes", tag = "11")]
    pub actions: Entries,
}

/// The reply to `GetResourceIdentitySchemas` or to `GetFunctions`.
#[derive(Message)]
pub(super) struct Named {
    #[prost(btree_map = "string, bytes", tag = "1")]
    pub entries: Entries,
    #[prost(message, repeated, tag = "2")]
    diagnostics: Vec<wire::Diagnostic>,
}

/// Why a binary cannot stand behind a provider, as the end of a sentence that starts with its name.
#[derive(Debug, thiserror::Error)]
pub enum SnapshotError {
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error("gave a schema that cannot be read: {0}")]
    Unreadable(String),
    #[error("has none of the resource types that Keelson serves, so it is another provider")]
    Unrelated,
}

impl From<prost::DecodeError> for SnapshotError {
    fn from(error: prost::DecodeError) -> SnapshotError {
        SnapshotError::Unreadable(error.to_string())
    }
}

impl Snapshot {
    /// Asks a binary for its schemas. `log` takes its standard error.
    pub async fn of_binary(program: &Path, log: Stdio) -> Result<Snapshot, SnapshotError> {
        let process = Process::start(program, log).await?;
        let schema = process.ask(Method::GetProviderSchema, Bytes::new()).await;
        let identities = match process.ask(Method::GetResourceIdentitySchemas, Bytes::new()).await {
            Err(ProcessError::Refused(status)) if status.code() == Code::Unimplemented => Ok(Bytes::new()),
            other => other,
        };
        process.close().await;
        let mut schema = Schemas::decode(schema?)?;
        let identities = Named::decode(identities?)?;

        let mut said = schema.diagnostics.iter().chain(&identities.diagnostics);
        if let Some(error) = said.find(|each| each.severity == wire::SEVERITY_ERROR) {
            return Err(SnapshotError::Unreadable(format!("{}. {}", error.summary, error.detail)));
        }
        schema.translate().map_err(|error| SnapshotError::Unreadable(error.to_string()))?;
        Ok(Snapshot { schema, identities })
    }

    pub(super) async fn of_dispatcher(own: &Arc<Dispatcher<impl Provider>>) -> Result<Snapshot, Failure> {
        let schema = Arc::clone(own).schema(wire::Empty {}).await?.encode_to_vec();
        let identities = Arc::clone(own).identity_schemas(wire::Empty {}).await?.encode_to_vec();
        Ok(Snapshot { schema: parse(schema.into())?, identities: parse(identities.into())? })
    }

    pub fn read(file: &Path) -> std::io::Result<Snapshot> {
        let snapshot = Snapshot::decode(Bytes::from(std::fs::read(file)?))?;
        // An empty file is a valid message.
        if snapshot.schema.provider.is_none() { Err(std::io::ErrorKind::UnexpectedEof.into()) } else { Ok(snapshot) }
    }

    pub fn write(&self, file: &Path) -> std::io::Result<()> {
        std::fs::write(file, self.encode_to_vec())
    }

    pub(super) fn functions(self) -> Named {
        Named { entries: self.schema.functions, diagnostics: Vec::new() }
    }
}

impl Schemas {
    pub fn section(&self, section: Section) -> &Entries {
        match section {
            Section::Resource => &self.resources,
            Section::DataSource => &self.data_sources,
            Section::Ephemeral => &self.ephemerals,
            Section::Function => &self.functions,
            Section::List => &self.lists,
            Section::Action => &self.actions,
        }
    }

    /// Translates the schemas from protocol 5. Functions are the same in both.
    fn translate(&mut self) -> Result<(), Untranslatable> {
        let sections = [&mut self.resources, &mut self.data_sources, &mut self.ephemerals, &mut self.lists];
        let typed = sections.into_iter().flat_map(Entries::values_mut);
        for schema in typed.chain(&mut self.provider).chain(&mut self.provider_meta) {
            *schema = protocol5::schema(schema)?;
        }
        for action in self.actions.values_mut() {
            *action = protocol5::action(action)?;
        }
        Ok(())
    }
}
