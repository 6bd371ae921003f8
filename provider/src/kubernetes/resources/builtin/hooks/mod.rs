//! What overrides cannot say: the code behind each generated [`Hook`].

mod autoscaler;
mod certificate;
mod claim;
mod claim_templates;
pub mod data_size;
pub mod headless;
mod job;
mod placeholders;
mod pod;
mod readiness;
mod secret;
pub mod secret_source;
mod service_account;
mod service_cidr;
mod stored_versions;

use generated::kubernetes::{Hook, Kind};
use keelson_schema::{Diagnostic, JsonMap, Path, Plan, Value};

use self::readiness::Readiness;
pub use self::secret::hide_copies;
pub use self::service_account::DEFAULT_ACCOUNT;
use super::address::Address;
use crate::common::Change;
use crate::common::private::Private;
use crate::kubernetes::wait::Waiter;
use crate::kubernetes::write::Propagation;

/// The states that a write goes by. Only `config` holds write-only values.
#[derive(Clone, Copy)]
pub struct States<'a> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    pub config: &'a Value,
}

impl<'a> From<Change<'a>> for States<'a> {
    fn from(Change { prior, planned, config, .. }: Change<'a>) -> Self {
        States { prior, planned, config }
    }
}

/// Reshapes an object or a plan, where attributes and API fields are not one to one or a rule has conditions.
pub trait KindHook: Sync {
    /// Reshapes an object before it is read into `state`.
    fn show(&self, _object: &mut JsonMap, _state: &Value, _private: &mut Private) {}
    /// Reshapes a live object before a plan is merged into it.
    fn open(&self, _object: &mut JsonMap, _prior: &Value) {}
    /// Reshapes an object before it is sent.
    fn close(&self, _object: &mut JsonMap, _states: States, _private: &mut Private) {}
    /// The configuration to plan, if a null in it stands for something else.
    fn complete(&self, _config: &Value, _prior: &Value) -> Option<Value> {
        None
    }
    /// Before an apply, puts back the configured values that [`KindHook::plan`] left unknown.
    fn decide(&self, _planned: &mut Value, _config: &Value) {}
    fn plan(&self, _plan: &mut Plan, _config: &Value, _prior: &Value, _private: &Private) {}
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
    /// It exists only until it is answered. The answer lives on in the state.
    Issued,
}

/// What one generated [`Hook`] stands for.
#[derive(Default)]
struct Behaviour {
    life: Life,
    code: Option<&'static dyn KindHook>,
    wait: Option<Readiness>,
    deletes_dependents_first: bool,
}

fn behaviour(hook: Hook) -> Behaviour {
    let wait = |readiness| Behaviour { wait: Some(readiness), ..Behaviour::default() };
    let code = |code| Behaviour { code: Some(code), ..Behaviour::default() };
    match hook {
        Hook::AdoptDefault => Behaviour { life: Life::Adopted, ..code(&service_account::DefaultAccount) },
        Hook::BinaryPlaceholders => code(&placeholders::Placeholders(&[secret::BINARY])),
        Hook::ClaimResize => code(&claim::Resize),
        Hook::ClaimTemplates => code(&claim_templates::ClaimTemplates),
        Hook::CpuTarget => code(&autoscaler::CpuTarget),
        Hook::DataSize => code(&data_size::DataSize),
        Hook::DefaultSecretName => {
            Behaviour { wait: Some(Readiness::AccountSecret), ..code(&service_account::DefaultSecret) }
        }
        Hook::Definition => Behaviour { wait: Some(Readiness::Definition), ..code(&stored_versions::StoredVersions) },
        Hook::DeleteDependentsFirst => Behaviour { deletes_dependents_first: true, ..Behaviour::default() },
        Hook::Headless => code(&headless::Headless),
        Hook::IssueCertificate => {
            Behaviour { life: Life::Issued, wait: Some(Readiness::Certificate), ..code(&certificate::Certificate) }
        }
        Hook::JobLabels => code(&job::Generated),
        Hook::PodAdmission => code(&pod::Admission),
        Hook::PodPhase => code(&pod::Phase),
        Hook::SecondCidr => code(&service_cidr::SecondRange),
        Hook::SecretData => code(&secret::SecretData),
        Hook::SecretSource => code(&secret_source::SecretSource),
        Hook::TextPlaceholders => code(&placeholders::Placeholders(&[secret::TEXT])),
        Hook::WaitForClaim => wait(Readiness::Claim),
        Hook::WaitForDaemonSet => wait(Readiness::DaemonSet),
        Hook::WaitForDefaultServiceAccount => wait(Readiness::DefaultServiceAccount),
        Hook::WaitForDeployment => wait(Readiness::Deployment),
        Hook::WaitForIngress => wait(Readiness::Ingress),
        Hook::WaitForJob => wait(Readiness::Job),
        Hook::WaitForLoadBalancer => wait(Readiness::LoadBalancer),
        Hook::WaitForPod => wait(Readiness::Pod),
        Hook::WaitForQuota => wait(Readiness::Quota),
        Hook::WaitForReplicas => wait(Readiness::Replicas),
        Hook::WaitForServiceAccountToken => wait(Readiness::Token),
        Hook::WaitForStatefulSet => wait(Readiness::StatefulSet),
        Hook::WaitForVolume => wait(Readiness::Volume),
    }
}

fn in_spec(name: &str) -> Path {
    Path::root("spec").index(0).attribute(name)
}

/// Takes back the replacement that a change to `spec.<name>` forced, if `is_allowed` of its old and new values.
fn allow_in_place(plan: &mut Plan, prior: &Value, name: &str, is_allowed: impl Fn(&Value, &Value) -> bool) {
    let planned = plan.state.at(&["spec", name]);
    if !planned.has_unknown() && is_allowed(prior.at(&["spec", name]), planned) {
        plan.replace.retain(|path| *path != in_spec(name));
    }
}

pub fn life(kind: &Kind) -> Life {
    behaviours(kind).map(|behaviour| behaviour.life).find(|life| *life != Life::Stored).unwrap_or_default()
}

fn behaviours(kind: &Kind) -> impl Iterator<Item = Behaviour> {
    kind.hooks.iter().copied().map(behaviour)
}

/// The hooks of a kind.
pub fn of(kind: &Kind) -> impl Iterator<Item = &'static dyn KindHook> {
    behaviours(kind).filter_map(|behaviour| behaviour.code)
}

pub fn propagation(kind: &Kind) -> Propagation {
    if behaviours(kind).any(|behaviour| behaviour.deletes_dependents_first) {
        Propagation::Foreground
    } else {
        Propagation::Background
    }
}

/// Waits until the object is ready, as its kind defines that.
pub async fn wait(waiter: &mut Waiter<'_>, address: &Address, change: Change<'_>) -> Result<(), Diagnostic> {
    let all: Vec<_> = behaviours(address.kind).filter_map(|behaviour| behaviour.wait).collect();
    for readiness in all {
        readiness.wait(waiter, address, change).await?;
    }
    Ok(())
}
