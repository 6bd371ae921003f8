//! What an override can say of a Kubernetes kind. The comments here are the reference that users read.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::Name;

/// What is true of a kind, however its objects are written. The gate asks for `data`, `wave`, `readiness` and
/// `secret_fields`, and for `pod_template` if the kind contains a PodSpec.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct KindOverride {
    /// What data is lost when an object is deleted.
    pub data: Option<Data>,
    /// When a bundle writes it.
    pub wave: Option<Wave>,
    /// The provider code that tells when an object is ready, or `conditions` for the standard conditions of its status.
    pub readiness: Option<Name>,
    /// The top-level keys whose values are never shown. Most kinds have `[]`.
    pub secret_fields: Option<Vec<Name>>,
    /// A JSON pointer to the part that is shaped like a pod, or `none` if no single part is.
    pub pod_template: Option<Name>,
    /// A JSON pointer to the map or list in which partial resources own members.
    pub shared_entries: Option<Name>,
    /// Provider code that judges a change to an object.
    pub rules: Vec<Name>,
    /// Its objects only record what is going on, as events do.
    pub is_transient: bool,
    /// An object that nothing refers to has no effect, so `probe` may store one in a cluster that others use.
    pub is_inert: bool,
    /// The names of the objects that the cluster makes itself.
    pub made_by_cluster: Vec<String>,
}

impl KindOverride {
    /// What it says together with another entry about the kind. No key is in both.
    pub(crate) fn and(self, other: KindOverride) -> KindOverride {
        KindOverride {
            data: self.data.or(other.data),
            wave: self.wave.or(other.wave),
            readiness: self.readiness.or(other.readiness),
            secret_fields: self.secret_fields.or(other.secret_fields),
            pod_template: self.pod_template.or(other.pod_template),
            shared_entries: self.shared_entries.or(other.shared_entries),
            rules: if self.rules.is_empty() { other.rules } else { self.rules },
            is_transient: self.is_transient || other.is_transient,
            is_inert: self.is_inert || other.is_inert,
            made_by_cluster: if self.made_by_cluster.is_empty() { other.made_by_cluster } else { self.made_by_cluster },
        }
    }
}

/// What data is lost when an object is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Data {
    /// Nothing that its configuration cannot make again.
    None,
    /// The data that the object itself stands for, as with a volume.
    Own,
    /// The objects inside it, as with a namespace.
    Contents,
    /// The objects of the kind that it defines.
    Instances,
    /// The claims that were made from its templates.
    Claims,
}

/// When a bundle writes a kind. The waves are written in this order, and deleted in reverse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    /// What other objects cannot exist without: namespaces and definitions.
    Foundations,
    /// What needs nothing else, such as accounts, roles and classes.
    Configuration,
    /// What refers to configuration: a token to its account, a binding to its role, a claim to its class.
    Bindings,
    /// What runs pods, scales them or sends requests to them.
    Workloads,
    /// What an operator among the workloads serves.
    CustomResources,
    /// What judges other writes, and so must wait for the pods behind it.
    Admission,
}
