//! The code behind each generated [`Hook`]: where a typed resource's attributes are not its object's fields one to one,
//! and what it waits for. These work on Terraform's values, and so are for typed resources and data sources alone.

mod autoscaler;
mod certificate;
mod job;
mod placeholders;
mod pod;
mod secret;
mod secret_source;
pub mod service_account;

use std::collections::BTreeSet;

use generated::kubernetes::{Hook, Kind};
use keelson_schema::{Diagnostic, JsonMap, Origins, Plan, Value};
use serde::{Deserialize, Serialize};

use crate::common::private::is_default;

/// The part of a typed resource's private state that says what was configured. Its keys are a released format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Configured {
    #[serde(rename = "record")]
    pub origins: Origins,
    /// The keys of a Secret that were written from write-only attributes. Never their values.
    #[serde(skip_serializing_if = "is_default")]
    pub write_only_keys: BTreeSet<String>,
}

/// The states that a write goes by. Only `config` holds write-only values.
#[derive(Clone, Copy)]
pub struct States<'a> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    pub config: &'a Value,
}

/// Reshapes an object or a plan, where attributes and API fields are not one to one.
pub trait KindHook: Sync {
    /// Reshapes an object before it is read into `state`.
    fn show(&self, _object: &mut JsonMap, _state: &Value, _configured: &mut Configured) {}
    /// Reshapes a live object before a plan is merged into it.
    fn open(&self, _object: &mut JsonMap, _prior: &Value) {}
    /// Reshapes an object before it is sent.
    fn close(&self, _object: &mut JsonMap, _states: States, _configured: &mut Configured) {}
    /// The configuration to plan, if a null in it stands for something else.
    fn complete(&self, _config: &Value, _prior: &Value) -> Option<Value> {
        None
    }
    /// Before an apply, puts back the configured values that [`KindHook::plan`] left unknown.
    fn decide(&self, _planned: &mut Value, _config: &Value) {}
    fn plan(&self, _plan: &mut Plan, _config: &Value, _prior: &Value, _configured: &Configured) {}
    fn validate(&self, _config: &Value) -> Vec<Diagnostic> {
        Vec::new()
    }
}

/// How a kind's objects come to be, and how long they last.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Life {
    #[default]
    Stored,
    /// The cluster creates it.
    Adopted,
    /// The object exists only until it is answered. The answer lives on in the state.
    Issued,
}

/// What a typed resource waits for after a write.
#[derive(Clone, Copy)]
pub enum Wait {
    /// An account's token Secret, on the clusters that make one.
    AccountSecret,
    /// A claim's readiness.
    Bound,
    Certificate,
    /// A Job's readiness.
    Completion,
    DefaultServiceAccount,
    /// A CRD's readiness.
    Established,
    IngressAddress,
    PodPhase,
    Quota,
    Replicas,
    /// A workload's readiness.
    Rollout,
    ServiceAddress,
    Token,
    VolumePhase,
}

/// What one generated [`Hook`] stands for.
#[derive(Default)]
struct Behaviour {
    life: Life,
    code: Option<&'static dyn KindHook>,
    wait: Option<Wait>,
    deletes_dependents_first: bool,
}

fn behaviour(hook: Hook) -> Behaviour {
    let wait = |wait| Behaviour { wait: Some(wait), ..Behaviour::default() };
    let code = |code| Behaviour { code: Some(code), ..Behaviour::default() };
    match hook {
        Hook::AdoptDefault => Behaviour { life: Life::Adopted, ..code(&service_account::DefaultAccount) },
        Hook::BinaryPlaceholders => code(&placeholders::Placeholders(&[secret::BINARY])),
        Hook::CpuTarget => code(&autoscaler::CpuTarget),
        Hook::DefaultSecretName => {
            Behaviour { wait: Some(Wait::AccountSecret), ..code(&service_account::DefaultSecret) }
        }
        Hook::Definition => wait(Wait::Established),
        Hook::DeleteDependentsFirst => Behaviour { deletes_dependents_first: true, ..Behaviour::default() },
        Hook::IssueCertificate => {
            Behaviour { life: Life::Issued, wait: Some(Wait::Certificate), ..code(&certificate::Certificate) }
        }
        Hook::JobLabels => code(&job::Generated),
        Hook::PodAdmission => code(&pod::Admission),
        Hook::PodPhase => code(&pod::Phase),
        Hook::SecretData => code(&secret::SecretData),
        Hook::SecretSource => code(&secret_source::SecretSource),
        Hook::TextPlaceholders => code(&placeholders::Placeholders(&[secret::TEXT])),
        Hook::WaitForClaim => wait(Wait::Bound),
        Hook::WaitForDaemonSet | Hook::WaitForDeployment | Hook::WaitForStatefulSet => wait(Wait::Rollout),
        Hook::WaitForDefaultServiceAccount => wait(Wait::DefaultServiceAccount),
        Hook::WaitForIngress => wait(Wait::IngressAddress),
        Hook::WaitForJob => wait(Wait::Completion),
        Hook::WaitForLoadBalancer => wait(Wait::ServiceAddress),
        Hook::WaitForPod => wait(Wait::PodPhase),
        Hook::WaitForQuota => wait(Wait::Quota),
        Hook::WaitForReplicas => wait(Wait::Replicas),
        Hook::WaitForServiceAccountToken => wait(Wait::Token),
        Hook::WaitForVolume => wait(Wait::VolumePhase),
    }
}

fn behaviours(kind: &Kind) -> impl Iterator<Item = Behaviour> {
    kind.hooks.iter().copied().map(behaviour)
}

pub fn life(kind: &Kind) -> Life {
    behaviours(kind).map(|behaviour| behaviour.life).find(|life| *life != Life::Stored).unwrap_or_default()
}

pub fn hooks(kind: &Kind) -> impl Iterator<Item = &'static dyn KindHook> {
    behaviours(kind).filter_map(|behaviour| behaviour.code)
}

pub fn waits(kind: &Kind) -> Vec<Wait> {
    behaviours(kind).filter_map(|behaviour| behaviour.wait).collect()
}

pub fn deletes_dependents_first(kind: &Kind) -> bool {
    behaviours(kind).any(|behaviour| behaviour.deletes_dependents_first)
}

/// Reshapes an object with each of its kind's hooks, before it is read into `state`.
pub fn show(kind: &Kind, object: &mut JsonMap, state: &Value, configured: &mut Configured) {
    for hook in hooks(kind) {
        hook.show(object, state, configured);
    }
}

/// Reshapes an object with each of its kind's hooks, before it is sent.
pub fn close(kind: &Kind, object: &mut JsonMap, states: States, configured: &mut Configured) {
    for hook in hooks(kind) {
        hook.close(object, states, configured);
    }
}
