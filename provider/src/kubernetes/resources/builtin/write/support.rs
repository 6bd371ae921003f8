//! Keeps a field that the cluster lacks from being dropped silently, or after the object has changed.

use keelson_schema::{Diagnostic, JsonMap, state_after_apply};

use super::{Request, Writer};
use crate::common::Failure;
use crate::kubernetes::engine::write::Run;
use crate::kubernetes::kinds::typed::Configured;
use crate::kubernetes::object::Address;
use crate::kubernetes::safeguards::Support;

impl Writer<'_> {
    /// Fails if the cluster's release lacks a field.
    pub(super) async fn check_release(&self, address: &Address) -> Result<Support, Failure> {
        let mut support = Support::of(self.cluster, self.kind.schema.block, self.change.config).await;
        self.name_cluster(address, &mut support.errors).await;
        if support.errors.is_empty() { Ok(support) } else { Err(Failure(support.errors)) }
    }

    /// Fails if the cluster would drop a field. The check costs no request unless the configuration has a recent field
    /// or the object is converted.
    pub(super) async fn check_support(
        &self,
        address: &Address,
        request: Request<'_>,
        sent: &JsonMap,
    ) -> Result<(), Failure> {
        let is_converted = address.api_version != self.kind.api_version;
        if !self.check_release(address).await?.is_uncertain && !is_converted {
            return Ok(());
        }
        // If the server will not try, the real write tells.
        let Ok(answer) = self.send(address, request, Run::Dry).await else { return Ok(()) };

        let sent = self.view(sent.clone(), &Configured::default());
        let answer = self.view(answer.object, &Configured::default());
        let (.., mut errors) =
            state_after_apply(self.kind.schema.block, self.change.planned, self.change.origins, &sent, &answer);
        errors.retain(Diagnostic::is_error);
        self.name_cluster(address, &mut errors).await;
        if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
    }

    /// Adds the cluster's version to each error.
    pub(super) async fn name_cluster(&self, address: &Address, about_fields: &mut [Diagnostic]) {
        for error in about_fields.iter_mut().filter(|diagnostic| diagnostic.is_error()) {
            if let Ok(release) = self.cluster.release().await {
                error.detail += &format!(
                    "\n\nThe cluster is Kubernetes {}, and serves {} in {}.",
                    release.name, self.kind.kind, address.api_version
                );
            }
        }
    }
}
