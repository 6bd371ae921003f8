//! Tries a write in a dry run, and tells mistakes from changes that need a new object, and both from what may pass later.

use http::StatusCode;
use keelson_schema::{Diagnostic, Json};

use super::Intent;
use super::applier::{Applier, conflicts};
use crate::invocation::{is_destroying, may_replace};
use crate::json::{items, text};
use crate::kubernetes::cluster::{ApiError, Cause, Cluster, Reason};
use crate::kubernetes::refusal::failure_on;
use crate::kubernetes::route::Run;
use crate::kubernetes::session::Session;
use crate::kubernetes::target::Reference;

/// Refusals that another part of the same apply may lift.
const PASSING: [&str; 6] =
    ["not found", "was found", "exceeded quota", "being terminated", "already allocated", "attempting to grant RBAC"];
/// How Kubernetes says that a field is immutable.
const IMMUTABLE: [&str; 7] = [
    "immutable",
    "may not change",
    "may not be changed",
    "cannot change",
    "cannot be changed",
    "cannot be updated",
    "are forbidden",
];

#[derive(Default)]
pub struct Verdict {
    pub replaces: bool,
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for Verdict {
    fn from(diagnostic: Diagnostic) -> Self {
        Verdict { replaces: false, diagnostics: vec![diagnostic] }
    }
}

impl Reference {
    pub fn holds_data(&self) -> bool {
        self.is_definition()
            || ["PersistentVolumeClaim", "PersistentVolume", "Namespace"].iter().any(|kind| self.is("", kind))
    }
}

impl Intent {
    /// Where the cluster cannot answer, nothing is wrong.
    pub async fn rehearse(&self, session: &Session) -> Verdict {
        if is_destroying() {
            return Verdict::default();
        }
        session.consult(|cluster| self.try_out(session, cluster)).await.flatten().unwrap_or_default()
    }

    async fn try_out(&self, session: &Session, cluster: &Cluster) -> Option<Verdict> {
        let reference = self.named();
        let Some(target) = reference.served(cluster).await.ok()? else {
            let error = if reference.is_in_built_in_group() { reference.unserved(cluster).await } else { return None };
            return matches!(error, ApiError::Unserved(_)).then(|| failure_on("plan", &reference, &error).into());
        };
        let schema = cluster.schema_of(&target).await;
        let applier = Applier::new(cluster, &target, self, &schema);
        let (action, live, trial) = if self.old.is_null() && self.subresource.is_none() {
            ("create", Json::Null, applier.create(Run::Dry).await)
        } else {
            let live = target.get(cluster).await.ok()?.filter(|live| self.is_of(live))?;
            let trial = applier.update(&live, Run::Dry).await;
            ("update", live, trial)
        };
        let error = match trial {
            _ if session.is_changing(&target) => return None,
            Ok(answer) => {
                let mut diagnostics = self.dropped(&applier.new, &answer.object.into());
                diagnostics.retain(Diagnostic::is_error);
                return Some(Verdict { replaces: false, diagnostics });
            }
            Err(error) => error,
        };
        let failure = self.failure(action, &target, &error, &live);
        let is_refusal = error.is_bad_input()
            || error.says("denied the request")
            || (error.code() == Some(StatusCode::FORBIDDEN) && !error.says("is forbidden: User "));
        let is_invalid_update =
            !live.is_null() && self.subresource.is_none() && error.code() == Some(StatusCode::UNPROCESSABLE_ENTITY);
        Some(match error {
            _ if !live.is_null() && conflicts(&error).next().is_some() => failure.into(),
            _ if !is_refusal || error.says("does not support dry run") => return None,
            _ if is_invalid_update => self.judge(&error, applier.create_anew().await.err(), &schema, failure),
            _ if is_passing(&error) => Diagnostic::warning(
                format!("The server would not {action} {} as things stand", *target),
                failure.detail,
            )
            .into(),
            _ => failure.into(),
        })
    }

    /// `as_new` is the server's objection to the same object as a new one.
    fn judge(&self, error: &ApiError, as_new: Option<ApiError>, schema: &Json, failure: Diagnostic) -> Verdict {
        // The object that is there has the name, and any port or address that the new one asks for.
        let is_taken = |cause: &Cause| cause.message.contains("already allocated");
        let is_valid_as_new = as_new.as_ref().is_some_and(|other| {
            other.is(&Reason::AlreadyExists) || (!other.causes().is_empty() && other.causes().iter().all(is_taken))
        });
        let is_immutable = error.causes().iter().any(|cause| {
            IMMUTABLE.iter().any(|words| cause.message.contains(words)) || is_frozen(schema, &cause.message)
        });
        if is_valid_as_new && is_immutable && !self.reference.holds_data() {
            return Verdict { replaces: true, diagnostics: Vec::new() };
        }
        if !is_immutable && is_passing(error) {
            return Diagnostic::warning(
                format!("The server would not update {} as things stand", self.reference),
                failure.detail,
            )
            .into();
        }
        if !is_valid_as_new && as_new.is_some_and(|other| other.is_bad_input()) {
            return failure.into();
        }
        self.doubt(&failure.detail).into()
    }

    /// For a change that may need a new object.
    pub fn doubt(&self, why: &str) -> Diagnostic {
        let Intent { reference, type_name, .. } = self;
        let stakes =
            if reference.holds_data() { "would delete what it holds" } else { "is not certain to be the cure" };
        let summary = format!("Cannot update {reference} in place");
        if may_replace(type_name) {
            return Diagnostic::warning(summary, format!("{why}\n\nUnless -replace names it, the apply will fail."));
        }
        let advice = format!(
            "Replacing it {stakes}. Restore the earlier value. If it may go, run again with -replace={type_name}.<name>, \
             or run `terraform taint` on it first."
        );
        Diagnostic::error(summary, format!("{why}\n\n{advice}"))
    }
}

/// A policy's or a webhook's refusal stands, whatever its words.
fn is_passing(error: &ApiError) -> bool {
    !error.says("denied ") && PASSING.iter().any(|words| error.says(words))
}

/// Whether `message` is that of a CRD's rule that allows no change at all.
fn is_frozen(schema: &Json, message: &str) -> bool {
    let forbids_change = |rule: &Json| {
        let expression = text(&rule["rule"]).replace(' ', "");
        let is_equality = expression.split_once("==").is_some_and(|(left, right)| {
            left != right && left.replace("oldSelf", "self") == right.replace("oldSelf", "self")
        });
        is_equality && message.contains(rule["message"].as_str().unwrap_or(text(&rule["rule"])))
    };
    let members = schema["properties"].as_object().into_iter().flat_map(|all| all.values());
    items(&schema["x-kubernetes-validations"]).any(forbids_change)
        || members
            .chain(schema.get("items"))
            .chain(schema.get("additionalProperties"))
            .any(|inner| is_frozen(inner, message))
}
