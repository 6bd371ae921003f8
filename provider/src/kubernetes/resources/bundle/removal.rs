//! Deletes the objects that leave a bundle, last wave first, and lets go of those that are retained.

use std::collections::BTreeSet;
use std::time::Instant;

use keelson_schema::{Diagnostic, Json};

use super::inventory::Inventory;
use super::prune::{Judgement, Prune, PruneCandidate};
use super::settings::Settings;
use super::state::marks::{self, Marks};
use super::state::{BundleState, Private};
use crate::common::{Change, Deleted, Failure, Timeout};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::engine::{GuardedWrite, in_parallel};
use crate::kubernetes::object::owners::Unchecked;
use crate::kubernetes::object::{Live, failure_on};
use crate::kubernetes::session::Session;

/// What all the requests of one apply share.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub session: &'a Session,
    pub cluster: &'a Cluster,
    pub timeout: Timeout,
    pub started: Instant,
}

/// What an apply knows of the objects that its plan said would stay.
#[derive(Clone, Copy)]
pub enum Announced<'a> {
    /// Their keys, which the plan of a destroy hands over.
    Keys(&'a BTreeSet<String>),
    /// Nothing, since Terraform plans an update anew for its apply. A missing permission has shown in both plans.
    Unknown,
}

pub async fn destroy(session: &Session, change: Change<'_, Private>) -> Deleted {
    // Terraform is replacing the bundle, and the create that follows takes its objects over.
    if change.pending.has_successor {
        // If that is sure to fail, the bundle had better stay in the state.
        return if change.apply_errors.is_empty() {
            Ok(Vec::new())
        } else {
            Err(Failure(change.apply_errors.to_vec()))
        };
    }
    let cluster = session.cluster().await?;
    let settings = Settings::of(change.prior);
    let mut state = BundleState::of(change.prior, change.private);
    let context = Context { session, cluster, timeout: change.timeout, started: Instant::now() };

    let prune = Prune::of(cluster, &state, settings, |_| true, &[]).await?;
    let diagnostics = context.remove(prune, Announced::Keys(&change.pending.retained), &mut state).await;
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(Failure(diagnostics));
    }

    if let Some(written) = &state.applied.inventory {
        // A rename that failed may have left two.
        let configured = (settings.namespace.to_owned(), settings.name.to_owned());
        for (namespace, name) in BTreeSet::from([written, &configured]) {
            let marks = Marks { name, token: &state.applied.token };
            Inventory { cluster, namespace, marks }.delete(session, change.timeout).await?;
        }
    }
    Ok(diagnostics)
}

impl Announced<'_> {
    fn stays(self, key: &str) -> bool {
        matches!(self, Announced::Keys(keys) if keys.contains(key))
    }

    /// Whether the plan has said that an object stays, given that it cannot be checked.
    fn stays_unchecked(self, key: &str, unchecked: &Unchecked) -> bool {
        match self {
            Announced::Keys(keys) => keys.contains(key),
            Announced::Unknown => unchecked.is_forbidden,
        }
    }
}

impl Context<'_> {
    /// Carries out a prune, and takes each object that is dealt with out of `state`. A failure ends it after its wave.
    pub async fn remove(
        self,
        mut prune: Prune<'_>,
        announced: Announced<'_>,
        state: &mut BundleState,
    ) -> Vec<Diagnostic> {
        for key in &prune.lost {
            state.remove(key);
        }
        while let Some(wave) = prune.next_wave() {
            let mut to_delete = Vec::new();
            let mut errors = Vec::new();
            // As late as can be, so that nothing that was put there meanwhile goes with a namespace.
            for candidate in wave {
                match prune.judge(&candidate.live, announced.stays(&candidate.key)).await {
                    Judgement::Delete(_) => to_delete.push(candidate),
                    Judgement::Retain(reason) => prune.retain(candidate, reason),
                    Judgement::Unchecked(unchecked) if announced.stays_unchecked(&candidate.key, &unchecked) => {
                        prune.retain_unchecked(candidate, &unchecked);
                    }
                    Judgement::Unchecked(unchecked) => errors.push(cannot_check(&candidate.live, &unchecked)),
                }
            }
            let results = in_parallel(to_delete.iter().collect(), |candidate| self.delete(&candidate.live)).await;
            errors.extend(forget_done(to_delete.iter().zip(results), state));
            if !errors.is_empty() {
                return errors;
            }
        }

        let retained: Vec<&PruneCandidate> = prune.retained.iter().map(|(candidate, _)| candidate).collect();
        let results = in_parallel(retained.clone(), |candidate| relabel(self.cluster, &candidate.live, None)).await;
        let mut diagnostics = forget_done(retained.into_iter().zip(results), state);
        if diagnostics.is_empty() && !prune.retained.is_empty() {
            let detail = format!("{}\nThey are no longer the bundle's.", prune.reasons());
            diagnostics.push(Diagnostic::warning("Some of the bundle's objects stay in the cluster", detail));
        }
        diagnostics
    }

    /// Deletes an object, unless another bundle takes it first, and waits until it is gone.
    pub async fn delete(self, live: &Live) -> Result<(), Diagnostic> {
        self.check_not_interrupted()?;
        let deletion = Deletion::new(self.session, self.cluster, live.target.clone(), Some(live.uid()), self.timeout);
        let started =
            deletion.since(self.started).start_if(live.object.clone(), |now| has_same_token(live, now)).await?;
        started.finish().await.map(drop)
    }

    pub fn check_not_interrupted(self) -> Result<(), Diagnostic> {
        if self.session.stop.is_cancelled() {
            let detail = "All that was written is in the state, and the next apply goes on from there.";
            return Err(Diagnostic::error("Interrupted", detail));
        }
        Ok(())
    }
}

/// Gives an object other marks, or none, unless another bundle takes it first.
pub async fn relabel(cluster: &Cluster, first: &Live, marks: Option<Marks<'_>>) -> Result<(), Diagnostic> {
    let manager = Marks::of(&first.object).manager();
    let writer = ObjectWriter::new(cluster, &first.target, &manager);
    let failed = |error| failure_on("relabel", &first.target, &error);

    let mut attempts = GuardedWrite::new(cluster, &first.target, None);
    attempts.continue_with(first.object.clone());
    while let Some(live) = attempts.read().await.map_err(failed)?.filter(|now| has_same_token(first, now)) {
        match writer.merge_patch(&marks::patch(&live, marks), Run::Real).await {
            Err(error) if !error.proves_absence(&first.target.name) => attempts.retry(error).await.map_err(failed)?,
            _ => break,
        }
    }
    Ok(())
}

fn has_same_token(first: &Live, now: &Json) -> bool {
    Marks::of(now).token == Marks::of(&first.object).token
}

fn cannot_check(live: &Live, unchecked: &Unchecked) -> Diagnostic {
    let detail = format!(
        "What would go with it cannot be listed: {}\n\nIt stays in the cluster and in the state. Plan and apply again.",
        unchecked.cause
    );
    Diagnostic::error(format!("Will not delete {}", live.target), detail)
}

/// Takes the objects that are dealt with out of `state`, and gives the errors of the others.
fn forget_done<'a>(
    results: impl Iterator<Item = (&'a PruneCandidate, Result<(), Diagnostic>)>,
    state: &mut BundleState,
) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for (candidate, result) in results {
        match result {
            Ok(()) => state.remove(&candidate.key),
            Err(error) => errors.push(error),
        }
    }
    errors
}
