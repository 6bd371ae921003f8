//! Which object a typed resource stands for, and the version that its requests go to.

use std::fmt;

use generated::kubernetes::Kind;
use keelson_plugin::ImportTarget;
use keelson_schema::{Diagnostic, Value};

use super::identity::{parts_of_id, parts_of_import};
use super::reference::{DEFAULT_NAMESPACE, Reference, segment};
use super::target::Target;
use crate::kubernetes::client::Collection;

/// An object of a built-in kind. Unlike a [`Reference`] it needs no discovery, since the descriptors know the kind's
/// URL and versions.
#[derive(Clone, Debug)]
pub struct Address {
    pub kind: &'static Kind,
    pub namespace: Option<String>,
    pub name: String,
    /// The version that requests go to.
    pub api_version: &'static str,
    /// No other version will do.
    pub is_pinned: bool,
}

impl Address {
    /// Gives the address in a plan or a configuration. The name is empty until one has been generated.
    pub fn planned(kind: &'static Kind, state: &Value) -> Result<Address, Diagnostic> {
        let namespace = state.at(&["metadata", "namespace"]).as_text();
        let name = state.at(&["metadata", "name"]).as_text();
        let name = name.map(segment).transpose()?.unwrap_or_default();
        Ok(Address { name, ..Address::unnamed(kind, namespace)? }.pinned_by(state))
    }

    pub fn of_state(kind: &'static Kind, state: &Value) -> Result<Address, Diagnostic> {
        let (namespace, name) = parts_of_id(kind.kind, kind.namespaced, state.get("id").as_str().unwrap_or_default())?;
        Address::new(kind, namespace, name)
    }

    /// Pins the address to the version that `api_version` names. Only writes are pinned: a cluster that loses the
    /// version must still let the object be read and deleted.
    pub fn pinned_by(self, planned: &Value) -> Address {
        let pin = planned.get("api_version").as_str();
        match self.kind.versions.iter().find(|version| Some(version.api_version) == pin) {
            Some(version) => Address { api_version: version.api_version, is_pinned: true, ..self },
            None => self,
        }
    }

    pub fn of_import(kind: &'static Kind, target: &ImportTarget) -> Result<Address, Diagnostic> {
        let (namespace, name) = parts_of_import(kind.kind, kind.namespaced, target)?;
        Address::new(kind, namespace, name)
    }

    pub fn new(kind: &'static Kind, namespace: Option<&str>, name: &str) -> Result<Address, Diagnostic> {
        Ok(Address { name: segment(name)?, ..Address::unnamed(kind, namespace)? })
    }

    /// Addresses all the objects of a kind, or one that is still to be named.
    pub fn unnamed(kind: &'static Kind, namespace: Option<&str>) -> Result<Address, Diagnostic> {
        let namespace = if kind.namespaced { Some(segment(namespace.unwrap_or(DEFAULT_NAMESPACE))?) } else { None };
        let api_version = kind.versions.first().map_or(kind.api_version, |best| best.api_version);
        Ok(Address { kind, namespace, name: String::new(), api_version, is_pinned: false })
    }

    pub fn id(&self) -> String {
        self.reference().id()
    }

    pub fn identity(&self) -> Value {
        if self.kind.identity_version.is_some() { self.reference().identity() } else { Value::Null }
    }

    /// Gives the same object, in the version whose shape the schema has.
    pub fn reference(&self) -> Reference {
        Reference {
            api_version: self.kind.api_version.to_owned(),
            kind: self.kind.kind.to_owned(),
            namespace: self.namespace.clone(),
            name: self.name.clone(),
        }
    }

    pub fn target(&self) -> Target {
        let reference = Reference { api_version: self.api_version.to_owned(), ..self.reference() };
        Target { reference, plural: self.kind.plural.to_owned() }
    }

    pub fn collection(&self) -> Collection<'_> {
        Collection { api_version: self.api_version, plural: self.kind.plural, namespace: self.namespace.as_deref() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reference().fmt(out)
    }
}
