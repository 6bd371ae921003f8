//! When each kind of object counts as ready.

use keelson_schema::{Diagnostic, Json};

use super::{Change, service_account};
use crate::kubernetes::cluster::Collection;
use crate::kubernetes::explain::{Scope, condition, items};
use crate::kubernetes::wait::{Progress, Waiter};

#[derive(Clone, Copy)]
pub enum Readiness {
    AccountSecret,
    DefaultServiceAccount,
    Deployment,
    LoadBalancer,
    Token,
}

impl Readiness {
    pub async fn wait(self, waiter: &mut Waiter<'_>, change: Change<'_>) -> Result<(), Diagnostic> {
        let address = waiter.address;
        let is_on = |switch: &str| {
            let default = address.kind.schema.block.field(switch).and_then(|field| field.default_value().as_bool());
            change.planned.get(switch).as_bool().or(default).unwrap_or_default()
        };
        let is_new = change.prior.is_null();
        let becomes = |path: &[&str], value| {
            change.planned.at(path).as_str() == Some(value) && change.prior.at(path).as_str() != Some(value)
        };
        match self {
            Readiness::AccountSecret if is_new => service_account::wait_for_secret(waiter).await,
            Readiness::DefaultServiceAccount if is_new && is_on("wait_for_default_service_account") => {
                let accounts =
                    Collection { api_version: "v1", plural: "serviceaccounts", namespace: Some(&address.name) };
                waiter.until_exists("get its default service account", accounts, "default").await
            }
            Readiness::Deployment if is_on("wait_for_rollout") => {
                waiter.until("roll out", Scope::Pods, deployment).await
            }
            Readiness::LoadBalancer
                if is_on("wait_for_load_balancer") && becomes(&["spec", "type"], "LoadBalancer") =>
            {
                waiter.until("get a load balancer", Scope::Object, load_balancer).await
            }
            Readiness::Token
                if is_on("wait_for_service_account_token")
                    && becomes(&["type"], "kubernetes.io/service-account-token") =>
            {
                waiter.until("get a token", Scope::Object, token).await
            }
            _ => Ok(()),
        }
    }
}

pub fn done_if(is_done: bool, lacking: impl Into<String>) -> Progress {
    if is_done { Progress::Done } else { Progress::Pending(lacking.into()) }
}

fn count(json: &Json) -> i64 {
    json.as_i64().unwrap_or_default()
}

/// The answer to a write still carries the status of the version before.
fn unobserved(object: &Json) -> Option<Progress> {
    let is_behind = count(&object["status"]["observedGeneration"]) < count(&object["metadata"]["generation"]);
    is_behind.then(|| Progress::Pending("Its controller has not seen this version yet.".to_owned()))
}

fn deployment(object: &Json) -> Progress {
    if object["spec"]["paused"] == true {
        return Progress::Done;
    }
    unobserved(object).unwrap_or_else(|| {
        let wanted = count(&object["spec"]["replicas"]);
        let [all, updated, available] =
            ["replicas", "updatedReplicas", "availableReplicas"].map(|key| count(&object["status"][key]));
        let counts = format!(
            "Of {wanted} replicas, {updated} are up to date and {available} available; {} old ones remain.",
            all - updated
        );
        let is_done = updated >= wanted && all == updated && available >= updated;
        if !is_done && condition(object, "Progressing")["reason"] == "ProgressDeadlineExceeded" {
            return Progress::Failed(counts);
        }
        done_if(is_done, counts)
    })
}

fn load_balancer(object: &Json) -> Progress {
    let has_address = items(&object["status"]["loadBalancer"]["ingress"]).next().is_some();
    done_if(
        has_address,
        "It has no address. If the cluster provides no load balancers, set wait_for_load_balancer = false.",
    )
}

fn token(object: &Json) -> Progress {
    done_if(
        !object["data"]["token"].is_null(),
        "Check that the annotation kubernetes.io/service-account.name names an account that exists.",
    )
}
