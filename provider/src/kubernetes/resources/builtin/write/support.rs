//! Keeps a field that the cluster lacks from being dropped silently, or after the object has changed.

use generated::kubernetes::SPEC_MINOR;
use keelson_schema::{Diagnostic, JsonMap, recent_fields, state_after_apply};

use super::{Request, Writer};
use crate::common::Failure;
use crate::kubernetes::engine::write::Run;
use crate::kubernetes::kinds::typed::Configured;
use crate::kubernetes::object::Address;

impl Writer<'_> {
    /// Fails if the cluster would drop a field. It costs no request unless the configuration has a recent one or the
    /// object is converted.
    pub(super) async fn check_support(
        &self,
        address: &Address,
        request: Request<'_>,
        sent: &JsonMap,
    ) -> Result<(), Failure> {
        let block = self.kind.schema.block;
        let (recent, is_converted) =
            (recent_fields(block, self.change.config), address.api_version != self.kind.api_version);
        if recent.is_empty() && !is_converted {
            return Ok(());
        }
        let minor = self.cluster.release().await.ok().and_then(|release| release.minor).unwrap_or(SPEC_MINOR);
        let lacking = |(path, _)| {
            Diagnostic::error(
                format!("The cluster has no {path}"),
                "Remove it, or use a release of Kubernetes that has it.",
            )
            .at(path)
        };
        let mut errors: Vec<_> =
            recent.into_iter().filter(|(_, releases)| !releases.contains(&minor)).map(lacking).collect();
        // The pinned specs leave gaps between releases, so only the server knows for sure. If it will not try, the real write tells.
        if errors.is_empty()
            && (is_converted || minor < SPEC_MINOR)
            && let Ok(answer) = self.send(address, request, Run::Dry).await
        {
            let [sent, answer] = [sent.clone(), answer.object].map(|object| self.view(object, &Configured::default()));
            (.., errors) = state_after_apply(block, self.change.planned, self.change.origins, &sent, &answer);
            errors.retain(Diagnostic::is_error);
        }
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
