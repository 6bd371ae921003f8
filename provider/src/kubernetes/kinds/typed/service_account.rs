//! What Kubernetes makes unasked: the default service account, and before 1.24 a token Secret for every account.

use keelson_schema::{Diagnostic, Json, JsonMap, Path, Value};

use super::Configured;
use super::KindHook;
use crate::common::json::{items, text};
use crate::kubernetes::kinds::readiness::{Progress, done_if};

pub const DEFAULT_ACCOUNT: &str = "default";

pub struct DefaultAccount;

impl KindHook for DefaultAccount {
    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let Some(name) = config.at(&["metadata", "name"]).as_text() else { return Vec::new() };
        if name == DEFAULT_ACCOUNT {
            return Vec::new();
        }

        let detail = format!("It is named {DEFAULT_ACCOUNT:?}. For {name:?}, use kubernetes_service_account_v1.");
        let path = Path::root("metadata").index(0).attribute("name");
        vec![Diagnostic::error("This is not the default service account", detail).at(path)]
    }
}

pub struct DefaultSecret;

impl KindHook for DefaultSecret {
    /// Hides the token Secret. Old clusters do not say that the token controller added it, so it would be drift.
    fn show(&self, object: &mut JsonMap, state: &Value, configured: &mut Configured) {
        let name = object
            .get("metadata")
            .zip(object.get("secrets"))
            .and_then(|(metadata, secrets)| generated_secret(metadata, secrets));
        let name = name.unwrap_or_default().to_owned();
        let is_listed = state.get("secret").as_list().iter().any(|secret| secret.get("name").as_str() == Some(&name));
        if !is_listed
            && configured.origins.is_applied()
            && let Some(Json::Array(secrets)) = object.get_mut("secrets")
        {
            secrets.retain(|secret| secret["name"] != name);
        }
        object.insert("default_secret_name".to_owned(), name.into());
    }
}

/// Tells whether this minor version of Kubernetes gives every account a token Secret.
pub fn makes_token_secrets(minor: u32) -> bool {
    minor < 24
}

pub fn has_token_secret(account: &Json) -> Progress {
    let secret = generated_secret(&account["metadata"], &account["secrets"]);
    done_if(secret.is_some(), "The token controller has not made one.")
}

fn generated_secret<'a>(metadata: &Json, secrets: &'a Json) -> Option<&'a str> {
    // The server appends five characters to at most 58 of the prefix.
    let prefix: String = format!("{}-token-", text(&metadata["name"])).chars().take(58).collect();
    items(secrets)
        .map(|secret| text(&secret["name"]))
        .find(|name| name.strip_prefix(&prefix).is_some_and(|suffix| suffix.len() == 5))
}
