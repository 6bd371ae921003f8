//! How a request fails, and what that proves.

use http::StatusCode;
use keelson_schema::Diagnostic;
use serde::Deserialize;

use crate::common::redaction::ServerText;

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{}", .0.detail)]
    Unsigned(Diagnostic),
    #[error("{request} got no answer: {cause}")]
    Unreachable { request: String, cause: String, is_in_doubt: bool },
    #[error("{request} was answered with {code}: {}", status.message)]
    Refused { request: String, code: StatusCode, status: Status, is_in_doubt: bool },
}

/// The body of a refusal. One that the API did not write has only a message.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Status {
    pub message: ServerText,
    status: Code,
    errors: Vec<Cause>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Cause {
    reason: String,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Code {
    Aborted,
    AlreadyExists,
    FailedPrecondition,
    NotFound,
    #[default]
    #[serde(other)]
    Other,
}

impl Status {
    pub fn foreign(message: String) -> Status {
        Status { message: ServerText::new(message), ..Status::default() }
    }
}

impl ApiError {
    /// Whether the API itself says that the object does not exist. A gateway says 404 too.
    pub fn proves_absence(&self) -> bool {
        matches!(self, ApiError::Refused { code: StatusCode::NOT_FOUND, status, .. } if status.status == Code::NotFound)
    }

    pub fn is_taken(&self) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.status == Code::AlreadyExists)
    }

    /// The request had no effect, and one that is made from a fresh read may pass later.
    pub fn is_clash(&self) -> bool {
        const WORDS: [&str; 6] =
            ["incompatible operation", "is currently", "try again", "fingerprint", "resource version", "not ready"];
        let ApiError::Refused { status, .. } = self else { return false };
        let message = status.message.for_parsing().to_lowercase();
        // Compute Engine says this of a network or subnetwork that another change is at work on.
        let is_not_ready = status.errors.iter().any(|cause| cause.reason == "resourceNotReady")
            || (message.contains("networks/") && message.contains("is not ready"));
        is_not_ready
            || status.status == Code::Aborted
            || status.errors.iter().any(|cause| cause.reason == "operationInProgress")
            || (status.status == Code::FailedPrecondition && WORDS.iter().any(|words| message.contains(words)))
    }

    /// Whether the request, or an earlier attempt at it, may have had its effect all the same.
    pub fn is_in_doubt(&self) -> bool {
        matches!(self, ApiError::Unreachable { is_in_doubt: true, .. } | ApiError::Refused { is_in_doubt: true, .. })
    }

    pub fn code(&self) -> Option<StatusCode> {
        if let ApiError::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// The API said neither yes nor no.
    pub fn is_outage(&self) -> bool {
        match self {
            ApiError::Unsigned(_) => false,
            ApiError::Unreachable { .. } => true,
            ApiError::Refused { code, .. } => code.is_server_error() || *code == StatusCode::TOO_MANY_REQUESTS,
        }
    }

    /// Words the error as a failure to do `action` to `subject`.
    pub fn during(self, action: &str, subject: impl std::fmt::Display) -> Diagnostic {
        let advice = match self {
            ApiError::Unsigned(diagnostic) => return diagnostic,
            ApiError::Unreachable { .. } => "Check the network, the proxy and the provider's custom endpoints.",
            ApiError::Refused { code: StatusCode::UNAUTHORIZED, .. } => {
                "Check the provider's credentials; they may have expired."
            }
            ApiError::Refused { code: StatusCode::FORBIDDEN, .. } => {
                "Check the account's roles and the project's quota, and that the API is enabled."
            }
            ApiError::Refused { .. } => "",
        };
        Diagnostic::error(format!("Cannot {action} {subject}"), format!("{self}\n\n{advice}").trim_end())
    }
}
