//! The calls for data sources, ephemeral resources and functions.

use std::sync::Arc;

use keelson_schema::{Block, Diagnostic, Resource, Value};

use super::{Dispatcher, Reply, decode, dynamic, unknown, value};
use crate::{Instance, Provider, publish, wire};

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

    pub(super) async fn read_data(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::StateResponse> {
        let (source, block) = self.data_source(&request.type_name)?;
        let outcome = self.provider.read_data(source, value(block, request.config)?).await;
        Ok(wire::StateResponse {
            state: dynamic(&outcome.value),
            diagnostics: publish::diagnostics(outcome.diagnostics),
        })
    }

    pub(super) fn ephemeral_sources(&self) -> impl Iterator<Item = (&'static str, P::DataSource, &'static Resource)> {
        self.provider.data_sources().filter(|(_, source, _)| self.provider.is_also_ephemeral(*source))
    }

    pub(super) async fn validate_ephemeral(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::Diagnostics> {
        if let Some((.., schema)) = self.ephemeral_sources().find(|(name, ..)| *name == request.type_name) {
            let found = keelson_schema::validate(schema.block, &value(schema.block, request.config)?);
            return Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) });
        }
        let (resource, block) = self.among(self.provider.ephemerals(), &request.type_name)?;
        let found = self.provider.validate(resource, &value(block, request.config)?);
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) })
    }

    pub(super) async fn open(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::OpenResponse> {
        let source = self.ephemeral_sources().find(|(name, ..)| *name == request.type_name);
        if let Some((_, source, schema)) = source {
            let read = self.provider.read_data(source, value(schema.block, request.config)?).await;
            return Ok(wire::OpenResponse {
                result: dynamic(&read.value),
                diagnostics: publish::diagnostics(read.diagnostics),
            });
        }
        let (resource, block) = self.among(self.provider.ephemerals(), &request.type_name)?;
        let config = value(block, request.config)?;
        let planned = self.provider.plan(resource, Instance::default(), config.clone()).await;
        if planned.diagnostics.iter().any(Diagnostic::is_error) {
            return Ok(wire::OpenResponse { result: None, diagnostics: publish::diagnostics(planned.diagnostics) });
        }
        let applied = self.provider.apply(resource, Value::Null, planned.value.instance, config).await;
        Ok(wire::OpenResponse {
            result: dynamic(&applied.value.state),
            diagnostics: publish::diagnostics(applied.diagnostics),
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
