//! When each kind of object counts as ready.

use keelson_schema::{Diagnostic, Json, Value};

use super::{certificate, service_account};
use crate::common::Change;
use crate::common::json::{items, text};
use crate::kubernetes::client::Collection;
use crate::kubernetes::resources::builtin::address::Address;
use crate::kubernetes::wait::{Progress, Scope, Waiter, done_if, established, rollout};

#[derive(Clone, Copy)]
pub enum Readiness {
    AccountSecret,
    Certificate,
    Claim,
    DaemonSet,
    DefaultServiceAccount,
    Definition,
    Deployment,
    Ingress,
    Job,
    LoadBalancer,
    Pod,
    Quota,
    Replicas,
    StatefulSet,
    Token,
    Volume,
}

impl Readiness {
    pub async fn wait(self, waiter: &mut Waiter<'_>, address: &Address, change: Change<'_>) -> Result<(), Diagnostic> {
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
                waiter.until("roll out", Scope::Pods, rollout::deployment(&waiter.latest)).await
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
            Readiness::Certificate => certificate::obtain(waiter, address, is_on("auto_approve")).await,
            Readiness::Claim if is_new && is_on("wait_until_bound") => {
                waiter.until("be bound", Scope::Object, bound).await
            }
            Readiness::DaemonSet if is_on("wait_for_rollout") => {
                waiter.until("roll out", Scope::Pods, rollout::daemon_set).await
            }
            Readiness::Ingress if is_new && is_on("wait_for_load_balancer") => {
                waiter.until("get a load balancer", Scope::Object, load_balancer).await
            }
            Readiness::Job if is_on("wait_for_completion") => waiter.until("complete", Scope::Pods, rollout::job).await,
            Readiness::Pod if is_new => {
                let listed: Vec<_> =
                    change.planned.get("target_state").as_list().iter().filter_map(Value::as_text).collect();
                let phases = if listed.is_empty() { vec!["Running", "Succeeded"] } else { listed };
                waiter
                    .until(&format!("become {}", phases.join(" or ")), Scope::Object, |pod| in_phase(pod, &phases))
                    .await
            }
            Readiness::Definition => {
                waiter.cluster.forget_all().await;
                waiter.until("become established", Scope::Object, established).await
            }
            Readiness::Quota => waiter.until("take effect", Scope::Object, quota).await,
            Readiness::Replicas => waiter.until("get its replicas", Scope::Pods, rollout::replicas).await,
            Readiness::StatefulSet if is_on("wait_for_rollout") => {
                waiter.until("roll out", Scope::Pods, rollout::stateful_set).await
            }
            Readiness::Volume if is_new => {
                waiter
                    .until("become available", Scope::Object, |volume| {
                        in_phase(volume, &["Available", "Bound", "Released"])
                    })
                    .await
            }
            _ => Ok(()),
        }
    }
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

fn in_phase(object: &Json, wanted: &[&str]) -> Progress {
    let phase = text(&object["status"]["phase"]);
    let lacking = format!("Its phase is {phase}.");
    if !wanted.contains(&phase) && matches!(phase, "Failed" | "Succeeded") {
        return Progress::Failed(lacking);
    }
    done_if(wanted.contains(&phase), lacking)
}

fn bound(claim: &Json) -> Progress {
    done_if(
        claim["status"]["phase"] == "Bound",
        "It has no volume. If its class waits for the first consumer, set wait_until_bound = false.",
    )
}

fn quota(object: &Json) -> Progress {
    done_if(object["status"]["hard"] == object["spec"]["hard"], "Its controller has not seen these limits yet.")
}
