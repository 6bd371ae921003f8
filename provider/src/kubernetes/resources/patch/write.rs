//! Sends a patch's edits, and what it takes back, as one merge patch that is guarded by the object's version.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Json, Path};

use super::undo_log::{OnDestroy, UndoLog};
use crate::common::Failure;
use crate::common::advice::in_brief;
use crate::common::json::{members, text};
use crate::kubernetes::client::{Answer, ApiError, Cluster};
use crate::kubernetes::engine::GuardedWrite;
use crate::kubernetes::engine::patch::edits::{Edit, split};
use crate::kubernetes::engine::write::{ObjectWriter, Run, Tidying, report};
use crate::kubernetes::kinds::secret::is_secret;
use crate::kubernetes::object::managers::PATCH_MANAGER;
use crate::kubernetes::object::patched::list_places;
use crate::kubernetes::object::{PathStep, Place};
use crate::kubernetes::object::{SchemaCursor, Target, failure_on, warnings};

/// What a destroy writes as. Its entry is dropped afterwards, so that the object's owner meets no conflict there.
const RESTORE_MANAGER: &str = "keelson-restore";

/// One patch of one object.
pub struct Patcher<'a> {
    pub cluster: &'a Cluster,
    pub target: &'a Target,
    /// Null to let go of everything.
    pub patch: &'a Json,
    pub on_destroy: OnDestroy,
    /// The fields that other patches have written in this run.
    pub claims: BTreeSet<String>,
}

/// A change that is ready to be sent.
pub struct Prepared {
    pub edits: Vec<Edit>,
    pub undo_log: UndoLog,
    wanted: Json,
    /// The items that the patch has added and lets go of, and that stay for the fields that others have put into them.
    remainders: Vec<Place>,
    pub warnings: Vec<Diagnostic>,
}

/// A write that the server has accepted, or may have.
pub struct Patched {
    pub uid: String,
    pub undo_log: UndoLog,
    pub diagnostics: Vec<Diagnostic>,
    /// No answer came.
    pub is_in_doubt: bool,
}

impl<'a> Patcher<'a> {
    pub fn new(cluster: &'a Cluster, target: &'a Target, patch: &'a Json, on_destroy: OnDestroy) -> Self {
        Patcher { cluster, target, patch, on_destroy, claims: BTreeSet::new() }
    }

    pub async fn edits(&self, live: &Json, undo_log: &UndoLog) -> Result<Vec<Edit>, Diagnostic> {
        let schema = if self.patch.is_null() { Default::default() } else { self.target.schema(self.cluster).await };
        split_after(self.patch, SchemaCursor::of(self.target, &schema), live, undo_log, self.on_destroy)
    }

    pub async fn prepare(&self, live: &Json, mut undo_log: UndoLog) -> Result<Prepared, Diagnostic> {
        let edits = self.edits(live, &undo_log).await?;
        let forgotten = undo_log.forget_claimed(&edits, &self.claims);
        let warnings = self.handover_warning(&forgotten).into_iter().collect();
        let mut remainders = Vec::from_iter(undo_log.abandoned_items(&edits));

        let mut wanted = live.clone();
        let held_before = undo_log.places();
        undo_log.release(&edits, self.on_destroy, &mut wanted);
        undo_log.apply(&edits, !is_secret(live), &mut wanted);
        list_places(&mut wanted, &held_before, &undo_log.places(), self.on_destroy == OnDestroy::Keep);
        remainders.retain(|item| item.get(&wanted) != item.get(live) && !item.get(&wanted).is_null());
        Ok(Prepared { edits, undo_log, wanted, remainders, warnings })
    }

    /// Warns that the earlier values of the fields that another patch has taken over cannot be restored.
    fn handover_warning(&self, forgotten: &[Place]) -> Option<Diagnostic> {
        if forgotten.is_empty() || self.on_destroy != OnDestroy::Restore {
            return None;
        }

        let places: Vec<_> = forgotten.iter().map(ToString::to_string).collect();
        let detail = format!(
            "These keep its values, and it cannot restore the ones from before this patch: {}. To rename a patch \
             without that, use a moved block.",
            in_brief(&places)
        );
        Some(Diagnostic::warning(format!("Another patch has taken over fields of {}", self.target), detail))
    }

    /// Gives the server's objections to a change, or to what it would store. Fails if the server gives no verdict.
    ///
    /// What others have put into an added item may be invalid by itself, as a container is without its image. Then
    /// `prepared` becomes a change that removes the whole item.
    pub async fn dry_run(&self, live: &Json, prepared: &mut Prepared) -> Result<Vec<Diagnostic>, ApiError> {
        let objections = self.objections(live, prepared).await?;
        if objections.is_empty() || prepared.remainders.is_empty() {
            return Ok(objections);
        }

        let with_remainders = prepared.wanted.clone();
        let mut removed = prepared.remainders.clone();
        if !self.passes_without(&removed, &with_remainders, live, prepared).await {
            prepared.wanted = with_remainders;
            return Ok(objections);
        }
        // Each one that the server takes by itself stays.
        for item in prepared.remainders.clone() {
            let others: Vec<_> = removed.iter().filter(|other| **other != item).cloned().collect();
            if !others.is_empty() && self.passes_without(&others, &with_remainders, live, prepared).await {
                removed = others;
            }
        }
        prepared.wanted = without(&removed, &with_remainders);

        let mut items: Vec<_> = removed.iter().map(ToString::to_string).collect();
        items.sort();
        let detail = format!("The patch added {}, which cannot stay without the patch's fields.", in_brief(&items));
        let summary = format!("What others have added to these items of {} goes with them", self.target);
        prepared.warnings.push(Diagnostic::warning(summary, detail));
        Ok(Vec::new())
    }

    /// Makes `prepared` a change to `object` without `items`, and tells whether the server takes that.
    async fn passes_without(&self, items: &[Place], object: &Json, live: &Json, prepared: &mut Prepared) -> bool {
        prepared.wanted = without(items, object);
        self.objections(live, prepared).await.is_ok_and(|objections| objections.is_empty())
    }

    async fn objections(&self, live: &Json, prepared: &Prepared) -> Result<Vec<Diagnostic>, ApiError> {
        match self.send(live, &prepared.wanted, Run::Dry).await {
            Ok(answer) => {
                let found = self.discrepancies(prepared, &mut prepared.undo_log.clone(), &answer.object.into());
                Ok(found.into_iter().filter(Diagnostic::is_error).collect())
            }
            Err(error) if error.is_verdict() => Ok(vec![failure_on("patch", self.target, &error)]),
            Err(error) => Err(error),
        }
    }

    /// Makes the change. `undo_log` is that of the object with the uid `known`, and counts for no other. `None` if there is
    /// no object, or nothing but another's to take back.
    pub async fn write(&self, known: Option<&str>, undo_log: &UndoLog) -> Result<Option<Patched>, Failure> {
        let mut attempts = GuardedWrite::new(self.cluster, self.target, None);
        let mut unconfirmed: Option<Patched> = None;
        loop {
            let live = match attempts.read().await {
                Ok(Some(live)) => live,
                Ok(None) => return Ok(None),
                Err(error) => return self.give_up(unconfirmed, &error),
            };
            let uid = text(&live["metadata"]["uid"]).to_owned();
            if self.patch.is_null() && known != Some(&uid) {
                return Ok(None);
            }

            // After an attempt that may have happened, what is there may be our own value and no displaced one.
            let earlier = match &unconfirmed {
                Some(attempt) if attempt.uid == uid => attempt.undo_log.clone(),
                _ if known == Some(&uid) => undo_log.clone(),
                _ => UndoLog::default(),
            };
            let mut prepared = self.prepare(&live, earlier.clone()).await?;
            if prepared.wanted == live {
                let diagnostics = prepared.warnings;
                return Ok(Some(Patched { uid, undo_log: prepared.undo_log, diagnostics, is_in_doubt: false }));
            }

            if let Ok(objections) = self.dry_run(&live, &mut prepared).await
                && !objections.is_empty()
            {
                return Err(Failure(objections));
            }

            let error = match self.send(&live, &prepared.wanted, Run::Real).await {
                Ok(answer) => return Ok(Some(self.finish(uid, prepared, answer).await)),
                Err(error) => error,
            };
            if error.is_in_doubt() {
                unconfirmed = Some(Patched {
                    uid,
                    undo_log: prepared.undo_log.or(earlier),
                    diagnostics: Vec::new(),
                    is_in_doubt: true,
                });
            }
            if let Err(error) = attempts.retry(error).await {
                return self.give_up(unconfirmed, &error);
            }
        }
    }

    /// Keeps what an attempt may have displaced, beside the error.
    fn give_up(&self, unconfirmed: Option<Patched>, error: &ApiError) -> Result<Option<Patched>, Failure> {
        let error = failure_on("patch", self.target, error);
        match unconfirmed {
            Some(attempt) => Ok(Some(Patched { diagnostics: vec![error], ..attempt })),
            None => Err(error.into()),
        }
    }

    async fn finish(&self, uid: String, prepared: Prepared, answer: Answer) -> Patched {
        if self.patch.is_null() {
            let is_spent = |entry: &Json| entry["manager"] == RESTORE_MANAGER;
            Tidying { writer: self.writer(), is_spent: &is_spent, is_patched: false }.run(&answer).await;
        }

        let mut undo_log = prepared.undo_log.clone();
        let mut diagnostics = warnings(self.target, &answer);
        diagnostics.extend(self.discrepancies(&prepared, &mut undo_log, &answer.object.into()));
        diagnostics.extend(prepared.warnings);
        Patched { uid, undo_log, diagnostics, is_in_doubt: false }
    }

    /// Notes the answer in `undo_log`. Gives an error for each value that the server dropped, and a warning for each that it
    /// changed.
    fn discrepancies(&self, prepared: &Prepared, undo_log: &mut UndoLog, stored: &Json) -> Vec<Diagnostic> {
        let report = |Edit { place, .. }: &Edit| match place.0.first() {
            Some(PathStep::Field(name)) if name == "status" => Diagnostic::error(
                format!("The server ignores {place} of {}", self.target),
                "Status has its own subresource. Use kubernetes_status.",
            ),
            _ if place.get(stored).is_null() => report::dropped(place, self.target, "Check its spelling."),
            _ => report::changed(place, self.target, "Plans show that as drift."),
        };
        let overruled = undo_log.note_answer(&prepared.edits, &prepared.wanted, stored, !is_secret(stored));
        overruled.into_iter().map(|edit| report(edit).at(Path::root("patch"))).collect()
    }

    async fn send(&self, live: &Json, wanted: &Json, run: Run) -> Result<Answer, ApiError> {
        self.writer().update(members(live), members(wanted), run).await
    }

    fn writer(&self) -> ObjectWriter<'_> {
        ObjectWriter::new(self.cluster, self.target, if self.patch.is_null() { RESTORE_MANAGER } else { PATCH_MANAGER })
    }
}

fn without(items: &[Place], object: &Json) -> Json {
    let mut object = object.clone();
    for item in items {
        item.put(&mut object, Json::Null, None);
    }
    object
}

/// Splits `patch` against the object as it is once the earlier patch's other edits are taken back. That may bring back
/// items which this one names.
pub fn split_after(
    patch: &Json,
    cursor: SchemaCursor,
    live: &Json,
    undo_log: &UndoLog,
    on_destroy: OnDestroy,
) -> Result<Vec<Edit>, Diagnostic> {
    let edits = split(patch, cursor, live, &undo_log.earlier_items())?;
    let (mut staying, mut released) = (undo_log.clone(), live.clone());
    staying.release(&edits, on_destroy, &mut released);
    if released == *live { Ok(edits) } else { split(patch, cursor, &released, &staying.earlier_items()) }
}
