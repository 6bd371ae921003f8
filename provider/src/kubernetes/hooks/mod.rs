//! What overrides cannot say: the code behind each generated [`Hook`].

mod readiness;
mod secret;
mod service_account;

use generated::kubernetes::{Hook, Kind};
use keelson_schema::{Diagnostic, JsonMap, Plan, Value};

use self::readiness::Readiness;
use super::private::Private;
use super::wait::Waiter;

/// What an apply is to do. Only `config` holds write-only values.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    pub config: &'a Value,
}

/// Reshapes an object for the walkers, where attributes and API fields are not one to one.
pub trait Lens: Sync {
    /// Before an object is read into `state`.
    fn show(&self, object: &mut JsonMap, state: &Value, private: &mut Private);
    /// Before a plan is merged into a live object.
    fn open(&self, _object: &mut JsonMap, _prior: &Value) {}
    /// Before an object is sent.
    fn close(&self, _object: &mut JsonMap, _change: Change, _private: &mut Private) {}
    fn plan(&self, _plan: &mut Plan, _config: &Value, _prior: &Value, _private: &Private) {}
    fn validate(&self, _config: &Value) -> Vec<Diagnostic> {
        Vec::new()
    }
}

#[derive(Default)]
struct Behaviour {
    lens: Option<&'static dyn Lens>,
    wait: Option<Readiness>,
    deletes_dependents_first: bool,
}

fn behaviour(hook: Hook) -> Behaviour {
    let wait = |readiness| Behaviour { wait: Some(readiness), ..Behaviour::default() };
    match hook {
        Hook::DefaultSecretName => {
            Behaviour { lens: Some(&service_account::DefaultSecret), ..wait(Readiness::AccountSecret) }
        }
        Hook::DeleteDependentsFirst => Behaviour { deletes_dependents_first: true, ..Behaviour::default() },
        Hook::SecretData => Behaviour { lens: Some(&secret::SecretData), ..Behaviour::default() },
        Hook::WaitForDefaultServiceAccount => wait(Readiness::DefaultServiceAccount),
        Hook::WaitForDeployment => wait(Readiness::Deployment),
        Hook::WaitForLoadBalancer => wait(Readiness::LoadBalancer),
        Hook::WaitForServiceAccountToken => wait(Readiness::Token),
    }
}

fn behaviours(kind: &Kind) -> impl Iterator<Item = Behaviour> {
    kind.hooks.iter().copied().map(behaviour)
}

pub fn lenses(kind: &Kind) -> impl Iterator<Item = &'static dyn Lens> {
    behaviours(kind).filter_map(|behaviour| behaviour.lens)
}

pub fn propagation(kind: &Kind) -> &'static str {
    if behaviours(kind).any(|behaviour| behaviour.deletes_dependents_first) { "Foreground" } else { "Background" }
}

pub async fn wait(waiter: &mut Waiter<'_>, change: Change<'_>) -> Result<(), Diagnostic> {
    let all: Vec<_> = behaviours(waiter.address.kind).filter_map(|behaviour| behaviour.wait).collect();
    for readiness in all {
        readiness.wait(waiter, change).await?;
    }
    Ok(())
}
