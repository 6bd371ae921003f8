//! Starts GKE's operations and waits for them, within one resource's timeout.

use std::time::{Duration, Instant};

use http::{Method, StatusCode};
use keelson_schema::{Diagnostic, Json};
use serde::Deserialize;

use super::Client;
use super::error::{ApiError, Status};
use super::name::{Name, escape};
use crate::common::redaction::ServerText;
use crate::common::{Action, Timeout};

/// One of GKE's long-running operations.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Operation {
    pub name: String,
    status: Stage,
    status_message: ServerText,
    error: Option<Status>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Stage {
    Done,
    /// Pending, running or aborting.
    #[default]
    #[serde(other)]
    Unfinished,
}

/// Why a task ended before its work was done.
pub enum Setback {
    Interrupted,
    TimedOut(String),
    Failed(Diagnostic),
}

impl From<Diagnostic> for Setback {
    fn from(error: Diagnostic) -> Setback {
        Setback::Failed(error)
    }
}

/// An operation that is not known to have started.
pub struct Refusal {
    pub error: ApiError,
    pub is_in_doubt: bool,
    /// What ended the wait for a clash to pass.
    setback: Option<Setback>,
}

/// A create, read, update or delete of one resource.
pub struct Task<'a> {
    pub client: &'a Client,
    pub name: &'a Name,
    timeout: Timeout,
    started: Instant,
}

impl<'a> Task<'a> {
    pub fn new(client: &'a Client, name: &'a Name, timeout: Timeout) -> Self {
        Task { client, name, timeout, started: Instant::now() }
    }

    /// Returns the same task with its whole timeout left.
    pub fn renewed(&self) -> Self {
        Task { started: Instant::now(), ..*self }
    }

    /// Reads the object. Returns `None` if it does not exist.
    pub async fn fetch(&self) -> Result<Option<Json>, Setback> {
        let found = self.client.fetch(self.name).await;
        found.map_err(|error| if self.client.stop.is_cancelled() { Setback::Interrupted } else { error.into() })
    }

    pub async fn start(&self, method: Method, path: &str, body: Option<&Json>) -> Result<Operation, ApiError> {
        let answer = self.client.call(&self.name.project, method, &self.client.url(path), body).await?;
        Ok(Operation::deserialize(answer).unwrap_or_default())
    }

    /// Starts an operation, and waits out any clash with another. That may be one that we started unawares.
    pub async fn start_when_free(
        &self,
        method: Method,
        path: &str,
        body: Option<&Json>,
    ) -> Result<Operation, Box<Refusal>> {
        let mut pauses = self.client.pauses();
        let mut is_in_doubt = false;
        loop {
            let error = match self.start(method.clone(), path, body).await {
                Ok(operation) => return Ok(operation),
                Err(error) => error,
            };
            is_in_doubt |= error.is_in_doubt();

            if !error.is_clash() {
                return Err(Box::new(Refusal { error, is_in_doubt, setback: None }));
            }
            if let Err(setback) = self.pause(pauses.next(), error.to_string()).await {
                return Err(Box::new(Refusal { error, is_in_doubt, setback: Some(setback) }));
            }
        }
    }

    /// Returns why an operation did not start: what ended the wait, or else the API's error.
    pub fn give_up(&self, refusal: Refusal) -> Setback {
        refusal.setback.unwrap_or_else(|| self.failure(refusal.error))
    }

    /// Polls `operation` until it is done, and fails if it has failed.
    pub async fn finish(&self, mut operation: Operation) -> Result<(), Setback> {
        let url = self.client.url(&format!("{}/operations/{}", self.name.location_path(), escape(&operation.name)));
        let mut pauses = self.client.pauses();
        let mut pause = None;
        while operation.status != Stage::Done {
            self.pause(pause, format!("GKE's operation {} is still running.", operation.name)).await?;
            pause = pauses.next();
            let look =
                self.client.stop.run_until_cancelled(self.client.call(&self.name.project, Method::GET, &url, None));
            match look.await.ok_or(Setback::Interrupted)? {
                Ok(answer) => {
                    operation = Operation { name: operation.name, ..Operation::deserialize(answer).unwrap_or_default() }
                }
                // GKE forgets an old operation, and may not know a new one yet.
                Err(error) if error.proves_absence() && self.timeout.action == Action::Read => return Ok(()),
                // A failure would taint what GKE is still creating, so a 500 is waited out however long it lasts.
                Err(error) if error.proves_absence() || error.code() == Some(StatusCode::INTERNAL_SERVER_ERROR) => {}
                Err(error) => return Err(self.failure(error)),
            }
        }

        let Operation { name, status_message, error, .. } = operation;
        let reason = match error {
            Some(error) if !error.message.is_empty() => error.message,
            None if status_message.is_empty() => return Ok(()),
            _ => status_message,
        };
        Err(self.failed_at_gke(&format!("GKE's operation {name} failed: {reason}")))
    }

    /// Gives the error for what GKE has accepted and then not carried out.
    pub fn failed_at_gke(&self, cause: &str) -> Setback {
        let detail = format!(
            "{cause}\n\n`gcloud container operations list` may say more. Plan again to see what is left to do."
        );
        Diagnostic::error(format!("Cannot {} {}", self.timeout.action, self.name), detail).into()
    }

    /// Waits for the operation of this name, which an earlier run started.
    pub async fn resume(&self, operation: &str) -> Result<(), Setback> {
        self.client.listings.expect_changes();
        self.finish(Operation { name: operation.to_owned(), ..Operation::default() }).await
    }

    /// Sleeps, unless the time is up or Terraform is interrupted. `awaited` says for what, should the time run out.
    pub async fn pause(&self, pause: Option<Duration>, awaited: String) -> Result<(), Setback> {
        let left = self.timeout.duration.checked_sub(self.started.elapsed()).ok_or(Setback::TimedOut(awaited))?;
        let sleep = tokio::time::sleep(pause.unwrap_or_default().min(left));
        self.client.stop.run_until_cancelled(sleep).await.ok_or(Setback::Interrupted)
    }

    /// Turns an API error into a setback. An outage after an interrupt counts as the interrupt.
    pub fn failure(&self, error: ApiError) -> Setback {
        if self.client.stop.is_cancelled() && error.is_outage() {
            return Setback::Interrupted;
        }
        error.during(self.timeout.action.name(), self.name).into()
    }

    /// Words a setback for the user.
    pub fn explain(&self, setback: Setback) -> Diagnostic {
        let Task { name, timeout: Timeout { action, duration, .. }, .. } = self;
        match setback {
            Setback::Failed(error) => error,
            Setback::Interrupted => Diagnostic::error(
                format!("Interrupted while waiting to {action} {name}"),
                "GKE goes on with what it has started. Plan again to see how far it has come.",
            ),
            Setback::TimedOut(awaited) => Diagnostic::error(
                format!("Timed out after {} waiting to {action} {name}", humantime::format_duration(*duration)),
                format!("{awaited}\n\nIf it only needs longer, raise timeouts.{action}."),
            ),
        }
    }
}
