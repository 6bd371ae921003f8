//! Deferred actions: where Terraform offers to, it leaves to a later plan what an unknown provider block holds up.

use std::sync::atomic::Ordering;

use super::Dispatcher;
use crate::{Provider, wire};

const PROVIDER_CONFIG_UNKNOWN: i32 = 2;
/// These releases of OpenTofu make the offer, and then report each deferral as an error. A request does not say which
/// program sends it.
const FALSE_OFFERS: [&str; 4] = ["1.11.0", "1.11.1", "1.11.2", "1.11.3"];

impl<P: Provider> Dispatcher<P> {
    pub fn note_offer(&self, request: &wire::ConfigureRequest) {
        let is_offered = request.client_capabilities.as_ref().is_some_and(|client| client.deferral_allowed);
        let release = request.terraform_version.split('-').next().unwrap_or_default();
        self.may_defer.store(is_offered && !FALSE_OFFERS.contains(&release), Ordering::Relaxed);
    }

    pub(super) fn deferral(&self) -> Option<wire::Deferred> {
        let is_due = self.may_defer.load(Ordering::Relaxed) && self.provider.is_unknown();
        is_due.then_some(wire::Deferred { reason: PROVIDER_CONFIG_UNKNOWN })
    }
}
