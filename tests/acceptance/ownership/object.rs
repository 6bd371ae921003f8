//! The objects that a source can have, and their documents.

use std::fmt;

use serde_json::{Value as Json, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    ConfigMap,
    Secret,
    ClusterRole,
    PersistentVolumeClaim,
    Deployment,
    Namespace,
}

/// Where an object is in the cluster.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub kind: Kind,
    pub namespace: Option<String>,
    pub name: String,
}

/// What an object is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It never leaves its source, since a bundle needs an object.
    Anchor,
    /// The patch holds one of its fields. It never leaves the patch's state.
    Patched,
    /// It is marked `helm.sh/resource-policy: keep`.
    Kept,
    Plain,
}

/// An object of a source. No two have the same name.
#[derive(Clone)]
pub struct Object {
    pub kind: Kind,
    pub role: Role,
    pub name: String,
    /// Without one, an object of a namespaced kind goes where its bundle goes.
    pub namespace: Option<String>,
    /// Counts the edits. It is in an annotation, and in the data of a kind that has any.
    pub revision: u32,
}

impl Kind {
    pub const ALL: [Kind; 6] = [
        Kind::ConfigMap,
        Kind::Secret,
        Kind::ClusterRole,
        Kind::PersistentVolumeClaim,
        Kind::Deployment,
        Kind::Namespace,
    ];

    pub fn is_namespaced(self) -> bool {
        !matches!(self, Kind::ClusterRole | Kind::Namespace)
    }

    fn api_version(self) -> &'static str {
        match self {
            Kind::ClusterRole => "rbac.authorization.k8s.io/v1",
            Kind::Deployment => "apps/v1",
            Kind::ConfigMap | Kind::Secret | Kind::PersistentVolumeClaim | Kind::Namespace => "v1",
        }
    }

    /// The path at which the API server lists the kind.
    pub fn collection(self, namespace: Option<&str>) -> String {
        let root = if self.api_version() == "v1" { "api" } else { "apis" };
        let scope = namespace.map(|namespace| format!("/namespaces/{namespace}")).unwrap_or_default();
        format!("/{root}/{}{scope}/{}s", self.api_version(), format!("{self:?}").to_lowercase())
    }
}

/// As the provider's messages name an object.
impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(out, "{:?} \"{namespace}/{}\"", self.kind, self.name),
            None => write!(out, "{:?} \"{}\"", self.kind, self.name),
        }
    }
}

impl Object {
    /// Whether it stays in the cluster when it leaves its bundle.
    pub fn is_lasting(&self) -> bool {
        self.role == Role::Kept || self.kind == Kind::PersistentVolumeClaim
    }

    /// Whether it is the same object in any bundle.
    pub fn is_pinned(&self) -> bool {
        self.namespace.is_some() || !self.kind.is_namespaced()
    }

    /// Where it is if its bundle has the namespace `home`.
    pub fn key(&self, home: &str) -> Key {
        let namespace = self.kind.is_namespaced().then(|| self.namespace.as_deref().unwrap_or(home).to_owned());
        Key { kind: self.kind, namespace, name: self.name.clone() }
    }

    /// A claim is of `storage_class`, and a Deployment never becomes ready.
    pub fn document(&self, storage_class: &str) -> Json {
        let revision = self.revision.to_string();
        let mut document = match self.kind {
            Kind::ConfigMap => json!({ "data": { "revision": revision } }),
            Kind::Secret => json!({ "stringData": { "password": format!("password-{revision}") } }),
            Kind::ClusterRole | Kind::Namespace => json!({}),
            Kind::PersistentVolumeClaim => json!({ "spec": {
                "accessModes": ["ReadWriteOnce"],
                "storageClassName": storage_class,
                "resources": { "requests": { "storage": "1Gi" } },
            } }),
            Kind::Deployment => json!({ "spec": {
                "selector": { "matchLabels": { "app": self.name } },
                "template": {
                    "metadata": { "labels": { "app": self.name } },
                    "spec": { "containers": [{ "name": "app", "image": "registry.invalid/stuck" }] },
                },
            } }),
        };
        document["apiVersion"] = json!(self.kind.api_version());
        document["kind"] = json!(format!("{:?}", self.kind));
        document["metadata"] = json!({ "name": self.name, "annotations": { "revision": revision } });
        if let Some(namespace) = &self.namespace {
            document["metadata"]["namespace"] = json!(namespace);
        }
        if self.role == Role::Kept {
            document["metadata"]["annotations"]["helm.sh/resource-policy"] = json!("keep");
        }
        document
    }
}

/// Short enough for a step to fit on a line.
impl fmt::Debug for Object {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} {}", self.role, self.key("*"))
    }
}
