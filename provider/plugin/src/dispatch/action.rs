//! The calls for actions.

use std::sync::Arc;
use std::time::{Duration, Instant};

use keelson_schema::Block;
use prost::Message;
use tokio::sync::mpsc;

use super::{Dispatcher, Reply, unknown, value};
use crate::grpc::{Failure, Replies};
use crate::{Provider, Reporter, publish, wire};

/// How long Terraform may take from an interrupt to its call to stop.
const STOP_DELAY: Duration = Duration::from_millis(250);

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
            let mut last_sent_at = None;
            while let Some(message) = lines.recv().await {
                if self.stopped_at.get().is_none() {
                    let progress = Some(wire::ActionProgress { message });
                    replies.send(wire::ActionEvent { progress, completed: None }.encode_to_vec()).await;
                    last_sent_at = Some(Instant::now());
                }
            }
            last_sent_at
        };
        let (found, last_sent_at) = tokio::join!(invoking, relaying);

        // Terraform gives up an action at the first line that it reads after an interrupt, and crashes at any further event.
        if let (Some(sent_at), Some(stopped_at)) = (last_sent_at, self.stopped_at.get())
            && stopped_at.saturating_duration_since(sent_at) < STOP_DELAY
        {
            return Ok(());
        }
        let completed = Some(wire::Diagnostics { diagnostics: publish::diagnostics(found) });
        replies.send(wire::ActionEvent { progress: None, completed }.encode_to_vec()).await;
        Ok(())
    }
}
