//! Turns a failed request into diagnostics, each on the attribute concerned.

use std::fmt::Display;

use http::StatusCode;
use keelson_schema::{Diagnostic, locate};

use super::address::Address;
use super::cluster::{Answer, ApiError, Reason};
use crate::advice::already_exists;
use crate::quotes::blanked;

/// One diagnostic, for a request that carried no attributes.
pub fn failure(action: &str, address: &Address, error: &ApiError) -> Diagnostic {
    if !error.is(&Reason::AlreadyExists) {
        return failure_on(action, address, error);
    }
    address.already_exists()
}

impl Address {
    pub fn already_exists(&self) -> Diagnostic {
        already_exists(self, self.kind.names.first().unwrap_or(&""), &self.id())
    }
}

pub fn missing_import(subject: impl Display) -> Diagnostic {
    let detail = "It does not exist. Check the id, and which cluster the provider uses.";
    Diagnostic::error(format!("Cannot import {subject}"), detail)
}

pub fn replaced_since_plan(action: &str, subject: impl Display) -> Diagnostic {
    let detail = "It has been deleted or replaced since the plan was made. Plan again.";
    Diagnostic::error(format!("Cannot {action} {subject}"), detail)
}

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
        _ if error.is_unknown_url() => "Check that the host is a Kubernetes API server.",
        ApiError::Refused { .. } | ApiError::Unserved(_) => "",
    };
    Diagnostic::error(format!("Cannot {action} {subject}"), format!("{error}\n\n{advice}").trim_end())
}

pub fn warnings(subject: impl Display, answer: &Answer) -> Vec<Diagnostic> {
    answer
        .warnings
        .iter()
        .map(|warning| Diagnostic::warning(format!("The server warns about {subject}"), blanked(warning)))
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
        let detail = format!("The server refused {}: {}", cause.field, blanked(&cause.message));
        Diagnostic::error(format!("Cannot {action} {address}"), detail)
            .at(locate(address.kind.schema.block, &cause.field))
    });
    each.collect()
}
