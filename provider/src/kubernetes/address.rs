//! Which object a resource stands for: its id, its identity and its URL.

use std::fmt;

use generated::kubernetes::Kind;
use keelson_plugin::{IdentityAttribute, IdentitySchema, ImportTarget};
use keelson_schema::{Diagnostic, Value};

use super::cluster::Collection;

pub const DEFAULT_NAMESPACE: &str = "default";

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

pub fn identity_schema(kind: &Kind) -> Option<IdentitySchema> {
    let attribute = |name, required, description| IdentityAttribute { name, required, description };
    let mut attributes = vec![
        attribute("api_version", true, "The object's apiVersion."),
        attribute("kind", true, "The object's kind."),
        attribute("name", true, "The object's name."),
    ];
    attributes.extend(
        kind.namespaced.then(|| attribute("namespace", false, "The object's namespace; `default` if left out.")),
    );
    Some(IdentitySchema { version: kind.identity_version?, attributes })
}

impl Address {
    /// The name is empty until the server has generated one.
    pub fn planned(kind: &'static Kind, state: &Value) -> Result<Address, Diagnostic> {
        let [namespace, name] = ["namespace", "name"].map(|attribute| state.at(&["metadata", attribute]).as_text());
        let name = name.map(segment).transpose()?.unwrap_or_default();
        Ok(Address { name, ..Address::unnamed(kind, namespace)? }.pinned_by(state))
    }

    pub fn of_state(kind: &'static Kind, state: &Value) -> Result<Address, Diagnostic> {
        Address::of_id(kind, state.get("id").as_str().unwrap_or_default())
    }

    /// Only writes are pinned: a cluster that loses the version must still let the object be read and deleted.
    pub fn pinned_by(self, planned: &Value) -> Address {
        let pin = planned.get("api_version").as_str();
        match self.kind.versions.iter().find(|version| Some(version.api_version) == pin) {
            Some(version) => Address { api_version: version.api_version, is_pinned: true, ..self },
            None => self,
        }
    }

    pub fn of_import(kind: &'static Kind, target: &ImportTarget) -> Result<Address, Diagnostic> {
        let identity = match target {
            ImportTarget::Id(id) => return Address::of_id(kind, id),
            ImportTarget::Identity(identity) => identity,
        };
        let part = |name| identity.get(name).as_text();
        if part("kind").is_some_and(|given| given != kind.kind) {
            let detail = format!(
                "This resource type holds a {}. Set kind = {:?}, or import into another type.",
                kind.kind, kind.kind
            );
            return Err(Diagnostic::error("The identity is of another kind", detail));
        }
        Address::new(kind, part("namespace"), part("name").unwrap_or_default())
    }

    fn of_id(kind: &'static Kind, id: &str) -> Result<Address, Diagnostic> {
        match (kind.namespaced, id.split_once('/')) {
            (true, Some((namespace, name))) => Address::new(kind, Some(namespace), name),
            (false, None) => Address::new(kind, None, id),
            (namespaced, _) => {
                let form = if namespaced { "namespace/name" } else { "its name alone" };
                Err(Diagnostic::error("Invalid id", format!("The id of a {} is {form}, not {id:?}.", kind.kind)))
            }
        }
    }

    fn new(kind: &'static Kind, namespace: Option<&str>, name: &str) -> Result<Address, Diagnostic> {
        Ok(Address { name: segment(name)?, ..Address::unnamed(kind, namespace)? })
    }

    fn unnamed(kind: &'static Kind, namespace: Option<&str>) -> Result<Address, Diagnostic> {
        let namespace = kind.namespaced.then(|| segment(namespace.unwrap_or(DEFAULT_NAMESPACE))).transpose()?;
        let api_version = kind.versions.first().map_or(kind.api_version, |best| best.api_version);
        Ok(Address { kind, namespace, name: String::new(), api_version, is_pinned: false })
    }

    pub fn id(&self) -> String {
        self.namespace.as_ref().map_or_else(|| self.name.clone(), |namespace| format!("{namespace}/{}", self.name))
    }

    pub fn identity(&self) -> Value {
        if self.kind.identity_version.is_none() {
            return Value::Null;
        }
        let parts = [("api_version", self.kind.api_version), ("kind", self.kind.kind), ("name", &self.name)];
        let namespace = self.namespace.as_deref().map(|namespace| ("namespace", namespace));
        Value::object(parts.into_iter().chain(namespace).map(|(name, text)| (name, text.into())))
    }

    pub fn collection(&self) -> Collection<'_> {
        Collection { api_version: self.api_version, plural: self.kind.plural, namespace: self.namespace.as_deref() }
    }
}

/// The server decodes a path before routing it, so escaping cannot make these safe.
pub fn segment(text: &str) -> Result<String, Diagnostic> {
    if matches!(text, "" | "." | "..") || text.contains(['/', '%']) {
        let detail = format!(
            "{text:?} cannot be a name or a namespace: it must not be empty, `.` or `..`, or contain `/` or `%`."
        );
        return Err(Diagnostic::error("Invalid name", detail));
    }
    Ok(text.to_owned())
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?}", self.kind.kind, self.id())
    }
}
