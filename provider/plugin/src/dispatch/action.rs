//! The calls for actions.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use keelson_schema::Block;
use prost::Message;
use tokio::sync::mpsc;

use super::{Dispatcher, Reply, unknown, value};
use crate::grpc::{Failure, Replies};
use crate::{Provider, Reporter, publish, wire};

impl<P: Provider> Dispatcher<P> {
    pub(super) fn action(&self, type_name: &str) -> Reply<(P::Action, &'static Block)> {
        let found = self.provider.actions().find(|(name, ..)| *name == type_name);
        found.map(|(_, action, block)| (action, block)).ok_or_else(|| unknown(type_name))
    }

    pub(super) async fn validate_action(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::Diagnostics> {
        let (action, block) = self.action(&request.type_name)?;
        let found = self.provider.validate_action(action, &value(block, request.config)?);
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) })
    }

    /// An action has no state to plan, but more of its configuration is known by now.
    pub(super) async fn plan_action(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::PlanActionResponse> {
        let deferred = self.deferral();
        let wire::Diagnostics { mut diagnostics } = self.validate_action(request).await?;
        diagnostics.retain(|each| each.severity == wire::SEVERITY_ERROR);
        Ok(wire::PlanActionResponse { diagnostics, deferred })
    }

    /// Streams the action's progress, and then its diagnostics.
    pub(super) async fn invoke(&self, request: wire::ConfigRequest, replies: &Replies) -> Result<(), Failure> {
        let (action, block) = self.action(&request.type_name)?;
        let (sender, mut lines) = mpsc::unbounded_channel();
        let invoking = Box::pin(self.provider.invoke(action, value(block, request.config)?, Reporter(sender)));
        let relaying = async {
            while let Some(message) = lines.recv().await {
                // Terraform gives up an action at a line that comes after an interrupt, and then crashes at its result.
                if self.is_stopping.load(Ordering::Relaxed) {
                    continue;
                }
                let event = wire::ActionEvent { progress: Some(wire::ActionProgress { message }), completed: None };
                replies.send(event.encode_to_vec()).await;
            }
        };
        let (found, ()) = tokio::join!(invoking, relaying);

        let completed = Some(wire::Diagnostics { diagnostics: publish::diagnostics(found) });
        replies.send(wire::ActionEvent { progress: None, completed }.encode_to_vec()).await;
        Ok(())
    }
}
