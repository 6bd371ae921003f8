//! Turns failed requests and warnings into diagnostics.

use std::fmt::Display;

use http::StatusCode;
use keelson_schema::Diagnostic;

use crate::kubernetes::client::{Answer, ApiError, Cause};

pub fn missing_import(subject: impl Display) -> Diagnostic {
    let detail = "It does not exist. Check the id, and which cluster the provider uses.";
    Diagnostic::error(format!("Cannot import {subject}"), detail)
}

/// The error for a failed request, with what to check.
pub fn failure_on(action: &str, subject: impl Display, error: &ApiError) -> Diagnostic {
    let advice = match error {
        ApiError::Unreachable { .. } => {
            "Check that the cluster is up, and the provider's host or kubeconfig, certificates and proxy."
        }
        ApiError::Refused { code: StatusCode::UNAUTHORIZED, .. } => {
            "Check the provider's credentials; they may have expired."
        }
        ApiError::Refused { code, .. } if code.is_redirection() => {
            "Redirects are not followed, since credentials would go along. Give the API server's own address."
        }
        _ if error.lacks_permission() => "Grant that permission, or use other credentials.",
        _ if error.is_unknown_url() => "Check that the host is a Kubernetes API server.",
        ApiError::Refused { .. } | ApiError::Unserved(_) => "",
    };
    Diagnostic::error(format!("Cannot {action} {subject}"), format!("{error}\n\n{advice}").trim_end())
}

/// The error for one field that the server objects to.
pub fn refusal_of_field(summary: String, cause: &Cause) -> Diagnostic {
    let detail = format!("The server refused {}: {}\n\nCorrect that, and run again.", cause.field, cause.message);
    Diagnostic::error(summary, detail)
}

pub fn warnings(subject: impl Display, answer: &Answer) -> Vec<Diagnostic> {
    answer
        .warnings
        .iter()
        .map(|warning| Diagnostic::warning(format!("The server warns about {subject}"), warning.to_string()))
        .collect()
}
