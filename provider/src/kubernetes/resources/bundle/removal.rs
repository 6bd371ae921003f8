//! Deletes the objects that leave a bundle, last wave first, and lets go of those that are retained.

use std::collections::BTreeSet;

use keelson_schema::Diagnostic;

use super::arguments::Arguments;
use super::context::Context;
use super::prune::{Judgement, Prune, PruneCandidate};

use super::state::BundleState;
use super::state::marks::{Marks, has_same_token};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::engine::{GuardedWrite, in_parallel};
use crate::kubernetes::object::owners::Unchecked;
use crate::kubernetes::object::{Live, Reference, failure_on};

/// What an apply knows of the objects that its plan said would stay.
#[derive(Clone, Copy)]
pub enum Announced<'a> {
    /// Their keys, which the plan of a destroy hands over.
    Keys(&'a BTreeSet<String>),
    /// Nothing, since Terraform plans an update anew for its apply. A missing permission has shown in both plans.
    Unknown,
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

/// Prunes the members that `leaves` picks, in a create or an update. `wanted` are the objects of the source.
pub async fn prune(
    context: Context<'_>,
    marks: Marks<'_>,
    arguments: Arguments<'_>,
    leaves: impl Fn(&str) -> bool,
    wanted: &[&Reference],
    state: &mut BundleState,
) -> Vec<Diagnostic> {
    match Prune::of(context.cluster, state, arguments, leaves, wanted).await {
        Ok(prune) => remove(context, marks, prune, Announced::Unknown, state).await,
        Err(error) => vec![error],
    }
}

/// Carries out a prune, and takes each object that is dealt with out of `state`. A failure ends it after its wave.
pub async fn remove(
    context: Context<'_>,
    marks: Marks<'_>,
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
                Judgement::Delete(_) if context.session.notes().moves.is_wanted(&candidate.live.target) => {
                    errors.push(wanted_elsewhere(&candidate.live));
                }
                Judgement::Delete(_) => to_delete.push(candidate),
                Judgement::Retain(reason) => prune.retain(candidate, reason),
                Judgement::Unchecked(unchecked) if announced.stays_unchecked(&candidate.key, &unchecked) => {
                    prune.retain_unchecked(candidate, &unchecked);
                }
                Judgement::Unchecked(unchecked) => errors.push(cannot_check(&candidate.live, &unchecked)),
            }
        }
        let results = in_parallel(to_delete.iter().collect(), |candidate| context.delete(&candidate.live)).await;
        errors.extend(forget_done(to_delete.iter().zip(results), state));
        if !errors.is_empty() {
            return errors;
        }
    }

    let retained: Vec<&PruneCandidate> = prune.retained.iter().map(|(candidate, _)| candidate).collect();

    let results = in_parallel(retained.clone(), |candidate| let_go(context.cluster, marks, &candidate.live)).await;
    let mut diagnostics = forget_done(retained.into_iter().zip(results), state);
    if diagnostics.is_empty() && !prune.retained.is_empty() {
        let detail = format!("{}\nThey are no longer the bundle's.", prune.reasons());
        diagnostics.push(
            marks.identity().name_in(Diagnostic::warning("Some of the bundle's objects stay in the cluster", detail)),
        );
    }
    diagnostics
}

/// Takes the bundle's labels off an object and notes whose it was, unless another bundle takes it first.
async fn let_go(cluster: &Cluster, marks: Marks<'_>, first: &Live) -> Result<(), Diagnostic> {
    let manager = marks.manager();
    let writer = ObjectWriter::new(cluster, &first.target, &manager);
    let failed = |error| failure_on("relabel", &first.target, &error);

    let mut attempts = GuardedWrite::new(cluster, &first.target, None);
    attempts.continue_with(first.object.clone());
    while let Some(live) = attempts.read().await.map_err(failed)?.filter(|now| has_same_token(first, now)) {
        match writer.merge_patch(&marks.letting_go(&live), Run::Real).await {
            Err(error) if !error.proves_absence(&first.target.name) => attempts.retry(error).await.map_err(failed)?,
            _ => break,
        }
    }
    Ok(())
}

fn cannot_check(live: &Live, unchecked: &Unchecked) -> Diagnostic {
    let detail = format!(
        "What would go with it cannot be listed: {}\n\nIt stays in the cluster and in the state. If a permission is \
         lacking, grant it. Then plan and apply again.",
        unchecked.cause
    );
    Diagnostic::error(format!("Will not delete {}", live.target), detail)
}

fn wanted_elsewhere(live: &Live) -> Diagnostic {
    let detail = "Another resource has turned out to want it. It stays in the cluster and in the state. Plan again.";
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
