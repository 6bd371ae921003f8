//! Which object a resource stands for: its id, its identity and its URL.

use std::fmt;

use generated::kubernetes::Kind;
use keelson_plugin::{IdentityAttribute, IdentitySchema, ImportTarget};
use keelson_schema::{Diagnostic, Value};

use super::cluster::Collection;
use super::target::{Reference, Target};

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

pub fn identity_schema(version: i64, namespaced: bool) -> IdentitySchema {
    let attribute = |name, required, description| IdentityAttribute { name, required, description };
    let mut attributes = vec![
        attribute("api_version", true, "The object's apiVersion."),
        attribute("kind", true, "The object's kind."),
        attribute("name", true, "The object's name."),
    ];
    attributes
        .extend(namespaced.then(|| attribute("namespace", false, "The object's namespace; `default` if left out.")));
    IdentitySchema { version, attributes }
}

/// The namespace and the name.
pub fn parts_of_import<'a>(
    kind: &str,
    namespaced: bool,
    given: &'a ImportTarget,
) -> Result<(Option<&'a str>, &'a str), Diagnostic> {
    let identity = match given {
        ImportTarget::Id(id) => return parts_of_id(kind, namespaced, id),
        ImportTarget::Identity(identity) => identity,
    };
    let part = |name| identity.get(name).as_text();
    if part("kind").is_some_and(|given| given != kind) {
        let detail = format!("This resource type holds a {kind}. Set kind = {kind:?}, or import into another type.");
        return Err(Diagnostic::error("The identity is of another kind", detail));
    }
    Ok((part("namespace"), part("name").unwrap_or_default()))
}

fn parts_of_id<'a>(kind: &str, namespaced: bool, id: &'a str) -> Result<(Option<&'a str>, &'a str), Diagnostic> {
    match (namespaced, id.split_once('/')) {
        (true, Some((namespace, name))) => Ok((Some(namespace), name)),
        (false, None) => Ok((None, id)),
        _ => {
            let form = if namespaced { "namespace/name" } else { "its name alone" };
            Err(Diagnostic::error("Invalid id", format!("The id of a {kind} is {form}, not {id:?}.")))
        }
    }
}

impl Address {
    /// The name is empty until the server has generated one.
    pub fn planned(kind: &'static Kind, state: &Value) -> Result<Address, Diagnostic> {
        let [namespace, name] = ["namespace", "name"].map(|attribute| state.at(&["metadata", attribute]).as_text());
        let name = name.map(segment).transpose()?.unwrap_or_default();
        Ok(Address { name, ..Address::unnamed(kind, namespace)? }.pinned_by(state))
    }

    pub fn of_state(kind: &'static Kind, state: &Value) -> Result<Address, Diagnostic> {
        let (namespace, name) = parts_of_id(kind.kind, kind.namespaced, state.get("id").as_str().unwrap_or_default())?;
        Address::new(kind, namespace, name)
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
        let (namespace, name) = parts_of_import(kind.kind, kind.namespaced, target)?;
        Address::new(kind, namespace, name)
    }

    pub fn new(kind: &'static Kind, namespace: Option<&str>, name: &str) -> Result<Address, Diagnostic> {
        Ok(Address { name: segment(name)?, ..Address::unnamed(kind, namespace)? })
    }

    fn unnamed(kind: &'static Kind, namespace: Option<&str>) -> Result<Address, Diagnostic> {
        let namespace = kind.namespaced.then(|| segment(namespace.unwrap_or(DEFAULT_NAMESPACE))).transpose()?;
        let api_version = kind.versions.first().map_or(kind.api_version, |best| best.api_version);
        Ok(Address { kind, namespace, name: String::new(), api_version, is_pinned: false })
    }

    pub fn id(&self) -> String {
        self.reference().id()
    }

    pub fn identity(&self) -> Value {
        if self.kind.identity_version.is_some() { self.reference().identity() } else { Value::Null }
    }

    /// In the version whose shape the schema has.
    pub fn reference(&self) -> Reference {
        let (api_version, kind) = (self.kind.api_version.to_owned(), self.kind.kind.to_owned());
        Reference { api_version, kind, namespace: self.namespace.clone(), name: self.name.clone() }
    }

    pub fn target(&self) -> Target {
        let reference = Reference { api_version: self.api_version.to_owned(), ..self.reference() };
        Target { reference, plural: self.kind.plural.to_owned() }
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
        self.reference().fmt(out)
    }
}
