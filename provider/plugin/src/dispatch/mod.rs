//! Turns each gRPC call into a call on the [`Provider`].

mod action;
mod deferral;
mod list;
mod stateless;
mod write_only;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use keelson_schema::{Block, Diagnostic, Json, Resource, Typing, Value, conform, normalize, parse_json};
use prost::Message;
use prost::bytes::Bytes;
use tonic::Status;

use self::write_only::Stage;
use crate::grpc::{Failure, Replies, Service, parse};
use crate::method::{Method, Section};
use crate::msgpack::Decoded;
use crate::provider::PROVIDER_META;
use crate::{ImportTarget, Instance, MovedState, Outcome, Provider, Role, msgpack, publish, wire};

pub struct Dispatcher<P> {
    pub provider: P,
    may_defer: AtomicBool,
    lacks_write_only: AtomicBool,
    is_stopping: AtomicBool,
}

type Reply<T> = Result<T, Diagnostic>;

impl<P: Provider> Service for Dispatcher<P> {
    async fn answer(self: Arc<Self>, method: Method, request: Bytes, replies: &Replies) -> Result<(), Failure> {
        let call = (request, replies);
        match method {
            Method::GetProviderSchema => self.unary(call, Self::schema).await,
            Method::GetResourceIdentitySchemas => self.unary(call, Self::identity_schemas).await,
            Method::ValidateProviderConfig => self.unary(call, Self::validate_config).await,
            Method::ConfigureProvider => self.unary(call, Self::configure).await,
            Method::ValidateResourceConfig => self.unary(call, Self::validate).await,
            Method::UpgradeResourceState => self.unary(call, Self::upgrade_state).await,
            Method::UpgradeResourceIdentity => self.unary(call, Self::upgrade_identity).await,
            Method::ReadResource => self.unary(call, Self::read).await,
            Method::PlanResourceChange => self.unary(call, Self::plan).await,
            Method::ApplyResourceChange => self.unary(call, Self::apply).await,
            Method::ImportResourceState => self.unary(call, Self::import).await,
            Method::GenerateResourceConfig => self.unary(call, Self::generate_config).await,
            Method::MoveResourceState => self.unary(call, Self::move_state).await,
            Method::ValidateDataResourceConfig => self.unary(call, Self::validate_data).await,
            Method::ReadDataSource => self.unary(call, Self::read_data).await,
            Method::ValidateEphemeralResourceConfig => self.unary(call, Self::validate_ephemeral).await,
            Method::OpenEphemeralResource => self.unary(call, Self::open).await,
            Method::CloseEphemeralResource => self.unary(call, |_, _: wire::Empty| async { Ok(wire::Empty {}) }).await,
            Method::GetFunctions => self.unary(call, Self::functions).await,
            Method::CallFunction => self.unary(call, Self::call).await,
            Method::StopProvider => self.unary(call, Self::stop).await,
            Method::ValidateListResourceConfig => self.unary(call, Self::validate_list).await,
            Method::ListResource => self.list(parse(call.0)?, replies).await,
            Method::ValidateActionConfig => self.unary(call, Self::validate_action).await,
            Method::PlanAction => self.unary(call, Self::plan_action).await,
            Method::InvokeAction => self.invoke(parse(call.0)?, replies).await,
            // No ephemeral resource asks to be renewed.
            Method::RenewEphemeralResource => Err(Status::unimplemented(method.name()).into()),
        }
    }
}

impl<P: Provider> Dispatcher<P> {
    pub fn new(provider: P) -> Self {
        Dispatcher {
            provider,
            may_defer: AtomicBool::new(false),
            lacks_write_only: AtomicBool::new(false),
            is_stopping: AtomicBool::new(false),
        }
    }

    /// Answers a call that has one reply. A streaming call's handler takes the [`Replies`] itself.
    async fn unary<In: Message + Default, Out: Message, Call: Future<Output = Reply<Out>>>(
        self: Arc<Self>,
        (request, replies): (Bytes, &Replies),
        handle: fn(Arc<Self>, In) -> Call,
    ) -> Result<(), Failure> {
        // Boxed, or every call would take the memory of the largest.
        let reply = Box::pin(handle(self, parse(request)?)).await?;
        replies.send(reply.encode_to_vec()).await;
        Ok(())
    }

    /// Tells whether the provider's schema has this name in this section.
    pub fn serves(&self, section: Section, name: &str) -> bool {
        let provider = &self.provider;
        match section {
            Section::Resource => provider.resources().any(|(own, _)| own == name),
            Section::DataSource => provider.data_sources().any(|(own, ..)| own == name),
            Section::Ephemeral => provider.ephemerals().any(|(own, ..)| own == name),
            Section::Function => provider.functions().iter().any(|function| function.name == name),
            Section::List => self.listable(name).is_ok(),
            Section::Action => self.action(name).is_ok(),
        }
    }

    fn resource(&self, type_name: &str) -> Reply<(P::Resource, &'static Block)> {
        let found = self.provider.resources().find(|(name, _)| *name == type_name);
        let (_, resource) = found.ok_or_else(|| unknown(type_name))?;
        Ok((resource, self.provider.schema(resource).block))
    }

    pub async fn schema(self: Arc<Self>, _: wire::Empty) -> Reply<wire::SchemaResponse> {
        let provider = &self.provider;
        let mut schemas = publish::Schemas::default();
        let config = schemas.publish(provider.config_schema(), 0, Role::Declares);
        let provider_meta = provider.meta_schema().map(|block| schemas.publish(block, 0, Role::Declares));
        let lists = provider.resources().filter_map(|(name, resource)| Some((name, provider.list_schema(resource)?)));
        let list_schemas =
            lists.map(|(name, block)| (name.to_owned(), schemas.publish(block, 0, Role::Declares))).collect();
        let action = |(name, _, block): (&str, _, _)| {
            (name.to_owned(), wire::ActionSchema { schema: schemas.publish(block, 0, Role::Declares) })
        };
        let action_schemas = provider.actions().map(action).collect();
        let mut publish = |all: &mut dyn Iterator<Item = (&str, &Resource, Role)>| {
            all.map(|(name, schema, role)| {
                (name.to_owned(), schemas.publish(schema.block, schema.schema_version, role))
            })
            .collect()
        };
        let resource = |(name, resource)| (name, provider.schema(resource), Role::Declares);
        let source = |(name, _, schema)| (name, schema, Role::Reads);
        Ok(wire::SchemaResponse {
            provider: Some(config),
            provider_meta,
            list_schemas,
            action_schemas,
            resource_schemas: publish(&mut provider.resources().map(resource)),
            ephemeral_schemas: publish(&mut provider.ephemerals().map(|(name, _, schema, role)| (name, schema, role))),
            data_source_schemas: publish(&mut provider.data_sources().map(source)),
            functions: publish::functions(provider.functions()),
            diagnostics: publish::diagnostics(provider.schema_diagnostics()),
            server_capabilities: Some(wire::ServerCapabilities {
                plan_destroy: true,
                get_provider_schema_optional: true,
                move_resource_state: true,
                generate_resource_config: true,
            }),
        })
    }

    pub async fn identity_schemas(self: Arc<Self>, _: wire::Empty) -> Reply<wire::IdentitySchemasResponse> {
        let each = |(name, resource): (&str, _)| {
            Some((name.to_owned(), publish::identity(&self.provider.identity_schema(resource)?)))
        };
        Ok(wire::IdentitySchemasResponse { identity_schemas: self.provider.resources().filter_map(each).collect() })
    }

    async fn validate_config(
        self: Arc<Self>,
        request: wire::ValidateProviderRequest,
    ) -> Reply<wire::ValidateProviderResponse> {
        let config = value(self.provider.config_schema(), request.config)?;
        Ok(wire::ValidateProviderResponse { diagnostics: publish::diagnostics(self.provider.validate_config(&config)) })
    }

    async fn configure(self: Arc<Self>, request: wire::ConfigureRequest) -> Reply<wire::Diagnostics> {
        self.note_offer(&request);
        let config = value(self.provider.config_schema(), request.config)?;
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(self.provider.configure(&config)) })
    }

    async fn validate(self: Arc<Self>, request: wire::ValidateResourceRequest) -> Reply<wire::Diagnostics> {
        self.note_write_only_support(&request);
        let (resource, block) = self.resource(&request.type_name)?;
        let config = value(block, request.config)?;

        let mut found = self.write_only_refusals(block, &config, Stage::Validation);
        found.extend(self.provider.validate(resource, &config));
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) })
    }

    async fn upgrade_state(self: Arc<Self>, request: wire::UpgradeRequest) -> Reply<wire::StateResponse> {
        let (resource, block) = self.resource(&request.type_name)?;
        let upgraded = stored(request.raw).map(|json| self.provider.upgrade_state(resource, conform(block, &json)));
        let (state, diagnostics) = split(upgraded);
        Ok(wire::StateResponse { state: dynamic(&state), diagnostics })
    }

    async fn upgrade_identity(self: Arc<Self>, request: wire::UpgradeRequest) -> Reply<wire::UpgradeIdentityResponse> {
        let (resource, _) = self.resource(&request.type_name)?;
        let attributes = self.provider.identity_schema(resource).map(|schema| schema.attributes).unwrap_or_default();
        let (upgraded, diagnostics) = split(stored(request.raw).map(|json| {
            Value::object(
                attributes
                    .iter()
                    .map(|attribute| (attribute.name, json[attribute.name].as_str().map_or(Value::Null, Value::from))),
            )
        }));
        Ok(wire::UpgradeIdentityResponse { identity: identity(&upgraded), diagnostics })
    }

    async fn read(self: Arc<Self>, request: wire::ReadRequest) -> Reply<wire::ReadResponse> {
        let (resource, block) = self.resource(&request.type_name)?;
        let current = instance(block, request.state, request.private, request.identity)?;
        let reading = self.provider.read(resource, current);
        let Outcome { value: read, diagnostics } = PROVIDER_META.scope(decode(request.provider_meta)?, reading).await;
        Ok(wire::ReadResponse {
            state: dynamic(&read.state),
            identity: identity(&read.identity),
            private: read.private,
            deferred: self.deferral(),
            diagnostics: publish::diagnostics(diagnostics),
        })
    }

    async fn plan(self: Arc<Self>, request: wire::PlanRequest) -> Reply<wire::PlanResponse> {
        let (resource, block) = self.resource(&request.type_name)?;
        let prior = instance(block, request.prior_state, request.prior_private, request.prior_identity)?;
        let Decoded { value: mut config, has_rounded_float } = decode_noting_floats(request.config)?;
        normalize(block, &mut config);

        let refusals = self.write_only_refusals(block, &config, Stage::Plan);
        if !refusals.is_empty() {
            return Ok(wire::PlanResponse { diagnostics: publish::diagnostics(refusals), ..Default::default() });
        }

        // Terraform compares fractions by their text. It holds 1e9 / 1024 / 1024 / 1024 with all 21 digits in the
        // configuration, but reads it back from its own plan as a float with 16, and wants our answer to equal both.
        // None can. We answer with the 16, which is the same float to the API, and ask Terraform to tolerate that.
        let may_deviate = has_rounded_float || self.provider.schema(resource).typing == Typing::Legacy;

        let planning = self.provider.plan(resource, prior, config);
        let outcome = PROVIDER_META.scope(decode(request.provider_meta)?, planning).await;
        let planned = outcome.value.instance;
        Ok(wire::PlanResponse {
            state: dynamic(&planned.state),
            identity: identity(&planned.identity),
            private: planned.private,
            requires_replace: outcome.value.replace.into_iter().map(publish::path).collect(),
            diagnostics: publish::diagnostics(outcome.diagnostics),
            legacy_type_system: may_deviate,
            deferred: self.deferral(),
        })
    }

    async fn apply(self: Arc<Self>, request: wire::ApplyRequest) -> Reply<wire::ApplyResponse> {
        let (resource, block) = self.resource(&request.type_name)?;
        let planned = instance(block, request.planned_state, request.planned_private, request.planned_identity)?;
        let prior = value(block, request.prior_state)?;
        let applying = self.provider.apply(resource, prior, planned, value(block, request.config)?);
        let outcome = PROVIDER_META.scope(decode(request.provider_meta)?, applying).await;
        Ok(wire::ApplyResponse {
            state: dynamic(&outcome.value.state),
            identity: identity(&outcome.value.identity),
            private: outcome.value.private,
            diagnostics: publish::diagnostics(outcome.diagnostics),
            legacy_type_system: P::APPLY_MAY_DEVIATE,
        })
    }

    async fn import(self: Arc<Self>, request: wire::ImportRequest) -> Reply<wire::ImportResponse> {
        let (resource, _) = self.resource(&request.type_name)?;
        let deferred = self.deferral();
        if deferred.is_some() {
            return Ok(wire::ImportResponse { deferred, ..Default::default() });
        }
        let target = match decode(request.identity.and_then(|identity| identity.data))? {
            Value::Null => ImportTarget::Id(request.id),
            given => ImportTarget::Identity(given),
        };
        let (resources, diagnostics) = split(self.provider.import(resource, target).await.map(|found| {
            vec![wire::ImportedResource {
                type_name: request.type_name,
                state: dynamic(&found.state),
                identity: identity(&found.identity),
                private: found.private,
            }]
        }));
        Ok(wire::ImportResponse { resources, diagnostics, deferred: None })
    }

    /// Generates a configuration. The request has a state where a configuration usually is, and the response the other
    /// way round.
    async fn generate_config(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::StateResponse> {
        let (resource, block) = self.resource(&request.type_name)?;
        Ok(wire::StateResponse {
            state: dynamic(&self.provider.generate_config(resource, value(block, request.config)?)),
            diagnostics: Vec::new(),
        })
    }

    async fn move_state(self: Arc<Self>, request: wire::MoveRequest) -> Reply<wire::MoveResponse> {
        let (resource, _) = self.resource(&request.target_type_name)?;
        let (moved, diagnostics) = split(stored(request.source_state).and_then(|state| {
            self.provider.move_state(
                resource,
                MovedState { type_name: request.source_type_name, state, private: request.source_private },
            )
        }));
        Ok(wire::MoveResponse {
            state: dynamic(&moved.state),
            identity: identity(&moved.identity),
            private: moved.private,
            diagnostics,
        })
    }

    async fn stop(self: Arc<Self>, _: wire::Empty) -> Reply<wire::Empty> {
        self.is_stopping.store(true, Ordering::Relaxed);
        self.provider.stop();
        Ok(wire::Empty {})
    }
}

fn unknown(name: &str) -> Diagnostic {
    Diagnostic::error(format!("This provider has no {name:?}"), "Check the name, and the provider's version.")
}

/// Splits a result into a reply's value and diagnostics. Terraform ignores the value of a call that failed.
fn split<T: Default>(result: Result<T, Diagnostic>) -> (T, Vec<wire::Diagnostic>) {
    match result {
        Ok(value) => (value, Vec::new()),
        Err(error) => (T::default(), publish::diagnostics([error])),
    }
}

pub fn decode(dynamic: Option<wire::DynamicValue>) -> Reply<Value> {
    Ok(decode_noting_floats(dynamic)?.value)
}

fn decode_noting_floats(dynamic: Option<wire::DynamicValue>) -> Reply<Decoded> {
    match dynamic.filter(|dynamic| !dynamic.msgpack.is_empty()) {
        Some(dynamic) => msgpack::decode_noting_floats(&dynamic.msgpack)
            .map_err(|error| Diagnostic::error("Cannot read a value", format!("In what Terraform sent, {error}."))),
        None => Ok(Decoded { value: Value::Null, has_rounded_float: false }),
    }
}

fn value(block: &Block, dynamic: Option<wire::DynamicValue>) -> Reply<Value> {
    let mut value = decode(dynamic)?;
    normalize(block, &mut value);
    Ok(value)
}

fn instance(
    block: &Block,
    state: Option<wire::DynamicValue>,
    private: Vec<u8>,
    identity: Option<wire::IdentityData>,
) -> Reply<Instance> {
    Ok(Instance {
        state: value(block, state)?,
        private,
        identity: decode(identity.and_then(|identity| identity.data))?,
    })
}

pub fn dynamic(value: &Value) -> Option<wire::DynamicValue> {
    Some(wire::DynamicValue { msgpack: msgpack::encode(value) })
}

fn identity(value: &Value) -> Option<wire::IdentityData> {
    (!value.is_null()).then(|| wire::IdentityData { data: dynamic(value) })
}

fn stored(raw: Option<wire::RawState>) -> Result<Json, Diagnostic> {
    parse_json(&raw.unwrap_or_default().json).map_err(|error| {
        let detail = format!("It is not JSON ({error}). State from Terraform 0.11 or earlier needs one apply with the provider that wrote it.");
        Diagnostic::error("The stored state cannot be read", detail)
    })
}
