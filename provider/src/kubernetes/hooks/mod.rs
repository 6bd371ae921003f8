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
pub mod rollout;
mod secret;
pub mod secret_source;
mod service_account;
mod service_cidr;
mod stored_versions;

use generated::kubernetes::{Hook, Kind};
use keelson_schema::{Diagnostic, JsonMap, Path, Plan, Value};

use self::readiness::Readiness;
pub use self::service_account::DEFAULT_ACCOUNT;
use super::address::Address;
use super::delete::Propagation;
use super::wait::Waiter;
use crate::private::Private;

/// What an apply is to do. Only `config` holds write-only values.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    pub config: &'a Value,
}

/// Reshapes an object or a plan, where attributes and API fields are not one to one or a rule has conditions.
pub trait Lens: Sync {
    /// Before an object is read into `state`.
    fn show(&self, _object: &mut JsonMap, _state: &Value, _private: &mut Private) {}
    /// Before a plan is merged into a live object.
    fn open(&self, _object: &mut JsonMap, _prior: &Value) {}
    /// Before an object is sent.
    fn close(&self, _object: &mut JsonMap, _change: Change, _private: &mut Private) {}
    /// The configuration to plan, if a null in it stands for something else.
    fn complete(&self, _config: &Value, _prior: &Value) -> Option<Value> {
        None
    }
    /// Before an apply, puts back the configured values that [`Lens::plan`] left unknown.
    fn decide(&self, _planned: &mut Value, _config: &Value) {}
    fn plan(&self, _plan: &mut Plan, _config: &Value, _prior: &Value, _private: &Private) {}
    fn validate(&self, _config: &Value) -> Vec<Diagnostic> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Life {
    #[default]
    Stored,
    /// The cluster creates it.
    Adopted,
    /// It exists only until it is answered. The answer lives on in the state.
    Issued,
}

#[derive(Default)]
struct Behaviour {
    life: Life,
    lens: Option<&'static dyn Lens>,
    wait: Option<Readiness>,
    deletes_dependents_first: bool,
}

fn behaviour(hook: Hook) -> Behaviour {
    let wait = |readiness| Behaviour { wait: Some(readiness), ..Behaviour::default() };
    let lens = |lens| Behaviour { lens: Some(lens), ..Behaviour::default() };
    match hook {
        Hook::AdoptDefault => Behaviour { life: Life::Adopted, ..lens(&service_account::DefaultAccount) },
        Hook::BinaryPlaceholders => lens(&placeholders::Placeholders(&[secret::BINARY])),
        Hook::ClaimResize => lens(&claim::Resize),
        Hook::ClaimTemplates => lens(&claim_templates::ClaimTemplates),
        Hook::CpuTarget => lens(&autoscaler::CpuTarget),
        Hook::DataSize => lens(&data_size::DataSize),
        Hook::DefaultSecretName => {
            Behaviour { wait: Some(Readiness::AccountSecret), ..lens(&service_account::DefaultSecret) }
        }
        Hook::Definition => Behaviour { wait: Some(Readiness::Definition), ..lens(&stored_versions::StoredVersions) },
        Hook::DeleteDependentsFirst => Behaviour { deletes_dependents_first: true, ..Behaviour::default() },
        Hook::Headless => lens(&headless::Headless),
        Hook::IssueCertificate => {
            Behaviour { life: Life::Issued, wait: Some(Readiness::Certificate), ..lens(&certificate::Certificate) }
        }
        Hook::JobLabels => lens(&job::Generated),
        Hook::PodAdmission => lens(&pod::Admission),
        Hook::PodPhase => lens(&pod::Phase),
        Hook::SecondCidr => lens(&service_cidr::SecondRange),
        Hook::SecretData => lens(&secret::SecretData),
        Hook::SecretSource => lens(&secret_source::SecretSource),
        Hook::TextPlaceholders => lens(&placeholders::Placeholders(&[secret::TEXT])),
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

pub fn lenses(kind: &Kind) -> impl Iterator<Item = &'static dyn Lens> {
    behaviours(kind).filter_map(|behaviour| behaviour.lens)
}

pub fn propagation(kind: &Kind) -> Propagation {
    if behaviours(kind).any(|behaviour| behaviour.deletes_dependents_first) {
        Propagation::Foreground
    } else {
        Propagation::Background
    }
}

pub async fn wait(waiter: &mut Waiter<'_>, address: &Address, change: Change<'_>) -> Result<(), Diagnostic> {
    let all: Vec<_> = behaviours(address.kind).filter_map(|behaviour| behaviour.wait).collect();
    for readiness in all {
        readiness.wait(waiter, address, change).await?;
    }
    Ok(())
}
