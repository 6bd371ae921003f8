//! Which of its kind's waits a write takes, going by the switches that HashiCorp's resources have.

use generated::kubernetes::Kind;
use keelson_schema::{Diagnostic, Value};

use super::certificate;
use super::private::Private;
use crate::common::Change;
use crate::kubernetes::engine::ready::{Scope, Waiter};
use crate::kubernetes::kinds::readiness::milestones::{
    AVAILABLE_VOLUME_PHASES, STARTED_POD_PHASES, has_load_balancer, has_replicas, has_token, in_phase, is_enforced,
};
use crate::kubernetes::kinds::typed::service_account::{DEFAULT_ACCOUNT, has_token_secret, makes_token_secrets};
use crate::kubernetes::kinds::typed::{self, Wait};
use crate::kubernetes::kinds::{secret, service, well_known};
use crate::kubernetes::session::Session;

/// The waits after one write.
pub struct Waits<'a> {
    pub session: &'a Session,
    pub kind: &'static Kind,
    pub change: Change<'a, Private>,
}

impl Waits<'_> {
    pub async fn run(&self, waiter: &mut Waiter<'_>) -> Result<(), Diagnostic> {
        for wait in typed::waits(self.kind) {
            if self.is_due(wait) {
                self.wait(wait, waiter).await?;
            }
        }
        Ok(())
    }

    fn is_due(&self, wait: Wait) -> bool {
        let is_new = self.change.prior.is_null();
        match wait {
            Wait::Certificate | Wait::Established | Wait::Quota | Wait::Replicas => true,
            Wait::AccountSecret | Wait::PodPhase | Wait::VolumePhase => is_new,
            Wait::Bound => is_new && self.is_on("wait_until_bound"),
            Wait::Completion => self.is_on("wait_for_completion"),
            Wait::DefaultServiceAccount => is_new && self.is_on("wait_for_default_service_account"),
            Wait::IngressAddress => is_new && self.is_on("wait_for_load_balancer"),
            Wait::Rollout => self.is_on("wait_for_rollout"),
            Wait::ServiceAddress => {
                self.is_on("wait_for_load_balancer") && self.becomes(&["spec", "type"], service::LOAD_BALANCER_TYPE)
            }
            Wait::Token => self.is_on("wait_for_service_account_token") && self.becomes(&["type"], secret::TOKEN_TYPE),
        }
    }

    async fn wait(&self, wait: Wait, waiter: &mut Waiter<'_>) -> Result<(), Diagnostic> {
        match wait {
            Wait::AccountSecret => {
                let minor = waiter.cluster.release().await.ok().and_then(|release| release.minor);
                if !minor.is_some_and(makes_token_secrets) {
                    return Ok(());
                }
                waiter.until("get its token Secret", Scope::Object, has_token_secret).await
            }
            Wait::Bound => waiter.until_ready("be bound").await.map_err(|mut error| {
                error.detail += " If its class waits for the first consumer, set wait_until_bound = false.";
                error
            }),
            Wait::Certificate => {
                certificate::obtain(self.session, waiter, self.is_on("auto_approve"), self.change.timeout).await
            }
            Wait::Completion => waiter.until_ready("complete").await,
            Wait::DefaultServiceAccount => {
                let accounts = well_known::service_accounts(&waiter.target.name);
                waiter.until_exists("get its default service account", accounts, DEFAULT_ACCOUNT).await
            }
            Wait::Established => waiter.until_established().await,
            Wait::IngressAddress | Wait::ServiceAddress => {
                waiter.until("get a load balancer", Scope::Object, has_load_balancer).await
            }
            Wait::PodPhase => {
                let mut phases: Vec<_> =
                    self.change.planned.get("target_state").as_list().iter().filter_map(Value::as_text).collect();
                if phases.is_empty() {
                    phases = STARTED_POD_PHASES.to_vec();
                }
                waiter
                    .until(&format!("become {}", phases.join(" or ")), Scope::Object, |pod| in_phase(pod, &phases))
                    .await
            }
            Wait::Quota => waiter.until("take effect", Scope::Object, is_enforced).await,
            Wait::Replicas => waiter.until("get its replicas", Scope::Pods, has_replicas).await,
            Wait::Rollout => waiter.until_ready("roll out").await,
            Wait::Token => waiter.until("get a token", Scope::Object, has_token).await,
            Wait::VolumePhase => {
                waiter
                    .until("become available", Scope::Object, |volume| in_phase(volume, &AVAILABLE_VOLUME_PHASES))
                    .await
            }
        }
    }

    fn is_on(&self, switch: &str) -> bool {
        let default = self.kind.schema.block.field(switch).and_then(|field| field.default_value().as_bool());
        self.change.planned.get(switch).as_bool().or(default).unwrap_or_default()
    }

    /// Tells whether this write gives the attribute at `path` this value.
    fn becomes(&self, path: &[&str], value: &str) -> bool {
        self.change.planned.at(path).as_str() == Some(value) && self.change.prior.at(path).as_str() != Some(value)
    }
}
