//! Turns a failed request into diagnostics, each on the attribute concerned and without secrets.

use std::fmt::Display;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use http::StatusCode;
use keelson_schema::{Block, Diagnostic, Shape, Value, locate};

use super::address::Address;
use super::cluster::{Answer, ApiError, Reason};

/// One diagnostic, for a request that carried no attributes.
pub fn failure(action: &str, address: &Address, error: &ApiError) -> Diagnostic {
    if !error.is(&Reason::AlreadyExists) {
        return failure_on(action, address, error);
    }
    already_exists(address, address.kind.names.first().unwrap_or(&""), &address.id())
}

pub fn already_exists(subject: impl Display, type_name: &str, id: &str) -> Diagnostic {
    let detail = format!(
        "It already exists. To manage the object that is there, import it:\n\n  import {{\n    to = {type_name}.<name>\n    id = {id:?}\n  }}"
    );
    Diagnostic::error(format!("Cannot create {subject}"), detail)
}

pub fn missing_import(subject: impl Display) -> Diagnostic {
    let detail = "It does not exist. Check the id, and which cluster the provider uses.";
    Diagnostic::error(format!("Cannot import {subject}"), detail)
}

pub fn replaced_since_plan(subject: impl Display) -> Diagnostic {
    let detail = "It has been deleted or replaced since the plan was made. Plan again.";
    Diagnostic::error(format!("Cannot update {subject}"), detail)
}

pub fn failure_on(action: &str, subject: impl Display, error: &ApiError) -> Diagnostic {
    let advice = match error {
        ApiError::Unreachable { .. } => {
            "Check that the cluster is up, and the provider's host or kubeconfig, certificates and proxy."
        }
        ApiError::Refused { code: StatusCode::UNAUTHORIZED, .. } => {
            "Check the provider's credentials; they may have expired."
        }
        _ if error.is_unknown_url() => "Check that the host is a Kubernetes API server.",
        ApiError::Refused { .. } | ApiError::Unserved(_) => "",
    };
    Diagnostic::error(format!("Cannot {action} {subject}"), format!("{error}\n\n{advice}").trim_end())
}

pub fn warnings(subject: impl Display, answer: &Answer) -> Vec<Diagnostic> {
    answer
        .warnings
        .iter()
        .map(|warning| Diagnostic::warning(format!("The server warns about {subject}"), warning))
        .collect()
}

/// One diagnostic for each field that the server objects to.
pub fn refusals(action: &str, address: &Address, error: &ApiError) -> Vec<Diagnostic> {
    let causes = match error {
        ApiError::Refused { status, .. } if status.details.causes.iter().any(|cause| !cause.field.is_empty()) => {
            &status.details.causes
        }
        _ => return vec![failure(action, address, error)],
    };
    let each = causes.iter().map(|cause| {
        let detail = format!("The server refused {}: {}", cause.field, cause.message);
        Diagnostic::error(format!("Cannot {action} {address}"), detail)
            .at(locate(address.kind.schema.block, &cause.field))
    });
    each.collect()
}

/// Servers and webhooks quote what they were sent.
pub fn redact(diagnostics: &mut [Diagnostic], block: &Block, states: &[&Value]) {
    if diagnostics.is_empty() {
        return;
    }
    let mut secrets = Vec::new();
    states.iter().for_each(|state| collect_secrets(block, state, &mut secrets));
    redact_texts(diagnostics, secrets);
}

pub fn redact_texts(diagnostics: &mut [Diagnostic], secrets: Vec<&str>) {
    let spellings = |secret: &str| {
        let decoded = BASE64.decode(secret).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        let quoted = format!("{secret:?}");
        [secret.to_owned(), BASE64.encode(secret), quoted[1..quoted.len() - 1].to_owned(), decoded.unwrap_or_default()]
    };
    // Blanking every "1" or "no" would only garble the message.
    let mut secrets: Vec<_> = secrets.into_iter().flat_map(spellings).filter(|secret| secret.len() >= 4).collect();
    secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
    for diagnostic in diagnostics {
        diagnostic.detail = secrets
            .iter()
            .fold(std::mem::take(&mut diagnostic.detail), |text, secret| text.replace(secret, "(sensitive)"));
    }
}

fn collect_secrets<'a>(block: &Block, state: &'a Value, secrets: &mut Vec<&'a str>) {
    for field in block.fields {
        let value = state.get(field.name);
        if let Shape::Nested(nested) = field.shape {
            nested.items(value).iter().for_each(|item| collect_secrets(nested.block, item, secrets));
        } else if field.sensitive || field.write_only {
            let members = value.as_map().into_iter().flat_map(|map| map.values()).chain(value.as_list());
            secrets.extend(members.chain([value]).filter_map(Value::as_text));
        }
    }
}
