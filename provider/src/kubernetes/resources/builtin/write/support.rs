//! Keeps a field that the cluster lacks from being dropped silently, or after the object has changed.

use generated::kubernetes::SPEC_MINOR;
use keelson_schema::{Diagnostic, JsonMap, recent_fields, state_after_apply};

use super::{Request, Writer};
use crate::common::Failure;
use crate::kubernetes::engine::write::Run;
use crate::kubernetes::kinds::typed::Configured;
use crate::kubernetes::object::Address;

impl Writer<'_> {
    /// Fails if the cluster would drop a field. The check costs no request unless the configuration has a recent field
    /// or the object is converted.
    pub(super) async fn check_support(
        &self,
        address: &Address,
        request: Request<'_>,
        sent: &JsonMap,
    ) -> Result<(), Failure> {
        let block = self.kind.schema.block;
        let recent = recent_fields(block, self.change.config);
        let is_converted = address.api_version != self.kind.api_version;
        if recent.is_empty() && !is_converted {
            return Ok(());
        }

        let minor = self.cluster.release().await.ok().and_then(|release| release.minor).unwrap_or(SPEC_MINOR);
        let mut errors = Vec::new();
        for (path, releases) in recent {
            if !releases.contains(&minor) {
                let detail = "Remove it, or use a release of Kubernetes that has it.";
                errors.push(Diagnostic::error(format!("The cluster has no {path}"), detail).at(path));
            }
        }

        // The pinned specs leave gaps between releases, so only the server knows for sure. If it will not try, the real
        // write tells.
        if errors.is_empty()
            && (is_converted || minor < SPEC_MINOR)
            && let Ok(answer) = self.send(address, request, Run::Dry).await
        {
            let sent = self.view(sent.clone(), &Configured::default());
            let answer = self.view(answer.object, &Configured::default());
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
