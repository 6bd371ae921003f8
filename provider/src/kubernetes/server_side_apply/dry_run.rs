//! Tries a write in a dry run, and tells mistakes from changes that need a new object, and both from what may pass later.

use http::StatusCode;
use keelson_schema::{Diagnostic, Json, Path, Severity, pointer_to};

use super::applier::Applier;
use super::intent::Intent;
use crate::common::Draft;
use crate::kubernetes::client::{ApiError, Cause, Cluster, Reason};
use crate::kubernetes::object::failure_on;
use crate::kubernetes::session::Session;
use crate::kubernetes::write::Run;

/// How Kubernetes says that a field of a built-in kind is immutable.
const IMMUTABLE: [&str; 7] = [
    "immutable",
    "may not change",
    "may not be changed",
    "cannot change",
    "cannot be changed",
    "cannot be updated",
    "are forbidden",
];

/// What a dry run says about a change.
#[derive(Default)]
pub struct Verdict {
    pub replaces: bool,
    /// Why the object that is there cannot take the change, which a new one might.
    pub refusal: Option<Diagnostic>,
    /// The server's objection to the update, where that is why it replaces.
    pub objection: Option<Diagnostic>,
    pub diagnostics: Vec<Diagnostic>,
    /// The live object, if it may be replaced and the server would not judge its update.
    pub unjudged: Option<Json>,
}

impl From<Diagnostic> for Verdict {
    fn from(diagnostic: Diagnostic) -> Self {
        Verdict { diagnostics: vec![diagnostic], ..Verdict::default() }
    }
}

impl Verdict {
    /// Puts it into a plan. `forcing` is what to blame for a replacement.
    pub fn add_to(self, draft: &mut Draft, forcing: Option<Path>) {
        draft.replace.extend(forcing.filter(|_| self.replaces));
        draft.refusals.extend(self.refusal);
        draft.diagnostics.extend(self.diagnostics);
    }

    pub fn replacement() -> Verdict {
        Verdict { replaces: true, ..Verdict::default() }
    }
}

impl Intent {
    /// Tries the change. Where the cluster cannot answer, nothing is wrong.
    pub async fn dry_run(&self, session: &Session) -> Verdict {
        session.consult(|cluster| self.try_out(session, cluster)).await.flatten().unwrap_or_default()
    }

    async fn try_out(&self, session: &Session, cluster: &Cluster) -> Option<Verdict> {
        let reference = self.named();
        let Some(target) = reference.served(cluster).await.ok()? else {
            let error = if reference.is_in_built_in_group() { reference.unserved(cluster).await } else { return None };
            return matches!(error, ApiError::Unserved(_)).then(|| failure_on("plan", &reference, &error).into());
        };
        let schema = target.schema(cluster).await;
        let applier = Applier::new(cluster, &target, self, &schema);
        let (action, live, trial) = if self.old.is_null() && self.subresource.is_none() {
            ("create", Json::Null, applier.create(Run::Dry).await)
        } else {
            let live = target.get(cluster).await.ok()?.filter(|live| self.is_of(live))?;
            if let Some(conflict) = self.contest(&applier, &live) {
                return Some(foretold(conflict));
            }
            let trial = applier.update(&live, Run::Dry).await;
            ("update", live, trial)
        };
        let error = match trial {
            _ if session.is_changing(&target) => return None,
            Ok(answer) => {
                let answer = answer.object.into();
                let mut diagnostics = self.discrepancies(&applier, &answer);
                diagnostics.retain(Diagnostic::is_error);
                diagnostics.extend(self.late_nulls(&applier, &live).into_iter().chain(applier.kept(&answer)));
                return Some(Verdict { diagnostics, ..Verdict::default() });
            }
            Err(error) => error,
        };
        let failure = self.failure(action, &target, &error, &live);
        let is_update = !live.is_null() && self.subresource.is_none();
        Some(match error {
            _ if !live.is_null() && error.conflicts().next().is_some() => foretold(failure),
            _ if !error.is_verdict() => {
                Verdict { unjudged: (is_update && !target.may_hold_data()).then_some(live), ..Verdict::default() }
            }
            _ if applier.needs_remaking(&live, &error).await => return None,
            _ if error.is_passing() && !is_immutable(&error) => Diagnostic::warning(
                format!("The server would not {action} {} as things stand", *target),
                failure.detail,
            )
            .into(),
            _ if is_update => self.judge(&error, applier.create_anew().await.err(), failure),
            _ => failure.into(),
        })
    }

    /// Decides what a refused update means. `as_new` is the server's objection to the same object as a new one.
    fn judge(&self, error: &ApiError, as_new: Option<ApiError>, failure: Diagnostic) -> Verdict {
        // The object that is there has the name, and any port or address that the new one asks for.
        let is_taken = |cause: &Cause| cause.message.contains("already allocated");
        let is_valid_as_new = as_new.as_ref().is_some_and(|other| {
            other.is(&Reason::AlreadyExists) || (!other.causes().is_empty() && other.causes().iter().all(is_taken))
        });
        // A create passes over an unknown field, which an apply refuses.
        let is_malformed =
            error.is_bad_input() && error.code() != Some(StatusCode::UNPROCESSABLE_ENTITY) && !error.is_denial();
        if is_malformed || (!is_valid_as_new && as_new.is_some_and(|other| other.is_verdict() && !other.is_passing())) {
            return failure.into();
        }
        // Whether a StatefulSet or a CRD may be replaced is for the plan's review to say.
        let is_replaceable = !self.reference.may_hold_data() || self.reference.is_stateful_set();
        if is_valid_as_new && is_immutable(error) && is_replaceable {
            return Verdict { objection: Some(failure), ..Verdict::replacement() };
        }
        let summary = format!("Cannot update {} in place", self.reference);
        Verdict { refusal: Some(Diagnostic::error(summary, failure.detail)), ..Verdict::default() }
    }

    /// Warns of the nulls that an update stores and the plan does not show, because HashiCorp's provider sent none.
    fn late_nulls(&self, applier: &Applier, live: &Json) -> Option<Diagnostic> {
        let mut all = Vec::new();
        each_null(&applier.new, "", &mut |pointer| {
            if applier.old.pointer(pointer) == Some(&Json::Null) && live.pointer(pointer).is_none() {
                all.push(Path::of_pointer(pointer).to_string());
            }
        });
        let detail = format!(
            "The object does not have them yet: {}. To leave a key out, remove it from the manifest.",
            all.join(", ")
        );
        (!all.is_empty())
            .then(|| Diagnostic::warning(format!("This update also stores the nulls of {}", self.reference), detail))
    }
}

fn each_null(json: &Json, pointer: &str, found: &mut impl FnMut(&str)) {
    match json {
        Json::Null => found(pointer),
        Json::Object(map) => map.iter().for_each(|(key, part)| each_null(part, &pointer_to(pointer, key), found)),
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(at, part)| each_null(part, &format!("{pointer}/{at}"), found))
        }
        _ => {}
    }
}

/// A conflict as a warning. It fails only the apply, so that the rest of a plan can be read.
fn foretold(conflict: Diagnostic) -> Verdict {
    let detail = format!("{} Otherwise the apply will fail.", conflict.detail);
    Diagnostic { severity: Severity::Warning, detail, ..conflict }.into()
}

/// Whether the API server's own validation, which names a field, calls it immutable. A policy may use any words.
fn is_immutable(error: &ApiError) -> bool {
    let says_so =
        |cause: &Cause| !cause.field.is_empty() && IMMUTABLE.iter().any(|words| cause.message.contains(words));
    !error.is_denial() && error.causes().iter().any(says_so)
}
