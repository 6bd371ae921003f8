//! What GKE does beyond storing what it is sent. Each rule has a public source, and one without stays out.
//!
//! A recording is an `_http.log` in GoogleCloudPlatform/k8s-config-connector, named by its folder and its commit. None
//! of those cited reports the version that the mock there serves. The protobuf definitions are that repository's
//! `cluster_service.pb.go` at cdb85ecf, and hashicorp/google's source is at e03b7622.

mod outcomes;
mod refusals;
mod table;
#[cfg(test)]
mod tests;

use serde_json::Value as Json;

pub use self::table::Rule;
use self::table::TABLE;
use super::{Refusal, items};

/// The key of the label and of the taint that GKE gives a pool with a sandbox.
const SANDBOX_KEY: &str = "sandbox.gke.io/runtime";

/// How sure a rule is, the surest first.
#[derive(Clone, Copy, Debug)]
enum Evidence {
    /// Google's recording of real GKE shows it.
    Recorded,
    /// Google's API definition or reference says it.
    Documented,
    /// Someone saw it on real GKE, or a test that runs there expects it.
    Reported,
    /// It follows from a related case, or from what a client that works takes care to do.
    Inferred,
}

enum Effect {
    /// Gives the reason, if GKE refuses the write.
    Refuses(fn(&Write) -> Option<String>),
    /// Amends the cluster, in which the write has been stored as it was sent.
    Amends(fn(&Write, &mut Json)),
    /// A cluster's update has one field, but these others may come with it.
    Joins { field: &'static str, others: &'static [&'static str] },
}

struct Entry {
    rule: Rule,
    evidence: Evidence,
    source: &'static str,
    effect: Effect,
}

/// The calls that the rules tell apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Call {
    CreateCluster,
    CreatePool,
    UpdateCluster,
    UpdatePool,
    SetSize,
    Other,
}

/// A request that fits the Discovery document, and what it applies to.
pub(super) struct Write<'a> {
    pub call: Call,
    pub location: &'a str,
    /// The pool in the URL, or else empty.
    pub pool: &'a str,
    pub body: &'a Json,
    /// The cluster before the write, which is null for its create.
    pub before: &'a Json,
}

impl Call {
    pub(super) fn of(method: &str, path: &[&str], verb: &str) -> Call {
        match (method, path, verb) {
            ("POST", ["clusters"], "") => Call::CreateCluster,
            ("POST", ["clusters", _, "nodePools"], "") => Call::CreatePool,
            ("PUT", ["clusters", _], "") => Call::UpdateCluster,
            ("PUT", ["clusters", _, "nodePools", _], "") => Call::UpdatePool,
            ("POST", _, "setSize") => Call::SetSize,
            _ => Call::Other,
        }
    }
}

impl Write<'_> {
    /// A field of a cluster's update, which is null in any other call.
    fn desired(&self, field: &str) -> &Json {
        &self.body["update"][field]
    }

    /// The pool in the URL before the write, or else null.
    fn pool_before(&self) -> &Json {
        items(&self.before["nodePools"]).find(|pool| pool["name"] == self.pool).unwrap_or(&Json::Null)
    }
}

/// Refuses a write, or amends the cluster that it has been stored in. A refusal names its rule and the source.
pub(super) fn apply(write: &Write, waived: &[Rule], cluster: &mut Json) -> Result<(), Refusal> {
    for Entry { rule, evidence, source, effect } in TABLE {
        if waived.contains(rule) {
            continue;
        }
        match effect {
            Effect::Refuses(reason) => {
                if let Some(reason) = reason(write) {
                    return Err(Refusal::invalid(format!("{reason} [{rule:?}, {evidence:?}: {source}]")));
                }
            }
            Effect::Amends(amend) => amend(write, cluster),
            Effect::Joins { .. } => {}
        }
    }
    Ok(())
}

/// Whether `key` goes with another field of a cluster's update, and so is not a change of its own.
pub(super) fn is_joined(key: &str, update: &Json) -> bool {
    TABLE.iter().any(|entry| match entry.effect {
        Effect::Joins { field, others } => others.contains(&key) && !update[field].is_null(),
        _ => false,
    })
}
