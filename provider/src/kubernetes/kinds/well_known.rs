//! The kinds that the provider itself reads or writes, whichever kind a resource is about.

use keelson_schema::Diagnostic;

use crate::kubernetes::client::Collection;
use crate::kubernetes::object::{Reference, Target};

pub const CONFIG_MAP: &str = "ConfigMap";
pub const JOB: &str = "Job";
pub const JOB_VERSION: &str = "batch/v1";
pub const NODE: &str = "Node";
pub const SECRET: &str = "Secret";

pub const NAMESPACES: Collection = core("namespaces", None);
pub const NODES: Collection = core("nodes", None);
pub const STORAGE_CLASSES: Collection =
    Collection { api_version: "storage.k8s.io/v1", plural: "storageclasses", namespace: None };

pub fn claims(namespace: Option<&str>) -> Collection<'_> {
    core("persistentvolumeclaims", namespace)
}

pub fn events(namespace: Option<&str>) -> Collection<'_> {
    core("events", namespace)
}

pub fn pods(namespace: Option<&str>) -> Collection<'_> {
    core("pods", namespace)
}

pub fn service_accounts(namespace: &str) -> Collection<'_> {
    core("serviceaccounts", Some(namespace))
}

pub fn config_map(namespace: &str, name: &str) -> Target {
    core_object(CONFIG_MAP, core("configmaps", Some(namespace)), name)
}

pub fn secret(namespace: &str, name: &str) -> Target {
    core_object(SECRET, core("secrets", Some(namespace)), name)
}

pub fn namespace(name: &str) -> Target {
    core_object("Namespace", NAMESPACES, name)
}

fn core_object(kind: &str, collection: Collection, name: &str) -> Target {
    let reference = Reference {
        api_version: collection.api_version.to_owned(),
        kind: kind.to_owned(),
        namespace: collection.namespace.map(str::to_owned),
        name: name.to_owned(),
    };
    Target { reference, plural: collection.plural.to_owned() }
}

pub fn job(namespace: &str, name: &str) -> Result<Target, Diagnostic> {
    Ok(Target { reference: Reference::new(JOB_VERSION, JOB, Some(namespace), Some(name))?, plural: "jobs".to_owned() })
}

/// Whether objects of this kind grant permissions.
pub fn grants_permissions(kind: &str) -> bool {
    ["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"].contains(&kind)
}

const fn core<'a>(plural: &'a str, namespace: Option<&'a str>) -> Collection<'a> {
    Collection { api_version: "v1", plural, namespace }
}
