//! How a request fails, and what that proves.

use http::StatusCode;
use serde::Deserialize;

use crate::common::redaction::ServerText;

/// How the server says that a field of a built-in kind is immutable.
const IMMUTABLE: [&str; 7] = [
    "immutable",
    "may not change",
    "may not be changed",
    "cannot change",
    "cannot be changed",
    "cannot be updated",
    "are forbidden",
];
/// How the server words a mistake in the object that it answers with a 500.
const BAD_INPUT: [&str; 8] = [
    "failed to create typed",
    "failed to convert",
    "failed to merge config",
    "error decoding",
    "illegal base64",
    "quantities must match",
    "request is too large",
    "message larger than max",
];
/// How the server words the refusals that another part of the same apply may lift.
const RESOLVABLE: [&str; 6] =
    ["not found", "was found", "exceeded quota", "being terminated", "already allocated", "attempting to grant RBAC"];

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{request} got no answer: {cause}")]
    Unreachable { request: String, cause: String, is_in_doubt: bool },
    #[error("{request} was answered with {code}: {}", status.message)]
    Refused { request: String, code: StatusCode, status: Box<Status>, is_in_doubt: bool },
    #[error("{0}")]
    Unserved(String),
}

/// The body of a refusal. One that the API server did not write has only a message. `kube` has such a type too, but its
/// messages are plain strings, which could be printed unredacted.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Status {
    pub message: ServerText,
    pub reason: Reason,
    pub details: Details,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
pub enum Reason {
    AlreadyExists,
    Conflict,
    NotFound,
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Details {
    pub name: String,
    pub kind: String,
    pub causes: Vec<Cause>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Cause {
    pub field: String,
    pub message: ServerText,
}

impl ApiError {
    /// Whether the request, or an earlier attempt at it, may have had its effect all the same.
    pub fn is_in_doubt(&self) -> bool {
        matches!(self, ApiError::Unreachable { is_in_doubt: true, .. } | ApiError::Refused { is_in_doubt: true, .. })
    }

    pub fn is(&self, reason: &Reason) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == *reason)
    }

    pub fn code(&self) -> Option<StatusCode> {
        if let ApiError::Refused { code, .. } = self { Some(*code) } else { None }
    }

    pub fn causes(&self) -> &[Cause] {
        if let ApiError::Refused { status, .. } = self { &status.details.causes } else { &[] }
    }

    /// Each field that another manager has set to something else, with that manager.
    pub fn conflicts(&self) -> impl Iterator<Item = (&str, &str)> {
        let causes = if self.is(&Reason::Conflict) { self.causes() } else { &[] };
        causes.iter().filter_map(|cause| {
            Some((cause.field.trim_start_matches('.'), cause.message.for_parsing().split('"').nth(1)?))
        })
    }

    pub fn says(&self, words: &str) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.message.contains(words))
    }

    /// Whether the object itself was refused. Server-side apply answers an unknown field or a wrong type with a 500,
    /// and so does etcd an object that is too large.
    pub fn is_bad_input(&self) -> bool {
        matches!(
            self.code(),
            Some(StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY | StatusCode::PAYLOAD_TOO_LARGE)
        ) || BAD_INPUT.iter().any(|words| self.says(words))
    }

    /// Whether an apply was refused for a list that has one key twice. Any other write takes such a list.
    pub fn has_repeated_key(&self) -> bool {
        self.says("failed to create typed patch object") && self.says("duplicate entries for key")
    }

    pub fn lacks_namespace(&self) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == Reason::NotFound && status.details.kind == "namespaces")
    }

    /// Admission could not count the object against a quota, because another write was doing the same.
    pub fn is_quota_race(&self) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == Reason::Conflict && status.details.kind == "resourcequotas")
    }

    /// Whether a dry run of a create failed only because the object that it is to follow has its name or its quota.
    pub fn is_objection_to_predecessor(&self) -> bool {
        self.is(&Reason::AlreadyExists) || self.says("exceeded quota")
    }

    pub fn lacks_permission(&self) -> bool {
        self.code() == Some(StatusCode::FORBIDDEN) && self.says("is forbidden: User ")
    }

    /// Whether a webhook has side effects, and so refuses every dry run.
    pub fn forbids_dry_run(&self) -> bool {
        self.says("does not support dry run")
    }

    /// Whether a dry run was turned down for what it sent.
    pub fn is_verdict(&self) -> bool {
        let is_forbidden = self.code() == Some(StatusCode::FORBIDDEN) && !self.lacks_permission();
        (self.is_bad_input() || is_forbidden || self.says("denied the request")) && !self.forbids_dry_run()
    }

    /// Whether the API server's own validation, which names a field, calls it immutable. A policy may use any words.
    pub fn is_about_immutable_field(&self) -> bool {
        let says_so =
            |cause: &Cause| !cause.field.is_empty() && IMMUTABLE.iter().any(|words| cause.message.contains(words));
        !self.is_denial() && self.causes().iter().any(says_so)
    }

    /// A policy's or a webhook's refusal, whose words prove nothing.
    pub fn is_denial(&self) -> bool {
        self.says("denied the request") || self.says("denied request")
    }

    /// Whether another part of the same apply may lift the refusal.
    pub fn may_resolve_in_apply(&self) -> bool {
        !self.is_denial() && RESOLVABLE.iter().any(|words| self.says(words))
    }

    /// A 404 that names no object: the URL's version or resource may not be served.
    pub fn is_unknown_url(&self) -> bool {
        matches!(self, ApiError::Refused { code: StatusCode::NOT_FOUND, status, .. } if status.details.name.is_empty())
    }

    /// Whether the API itself says that this very object does not exist. A gateway or an unserved version says 404 too.
    pub fn proves_absence(&self, name: &str) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == Reason::NotFound && status.details.name == name)
    }
}
