//! A resource type, whether it is generated or comes from the user's CRDs.

use generated::kubernetes::{Handler, Kind, Special, Type};
use keelson_plugin::IdentitySchema;
use keelson_schema::{Resource, Value};

use super::address::{Address, identity_schema};
use super::custom::Custom;
use super::manifest;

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
