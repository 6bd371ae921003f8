//! The actions, and the table that gives each type name its own.

mod rollout_restart;
mod run_job;

use std::sync::LazyLock;

use async_trait::async_trait;
use generated::kubernetes::{ACTIONS, Procedure, Special};
use keelson_schema::{Block, Diagnostic, Value};

use crate::common::{ActionType, Failure, Invocation};
use crate::kubernetes::session::Session;

pub fn all() -> &'static [&'static dyn ActionType<Session>] {
    static TYPES: LazyLock<Vec<OfProcedure>> = LazyLock::new(|| ACTIONS.iter().copied().map(OfProcedure).collect());
    static ALL: LazyLock<Vec<&dyn ActionType<Session>>> =
        LazyLock::new(|| TYPES.iter().map(|each| each as _).collect());
    &ALL
}

struct OfProcedure(&'static Special<Procedure>);

#[async_trait]
impl ActionType<Session> for OfProcedure {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Block {
        self.0.schema.block
    }

    fn check(&self, config: &Value) -> Result<(), Diagnostic> {
        match self.0.handler {
            Procedure::RolloutRestart => rollout_restart::check(config),
            Procedure::RunJob => run_job::check(config),
        }
    }

    async fn invoke(&self, session: &Session, invocation: Invocation<'_>) -> Result<Vec<Diagnostic>, Failure> {
        match self.0.handler {
            Procedure::RolloutRestart => rollout_restart::invoke(session, invocation).await,
            Procedure::RunJob => run_job::invoke(session, invocation).await,
        }
    }
}

/// Fails unless just one of two attributes is set, as far as that is known.
fn needs_either(config: &Value, one: &str, other: &str) -> Result<(), Diagnostic> {
    let values = [config.get(one), config.get(other)];
    let is_set = |value: &&Value| !value.is_null() && value.as_str().is_none_or(|text| !is_blank(text));
    if values.contains(&&Value::Unknown) || values.into_iter().filter(is_set).count() == 1 {
        return Ok(());
    }
    Err(Diagnostic::error("Invalid action", format!("Set either {one} or {other}, and not to empty text.")))
}

/// Such text counts as unset.
fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
