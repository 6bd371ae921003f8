//! A resource type, whether it is generated or comes from the user's CRDs.

use std::time::Duration;

use generated::kubernetes::{Handler, Kind, Special, Type};
use keelson_plugin::IdentitySchema;
use keelson_schema::{Diagnostic, Json, Origins, Resource, Scalar, Value, expand};

use super::address::{Address, identity_schema};
use super::custom::Custom;
use super::target::Reference;
use super::{applied, manifest, write};
use crate::private::Private;
use crate::secrets::Secrets;

#[derive(Clone, Copy, Debug)]
pub enum Handle {
    Kind(&'static Kind),
    Special(&'static Special<Handler>),
    Custom(&'static Custom),
}

impl From<Type<Handler>> for Handle {
    fn from(generated: Type<Handler>) -> Handle {
        match generated {
            Type::Kind(kind) => Handle::Kind(kind),
            Type::Special(special) => Handle::Special(special),
        }
    }
}

impl Handle {
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Handle::Kind(kind) => kind.names,
            Handle::Special(special) => special.names,
            Handle::Custom(custom) => std::slice::from_ref(&custom.name),
        }
    }

    pub fn schema(self) -> &'static Resource {
        match self {
            Handle::Kind(kind) => &kind.schema,
            Handle::Special(special) => &special.schema,
            Handle::Custom(custom) => &custom.schema,
        }
    }

    pub fn kind(self) -> Option<&'static Kind> {
        if let Handle::Kind(kind) = self { Some(kind) } else { None }
    }

    pub(super) fn handler(self) -> Option<Handler> {
        if let Handle::Special(special) = self { Some(special.handler) } else { None }
    }

    pub(super) fn identity_schema(self) -> Option<IdentitySchema> {
        match self {
            Handle::Kind(kind) => Some(identity_schema(kind.identity_version?, kind.namespaced)),
            Handle::Special(special) => (special.handler == Handler::Manifest).then(|| identity_schema(1, true)),
            Handle::Custom(custom) => Some(identity_schema(1, custom.endpoint.namespaced)),
        }
    }

    pub(super) fn uid(self, state: &Value) -> Option<&str> {
        match self {
            Handle::Kind(_) | Handle::Custom(_) => state.at(&["metadata", "uid"]).as_text(),
            Handle::Special(_) => manifest::uid(state),
        }
    }

    /// The object that `state` stands for. `None` for a null state, and for a type that stands for no whole object.
    pub(super) fn reference(self, state: &Value) -> Option<Reference> {
        match self {
            _ if state.is_null() => None,
            Handle::Kind(kind) => Some(Address::of_state(kind, state).ok()?.reference()),
            Handle::Custom(custom) => custom.reference(state).ok(),
            Handle::Special(_) if self.is_manifest() => manifest::stored_reference(state).ok(),
            Handle::Special(_) => None,
        }
    }

    /// The same for a configuration. The name is empty if it is not known.
    pub(super) fn configured_reference(self, config: &Value) -> Option<Reference> {
        match self {
            Handle::Kind(kind) if !config.is_null() => Some(Address::planned(kind, config).ok()?.reference()),
            Handle::Special(_) => manifest::configured_reference(config),
            _ => self.reference(config),
        }
    }

    /// As far as `state` has it.
    pub(super) fn stored_object(self, state: &Value) -> Json {
        match self {
            Handle::Special(_) => state.get("object").to_json(),
            _ => expand(self.schema().block, state, &Origins::default()).into(),
        }
    }

    /// Whether an update is planned to end with another object under the same name.
    pub(super) fn plans_new_uid(self, prior: &Value, planned: &Value) -> bool {
        match self {
            Handle::Special(_) => manifest::edits_claim_templates(prior, planned),
            _ => *planned.at(&["metadata", "uid"]) == Value::Unknown,
        }
    }

    pub(super) fn is_manifest(self) -> bool {
        self.handler() == Some(Handler::Manifest)
    }

    pub(super) fn encode(self, private: &Private) -> Vec<u8> {
        if self.is_manifest() { private.encode_for_manifest() } else { private.encode() }
    }

    /// How long the requests of a change may be tried again, if the type has a timeout for it.
    pub(super) fn timeout(self, prior: &Value, planned: &Value) -> Option<Duration> {
        let (operation, state) = match () {
            () if planned.is_null() => ("delete", prior),
            () if prior.is_null() => ("create", planned),
            () => ("update", planned),
        };
        match self {
            Handle::Kind(kind) => Some(write::limit(kind, operation, state)).filter(|limit| limit.can_be_raised),
            _ => self.schema().block.field("timeouts").map(|_| applied::write::limit(state, operation)),
        }
        .map(|limit| limit.duration)
    }

    pub(super) fn holds_secrets(self, state: &Value) -> bool {
        self.schema().block.fields.iter().any(|field| field.sensitive && field.shape.scalar() != Some(Scalar::Dynamic))
            || state.get("manifest").inner().get("kind").as_str() == Some("Secret")
    }

    pub(super) fn redact(self, diagnostics: &mut [Diagnostic], states: &[&Value]) {
        let mut secrets = Secrets::default();
        for state in states.iter().filter(|_| !diagnostics.is_empty()) {
            secrets.add_attributes(self.schema().block, state);
            if self.holds_secrets(state) {
                secrets.add_data(&state.get("manifest").to_json());
            }
        }
        secrets.redact(diagnostics);
    }

    /// That of the object in `state`.
    pub(super) fn identity(self, state: &Value) -> Value {
        let identity = match self {
            _ if state.is_null() => return Value::Null,
            Handle::Kind(kind) => Address::of_state(kind, state).map(|address| address.identity()),
            Handle::Special(_) => manifest::stored_reference(state).map(|reference| manifest::identity(&reference)),
            Handle::Custom(custom) => custom.reference(state).map(|reference| reference.identity()),
        };
        identity.unwrap_or_default()
    }
}
