//! The calls for data sources, ephemeral resources and functions.

use std::sync::Arc;

use keelson_schema::{Block, Value};

use super::{Dispatcher, Reply, decode, dynamic, unknown, value};
use crate::provider::PROVIDER_META;
use crate::{Provider, publish, wire};

impl<P: Provider> Dispatcher<P> {
    fn data_source(&self, type_name: &str) -> Reply<(P::DataSource, &'static Block)> {
        let found = self.provider.data_sources().find(|(name, ..)| *name == type_name);
        found.map(|(_, source, schema)| (source, schema.block)).ok_or_else(|| unknown(type_name))
    }

    pub(super) async fn validate_data(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::Diagnostics> {
        let (_, block) = self.data_source(&request.type_name)?;
        let found = keelson_schema::validate(block, &value(block, request.config)?);
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) })
    }

    pub(super) async fn read_data(self: Arc<Self>, request: wire::ReadDataRequest) -> Reply<wire::ReadDataResponse> {
        let (source, block) = self.data_source(&request.type_name)?;
        let deferred = self.deferral();
        if deferred.is_some() {
            return Ok(wire::ReadDataResponse { state: dynamic(&Value::Unknown), deferred, diagnostics: Vec::new() });
        }
        let reading = self.provider.read_data(source, value(block, request.config)?);
        let outcome = PROVIDER_META.scope(decode(request.provider_meta)?, reading).await;
        Ok(wire::ReadDataResponse {
            state: dynamic(&outcome.value),
            diagnostics: publish::diagnostics(outcome.diagnostics),
            deferred: None,
        })
    }

    fn ephemeral(&self, type_name: &str) -> Reply<(P::Ephemeral, &'static Block)> {
        let found = self.provider.ephemerals().find(|(name, ..)| *name == type_name);
        found.map(|(_, ephemeral, schema, _)| (ephemeral, schema.block)).ok_or_else(|| unknown(type_name))
    }

    pub(super) async fn validate_ephemeral(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::Diagnostics> {
        let (ephemeral, block) = self.ephemeral(&request.type_name)?;
        let found = self.provider.validate_ephemeral(ephemeral, &value(block, request.config)?);
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) })
    }

    pub(super) async fn open(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::OpenResponse> {
        let (ephemeral, block) = self.ephemeral(&request.type_name)?;
        let deferred = self.deferral();
        if deferred.is_some() {
            return Ok(wire::OpenResponse { result: dynamic(&Value::Unknown), deferred, diagnostics: Vec::new() });
        }
        let opened = self.provider.open(ephemeral, value(block, request.config)?).await;
        Ok(wire::OpenResponse {
            result: dynamic(&opened.value),
            diagnostics: publish::diagnostics(opened.diagnostics),
            deferred: None,
        })
    }

    pub(super) async fn functions(self: Arc<Self>, _: wire::Empty) -> Reply<wire::FunctionsResponse> {
        Ok(wire::FunctionsResponse { functions: publish::functions(self.provider.functions()) })
    }

    pub(super) async fn call(self: Arc<Self>, request: wire::CallRequest) -> Reply<wire::CallResponse> {
        let found = self.provider.functions().iter().find(|function| function.name == request.name);
        let function = found.ok_or_else(|| unknown(&request.name))?;
        Ok(match (function.call)(&decode(request.arguments.into_iter().next())?) {
            Ok(result) => wire::CallResponse { result: dynamic(&result), error: None },
            Err(text) => {
                wire::CallResponse { result: None, error: Some(wire::FunctionError { text, argument: Some(0) }) }
            }
        })
    }
}
