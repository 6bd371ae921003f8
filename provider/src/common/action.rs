//! The trait that every action implements, and what wraps its call.

use async_trait::async_trait;
use keelson_plugin::Reporter;
use keelson_schema::{Block, Diagnostic, Value};

use super::lifecycle::{Failure, ProviderSession};
use super::redaction::Redactor;
use super::retry;
use super::timeouts::Timeout;

/// One action type.
#[async_trait]
pub trait ActionType<S>: Send + Sync {
    /// Its name in Terraform, then any aliases.
    fn names(&self) -> &'static [&'static str];
    fn schema(&self) -> &'static Block;
    /// Finds the mistakes that the descriptors do not.
    fn check(&self, config: &Value) -> Result<(), Diagnostic>;
    /// Gives its warnings.
    async fn invoke(&self, session: &S, invocation: Invocation<'_>) -> Result<Vec<Diagnostic>, Failure>;
}

/// One run of an action.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    pub config: &'a Value,
    pub timeout: Timeout,
    pub reporter: &'a Reporter,
}

pub fn validate<S>(action: &dyn ActionType<S>, config: &Value) -> Vec<Diagnostic> {
    let mut found = keelson_schema::validate(action.schema(), config);
    found.extend(action.check(config).err());
    found
}

pub async fn invoke<S: ProviderSession>(
    action: &dyn ActionType<S>,
    session: &S,
    config: Value,
    reporter: Reporter,
) -> Vec<Diagnostic> {
    // Some values may have been unknown until now.
    let mistakes: Vec<_> = validate(action, &config).into_iter().filter(Diagnostic::is_error).collect();
    if !mistakes.is_empty() {
        return mistakes;
    }

    let timeout = Timeout::of_invocation(action.schema(), &config);
    let invoking = action.invoke(session, Invocation { config: &config, timeout, reporter: &reporter });
    let quoted = config.to_json();
    let free_text = move || S::VOCABULARY.free_text(&quoted, &Value::Null);
    match Redactor::around(free_text, retry::within(Some(timeout.duration), invoking)).await {
        Ok(diagnostics) | Err(Failure(diagnostics)) => diagnostics,
    }
}
