//! Keeps a resource's values out of what we print. Servers, webhooks and gateways quote what they were sent, and
//! Terraform never tells a provider which values are sensitive.
//!
//! `calls.rs` opens a [`Redactor`] around a resource's plan, apply and read. Whatever a server says is a [`ServerText`],
//! which is printed through that. Known [`Secrets`] are also taken out of the diagnostics that leave those calls.

mod free_text;
mod names;
mod secrets;

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

pub use self::free_text::{FreeText, Vocabulary};
pub use self::names::BLANK;
pub use self::secrets::{Secrets, excerpt};

tokio::task_local! {
    static REDACTOR: Arc<Redactor>;
}

/// The values that a server's messages may not quote during one call.
pub struct Redactor {
    /// Runs only once a message is printed, which most calls never do.
    collect: Box<dyn Fn() -> FreeText + Send + Sync>,
    free_text: OnceLock<FreeText>,
}

impl Redactor {
    /// Runs `work` so that every [`ServerText`] is printed without the values that `collect` gives.
    pub async fn around<T>(collect: impl Fn() -> FreeText + Send + Sync + 'static, work: impl Future<Output = T>) -> T {
        let redactor = Redactor { collect: Box::new(collect), free_text: OnceLock::new() };
        REDACTOR.scope(Arc::new(redactor), work).await
    }

    fn redact(&self, message: &str) -> String {
        self.free_text.get_or_init(&self.collect).remove_from(message)
    }
}

/// Words of a server, a webhook or a controller. Printing them blanks the values of the resource that the call is about.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct ServerText(String);

impl ServerText {
    pub fn new(text: impl Into<String>) -> Self {
        ServerText(text.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, words: &str) -> bool {
        self.0.contains(words)
    }

    /// Gives the text as it came, to draw a conclusion from. It must not be printed.
    pub fn for_parsing(&self) -> &str {
        &self.0
    }

    /// Takes out secrets that the resource does not have, such as the rest of a live Secret.
    pub fn scrub(&mut self, secrets: &Secrets) {
        secrets.scrub(&mut self.0);
    }
}

impl fmt::Display for ServerText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match REDACTOR.try_with(|redactor| redactor.redact(&self.0)) {
            Ok(redacted) => out.write_str(&redacted),
            // A command, a data source or an import has no resource whose values were sent.
            Err(_) => out.write_str(&self.0),
        }
    }
}

impl fmt::Debug for ServerText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(out)
    }
}
